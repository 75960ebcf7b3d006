import asyncio
from dataclasses import replace
from datetime import date
from uuid import uuid4

import pytest

from scheduling import (
    OVERRIDABLE,
    Booked,
    InvalidField,
    NeedsOverride,
    NotFound,
    Patient,
    Refused,
    StaffAgenda,
    Status,
    Why,
)
from tests.scheduling.setting import (
    ANA,
    BETO,
    JULIA,
    MARIA,
    NOW,
    PHONE,
    ask,
    at,
    booking,
    clinic_with,
    clocks,
    day,
    offers_on,
    slot,
    two_units,
)

TAKEN = Refused(Why.TAKEN)


@pytest.fixture
def desk(database, clinic):
    return StaffAgenda(database, clinic)


def needs_override(*rules, needs_unit=False):
    return NeedsOverride(rules[0], rules, needs_unit)


async def book(desk, start, request=None, patient=MARIA, **more):
    return await desk.book(request or ask(doctor=ANA), start, patient, NOW, **{"key": uuid4().hex} | more)


async def booked(desk, start, request=None, **more):
    return (await book(desk, start, request, **more)).appointments[0]


async def test_the_staff_book_any_minute_with_only_a_name(desk, clinic, agenda):
    made = await booked(desk, at(2, "8:10").replace(tzinfo=None), patient=Patient(" Dona  Zilda ", "", None))
    assert (made.patient.name, made.start, made.source, made.overridden) == ("Dona Zilda", at(2, "8:10"), "staff", ())
    assert clocks(await offers_on(clinic, ask(), day(2), agenda)).startswith("09:00")
    assert await agenda.upcoming("", NOW) == await agenda.upcoming_by_cpf("", NOW) == []


async def test_a_cpf_and_a_phone_are_stored_as_the_agent_stores_them(desk, agenda):
    made = await booked(desk, at(2, "8:00"), patient=replace(MARIA, cpf="529.982.247-25 "), phone="(11) 9999-0001")
    assert made.patient == MARIA
    assert await agenda.upcoming(PHONE, NOW) == [made]


@pytest.mark.parametrize(
    ("field", "wrong"),
    [
        ("name", {"patient": replace(MARIA, name=" - ")}),
        ("cpf", {"patient": replace(MARIA, cpf="529.982.247-24")}),
        ("cpf", {"patient": replace(MARIA, cpf="--")}),
        ("birth_date", {"patient": replace(MARIA, birth_date=day(2))}),
        ("phone", {"phone": "9999-0001"}),
        ("doctor", {"request": ask(doctor="Dr. Ninguém")}),
        ("procedure", {"request": ask("Raio X", doctor=ANA)}),
        ("minutes", {"request": ask("Amniocentese", doctor=ANA)}),
        ("minutes", {"minutes": 0}),
        ("minutes", {"request": ask("Consulta", "Transvaginal", "Morfológico", doctor=ANA), "minutes": 700}),
        ("unit", {"unit": "Lago"}),
        ("note", {"note": "x" * 1001}),
        ("start", {"start": at(2, "8:00").replace(year=27)}),
    ],
)
async def test_bad_input_names_its_field(desk, field, wrong):
    with pytest.raises(InvalidField) as raised:
        await book(desk, **{"start": at(2, "8:00")} | wrong)
    assert raised.value.field == field


async def test_a_form_sent_twice_books_once_and_its_key_books_nothing_else(desk):
    first = await book(desk, at(2, "8:00"), key="form")
    assert await book(desk, at(2, "8:00"), key="form") == replace(first, repeated=True)
    for changed in ({"patient": JULIA}, {"request": ask("Transvaginal", doctor=ANA)}):
        with pytest.raises(InvalidField, match="key"):
            await book(desk, at(2, "8:00"), key="form", **changed)


@pytest.mark.parametrize(
    ("start", "window", "why"),
    [
        (at(2, "11:45"), None, Why.OUTSIDE_HOURS),
        (at(26, "8:00"), None, Why.HOLIDAY),
        (at(26, "8:00", 2), None, Why.PAST),
        (at(1, "8:00"), None, Why.TOO_SOON),
        (at(3, "8:00", 5), None, Why.BEYOND_HORIZON),
        (at(2, "8:00"), (day(3), day(9)), Why.OUTSIDE_WINDOW),
    ],
)
async def test_a_rule_about_time_yields_only_to_an_override_which_is_recorded(database, start, window, why):
    desk = StaffAgenda(database, clinic_with(booking={"min_notice_hours": 4, "horizon_days": 60}))
    assert await book(desk, start, window=window) == needs_override(why)
    made = await booked(desk, start, window=window, override_by="carla")
    assert (made.overridden, made.overridden_by, why in OVERRIDABLE) == ((why,), "carla", True)


async def test_a_quota_binds_the_staff_too_and_a_move_does_not_count_twice(database):
    desk, request = (
        StaffAgenda(database, clinic_with(ana={"daily_quota": {"UNIMED": 1}})),
        ask(insurance="UNIMED", doctor=ANA),
    )
    first = await booked(desk, at(2, "8:00"), request, override_by="carla")
    assert (first.overridden, first.overridden_by) == ((), "")
    assert isinstance(await desk.move(first.id, at(2, "10:00"), NOW), Booked)
    assert await book(desk, at(2, "9:00"), request) == needs_override(Why.QUOTA)


async def test_no_override_lifts_an_overlap_or_a_lack_of_coverage(desk):
    await book(desk, at(2, "8:00"))
    assert await book(desk, at(2, "8:15"), override_by="carla") == TAKEN
    assert await book(desk, at(3, "10:00"), ask(doctor=BETO), override_by="carla") == Refused(Why.NOT_COVERED)


async def test_the_staff_book_what_the_agent_may_not(database):
    desk = StaffAgenda(database, clinic_with(consulta={"authorization": {"UNIMED": "staff"}}))
    assert (await booked(desk, at(2, "8:00"), ask("Amniocentese", doctor=ANA), minutes=45)).end == at(2, "8:45")
    assert isinstance(await book(desk, at(2, "9:00"), ask(insurance="UNIMED", doctor=ANA)), Booked)


async def test_the_unit_is_the_doctors_also_outside_her_hours(database):
    desk, request = StaffAgenda(database, two_units()), ask("Transvaginal", doctor=BETO)
    assert (await booked(desk, at(3, "10:00"), request)).unit == "Lago"
    assert (await booked(desk, at(3, "19:00"), request, override_by="carla")).unit == "Lago"
    assert (await booked(desk, at(3, "21:00"), request, unit="Centro", override_by="carla")).unit == "Centro"


async def test_receptionists_and_the_agent_race_for_one_time_and_one_wins(desk, agenda):
    elsewhere = await booked(desk, at(3, "8:00"))
    outcomes = await asyncio.gather(
        *(book(desk, at(2, "8:00")) for _ in range(4)),
        agenda.book(booking(slot("8:00", "8:30"), patient=JULIA)),
        desk.move(elsewhere.id, at(2, "8:00"), NOW),
    )
    assert outcomes.count(TAKEN) == 5


async def test_a_move_keeps_the_appointment_and_drops_its_confirmation(desk, agenda):
    made = await booked(desk, at(3, "10:00"), ask("Transvaginal", doctor=ANA))
    await desk.mark(made.id, Status.CONFIRMED)
    await desk.move(made.id, at(3, "10:15"), at(1, "9:00"), doctor=BETO)
    moved = replace(made, doctor=BETO, start=at(3, "10:15"), end=at(3, "10:45"), moved_at=at(1, "9:00"))
    assert await agenda.on_day(day(3)) == [moved]


async def test_a_refused_move_changes_nothing(desk, agenda):
    made = [await booked(desk, at(2, clock)) for clock in ("8:00", "9:00")]
    assert await desk.move(made[0].id, at(2, "8:45"), NOW) == TAKEN
    assert await desk.move(made[0].id, at(2, "13:00"), NOW) == needs_override(Why.OUTSIDE_HOURS)
    assert await agenda.on_day(day(2)) == made


async def test_a_whole_visit_moves_over_its_own_time_and_is_cancelled_together(desk):
    first = await booked(desk, at(2, "8:00"), ask("Consulta", "Morfológico", doctor=ANA))
    assert await desk.move(first.id, at(2, "8:30"), NOW) == TAKEN
    moved = await desk.move(first.id, at(2, "8:30"), NOW, whole_visit=True)
    assert [each.end for each in moved.appointments] == [at(2, "9:00"), at(2, "10:00")]
    assert len(await desk.cancel(first.id, whole_visit=True)) == 2


async def test_a_whole_visit_is_marked_also_when_some_of_it_is_marked_already(desk):
    first = await booked(desk, at(2, "8:00"), ask("Consulta", "Morfológico", doctor=ANA))
    await desk.mark(first.id, Status.NO_SHOW)
    assert len(await desk.mark(first.id, Status.ATTENDED, whole_visit=True)) == 2
    await desk.mark(first.id + 1, Status.CONFIRMED)
    assert await desk.cancel(first.id + 1) != []
    assert len(await desk.mark(first.id, Status.BOOKED, whole_visit=True)) == 1


async def test_cancelling_frees_the_time_for_good(desk):
    made = await booked(desk, at(2, "8:00"))
    assert await desk.cancel(made.id) == [replace(made, status=Status.CANCELLED)]
    assert await desk.cancel(made.id) == []
    assert isinstance(await book(desk, at(2, "8:00"), patient=replace(JULIA, birth_date=date(2000, 2, 29))), Booked)
    for revival in (desk.mark(made.id, Status.CONFIRMED), desk.move(made.id, at(2, "9:00"), NOW)):
        with pytest.raises(InvalidField, match="status"):
            await revival


async def test_an_id_that_is_not_the_clinics_is_not_found(database, desk):
    other = clinic_with()
    other._id = "other"
    theirs = await booked(StaffAgenda(database, other), at(2, "8:00"))
    for wrong in (theirs.id, -1, 10**30):
        for action in (desk.cancel(wrong), desk.move(wrong, at(2, "9:00"), NOW)):
            with pytest.raises(NotFound):
                await action


async def test_a_typed_length_is_one_exams(desk):
    made = await book(desk, at(2, "8:00"), ask("Consulta", "Amniocentese", doctor=ANA), minutes=45)
    assert [each.end for each in made.appointments] == [at(2, "8:30"), at(2, "9:15")]
    made = await book(desk, at(3, "8:00"), ask("Consulta", "Morfológico", doctor=ANA), minutes=10)
    assert [each.end for each in made.appointments] == [at(3, "8:10"), at(3, "9:10")]


async def test_an_override_lifts_only_the_rules_that_were_accepted(desk):
    both = needs_override(Why.HOLIDAY, Why.OUTSIDE_HOURS)
    assert await book(desk, at(26, "13:00"), override_by="carla", overriding=[Why.HOLIDAY]) == both
    assert (await booked(desk, at(26, "13:00"), override_by="carla", overriding=both.rules)).overridden == both.rules


async def test_a_no_show_frees_her_time_and_cannot_take_it_back(desk):
    missed = await booked(desk, at(2, "8:00"))
    await desk.mark(missed.id, Status.NO_SHOW)
    assert isinstance(await book(desk, at(2, "8:00"), patient=JULIA), Booked)
    assert await desk.mark(missed.id, Status.ATTENDED) == TAKEN
    with pytest.raises(InvalidField, match="status"):
        await desk.cancel(missed.id)
