"""Events as calendar programs write them, in a real Radicale."""

import pytest

from scheduling import Booked, CalendarError, Patient
from tests.calendars.bench import MORNING, morning_without
from tests.scheduling.setting import ANA, MARIA, NOW, PHONE, ask, at, booking, day, slot

NINE = "DTSTART:20270302T120000Z DTEND:20270302T123000Z"
WEEKLY = "DTSTART:20270202T120000Z DURATION:PT30M RRULE:FREQ=WEEKLY"
FREE_AT_NINE, BUSY_AT_NINE = MORNING, morning_without("09:00")


@pytest.fixture
def bench(bench_of):
    return bench_of("caldav")


@pytest.mark.parametrize(
    ("events", "free"),
    [
        ([NINE], BUSY_AT_NINE),
        ([f"{NINE} STATUS:TENTATIVE"], BUSY_AT_NINE),
        ([f"{NINE} TRANSP:TRANSPARENT"], FREE_AT_NINE),
        ([f"{NINE} STATUS:CANCELLED"], FREE_AT_NINE),
        (["DTSTART:20270302T090000 DTEND:20270302T093000"], BUSY_AT_NINE),
        (["DTSTART;TZID=America/Manaus:20270302T080000 DURATION:PT30M"], BUSY_AT_NINE),
        (["DTSTART;VALUE=DATE:20270302"], ""),
        (["DTSTART;VALUE=DATE:20270220 DTEND;VALUE=DATE:20270303"], ""),
        (["DTSTART;VALUE=DATE:20270301 DTEND;VALUE=DATE:20270302"], FREE_AT_NINE),
        ([WEEKLY], BUSY_AT_NINE),
        ([f"{WEEKLY};COUNT=4"], FREE_AT_NINE),
        ([f"{WEEKLY};UNTIL=20270302"], BUSY_AT_NINE),
        ([f"{WEEKLY} EXDATE:20270302T120000Z"], FREE_AT_NINE),
        ([WEEKLY, "RECURRENCE-ID:20270302T120000Z DTSTART:20270302T140000Z DURATION:PT30M"], morning_without("11:00")),
    ],
)
async def test_which_events_take_time(bench, events, free):
    bench.system.put(ANA, *events)
    assert await bench.free() == free


async def test_a_diary_too_large_for_one_answer_is_read_in_parts(bench):
    for number in (2, 9, 16, 23):
        bench.system.occupy(ANA, at(number, "09:00"), more="DESCRIPTION:" + "x" * 80_000)
    known = await bench.calendar.availability(ask(doctor=ANA), day(1), day(30))
    assert {period.start.day for period in known.busy} == {2, 9, 16, 23}
    assert len(bench.wire.requests) > 1


async def test_one_event_too_large_to_fetch_closes_only_the_days_around_it(bench):
    bench.system.occupy(ANA, at(9, "09:00"), more="DESCRIPTION:" + "x" * 300_000)
    bench.system.occupy(ANA, at(2, "09:00"))
    assert [await bench.free(number) for number in (2, 9, 11)] == [BUSY_AT_NINE, "", MORNING]


async def test_an_event_that_cannot_be_read_closes_only_the_days_on_which_the_server_has_it(bench, caplog):
    bench.system.put(ANA, "DTSTART:20270310T150000Z DURATION:PT1M RRULE:FREQ=MINUTELY;COUNT=3", uid="odd")
    known = await bench.calendar.availability(ask(doctor=ANA), day(1), day(20))
    assert [period.start.day for period in known.busy] == [9, 10, 11]
    assert "odd.ics" in caplog.text


async def test_a_calendar_that_is_gone_cancels_nobody(bench):
    await bench.calendar.book(booking(slot("09:00", "09:30")))
    bench.system.staff.delete(bench.system.urls[ANA]).raise_for_status()
    with pytest.raises(CalendarError, match="404"):
        await bench.calendar.upcoming(PHONE, NOW)


async def test_the_event_has_no_cpf_and_a_name_stays_text(bench):
    patient = Patient("Maria\r\nTRANSP:TRANSPARENT", MARIA.cpf, MARIA.birth_date)
    assert isinstance(await bench.calendar.book(booking(slot("09:00", "09:30"), patient=patient)), Booked)
    stored = bench.system.staff.get(bench.system.urls[ANA]).text
    assert r"SUMMARY:Consulta: Maria\nTRANSP:TRANSPARENT" in stored.splitlines()
    assert MARIA.cpf not in stored
