"""Checking that the functions and the calendar fit the rest of the clinic file."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from scheduling._calendar_settings import HTTP_FIELDS, CalDavSettings, FeegowSettings, GoogleSettings, HttpSettings
from scheduling._catalogue import Named
from scheduling._function_settings import Function
from scheduling._references import Names
from scheduling._sections import ClinicSections
from scheduling._text import suggest
from scheduling._yaml import Misplaced

T = TypeVar("T")


def link_outside(clinic: ClinicSections) -> None:
    functions: dict[str, Function] = {}
    for index, function in enumerate(clinic.functions):
        if functions.setdefault(function.name, function) is not function:
            raise Misplaced(("functions", index, "name"), f"{function.name!r} already names another function")

    calendar = clinic.calendar
    if isinstance(calendar, HttpSettings):
        for role in HTTP_FIELDS:
            if (name := getattr(calendar, role)) and (problem := _unfit(functions, name, role)):
                raise Misplaced(("calendar", role), problem)
    if isinstance(calendar, GoogleSettings | CalDavSettings):
        calendar.doctors = _for_each(calendar.doctors, "doctor", clinic.doctors)
    if isinstance(calendar, FeegowSettings):
        bookable = [procedure for procedure in clinic.procedures if not procedure.staff_only]
        insurers = [insurance for insurance in clinic.insurances if not insurance.private]
        calendar.doctors = _for_each(calendar.doctors, "doctor", clinic.doctors)
        calendar.procedures = _for_each(calendar.procedures, "procedure", clinic.procedures, bookable)
        calendar.insurances = _for_each(calendar.insurances, "insurance", clinic.insurances, insurers)
        calendar.units = _for_each(calendar.units, "unit", clinic.units)
        if len(set(calendar.doctors.values())) < len(calendar.doctors):
            raise Misplaced(("calendar", "doctors"), "two doctors have the same id")


def _unfit(functions: Mapping[str, Function], name: str, role: str) -> str | None:
    if name not in functions:
        return f"unknown function {name!r}; {suggest(name, functions)}"
    function = functions[name]
    reads = role in ("free_times", "look_up")
    if function.read_only != reads:
        return f"the function {name} must have 'read_only: {str(reads).lower()}'"
    if function.on:
        return f"the function {name} cannot also be bound to an event"
    return function.cannot_take(HTTP_FIELDS[role], "the calendar")


def _for_each(
    values: Mapping[str, T], what: str, known: Sequence[Named], needed: Sequence[Named] | None = None
) -> dict[str, T]:
    """The same values under the exact names, with none missing."""
    path = ("calendar", f"{what}s")
    spelled = Names(what, known, path).keys(values, path)
    if missing := [item.name for item in (known if needed is None else needed) if item.name not in spelled]:
        raise Misplaced(path, f"add {', '.join(missing)}")
    return spelled
