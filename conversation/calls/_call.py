"""A call between its utterances: a silence, the outcome of a transfer, and its end."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, exists, select

import reception
from conversation._chats import CALL_IS_OVER, CallState, conversation_id, hand_back, lock, update
from conversation._services import Services, Tenant
from conversation.outbox import Answer, CallWriter, answer_to, latest_reply
from conversation.turns import say_farewell, wordless_turn
from reception import Dialogue, Turn
from scheduling import Reason, staff_present
from spelling import contact_key
from storage import conversations, pauses, transfers

ACCOUNT = ""
"""A call belongs to no WTS account."""
UNHEARD_OF_FOR = timedelta(minutes=5)
"""A worker reports at least a silence much sooner, so after this long it has died."""
HANG_UP = Answer(then="hang_up")


class UnknownCall(LookupError):
    """It never began, or it has been erased, or its clinic is gone."""


def call_conversation(call_id: str) -> str:
    return conversation_id(ACCOUNT, call_id)


def lock_call(connection: Connection, services: Services, call_id: str) -> tuple[Row[Any], Tenant]:
    """Each request of the worker puts off the moment at which the service ends the call."""
    call = lock(connection, call_conversation(call_id))
    if call is None or call.clinic_id not in services.tenants:
        raise UnknownCall(call_id)
    if call.call_state not in CALL_IS_OVER:
        update(connection, call.id, call_ends_at=services.clock() + UNHEARD_OF_FOR)
    return call, services.tenants[call.clinic_id]


def why_unserved(connection: Connection, tenant: Tenant, caller: str, now: datetime) -> str:
    """Why this caller is left to the staff, for them to read. Empty when the agent serves her."""
    clinic, pilot = tenant.clinic, tenant.clinic.pilot
    if tenant.missing or connection.scalar(select(pauses.c.since).where(pauses.c.clinic_id == clinic.id)):
        return "O assistente está pausado nesta clínica."
    if pilot is None or contact_key(caller) in map(contact_key, pilot.phones):
        return ""
    is_served = pilot.outside_staff_hours and not staff_present(clinic, now)
    return "" if is_served else "Este telefone está fora do período de teste do assistente."


def say_without_a_turn(
    connection: Connection, tenant: Tenant, call: Row[Any], step: Callable[[Turn], None], now: datetime, request: str
) -> Answer:
    """Has `step` set a reply, and stores it with the dialogue."""
    facts = connection.scalar(select(conversations.c.facts).where(conversations.c.id == call.id))
    turn = wordless_turn(tenant, call, Dialogue.model_validate(facts), now)
    step(turn)
    reply = CallWriter(connection, call, now, request).say(
        reception.speak(turn, turn.reply), hangs_up=turn.hangs_up, awaits_consent=turn.draft.read_back is not None
    )
    # A goodbye asks nothing, so a yes that follows it agrees to nothing.
    last_reply = None if turn.hangs_up else reply.id
    facts = turn.dialogue.model_dump(mode="json")
    update(connection, call.id, facts=facts, last_reply_id=last_reply, version=call.version + 1)
    return Answer.stored_in(reply.payload)


def while_not_open(connection: Connection, call: Row[Any]) -> Answer:
    """For a worker that goes on with a call which it was told to transfer, or which is over."""
    if call.call_state in CALL_IS_OVER:
        return HANG_UP
    return Answer.stored_in(latest_reply(connection, call.id).payload)


def hear_silence(connection: Connection, services: Services, call_id: str, silence_id: str) -> Answer:
    """With a `silence_id`, a repeat gets the same answer and does not count as a second silence."""
    call, tenant = lock_call(connection, services, call_id)
    request = f"silence:{silence_id}"
    if silence_id and (earlier := answer_to(connection, call.id, request)):
        return earlier
    if call.call_state != CallState.OPEN:
        return while_not_open(connection, call)
    if call.due_at:  # it is she who is waiting
        return Answer()
    return say_without_a_turn(connection, tenant, call, reception.answer_silence, services.clock(), request)


def settle_transfer(connection: Connection, services: Services, call_id: str, *, succeeded: bool) -> Answer:
    """A success concludes the call and its requests. An emergency stays open until a person has looked at it."""
    call, tenant = lock_call(connection, services, call_id)
    now, latest = services.clock(), latest_reply(connection, call.id).payload
    if succeeded and latest["then"] == "transfer":  # also after the end, which the transfer itself causes
        _put_through(connection, call, now)
        return HANG_UP
    if latest["request"] == "transfer":
        return Answer.stored_in(latest)
    if call.call_state != CallState.TRANSFERRING:
        return Answer() if call.call_state == CallState.OPEN else HANG_UP
    if why_unserved(connection, tenant, call.caller, now):
        say_farewell(connection, tenant, call, "call_transfer_failed", now, "transfer")
        return Answer.stored_in(latest_reply(connection, call.id).payload)
    update(connection, call.id, call_state=CallState.OPEN)
    return say_without_a_turn(connection, tenant, call, reception.answer_failed_transfer, now, "transfer")


def _put_through(connection: Connection, call: Row[Any], now: datetime) -> None:
    request = transfers.c
    is_open = (request.conversation_id == call.id) & request.closed_at.is_(None)
    connection.execute(transfers.update().where(is_open, request.reason != Reason.EMERGENCY).values(closed_at=now))
    update(connection, call.id, call_state=CallState.PUT_THROUGH, call_ends_at=None)
    if not connection.scalar(select(exists().where(is_open))):
        hand_back(connection, call, now, now)


def end_call(connection: Connection, services: Services, call_id: str) -> Answer:
    """A turn that is running goes on: what she said before she hung up still counts."""
    call, _ = lock_call(connection, services, call_id)
    if call.call_state not in CALL_IS_OVER:
        update(connection, call.id, call_state=CallState.ENDED, call_ends_at=None)
    return HANG_UP


async def end_stale_calls(services: Services) -> None:
    """Takes the writer only when there is a call to end."""
    is_stale = conversations.c.call_ends_at <= services.clock()
    if await services.database.read(lambda connection: connection.scalar(select(exists().where(is_stale)))):
        ending = conversations.update().where(is_stale).values(call_state=CallState.ENDED, call_ends_at=None)
        await services.database.write(lambda connection: connection.execute(ending))
