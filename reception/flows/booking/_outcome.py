"""Tells the patient and the staff how a write to the agenda ended, and readies the draft for what comes next."""

from dataclasses import replace

from language.facts import ForWhom
from reception.flows._handover import hand_over_later, tell_of_the_transfer
from reception.flows.booking._search import alternatives
from reception.flows.booking._self_service import is_self_service
from reception.flows.booking._waiting import join_waitlist
from reception.state import Code, Draft, Proposal, Question, Refer, Reply, Turn, first_name
from reception.wording import describe_appointment, staff_note, write_confirmation
from scheduling import (
    Appointment,
    Booked,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Changed,
    ChangeOutcome,
    Outcome,
    Reason,
    Refused,
    Why,
    visits_of,
)

_TO_APPROVE = "Ainda é só um pedido: aprovem ou recusem na agenda da clínica, e o assistente avisa a paciente."


async def announce(turn: Turn, proposal: Proposal, outcome: Outcome | ChangeOutcome) -> Reply:
    reason, about = Reason.CANCEL if proposal.cancels else Reason.RESCHEDULE, proposal.replaces
    match outcome:
        case Booked() | Changed():
            turn.author = "code"
            if proposal.cancels:
                return _cancelled(turn, proposal)
            return await _confirm(turn, proposal, outcome.appointments)
        case Refused() if proposal.cancels or outcome.why is Why.CHANGED:
            turn.dialogue.start_over(turn.draft.what_lasts())
            return Reply(turn.text("changed_meanwhile"), code=Code.UNAVAILABLE, report="o agendamento mudou.")
        case Refused(why=Why.NO_PREREQUISITE | Why.NO_RETURN) if about:  # another time would fare no better
            detail = "O assistente não achou um atendimento anterior que dê direito a este na nova data."
            raise Refer(reason, detail, "why_change_failed", about)
        case Refused():
            await turn.recall()
            turn.work.histories.clear()
            return await alternatives(turn, taken=proposal.visit)
        case BookingFailed() if about:
            raise Refer(reason, f"A agenda recusou ({outcome.cause}). {outcome.advice}", "why_change_failed", about)
        case BookingFailed():
            raise Refer(Reason.FAILURE, f"A agenda recusou o agendamento ({outcome.cause}). {outcome.advice}")
        case BookingUnknown():
            what = "a mudança foi feita" if about else "o agendamento foi feito"
            detail = f"Não se sabe se {what} ({outcome.cause}). {outcome.advice or 'Confiram na agenda.'}"
            raise Refer(Reason.FAILURE, detail, "why_unknown_change" if about else "why_unknown_outcome", about)


def _cancelled(turn: Turn, proposal: Proposal) -> Reply:
    """Offers another day, unless a booking is under way or she still has sessions of that series."""
    reply = Reply(write_confirmation(turn, proposal), code=Code.CHANGED, report="cancelado. O sistema a avisou.")
    draft, gone = turn.draft, {one.id for one in proposal.replaces}
    turn.work.appointments = turn.work.appointments and [one for one in turn.work.appointments if one.id not in gone]
    if draft.wanted and not draft.moving:
        return reply
    visit, *others = visits_of(proposal.replaces)
    if others:
        turn.dialogue.start_over(draft.what_lasts())
        return reply
    turn.dialogue.start_over(Draft.like(visit, draft.pregnancy))
    return replace(reply, text=f"{reply.text}\n\n{turn.text('offer_another_day')}", question=Question.ANOTHER_DAY)


async def _confirm(turn: Turn, proposal: Proposal, made: tuple[Appointment, ...]) -> Reply:
    """Returns the confirmation of a booking or a move, and resets the draft for the next booking."""
    dialogue, draft = turn.dialogue, turn.draft
    is_pending = any(one.is_pending for one in made)
    paragraphs = [write_confirmation(turn, proposal, is_pending=is_pending)]
    if is_pending:
        paragraphs.append(
            f"{turn.text('requested_instead') if proposal.replaces else ''} {turn.text('requested_next')}".strip()
        )
    if (entry := turn.offered_entry) and entry.offer and entry.offer.visit.start == proposal.visit.start:
        turn.takes_offer = entry.id
    if draft.waits and not proposal.later and is_self_service(turn.clinic, Reason.RESCHEDULE):
        paragraphs.append(join_waitlist(turn, proposal.patient, made).text)
    elif not (proposal.change or turn.takes_offer) and _ends_her_wait(turn, proposal):
        paragraphs.append(turn.text("waitlist_ended_by_request" if is_pending else "waitlist_ended"))
    if turn.on_a_call:
        dialogue.call.booked += tuple(one.id for one in made)
    dialogue.last_exams = proposal.visit.procedures
    dialogue.guardian = proposal.patient.guardian
    draft.choose(None)
    following = [each.model_copy(update={"besides": proposal.patient.cpf}) for each in dialogue.waiting]
    if draft.later_exams:
        following.insert(0, draft.for_the_later_exams(proposal))
        turn.work.appointments = [*(turn.work.appointments or ()), *made]
    elif not following and draft.for_whom is ForWhom.TWO_PEOPLE:
        following = [draft.for_the_second_person(proposal)]
    if not proposal.change:
        turn.booked = [one.id for one in made]
        await _tell_the_staff(turn, proposal, made)
        paragraphs += [turn.text("after_booking")] if turn.handover and not (following or turn.on_a_call) else []
        paragraphs += [tell_of_the_transfer(turn).text] if turn.handover and turn.on_a_call else []
    elif is_pending:
        turn.notes.append(staff_note(turn, Reason.RESCHEDULE, _TO_APPROVE, list(made)))
    if following and following[0].besides and following[0].exams:
        name = first_name(following[0].patient.name)
        paragraphs.append(turn.text("next_person_named", name=name) if name else turn.text("next_person"))
    dialogue.start_over(following[0] if following else draft.what_lasts())
    dialogue.waiting = tuple(following[1:])
    dialogue.attachments = 0
    dialogue.searched = ()
    code = Code.CHANGED if proposal.change else Code.BOOKED
    report = "só o pedido foi enviado, e falta a clínica aprovar." if is_pending else "o sistema enviou a confirmação."
    return Reply("\n\n".join(paragraphs), code=code, report=report)


def _ends_her_wait(turn: Turn, proposal: Proposal) -> bool:
    """The waitlist closes the entry of one who books its exams. She was promised an offer, so she is told."""
    hers = (one for one in turn.waitlist if one.patient.is_same(proposal.patient))
    return any(set(one.request.procedures) <= set(proposal.visit.procedures) for one in hers)


async def _tell_the_staff(turn: Turn, proposal: Proposal, made: tuple[Appointment, ...]) -> None:
    to_approve = _TO_APPROVE if any(one.is_pending for one in made) else ""
    remarks = f"{to_approve} {await _from_other_phones(turn, proposal)}".strip()
    if turn.draft.for_the_staff:
        hand_over_later(turn, Reason.UNANSWERED, f"{turn.draft.for_the_staff} {remarks}".strip("- "), made)
    elif turn.clinic.transfer.after_booking and not turn.on_a_call:
        await turn.recall()
        hand_over_later(turn, Reason.AFTER_BOOKING, remarks, made)
    elif remarks or turn.dialogue.attachments:
        turn.notes.append(staff_note(turn, Reason.AFTER_BOOKING, remarks, list(made)))


async def _from_other_phones(turn: Turn, proposal: Proposal) -> str:
    """Returns a warning if this CPF has appointments made from other phones, or else "".

    It is for the staff alone, because anyone can type a CPF.
    """
    try:
        same_cpf = await turn.calendar.upcoming_by_cpf(proposal.patient.cpf, turn.now)
    except CalendarError:
        return ""
    others = "; ".join(describe_appointment(one) for one in same_cpf if one.contact_key != turn.reached_at.key)
    return others and f"Atenção: este CPF também tem agendamento por outro telefone: {others}."
