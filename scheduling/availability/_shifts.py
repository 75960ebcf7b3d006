"""When and where a doctor can do an exam on a given day."""

from datetime import date
from typing import NamedTuple

from scheduling.availability._coverage import rooms_for
from scheduling.availability._opening import customary_holiday
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._hours import WHOLE_DAY, Shift, spans_off, spans_on, without
from scheduling.clinic._values import Span


class WorkPeriod(NamedTuple):
    """An unbroken stretch during which a doctor can do one exam in one unit."""

    doctor: Doctor
    unit: str
    rooms: list[str]
    span: Span
    shift_start: int
    """Offered times are counted from here, so an absence does not move them."""

    def holds(self, start: float, end: float) -> bool:
        return self.span.start <= start and end <= self.span.end


def work_periods(clinic: Clinic, doctor: Doctor, procedure: Procedure, insurance: str, day: date) -> list[WorkPeriod]:
    return [
        WorkPeriod(doctor, shift.unit, rooms, span, hours.start)
        for shift in shifts_on(clinic, doctor, day)
        if allows(shift.procedures, procedure.name)
        and allows(shift.insurances, insurance)
        and (rooms := rooms_for(clinic, procedure, shift.unit))
        for hours in shift.times
        for span in without([hours], _time_off(clinic, doctor, shift.unit, day))
    ]


def shifts_on(clinic: Clinic, doctor: Doctor, day: date) -> list[Shift]:
    weekly = () if customary_holiday(clinic, day) else doctor.hours
    return [
        *(shift for shift in weekly if shift.falls_on(day)),
        *(extra for extra in doctor.extra_days if extra.date == day),
    ]


def _time_off(clinic: Clinic, doctor: Doctor, unit_name: str, day: date) -> list[Span]:
    off = spans_off(clinic.closed.dates + doctor.absences, day)
    if unit_name:
        unit = clinic.unit(unit_name)
        off += spans_off(unit.closed, day)
        off += without([WHOLE_DAY], spans_on(unit.hours, day)) if unit.hours else []
    return off
