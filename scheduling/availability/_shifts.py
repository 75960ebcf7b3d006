"""When and where a doctor can do an exam on a given day."""

from datetime import date
from typing import NamedTuple

from scheduling.availability._coverage import rooms_in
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
    order_of_arrival: int | None = None
    """So many patients share the whole span, and nobody has a time in it."""

    def holds(self, start: float, end: float) -> bool:
        return self.span.start <= start and end <= self.span.end


def work_periods(
    clinic: Clinic, doctor: Doctor, procedure: Procedure, insurance: str, day: date, *, remote: bool = False
) -> list[WorkPeriod]:
    shifts = shifts_on(clinic, doctor, day)
    by_arrival = [hours for shift in shifts if shift.order_of_arrival for hours in shift.times]
    periods = []
    for shift in shifts:
        if not allows(shift.insurances, insurance) or not (rooms := rooms_in(clinic, shift, procedure, remote)):
            continue
        off, unit = _time_off(clinic, doctor, shift.unit, day), "" if remote else shift.unit
        for hours in shift.times:
            if shift.order_of_arrival:  # an absence in its middle must not double its patients
                spans = sorted(without([hours], off), key=lambda span: span.start - span.end)[:1]
            else:
                spans = without([hours], off + by_arrival)
            periods += [WorkPeriod(doctor, unit, rooms, span, hours.start, shift.order_of_arrival) for span in spans]
    return periods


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
