"""What is particular to Cal.com. A booking that awaits approval is in `test_approvals.py`."""

from dataclasses import replace

import httpx
import pytest
from pydantic import ValidationError

from scheduling import Booked, BookingFailed, BookingUnknown, CalendarError, Changed, Refused, Visit, Why
from scheduling.calendars import check_calendar
from scheduling.clinic._problems import problems_of
from tests.calendars.fake_calcom import EVENT_TYPES, error
from tests.calendars.test_contract import NINE
from tests.calendars.test_contract_changes import booked, change
from tests.calendars.wire import acts_then, answer, times_out
from tests.scheduling.setting import ANA, BETO, MARIA, NOW, PHONE, ask, at, booking, clocks, day, offers_on, slot

EMAIL = [{"slug": "email", "required": True}]


@pytest.fixture
def bench(bench_of):
    return bench_of("calcom")


async def check(bench):
    await check_calendar(bench.clinic, bench.outbound, lambda: NOW)


@pytest.mark.parametrize("status", [400, 409])
async def test_a_taken_time_is_known_by_its_words_under_either_status(bench, status):
    async def beaten(request, forward):
        await bench.staff_book("09:00")
        return await forward(request)

    bench.system.taken_status = status
    bench.wire.fail_writes(beaten)
    assert await bench.calendar.book(booking(NINE)) == Refused(Why.TAKEN)


async def test_a_race_that_it_reports_without_its_envelope_is_a_taken_time(bench):
    bench.wire.fail_writes(answer(409, json={"statusCode": 409, "message": "booking_conflict_error"}))
    assert await bench.calendar.book(booking(NINE)) == Refused(Why.TAKEN)


async def test_another_refusal_is_for_the_staff_and_stays_out_of_the_log(bench):
    bench.system.event_types[11]["bookingFields"] = EMAIL
    outcome = await bench.calendar.book(booking(NINE))
    assert isinstance(outcome, BookingFailed) and "{email}" in outcome.advice and "email" not in outcome.cause


async def test_the_clinics_mailbox_stands_for_hers_and_no_cpf_is_sent(bench_of):
    bench = bench_of("calcom", calendar={"email": "agenda@example.com"})
    bench.system.event_types[11]["bookingFields"] = EMAIL
    await check(bench)
    assert isinstance(await bench.calendar.book(replace(booking(NINE), phone="+551199990001")), Booked)
    [attendee] = bench.system.ours()[0]["attendees"]
    assert (attendee["email"], attendee["phoneNumber"]) == ("agenda@example.com", PHONE)
    assert MARIA.cpf not in bench.wire.writes[0].content.decode()


async def test_a_lost_answer_is_found_by_its_key_on_a_later_page(bench):
    bench.system.page_size = 1
    for clock in "10:00", "10:30":
        bench.system.occupy(ANA, at(2, clock))
    bench.wire.fail_writes(acts_then(times_out))
    [exam] = await booked(bench, slot("09:00", "09:30", "Transvaginal", room="Sala 1"))
    assert [exam.external_id] == [each["uid"] for each in bench.system.ours()]


async def test_another_patients_booking_is_not_taken_for_the_lost_one(bench):
    async def beaten(request, forward):
        await bench.staff_book("09:00")
        return await times_out(request, forward)

    bench.wire.fail_writes(beaten)
    assert isinstance(await bench.calendar.book(booking(slot("09:00", "09:30", "Transvaginal"))), BookingUnknown)
    assert await bench.calendar.upcoming(PHONE, NOW) == []


async def test_a_booking_is_followed_through_each_new_uid(bench):
    await booked(bench, NINE)
    for start in at(3, "10:00"), at(4, "11:00"):
        await bench.staff_move(start)
    [exam] = await bench.calendar.upcoming(PHONE, NOW)
    assert exam.start == at(4, "11:00")
    assert isinstance(await bench.calendar.change(change((exam,))), Changed)
    assert bench.system.ours() == []


async def test_one_that_the_staff_cancel_at_the_same_moment_counts_as_cancelled(bench):
    async def beaten(request, forward):
        await bench.staff_cancel()
        return await forward(request)

    exams = await booked(bench, NINE)
    bench.wire.fail(beaten, only=bench.system.is_cancellation)
    assert isinstance(await bench.calendar.change(change(exams)), Changed)


async def test_an_unknown_route_is_no_cancellation(bench):
    async def unknown(request, forward):
        return error(404, f"Cannot GET {request.url.path}")

    await booked(bench, NINE)
    bench.wire.fail(unknown)
    with pytest.raises(CalendarError, match="404"):
        await bench.calendar.upcoming(PHONE, NOW)


async def test_a_deleted_event_type_is_not_a_full_agenda(bench):
    del bench.system.event_types[11]
    with pytest.raises(CalendarError, match="no event type 11"):
        await bench.free()


async def test_twins_are_searched_and_booked_at_their_own_length(bench):
    await bench.staff_book("09:00")
    offers = [await offers_on(bench.clinic, ask("Morfológico", twins=n), day(2), bench.calendar) for n in (False, True)]
    assert [clocks(each)[:5] for each in offers] == ["08:00", "09:30"]
    twins = Visit((slot("09:30", "11:00", "Morfológico", room="Sala 1"),), "PARTICULAR", twins=True)
    await bench.calendar.book(replace(booking(), visit=twins))
    assert bench.system.ours()[0]["end"] == at(2, "11:00")


async def test_the_check_passes_and_writes_nothing(bench):
    await check(bench)
    assert {request.method for request in bench.wire.requests} == {"GET"}


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ({"lengthInMinutes": 45}, "lasts 45 minutes, and not 60"),
        ({"lengthInMinutesOptions": None}, "does not offer 90 minutes"),
        ({"bookingFields": EMAIL}, "set calendar.email"),
        ({"bookingFields": [{"slug": "carteirinha", "required": True}]}, "'carteirinha'"),
        ({"hosts": [{"userId": 1}, {"userId": 2}]}, "several hosts"),
        ({"seatsPerTimeSlot": 4}, "seats"),
        ({"recurrence": {"interval": 1, "occurrences": 5, "frequency": "weekly"}}, "recurring"),
        ({"confirmationPolicy": {"type": "always", "blockUnconfirmedBookingsInBooker": False}}, "awaits approval"),
        ({"price": 5000}, "payment"),
    ],
)
async def test_the_check_names_an_event_type_that_does_not_fit(bench, setting, said):
    bench.system.event_types[13] |= setting
    with pytest.raises(CalendarError, match=f"event type 13 .Morfológico, {ANA}.*{said}"):
        await check(bench)


@pytest.mark.parametrize("version", [None, "2024-06-14"])
async def test_the_fake_refuses_a_wrong_version(bench, version):
    async with httpx.AsyncClient(transport=bench.system.transport) as client:
        headers = {"cal-api-version": version} if version else {}
        for path in "slots", "bookings":
            assert (await client.get(f"https://calcom.invalid/v2/{path}", headers=headers)).status_code == 404


@pytest.mark.parametrize(
    ("doctors", "said"),
    [
        ({ANA: EVENT_TYPES[ANA]}, f"add {BETO}"),
        (EVENT_TYPES | {ANA: {"Consulta": 11, "transvaginal": 11}}, "add Morfológico"),
        (EVENT_TYPES | {BETO: {"Transvajinal": 22}}, "unknown procedure 'Transvajinal'"),
        (EVENT_TYPES | {BETO: {"Transvaginal": 12}}, "two doctors have the same event type"),
    ],
)
async def test_each_doctor_needs_an_event_type_of_her_own_for_each_procedure(bench_of, doctors, said):
    with pytest.raises(ValidationError) as raised:
        bench_of("calcom", calendar={"doctors": doctors})
    assert [said in each.cause for each in problems_of(raised.value)] == [True]


async def test_the_check_asks_for_a_buffer_as_long_as_the_gap(bench_of):
    bench = bench_of("calcom", consulta={"gap_minutes": 10})
    with pytest.raises(CalendarError, match="keeps 0 minutes free after it, and not 10"):
        await check(bench)
    bench.system.event_types[11]["afterEventBuffer"] = 10
    await check(bench)
