"""What every kind of calendar must do. The second half is about a network, which the built-in agenda has none of."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from scheduling import Booked, BookingFailed, BookingUnknown, CalendarError, Refused, Why
from scheduling.calendars import check_calendar
from tests.calendars.bench import MORNING, OUTSIDE, morning_without
from tests.calendars.fake_google import account
from tests.calendars.wire import acts_then, answer, is_down, times_out
from tests.scheduling.setting import ANA, BETO, JULIA, MARIA, NOW, PHONE, ask, at, booking, day, slot

NINE = slot("09:00", "09:30")
OTHER_PHONE = "+5511999990002"
NONSENSE = {
    "html": answer(text="<html><body>Entre na sua conta</body></html>"),
    "empty": answer(),
    "other json": answer(json={"ok": True}),
    "null": answer(text="null"),
    "cut short": answer(text='{"success": true, "content": {'),
}


async def test_the_clinic_file_bounds_what_is_offered(bench):
    assert await bench.free() == MORNING
    assert await bench.free(6) == ""  # a Saturday
    assert await bench.free(21, month=4) == ""  # Tiradentes


async def test_what_the_staff_booked_is_not_offered(bench):
    await bench.staff_book("09:00")
    assert await bench.free() == morning_without("09:00")


async def test_a_booking_is_written_mirrored_and_no_longer_offered(bench):
    outcome = await bench.calendar.book(booking(NINE))
    assert isinstance(outcome, Booked) and not outcome.repeated
    assert len(await bench.written()) == 1
    assert await bench.free() == morning_without("09:00")
    (exam,) = await bench.calendar.upcoming(PHONE, NOW)
    assert (exam.patient, exam.doctor, exam.start) == (MARIA, ANA, at(2, "09:00"))
    assert await bench.calendar.on_day(day(2)) == [exam]
    assert await bench.calendar.patients(PHONE) == [MARIA]
    assert await bench.calendar.upcoming(OTHER_PHONE, NOW) == []


async def test_a_time_taken_between_the_offer_and_the_yes_is_refused(bench):
    assert "09:00" in await bench.free()
    await bench.staff_book("09:00")
    assert await bench.calendar.book(booking(NINE)) == Refused(Why.TAKEN)
    assert await bench.written() == []


@pytest.mark.parametrize("second_key", ["first", "second"])
async def test_the_same_booking_twice_is_one(bench, second_key):
    first = await bench.calendar.book(booking(NINE, key="first"))
    bench.restart()
    assert await bench.calendar.book(booking(NINE, key=second_key)) == Booked(first.appointments, repeated=True)
    assert len(await bench.written()) == 1


async def test_of_two_patients_racing_for_a_time_one_gets_it(bench):
    rivals = booking(NINE), booking(NINE, patient=JULIA, phone=OTHER_PHONE)
    outcomes = await asyncio.gather(*map(bench.calendar.book, rivals))
    assert sorted(type(each).__name__ for each in outcomes) == ["Booked", "Refused"]
    assert len(await bench.written()) == 1


async def test_two_doctors_cannot_have_one_room(bench):
    hers, his = (slot("10:00", "10:30", "Transvaginal", doctor, "Sala 1", number=3) for doctor in (ANA, BETO))
    assert isinstance(await bench.calendar.book(booking(hers)), Booked)
    assert await bench.calendar.book(booking(his, patient=JULIA, phone=OTHER_PHONE)) == Refused(Why.TAKEN)


async def test_a_write_whose_answer_is_lost_is_found_and_not_repeated(bench, monkeypatch):
    async def commits_then_fails(*arguments):
        monkeypatch.undo()
        await bench.database.write(*arguments)
        raise OperationalError("COMMIT", None, TimeoutError())

    if bench.system:
        bench.wire.fail_writes(acts_then(times_out))
    else:
        monkeypatch.setattr(bench.database, "write", commits_then_fails)
    wanted = booking(NINE)
    assert isinstance(await bench.calendar.book(wanted), Booked if bench.system else BookingUnknown)
    assert [exam.start for exam in await bench.calendar.find(wanted)] == [NINE.start]
    assert (await bench.calendar.book(wanted)).repeated
    assert len(await bench.written()) == 1


async def test_what_the_staff_cancelled_is_not_mentioned_and_is_free_again(bench):
    await bench.calendar.book(booking(NINE))
    await bench.staff_cancel()
    assert await bench.free() == MORNING
    assert await bench.calendar.upcoming(PHONE, NOW) == []


async def test_a_retry_does_not_bring_back_what_the_staff_cancelled(bench):
    await bench.calendar.book(wanted := booking(NINE))
    await bench.staff_cancel()
    assert isinstance(await bench.calendar.book(wanted), Refused)
    assert await bench.written() == []


async def test_what_the_staff_moved_is_told_at_its_new_time(bench):
    await bench.calendar.book(booking(NINE))
    await bench.staff_move(at(3, "11:00"))
    assert [exam.start for exam in await bench.calendar.upcoming(PHONE, NOW)] == [at(3, "11:00")]
    assert await bench.free() == MORNING


async def test_a_visit_of_several_exams_is_booked_whole_or_left_to_the_staff(bench):
    outcome = await bench.calendar.book(booking(NINE, slot("09:30", "10:00", "Transvaginal", room="Sala 1")))
    expected = (Booked, 2) if bench.clinic.calendar.books_several else (BookingFailed, 0)
    assert (type(outcome), len(await bench.written())) == expected


async def test_a_long_range_is_read_to_its_end(bench):
    await bench.staff_book("09:00", number=30)
    known = await bench.calendar.availability(ask(doctor=ANA), day(1), day(20, month=4))
    if known.starts is None:
        assert [period.start for period in known.busy] == [at(30, "09:00")]
    else:
        starts = {free.start for free in known.starts}
        assert {at(1, "08:00"), at(16, "08:00"), at(30, "09:30"), at(20, "11:30", month=4)} <= starts
        assert at(30, "09:00") not in starts
        assert max(starts).date() == day(20, month=4)


@pytest.mark.parametrize("fault", [*NONSENSE.values(), answer(500), answer(404), answer(302), times_out, is_down])
async def test_a_failed_look_up_is_neither_full_nor_free(outside, fault):
    await outside.calendar.book(booking(NINE))
    outside.wire.fail(fault)
    with pytest.raises(CalendarError):
        await outside.free()
    with pytest.raises(CalendarError):
        await outside.calendar.upcoming(PHONE, NOW)
    outside.wire.mend()
    assert len(await outside.calendar.upcoming(PHONE, NOW)) == 1


@pytest.mark.parametrize("fault", NONSENSE.values(), ids=NONSENSE)
async def test_nonsense_in_answer_to_a_write_is_no_booking(outside, fault):
    outside.wire.fail_writes(fault)
    assert isinstance(await outside.calendar.book(booking(NINE)), BookingUnknown)
    assert await outside.calendar.upcoming(PHONE, NOW) == []


async def test_a_time_taken_during_the_write_is_refused(outside):
    async def beaten(request, forward):
        await outside.staff_book("09:00")
        return await forward(request)

    outside.wire.fail_writes(beaten, times=1)
    assert await outside.calendar.book(booking(NINE)) == Refused(Why.TAKEN)
    assert await outside.written() == []


@pytest.mark.parametrize("kind", ["http", "google", "caldav", "calcom"])
async def test_the_first_exam_is_undone_when_the_second_is_lost(bench_of, kind):
    outside = bench_of(kind)

    async def beaten(request, forward):
        await outside.staff_book("09:30")
        return await forward(request)

    outside.wire.fail_writes(beaten, times=1)
    visit = booking(NINE, slot("09:30", "10:00", "Transvaginal", room="Sala 1"))
    assert await outside.calendar.book(visit) == Refused(Why.TAKEN)
    assert await outside.written() == []
    assert await outside.free() == morning_without("09:30")


async def test_a_write_that_cannot_be_read_back_tells_the_staff_what_to_check(outside):
    async def goes_down(request, forward):
        outside.wire.fail(is_down)
        raise await times_out(request, forward)

    outside.wire.fail_writes(acts_then(goes_down))
    outcome = await outside.calendar.book(wanted := booking(NINE))
    assert isinstance(outcome, BookingUnknown)
    assert all(fact in outcome.advice for fact in (MARIA.name, ANA, "02/03/2027", "09:00"))

    outside.wire.mend()
    outside.restart()
    assert (await outside.calendar.book(wanted)).repeated
    assert len(outside.wire.writes) == len(await outside.written()) == 1


async def test_a_write_that_never_arrived_keeps_its_time_only_for_a_while(outside):
    outside.wire.fail_writes(times_out)
    assert isinstance(await outside.calendar.book(booking(NINE)), BookingUnknown)
    assert await outside.free() == morning_without("09:00")
    outside.now += timedelta(hours=1)
    assert await outside.free() == MORNING


async def test_a_write_that_could_not_connect_failed_and_keeps_nothing(outside):
    outside.wire.fail_writes(is_down)
    assert isinstance(await outside.calendar.book(booking(NINE)), BookingFailed)
    assert await outside.free() == MORNING


async def test_a_short_rate_limit_is_waited_out(outside):
    outside.wire.fail_writes(limit := answer(429, headers={"Retry-After": "2"}), times=1)
    outside.wire.fail(limit, times=1)
    assert isinstance(await outside.calendar.book(booking(NINE)), Booked)
    assert (outside.wire.pauses, len(await outside.written())) == ([2, 2], 1)


async def test_a_lasting_rate_limit_is_a_failure(outside):
    outside.wire.fail_writes(answer(429))
    assert isinstance(await outside.calendar.book(booking(NINE)), BookingFailed)
    outside.wire.fail(answer(429, headers={"Retry-After": "60"}))
    with pytest.raises(CalendarError, match="too many requests"):
        await outside.free()


@pytest.mark.parametrize("kind", ["http", "google", "caldav", "calcom"])
async def test_a_calendar_without_confirmations_is_told_of_none(bench_of, kind):
    outside = bench_of(kind)
    (exam,) = (await outside.calendar.book(booking(NINE))).appointments
    outside.wire.requests.clear()
    await outside.calendar.confirm(exam)
    assert outside.wire.requests == []


@pytest.mark.parametrize("kind", OUTSIDE)
async def test_bad_credentials_fail_and_are_not_quoted(bench_of, kind):
    secret = account("stranger")[0] if kind == "google" else "senha-errada"
    outside = bench_of(kind, secret=secret)
    with pytest.raises(CalendarError, match=r"credential|no token") as raised:
        await check_calendar(outside.clinic, outside.outbound, lambda: NOW)
    assert secret not in str(raised.value)
    assert isinstance(await outside.calendar.book(booking(NINE)), BookingFailed)
    assert await outside.written() == []
