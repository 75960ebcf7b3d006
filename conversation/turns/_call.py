"""What is particular to a turn on a phone call: who is calling, and how the reply reaches her."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row

import reception
from conversation._chats import CALL_IS_OVER, CallState, update
from conversation._services import Tenant
from conversation.notices import can_write_to, changed_on_call, confirm_call
from conversation.outbox import CallWriter, Delivery, set_status
from conversation.turns._lease import Lease
from reception import GUIDANCE, Contact, Dialogue, Handover, Transfer, Turn, Write, staff_absence
from scheduling import Appointment, Reason, Template, transfer_number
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


def call_writer(connection: Connection, lease: Lease, call: Row[Any], now: datetime) -> CallWriter:
    """A turn's reply answers the last of the utterances that it read."""
    return CallWriter(connection, call, now, lease.unread[-1].key)


def speak_reply(connection: Connection, writer: CallWriter, turn: Turn, now: datetime, *, is_late: bool) -> int:
    """Stores the reply, and queues the confirmation of what the turn did.

    `is_late` means that she spoke again before it was ready, so those words are no answer to it.
    """
    exams = changed_on_call(connection, turn)
    writer.jobs += (confirmation := confirm_call(connection, turn, exams, now))
    is_urgent = turn.handover is not None and turn.handover.reason == Reason.EMERGENCY
    speech = reception.speak(turn, _with_promise(turn) if confirmation else turn.reply)
    number = turn.clinic.calls.transfer_to if turn.clinic.calls and turn.handover and turn.puts_through else None
    is_essential = is_urgent or bool(exams) or bool(turn.work.use and turn.work.use.writes)
    reply = writer.say(
        speech,
        transfer_to=number,
        hangs_up=turn.hangs_up,
        essential=is_essential,
        awaits_consent=turn.draft.read_back is not None,
    )
    if is_late:
        set_status(connection, reply, Delivery.INTERRUPTED)
    if is_urgent:
        writer.about = reply.id
    if not (turn.handover or confirmation):
        turn.handover = _left_to_tell(connection, turn, exams, was_said=reply.status == Delivery.SENT)
    return int(reply.id)


def _with_promise(turn: Turn) -> str:
    """The promise goes before a closing question, which she is to answer."""
    promise, question = turn.text("call_confirmation_follows"), _LAST_QUESTION.search(turn.reply)
    at = question.start() if question else len(turn.reply)
    return f"{turn.reply[:at].rstrip()} {promise} {turn.reply[at:]}".rstrip()


def _left_to_tell(connection: Connection, turn: Turn, exams: list[Appointment], *, was_said: bool) -> Handover | None:
    """Asks the staff to phone her with news that neither the call nor WhatsApp can give."""
    clinic, waitlist = turn.clinic, turn.clinic.waitlist

    def is_reached_by(template: Template | None) -> bool:
        return can_write_to(connection, clinic, turn.contact.phone, template, turn.now)

    if any(exam.is_pending and exam.is_open for exam in exams):
        if is_reached_by(clinic.change_template):
            return None
        reason, news = Reason.STAFF_ONLY, "O horário que ela pediu aguarda aprovação. Telefonem quando houver resposta"
    elif exams and not was_said:
        reason, news = Reason.FAILURE, "A ligação caiu antes de ela ouvir a confirmação. Telefonem para avisar"
    elif turn.joins_waitlist and waitlist and not is_reached_by(waitlist.template):
        reason, news = Reason.FIT_IN, "Ela entrou na lista de espera. Telefonem se vagar um horário"
    else:
        return None
    return Handover(
        reason=reason,
        department_id=clinic.transfer.department_for(reason),
        note=f"Motivo: {news}: o assistente não consegue escrever para o WhatsApp dela.",
        appointment_id=exams[0].id if exams else None,
    )
