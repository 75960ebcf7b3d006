"""Visits and appointments in the patient's words: the lines of a read-back and of a confirmation."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

import prompts
from language import fold
from language.facts import (
    ForWhom,
    write_date,
    write_day,
    write_gestational_age,
    write_list,
    write_masked_cpf,
    write_money,
    write_start,
    write_time,
)
from reception.state import Proposal, Turn, first_name
from scheduling import Appointment, Clinic, Visit, write_insurance

_ARTICLES = {"dra": "a ", "doutora": "a ", "dr": "o ", "doutor": "o "}


def numbered(options: Iterable[str]) -> str:
    return "\n".join(f"{number}. {option}" for number, option in enumerate(options, 1))


def write_visit_label(visit: Sequence[Appointment]) -> str:
    """Writes a visit as one line of a list of the patient's own visits."""
    exams = write_list(one.procedure for one in visit)
    return f"{first_name(visit[0].patient.name)}: {exams}, {write_start(visit[0].start)}"


def write_reminded_visit(clinic: Clinic, visit: Sequence[Appointment]) -> str:
    name = first_name(visit[0].patient.name)
    exams = write_list(one.procedure for one in visit)
    return prompts.text(clinic, "visit", name=name, exams=exams, start=write_start(visit[0].start))


def write_doctors(names: Iterable[str], conjunction: str = "e") -> str:
    """Writes doctors' names with their articles: "a Dra. Joana Prado e o Dr. Caio Lins"."""
    return write_list((_ARTICLES.get(fold(first_name(name)).rstrip("."), "") + name for name in names), conjunction)


def write_on_day(day: date) -> str:
    """Writes a day with its preposition: "na quinta-feira, 12/03", "no sábado, 14/03"."""
    return f"{'na' if day.weekday() < 5 else 'no'} {write_day(day)}"


def write_insurances(clinic: Clinic, names: Iterable[str]) -> str:
    """Writes a list of insurers, with "particular" last."""
    insurances = sorted(map(clinic.insurance, names), key=lambda insurance: insurance.private)
    return write_list("particular" if insurance.private else insurance.name for insurance in insurances)


def write_address(clinic: Clinic, unit: str) -> str:
    return f"Unidade {unit}: {clinic.address_of(unit)}" if unit else clinic.address


def write_appointment(turn: Turn, appointment: Appointment) -> str:
    return turn.text(
        "own_appointment" if turn.clinic.calendar.has_look_up else "own_appointment_unchecked",
        name=first_name(appointment.patient.name),
        exam=appointment.procedure,
        start=write_start(appointment.start),
        doctor=write_doctors([appointment.doctor]),
    )


def write_read_back(turn: Turn, proposal: Proposal) -> str:
    patient, visit = proposal.patient, proposal.visit
    lines = [turn.text("line_patient", name=patient.name)]
    if patient.birth_date and not turn.draft.patient.returning:  # phones are shared
        birth_date = write_date(patient.birth_date)
        lines.append(turn.text("line_documents", cpf=write_masked_cpf(patient.cpf), birth_date=birth_date))
    if patient.guardian:
        lines.append(turn.text("line_guardian", guardian=patient.guardian))
    details = [*_visit_lines(turn, visit), *([_address_line(turn, visit)] if visit.unit else [])]
    return turn.text("read_back", patient="\n".join(lines), visit="\n".join(details))


def write_short_read_back(turn: Turn, proposal: Proposal) -> str:
    return turn.text("read_back_short", name=proposal.patient.name, start=write_start(proposal.visit.start))


def write_confirmation(turn: Turn, proposal: Proposal) -> str:
    draft, visit, patient = turn.draft, proposal.visit, proposal.patient
    prepare = list(preparations(turn, visit.procedures))
    if prepare and len(visit.slots) == 1:
        prepare = [turn.text("preparation_one", preparation=turn.clinic.procedure(visit.procedures[0]).preparation)]
    instructions = filter(None, [*prepare, " ".join(to_bring(turn, visit.procedures, visit.insurance))])
    guardian = [turn.text("line_guardian", guardian=patient.guardian)] if patient.guardian else []
    is_anothers = guardian or draft.besides or draft.for_whom in (ForWhom.OTHER, ForWhom.TWO_PEOPLE)
    return turn.text(
        "confirmation_other" if is_anothers else "confirmation",
        name=first_name(patient.name),
        visit="\n".join([*_visit_lines(turn, visit), _address_line(turn, visit), *guardian]),
        instructions="".join(f"\n{line}" for line in instructions),
    )


def preparations(turn: Turn, exams: Iterable[str]) -> Iterator[str]:
    for exam in turn.clinic.procedures:
        if exam.name in exams and exam.preparation:
            yield turn.text("preparation", exam=exam.name, preparation=exam.preparation)


def to_bring(turn: Turn, exams: Iterable[str], insurance: str) -> Iterator[str]:
    procedures = [exam for exam in turn.clinic.procedures if exam.name in exams]
    if any(exam.medical_order for exam in procedures):
        yield turn.text("bring_order")
    if any(insurance in exam.authorization for exam in procedures):
        yield turn.text("bring_authorization", insurance=insurance)
    yield from (one.bring for one in turn.clinic.insurances if one.name == insurance and one.bring)


def _visit_lines(turn: Turn, visit: Visit) -> Iterator[str]:
    """Yields the lines that the read-back and the confirmation share: exams, start, pregnancy and payment."""
    draft = turn.draft
    exams = [exam for exam in turn.clinic.procedures if exam.name in visit.procedures]
    for slot in visit.slots:
        exam = f"{slot.procedure} às {write_time(slot.start)}" if len(visit.slots) > 1 else slot.procedure
        yield turn.text("line_exam", exam=exam, doctor=write_doctors([slot.doctor]))
    yield turn.text("line_start", start=write_start(visit.start))
    if draft.last_period and any(exam.gestational_window for exam in exams):
        age = write_gestational_age((visit.start.date() - draft.last_period).days)
        yield turn.text("line_gestation", age=age if draft.last_period_exact else f"cerca de {age}")
    if visit.twins and any(exam.twins for exam in exams):
        yield turn.text("line_twins", minutes=sum(exam.minutes_for(True) for exam in exams))
    yield turn.text("line_payment", payment=write_payment(visit))


def write_payment(visit: Visit) -> str:
    if fold(visit.insurance) != "particular":
        return write_insurance(visit.insurance, visit.plan)
    if visit.total is None:
        return "Particular"
    return f"Particular, {'total de ' if len(visit.slots) > 1 else ''}{write_money(visit.total)}"


def _address_line(turn: Turn, visit: Visit) -> str:
    return turn.text("line_address", address=write_address(turn.clinic, visit.unit))
