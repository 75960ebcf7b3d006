"""Decides who answers a turn: the agent, the staff, or a fixed text because a limit was passed."""

import asyncio
from datetime import timedelta

from langchain_core.messages import AIMessage

import reception
from conversation._commit import Commit
from conversation._history import History, aside, to_messages, with_turn
from conversation._limits import REPLIES_AN_HOUR, STALE_AFTER, UNANSWERED_MESSAGES
from conversation._owner import Owner
from conversation.notices import read_answer
from language import fold
from reception import Turn
from scheduling import Reason, staff_present
from wts_client import contact_key

_TRIES = 3
"""A turn that failed or killed its worker this often goes to the staff instead."""
_TYPING_AFTER = timedelta(seconds=0.5)


async def answer(commit: Commit, turn: Turn) -> History:
    """Leaves the outcome in `turn`, and returns the history with it."""
    row, unread = commit.lease.row, commit.lease.unread
    if any(entry.sender == "system" for entry in unread):
        turn.facts.handed_back()
    history = with_turn(row.history, aside(turn.facts, [entry for entry in unread if entry.sender != "patient"]))
    if turn.unfinished and row.attempts <= 2 * _TRIES:
        return await _ask_agent(commit, turn, history)
    if not commit.bound:
        _set_stale_aside(turn)
    if turn.said and not commit.bound and row.attempts <= _TRIES and row.recent_replies < REPLIES_AN_HOUR:
        commit.answer = await read_answer(
            commit.services.database, turn, noticed=row.has_notices or not row.contact_key
        )
    commit.silent = not turn.said or _is_for_staff(commit, turn)
    obstacle = None if commit.silent else _obstacle(commit, turn)
    serving = not (commit.silent or obstacle)
    if commit.answer and commit.answer.rest and serving:
        turn.said = commit.answer.rest
        history = await _ask_agent(commit, turn, history)
        turn.reply = f"{turn.reply}\n\n{commit.answer.reply(turn)}".strip()
        return history
    if commit.answer:
        turn.reply, turn.handover = commit.answer.reply(turn), commit.answer.handover(turn)
        turn.facts.draft.read_back = None  # this reply, and not a read-back, is now our latest
    elif serving:
        return await _ask_agent(commit, turn, history)
    elif turn.said:
        turn.unfinished = None
        await reception.answer_while_silent(turn, attended=row.owner == Owner.ATTENDANT)
    if obstacle and not turn.reply:
        await reception.hand_over(turn, *obstacle)
    said = aside(turn.facts, [entry for entry in unread if entry.sender == "patient"])
    return with_turn(history, [*said, AIMessage(reception.mask(turn.facts, turn.reply))] if turn.reply else said)


async def _ask_agent(commit: Commit, turn: Turn, history: History) -> History:
    async def show_typing() -> None:
        await asyncio.sleep(_TYPING_AFTER.total_seconds())
        await turn.wts.show_typing(turn.contact.session_id)

    typing = asyncio.create_task(show_typing())
    try:
        return with_turn(history, await commit.services.agent.answer(turn, to_messages(history)))
    finally:
        typing.cancel()


def _set_stale_aside(turn: Turn) -> None:
    stale = [said for said in turn.said if turn.now - said.written_at > STALE_AFTER]
    if stale:
        turn.said = [said for said in turn.said if said not in stale]
        written = f"{stale[0].written_at.astimezone(turn.clinic.zone):%d/%m às %H:%M}"
        turn.notes.append(f"O assistente não respondeu ao que a paciente escreveu em {written}: chegou atrasado.")


def _is_for_staff(commit: Commit, turn: Turn) -> bool:
    row, off_tag = commit.lease.row, turn.clinic.transfer.off_tag
    tagged = off_tag is not None and fold(off_tag) in map(fold, commit.identity.tags or [])
    told_of_pause = row.paused is not None and row.owner == Owner.QUEUED and row.owner_since >= row.paused
    taken = row.owner in (Owner.WAITING, Owner.ATTENDANT)
    return taken or tagged or told_of_pause or row.recent_replies > REPLIES_AN_HOUR or _is_outside_pilot(commit, turn)


def _is_outside_pilot(commit: Commit, turn: Turn) -> bool:
    pilot = turn.clinic.pilot
    if pilot is None or turn.contact.key in map(contact_key, pilot.phones):
        return False
    # A conversation that began while the staff were away is not cut off when they arrive.
    under_way = commit.lease.row.recent_replies and turn.facts.greeted
    return not (pilot.outside_staff_hours and (under_way or not staff_present(turn.clinic, turn.now)))


def _obstacle(commit: Commit, turn: Turn) -> tuple[Reason, str] | None:
    """Why the staff must take this conversation instead of the agent."""
    row = commit.lease.row
    if turn.unfinished:
        return Reason.FAILURE, "O assistente foi interrompido. Confiram na agenda se o agendamento foi feito."
    if row.attempts > _TRIES:
        return Reason.FAILURE, "O assistente não conseguiu processar a última mensagem."
    if row.paused is not None:
        return Reason.UNANSWERED, "O assistente está pausado nesta clínica."
    if row.recent_replies == REPLIES_AN_HOUR or len(turn.said) >= UNANSWERED_MESSAGES:
        return Reason.STALLED, "Mensagens demais em pouco tempo: pode ser outro robô."
    return None
