"""The times and the sessions that the staff are shown, found by the agent's own search."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time

from scheduling.agenda import _inputs
from scheduling.agenda._admission import against_series
from scheduling.agenda._staff_rules import InvalidField, Wish, lay_out, within_hours
from scheduling.availability._calendar import Appointment, Searchable
from scheduling.availability._coverage import coverage, team_for
from scheduling.availability._search import search
from scheduling.availability._series import Series, plan_series
from scheduling.availability._visits import Obstacle, Offers, Preference, Visit, VisitRequest, Why, Window
from scheduling.clinic._clinic import Clinic

_FEW, _MANY = 6, 60


class StaffSearch:
    """For one request. `own` are the patient's other appointments. A wrong name raises `InvalidField`."""

    def __init__(
        self,
        clinic: Clinic,
        calendar: Searchable,
        request: VisitRequest,
        now: datetime,
        *,
        unit: str = "",
        window: Window | None = None,
        own: Sequence[Appointment] = (),
    ) -> None:
        self._clinic, self._calendar, self._now, self._window, self._own = clinic, calendar, now, window, own
        self.request, self._unit = _inputs.request(clinic, request), _inputs.unit(clinic, unit)

    async def on_day(self, day: date) -> Offers:
        """Every free time of each doctor. One search alone gives a single doctor for each time."""
        preference, request = Preference(dates=(day,), unit=self._unit), self.request
        offers = await self._search(request, preference, None)
        visits = list(offers.visits)
        for doctor in () if request.doctor or not visits else coverage(self._clinic, request, day).doctors:
            if all(self._does(doctor)):
                visits += (await self._search(replace(request, doctor=doctor), preference, None)).visits
        return replace(offers, visits=tuple(sorted(dict.fromkeys(visits), key=lambda visit: visit.start)))

    async def nearest(self, first: date | None = None) -> Offers:
        """A few times from that day on or, if there are none, from today on."""
        offers = await self._search(self.request, Preference(first=first, unit=self._unit), _FEW)
        return await self.nearest() if first and not offers.visits else offers

    async def series(
        self, start: datetime, sessions: int, times: Mapping[int, time], every_weeks: int, minutes: int | None = None
    ) -> Series:
        """Sessions from `start` on: on its weekday, and on those of `times`. The first is judged when it is booked."""
        clinic, request = self._clinic, self.request
        start = _inputs.moment(clinic, "start", start)
        possible = lay_out(clinic, Wish(request, _inputs.exams(clinic, request, minutes, {}), start, self._unit))
        likely = [visit for visit in possible if within_hours(clinic, visit)] or possible
        if not likely:
            return Series((), obstacle=Obstacle(Why.NOT_COVERED))
        if len({visit.doctors for visit in likely}) > 1:
            raise InvalidField("doctor", "required for a series")
        if against_series(clinic, likely[:1] * sessions):
            raise InvalidField("sessions", "more than the clinic file allows in one series")
        times = {**times, start.weekday(): start.time()}
        return await plan_series(
            clinic,
            self._calendar,
            request,
            likely[0],
            self._now,
            times=times,
            window=self._window,
            own=self._own,
            sessions=sessions,
            every_weeks=every_weeks,
        )

    async def _search(self, request: VisitRequest, preference: Preference, limit: int | None) -> Offers:
        """A doctor who does only some of the exams shares the visit with whoever does the others."""
        doctor, does = request.doctor, self._does(request.doctor)
        if all(does) or not any(does):
            return await self._offers(request, preference, limit)
        offers = await self._offers(replace(request, doctor=""), preference, limit and _MANY)
        hers: tuple[Visit, ...] = tuple(visit for visit in offers.visits if doctor in visit.doctors)[:limit]
        return replace(offers, visits=hers, obstacle=None if hers else offers.obstacle or Obstacle(Why.PREFERENCE))

    async def _offers(self, request: VisitRequest, preference: Preference, limit: int | None) -> Offers:
        clinic, calendar, now = self._clinic, self._calendar, self._now
        return await search(
            clinic, calendar, request, now, preference=preference, window=self._window, own=self._own, limit=limit
        )

    def _does(self, doctor: str) -> list[bool]:
        return [doctor in (each.name for each in team_for(self._clinic, name)) for name in self.request.procedures]
