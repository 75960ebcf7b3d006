"""The one way to change the agenda: propose, get her consent, write ahead, write, and announce."""

import uuid
from contextlib import suppress

from language.facts import ForWhom, write_when
from reception.flows.booking._outcome import announce
from reception.flows.booking._search import alternatives, is_same_visit, still_free
from reception.flows.booking._self_service import change_referral
from reception.flows.booking._series import sessions_from
from reception.state import READ_BACK_LASTS, Code, Proposal, Question, Refer, Reply, Turn, Write, first_name
from reception.state.commands import Affirm, Chat, Consent
from reception.wording import write_read_back, write_short_read_back
from scheduling import (
    Appointment,
    Booked,
    Booking,
    BookingUnknown,
    CalendarError,
    Change,
    Changed,
    Patient,
    Reason,
    Refused,
    Series,
    Slot,
    Visit,
    Why,
    clash,
    visits_of,
)

_PENDING = "o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."


async def propose(turn: Turn, offer: Visit, patient: Patient) -> Reply:
    """Stores a proposal for the offer and returns its read-back, or other times if the offer cannot be booked."""
    hers = turn.others_of(patient)
    # If she has this very visit, its time is taken by her own booking.
    is_booked = not (turn.draft.series or turn.draft.moving) and all(
        any((one.procedure, one.start) == (slot.procedure, slot.start) for one in hers) for slot in offer.slots
    )
    if not is_booked and (other := clash(hers, offer)):
        return await alternatives(turn, taken=offer, why=_tell_of(turn, "clashes", other))
    visit = offer if is_booked else await still_free(turn, offer)
    if visit is None:
        return await alternatives(turn, taken=offer)
    series = await sessions_from(turn, visit, hers)
    if series.obstacle and (series.obstacle.why is not Why.OUTSIDE_WINDOW or turn.draft.moving):
        count = turn.draft.series and turn.draft.series.count
        return await alternatives(turn, taken=offer, why=turn.text("series_does_not_fit", count=count))
    proposal = Proposal(
        id=uuid.uuid4().hex, visit=visit, patient=patient, at=turn.now, later=series.visits[1:], replaces=turn.moving
    )
    twice = next((one for one in hers if one.procedure in offer.procedures and not one.series_id), None)
    remarks = [_tell_of(turn, "already_has", twice)] if twice and not (is_booked or turn.draft.moving) else []
    remarks += [turn.text("one_person_first")] if turn.draft.for_whom is ForWhom.TWO_PEOPLE else []
    remarks += [turn.text("series_cut_short", count=len(series.visits))] if series.obstacle else []
    return _read_back(turn, proposal, series, " ".join(remarks))


def propose_cancelling(turn: Turn, appointments: tuple[Appointment, ...]) -> Reply:
    exams = visits_of(appointments)[0]
    slots = tuple(
        Slot(one.procedure, one.doctor, one.start, one.end, one.end, by_arrival=one.by_arrival) for one in exams
    )
    visit, patient = Visit(slots, exams[0].insurance), exams[0].patient
    proposal = Proposal(
        id=uuid.uuid4().hex, visit=visit, patient=patient, at=turn.now, replaces=appointments, cancels=True
    )
    return _read_back(turn, proposal, Series((visit,)), "")


def _read_back(turn: Turn, proposal: Proposal, series: Series, remarks: str) -> Reply:
    """It is the short one if the patient has just seen the same."""
    earlier = turn.draft.read_back
    turn.draft.propose(proposal)
    is_fresh = earlier and earlier.heard and turn.now - earlier.at < READ_BACK_LASTS and not turn.has(Chat("repeat"))
    if earlier and is_fresh and _is_the_same(earlier, proposal):
        text = write_short_read_back(turn, proposal)
    else:
        if earlier and not earlier.heard and turn.has(Affirm()):
            remarks = turn.text("call_hear_it_all")
        text = f"{remarks}\n\n{write_read_back(turn, proposal, series.skipped)}"
    question = Question.CANCEL if proposal.cancels else Question.READ_BACK
    return Reply(text, question, code=Code.PENDING, report=_PENDING)


async def carry_out(turn: Turn) -> Reply | None:
    """Makes the change that the patient agreed to, and returns the reply.

    Returns None without her consent, or when it would now differ from what was read back.
    """
    proposal = turn.draft.read_back
    if proposal is None or not turn.has(Consent()):
        return None
    turn.work.commands.remove(Consent())  # a yes is used once
    if proposal.replaces and (referral := change_referral(turn, proposal.replaces, cancels=proposal.cancels)):
        raise referral
    if not proposal.cancels:
        current = await _as_it_is_now(turn, proposal)
        if current is None:
            made = await turn.calendar.find(_booking(turn, proposal))
            return await announce(turn, proposal, Booked(made, repeated=True) if made else Refused(Why.TAKEN))
        if not _is_the_same(current, proposal):
            return None
        proposal = current
    turn.draft.propose(None)
    write = Write(action="change" if proposal.change else "book", data=proposal.model_dump(mode="json"))
    if not await turn.write_ahead(write):
        return Reply(code=Code.PENDING, report="a paciente escreveu de novo. Nada foi marcado.")
    return await _write(turn, proposal)


async def finish(turn: Turn, proposal: Proposal) -> Reply:
    """Completes a write that a crash interrupted, if a new visit is still what the patient agreed to.

    Writing again is safe, because the same key books or changes once.
    """
    turn.work.writing = True
    if proposal.change:
        return await _write(turn, proposal)
    with suppress(CalendarError):
        if made := await turn.calendar.find(_booking(turn, proposal)):
            slots = (slot for visit in (proposal.visit, *proposal.later) for slot in visit.slots)
            if [(one.doctor, one.start) for one in made] != [(one.doctor, one.start) for one in slots]:
                raise Refer(Reason.FAILURE, "O agendamento foi feito, e mudou antes da confirmação.", "why_changed")
            return await announce(turn, proposal, Booked(made, repeated=True))
        # An outside calendar may be showing the interrupted write itself as busy, and checks the time by itself.
        if not turn.clinic.calendar.outside:
            current = await _as_it_is_now(turn, proposal)
            if current is None or not _is_the_same(current, proposal):
                return await announce(turn, proposal, Refused(Why.TAKEN))
    return await _write(turn, proposal)


async def _as_it_is_now(turn: Turn, proposal: Proposal) -> Proposal | None:
    """The proposal as it could be booked now, or None if its first time cannot."""
    if (visit := await still_free(turn, proposal.visit)) is None:
        return None
    if proposal.later:
        await turn.recall()
    series = await sessions_from(turn, visit, turn.others_of(proposal.patient))
    return proposal.model_copy(update={"visit": visit, "later": series.visits[1:]})


def _is_the_same(one: Proposal, other: Proposal) -> bool:
    """Whether two proposals agree in all that a read-back says."""

    def rest(each: Proposal) -> object:
        return each.patient, each.cancels, len(each.later), [(old.id, old.start) for old in each.replaces]

    return rest(one) == rest(other) and all(map(is_same_visit, (one.visit, *one.later), (other.visit, *other.later)))


def _tell_of(turn: Turn, text: str, exam: Appointment) -> str:
    return turn.text(text, name=first_name(exam.patient.name), exam=exam.procedure, start=write_when(exam))


async def _write(turn: Turn, proposal: Proposal) -> Reply:
    turn.work.writing = True
    if proposal.visit.too_late <= turn.now:
        return await announce(turn, proposal, BookingUnknown("o horário passou antes da confirmação"))
    if proposal.change:
        visit, held = (None, ()) if proposal.cancels else (proposal.visit, turn.held)
        change = Change(proposal.id, proposal.replaces, visit, turn.now, held=held, later=proposal.later)
        changed = await turn.calendar.change(change)
        if isinstance(changed, BookingUnknown):
            changed = await turn.calendar.change(change)  # which reads the outcome back
        turn.changed = change if isinstance(changed, Changed) else None
        return await announce(turn, proposal, changed)
    booking = _booking(turn, proposal)
    outcome = await turn.calendar.book(booking)
    if isinstance(outcome, BookingUnknown):
        with suppress(CalendarError):
            if made := await turn.calendar.find(booking):
                outcome = Booked(made)
    return await announce(turn, proposal, outcome)


def _booking(turn: Turn, proposal: Proposal) -> Booking:
    contact = turn.reached_at
    who = proposal.patient, contact.key, contact.phone
    return Booking(
        proposal.id, proposal.visit, *who, turn.now, contact.conversation_id, later=proposal.later, held=turn.held
    )
