import asyncio
from contextlib import nullcontext
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import insert, text, update
from sqlalchemy.exc import IntegrityError

from scheduling import Agenda, Booked, BookingUnknown, CalendarError, Refused, StaffAgenda, Why, search, visit_at
from storage import appointments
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
)

TAKEN = Refused(Why.TAKEN)


async def test_a_booked_offer_is_kept_whole_and_no_longer_offered(clinic, agenda):
    visit = await visit_at(clinic, agenda, ask("Morfológico"), at(2, "9:00"), NOW)
    outcome = await agenda.book(replace(booking(), visit=visit))
    [kept] = await agenda.on_day(day(2))
    assert outcome == Booked((kept,))
    assert (kept.patient, kept.phone, kept.price, kept.room) == (MARIA, PHONE, Decimal("1480.50"), "Sala 1")
    assert kept.start.isoformat() == "2027-03-02T09:00:00-03:00"
    assert clocks(await offers_on(clinic, ask(), day(2), agenda)) == "08:00 08:30 10:00 10:30 11:00 11:30"


async def test_the_same_booking_twice_is_one_appointment_even_under_a_new_key(agenda):
    wanted = booking(slot("8:00", "8:30"))
    assert await agenda.find(wanted) == ()
    made = (await agenda.book(wanted)).appointments
    for again in (wanted, replace(wanted, key="another")):
        assert await agenda.book(again) == Booked(made, repeated=True)
        assert await agenda.find(again) == made


async def test_the_same_cpf_from_another_phone_learns_only_that_the_time_is_taken(agenda):
    await agenda.book(booking(slot("8:00", "8:30")))
    assert await agenda.book(booking(slot("8:00", "8:30"), phone="+5511999990002")) == TAKEN
    assert await agenda.upcoming("+5511999990002", NOW) == []
    assert len(await agenda.upcoming_by_cpf(MARIA.cpf, NOW)) == 1


async def test_a_retry_does_not_bring_back_what_the_staff_cancelled(database, clinic, agenda):
    wanted = booking(slot("8:00", "8:30"))
    await StaffAgenda(database, clinic).cancel((await agenda.book(wanted)).appointments[0].id)
    assert await agenda.book(wanted) == TAKEN
    assert isinstance(await agenda.book(replace(wanted, key="new")), Booked)


async def test_all_exams_are_booked_or_none(agenda):
    await agenda.book(booking(slot("8:30", "9:00"), patient=JULIA))
    assert (
        await agenda.book(booking(slot("8:00", "8:30"), slot("8:30", "9:00", "Transvaginal", room="Sala 1"))) == TAKEN
    )
    assert len(await agenda.on_day(day(2))) == 1


async def test_a_booking_takes_another_room_when_only_its_room_went(database):
    agenda = Agenda(database, clinic_with(transvaginal={"room": ["Sala 1", "Sala 2"]}))
    for doctor, patient in ((ANA, MARIA), (BETO, JULIA)):
        await agenda.book(booking(slot("10:00", "10:30", "Transvaginal", doctor, "Sala 1"), patient=patient))
    assert [each.room for each in await agenda.on_day(day(2))] == ["Sala 1", "Sala 2"]


async def test_an_offer_whose_doctor_left_the_file_is_refused(agenda):
    assert await agenda.book(booking(slot("8:00", "8:30", doctor="Dr. Antigo"))) == Refused(Why.NOT_COVERED)


async def test_of_many_who_race_for_one_time_exactly_one_wins(agenda):
    rivals = [booking(slot("8:00", "8:30"), phone=f"+55119999900{n:02}") for n in range(20)]
    outcomes = await asyncio.gather(*map(agenda.book, rivals))
    assert (outcomes.count(TAKEN), len(await agenda.on_day(day(2)))) == (19, 1)


async def test_one_booking_racing_itself_is_written_once(agenda):
    outcomes = await asyncio.gather(*map(agenda.book, [booking(slot("8:00", "8:30"))] * 10))
    assert sorted(outcome.repeated for outcome in outcomes) == [False] + [True] * 9


async def test_a_race_for_different_times_does_not_pass_the_quota(database):
    agenda = Agenda(database, clinic_with(ana={"daily_quota": {"UNIMED": 2}}))
    rivals = [booking(slot(f"{hour}:00", f"{hour}:30"), insurance="UNIMED") for hour in range(8, 16)]
    assert (await asyncio.gather(*map(agenda.book, rivals))).count(Refused(Why.QUOTA)) == 6


async def test_a_phone_knows_its_own_patients_and_what_is_still_to_come(agenda):
    await agenda.book(booking(slot("9:00", "9:30")))
    await agenda.book(booking(slot("8:00", "8:30"), patient=JULIA))
    assert await agenda.patients(PHONE) == [JULIA, MARIA]
    assert [each.patient for each in await agenda.upcoming(PHONE, at(2, "8:10"))] == [JULIA, MARIA]
    assert [each.patient for each in await agenda.upcoming(PHONE, at(2, "8:30"))] == [MARIA]


async def test_a_broken_database_is_an_error_never_an_empty_agenda(database, clinic, agenda, caplog):
    await database.write(lambda connection: connection.execute(text("ALTER TABLE appointments RENAME TO gone")))
    with pytest.raises(CalendarError):
        await search(clinic, agenda, ask(), NOW)
    assert isinstance(await agenda.book(booking(slot("8:00", "8:30"))), BookingUnknown)
    assert MARIA.cpf not in caplog.text


def row(key, start, minutes=30, **columns):
    end = start + timedelta(minutes=minutes)
    fixed = {"clinic_id": "clinic", "visit_id": key, "source": "staff", "created_at": NOW}
    place = {"doctor": ANA, "unit": "Centro", "room": "Sala 1"}
    return fixed | place | {"starts_at": start, "ends_at": end, "busy_until": end} | columns


async def run(database, statement, *rows):
    await database.write(lambda connection: connection.execute(statement, list(rows) or None))


@pytest.mark.parametrize(
    "rival",
    [
        row("b", at(2, "8:29"), room=""),
        row("b", at(2, "7:31"), doctor=BETO),
        row("b", at(2, "8:00"), unit="Lago"),
        row("b", at(2, "7:30"), busy_until=at(2, "8:01")),
        row("b", at(1, "8:01"), 24 * 60, kind="hold"),
    ],
    ids=["doctor", "room", "doctor in another unit", "gap", "day-long hold"],
)
@pytest.mark.parametrize("order", [1, -1])
async def test_the_database_itself_refuses_an_overlap(database, rival, order):
    first, second = [row("a", at(2, "8:00")), rival][::order]
    await run(database, insert(appointments), first)
    with pytest.raises(IntegrityError, match="appointments_overlap"):
        await run(database, insert(appointments), second)


async def test_the_database_takes_what_only_looks_like_an_overlap(database, agenda):
    for each in [
        row("a", at(2, "8:00")),
        row("before", at(2, "7:30")),
        row("after", at(2, "8:30")),
        row("cancelled", at(2, "8:00"), status="cancelled"),
        row("other unit", at(2, "8:00"), doctor=BETO, unit="Lago"),
        row("no room", at(2, "8:00"), doctor="C", room=""),
        row("no room either", at(2, "8:00"), doctor="D", room=""),
        row("other clinic", at(2, "8:00"), clinic_id="other"),
    ]:
        await run(database, insert(appointments), each)
    assert len(await agenda.on_day(day(2))) == 7


@pytest.mark.parametrize(
    ("stored", "change"),
    [({"status": "cancelled"}, {"status": "booked"}), ({"doctor": BETO, "room": ""}, {"doctor": ANA})],
)
async def test_the_database_refuses_an_update_into_an_overlap(database, stored, change):
    await run(database, insert(appointments), row("a", at(2, "8:00")))
    await run(database, insert(appointments), row("b", at(2, "8:00"), **stored))
    with pytest.raises(IntegrityError, match="appointments_overlap"):
        await run(database, update(appointments).where(appointments.c.visit_id == "b").values(change))


async def test_the_database_refuses_a_row_too_long_for_look_ups_to_see(database):
    with pytest.raises(IntegrityError, match="appointments_length"):
        await run(database, insert(appointments), row("a", at(2, "8:00"), 24 * 60 + 1))


def pupil(key, seat, **columns):
    return row(key, at(2, "8:00"), 60, procedure="Pilates", seat=seat, capacity=2) | columns


@pytest.mark.parametrize(
    ("second", "refusal"),
    [
        (pupil("b", 2), None),
        (pupil("b", 1), "overlap"),
        (pupil("a", 1, position=1), "overlap"),
        (pupil("b", 3), "capacity"),
        (pupil("b", 2, procedure="Ioga"), "overlap"),
        (pupil("b", 2, starts_at=at(2, "8:30")), "overlap"),
        (pupil("b", 2, doctor=BETO), "overlap"),
        (pupil("b", 2, by_arrival=True), "overlap"),
        (pupil("b", 1, status="no_show"), None),
        (pupil("b", 1, kind="block", external_id=""), "overlap"),
    ],
)
async def test_the_database_seats_a_class(database, second, refusal):
    await run(database, insert(appointments), pupil("a", 1))
    with pytest.raises(IntegrityError, match=f"appointments_{refusal}") if refusal else nullcontext():
        await run(database, insert(appointments), second)


async def test_the_database_seats_a_period_by_order_of_arrival_by_the_visit(database):
    for each in pupil("a", 1), pupil("a", 1, position=1, procedure="Urina"), pupil("b", 2, procedure="Urina"):
        await run(database, insert(appointments), each | {"by_arrival": True})
    with pytest.raises(IntegrityError, match="appointments_overlap"):
        await run(database, insert(appointments), pupil("c", 1, procedure="Fezes", by_arrival=True))


async def test_writers_that_take_no_lock_cannot_overfill_a_class(database, agenda):
    rivals = (run(database, insert(appointments), pupil(str(number), 1 + number % 3)) for number in range(6))
    await asyncio.gather(*rivals, return_exceptions=True)
    assert len(await agenda.on_day(day(2))) == 2


async def test_a_block_covers_what_is_there_and_admits_nothing_new(database, agenda):
    booked = update(appointments).where(appointments.c.visit_id == "a")
    await run(database, insert(appointments), row("a", at(2, "8:00")))
    for key in "block", "wider":
        await run(database, insert(appointments), row(key, at(2, "7:00"), 300, kind="block", room=""))
    for status in "confirmed", "no_show", "attended":
        await run(database, booked.values(status=status))
    for statement in insert(appointments).values(row("b", at(2, "9:00"))), booked.values(busy_until=at(2, "9:00")):
        with pytest.raises(IntegrityError, match="appointments_overlap"):
            await run(database, statement)
    assert await agenda.book(booking(slot("10:00", "10:30"))) == TAKEN


async def test_a_no_show_frees_her_time(database, clinic, agenda):
    await agenda.book(booking(slot("8:00", "8:30")))
    await run(database, update(appointments).values(status="no_show"))
    visit = await visit_at(clinic, agenda, ask(), at(2, "8:00"), NOW)
    assert isinstance(await agenda.book(booking(*visit.slots, patient=JULIA)), Booked)
