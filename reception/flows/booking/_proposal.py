"""The one way to change the agenda: propose, get her consent, write ahead, write, and announce."""

import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from language.facts import ForWhom, write_start
from reception.flows._handover import hand_over_later
from reception.flows.booking._search import alternatives, is_same_visit, still_free
from reception.state import READ_BACK_LASTS, Code, Proposal, Question, Refer, Reply, Turn, Write, first_name
from reception.state.commands import Chat, Consent
from reception.wording import (
    describe_appointment,
    staff_note,
    write_confirmation,
    write_read_back,
    write_short_read_back,
)
from scheduling import (
    Appointment,
    Booked,
    Booking,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Outcome,
    Patient,
    Reason,
    Refused,
    Visit,
    Why,
)

_PENDING = "o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda."


async def propose(turn: Turn, offer: Visit, patient: Patient) -> Reply:
    """Stores a proposal for the offer and returns its read-back, or other times if the offer cannot be booked.

    The read-back is the short one if the patient has just seen the same.
    """
    is_booked = _is_already_booked(turn, offer, patient)
    clash = _find_appointment(turn, patient, lambda one: one.start < offer.end and offer.start < one.end)
    if clash and not is_booked:
        return await alternatives(turn, taken=offer, why=_tell_of(turn, "clashes", clash))
    visit = offer if is_booked else await still_free(turn, offer)
    if visit is None:
        return await alternatives(turn, taken=offer)
    earlier = turn.draft.read_back
    proposal = Proposal(id=uuid.uuid4().hex, visit=visit, patient=patient, at=turn.now)
    turn.draft.propose(proposal)
    is_fresh = earlier and turn.now - earlier.at < READ_BACK_LASTS and not turn.has(Chat("repeat"))
    if earlier and is_fresh and earlier.patient == patient and is_same_visit(earlier.visit, visit):
        text = write_short_read_back(turn, proposal)
    else:
        twice = None if is_booked else _find_appointment(turn, patient, lambda one: one.procedure in offer.procedures)
        text = f"{_tell_of(turn, 'already_has', twice) if twice else ''}\n\n{write_read_back(turn, proposal)}"
    return Reply(text, Question.READ_BACK, code=Code.PENDING, report=_PENDING)


async def carry_out(turn: Turn) -> Reply | None:
    """Books the proposal that the patient agreed to, and returns the reply.

    Returns None without her consent, or when the visit differs from what was read back.
    """
    proposal = turn.draft.read_back
    if proposal is None or not turn.has(Consent()):
        return None
    turn.work.commands.remove(Consent())  # a yes is used once
    visit = await still_free(turn, proposal.visit)
    if visit is None:
        made = await turn.calendar.find(_booking(turn, proposal))
        return await _announce(turn, proposal, Booked(made, repeated=True) if made else Refused(Why.TAKEN))
    if not is_same_visit(visit, proposal.visit):
        return None
    proposal = proposal.model_copy(update={"visit": visit})
    turn.draft.propose(None)
    if not await turn.write_ahead(Write(action="book", data=proposal.model_dump(mode="json"))):
        return Reply(code=Code.PENDING, report="a paciente escreveu de novo. Nada foi marcado.")
    return await _write(turn, proposal)


async def finish_booking(turn: Turn, proposal: Proposal) -> Reply:
    """Completes a booking that a crash interrupted, if the visit is still what the patient agreed to.

    Writing again is safe, because the same key books once.
    """
    turn.work.writing = True
    with suppress(CalendarError):
        if made := await turn.calendar.find(_booking(turn, proposal)):
            if [(one.doctor, one.start) for one in made] != [(one.doctor, one.start) for one in proposal.visit.slots]:
                raise Refer(Reason.FAILURE, "O agendamento foi feito, e mudou antes da confirmação.", "why_changed")
            return await _announce(turn, proposal, Booked(made, repeated=True))
        # An outside calendar may be showing the interrupted write itself as busy, and checks the time by itself.
        if not turn.clinic.calendar.outside:
            visit = await still_free(turn, proposal.visit)
            if visit is None or not is_same_visit(visit, proposal.visit):
                return await _announce(turn, proposal, Refused(Why.TAKEN))
    return await _write(turn, proposal)


def _is_already_booked(turn: Turn, visit: Visit, patient: Patient) -> bool:
    """Whether the patient already has this very visit, in which case its time is taken by her own booking."""
    hers = {(one.procedure, one.start) for one in turn.work.appointments or () if one.patient.cpf == patient.cpf}
    return all((slot.procedure, slot.start) in hers for slot in visit.slots)


def _find_appointment(turn: Turn, patient: Patient, fits: Callable[[Appointment], bool]) -> Appointment | None:
    return next((one for one in turn.work.appointments or () if one.patient.cpf == patient.cpf and fits(one)), None)


def _tell_of(turn: Turn, text: str, exam: Appointment) -> str:
    return turn.text(text, name=first_name(exam.patient.name), exam=exam.procedure, start=write_start(exam.start))


async def _write(turn: Turn, proposal: Proposal) -> Reply:
    turn.work.writing = True
    booking = _booking(turn, proposal)
    is_ahead = proposal.visit.start > turn.now
    outcome = await turn.calendar.book(booking) if is_ahead else BookingUnknown("o horário passou antes da confirmação")
    if isinstance(outcome, BookingUnknown):
        with suppress(CalendarError):
            if made := await turn.calendar.find(booking):
                outcome = Booked(made)
    return await _announce(turn, proposal, outcome)


def _booking(turn: Turn, proposal: Proposal) -> Booking:
    contact = turn.contact
    return Booking(
        proposal.id, proposal.visit, proposal.patient, contact.key, contact.phone, turn.now, contact.conversation_id
    )


async def _announce(turn: Turn, proposal: Proposal, outcome: Outcome) -> Reply:
    match outcome:
        case Booked():
            return await _confirm(turn, proposal, outcome.appointments)
        case Refused():
            return await alternatives(turn, taken=proposal.visit)
        case BookingFailed():
            raise Refer(Reason.FAILURE, f"A agenda recusou o agendamento ({outcome.cause}). {outcome.advice}")
        case BookingUnknown():
            advice = outcome.advice or "Confiram na agenda."
            detail = f"Não se sabe se o agendamento foi feito ({outcome.cause}). {advice}"
            raise Refer(Reason.FAILURE, detail, "why_unknown_outcome")


async def _confirm(turn: Turn, proposal: Proposal, made: tuple[Appointment, ...]) -> Reply:
    """Returns the confirmation, tells the staff if need be, and resets the draft for the next booking."""
    dialogue, draft = turn.dialogue, turn.draft
    reply = Reply(write_confirmation(turn, proposal), code=Code.BOOKED, report="o sistema enviou a confirmação.")
    turn.booked = [one.id for one in made]
    turn.author = "code"
    dialogue.last_exams = proposal.visit.procedures
    dialogue.guardian = proposal.patient.guardian
    draft.choose(None)
    following = [each.model_copy(update={"besides": proposal.patient.cpf}) for each in dialogue.waiting]
    if not following and draft.for_whom is ForWhom.TWO_PEOPLE:
        following = [draft.for_the_second_person(proposal)]
    elsewhere = await _from_other_phones(turn, proposal)
    if turn.clinic.transfer.after_booking:
        await turn.recall()
        hand_over_later(turn, Reason.AFTER_BOOKING, elsewhere, made)
        reply = reply if following else replace(reply, text=f"{reply.text}\n\n{turn.text('after_booking')}")
    elif elsewhere or dialogue.attachments:
        turn.notes.append(staff_note(turn, Reason.AFTER_BOOKING, elsewhere, list(made)))
    dialogue.start_over(following[0] if following else draft.what_lasts())
    dialogue.waiting = tuple(following[1:])
    dialogue.attachments = 0
    dialogue.searched = ()
    return reply


async def _from_other_phones(turn: Turn, proposal: Proposal) -> str:
    """Returns a warning if this CPF has appointments made from other phones, or else "".

    It is for the staff alone, because anyone can type a CPF.
    """
    try:
        same_cpf = await turn.calendar.upcoming_by_cpf(proposal.patient.cpf, turn.now)
    except CalendarError:
        return ""
    others = "; ".join(describe_appointment(one) for one in same_cpf if one.contact_key != turn.contact.key)
    return others and f"Atenção: este CPF também tem agendamento por outro telefone: {others}."
