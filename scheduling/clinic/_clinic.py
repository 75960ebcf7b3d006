"""A clinic, as its file describes it."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, time, timedelta
from typing import Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import PrivateAttr, model_validator

from scheduling.clinic._calendar_limits import beyond_the_calendar
from scheduling.clinic._catalogue import CatalogueItem, Doctor, Insurance, Plan, Procedure, Unit, allows
from scheduling.clinic._conflicts import conflicts
from scheduling.clinic._function_settings import Function
from scheduling.clinic._ids import IdKind, Ids
from scheduling.clinic._problems import Mistakes
from scheduling.clinic._references import link
from scheduling.clinic._sections import ClinicSections
from spelling import contact_key, suggest

N = TypeVar("N", bound=CatalogueItem)


class Clinic(ClinicSections):
    """A clinic: what it offers, when, and how its assistant behaves."""

    _id: str = PrivateAttr("clinic")
    _stems: tuple[str, ...] = PrivateAttr(())
    _ids: Ids = PrivateAttr(default_factory=Ids)

    @model_validator(mode="after")
    def _link(self) -> Self:
        if mistakes := [*link(self), *conflicts(self), *beyond_the_calendar(self)]:
            raise Mistakes(mistakes)
        return self

    # Caches are keyed by the clinic. By value, each look-up after a reload would compare two whole files.
    __hash__ = object.__hash__

    @property
    def id(self) -> str:
        """What its data is stored under: the first name that its file had, without the extension."""
        return self._id

    @property
    def stems(self) -> tuple[str, ...]:
        """The names that its file has had, with the present one first."""
        return self._stems or (self._id,)

    @property
    def stem(self) -> str:
        """What people call it in commands and addresses."""
        return self.stems[0]

    @property
    def ids(self) -> Ids:
        return self._ids

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def private(self) -> Insurance | None:
        """PARTICULAR, if the clinic takes private patients."""
        return next((insurance for insurance in self.insurances if insurance.private), None)

    @property
    def specialities(self) -> list[str]:
        return list(dict.fromkeys(procedure.speciality for procedure in self.procedures if procedure.speciality))

    @property
    def dialled_numbers(self) -> set[str]:
        """Those at which its calls are answered, as keys to compare."""
        return set(map(contact_key, self.calls.numbers)) if self.calls else set()

    def moment(self, day: date, minutes: int) -> datetime:
        """So many minutes past that day's midnight on the clinic's clock."""
        return datetime.combine(day, time.min, self.zone) + timedelta(minutes=minutes)

    def doctor(self, name: str) -> Doctor:
        """The doctor with this exact name, or KeyError. For what people type, use `match_doctor`."""
        return _named(self.doctors, name)

    def procedure(self, name: str) -> Procedure:
        return _named(self.procedures, name)

    def insurance(self, name: str) -> Insurance:
        return _named(self.insurances, name)

    def plan(self, insurance: str, name: str) -> Plan:
        return _named(self.insurance(insurance).plans, name)

    def unit(self, name: str) -> Unit:
        return _named(self.units, name)

    def current_name(self, kind: IdKind, name: str, *, unit: str = "") -> str:
        """The present name of something that may have been renamed. For a room, give its unit too."""
        return self.ids.of(kind, self.ids.unit.id_of(unit)).current_name(name)

    def rooms(self, unit: str = "") -> list[str]:
        """Those that some exam needs, in one unit or in any."""
        present = self.unit(unit).rooms if unit else None
        return sorted({room for procedure in self.procedures for room in procedure.rooms if allows(present, room)})

    def address_of(self, unit: str) -> str:
        return next((known.address for known in self.units if known.name == unit), self.address)


class UnknownFunction(LookupError):
    """No clinic file declares it."""


def find_function(clinics: Mapping[str, Clinic], function_id: str) -> tuple[Clinic, Function]:
    """The function called `<clinic>.<name>`, with its clinic. Raises `UnknownFunction`."""
    known = {f"{clinic.id}.{each.name}": (clinic, each) for clinic in clinics.values() for each in clinic.functions}
    if function_id not in known:
        raise UnknownFunction(f"unknown function {function_id[:140]!r}; {suggest(function_id[:140], known)}")
    return known[function_id]


def _named(items: Iterable[N], name: str) -> N:
    for item in items:
        if item.name == name:
            return item
    raise KeyError(name)
