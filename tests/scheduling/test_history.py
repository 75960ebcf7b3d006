"""What a patient's other visits allow: returns, prerequisites, and being in one place at a time."""

import asyncio
from dataclasses import replace

import pytest

from scheduling import (
    Appointment,
    Booked,
    Lack,
    Obstacle,
    Preference,
    Refused,
    Status,
    Why,
    prerequisite_of,
    return_after,
    search,
    visit_at,
)
from tests.scheduling.polyclinic import LIA, RUI, polyclinic
from tests.scheduling.setting import JULIA, MARIA, NOW, PHONE, ask, at, clocks, day

CONSULTA, SESSAO = map(polyclinic().procedure, ("Consulta", "Sessão"))
NO_RETURN = Refused(Why.NO_RETURN)


def had(number, procedure="Consulta", doctor=RUI, month=3, **more):
    start, end = at(number, "8:00", month), at(number, "8:30", month)
    return Appointment(number, "", procedure, doctor, start, end, "PARTICULAR", MARIA, PHONE, PHONE, **more)


@pytest.mark.parametrize(
    ("history", "lack"),
    [
        ([], Lack.NO_VISIT),
        ([had(10, "Avaliação")], Lack.NO_VISIT),
        ([had(10, follow_up=True)], Lack.NO_VISIT),
        ([had(10)], None),
        ([had(5, status=Status.ATTENDED)], None),
        ([had(4)], Lack.EXPIRED),
        ([had(10, doctor=LIA)], Lack.OTHER_DOCTOR),
        ([had(10, status=Status.NO_SHOW)], Lack.MISSED),
        ([had(21)], Lack.NOT_YET),
        ([had(10), had(21)], None),
        ([had(10), had(22, follow_up=True)], Lack.USED),
        ([had(10), had(12, follow_up=True, status=Status.NO_SHOW)], None),
        ([had(10), had(12, doctor=LIA), had(14, doctor=LIA, follow_up=True)], None),
        ([had(2), had(4, follow_up=True), had(10)], None),
        ([had(2), had(10), had(12, follow_up=True)], None),
        ([had(2), had(10), had(19, follow_up=True)], Lack.USED),
    ],
)
def test_each_visit_that_she_came_to_gives_one_return(history, lack):
    assert return_after(history, CONSULTA, RUI, at(20, "12:00")).lack == lack


def test_a_return_with_no_doctor_named_is_with_the_one_who_saw_her():
    owed = return_after([had(10, doctor=LIA)], CONSULTA, "", at(20, "12:00"))
    assert (owed.earlier.doctor, owed.window) == (LIA, (day(10), day(25)))


@pytest.mark.parametrize(
    ("history", "lack"),
    [
        ([had(10)], Lack.NO_VISIT),
        ([had(10, "Avaliação", LIA)], None),
        ([had(10, "Avaliação", status=Status.NO_SHOW)], Lack.MISSED),
        ([had(21, "Avaliação")], Lack.NOT_YET),
        ([had(7, "Avaliação", month=2)], Lack.EXPIRED),
        ([had(8, "Avaliação", month=2), had(21, "Avaliação")], None),
    ],
)
def test_a_prerequisite_counts_once_she_has_had_it(history, lack):
    assert prerequisite_of(history, SESSAO, at(20, "12:00")).lack == lack


async def test_a_return_is_booked_only_as_it_is_owed(desk):
    await desk.book(at(2, "8:00"), doctor=RUI)
    desk.now, its_return = at(2, "12:00"), {"doctor": RUI, "follow_up": True}
    assert await desk.attempt(at(9, "8:00"), **its_return, patient=JULIA) == NO_RETURN
    assert await desk.attempt(at(9, "8:00"), **its_return, patient=replace(MARIA, birth_date=day(1))) == NO_RETURN
    assert await desk.attempt(at(9, "8:00"), doctor=LIA, follow_up=True) == NO_RETURN
    assert await desk.attempt(at(18, "8:00"), **its_return) == NO_RETURN
    [exam] = await desk.book(at(17, "8:00"), **its_return)
    assert (exam.follow_up, exam.end, exam.price) == (True, at(17, "8:15"), 0)
    assert await desk.attempt(at(10, "8:00"), **its_return) == NO_RETURN
    await desk.agenda.change(desk.cancellation([exam]))
    await desk.book(at(10, "8:00"), **its_return)


async def test_of_many_returns_that_race_for_one_visit_one_is_booked(desk):
    await desk.book(at(2, "8:00"), doctor=RUI)
    desk.now = at(2, "12:00")
    rivals = [await desk.booking(at(number, "8:00"), doctor=RUI, follow_up=True) for number in range(8, 13)]
    assert (await asyncio.gather(*map(desk.agenda.book, rivals))).count(NO_RETURN) == 4


async def test_a_session_needs_its_evaluation(desk):
    assert await desk.attempt(at(9, "8:00"), "Sessão") == Refused(Why.NO_PREREQUISITE)
    await desk.book(at(2, "8:00"), "Avaliação")
    desk.now = at(2, "12:00")
    assert await desk.attempt(at(12, "8:00", month=4), "Sessão") == Refused(Why.NO_PREREQUISITE)
    await desk.book(at(9, "8:00"), "Sessão")


@pytest.mark.parametrize(
    ("first", "clock", "second", "is_booked"),
    [
        ("Avaliação", "9:00", {"doctor": LIA}, False),
        ("Avaliação", "9:00", {"doctor": LIA, "remote": True}, False),
        ("Avaliação", "8:30", {"doctor": LIA}, False),
        ("Avaliação", "9:30", {"doctor": LIA}, False),
        ("Avaliação", "10:00", {"doctor": LIA}, True),
        ("Avaliação", "9:30", {"doctor": LIA, "remote": True}, True),
        ("Avaliação", "9:30", {"doctor": RUI}, True),
        ("Sangue", "8:00", {"doctor": RUI}, True),
        ("Sangue", "9:00", {"doctor": RUI}, False),
        ("Sangue", "10:00", {"doctor": RUI}, True),
    ],
)
async def test_she_is_in_one_place_at_a_time_from_any_phone(desk, first, clock, second, is_booked):
    await desk.book(at(2, "9:00"), first)
    booking = replace(await desk.booking(at(2, clock), **second), contact_key="+5511999990002")
    outcome = await desk.agenda.book(booking)
    assert isinstance(outcome, Booked) if is_booked else outcome == Refused(Why.PATIENT_BUSY)


async def test_a_search_leaves_out_what_clashes_with_her_own_visits(desk):
    own = await desk.book(at(2, "9:00"), "Pilates")

    async def offers(*procedures, **request):
        wanted, asked = Preference((day(2),)), ask(*procedures, **request)
        return await search(desk.clinic, desk.agenda, asked, NOW, preference=wanted, own=own, limit=None)

    assert clocks(await offers(doctor=RUI)).startswith("08:00 08:30 10:00")
    assert clocks(await offers(doctor=LIA)).startswith("08:00 10:30")
    assert (await offers("Sangue")).obstacle == Obstacle(Why.PATIENT_BUSY)
    assert clocks(await offers("Sangue", ignoring=(own[0].id,))) == "08:00"
    assert await visit_at(desk.clinic, desk.agenda, ask(), at(2, "9:00"), NOW, own=own) == Obstacle(Why.PATIENT_BUSY)


async def test_she_cannot_race_herself_into_two_places(desk):
    rivals = [await desk.booking(at(2, "9:00"), each) for each in ("Avaliação", "Pilates", "Sangue")]
    assert (await asyncio.gather(*map(desk.agenda.book, rivals))).count(Refused(Why.PATIENT_BUSY)) == 2


async def test_her_history_is_hers_in_order_without_what_was_cancelled(desk):
    late, early, cancelled = [await desk.book(at(number, "8:00")) for number in (4, 2, 3)]
    await desk.book(at(5, "8:00"), patient=JULIA)
    await desk.book(at(8, "8:00"), patient=replace(MARIA, cpf=""))
    await desk.agenda.change(desk.cancellation(cancelled))
    assert await desk.agenda.history(replace(MARIA, birth_date=None)) == [*early, *late]
    assert await desk.agenda.history(replace(MARIA, birth_date=day(1))) == []
    assert await desk.agenda.history(replace(MARIA, cpf="")) == []
