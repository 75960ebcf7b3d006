"""What a patient and the staff are told when the calendar is an outside one."""

from datetime import timedelta

import pytest

from otimus.testing.stage import open_stage
from tests.calendars.bench import MORNING, OUTSIDE
from tests.calendars.wire import acts_then, is_down, times_out
from tests.scheduling.setting import ANA, JULIA, MARIA, NOW, at

ASK = "quero marcar uma consulta particular dia 02/03"
CONFIRMED = "Agendamento confirmado"


@pytest.fixture(params=OUTSIDE)
def bench(request, bench_of):
    changes = {"cancel": True, "reschedule": True, "until_hours_before": 2}
    transfer = {"department_id": "recepcao", "after_booking": False}
    return bench_of(request.param, self_service=changes, waitlist={"offer_minutes": 30}, transfer=transfer)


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


async def test_she_moves_and_cancels_by_herself_although_answers_are_lost(bench, stage):
    await stage.say(chat := await up_to_the_read_back(stage), "sim")
    bench.wire.fail_writes(acts_then(times_out))
    bench.wire.fail(acts_then(times_out), only=bench.system.is_cancellation)
    await stage.say(chat, "queria remarcar pro dia 04/03 às 10h")
    assert "foi remarcado" in (await stage.say(chat, "sim"))[0]
    assert await bench.places() == [(ANA, at(4, "10:00"))]
    await stage.say(chat, "preciso cancelar")
    assert "está cancelado" in (await stage.say(chat, "sim"))[0]
    assert await bench.places() == [] and not chat.transfers


async def test_an_unknown_move_goes_to_the_staff_with_both_times(bench, stage):
    await stage.say(chat := await up_to_the_read_back(stage), "sim")
    await stage.say(chat, "queria remarcar pro dia 04/03 às 10h")
    bench.wire.fail_writes(times_out)
    assert "não sei se a mudança foi feita" in (await stage.say(chat, "sim"))[0]
    assert all(time in chat.notes[-1] for time in ("02/03/2027 às 08:00", "04/03/2027 às 10:00"))


async def test_a_time_that_the_staff_free_outside_goes_to_the_waitlist(bench, stage):
    await stage.say(await up_to_the_read_back(stage), "sim")
    for clock in MORNING.split()[1:]:
        await bench.staff_book(clock, number=2)
    waiting = stage.wts.open_chat()
    for text in (ASK, "me põe na lista de espera", f"{JULIA.name}, CPF {JULIA.cpf}, 02/01/2001"):
        await stage.say(waiting, text)
    await bench.staff_cancel()
    for _ in range(30):
        if "Abriu um horário" not in waiting.received[-1]:
            await stage.advance(timedelta(minutes=10))
    await stage.say(waiting, "sim")
    assert CONFIRMED in (await stage.say(waiting, "sim"))[0]
    assert await bench.places() == [(ANA, at(2, "08:00"))]
