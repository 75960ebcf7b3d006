"""Visits, appointments and their parts in the patient's words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal

import prompts
from language import fold
from language.facts import (
    write_day,
    write_list,
    write_money,
    write_when,
)
from reception.state import Draft, Turn, first_name
from scheduling import Appointment, Clinic, Visit, write_insurance

_ARTICLES = {"dra": "a ", "doutora": "a ", "dr": "o ", "doutor": "o "}


def write_kind(visit: Visit | Appointment | Draft) -> list[str]:
    return [words for words, holds in (("retorno", visit.follow_up), ("por vídeo", visit.remote)) if holds]


def write_exams(names: Iterable[str], visit: Visit | Appointment) -> str:
    """As in "Consulta de cardiologia (retorno, por vídeo)"."""
    remarks = write_kind(visit)
    return write_list(dict.fromkeys(names)) + (f" ({', '.join(remarks)})" if remarks else "")


def write_visit_label(visit: Sequence[Appointment]) -> str:
    """Writes a visit as one line of a list of the patient's own visits."""
    exams = write_exams((one.procedure for one in visit), visit[0])
    return f"{first_name(visit[0].patient.name)}: {exams}, {write_when(visit[0])}{write_if_pending(visit)}"


def write_if_pending(visit: Sequence[Appointment]) -> str:
    return " (aguarda aprovação)" if any(one.is_pending for one in visit) else ""


def write_reminded_visit(clinic: Clinic, visit: Sequence[Appointment]) -> str:
    name = first_name(visit[0].patient.name)
    exams = write_exams((one.procedure for one in visit), visit[0])
    return prompts.text(clinic, "visit", name=name, exams=exams, start=write_when(visit[0]))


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
    booked = "own_appointment" if turn.clinic.calendar.has_look_up else "own_appointment_unchecked"
    return turn.text(
        "own_request" if appointment.is_pending else booked,
        name=first_name(appointment.patient.name),
        exam=write_exams([appointment.procedure], appointment),
        start=write_when(appointment),
        doctor=write_doctors([appointment.doctor]),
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


def write_price(amount: Decimal, price_from: bool = False) -> str:
    return f"a partir de {write_money(amount)}" if price_from else write_money(amount)


def write_total(visit: Visit) -> str:
    """What she pays for the visit. Empty under an insurer, or when the file has no price."""
    if visit.total is None:
        return ""
    return write_price(visit.total, any(slot.price_from for slot in visit.slots)) if visit.total else "sem custo"


def write_payment(visit: Visit) -> str:
    if fold(visit.insurance) != "particular":
        return write_insurance(visit.insurance, visit.plan)
    if visit.total is None:
        return "Particular"
    return f"Particular, {'total de ' if len(visit.slots) > 1 and visit.total else ''}{write_total(visit)}"
