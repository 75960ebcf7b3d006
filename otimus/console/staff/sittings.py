"""Classes and periods by order of arrival, in which several patients share one time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from scheduling import Appointment, Clinic, Hold, Status, work_periods


@dataclass
class Sitting:
    procedure: str
    """Empty by order of arrival, where patients come for any exam."""
    doctor: str
    start: datetime
    end: datetime
    unit: str
    room: str
    capacity: int
    exams: list[Appointment] = field(default_factory=list)
    holds: list[Hold] = field(default_factory=list)

    @property
    def by_arrival(self) -> bool:
        return not self.procedure

    @property
    def taken(self) -> int:
        return len({each.visit_id for each in self.exams if each.status is not Status.NO_SHOW})

    @property
    def offered(self) -> int:
        return len({each.visit_id for each in self.holds})

    @property
    def left(self) -> int:
        return max(0, self.capacity - self.taken - self.offered)


def sittings_of(clinic: Clinic, entries: Iterable[Appointment | Hold]) -> list[Sitting]:
    """Those that the entries have a place in. Leave cancelled appointments out."""
    classes = {each.name: each.capacity for each in clinic.procedures if each.capacity > 1}
    sittings: dict[tuple[str, str, datetime], Sitting] = {}
    for each in (each for each in entries if each.by_arrival or each.procedure in classes):
        procedure = "" if each.by_arrival else each.procedure
        if (key := (procedure, each.doctor, each.start)) not in sittings:
            capacity = _order_of_arrival(clinic, each) if each.by_arrival else classes[procedure]
            sittings[key] = Sitting(*key, each.end, each.unit, each.room, capacity)
        if isinstance(each, Hold):
            sittings[key].holds.append(each)
        else:
            sittings[key].exams.append(each)
    return list(sittings.values())


def _order_of_arrival(clinic: Clinic, entry: Appointment | Hold) -> int:
    """How many patients its period takes; none, if the clinic file no longer has it."""
    day = entry.start.date()
    periods = (
        period
        for doctor in clinic.doctors
        if doctor.name == entry.doctor and entry.procedure in doctor.procedures
        for insurance in clinic.insurances
        for period in work_periods(clinic, doctor, clinic.procedure(entry.procedure), insurance.name, day)
    )
    return next(
        (each.order_of_arrival or 0 for each in periods if clinic.moment(day, each.span.start) == entry.start), 0
    )
