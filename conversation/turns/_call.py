"""What is particular to a turn on a phone call: who is calling, and how the reply reaches her."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

import reception
from conversation._chats import CALL_IS_OVER, CallState, update
from conversation._services import Tenant
from conversation.notices import confirm_call
from conversation.outbox import CallWriter, Delivery, set_status
from conversation.turns._lease import Lease
from reception import GUIDANCE, Contact, Dialogue, Handover, Transfer, Turn, Write, staff_absence
from scheduling import Reason, transfer_number
from spelling import contact_key

_LAST_QUESTION = re.compile(r"(?<=[.!?\n])\s*[^.!?\n]+\?\s*$")


def caller_of(call: Row[Any]) -> Contact:
    """By the caller id alone: a number that she merely said opens nothing."""
    return Contact(call.session_id, call.caller, contact_key(call.caller), "", call.id)


def reached_at(turn: Turn) -> Contact:
    """Where the staff can call her back."""
    phone = turn.contact.phone or turn.dialogue.call.number
    return replace(turn.contact, phone=phone, key=contact_key(phone))


async def transfer_after_the_reply(department_id: str) -> Transfer:
    """It cannot be refused: if the call is not put through, the staff call back."""
    return Transfer.ACCEPTED


async def _never_write(write: Write) -> bool:
    return False


def wordless_turn(tenant: Tenant, call: Row[Any], dialogue: Dialogue, now: datetime) -> Turn:
    """For a moment at which she has said nothing, such as the greeting. It can change nothing in the agenda."""
    return Turn(
        clinic=tenant.clinic,
        calendar=tenant.calendar,
        transfer=transfer_after_the_reply,
        write_ahead=_never_write,
        contact=caller_of(call),
        now=now.astimezone(tenant.clinic.zone),
        dialogue=dialogue,
        said=[],
        previous_reply_at=None,
        on_a_call=True,
        puts_through=can_put_through(tenant, call, now),
    )


def can_put_through(tenant: Tenant, call: Row[Any], now: datetime) -> bool:
    return call.call_state not in CALL_IS_OVER and transfer_number(tenant.clinic, now) is not None


def say_farewell(
    connection: Connection, tenant: Tenant, call: Row[Any], opening: str, now: datetime, request: str
) -> CallWriter:
    """Says the text named `opening` and ends the agent's part: she is put through, or told who will call whom."""
    turn, writer = wordless_turn(tenant, call, Dialogue(), now), CallWriter(connection, call, now, request)
    number = transfer_number(tenant.clinic, now) if call.call_state == CallState.OPEN else None
    if number:
        lines = [turn.text("call_transfer")]
    else:
        lines = [turn.text("call_back" if call.phone else "call_again"), staff_absence(turn.clinic, turn.now)]
        lines += [] if opening in GUIDANCE.values() else [turn.text("call_if_emergency")]
    speech = reception.speak(turn, " ".join(filter(None, [turn.text(opening), *lines])))
    writer.say(speech, transfer_to=number, hangs_up=True, essential=True)
    if not number:
        update(connection, call.id, call_state=CallState.ENDED, call_ends_at=None)
    return writer


def speak_reply(
    connection: Connection, lease: Lease, call: Row[Any], turn: Turn, now: datetime
) -> tuple[CallWriter, int]:
    """Stores the reply as the answer to her last utterance, and queues the confirmation of what the turn did."""
    request = next(entry.key for entry in reversed(lease.unread) if entry.sender == "patient")
    writer = CallWriter(connection, call, now, request)
    writer.jobs += (confirmation := confirm_call(connection, turn, now))
    if turn.handover and turn.handover.reason == Reason.AFTER_BOOKING:
        turn.notes.append(turn.handover.note)
        turn.handover = None
    is_urgent = turn.handover is not None and turn.handover.reason == Reason.EMERGENCY
    has_changed = bool(turn.booked or turn.changed)
    speech = reception.speak(turn, _with_promise(turn) if confirmation else turn.reply)
    number = turn.clinic.calls.transfer_to if turn.clinic.calls and turn.handover and turn.puts_through else None
    reply = writer.say(speech, transfer_to=number, hangs_up=turn.hangs_up, essential=is_urgent or has_changed)
    if call.version != lease.row.version:  # she spoke again before it was ready, so that was no answer to it
        set_status(connection, reply, Delivery.INTERRUPTED)
    if is_urgent:
        writer.about = reply.id
    if has_changed and call.call_state in CALL_IS_OVER and not (confirmation or turn.handover):
        turn.handover = _unconfirmed(turn)
    return writer, reply.id


def _with_promise(turn: Turn) -> str:
    """The promise goes before a closing question, which she is to answer."""
    promise, question = turn.text("call_confirmation_follows"), _LAST_QUESTION.search(turn.reply)
    at = question.start() if question else len(turn.reply)
    return f"{turn.reply[:at].rstrip()} {promise} {turn.reply[at:]}".rstrip()


def _unconfirmed(turn: Turn) -> Handover:
    note = "A ligação caiu antes de ela ouvir a confirmação, que não pôde ir pelo WhatsApp. Telefonem para avisar."
    exam = turn.changed.appointments[0].id if turn.changed else turn.booked[0]
    department = turn.clinic.transfer.department_for(Reason.FAILURE)
    return Handover(reason=Reason.FAILURE, department_id=department, note=note, appointment_id=exam)
