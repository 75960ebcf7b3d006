"""Runs a conversation's turn: takes it, has it answered, and commits the answer or drops it."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from time import monotonic
from typing import Any

from sqlalchemy import Connection, Row

from conversation._attempt import Attempt
from conversation._chats import is_queued
from conversation._limits import QUICK_TO_READ, back_off
from conversation._services import Job, Services
from conversation._slots import slot_freed
from conversation.channels.protocol import ChannelError, OutcomeUnknown
from conversation.delivery import claim
from conversation.events import advise, alert
from conversation.turns._answer import answer, limit_burst
from conversation.turns._call import can_put_through, transfer_after_the_reply
from conversation.turns._commit import Commit
from conversation.turns._failure import hand_over_after_failures, has_failed_too_often
from conversation.turns._functions import FunctionsOfCall
from conversation.turns._history import History
from conversation.turns._identify import Participants, identify, identify_caller
from conversation.turns._lease import Lease, acquire, renewing
from conversation.turns._voice_notes import transcribe_voice_notes
from conversation.waitlist import load_waitlist
from reception import Dialogue, Transfer, Turn, Write, find_emergency, interrupt, update_names

logger = logging.getLogger(__name__)

_LOOK_AGAIN = timedelta(seconds=10)

Following = Sequence[Job | Attempt]
"""What a turn leaves to do. An `Attempt` is a reply that it has claimed, which the caller must carry out."""


async def run_turn(services: Services, conversation: str) -> Following:
    lease = await services.database.write(acquire, services, conversation)
    if lease is None:
        return []
    if not any(entry.sender == "patient" for entry in lease.unread):
        return await services.database.write(_nothing_to_answer, lease)
    try:
        async with renewing(services, lease):
            return await _run(services, lease)
    except asyncio.CancelledError:  # the process is stopping, and another need not wait for the lease to end
        await services.database.write(lease.release, attempts=lease.row.attempts - 1)
        raise
    except Exception as error:
        logger.exception("A turn failed and will run again")
        return await services.database.write(_put_off, services, lease, type(error).__name__)


async def _run(services: Services, lease: Lease) -> Following:
    started = monotonic()
    if any(tenant.version != lease.versions.get(id_) for id_, tenant in services.tenants.items()):
        await services.catch_up()
    if has_failed_too_often(lease) and (tenant := services.tenants.get(lease.row.clinic_id)):
        return await services.database.write(hand_over_after_failures, services, lease, tenant)
    participants = await (identify_caller if lease.row.call_state else identify)(services, lease)
    if not isinstance(participants, Participants):
        return participants
    if lease.row.clinic_id is None:
        await services.database.write(lease.set_clinic, participants.tenant.clinic.id, services.clock())
    skips_media = lease.is_urgent or lease.row.call_state
    alerts = [] if skips_media else await transcribe_voice_notes(services, lease, participants.tenant.clinic)
    commit = Commit(services, lease, participants, must_commit=lease.row.intent is not None)
    return [*alerts, *await _take(commit, started)]


async def _take(commit: Commit, started: float) -> Following:
    services, lease, participants = commit.services, commit.lease, commit.participants
    turn = _new_turn(services, commit)
    await limit_burst(commit, turn)
    if await _has_an_emergency(turn):
        commit.must_commit = True
    # Its file may come back with other hours or prices. A call that is under way cannot wait for that.
    if participants.tenant.missing and not (commit.must_commit or turn.on_a_call):
        return await services.database.write(lease.release, services.clock() + _LOOK_AGAIN, attempts=0)
    if lease.row.has_waited or not lease.row.contact_key:  # also while the waitlist is switched off
        await load_waitlist(services.database, turn)
    history = await answer(commit, turn)
    services.metrics.count_model_use(turn)
    committed, following = await services.database.write(_commit, commit, turn, history)
    if committed:
        seconds, author = monotonic() - started, turn.author if turn.reply else None
        services.metrics.count_outcome(turn, seconds)
        outcome = {"clinic": turn.clinic.id, "author": author, "stage": turn.dialogue.stage}
        logger.info("Turn", extra=outcome | {"seconds": round(seconds, 3)})
    return following


def _commit(connection: Connection, commit: Commit, turn: Turn, history: History) -> tuple[bool, Following]:
    """Most turns leave only a reply to send. Claiming it here saves a transaction, and holds up no other job."""
    committed, jobs = commit.outcome(connection, turn, history)
    advice = (step.get("advice", "") for step in turn.trace)
    jobs += advise(connection, commit.services, "model", advice, turn.clinic.id)
    if [(job.kind, job.lane) for job in jobs] != [("delivery", "chat")]:
        return committed, jobs
    claimed = claim(connection, commit.services, int(jobs[0].row))
    return committed, [claimed] if isinstance(claimed, Attempt) else claimed


async def _has_an_emergency(turn: Turn) -> bool:
    """Reads a long text on a thread. The reading is cached for the rest of the turn."""
    if sum(len(said.text) for said in turn.said) < QUICK_TO_READ:
        return find_emergency(turn) is not None
    return await asyncio.to_thread(find_emergency, turn) is not None


def _new_turn(services: Services, commit: Commit) -> Turn:
    row, tenant = commit.lease.row, commit.participants.tenant

    async def write_ahead(intent: Write) -> bool:
        return await services.database.write(commit.intent, turn, intent)

    turn = Turn(
        clinic=tenant.clinic,
        calendar=tenant.calendar,
        transfer=transfer_after_the_reply if row.call_state else partial(_transfer, services, row),
        write_ahead=write_ahead,
        contact=commit.participants.contact,
        now=services.clock().astimezone(tenant.clinic.zone),
        dialogue=Dialogue.model_validate(row.facts),
        said=list(commit.lease.said),
        previous_reply_at=commit.lease.previous_reply_at,
        queued=is_queued(row, tenant.clinic, services.clock()),
        unfinished=row.intent and Write.model_validate(row.intent["intent"]),
        waiting=slot_freed,
        on_a_call=bool(row.call_state),
        call_functions=FunctionsOfCall(services, commit.lease, tenant.clinic) if row.call_state else None,
        puts_through=bool(row.call_state) and can_put_through(tenant, row, services.clock()),
    )
    if row.owner_since and not turn.queued:  # the staff have closed it, or it is too old to count on
        turn.dialogue.transferred = None
    if (row.contact_key and not row.has_appointments) or not turn.contact.key:
        turn.work.recalled, turn.work.appointments = True, []
    update_names(turn)
    if turn.on_a_call and turn.previous_reply_at is None:
        interrupt(turn)
    return turn


async def _transfer(services: Services, chat: Row[Any], department_id: str) -> Transfer:
    channel, session_id = services.channels[chat.account], chat.session_id
    try:
        await channel.transfer(session_id, department_id)
    except OutcomeUnknown:
        try:
            state = await channel.chat_state(session_id)
        except ChannelError:
            return Transfer.UNKNOWN
        return Transfer.ACCEPTED if state.is_open_in(department_id) else Transfer.NOT_SEEN
    except ChannelError:
        return Transfer.REFUSED
    return Transfer.ACCEPTED


def _nothing_to_answer(connection: Connection, lease: Lease) -> list[Job]:
    if lease.unchanged(connection):
        return lease.release(connection, attempts=0, due_at=None)
    return lease.release(connection, attempts=0)


def _put_off(connection: Connection, services: Services, lease: Lease, cause: str) -> list[Job]:
    row = lease.row
    pause = timedelta(0) if row.call_state else back_off(row.attempts)  # she is on the line
    jobs = lease.release(connection, services.clock() + pause)
    if row.attempts == 1:
        jobs += alert(connection, services, "turn_failed", f"A turn failed: {cause}", row.clinic_id, row.id)
    return jobs
