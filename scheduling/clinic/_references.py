"""Checking the references in a clinic file, and spelling each as the name that it means."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from scheduling.clinic._calendar_settings import (
    HTTP_FIELDS,
    CalComSettings,
    CalDavSettings,
    FeegowSettings,
    GoogleSettings,
    HttpSettings,
)
from scheduling.clinic._catalogue import CatalogueItem, Doctor
from scheduling.clinic._function_settings import Function
from scheduling.clinic._hours import Shift
from scheduling.clinic._problems import KeyPath, Misplaced
from scheduling.clinic._sections import ClinicSections
from spelling import fold_name, suggest

T = TypeVar("T")

_LISTS = {
    "unit": "unidades",
    "insurance": "convênios",
    "plan": "planos",
    "procedure": "procedimentos",
    "doctor": "profissionais",
    "room": "salas",
    "speciality": "especialidades",
}


class _NameList:
    """One list of the file, such as its doctors. It adds to `mistakes`, and leaves a wrong reference as it is."""

    def __init__(self, what: str, names: Iterable[str], mistakes: list[Misplaced]) -> None:
        self._what, self._mistakes = what, mistakes
        self._names = list(names)
        self._owners = {fold_name(name): name for name in self._names}

    def one(self, name: str, path: KeyPath) -> str:
        if owner := self._owners.get(fold_name(name)):
            return owner
        if "," in name and all(fold_name(part) in self._owners for part in name.split(",")):
            cause = f"put [brackets] around a list: [{name}]"
        else:
            cause = f"unknown {self._what} {name[:80]!r}; {suggest(name[:80], self._names)}"
        self._mistakes.append(Misplaced(path, cause, f"“{name}” não está na lista de {_LISTS[self._what]}."))
        return name

    def many(self, names: tuple[str, ...] | None, path: KeyPath) -> tuple[str, ...] | None:
        if names is None:
            return None
        return tuple(dict.fromkeys(self.one(name, (*path, index)) for index, name in enumerate(names)))

    def keys(self, values: Mapping[str, T], path: KeyPath) -> dict[str, T]:
        spelled = {self.one(name, (*path, name)): value for name, value in values.items()}
        if len(spelled) < len(values):
            self._mistakes.append(Misplaced(path, f"the same {self._what} is given twice", "Há um nome repetido."))
        return spelled

    def add(self, items: Sequence[CatalogueItem], path: KeyPath) -> "_NameList":
        """Adds the items' names and aliases, each of which must mean only one."""
        owners: dict[str, CatalogueItem] = {}
        for index, item in enumerate(items):
            for key, name in [("name", item.name), *(("aliases", alias) for alias in item.aliases)]:
                place = (*path, index, key)
                if not fold_name(name):
                    cause = f"{name!r} has no letter or digit"
                    self._mistakes.append(Misplaced(place, cause, "O nome precisa de uma letra ou de um número."))
                elif (owner := owners.setdefault(fold_name(name), item)) is not item:
                    hint = "; a name that exams share goes in lay_names" if self._what == "procedure" else ""
                    cause = f"{name!r} already names the {self._what} {owner.name!r}{hint}"
                    self._mistakes.append(Misplaced(place, cause, f"O nome “{name}” já é usado por “{owner.name}”."))
        self._names += [item.name for item in items]
        self._owners |= {name: owner.name for name, owner in owners.items()}
        return self


def link(clinic: ClinicSections) -> list[Misplaced]:
    """Returns the mistakes."""
    keys = ("insurances", "procedures", "doctors")
    mistakes = [
        Misplaced((key,), "list at least one", "Cadastre pelo menos um.") for key in keys if not getattr(clinic, key)
    ]
    if mistakes:
        return mistakes
    if not clinic.address and not clinic.units:
        mistakes.append(Misplaced(("address",), "this key is required unless there are units", "Preencha o endereço."))
    clinic.address = clinic.address or next((unit.address for unit in clinic.units), "")

    lists = {
        what: _NameList(what, (), mistakes).add(getattr(clinic, f"{what}s"), (f"{what}s",))
        for what in ("unit", "insurance", "procedure", "doctor")
    }
    insurances, procedures = lists["insurance"], lists["procedure"]
    for index, insurance in enumerate(clinic.insurances):
        path: KeyPath = ("insurances", index, "plans")
        _NameList("plan", (), mistakes).add(insurance.plans, path)
        for number, plan in enumerate(insurance.plans):
            plan.procedures = procedures.many(plan.procedures, (*path, number, "procedures"))
            plan.doctors = lists["doctor"].many(plan.doctors, (*path, number, "doctors"))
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
        for place, shift in shifts_of(doctor, path):
            shift.procedures = procedures.many(shift.procedures, (*place, "procedures"))
            shift.insurances = insurances.many(shift.insurances, (*place, "insurances"))
            shift.unit = lists["unit"].one(shift.unit, (*place, "unit")) if shift.unit else _only_unit(clinic)
    _link_rooms(clinic, mistakes)
    _link_specialities(clinic, mistakes)
    _link_functions(clinic, mistakes)
    _link_calendar(clinic, lists, mistakes)
    return mistakes


def shifts_of(doctor: Doctor, path: KeyPath) -> list[tuple[KeyPath, Shift]]:
    lists: dict[str, Sequence[Shift]] = {"hours": doctor.hours, "extra_days": doctor.extra_days}
    return [((*path, key, index), shift) for key, shifts in lists.items() for index, shift in enumerate(shifts)]


def _only_unit(clinic: ClinicSections) -> str:
    return clinic.units[0].name if len(clinic.units) == 1 else ""


def _link_rooms(clinic: ClinicSections, mistakes: list[Misplaced]) -> None:
    """Gives each room one spelling. Otherwise `Sala 1` and `sala 1` could be booked at the same time."""
    spellings: dict[str, str] = {}
    for unit in clinic.units:
        unit.rooms = unit.rooms and tuple(spellings.setdefault(fold_name(room), room) for room in unit.rooms)
    all_listed = bool(clinic.units) and all(unit.rooms is not None for unit in clinic.units)
    listed = _NameList("room", spellings.values(), mistakes)
    for index, procedure in enumerate(clinic.procedures):
        if all_listed:
            for room in procedure.rooms:
                listed.one(room, ("procedures", index, "room"))
        procedure.rooms = tuple(spellings.setdefault(fold_name(room), room) for room in procedure.rooms)


def _link_specialities(clinic: ClinicSections, mistakes: list[Misplaced]) -> None:
    spellings: dict[str, str] = {}
    for procedure in clinic.procedures:
        if procedure.speciality:
            procedure.speciality = spellings.setdefault(fold_name(procedure.speciality), procedure.speciality)
    clinic.complaints = _NameList("speciality", spellings.values(), mistakes).keys(clinic.complaints, ("complaints",))


def _link_functions(clinic: ClinicSections, mistakes: list[Misplaced]) -> None:
    functions: dict[str, Function] = {}
    for index, function in enumerate(clinic.functions):
        if functions.setdefault(function.name, function) is not function:
            mistakes.append(
                Misplaced(("functions", index, "name"), f"{function.name!r} already names another function")
            )
    if isinstance(clinic.calendar, HttpSettings):
        for role in HTTP_FIELDS:
            if (name := getattr(clinic.calendar, role)) and (problem := _unfit(functions, name, role)):
                mistakes.append(Misplaced(("calendar", role), problem))


def _unfit(functions: Mapping[str, Function], name: str, role: str) -> str | None:
    if name not in functions:
        return f"unknown function {name!r}; {suggest(name, functions)}"
    function = functions[name]
    reads = role in ("free_times", "look_up")
    if function.read_only != reads:
        return f"the function {name} must have 'read_only: {str(reads).lower()}'"
    if function.mcp_tool:
        return f"the function {name} is an MCP tool, and a calendar takes only HTTP functions"
    if function.auto_execute:
        return f"the function {name} cannot have auto_execute: the model would reach the calendar with no read-back"
    if function.on:
        return f"the function {name} cannot also be bound to an event"
    return function.cannot_take(HTTP_FIELDS[role], "the calendar")


def _link_calendar(clinic: ClinicSections, lists: Mapping[str, _NameList], mistakes: list[Misplaced]) -> None:
    def for_each(values: Mapping[str, T], what: str, needed: Sequence[CatalogueItem], at: KeyPath = ()) -> dict[str, T]:
        """The same values under the exact names, with none missing."""
        path, before = at or ("calendar", f"{what}s"), len(mistakes)
        spelled = lists[what].keys(values, path)
        missing = ", ".join(item.name for item in needed if item.name not in spelled)
        if missing and len(mistakes) == before:
            mistakes.append(Misplaced(path, f"add {missing}", f"Falta ligar à agenda externa: {missing}."))
        return spelled

    calendar = clinic.calendar
    bookable = [procedure for procedure in clinic.procedures if not procedure.staff_only]
    if isinstance(calendar, GoogleSettings | CalDavSettings):
        calendar.doctors = for_each(calendar.doctors, "doctor", clinic.doctors)
    if isinstance(calendar, CalComSettings):
        does = {doctor.name: [each for each in bookable if each.name in doctor.procedures] for doctor in clinic.doctors}
        calendar.doctors = {
            name: for_each(hers, "procedure", does.get(name, ()), ("calendar", "doctors", name))
            for name, hers in for_each(calendar.doctors, "doctor", [d for d in clinic.doctors if does[d.name]]).items()
        }
        numbers = [number for hers in calendar.doctors.values() for number in set(hers.values())]
        if len(set(numbers)) < len(numbers):
            mistakes.append(Misplaced(("calendar", "doctors"), "two doctors have the same event type"))
    if isinstance(calendar, FeegowSettings):
        insurers = [insurance for insurance in clinic.insurances if not insurance.private]
        calendar.doctors = for_each(calendar.doctors, "doctor", clinic.doctors)
        calendar.procedures = for_each(calendar.procedures, "procedure", bookable)
        calendar.insurances = for_each(calendar.insurances, "insurance", insurers)
        calendar.units = for_each(calendar.units, "unit", clinic.units)
        if len(set(calendar.doctors.values())) < len(calendar.doctors):
            mistakes.append(Misplaced(("calendar", "doctors"), "two doctors have the same id"))
