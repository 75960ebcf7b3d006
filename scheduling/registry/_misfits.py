"""Upcoming appointments that fit the published version of a clinic, and would not fit the next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import Connection, select

from scheduling.agenda._rows import ROW, appointments_of
from scheduling.availability._calendar import Appointment
from scheduling.availability._opening import closure
from scheduling.availability._shifts import WorkPeriod, work_periods
from scheduling.availability._visits import age_on
from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._clinic import Clinic
from scheduling.registry._orphans import find_orphans, is_upcoming
from storage import appointments

_PROCEDURE_RULES = attrgetter("name", "insurances", "rooms", "ages", "staff_only", "capacity")


class Unfit(StrEnum):
    REMOVED = auto()
    """Its doctor, procedure, insurer, unit or room is gone. This and the next stop the version being published."""
    MERGED = auto()
    CLOSED = auto()
    NOT_COVERED = auto()
    OUTSIDE_HOURS = auto()
    OTHER_ORDER = auto()
    """It has a time of its own in what is now a period by order of arrival, or the reverse."""
    TOO_MANY = auto()


class Misfit(NamedTuple):
    booked: Appointment
    """Under the published names. A block has no procedure."""
    why: Unfit

    @property
    def stops_publishing(self) -> bool:
        return self.why in (Unfit.REMOVED, Unfit.MERGED)


def misfits(connection: Connection, published: Clinic, following: Clinic, now: datetime) -> list[Misfit]:
    """Those that stop it being published come first, and then the soonest. Both clinics have their ids."""
    orphans = {orphan.row_id: Unfit(orphan.cause) for orphan in find_orphans(connection, following, now, published.ids)}
    affected = [id for name in _affected_doctors(published, following) for id in published.ids.doctor.ids_of(name)]
    query = select(appointments).where(*is_upcoming(published.id, now))
    rows = connection.execute(query if orphans else query.where(ROW.doctor.in_(affected))).all()
    before = appointments_of(published, rows)
    already = dict(_unfit(published, before))
    news = {id: why for id, why in _unfit(following, appointments_of(following, rows)) if id not in already} | orphans
    found = [Misfit(booked, news[booked.id]) for booked in before if booked.id in news]
    return sorted(found, key=lambda misfit: not misfit.stops_publishing)


def _affected_doctors(published: Clinic, following: Clinic) -> list[str]:
    """Most versions change a price or an answer, and then no appointment needs reading."""

    def rules(clinic: Clinic) -> tuple[object, ...]:
        procedures = [(_PROCEDURE_RULES(each), bool(each.remote)) for each in clinic.procedures]
        return clinic.timezone, clinic.closed, clinic.units, clinic.insurances, procedures

    if rules(published) != rules(following):
        return [doctor.name for doctor in published.doctors]
    doctors = {doctor.name: doctor for doctor in following.doctors}
    return [doctor.name for doctor in published.doctors if doctor != doctors.get(doctor.name)]


def _unfit(clinic: Clinic, booked: Sequence[Appointment]) -> Iterator[tuple[int, Unfit]]:
    doctors = {doctor.name: doctor for doctor in clinic.doctors}
    procedures = {procedure.name: procedure for procedure in clinic.procedures}
    periods_of, is_closed = cache(partial(work_periods, clinic)), cache(partial(closure, clinic))
    seated, daily = Counter[tuple[str, datetime]](), Counter[tuple[str, str, date]]()
    for each in booked:
        doctor, procedure, day = doctors.get(each.doctor), procedures.get(each.procedure), each.start.date()
        if not (doctor and procedure):  # a block, or an orphan
            continue
        seated[each.doctor, each.start] += 1
        daily[each.doctor, each.insurance, day] += 1
        periods = periods_of(doctor, procedure, each.insurance, day, remote=each.remote)
        period = next((period for period in periods if _holds(clinic, period, each)), None)
        if is_closed(day):
            yield each.id, Unfit.CLOSED
        elif not _is_covered(clinic, doctor, procedure, each):
            yield each.id, Unfit.NOT_COVERED
        elif not period:
            yield each.id, Unfit.OUTSIDE_HOURS
        elif bool(period.order_of_arrival) != each.by_arrival:
            yield each.id, Unfit.OTHER_ORDER
        elif seated[each.doctor, each.start] > (period.order_of_arrival or procedure.capacity) or (
            daily[each.doctor, each.insurance, day] > doctor.daily_quota.get(each.insurance, len(booked))
        ):
            yield each.id, Unfit.TOO_MANY


def _holds(clinic: Clinic, period: WorkPeriod, booked: Appointment) -> bool:
    start, end = (clinic.moment(booked.start.date(), minutes) for minutes in period.span)
    return period.unit == booked.unit and start <= booked.start and booked.end <= end


def _is_covered(clinic: Clinic, doctor: Doctor, procedure: Procedure, booked: Appointment) -> bool:
    born = booked.patient.birth_date
    age = age_on(born, booked.start.date()) if born else None
    plans = [plan for insurer in clinic.insurances if insurer.name == booked.insurance for plan in insurer.plans]
    hers = [plan for plan in plans if booked.plan in ("", plan.name, *plan.aliases)]
    in_plan = any(allows(plan.procedures, procedure.name) and allows(plan.doctors, doctor.name) for plan in hers)
    return (
        (procedure.name in doctor.procedures or procedure.staff_only)
        and (bool(procedure.remote) or not booked.remote)
        and all(allows(each.insurances, booked.insurance) and each.ages.admit(age) for each in (procedure, doctor))
        and (in_plan or not plans)
    )
