"""Checking that the parts of a clinic file fit together, and spelling each reference as the name that it means."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from scheduling.clinic._calendar_settings import (
    HTTP_FIELDS,
    CalDavSettings,
    FeegowSettings,
    GoogleSettings,
    HttpSettings,
)
from scheduling.clinic._catalogue import CatalogueItem, Doctor
from scheduling.clinic._function_settings import Function
from scheduling.clinic._hours import Shift
from scheduling.clinic._sections import ClinicSections
from scheduling.clinic._yaml import KeyPath, Misplaced
from spelling import choose, fold_name, suggest

T = TypeVar("T")


class NameList:
    """One list of the file, such as its doctors."""

    def __init__(self, what: str, items: Sequence[CatalogueItem], path: KeyPath) -> None:
        self._what = what
        self._names = [item.name for item in items]
        self._owners: dict[str, CatalogueItem] = {}
        for index, item in enumerate(items):
            for key, name in [("name", item.name), *(("aliases", alias) for alias in item.aliases)]:
                if not fold_name(name):
                    raise Misplaced((*path, index, key), f"{name!r} has no letter or digit")
                if (owner := self._owners.setdefault(fold_name(name), item)) is not item:
                    hint = "; a name that exams share goes in lay_names" if what == "procedure" else ""
                    raise Misplaced((*path, index, key), f"{name!r} already names the {what} {owner.name!r}{hint}")

    def one(self, name: str, path: KeyPath) -> str:
        owner = self._owners.get(fold_name(name))
        if not owner and "," in name and all(fold_name(part) in self._owners for part in name.split(",")):
            raise Misplaced(path, f"put [brackets] around a list: [{name}]")
        return owner.name if owner else _choose(name, self._names, self._what, path)

    def many(self, names: tuple[str, ...] | None, path: KeyPath) -> tuple[str, ...] | None:
        if names is None:
            return None
        return tuple(dict.fromkeys(self.one(name, (*path, index)) for index, name in enumerate(names)))

    def keys(self, values: Mapping[str, T], path: KeyPath) -> dict[str, T]:
        spelled = {self.one(name, (*path, name)): value for name, value in values.items()}
        if len(spelled) < len(values):
            raise Misplaced(path, f"the same {self._what} is given twice")
        return spelled


def link(clinic: ClinicSections) -> None:
    for key in ("insurances", "procedures", "doctors"):
        if not getattr(clinic, key):
            raise Misplaced((key,), "list at least one")
    if not clinic.address and not clinic.units:
        raise Misplaced(("address",), "this key is required unless there are units")
    clinic.address = clinic.address or clinic.units[0].address

    units = NameList("unit", clinic.units, ("units",))
    insurances = NameList("insurance", clinic.insurances, ("insurances",))
    procedures = NameList("procedure", clinic.procedures, ("procedures",))
    doctors = NameList("doctor", clinic.doctors, ("doctors",))

    for index, insurance in enumerate(clinic.insurances):
        path: KeyPath = ("insurances", index, "plans")
        NameList("plan", insurance.plans, path)
        for number, plan in enumerate(insurance.plans):
            plan.procedures = procedures.many(plan.procedures, (*path, number, "procedures"))
            plan.doctors = doctors.many(plan.doctors, (*path, number, "doctors"))
    for index, procedure in enumerate(clinic.procedures):
        procedure.insurances = insurances.many(procedure.insurances, ("procedures", index, "insurances"))
        procedure.authorization = insurances.keys(procedure.authorization, ("procedures", index, "authorization"))
        if requires := procedure.requires:
            requires.procedure = procedures.one(requires.procedure, ("procedures", index, "requires", "procedure"))
    for index, doctor in enumerate(clinic.doctors):
        path = ("doctors", index)
        doctor.procedures = procedures.many(doctor.procedures, (*path, "procedures")) or ()
        doctor.prices = procedures.keys(doctor.prices, (*path, "prices"))
        doctor.insurances = insurances.many(doctor.insurances, (*path, "insurances"))
        doctor.daily_quota = insurances.keys(doctor.daily_quota, (*path, "daily_quota"))
        for place, shift in _shifts(doctor, path):
            shift.procedures = procedures.many(shift.procedures, (*place, "procedures"))
            shift.insurances = insurances.many(shift.insurances, (*place, "insurances"))
            shift.unit = units.one(shift.unit, (*place, "unit")) if shift.unit else _only_unit(clinic, place)
            for name in shift.procedures or ():
                _choose(name, doctor.procedures, "procedure for this doctor", (*place, "procedures"))
    _link_rooms(clinic)


def _shifts(doctor: Doctor, path: KeyPath) -> list[tuple[KeyPath, Shift]]:
    lists: dict[str, Sequence[Shift]] = {"hours": doctor.hours, "extra_days": doctor.extra_days}
    return [((*path, key, index), shift) for key, shifts in lists.items() for index, shift in enumerate(shifts)]


def _only_unit(clinic: ClinicSections, path: KeyPath) -> str:
    if len(clinic.units) > 1:
        raise Misplaced((*path, "unit"), f"say which unit: {', '.join(unit.name for unit in clinic.units)}")
    return clinic.units[0].name if clinic.units else ""


def _link_rooms(clinic: ClinicSections) -> None:
    """Gives each room one spelling. Otherwise `Sala 1` and `sala 1` could be booked at the same time."""
    spellings: dict[str, str] = {}
    for unit in clinic.units:
        unit.rooms = unit.rooms and tuple(spellings.setdefault(fold_name(room), room) for room in unit.rooms)
    all_listed = bool(clinic.units) and all(unit.rooms is not None for unit in clinic.units)
    for index, procedure in enumerate(clinic.procedures):
        if all_listed:
            for room in procedure.rooms:
                _choose(room, spellings.values(), "room", ("procedures", index, "room"))
        procedure.rooms = tuple(spellings.setdefault(fold_name(room), room) for room in procedure.rooms)


def _choose(name: str, valid: Iterable[str], what: str, path: KeyPath) -> str:
    try:
        return choose(name, valid, what)
    except ValueError as error:
        raise Misplaced(path, str(error)) from None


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
    values: Mapping[str, T], what: str, known: Sequence[CatalogueItem], needed: Sequence[CatalogueItem] | None = None
) -> dict[str, T]:
    """The same values under the exact names, with none missing."""
    path = ("calendar", f"{what}s")
    spelled = NameList(what, known, path).keys(values, path)
    if missing := [item.name for item in (known if needed is None else needed) if item.name not in spelled]:
        raise Misplaced(path, f"add {', '.join(missing)}")
    return spelled
