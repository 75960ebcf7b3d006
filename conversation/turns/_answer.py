"""Decides who answers a turn: the agent, the staff, or a fixed text because a limit was passed."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from langchain_core.messages import AIMessage

import reception
from conversation._chats import Owner
from conversation._limits import BURST_CHARACTERS, REPLIES_AN_HOUR, REPLIES_IN_A_CALL, STALE_AFTER, UNANSWERED_MESSAGES
from conversation.notices import load_reminders
from conversation.turns._commit import Commit
from conversation.turns._history import History, aside, to_messages, with_turn
from conversation.turns._orders import read_orders
from conversation.turns._paused import PUT_OFF
from conversation.turns._repeats import count_round, round_of, rounds_over
from conversation.turns._worsening import alert_again, is_worse, was_taken
from language import fold
from reception import HandOver, Turn
from scheduling import Reason, staff_present
from spelling import contact_key

_TYPING_AFTER = timedelta(seconds=0.5)
_PAUSED = HandOver(Reason.UNANSWERED, "O assistente está pausado nesta clínica.")


async def limit_burst(commit: Commit, turn: Turn) -> None:
    """Of a burst that is too long to read, one message is kept: one with an emergency, or the last."""

    def urgent_or_last() -> list[reception.Said]:
        urgent = (said for said in turn.said if reception.find_emergency(replace(turn, said=[said])))
        return [next(urgent, turn.said[-1])]

    if sum(len(said.text) for said in turn.said) > BURST_CHARACTERS:
        flagged = [said for said in turn.said if said.text in {e.text for e in commit.lease.unread if e.urgent}]
        commit.too_long, turn.said = True, flagged[:1] or await asyncio.to_thread(urgent_or_last)


async def answer(commit: Commit, turn: Turn) -> History:
    """Leaves the outcome in `turn`, and returns the history with it."""
    row, unread = commit.lease.row, commit.lease.unread
    if any(entry.sender == "system" for entry in unread):
        turn.dialogue.handed_back()
    history = with_turn(row.history, aside(turn.dialogue, [entry for entry in unread if entry.sender != "patient"]))
    if turn.on_a_call:
        return await _answer_on_a_call(commit, turn, history)
    if turn.unfinished:
        return await _ask_agent(commit, turn, history)
    if not commit.must_commit:
        _set_stale_aside(commit, turn)
    this = round_of(turn)
    repeats = rounds_over(turn, this) if this else 0
    # With the same emergency again, she has the guidance and the staff know.
    if repeats > 1 or (repeats and commit.must_commit):
        commit.silent = True
        if was_taken(turn, row) and (commit.must_commit or is_worse(turn)):
            alert_again(turn, row)
    elif commit.must_commit and turn.dialogue.guidance and row.recent_replies > REPLIES_AN_HOUR:
        commit.silent = True
        alert_again(turn, row)
    else:
        history = await _answer(commit, turn, history, is_robot=bool(repeats))
    if this and (turn.reply or repeats or commit.must_commit):
        count_round(turn, this)
    return history


async def _answer(commit: Commit, turn: Turn, history: History, *, is_robot: bool) -> History:
    row, unread = commit.lease.row, commit.lease.unread
    is_unread = commit.too_long or commit.too_late or is_robot
    answers_reminders = not (commit.must_commit or is_unread) and row.recent_replies < REPLIES_AN_HOUR
    if turn.said and answers_reminders and (row.has_notices or not row.contact_key):
        await load_reminders(commit.services.database, turn)
    commit.silent = not (turn.said or commit.too_late) or _is_for_staff(commit, turn)
    obstacle = None if commit.silent else _obstacle(commit, turn, is_robot=is_robot)
    if not (commit.silent or obstacle):
        return await _ask_agent(commit, turn, history)
    has_worsened = commit.silent and is_worse(turn)
    if obstacle is _PAUSED:
        obstacle = await reception.label_request(turn, obstacle)
    await reception.answer_for_the_staff(
        turn, attended=row.owner == Owner.ATTENDANT, obstacle=obstacle, answers_reminders=answers_reminders
    )
    if turn.handover:
        if row.paused and not turn.reminder_answer and reception.would_serve(turn.clinic, Reason(turn.handover.reason)):
            turn.trace.append(PUT_OFF)
    elif commit.must_commit or has_worsened:
        if has_worsened and not turn.reply and turn.dialogue.guidance and row.recent_replies < REPLIES_AN_HOUR:
            turn.reply = turn.text(turn.dialogue.guidance[0])
        alert_again(turn, row)
    said = aside(turn.dialogue, [entry for entry in unread if entry.sender == "patient"])
    return with_turn(history, [*said, AIMessage(reception.mask(turn.dialogue, turn.reply))] if turn.reply else said)


async def _answer_on_a_call(commit: Commit, turn: Turn, history: History) -> History:
    """A caller is never met with silence. When the agent cannot go on, she is passed to the staff and the call ends."""
    obstacle = _obstacle(commit, turn, is_robot=False)
    if obstacle is None or turn.unfinished:
        if commit.lease.row.has_notices and turn.contact.key and not commit.must_commit:
            await load_reminders(commit.services.database, turn)
        return with_turn(history, await commit.services.agent.answer(turn, to_messages(history)))
    turn.hangs_up = True
    await reception.answer_for_the_staff(turn, attended=False, obstacle=obstacle, answers_reminders=False)
    return history


async def _ask_agent(commit: Commit, turn: Turn, history: History) -> History:
    async def show_typing() -> None:
        await asyncio.sleep(_TYPING_AFTER.total_seconds())
        await commit.services.channels[commit.lease.row.account].show_typing(turn.contact.session_id)

    typing = asyncio.create_task(show_typing())
    try:
        if not await read_orders(commit, turn):
            return history
        return with_turn(history, await commit.services.agent.answer(turn, to_messages(history)))
    finally:
        typing.cancel()


def _set_stale_aside(commit: Commit, turn: Turn) -> None:
    """Messages that are too old get a note instead of an answer. If she has no other, the chat goes to the staff."""
    stale = [said for said in turn.said if turn.now - said.written_at > STALE_AFTER]
    if stale:
        turn.said = [said for said in turn.said if said not in stale]
        written = f"{stale[0].written_at.astimezone(turn.clinic.zone):%d/%m às %H:%M}"
        turn.notes.append(f"O assistente não respondeu ao que a paciente escreveu em {written}: chegou atrasado.")
        commit.too_late = not turn.said and any(not said.overtaken and said.kind != "reaction" for said in stale)


def _is_for_staff(commit: Commit, turn: Turn) -> bool:
    row, off_tag = commit.lease.row, turn.clinic.transfer.off_tag
    tagged = off_tag is not None and fold(off_tag) in map(fold, commit.participants.tags or [])
    told_of_pause = row.paused is not None and row.owner == Owner.QUEUED and row.owner_since >= row.paused
    taken = row.owner == Owner.ATTENDANT or (row.owner == Owner.WAITING and not reception.withdraws_the_alarm(turn))
    return taken or tagged or told_of_pause or row.recent_replies > REPLIES_AN_HOUR or _is_outside_pilot(commit, turn)


def _is_outside_pilot(commit: Commit, turn: Turn) -> bool:
    pilot = turn.clinic.pilot
    if pilot is None or turn.contact.key in map(contact_key, pilot.phones):
        return False
    # A conversation that began while the staff were away is not cut off when they arrive.
    under_way = commit.lease.row.recent_replies and turn.dialogue.greeted
    return not (pilot.outside_staff_hours and (under_way or not staff_present(turn.clinic, turn.now)))


def _obstacle(commit: Commit, turn: Turn, *, is_robot: bool) -> HandOver | None:
    """Why the staff must take this conversation instead of the agent."""
    row = commit.lease.row
    if row.paused is not None:
        return _PAUSED
    if commit.too_long:
        return HandOver(Reason.STALLED, "Ela escreveu mais texto de uma vez do que o assistente consegue ler.")
    if commit.too_late:
        return HandOver(Reason.FAILURE, "O que ela escreveu ficou tempo demais sem resposta.")
    if is_robot:
        return HandOver(Reason.STALLED, "A mesma mensagem veio várias vezes: pode ser uma resposta automática.")
    at_the_limit = row.recent_replies >= REPLIES_IN_A_CALL if turn.on_a_call else row.recent_replies == REPLIES_AN_HOUR
    if at_the_limit or len(turn.said) >= UNANSWERED_MESSAGES:
        return HandOver(Reason.STALLED, "Mensagens demais em pouco tempo: pode ser outro robô.")
    return None
