"""Answers from the clinic file. Each is empty when the file does not say."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from itertools import islice, product

from language.facts import Days, write_list, write_money, write_time
from language.intent import Intent
from prompts import write_hours
from reception.state import Turn, first_name
from reception.state.commands import Ask, Named, Unknown
from reception.wording._visits import (
    preparations,
    to_bring,
    write_address,
    write_appointment,
    write_doctors,
    write_insurances,
)
from scheduling import Appointment, VisitRequest, closed_days, doctors_for, write_insurance

_COMPARED_AT_MOST = 3
_HOLIDAYS_AHEAD, _HOLIDAYS_AT_MOST = timedelta(days=366), 5
_COVERAGES_AT_MOST = 12
"""Pairs of an insurer and an exam in one answer."""


def answer(turn: Turn, ask: Ask) -> str:
    return _ANSWERS[ask.topic](turn, ask.named) if ask.topic in _ANSWERS else ""


def exams_in_question(turn: Turn, named: Named) -> tuple[str, ...]:
    """Returns the exams that a question is about: those named, or else being booked, or else already booked."""
    draft = turn.draft
    booked = tuple(dict.fromkeys(one.procedure for one in named.appointments))
    unclear = tuple(name for names in draft.unclear_exams for name in names)
    if not draft.wanted:  # after a booking, "a consulta" is that one
        unclear = tuple(name for name in unclear if name in booked) or unclear
    hers = draft.exams or unclear or booked
    own = set(hers)
    narrowed = [[name for name in names if name in own] or names for names in named.exams]
    exams = tuple(dict.fromkeys(name for names in narrowed for name in names)) or hers
    is_vague = len(exams) > _COMPARED_AT_MOST and not set(exams) <= {*draft.exams, *_sure_exams(named)}
    known = {exam.name for exam in turn.clinic.procedures}
    return () if is_vague else tuple(exam for exam in exams if exam in known)


def _sure_exams(named: Named) -> tuple[str, ...]:
    return tuple(names[0] for names in named.exams if len(names) == 1)


def _own_appointment(turn: Turn, named: Named) -> str:
    if turn.work.appointments is None:
        return ""
    earlier = [_write_earlier_today(turn, one) for one in turn.work.earlier_today]
    if not (hers := named.appointments):
        return "\n".join(earlier) or turn.text("no_appointment")
    addresses = dict.fromkeys(turn.text("line_address", address=write_address(turn.clinic, one.unit)) for one in hers)
    return "\n".join(
        [
            *earlier,
            *(write_appointment(turn, one) for one in hers),
            *addresses,
            *preparations(turn, [one.procedure for one in hers]),
        ]
    )


def _write_earlier_today(turn: Turn, one: Appointment) -> str:
    facts = {"exam": one.procedure, "time": write_time(one.start), "doctor": write_doctors([one.doctor])}
    return turn.text("own_appointment_earlier", name=first_name(one.patient.name), **facts)


def _price(turn: Turn, named: Named) -> str:
    draft = turn.draft
    exams = exams_in_question(turn, named)
    prices = {
        exam: price
        for exam in exams
        if (price := turn.clinic.procedure(exam).price_for(draft.request(turn.today).twins)) is not None
    }
    lines = [turn.text("price", exam=exam, price=write_money(price)) for exam, price in prices.items()]
    lines += [turn.text("price_unknown", exam=exam) for exam in exams if exam not in prices]
    if len(prices) > 1 and tuple(prices) in (draft.exams, _sure_exams(named)):
        lines.append(turn.text("price_total", price=write_money(sum(prices.values()))))
    is_insured = draft.insurance and not turn.clinic.insurance(draft.insurance).private
    if prices and is_insured and draft.offers and tuple(prices) == draft.exams:
        lines.append(turn.text("price_not_for_insured", insurance=draft.insurance))
    return " ".join(lines)


def _bargain(turn: Turn, named: Named) -> str:
    price = "" if turn.has(Ask(Intent.PRICE, named)) else _price(turn, named)
    terms = turn.clinic.payment if re.search("%|desconto", turn.clinic.payment) else ""
    return " ".join(filter(None, (turn.text("price_is_fixed"), price, terms)))


def _coverage(turn: Turn, named: Named) -> str:
    clinic = turn.clinic
    everyone = [one.name for one in clinic.insurances]
    exams = exams_in_question(turn, named)
    if turn.has(Unknown("insurance")):
        return turn.text("insurance_unknown", insurances=write_insurances(clinic, everyone))
    mine = [turn.draft.insurance] if turn.draft.insurance and not named.wants_all_insurers else []
    insurances = named.insurances or mine
    if insurances and exams:
        pairs = islice(product(insurances, exams), _COVERAGES_AT_MOST)
        rest = turn.text("cannot_answer_rest") if len(insurances) * len(exams) > _COVERAGES_AT_MOST else ""
        return " ".join([*(_covers(turn, exam, insurance, named) for insurance, exam in pairs), rest]).strip()
    if insurances and not all(clinic.insurance(name).private for name in insurances):
        return turn.text("covered", insurance=write_insurances(clinic, insurances))
    if len(exams) == 1 and (taken := [name for name in everyone if _is_covered(turn, exams[0], name)]):
        return turn.text("exam_insurances", exam=exams[0], insurances=write_insurances(clinic, taken))
    return turn.text("insurances", insurances=write_insurances(clinic, everyone))


def _is_covered(turn: Turn, exam: str, insurance: str, plan: str = "") -> bool:
    procedure = turn.clinic.procedure(exam)
    request = VisitRequest((exam,), insurance, plan)
    return procedure.staff_only or bool(doctors_for(turn.clinic, request, procedure, turn.today))


def _covers(turn: Turn, exam: str, insurance: str, named: Named) -> str:
    clinic, draft = turn.clinic, turn.draft
    if clinic.procedure(exam).staff_only:
        return turn.text("why_staff_only")
    known_plan = [draft.plan] if draft.plan and draft.insurance == insurance else []
    plans = known_plan or [plan.name for plan in clinic.insurance(insurance).plans] or [""]
    covered = [_is_covered(turn, exam, insurance, plan) for plan in plans]
    if clinic.insurance(insurance).private and all(covered):
        return turn.text("covered", insurance="particular")
    name = "exam_covered" if all(covered) else "exam_covered_by_plan" if any(covered) else "not_covered"
    said = turn.text(name, exam=exam, insurance=write_insurance(insurance, "".join(known_plan)))
    if not (any(covered) and turn.has(Ask(Intent.AUTHORIZATION, named))):
        return said
    if insurance in clinic.procedure(exam).authorization:
        return f"{said} {turn.text('bring_authorization', insurance=insurance)}"
    return f"{said} {turn.text('no_authorization')}"


def _preparation(turn: Turn, named: Named) -> str:
    exams = exams_in_question(turn, named)
    plain = [exam for exam in exams if not turn.clinic.procedure(exam).preparation]
    none = [turn.text("no_preparation", exam=write_list(plain))] if plain else []
    return "\n".join([*preparations(turn, exams), *none, _what_to_bring(turn, named)]).strip() if exams else ""


def _what_to_bring(turn: Turn, named: Named) -> str:
    insurance = turn.draft.insurance or next((one.insurance for one in turn.work.appointments or ()), "")
    return "\n".join(to_bring(turn, exams_in_question(turn, named), insurance))


def _documents(turn: Turn, named: Named) -> str:
    """A preparation often says what to bring too."""
    return "\n".join([*preparations(turn, exams_in_question(turn, named)), _what_to_bring(turn, named)]).strip()


def _duration(turn: Turn, named: Named) -> str:
    lengths = {
        exam: turn.clinic.procedure(exam).minutes_for(turn.draft.request(turn.today).twins)
        for exam in exams_in_question(turn, named)
    }
    return " ".join(turn.text("duration", exam=exam, minutes=minutes) for exam, minutes in lengths.items() if minutes)


def _doctors(turn: Turn, named: Named) -> str:
    doctors = turn.clinic.doctors
    teams = {exam: [one.name for one in doctors if exam in one.procedures] for exam in exams_in_question(turn, named)}
    lines = [turn.text("exam_doctors", exam=exam, doctors=write_doctors(team)) for exam, team in teams.items() if team]
    return " ".join(lines) or turn.text("doctors", doctors=write_doctors(one.name for one in doctors))


def _exams(turn: Turn, named: Named) -> str:
    everything = write_list(exam.name for exam in turn.clinic.procedures)
    if exams := dict.fromkeys(name for names in named.exams for name in names):
        return turn.text("exam_offered", exams=write_list(exams))
    return turn.text("exams", exams=everything)


def _opening_hours(turn: Turn, named: Named) -> str:
    clinic = turn.clinic
    if doctors := [doctor for doctor in map(clinic.doctor, named.doctors) if doctor.hours]:
        return " ".join(turn.text("doctor_hours", doctor=one.name, hours=write_hours(one.hours)) for one in doctors)
    units = [unit for unit in clinic.units if unit.name in named.units] or clinic.units
    hours = write_hours(entry for unit in units for entry in unit.hours)
    hours = hours or write_hours(shift for doctor in clinic.doctors for shift in doctor.hours)
    return hours and turn.text("opening_hours", hours=hours)


def _closed_days(turn: Turn, named: Named) -> str:
    asked = named.days or (Days(turn.today, date.max),)
    last = turn.today + _HOLIDAYS_AHEAD
    closed = [each for days in asked for each in closed_days(turn.clinic, days.first, min(days.last, last))]
    days = [f"{day:%d/%m} ({name})" if name else f"{day:%d/%m}" for day, name in closed[:_HOLIDAYS_AT_MOST]]
    return turn.text("closed_days", days=write_list(days)) if days else turn.text("no_closed_days")


def _no_medical_advice(turn: Turn, named: Named) -> str:
    return f"{turn.text('no_medical_advice')} {turn.text('staff_on_request')}"


def _address(turn: Turn, named: Named) -> str:
    clinic, draft = turn.clinic, turn.draft
    booked = [] if draft.wanted else [one.unit for one in turn.work.appointments or ()]
    hers = [draft.chosen.unit] if draft.chosen else booked
    units = dict.fromkeys(named.units or hers or [unit.name for unit in clinic.units])
    if not any(units):
        return turn.text("address", address=clinic.address)
    return "\n".join(turn.text("line_address", address=write_address(clinic, unit)) for unit in units)


_ANSWERS: dict[Intent, Callable[[Turn, Named], str]] = {
    Intent.OWN_APPOINTMENT: _own_appointment,
    Intent.BARGAIN: _bargain,
    Intent.COVERAGE: _coverage,
    Intent.PRICE: _price,
    Intent.PAYMENT: lambda turn, _: turn.clinic.payment,
    Intent.PREPARATION: _preparation,
    Intent.DURATION: _duration,
    Intent.DOCTORS: _doctors,
    Intent.EXAMS: _exams,
    Intent.OPENING_HOURS: _opening_hours,
    Intent.ADDRESS: _address,
    Intent.HOLIDAYS: _closed_days,
    Intent.AUTHORIZATION: _coverage,
    Intent.DOCUMENTS: _documents,
    Intent.ORDER: _what_to_bring,
    Intent.WHY_DATA: lambda turn, _: turn.text("why_documents_are_needed"),
    Intent.MEDICAL_ADVICE: _no_medical_advice,
    Intent.WHICH_DOCTOR: _no_medical_advice,
    Intent.IS_ROBOT: lambda turn, _: turn.text("is_robot"),
}
