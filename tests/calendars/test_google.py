from datetime import timedelta

import pytest

from scheduling import Booked, CalendarError, Refused
from tests.calendars.bench import MORNING
from tests.calendars.fake_google import IDS, error
from tests.scheduling.setting import ANA, BETO, MARIA, NOW, PHONE, at, booking, slot

NINE = slot("09:00", "09:30")


@pytest.fixture
def bench(bench_of):
    return bench_of("google")


async def test_an_error_inside_a_successful_answer_is_not_free_time(bench):
    del bench.system.calendars[IDS[ANA]]
    with pytest.raises(CalendarError, match="is it shared"):
        await bench.free()


async def test_a_token_is_kept_until_it_expires_or_is_revoked(bench):
    await bench.free(), await bench.free()
    assert len(bench.system.tokens) == 1
    bench.now += timedelta(hours=1)
    await bench.free()
    assert len(bench.system.tokens) == 2
    bench.system.tokens.clear()
    assert await bench.free() == MORNING


async def test_a_403_can_be_a_rate_limit(bench):
    async def limited(request, forward):
        return error(403, "userRateLimitExceeded")

    bench.wire.fail_writes(limited, times=2)
    assert isinstance(await bench.calendar.book(booking(NINE)), Booked)


async def test_a_rival_on_a_later_page_is_seen(bench):
    async def crowded(request, forward):
        response = await forward(request)
        bench.system.occupy(ANA, NINE.start, transparency="transparent")
        bench.system.occupy(ANA, at(2, "09:15"))
        return response

    bench.wire.fail_writes(crowded)
    assert isinstance(await bench.calendar.book(booking(NINE)), Refused)
    assert await bench.written() == []


async def test_an_event_marked_free_is_no_rival(bench):
    bench.system.occupy(ANA, NINE.start, transparency="transparent")
    assert isinstance(await bench.calendar.book(booking(NINE)), Booked)
    assert MARIA.cpf not in str(await bench.written())


async def test_an_event_moved_to_another_doctor_is_followed(bench):
    await bench.calendar.book(booking(NINE))
    calendars = bench.system.calendars
    calendars[IDS[ANA]], calendars[IDS[BETO]] = {}, calendars[IDS[ANA]]
    assert [exam.doctor for exam in await bench.calendar.upcoming(PHONE, NOW)] == [BETO]


@pytest.mark.parametrize("key", ["not json", '{"client_email": "a", "private_key": "segredo"}'])
async def test_an_unusable_key_names_its_variable(bench_of, key):
    with pytest.raises(CalendarError, match="OTIMUS_TOOL_SECRET_AGENDA") as raised:
        await bench_of("google", secret=key).free()
    assert "segredo" not in str(raised.value)
