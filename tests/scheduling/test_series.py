import asyncio
from dataclasses import replace
from datetime import time

import pytest

from scheduling import EMPTY_CALENDAR, Booked, Obstacle, Refused, Why, plan_series, visit_at
from tests.scheduling.polyclinic import RUI, polyclinic, someone
from tests.scheduling.setting import JULIA, MARIA, NOW, ask, at, day

TUESDAYS = {1: time(8)}
LATER = [at(9, "8:00"), at(16, "8:00")]


async def planned(first, procedure="Sessão", calendar=EMPTY_CALENDAR, **how):
    clinic = polyclinic(booking={"horizon_days": 20})
    visit = await visit_at(clinic, calendar, ask(procedure), first, NOW)
    return await plan_series(clinic, calendar, ask(procedure), visit, NOW, **how)


def written(series):
    return " ".join(f"{visit.start:%d/%m-%Hh}" for visit in series.visits)


@pytest.mark.parametrize(
    ("how", "sessions"),
    [
        ({"times": TUESDAYS}, "02/03-08h 09/03-08h 16/03-08h 23/03-08h"),
        ({"times": TUESDAYS | {3: time(10)}}, "02/03-08h 04/03-10h 09/03-08h 11/03-10h"),
        ({"times": TUESDAYS | {0: time(8)}, "every_weeks": 2}, "02/03-08h 15/03-08h 16/03-08h 29/03-08h"),
    ],
)
async def test_sessions_follow_the_weekdays_past_the_horizon(how, sessions):
    assert written(await planned(at(2, "8:00"), sessions=4, **how)) == sessions


async def test_a_holiday_is_named_and_made_up_at_the_end():
    series = await planned(at(19, "8:00"), sessions=3, times={4: time(8)})
    assert written(series) == "19/03-08h 02/04-08h 09/04-08h"
    assert series.skipped == ((at(26, "8:00"), Obstacle(Why.HOLIDAY, "Sexta-feira Santa")),)


async def test_a_taken_time_and_her_own_visit_are_skipped(desk):
    await desk.book(at(9, "8:30"), doctor=RUI, patient=JULIA)
    own = await desk.book(at(16, "8:00"), "Ioga")
    series = await planned(at(2, "8:00"), calendar=desk.agenda, sessions=3, times=TUESDAYS, own=own)
    assert written(series) == "02/03-08h 23/03-08h 30/03-08h"
    assert [obstacle.why for _, obstacle in series.skipped] == [Why.TAKEN, Why.PATIENT_BUSY]


@pytest.mark.parametrize(
    ("how", "fit", "why"),
    [
        ({"times": TUESDAYS, "window": (day(1), day(15))}, 2, Why.OUTSIDE_WINDOW),
        ({"times": {6: time(8)}}, 1, Why.NOBODY_WORKS),
        ({"times": {}}, 1, Why.OUTSIDE_WINDOW),
    ],
)
async def test_a_series_that_does_not_fit_says_why(how, fit, why):
    series = await planned(at(2, "8:00"), sessions=3, **how)
    assert (len(series.visits), series.obstacle.why) == (fit, why)


async def test_a_series_is_booked_once_and_found_whole(desk):
    booking = await desk.booking(at(2, "8:00"), "Pilates", later=LATER)
    made = (await desk.agenda.book(booking)).appointments
    assert [(each.start, each.series_id) for each in made] == [(one, booking.key) for one in (at(2, "8:00"), *LATER)]
    assert len({each.visit_id for each in made}) == 3
    assert await desk.agenda.find(booking) == made
    for again in booking, replace(booking, key="another"):
        assert await desk.agenda.book(again) == Booked(made, repeated=True)


async def test_one_full_session_books_none(desk):
    booking = await desk.booking(at(2, "8:00"), "Pilates", later=LATER)
    for _ in range(3):
        await desk.book(LATER[-1], "Pilates", patient=someone())
    assert await desk.agenda.book(booking) == Refused(Why.TAKEN)
    assert await desk.agenda.history(MARIA) == []


@pytest.mark.parametrize(("procedure", "sessions"), [("Pilates", 5), ("Ioga", 2)])
async def test_a_series_keeps_to_its_limit(desk, procedure, sessions):
    later = [at(8 + number, "8:00") for number in range(sessions - 1)]
    assert await desk.attempt(at(2, "8:00"), procedure, later=later) == Refused(Why.NOT_COVERED)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_series_that_races_a_single_booking_is_whole_or_absent(desk, order):
    series = await desk.booking(at(2, "8:00"), "Pilates", later=LATER)
    single = await desk.booking(LATER[0], "Ioga", patient=JULIA)
    await asyncio.gather(*map(desk.agenda.book, [series, single][::order]))
    assert [len(await desk.agenda.history(each)) for each in (MARIA, JULIA)] in ([3, 0], [0, 1])
