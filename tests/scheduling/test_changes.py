"""A patient's own cancellations and moves, in the built-in agenda."""

import asyncio
from dataclasses import replace

import pytest
from sqlalchemy import select, text, update

from scheduling import BookingUnknown, Changed, Refused, StaffAgenda, Status, Why, hold_visit
from storage import appointments, audit
from tests.scheduling.polyclinic import LIA, RUI, someone
from tests.scheduling.setting import JULIA, MARIA, NOW, at, day


async def logged(database):
    query = select(audit.c.action, audit.c.detail).where(audit.c.action != "book")
    return await database.read(lambda connection: connection.execute(query).all())


async def test_a_cancellation_frees_the_time_once(database, desk):
    change = desk.cancellation(await desk.book(at(2, "8:00"), doctor=RUI))
    cancelled = (replace(change.appointments[0], status=Status.CANCELLED),)
    assert await desk.agenda.change(change) == Changed(cancelled)
    assert await desk.agenda.change(change) == Changed(cancelled, repeated=True)
    assert await logged(database) == [("cancel", f"02/03/2027 08:00, {RUI}")]
    await desk.book(at(2, "8:00"), doctor=RUI, patient=JULIA)


async def test_a_move_keeps_the_row_and_takes_the_new_visits_terms(database, desk):
    [exam] = await desk.book(at(2, "8:00"), doctor=RUI)
    await database.write(lambda connection: connection.execute(update(appointments).values(status="confirmed")))
    change = await desk.move([exam], at(3, "14:00"), doctor=LIA)
    moved = replace(exam, start=at(3, "14:00"), end=at(3, "14:30"), doctor=LIA, unit="Lago", price=350, moved_at=NOW)
    assert await desk.agenda.change(change) == Changed((moved,))
    assert await desk.agenda.change(change) == Changed((moved,), repeated=True)
    assert await logged(database) == [("move", f"02/03/2027 08:00 → 03/03/2027 14:00, {LIA}")]


async def test_a_visit_can_become_a_video_visit_at_the_same_time(desk):
    exams = await desk.book(at(2, "8:00"), doctor=RUI)
    [moved] = (await desk.agenda.change(await desk.move(exams, at(2, "8:00"), doctor=RUI, remote=True))).appointments
    assert (moved.remote, moved.unit, moved.room, moved.price) == (True, "", "", 240)


async def test_her_own_time_and_quota_are_no_obstacle(desk):
    both = await desk.book(at(2, "8:00"), "Consulta", "Avaliação", doctor=RUI)
    moved = (await desk.agenda.change(await desk.move(both[::-1], at(2, "8:30"), doctor=RUI))).appointments
    assert [(each.id, each.start) for each in moved] == [(both[1].id, at(2, "8:30")), (both[0].id, at(2, "9:00"))]
    insured = await desk.book(at(3, "8:00"), doctor=RUI, insurance="UNIMED")
    change = await desk.move(insured, at(3, "11:00"), doctor=RUI, insurance="UNIMED")
    assert isinstance(await desk.agenda.change(change), Changed)


async def test_a_refused_move_leaves_her_the_old_time(desk):
    exams = await desk.book(at(2, "8:00"), doctor=RUI)
    taken, clashing = [await desk.move(exams, at(number, "8:00"), doctor=RUI) for number in (3, 4)]
    other_exam = replace(taken, visit=await desk.find(at(5, "8:00"), "Avaliação"))
    await desk.book(at(3, "8:00"), doctor=RUI, patient=JULIA)
    await desk.book(at(4, "8:00"), "Pilates")
    outcomes = [await desk.agenda.change(each) for each in (taken, clashing, other_exam)]
    assert outcomes == [Refused(Why.TAKEN), Refused(Why.PATIENT_BUSY), Refused(Why.NOT_COVERED)]
    assert await desk.agenda.on_day(day(2)) == list(exams)


async def test_a_return_moves_only_inside_its_window(desk):
    await desk.book(at(2, "8:00"), doctor=RUI)
    desk.now, its_return = at(2, "12:00"), {"doctor": RUI, "follow_up": True}
    exams = await desk.book(at(9, "8:00"), **its_return)
    assert await desk.agenda.change(await desk.move(exams, at(18, "8:00"), **its_return)) == Refused(Why.NO_RETURN)
    assert isinstance(await desk.agenda.change(await desk.move(exams, at(17, "8:00"), **its_return)), Changed)


async def test_a_visit_that_changed_since_it_was_read_back_is_left_alone(desk):
    exams = await desk.book(at(2, "8:00"))
    first, second = [await desk.move(exams, at(number, "8:00")) for number in (3, 4)]
    moved = (await desk.agenda.change(first)).appointments
    for stale in second, desk.cancellation(exams), desk.cancellation([replace(exams[0], id=999)]):
        assert await desk.agenda.change(stale) == Refused(Why.CHANGED)
    await desk.agenda.change(desk.cancellation(moved))
    assert await desk.agenda.change(first) == Refused(Why.CHANGED)


async def test_of_many_who_move_to_one_time_one_gets_it_and_the_rest_keep_theirs(desk):
    visits = [await desk.book(at(2, f"{hour}:00"), doctor=LIA, patient=someone()) for hour in range(8, 16)]
    rivals = [await desk.move(exams, at(3, "8:00"), doctor=LIA) for exams in visits]
    assert (await asyncio.gather(*map(desk.agenda.change, rivals))).count(Refused(Why.TAKEN)) == 7
    assert [len(await desk.agenda.on_day(day(number))) for number in (2, 3)] == [7, 1]


async def test_the_rest_of_a_series_moves_whole_or_not_at_all(desk):
    first, *rest = await desk.book(at(2, "8:00"), "Pilates", later=[at(9, "8:00"), at(16, "8:00")])
    blocked = await desk.move(rest, at(10, "8:00"), later=[at(17, "8:00")])
    await desk.book(at(17, "8:00"), "Ioga", patient=JULIA)
    assert await desk.agenda.change(blocked) == Refused(Why.TAKEN)
    assert await desk.agenda.history(MARIA) == [first, *rest]

    a_week_on = await desk.move(rest, at(16, "8:00"), later=[at(23, "8:00")])
    assert [(await desk.agenda.change(a_week_on)).repeated for _ in range(2)] == [False, True]
    assert [each.start.day for each in await desk.agenda.history(MARIA)] == [2, 16, 23]


async def test_she_moves_into_the_time_that_was_held_for_her(database, desk):
    change = await desk.move(await desk.book(at(4, "8:00"), doctor=RUI), at(2, "8:00"), doctor=RUI)
    held = await database.write(hold_visit, desk.clinic, change.visit, NOW)
    assert await desk.agenda.change(change) == Refused(Why.TAKEN)
    assert isinstance(await desk.agenda.change(replace(change, held=held)), Changed)


async def test_a_change_and_its_audit_entry_are_one_transaction(database, desk):
    exams = await desk.book(at(2, "8:00"))
    await database.write(lambda connection: connection.execute(text(f"ALTER TABLE {audit.name} RENAME TO gone")))
    assert isinstance(await desk.agenda.change(desk.cancellation(exams)), BookingUnknown)
    assert await desk.agenda.history(MARIA) == list(exams)


@pytest.mark.parametrize("correction", [{"phone": "21 98888-7777"}, {"patient": JULIA}])
async def test_a_visit_that_became_anothers_after_the_read_back_is_not_changed(database, desk, correction):
    exams = await desk.book(at(2, "8:00"), doctor=RUI)
    changes = desk.cancellation(exams), await desk.move(exams, at(3, "8:00"), doctor=RUI)
    await StaffAgenda(database, desk.clinic).correct(exams[0].id, lambda details: replace(details, **correction), NOW)
    assert [await desk.agenda.change(change) for change in changes] == [Refused(Why.CHANGED)] * 2
