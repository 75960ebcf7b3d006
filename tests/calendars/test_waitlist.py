"""The waitlist on an outside calendar, which reports nothing."""

from datetime import timedelta

import pytest

from conversation.waitlist import add_entry
from language.facts import Days, When
from otimus.testing.stage import open_stage
from reception import WaitlistEntry
from tests.calendars.test_conversation import CONFIRMED, up_to_the_read_back
from tests.calendars.wire import is_down
from tests.scheduling.setting import ANA, JULIA, NOW, ask

TEMPLATE = {"id": "vaga", "parameters": {"quando": "when"}}


@pytest.mark.parametrize("kind", ["http", "feegow", "google", "caldav", "calcom"])
async def test_a_time_cancelled_there_is_offered_once_it_can_be_read_and_booked(bench_of, kind):
    bench = bench_of(kind, waitlist={"template": TEMPLATE})
    async with open_stage(bench.clinic, now=NOW + timedelta(hours=4), outbound=bench.outbound) as stage:
        await stage.say(await up_to_the_read_back(stage), "sim")
        [taken], chat = await stage.appointments(), stage.wts.open_chat()
        wish = When(days=(Days(taken.start.date(), taken.start.date()),), times=(taken.start.time(),))
        entry = WaitlistEntry(patient=JULIA, request=ask("Consulta", doctor=ANA), wishes=(wish,))
        await stage.database.write(add_entry, bench.clinic, entry, chat.phone, stage.clock(), "Rita")
        await stage.settle()
        await bench.staff_cancel()
        bench.wire.fail(is_down)
        await stage.advance(timedelta(minutes=6))
        assert not chat.received
        bench.wire.mend()
        await stage.advance(timedelta(minutes=6))
        await stage.say(chat, "sim")
        [reply] = await stage.say(chat, "sim")
        assert CONFIRMED in reply and len(await bench.written()) == 1
        assert [(exam.patient.name, exam.start) for exam in await stage.appointments()] == [(JULIA.name, taken.start)]
