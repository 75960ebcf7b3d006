"""What each of Feegow's statuses means for free times, reminders and a patient's confirmation."""

from dataclasses import replace
from datetime import timedelta

import pytest

from otimus.testing.stage import open_stage
from scheduling import CalendarError, Status
from tests.calendars.bench import MORNING, morning_without
from tests.calendars.wire import acts_then, answer, is_down, times_out
from tests.scheduling.setting import MARIA, NOW, PHONE, at, booking, day, slot

PAST_CONFIRMING = [7, 2, 4, 5, 101, 103, 105, 208]
CANCELLED = [11, 16, 22]
ATTENDED, MISSED = 3, 6
UNCLEAR = [15, 0, 12, 999, None, "x"]


@pytest.fixture
def bench(bench_of):
    template = {"id": "lembrete", "parameters": {"quando": "when"}}
    return bench_of("feegow", reminders={"before": [{"days": 1, "at": "10:00"}], "template": template})


@pytest.fixture
async def exam(bench):
    return (await bench.calendar.book(booking(slot("09:00", "09:30")))).appointments[0]


@pytest.fixture
def row(bench, exam):
    return bench.system.appointments[0]


def is_confirmation(request):
    return request.url.path.endswith("/appoints/confirm")


def confirmations(bench):
    return len(list(filter(is_confirmation, bench.wire.requests)))


@pytest.mark.parametrize("status", [1, "1", *PAST_CONFIRMING])
async def test_a_standing_appointment_is_upcoming_and_keeps_its_time(bench, exam, row, status):
    row["status_id"] = status
    assert [each.id for each in await bench.calendar.upcoming(PHONE, NOW)] == [exam.id]
    assert await bench.free() == morning_without("09:00")


@pytest.mark.parametrize("status", CANCELLED)
async def test_a_cancelled_appointment_frees_its_time(bench, row, status):
    row["status_id"] = status
    assert await bench.free() == MORNING
    assert await bench.calendar.upcoming(PHONE, NOW) == []


@pytest.mark.parametrize("status", [ATTENDED, MISSED])
async def test_one_that_is_over_is_not_upcoming_nor_cancelled_and_can_come_back(bench, row, status):
    row["status_id"] = status
    assert await bench.calendar.upcoming(PHONE, NOW) == []
    row["status_id"] = 4
    assert len(await bench.calendar.upcoming(PHONE, NOW)) == 1


@pytest.mark.parametrize("status", UNCLEAR)
async def test_a_rescheduled_or_unknown_status_is_not_guessed_at(bench, row, status):
    row["status_id"] = status
    with pytest.raises(CalendarError, match="status"):
        await bench.calendar.upcoming(PHONE, NOW)
    assert await bench.free() == morning_without("09:00")
    assert [each.status for each in await bench.calendar.on_day(day(2))] == [Status.BOOKED]


async def test_a_confirmation_reaches_feegow_once(bench, exam, row):
    await bench.calendar.confirm(exam)
    await bench.calendar.confirm(exam)
    assert (row["status_id"], confirmations(bench)) == (7, 1)


@pytest.mark.parametrize("status", [*PAST_CONFIRMING, ATTENDED])
async def test_a_confirmation_does_not_overwrite_a_later_status(bench, exam, row, status):
    row["status_id"] = status
    await bench.calendar.confirm(exam)
    assert (row["status_id"], confirmations(bench)) == (status, 0)


@pytest.mark.parametrize(
    "change",
    [
        *({"status_id": status} for status in [*CANCELLED, MISSED, *UNCLEAR]),
        {"horario": "10:00:00"},
        {"profissional_id": 22},
        {"agendamento_id": 5},
    ],
    ids=str,
)
async def test_an_appointment_that_changed_is_not_confirmed(bench, exam, row, change):
    row.update(change)
    with pytest.raises(CalendarError):
        await bench.calendar.confirm(exam)
    assert confirmations(bench) == 0


@pytest.mark.parametrize(
    "fault",
    [
        is_down,
        acts_then(times_out),
        answer(500),
        answer(422, json={"agendamento_id": ["obrigatório"]}),
        answer(409, json={"success": False, "content": "Agendamento não encontrado"}),
        answer(text="<html></html>"),
    ],
)
async def test_a_confirmation_that_failed_can_be_repeated(bench, exam, row, fault):
    bench.wire.fail(fault, only=is_confirmation, times=1)
    with pytest.raises(CalendarError):
        await bench.calendar.confirm(exam)
    await bench.calendar.confirm(exam)
    assert row["status_id"] == 7


async def test_an_appointment_from_the_built_in_agenda_is_not_confirmed_in_feegow(bench, exam):
    await bench.calendar.confirm(replace(exam, external_id=None))
    assert confirmations(bench) == 0


@pytest.fixture
async def stage(bench):
    async with open_stage(bench.clinic, now=NOW, outbound=bench.outbound) as opened:
        yield opened


@pytest.fixture
async def chat(stage):
    """Of a patient who has booked for Thursday, with her reminder about to be due."""
    chat = stage.wts.open_chat()
    for text in (
        "quero marcar uma consulta particular dia 04/03",
        "1",
        f"{MARIA.name}, {MARIA.cpf}, 20/05/1990",
        "sim",
    ):
        await stage.say(chat, text)
    stage.clock.now = at(3, "09:59")
    return chat


@pytest.mark.parametrize(("status", "stands"), [(1, True), (22, False), (6, False), (15, False), (999, False)])
async def test_only_a_standing_appointment_is_reminded(bench, stage, chat, status, stands):
    bench.system.appointments[0]["status_id"] = status
    await stage.advance(timedelta(minutes=10))
    assert ("[lembrete]" in chat.received[-1]) == stands


@pytest.mark.parametrize(("status", "stands"), [(1, True), (22, False), (6, False), (15, False), (999, False)])
async def test_a_yes_confirms_only_a_standing_appointment(bench, stage, chat, status, stands):
    await stage.advance(timedelta(minutes=10))
    bench.system.appointments[0]["status_id"] = status
    assert ("Presença confirmada" in " ".join(await stage.say(chat, "sim"))) == stands


async def test_her_yes_to_a_reminder_reaches_feegow_also_through_an_outage(bench, stage, chat):
    await stage.advance(timedelta(minutes=10))
    bench.wire.fail(is_down, only=is_confirmation, times=3)
    await stage.say(chat, "sim")
    await stage.advance(timedelta(minutes=10))
    assert bench.system.appointments[0]["status_id"] == 7
