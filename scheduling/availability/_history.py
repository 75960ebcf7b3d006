"""What a patient's earlier visits entitle her to: a return, or a procedure that requires another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum, auto

from scheduling.availability._calendar import Appointment, Status
from scheduling.availability._visits import Visit, Why, Window
from scheduling.clinic._catalogue import Procedure
from scheduling.clinic._clinic import Clinic


class Lack(StrEnum):
    """Why her earlier visits do not entitle her."""

    NO_VISIT = auto()
    OTHER_DOCTOR = auto()
    MISSED = auto()
    NOT_YET = auto()
    """The visit is booked, and still ahead."""
    EXPIRED = auto()
    USED = auto()


@dataclass(frozen=True)
class Entitlement:
    earlier: Appointment | None
    """The visit that entitles her, or the one that `lack` is about."""
    lack: Lack | None = None
    window: Window | None = None
    """The days for which it holds. None is any day."""

    def covers(self, day: date) -> bool:
        return not self.lack and (self.window is None or self.window[0] <= day <= self.window[1])


def unentitled(clinic: Clinic, history: Sequence[Appointment], visit: Visit, now: datetime) -> Why | None:
    """Why her earlier visits do not entitle her to this one, if they do not."""
    day = visit.start.astimezone(clinic.zone).date()
    for slot in visit.slots:
        procedure = clinic.procedure(slot.procedure)
        if visit.follow_up and procedure.follow_up:
            if not return_after(history, procedure, slot.doctor, now).covers(day):
                return Why.NO_RETURN
        elif procedure.requires and not prerequisite_of(history, procedure, now).covers(day):
            return Why.NO_PREREQUISITE
    return None


def return_after(history: Sequence[Appointment], procedure: Procedure, doctor: str, now: datetime) -> Entitlement:
    """Whether she has a return with this doctor, or with any if it is empty. `history` is in order of time."""
    assert procedure.follow_up
    hers = [one for one in history if one.procedure == procedure.name]
    visits = [one for one in hers if not one.follow_up]
    with_that_doctor = [one for one in visits if doctor in ("", one.doctor)]
    if visits and not with_that_doctor:
        return Entitlement(visits[-1], Lack.OTHER_DOCTOR)
    judged = [_entitlement(one, procedure.follow_up.within_days, now) for one in with_that_doctor]
    for made in (one for one in hers if one.follow_up and one.status is not Status.NO_SHOW):
        if usable := [at for at, each in enumerate(judged) if _was_its_return(made, each)]:
            # It uses up the visit whose window ends first or, if the staff allowed it late, the latest.
            used = next((at for at in usable if replace(judged[at], lack=None).covers(made.start.date())), usable[-1])
            judged[used] = Entitlement(judged[used].earlier, Lack.USED)
    return _best(judged)


def prerequisite_of(history: Sequence[Appointment], procedure: Procedure, now: datetime) -> Entitlement:
    """Whether she has had what the procedure requires."""
    assert procedure.requires
    had = (one for one in history if one.procedure == procedure.requires.procedure)
    return _best([_entitlement(one, procedure.requires.within_days, now) for one in had])


def _entitlement(earlier: Appointment, within_days: int | None, now: datetime) -> Entitlement:
    day: date = earlier.start.date()
    window = (day, day + timedelta(within_days)) if within_days else None
    if earlier.status is Status.NO_SHOW:
        return Entitlement(earlier, Lack.MISSED)
    if earlier.start > now:
        return Entitlement(earlier, Lack.NOT_YET)
    if earlier.is_pending:  # a request that the clinic never approved
        return _NO_VISIT
    has_expired = window is not None and window[1] < now.astimezone(earlier.start.tzinfo).date()
    return Entitlement(earlier, Lack.EXPIRED if has_expired else None, window)


def _was_its_return(made: Appointment, each: Entitlement) -> bool:
    earlier = each.earlier
    is_unused = each.lack in (None, Lack.EXPIRED)
    return is_unused and earlier is not None and earlier.doctor == made.doctor and earlier.start <= made.start


def _best(judged: Sequence[Entitlement]) -> Entitlement:
    """The latest that holds, or else why the latest does not."""
    return next((each for each in reversed(judged) if not each.lack), judged[-1] if judged else _NO_VISIT)


_NO_VISIT = Entitlement(None, Lack.NO_VISIT)
