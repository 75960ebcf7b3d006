"""What every kind of calendar must do when a patient cancels or moves. The second half is about a network."""

import asyncio
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select

from scheduling import (
    Booked,
    BookingFailed,
    BookingUnknown,
    CalendarError,
    Change,
    Changed,
    Refused,
    Status,
    Visit,
    Why,
    hold_visit,
)
from storage import Database, audit
from tests.calendars.bench import MORNING, Bench, morning_without
from tests.calendars.fake_google import Google
from tests.calendars.test_contract import NINE, NONSENSE, OTHER_PHONE
from tests.calendars.wire import acts_then, answer, is_down, times_out
from tests.scheduling.setting import ANA, BETO, JULIA, MARIA, NOW, PHONE, ask, at, booking, clocks, day, offers_on, slot

SEVERAL = ["builtin", "http", "google", "caldav", "calcom"]
ELEVEN = slot("11:00", "11:30")
HERS, HIS = (
    slot(*hours, "Transvaginal", doctor, "Sala 1", 3)
    for *hours, doctor in [("08:00", "08:30", ANA), ("14:00", "14:30", BETO)]
)
TWO = NINE, slot("09:30", "10:00", "Transvaginal", room="Sala 1")
TWO_LATER = slot("08:00", "08:30", "Transvaginal", room="Sala 1", number=3), slot("08:30", "09:00", number=3)
_keys = count()


class Crash(BaseException):
    """The process dies."""


async def crashes(request, forward):
    raise Crash


def change(exams, *slots, **more):
    return Change(f"change-{next(_keys)}", exams, Visit(slots, "PARTICULAR") if slots else None, NOW, **more)


def places(*slots):
    return [(each.doctor, each.start) for each in slots]


async def booked(bench, *slots, **who):
    return (await bench.calendar.book(booking(*slots, **who))).appointments


async def told(bench):
    return places(*await bench.calendar.upcoming(PHONE, NOW))


async def actions(bench):
    query = select(audit.c.action).where(audit.c.actor == "Assistente").order_by(audit.c.id)
    return await bench.database.read(lambda connection: list(connection.scalars(query)))


async def test_a_cancellation_frees_the_time_and_is_made_once(bench):
    wanted = change(await booked(bench, NINE))
    outcome = await bench.calendar.change(wanted)
    assert [exam.status for exam in outcome.appointments] == [Status.CANCELLED] and not outcome.repeated
    assert await bench.calendar.change(wanted) == replace(outcome, repeated=True)
    assert await bench.places() == await told(bench) == []
    assert await bench.free() == MORNING
    assert await actions(bench) == ["book", "cancel"]


@pytest.mark.parametrize(("old", "new"), [(NINE, ELEVEN), (HERS, HIS)], ids=["same doctor", "another"])
async def test_a_move_keeps_her_row_and_is_made_once(bench, old, new):
    wanted = change(exams := await booked(bench, old), new)
    outcome = await bench.calendar.change(wanted)
    assert [(exam.id, exam.patient, exam.room) for exam in outcome.appointments] == [(exams[0].id, MARIA, new.room)]
    bench.restart()
    assert await bench.calendar.change(wanted) == replace(outcome, repeated=True)
    assert await bench.places() == await told(bench) == places(new)
    assert await actions(bench) == ["book", "move"]
    assert isinstance(await bench.calendar.book(booking(old, patient=JULIA, phone=OTHER_PHONE)), Booked)


async def test_a_moved_visit_can_go_back_be_moved_by_the_staff_and_be_cancelled(bench):
    exams = await booked(bench, NINE)
    for new in ELEVEN, NINE:
        exams = (await bench.calendar.change(change(exams, new))).appointments
        assert await bench.places() == places(new)
    await bench.staff_move(at(3, "10:00"))
    (exam,) = await bench.calendar.upcoming(PHONE, NOW)
    assert exam.start == at(3, "10:00")
    assert isinstance(await bench.calendar.change(change((exam,))), Changed)
    assert await bench.places() == []


async def test_she_keeps_her_time_when_the_new_one_was_taken(bench):
    exams = await booked(bench, NINE)
    await bench.staff_book("11:00")
    assert await bench.calendar.change(change(exams, ELEVEN)) == Refused(Why.TAKEN)
    assert await bench.places() == await told(bench) == places(NINE)


@pytest.mark.parametrize("new", [(), (ELEVEN,)], ids=["cancel", "move"])
async def test_what_the_staff_moved_since_the_read_back_is_left_alone(bench, new):
    exams = await booked(bench, NINE)
    await bench.staff_move(at(3, "10:00"))
    assert await bench.calendar.change(change(exams, *new)) == Refused(Why.CHANGED)
    assert await bench.places() == await told(bench) == [(ANA, at(3, "10:00"))]


async def test_a_move_does_not_bring_back_what_the_staff_cancelled(bench):
    exams = await booked(bench, NINE)
    await bench.staff_cancel()
    assert await bench.calendar.change(change(exams, ELEVEN)) == Refused(Why.CHANGED)
    assert await bench.places() == []


async def test_of_two_patients_moving_to_one_time_the_other_keeps_hers(bench):
    ten = slot("10:00", "10:30")
    rivals = await booked(bench, NINE), await booked(bench, ten, patient=JULIA, phone=OTHER_PHONE)
    outcomes = await asyncio.gather(*(bench.calendar.change(change(exams, ELEVEN)) for exams in rivals))
    assert outcomes.count(Refused(Why.TAKEN)) == 1
    assert await bench.places() == places(ten if isinstance(outcomes[0], Changed) else NINE, ELEVEN)


@pytest.mark.parametrize("moves", [False, True])
async def test_a_time_held_from_the_waitlist_is_hers_alone(bench, moves):
    held = await bench.database.write(hold_visit, bench.clinic, Visit((ELEVEN,), "PARTICULAR"), NOW)
    assert await bench.free() == morning_without("11:00")
    assert await bench.calendar.book(booking(ELEVEN, patient=JULIA, phone=OTHER_PHONE)) == Refused(Why.TAKEN)
    if moves:
        await bench.calendar.change(change(await booked(bench, NINE), ELEVEN, held=held))
    else:
        await bench.calendar.book(replace(booking(ELEVEN), held=held))
    assert await bench.places() == await told(bench) == places(ELEVEN)


@pytest.mark.parametrize("kind", ["builtin", "google", "caldav"])
async def test_her_own_visit_is_no_obstacle(bench_of, kind):
    bench = bench_of(kind)
    exams = await booked(bench, slot("09:00", "10:00", "Morfológico", room="Sala 1"))
    await bench.staff_book("08:00")
    request = ask("Morfológico", ignoring=(exams[0].id,))
    assert clocks(await offers_on(bench.clinic, request, day(2), bench.calendar)).startswith("08:30 09:00 09:30")
    new = slot("09:30", "10:30", "Morfológico", room="Sala 1")
    assert isinstance(await bench.calendar.change(change(exams, new)), Changed)
    assert await bench.places() == await told(bench) == places(new)


async def test_each_database_lets_the_new_time_be_held_over_the_old_and_keeps_others_out(database_url):
    async def with_a_rival(request, forward):
        rival = booking(slot("10:00", "10:30"), patient=JULIA, phone=OTHER_PHONE)
        assert await bench.calendar.book(rival) == Refused(Why.TAKEN)
        return await forward(request)

    with closing(Database(database_url)) as database:
        bench = Bench(database, Google())
        exams = await booked(bench, slot("09:00", "10:00", "Morfológico", room="Sala 1"))
        bench.wire.fail_writes(with_a_rival, times=1)
        new = slot("09:30", "10:30", "Morfológico", room="Sala 1")
        assert isinstance(await bench.calendar.change(change(exams, new)), Changed)
        assert await bench.places() == await told(bench) == places(new)


@pytest.mark.parametrize("kind", SEVERAL)
async def test_several_exams_move_together_and_one_can_be_cancelled(bench_of, kind):
    bench = bench_of(kind)
    moved = (await bench.calendar.change(change(await booked(bench, *TWO), *TWO_LATER))).appointments
    assert [exam.procedure for exam in moved] == ["Transvaginal", "Consulta"]
    assert await bench.places() == places(*TWO_LATER)
    await bench.calendar.change(change(moved[:1]))
    assert await bench.places() == await told(bench) == places(TWO_LATER[1])


@pytest.mark.parametrize("kind", SEVERAL)
async def test_the_rest_of_a_series_moves_and_is_cancelled_at_once(bench_of, kind):
    bench = bench_of(kind, consulta={"series": {"max": 5}})
    tuesdays, thursdays = ([slot("09:00", "09:30", number=n) for n in days] for days in ((2, 9, 16), (4, 11)))
    later = tuple(Visit((each,), "PARTICULAR") for each in tuesdays[1:])
    exams = (await bench.calendar.book(replace(booking(tuesdays[0]), later=later))).appointments
    outcome = await bench.calendar.change(
        change(exams[1:], thursdays[0], later=(Visit((thursdays[1],), "PARTICULAR"),))
    )
    assert await bench.places() == await told(bench) == places(tuesdays[0], *thursdays)
    await bench.calendar.change(change(outcome.appointments))
    assert await bench.places() == places(tuesdays[0])


async def test_a_move_beaten_during_its_write_is_undone(outside):
    async def beaten(request, forward):
        await outside.staff_book("11:00")
        return await forward(request)

    exams = await booked(outside, NINE)
    outside.wire.fail_writes(beaten, times=1)
    assert await outside.calendar.change(change(exams, ELEVEN)) == Refused(Why.TAKEN)
    assert await outside.places() == await told(outside) == places(NINE)


@pytest.mark.parametrize("kind", SEVERAL[1:])
async def test_the_first_new_exam_is_undone_when_the_second_is_lost(bench_of, kind):
    async def beaten(request, forward):
        await outside.staff_book("08:30", number=3)
        return await forward(request)

    exams = await booked(outside := bench_of(kind), *TWO)
    outside.wire.fail_writes(beaten, times=1)
    assert await outside.calendar.change(change(exams, *TWO_LATER)) == Refused(Why.TAKEN)
    assert await outside.places() == await told(outside) == places(*TWO)
    assert await outside.free(3) == morning_without("08:30")


@pytest.mark.parametrize(("old", "new"), [(NINE, ()), (NINE, (ELEVEN,)), (HERS, (HIS,))])
async def test_lost_answers_are_read_back(outside, old, new):
    exams = await booked(outside, old)
    outside.wire.fail_writes(acts_then(times_out))
    outside.wire.fail(acts_then(times_out), only=outside.system.is_cancellation)
    assert isinstance(await outside.calendar.change(change(exams, *new)), Changed)
    assert await outside.places() == await told(outside) == places(*new)


@pytest.mark.parametrize("new", [(), (HIS,)], ids=["cancel", "move"])
@pytest.mark.parametrize("fault", [answer(403), is_down])
async def test_nothing_changes_when_the_old_time_cannot_be_given_up(outside, new, fault):
    exams = await booked(outside, HERS)
    outside.wire.fail(fault, only=outside.system.is_cancellation, times=1)
    outcome = await outside.calendar.change(change(exams, *new))
    assert isinstance(outcome, BookingFailed) and outcome.advice.startswith("Nada foi alterado")
    assert await outside.places() == await told(outside) == places(HERS)


@pytest.mark.parametrize("fault", [NONSENSE["html"], NONSENSE["other json"], times_out])
async def test_a_cancellation_that_cannot_be_seen_is_unknown(outside, fault):
    exams = await booked(outside, NINE)
    outside.wire.fail(fault, only=outside.system.is_cancellation)
    outcome = await outside.calendar.change(change(exams))
    assert isinstance(outcome, BookingUnknown)
    assert all(fact in outcome.advice for fact in (MARIA.name, "02/03/2027 às 09:00"))
    assert await told(outside) == places(NINE)


async def test_a_move_that_never_arrived_keeps_both_times_only_for_a_while(outside):
    exams = await booked(outside, NINE)
    outside.wire.fail_writes(times_out)
    outcome = await outside.calendar.change(change(exams, ELEVEN))
    assert all(fact in outcome.advice for fact in (MARIA.name, "Antigo: Consulta", "09:00", "11:00"))
    assert await outside.free() == morning_without("09:00", "11:00")
    with pytest.raises(CalendarError, match="being moved"):
        await told(outside)
    assert isinstance(await outside.calendar.change(change(exams)), BookingUnknown)
    outside.now += timedelta(hours=1)
    assert await outside.free() == morning_without("09:00")
    assert await outside.places() == await told(outside) == places(NINE)


@pytest.mark.parametrize("kept", [HERS, HIS])
async def test_the_time_that_the_staff_keep_of_an_unknown_move_stands(outside, kept):
    exams = await booked(outside, HERS)
    outside.wire.fail(times_out, only=outside.system.is_cancellation)
    assert isinstance(await outside.calendar.change(change(exams, HIS)), BookingUnknown)
    outside.wire.mend()
    outside.system.cancel(outside.system.ours()[kept is HERS])
    outside.now += timedelta(hours=1)
    assert await told(outside) == await outside.places() == places(kept)


@pytest.mark.parametrize("which", [0, 1], ids=["old", "new"])
@pytest.mark.parametrize("kind", SEVERAL[1:])
async def test_of_two_times_the_one_that_the_staff_have_moved_since_stands(bench_of, kind, which):
    exams = await booked(outside := bench_of(kind), HERS)
    outside.wire.fail(times_out, only=outside.system.is_cancellation)
    assert isinstance(await outside.calendar.change(change(exams, HIS)), BookingUnknown)
    outside.wire.mend()
    outside.system.move(outside.system.ours()[which], at(10, "11:00"))
    outside.now += timedelta(hours=1)
    assert await told(outside) == await outside.places() == [((ANA, BETO)[which], at(10, "11:00"))]


@pytest.mark.parametrize("retried", [True, False], ids=["retried", "abandoned"])
@pytest.mark.parametrize("acted", [True, False], ids=["after", "before"])
@pytest.mark.parametrize(
    ("kind", "old", "new", "step"),
    [
        *((kind, TWO, TWO_LATER, step) for kind in SEVERAL[1:] for step in range(4)),
        *(("feegow", (HERS,), (HIS,), step) for step in range(2)),
        ("feegow", (NINE,), (ELEVEN,), 0),
    ],
)
async def test_a_crash_at_any_write_of_a_move_leaves_her_one_whole_visit(
    bench_of, kind, old, new, step, acted, retried
):
    outside, steps = bench_of(kind), count()

    def is_the_step(request):
        return (outside.system.is_write(request) or outside.system.is_cancellation(request)) and next(steps) == step

    wanted = change(await booked(outside, *old), *new)
    outside.wire.fail(acts_then(crashes) if acted else crashes, only=is_the_step, times=1)
    with pytest.raises(Crash):
        await outside.calendar.change(wanted)
    outside.restart()
    await outside.free()  # someone else searches meanwhile
    # Where a write has no key, one that cannot be found may still be on its way, and is not sent again.
    is_written = step + acted >= len(new)
    if retried:
        is_finished = is_written or kind in ("google", "caldav")
        assert isinstance(await outside.calendar.change(wanted), Changed if is_finished else BookingUnknown)
    else:
        is_finished = step >= len(new) or (is_written and new == (ELEVEN,))
    outside.now += timedelta(hours=1)
    assert await told(outside) == await outside.places() == places(*(new if is_finished else old))


@pytest.mark.parametrize("kind", SEVERAL[1:])
async def test_an_interrupted_cancellation_is_finished(bench_of, kind):
    wanted = change(await booked(outside := bench_of(kind), *TWO))
    outside.wire.fail(acts_then(crashes), only=outside.system.is_cancellation, times=1)
    with pytest.raises(Crash):
        await outside.calendar.change(wanted)
    outside.restart()
    await outside.free()
    assert isinstance(await outside.calendar.change(wanted), Changed)
    assert await outside.places() == await told(outside) == []


async def test_a_search_during_a_move_does_not_take_it_for_a_cancellation(outside):
    async def searched_meanwhile(request, forward):
        response = await forward(request)
        await outside.free(3, "Transvaginal")
        return response

    exams = await booked(outside, HERS)
    outside.wire.fail(searched_meanwhile, only=outside.system.is_cancellation)
    await outside.calendar.change(change(exams, HIS))
    everyones = await outside.database.read(lambda connection: list(connection.scalars(select(audit.c.action))))
    assert everyones == ["book", "move"]


@pytest.mark.parametrize(
    ("calendar", "new"), [({"cancel": None}, ()), ({"look_up": None}, ()), ({"several_exams": False}, (ELEVEN,))]
)
async def test_what_an_http_calendar_cannot_do_safely_is_not_tried(bench_of, calendar, new):
    exams = await booked(outside := bench_of("http", calendar=calendar), NINE)
    outside.wire.requests.clear()
    assert isinstance(await outside.calendar.change(change(exams, *new)), BookingFailed)
    assert outside.wire.requests == []


@pytest.mark.parametrize("afterwards", [None, 15, "new row"])
async def test_whatever_feegow_does_with_a_rescheduled_row_she_stands_unconfirmed(bench_of, afterwards):
    exams = await booked(outside := bench_of("feegow"), NINE)
    await outside.calendar.confirm(exams[0])
    outside.system.after_rescheduling = afterwards
    assert isinstance(await outside.calendar.change(change(exams, ELEVEN)), Changed)
    assert await outside.places() == await told(outside) == places(ELEVEN)
    assert [row["status_id"] for row in outside.system.ours()] == [1]


@pytest.mark.parametrize("new", [(), (ELEVEN,)], ids=["cancel", "move"])
async def test_a_row_that_feegows_staff_gave_to_another_patient_is_not_touched(bench_of, new):
    exams = await booked(outside := bench_of("feegow"), NINE)
    outside.system.appointments[0]["paciente_id"] = 99
    assert isinstance(await outside.calendar.change(change(exams, *new)), BookingFailed)
    assert await outside.places() == places(NINE)
