"""Turns what a spreadsheet says into changes to the clinic file's keys."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from otimus.clinics.importing._columns import WEEKDAYS
from otimus.clinics.importing._entries import Entries, Entry, Period
from otimus.clinics.importing._reading import Reading
from scheduling import Doctor, KeyPath, Procedure, Span, match_procedure
from spelling import fold_name

Changes = dict[KeyPath, object]

_USUAL_MINUTES = 30
_PLAIN_SHIFT = frozenset({"days", "times", "unit"})


def changes_of(reading: Reading) -> Changes:
    """It adds to the reading's notes and mistakes."""
    for procedure in reading.procedures.all:
        _settle_the_price(reading, procedure)
    changes: Changes = {}
    for insurer in reading.insurers.all:
        changes |= _of_entry(reading.insurers, insurer)
        if not insurer.known and insurer.takes_others:
            cause = f"{insurer.name!r} is new, and covers every procedure that does not list its insurers"
            _note(
                reading, insurer, cause, f"“{insurer.name}” é novo, e cobre todo procedimento sem lista de convênios."
            )
    for procedure in reading.procedures.all:
        if not procedure.known:
            _complete(reading, procedure)
        changes |= _of_entry(reading.procedures, procedure) | _of_coverage(reading, reading.procedures, procedure)
    for doctor in reading.doctors.all:
        changes |= _of_entry(reading.doctors, doctor) | _of_her_procedures(reading, doctor)
        changes |= _of_coverage(reading, reading.doctors, doctor) | _of_hours(reading, doctor)
    return changes


def _of_entry(entries: Entries[Any], entry: Entry[Any]) -> Changes:
    values = entry.values if entry.known else {"name": entry.name} | entry.values
    return {
        (entries.key, entry.index, key): value
        for key, value in values.items()
        if not (entry.known and _is_the_same(key, value, getattr(entry.known, key)))
    }


def _is_the_same(key: str, value: Any, known: Any) -> bool:
    return bool(fold_name(value) == fold_name(known) if key == "speciality" else value == known)


def _settle_the_price(reading: Reading, procedure: Entry[Procedure]) -> None:
    """Rows that name doctors set the procedure's own price when it has none, or when all of its doctors agree."""
    team = [one for one in reading.doctors.all if procedure.name in _procedures_of(one)]
    prices = [one.procedures.get(procedure.name) for one in team]
    if "price" in procedure.values or not prices or None in prices:
        return
    if len(set(prices)) == 1 or _price(procedure) is None:
        procedure.values["price"] = min(price for price in prices if price is not None)


def _price(procedure: Entry[Procedure]) -> Decimal | None:
    price: Decimal | None = procedure.values.get("price", procedure.known.price if procedure.known else None)
    return price


def _procedures_of(doctor: Entry[Doctor]) -> list[str]:
    return list(dict.fromkeys([*(doctor.known.procedures if doctor.known else ()), *doctor.procedures]))


def _complete(reading: Reading, procedure: Entry[Procedure]) -> None:
    """Says what a new procedure still lacks."""
    name = procedure.name
    if "minutes" not in procedure.values:
        procedure.values["minutes"] = _USUAL_MINUTES
        cause = f"{name!r} has no length, and gets {_USUAL_MINUTES} minutes"
        _note(reading, procedure, cause, f"“{name}” não tem duração, e fica com {_USUAL_MINUTES} minutos.")
    if not any(name in doctor.procedures for doctor in reading.doctors.all):
        cause = f"no doctor does {name!r} yet, so it cannot be booked"
        _note(reading, procedure, cause, f"Nenhum profissional atende “{name}”, que ainda não pode ser marcado.")
    if len(alike := match_procedure(reading.clinic, name)) == 1:
        cause = f"{name!r} is added beside {alike[0]!r}; if they are the same, write it the same"
        _note(reading, procedure, cause, f"“{name}” entra ao lado de “{alike[0]}”. Se forem o mesmo, escreva igual.")


def _of_coverage(reading: Reading, entries: Entries[Any], entry: Entry[Any]) -> Changes:
    listed = entry.known.insurances if entry.known else None
    everyone = [insurer.name for insurer in reading.insurers.all]
    taken = []
    for insurer in reading.insurers.all:
        takes = listed is None or insurer.name in listed
        if fold_name(insurer.name) == "particular":
            takes = takes or "price" in entry.values
        elif entry.takes_others is not None:
            takes = entry.takes_others
        elif not insurer.known and not insurer.takes_others:
            # An insurer that is new for some procedures does not come to cover the others.
            takes = takes and not any(one.insurers.get(insurer.name) for one in entries.all)
        if entry.insurers.get(insurer.name, takes):
            taken.append(insurer.name)
    if set(taken) == set(everyone if listed is None else listed):
        return {}
    return {(entries.key, entry.index, "insurances"): None if taken == everyone else taken}


def _of_her_procedures(reading: Reading, doctor: Entry[Doctor]) -> Changes:
    path: KeyPath = ("doctors", doctor.index)
    had, own = (doctor.known.procedures, doctor.known.prices) if doctor.known else ((), {})
    added = [name for name in doctor.procedures if name not in had]
    changes: Changes = {(*path, "procedures"): [*had, *added]} if added or not doctor.known else {}
    usual = {procedure.name: _price(procedure) for procedure in reading.procedures.all} if doctor.procedures else {}
    prices = own | {name: price for name, price in doctor.procedures.items() if price is not None}
    prices = {
        name: price for name, price in prices.items() if doctor.procedures.get(name) is None or price != usual[name]
    }
    return changes | ({(*path, "prices"): prices or None} if prices != own else {})


def _of_hours(reading: Reading, doctor: Entry[Doctor]) -> Changes:
    """The rows give all of her weekly hours. A shift that they still hold stays as it is written."""
    if not doctor.periods:
        if not doctor.known:
            cause = f"{doctor.name!r} has no hours yet, and cannot be booked"
            _note(reading, doctor, cause, f"“{doctor.name}” ainda não tem horários de atendimento.")
        return {}
    path: KeyPath = ("doctors", doctor.index, "hours")
    shifts = doctor.known.hours if doctor.known else ()
    changes: Changes = {}
    left = set(doctor.periods)
    for index, shift in enumerate(shifts):
        periods = {(day, span, shift.unit) for day in shift.days for span in shift.times}
        if periods <= set(doctor.periods):
            left -= periods
            continue
        changes[*path, index] = None
        if rules := ", ".join(key for key, value in shift if key not in _PLAIN_SHIFT and value is not None):
            assert doctor.row
            cause = f"these hours would drop a shift of {doctor.name!r} that has {rules}; change it in the clinic file"
            said = f"Um turno de “{doctor.name}” tem regras que a planilha apagaria. Altere-o no cadastro."
            reading.mistakes.append(doctor.row.remark(cause, said))
    return changes | {(*path, index): shift for index, shift in enumerate(_shifts(left), len(shifts))}


def _shifts(periods: set[Period]) -> Iterator[dict[str, object]]:
    """One for the days that have the same hours in the same unit."""
    spans: dict[tuple[int, str], list[Span]] = {}
    for day, span, unit in sorted(periods):
        spans.setdefault((day, unit), []).append(span)
    days: dict[tuple[tuple[Span, ...], str], list[str]] = {}
    for (day, unit), times in spans.items():
        days.setdefault((tuple(times), unit), []).append(WEEKDAYS[day])
    for (hours, unit), names in days.items():
        yield {"days": names, "times": hours if len(hours) > 1 else hours[0], "unit": unit or None}


def _note(reading: Reading, entry: Entry[Any], cause: str, portuguese: str) -> None:
    assert entry.row
    reading.notes.append(entry.row.remark(cause, portuguese))
