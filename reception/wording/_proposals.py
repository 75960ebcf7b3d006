"""The read-back of a booking, a move or a cancellation, and its confirmation."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from language.facts import (
    ForWhom,
    write_date,
    write_day,
    write_gestational_age,
    write_hour,
    write_masked_cpf,
    write_when,
)
from reception.state import Proposal, Question, Turn, first_name
from reception.wording._spoken import write_spoken_sessions
from reception.wording._visits import (
    preparations,
    to_bring,
    write_address,
    write_doctors,
    write_exams,
    write_payment,
    write_price,
)
from scheduling import Appointment, Obstacle, Visit, Why, visits_of

_SKIPPED = {Why.CLOSED: "skipped_closed", Why.HOLIDAY: "skipped_holiday", Why.PATIENT_BUSY: "skipped_own"}


def write_read_back(turn: Turn, proposal: Proposal, skipped: Sequence[tuple[datetime, Obstacle]] = ()) -> str:
    """`skipped` are the times that a series passes over."""
    patient, visit = proposal.patient, proposal.visit
    if proposal.cancels:
        may_move = turn.clinic.self_service.reschedule and turn.clinic.calendar.moves
        closing = turn.text("cancel_or_move") if may_move and len(visits_of(proposal.replaces)) == 1 else ""
        return f"{turn.text('read_back_cancel', visits=_cancelled_lines(turn, proposal.replaces))} {closing}"
    lines = [turn.text("line_patient", name=patient.name)]
    if patient.birth_date and not turn.draft.patient.returning:  # phones are shared
        name = "line_documents_guardian" if patient.cpf_is_guardians else "line_documents"
        cpf = {"cpf": write_masked_cpf(patient.cpf), "ending": " ".join(patient.cpf[-2:])}
        lines.append(turn.text(name, **cpf, birth_date=write_date(patient.birth_date)))
    if patient.guardian:
        lines.append(turn.text("line_guardian", guardian=patient.guardian))
    details = list(_visit_lines(turn, proposal))
    if turn.on_a_call:  # the address and how to join a video can wait until she asks, or has booked
        details += [turn.text("call_unit", unit=visit.unit)] if visit.unit and not visit.remote else []
    elif visit.unit or visit.remote:
        details.append(_place_line(turn, visit))
    details += [_skipped_line(turn, at, obstacle) for at, obstacle in skipped]
    facts = {"patient": "\n".join(lines), "visit": "\n".join(details)}
    if proposal.replaces:
        return turn.text("read_back_move", old=_write_old_time(turn, proposal), **facts)
    return turn.text("read_back", **facts)


def write_short_read_back(turn: Turn, proposal: Proposal) -> str:
    name = {"cancel": "read_back_cancel_short", "move": "read_back_move_short", None: "read_back_short"}[
        proposal.change
    ]
    others = len(proposal.later or visits_of(proposal.replaces)[1:])
    start = write_when(proposal.visit) + (f", e mais {others}" if others else "")
    return turn.text(name, name=proposal.patient.name, start=start)


def write_not_done_yet(turn: Turn) -> str:
    """Says that what was read back has not happened. Empty unless a read-back awaits her answer."""
    name = "not_moved_yet" if turn.draft.moving else "not_booked_yet"
    names = {Question.READ_BACK: name, Question.CANCEL: "not_cancelled"}
    return turn.text(names[turn.dialogue.question]) if turn.dialogue.question in names else ""


def write_confirmation(turn: Turn, proposal: Proposal, *, is_pending: bool = False) -> str:
    """With `is_pending`, it says that the clinic has yet to approve."""
    draft, visit, patient = turn.draft, proposal.visit, proposal.patient
    if proposal.cancels:
        return turn.text("cancelled", visits=_cancelled_lines(turn, proposal.replaces))
    prepare = list(preparations(turn, visit.procedures))
    if prepare and len(visit.slots) == 1:
        prepare = [turn.text("preparation_one", preparation=turn.clinic.procedure(visit.procedures[0]).preparation)]
    by_video = [_place_line(turn, visit)] if visit.remote and turn.on_a_call else []
    instructions = filter(None, [*by_video, *prepare, " ".join(to_bring(turn, visit.procedures, visit.insurance))])
    guardian = [turn.text("line_guardian", guardian=patient.guardian)] if patient.guardian else []
    is_anothers = guardian or draft.besides or draft.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE)
    done = "moved" if proposal.replaces else "confirmation_other" if is_anothers else "confirmation"
    return turn.text(
        "requested" if is_pending else done,
        name=first_name(patient.name),
        when=f"{'Começa' if proposal.later else 'Fica para'} {write_when(visit)}",
        visit="\n".join([*_visit_lines(turn, proposal), _place_line(turn, visit), *guardian]),
        instructions="".join(f"\n{line}" for line in instructions),
    )


def _visit_lines(turn: Turn, proposal: Proposal) -> Iterator[str]:
    """Yields the lines that the read-back and the confirmation share: exams, start, pregnancy and payment."""
    visit, pregnancy = proposal.visit, turn.draft.pregnancy
    exams = [exam for exam in turn.clinic.procedures if exam.name in visit.procedures]
    for slot in visit.slots:
        exam = write_exams([slot.procedure], visit) + (f" {write_hour(slot)}" if len(visit.slots) > 1 else "")
        yield turn.text("line_exam", exam=exam, doctor=write_doctors([slot.doctor]))
    sessions = (visit, *proposal.later)
    yield _dates_line(turn, sessions)
    if pregnancy.last_period and any(exam.gestational_window for exam in exams):
        age = write_gestational_age((visit.start.date() - pregnancy.last_period).days)
        yield turn.text("line_gestation", age=age if pregnancy.last_period_exact else f"cerca de {age}")
    if visit.twins and any(exam.twins for exam in exams):
        yield turn.text("line_twins", minutes=sum(exam.minutes_for(True) for exam in exams))
    payment = write_payment(visit)
    if turn.on_a_call and not turn.clinic.insurance(visit.insurance).private:
        payment = turn.text("call_insured", insurance=payment)
    if proposal.later and visit.total:
        total = write_price(visit.total * len(sessions), visit.slots[0].price_from)
        payment = turn.text("series_price", price=payment, total=total)
    yield turn.text("line_payment", payment=payment)


def _dates_line(turn: Turn, sessions: Sequence[Visit | Appointment]) -> str:
    if len(sessions) == 1:
        return turn.text("line_start", start=write_when(sessions[0]))
    dates = "\n".join(f"• {write_when(one)}" for one in sessions)
    return turn.text("line_series", count=len(sessions), dates=dates, pattern=write_spoken_sessions(sessions))


def _place_line(turn: Turn, visit: Visit) -> str:
    if visit.remote:
        return turn.text(
            "line_remote", instructions=turn.clinic.remote_instructions or turn.text("remote_instructions")
        )
    return turn.text("line_address", address=write_address(turn.clinic, visit.unit))


def _skipped_line(turn: Turn, at: datetime, obstacle: Obstacle) -> str:
    why = turn.text(_SKIPPED.get(obstacle.why, "skipped_taken"))
    return turn.text("line_skipped", day=write_day(at), why=f"{why} ({obstacle.holiday})" if obstacle.holiday else why)


def _write_old_time(turn: Turn, proposal: Proposal) -> str:
    old = write_when(proposal.replaces[0])
    return turn.text("and_those_that_follow", start=old) if proposal.later else old


def _cancelled_lines(turn: Turn, appointments: Sequence[Appointment]) -> str:
    """A paragraph for each visit, or for each series."""
    groups: dict[str, list[list[Appointment]]] = {}
    for visit in visits_of(appointments):
        groups.setdefault(visit[0].series_id or f"{visit[0].id}", []).append(visit)
    paragraphs = []
    for visits in groups.values():
        exams = (
            turn.text("line_exam", exam=write_exams([one.procedure], one), doctor=write_doctors([one.doctor]))
            for one in visits[0]
        )
        patient = turn.text("line_patient", name=visits[0][0].patient.name)
        paragraphs.append("\n".join([patient, *exams, _dates_line(turn, [visit[0] for visit in visits])]))
    return "\n\n".join(paragraphs)
