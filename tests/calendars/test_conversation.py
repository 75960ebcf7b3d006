"""What a patient and the staff are told when the calendar is an outside one."""

import pytest

from otimus.testing.stage import open_stage
from tests.calendars.wire import acts_then, is_down, times_out
from tests.scheduling.setting import MARIA, NOW

ASK = "quero marcar uma consulta particular dia 02/03"
CONFIRMED = "Agendamento confirmado"


@pytest.fixture(params=["http", "feegow", "google", "caldav"])
def bench(request, bench_of):
    return bench_of(request.param)


@pytest.fixture
async def stage(bench):
    async with open_stage(bench.clinic, now=NOW, outbound=bench.outbound) as opened:
        yield opened


async def up_to_the_read_back(stage):
    chat = stage.wts.open_chat()
    for text in (ASK, "1", f"{MARIA.name}, CPF {MARIA.cpf}, 20/05/1990"):
        await stage.say(chat, text)
    return chat


async def test_she_is_booked_once_although_the_answer_was_lost(bench, stage):
    chat = await up_to_the_read_back(stage)
    bench.wire.fail_writes(acts_then(times_out))
    (reply,) = await stage.say(chat, "sim")
    assert CONFIRMED in reply
    assert len(await bench.written()) == len(await stage.appointments()) == 1


async def test_an_unknown_outcome_goes_to_the_staff_with_what_to_check(bench, stage):
    chat = await up_to_the_read_back(stage)
    bench.wire.fail_writes(times_out)
    (reply,) = await stage.say(chat, "sim")
    assert CONFIRMED not in reply
    assert len(chat.transfers) == 1
    assert f"confira se {MARIA.name} consta" in chat.notes[-1]


async def test_a_calendar_that_is_down_means_a_transfer_and_no_times(bench, stage):
    bench.wire.fail(is_down)
    (reply,) = await stage.say(chat := stage.wts.open_chat(), ASK)
    assert "08:00" not in reply
    assert [each.reason for each in await stage.transfers(chat)] == ["failure"]
