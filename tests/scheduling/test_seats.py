"""Classes, order of arrival, video visits, prices and holds."""

import asyncio
from dataclasses import replace
from datetime import time

import pytest

from scheduling import (
    EMPTY_CALENDAR,
    Agenda,
    AgendaReader,
    Booked,
    Obstacle,
    Patient,
    Refused,
    Why,
    explain_day,
    hold_visit,
    release_holds,
    visit_at,
)
from tests.scheduling.polyclinic import BIA, LIA, RUI, polyclinic, someone
from tests.scheduling.setting import JULIA, MARIA, NOW, PHONE, ask, at, clinic_with, clocks, day, offers_on

TAKEN = Refused(Why.TAKEN)


async def test_each_doctors_price_is_offered_and_stored(desk):
    [dear] = await desk.book(at(2, "8:00"), doctor=RUI)
    [usual] = await desk.book(at(3, "8:00"), doctor=LIA)
    [least] = await desk.book(at(4, "8:00"), "Avaliação")
    [insured] = await desk.book(at(5, "8:00"), "Avaliação", insurance="UNIMED")
    prices = [(each.price, each.price_from) for each in (dear, usual, least, insured)]
    assert prices == [(500, False), (350, False), (150, True), (None, False)]


async def test_a_video_visit_takes_the_doctor_and_no_place(desk):
    [exam] = await desk.book(at(2, "8:00"), doctor=RUI, remote=True)
    assert (exam.remote, exam.unit, exam.room, exam.price) == (True, "", "", 240)
    assert await desk.find(at(2, "8:00"), doctor=RUI) == Obstacle(Why.TAKEN)
    assert await desk.find(at(2, "9:00"), "Avaliação", remote=True) == Obstacle(Why.NOT_COVERED)


async def test_a_class_is_offered_until_it_is_full_and_again_when_someone_leaves(desk):
    pupils = []
    for left in 3, 2, 1:
        assert (await desk.find(at(2, "9:00"), "Pilates")).slots[0].seat.left == left
        pupils += await desk.book(at(2, "9:00"), "Pilates", patient=someone())
    assert {each.room for each in pupils} == {"A"}
    assert clocks(await offers_on(desk.clinic, ask("Pilates"), day(2), desk.agenda)) == "08:00 10:00 11:00"
    known = await desk.agenda.availability(ask("Pilates"), day(2), day(2))
    assert "taken 09:00-10:00 by 3 patients" in next(explain_day(desk.clinic, ask("Pilates"), day(2), known))
    await desk.agenda.change(desk.cancellation([pupils[1]]))
    await desk.book(at(2, "9:00"), "Pilates")


async def test_a_class_is_not_joined_for_another_procedure(desk):
    yoga = await desk.booking(at(2, "9:00"), "Ioga", patient=JULIA)
    await desk.book(at(2, "9:00"), "Pilates")
    assert await desk.find(at(2, "9:00"), "Ioga") == Obstacle(Why.TAKEN)
    assert await desk.agenda.book(yoga) == TAKEN


async def test_a_class_keeps_its_timetable_in_a_visit_of_two(desk):
    offers = await offers_on(desk.clinic, ask("Avaliação", "Pilates"), day(2))
    assert {slot.start.minute for visit in offers.visits for slot in visit.slots if slot.doctor == BIA} == {0}


@pytest.mark.parametrize(("before", "after", "is_booked"), [(1, 2, True), (3, 1, False)])
async def test_a_class_follows_the_capacity_of_todays_file(database, desk, before, after, is_booked):
    first, second = [await desk.booking(at(2, "9:00"), "Pilates", patient=someone()) for _ in range(2)]
    await Agenda(database, polyclinic(pupils=before)).book(first)
    assert isinstance(await Agenda(database, polyclinic(pupils=after)).book(second), Booked) == is_booked


@pytest.mark.parametrize(("procedure", "capacity"), [("Pilates", 3), ("Sangue", 2)])
async def test_a_race_for_the_last_seat_has_one_winner(desk, procedure, capacity):
    for _ in range(capacity - 1):
        await desk.book(at(2, "8:00"), procedure, patient=someone())
    rivals = [await desk.booking(at(2, "8:00"), procedure, patient=someone()) for _ in range(12)]
    outcomes = await asyncio.gather(*map(desk.agenda.book, rivals))
    assert (outcomes.count(TAKEN), len(await desk.agenda.on_day(day(2)))) == (11, capacity)


async def test_twins_under_their_mothers_cpf_are_three_patients(desk):
    twins = [Patient(f"Maria {name} Lima", MARIA.cpf, day(1, 1), MARIA.name, True) for name in ("Clara", "Luiza")]
    for patient in MARIA, *twins:
        await desk.book(at(2, "9:00"), "Pilates", patient=patient)
    assert await desk.agenda.patients(PHONE) == [twins[1], twins[0], MARIA]
    [hers] = await desk.agenda.history(replace(twins[0], name="maria clara"))
    assert hers.patient == twins[0]


@pytest.mark.parametrize(
    ("wish", "offered"),
    [
        ({}, "08:00"),
        ({"earliest": time(9, 30)}, "08:00"),
        ({"earliest": time(10)}, ""),
        ({"latest": time(7, 59)}, ""),
    ],
)
async def test_a_period_by_order_of_arrival_is_one_offer_for_any_hour_in_it(wish, offered):
    assert clocks(await offers_on(polyclinic(), ask("Sangue"), day(2), **wish)) == offered


@pytest.mark.parametrize(
    ("now", "asked", "why"),
    [
        ("7:00", "8:00", None),
        ("8:50", "8:00", None),
        ("8:50", "9:17", None),
        ("8:51", "9:55", Why.TOO_SOON),
        ("9:30", "8:00", Why.PAST),
        ("7:00", "10:00", Why.OUTSIDE_HOURS),
    ],
)
async def test_todays_period_is_open_while_she_can_arrive_after_the_notice(now, asked, why):
    clinic = polyclinic(booking={"min_notice_hours": 1})
    found = await visit_at(clinic, EMPTY_CALENDAR, ask("Sangue"), at(2, asked), at(2, now))
    if why:
        assert found == Obstacle(why)
    else:
        assert (found.by_arrival, found.start, found.end) == (True, at(2, "8:00"), at(2, "10:00"))


async def test_several_exams_by_order_of_arrival_take_one_seat(desk):
    exams = await desk.book(at(2, "9:10"), "Sangue", "Urina")
    assert [(each.by_arrival, each.start, each.end) for each in exams] == [(True, at(2, "8:00"), at(2, "10:00"))] * 2
    await desk.book(at(2, "8:00"), "Urina", patient=JULIA)
    assert await desk.find(at(2, "8:00"), "Sangue") == Obstacle(Why.TAKEN)


async def test_order_of_arrival_is_not_chained_with_a_timed_exam():
    assert not (await offers_on(polyclinic(), ask("Sangue", "Consulta"), day(2))).visits


async def test_a_doctor_has_no_timed_visit_in_her_period_by_order_of_arrival():
    arrival = {"date": day(2), "times": "09:00-11:00", "procedures": "Transvaginal", "order_of_arrival": 5}
    clinic = clinic_with(ana={"extra_days": [arrival]})
    assert clocks(await offers_on(clinic, ask(), day(2))) == "08:00 08:30 11:00 11:30"


async def test_an_absence_shortens_a_period_and_does_not_make_two():
    away = {"from": day(2), "to": day(2), "times": "09:00-10:00"}
    hours = {"days": "tue", "times": "08:00-12:00", "order_of_arrival": 5}
    [visit] = (await offers_on(clinic_with(ana={"hours": hours, "absences": [away]}), ask(), day(2))).visits
    assert (visit.start, visit.end) == (at(2, "10:00"), at(2, "12:00"))


async def test_a_held_time_is_hers_alone_and_is_no_appointment(database, desk):
    hers, rivals = [await desk.booking(at(2, "8:00"), doctor=RUI, patient=each) for each in (MARIA, JULIA)]
    held = await database.write(hold_visit, desk.clinic, hers.visit, NOW)
    assert await database.write(hold_visit, desk.clinic, hers.visit, NOW) == ()
    assert await desk.find(at(2, "8:00"), doctor=RUI) == Obstacle(Why.TAKEN)
    assert await desk.find(at(2, "8:00"), doctor=RUI, ignoring=held) == hers.visit
    assert await desk.agenda.book(rivals) == TAKEN
    assert await desk.agenda.on_day(day(2)) == await AgendaReader(database, desk.clinic).blocks(day(2), day(2)) == []

    [exam] = (await desk.agenda.book(replace(hers, held=held))).appointments
    await database.write(release_holds, desk.clinic.id, (*held, exam.id))
    assert await desk.agenda.on_day(day(2)) == [exam]
    await desk.agenda.change(desk.cancellation([exam]))
    assert isinstance(await desk.agenda.book(rivals), Booked)


async def test_a_hold_takes_one_seat_of_a_class(database, desk):
    visit = await desk.find(at(2, "8:00"), "Pilates")
    holds = await asyncio.gather(*(database.write(hold_visit, desk.clinic, visit, NOW) for _ in range(5)))
    assert sorted(map(len, holds)) == [0, 0, 1, 1, 1]
    await database.write(release_holds, desk.clinic.id, max(holds))
    assert (await desk.find(at(2, "8:00"), "Pilates")).slots[0].seat.left == 1
