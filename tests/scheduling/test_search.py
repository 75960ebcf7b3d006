from datetime import UTC, datetime, time
from decimal import Decimal

import pytest

from scheduling import Busy, FreeStart, Obstacle, Preference, Why, search, staff_present, staff_return, visit_at
from tests.scheduling.setting import (
    ANA,
    BETO,
    NOW,
    UNITS,
    Known,
    ask,
    at,
    clinic_with,
    clocks,
    day,
    offers_on,
    two_units,
)

MORNING = "08:00 08:30 09:00 09:30 10:00 10:30 11:00 11:30"


async def test_a_day_lists_every_start_that_fits_the_shift(clinic):
    assert clocks(await offers_on(clinic, ask(), day(2))) == MORNING
    assert clocks(await offers_on(clinic, ask("Morfológico"), day(2))) == MORNING.removesuffix(" 11:30")


async def test_an_open_search_starts_with_the_earliest_and_spreads_over_days_and_periods(clinic):
    calendar = Known()
    offers = await search(clinic, calendar, ask("Transvaginal"), NOW)
    expected = [at(1, "8:00"), at(1, "14:00"), at(2, "8:00"), at(2, "10:00"), at(3, "8:00"), at(3, "14:00")]
    assert [visit.start for visit in offers.visits] == expected
    assert (offers.first, offers.last, offers.more) == (day(1), day(3), True)
    assert calendar.reads == [(day(1), day(3))]


async def test_asking_for_more_never_repeats_and_ends(clinic):
    seen, more = [], True
    while more:
        offers = await search(clinic, Known(), ask(), NOW, preference=Preference(last=day(3)), skip=seen)
        seen += [visit.start for visit in offers.visits]
        more = offers.more
    assert len(seen) == len(set(seen)) == 24


async def test_notice_is_counted_from_now_in_any_zone(clinic):
    now = datetime(2027, 3, 2, 11, 30, tzinfo=UTC)
    assert clocks(await offers_on(clinic, ask(), day(2), now=now)) == "10:30 11:00 11:30"


async def test_hours_and_today_are_the_clinics_own():
    clinic = clinic_with(timezone="America/Rio_Branco", booking={"horizon_days": 1})
    offers = await search(clinic, Known(), ask(), datetime(2027, 3, 2, 4, tzinfo=UTC), limit=None)
    assert (offers.first, offers.last) == (day(1), day(2))
    assert offers.visits[0].start.isoformat() == "2027-03-02T08:00:00-05:00"


async def test_hours_stay_on_the_wall_clock_when_summer_time_starts():
    clinic = clinic_with(timezone="Europe/Lisbon", ana={"hours": {"days": "sun", "times": "08:00-09:00"}})
    taken = Busy(datetime(2027, 3, 28, 7, tzinfo=UTC), datetime(2027, 3, 28, 7, 30, tzinfo=UTC), ANA)
    offers = await offers_on(clinic, ask(), day(28), Known(taken))
    assert [visit.start.isoformat() for visit in offers.visits] == ["2027-03-28T08:30:00+01:00"]


async def test_a_shared_room_keeps_other_doctors_out_unless_there_is_another(clinic):
    calendar = Known(Busy(at(3, "10:00"), at(3, "11:15"), ANA, room="Sala 1"))
    request = ask("Transvaginal", doctor=BETO)
    assert clocks(await offers_on(clinic, request, day(3), calendar, latest=time(12))) == "11:30"
    offers = await offers_on(clinic_with(transvaginal={"room": ["Sala 1", "Sala 2"]}), request, day(3), calendar)
    assert [visit.slots[0].room for visit in offers.visits[:4]] == ["Sala 2", "Sala 2", "Sala 2", "Sala 1"]


@pytest.mark.parametrize(
    ("preference", "expected"),
    [
        (Preference(earliest=time(13)), (at(1, "14:00"), BETO)),
        (Preference(weekdays=(3, 4)), (at(4, "8:00"), ANA)),
        (Preference(first=day(15), last=day(21)), (at(15, "8:00"), ANA)),
        (Preference(gender="male"), (at(1, "10:00"), BETO)),
        (Preference(unit="Lago", first=day(2)), (at(3, "10:00"), BETO)),
    ],
)
async def test_preferences_are_respected(preference, expected):
    first = (await search(two_units(), Known(), ask("Transvaginal"), NOW, preference=preference)).visits[0]
    assert (first.start, *first.doctors) == expected


async def test_several_exams_go_back_to_back_with_one_doctor_and_a_total(clinic):
    offers = await offers_on(clinic, ask("Transvaginal", "Morfológico"), day(3))
    assert clocks(offers) == "08:00 08:30 09:00 09:30 10:00 10:30"
    assert {(visit.doctors, visit.total) for visit in offers.visits} == {((ANA,), Decimal("1700.50"))}
    assert all(visit.slots[0].end == visit.slots[1].start for visit in offers.visits)


async def test_a_second_doctor_and_another_order_are_used_when_needed(clinic):
    calendar = Known(Busy(at(3, "10:00"), at(3, "12:00"), ANA))
    visit = await visit_at(clinic, calendar, ask("Transvaginal", "Consulta"), at(3, "9:30"), NOW)
    assert [(slot.procedure, slot.doctor) for slot in visit.slots] == [("Consulta", ANA), ("Transvaginal", BETO)]


async def test_a_visit_never_spans_two_units():
    calendar = Known(Busy(at(3, "10:00"), at(3, "12:00"), ANA))
    offers = await offers_on(two_units(), ask("Transvaginal", "Consulta"), day(3), calendar)
    assert clocks(offers) == "08:00 08:30 09:00"


async def test_rooms_of_one_name_in_two_units_are_two_rooms():
    clinic, calendar = two_units(), Known(Busy(at(3, "8:00"), at(3, "12:00"), ANA, "Centro", "Sala 1"))
    visit = await visit_at(clinic, calendar, ask("Transvaginal"), at(3, "10:00"), NOW)
    assert (visit.unit, clinic.address_of(visit.unit)) == ("Lago", "Rua B, 2")


async def test_a_units_hours_and_closures_cut_the_doctors():
    centro = UNITS[0] | {"hours": {"days": "mon-thu", "times": "09:00-10:00"}, "closed": "03/03/2027"}
    clinic = two_units(units=[centro, UNITS[1]])
    assert [clocks(await offers_on(clinic, ask(), day(n))) for n in (2, 3, 5)] == ["09:00 09:30", "", ""]


async def test_twins_take_longer_and_cost_more_and_an_insurer_shows_no_price(clinic):
    last = (await offers_on(clinic, ask("Morfológico", twins=True), day(2))).visits[-1]
    assert (last.start, last.end, last.total, last.twins) == (at(2, "10:30"), at(2, "12:00"), 2000, True)
    assert (await offers_on(clinic, ask(insurance="UNIMED"), day(2))).visits[0].total is None


async def test_a_gap_keeps_the_doctor_taken_but_may_pass_the_end_of_the_shift():
    clinic = clinic_with(consulta={"gap_minutes": 15}, booking={"step_minutes": 30})
    offers = await offers_on(clinic, ask(), day(2), Known(Busy(at(2, "9:00"), at(2, "11:00"), ANA)))
    assert clocks(offers) == "08:00 11:00 11:30"


async def test_an_odd_length_packs_the_shift():
    assert clocks(await offers_on(clinic_with(consulta={"minutes": 100}), ask(), day(2))) == "08:00 09:40"


@pytest.mark.parametrize(
    ("diary", "expected"),
    [
        ({"absences": "02/03/2027 a 09/03/2027"}, {2: "", 9: "", 10: MORNING}),
        ({"absences": {"from": "2027-03-02", "to": "2027-03-02", "times": "8:15-10:40"}}, {2: "11:00 11:30"}),
        ({"extra_days": {"date": "06/03/2027", "times": "9-10"}}, {6: "09:00 09:30", 13: ""}),
        (
            {"hours": {"days": "tue", "times": "8-9", "alternate_weeks_from": "14/03/2027"}},
            {2: "", 9: "08:00 08:30", 16: "", 23: "08:00 08:30"},
        ),
        (
            {
                "hours": [
                    {"days": "tue", "times": "8-9", "procedures": "Transvaginal"},
                    {"days": "tue", "times": "9-10", "insurances": "UNIMED"},
                    {"days": "tue", "times": "10-11"},
                ]
            },
            {2: "10:00 10:30"},
        ),
    ],
    ids=["away", "away for hours", "extra day", "alternate weeks", "limited shifts"],
)
async def test_a_doctors_diary_is_followed(diary, expected):
    clinic = clinic_with(ana=diary)
    assert {number: clocks(await offers_on(clinic, ask(), day(number))) for number in expected} == expected


async def test_a_quota_counts_each_exam_of_that_insurer_that_day():
    clinic = clinic_with(ana={"daily_quota": {"UNIMED": 2}})
    calendar = Known(Busy(at(2, "8:00"), at(2, "8:30"), ANA, insurance="UNIMED"))
    two = ask("Consulta", "Transvaginal", insurance="UNIMED")
    assert (await offers_on(clinic, two, day(2), calendar)).obstacle == Obstacle(Why.QUOTA)
    assert (await offers_on(clinic, two, day(4), calendar)).visits
    assert (await offers_on(clinic, ask(insurance="UNIMED"), day(2), calendar)).visits


async def test_a_gestational_window_replaces_the_horizon(clinic):
    window = day(7, 7), day(12, 7)
    offers = await search(clinic, Known(), ask("Morfológico"), NOW, window=window, limit=None)
    assert {visit.start.day for visit in offers.visits} == {7, 8, 12}  # the 9th is a holiday in São Paulo
    passed = await search(clinic, Known(), ask("Morfológico"), NOW, window=(day(1, 2), day(20, 2)))
    assert passed.obstacle == Obstacle(Why.OUTSIDE_WINDOW)


async def test_a_calendars_own_free_times_replace_the_grid_within_the_files_hours(clinic):
    starts = frozenset(FreeStart(ANA, "Consulta", at(2, clock)) for clock in ("8:10", "11:45", "15:00"))
    assert clocks(await offers_on(clinic, ask(), day(2), Known(starts=starts))) == "08:10"
    assert (await offers_on(clinic, ask(), day(2), Known(starts=frozenset()))).obstacle == Obstacle(Why.FULL)


@pytest.mark.parametrize(
    ("when", "preference", "obstacle"),
    [
        (day(26, 2), {}, Obstacle(Why.PAST)),
        (day(1), {}, Obstacle(Why.TOO_SOON)),
        (day(2), {}, Obstacle(Why.FULL)),
        (day(3), {"earliest": time(13)}, Obstacle(Why.PREFERENCE)),
        (day(4), {}, Obstacle(Why.CLOSED)),
        (day(6), {}, Obstacle(Why.NOBODY_WORKS)),
        (day(21, 4), {}, Obstacle(Why.HOLIDAY, "Tiradentes")),
        (day(3, 5), {}, Obstacle(Why.BEYOND_HORIZON)),
    ],
)
async def test_an_empty_day_says_why(when, preference, obstacle):
    clinic, calendar = clinic_with(closed={"dates": "04/03/2027"}), Known(Busy(at(2, "0:00"), at(3, "0:00"), ANA))
    offers = await offers_on(clinic, ask(), when, calendar, now=at(1, "10:00"), **preference)
    assert (offers.visits, offers.obstacle) == ((), obstacle)


@pytest.mark.parametrize(
    ("start", "why"),
    [
        (at(1, "4:00"), Why.PAST),
        (at(1, "6:00"), Why.TOO_SOON),
        (at(2, "8:00"), Why.TAKEN),
        (at(2, "9:10"), Why.OFF_GRID),
        (at(2, "11:45"), Why.OUTSIDE_HOURS),
        (at(7, "9:00"), Why.NOBODY_WORKS),
        (at(26, "9:00"), Why.HOLIDAY),
    ],
)
async def test_a_time_that_is_not_offered_says_why(clinic, start, why):
    assert (await visit_at(clinic, Known(Busy(at(2, "8:00"), at(2, "8:30"), ANA)), ask(), start, NOW)).why is why


async def test_nothing_is_offered_for_what_is_not_covered(clinic):
    for request in (ask("Amniocentese"), ask("Transvaginal", insurance="PORTO SAÚDE")):
        assert (await search(clinic, Known(), request, NOW)).obstacle == Obstacle(Why.NOT_COVERED)


def test_the_staff_return_after_nights_weekends_and_holidays(clinic):
    assert (staff_present(clinic, at(7, "3:00")), staff_return(clinic, at(7, "3:00"))) == (True, None)
    clinic = clinic_with(transfer={"department_id": "a", "hours": {"days": "mon-fri", "times": "8-12, 13-18"}})
    assert staff_present(clinic, at(2, "8:00").astimezone(UTC))
    assert not staff_present(clinic, at(2, "18:00"))
    assert staff_return(clinic, at(2, "12:00")) == at(2, "13:00")
    assert staff_return(clinic, at(25, "19:00")) == at(29, "8:00")  # Good Friday
