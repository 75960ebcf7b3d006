"""What a notice says of each kind of visit, and a doctor's absence."""

from dataclasses import replace
from datetime import timedelta

import pytest

from conversation.notices import tell_of_absence, tell_of_change
from otimus.testing.sandbox import InjectedFault
from storage import appointments
from tests.delivery.setting import DOCTOR, EXAM, at, clinic_with
from tests.waitlist.setting import REQUEST, book_as_the_agent, clinic_of

PARAMETERS = {"dia": "date", "hora": "time", "exame": "procedure"}
KEYS = {
    "reminders": {"before": [{"days": 1, "at": "10:00"}], "template": {"id": "lembrete", "parameters": PARAMETERS}},
    "change_template": {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}},
    "remote_instructions": "O link chega por e-mail.",
    "procedures": [
        {"name": EXAM, "minutes": 30, "remote": {}, "series": {"max": 5}, "follow_up": {"within_days": 30}},
    ],
}
VISIT = at(4, "08:00")


def doctor(**shift):
    return [{"name": DOCTOR, "procedures": [EXAM], "hours": [{"days": "mon-fri", "times": "08:00-10:00"} | shift]}]


@pytest.fixture
async def stage(stage_of):
    return await stage_of(clinic_with(**KEYS))


async def tell(stage, exams, change):
    await stage.database.write(tell_of_change, clinic_of(stage), exams, change, stage.clock())
    await stage.settle()


async def remind(stage, day=3):
    stage.clock.now = at(day, "10:00")
    await stage.advance(timedelta(minutes=1))


async def test_by_order_of_arrival_she_is_never_given_a_time_of_her_own(stage_of):
    stage = await stage_of(clinic_with(**KEYS, doctors=doctor(order_of_arrival=5)))
    chat = stage.wts.open_chat()
    await stage.say(chat, "obrigada")
    await tell(stage, await book_as_the_agent(stage, chat, VISIT), "booked")
    await remind(stage)
    assert "quinta-feira, 04/03, das 08:00 às 10:00, por ordem de chegada" in chat.received[-2]
    assert chat.received[-1] == f"[lembrete] 04/03 | 08:00 a 10:00, por ordem de chegada | {EXAM}"


async def test_a_period_that_has_begun_can_still_be_called_off(stage_of):
    stage = await stage_of(clinic_with(**KEYS, doctors=doctor(order_of_arrival=5)))
    chat = stage.wts.open_chat()
    visit = await book_as_the_agent(stage, chat, VISIT)
    stage.clock.now = at(4, "08:15")
    await block(stage)
    await tell_absent(stage, visit)
    await stage.settle()
    assert "suspenso" in chat.received[0]


async def test_a_video_visit_has_the_clinics_instructions_and_no_address(stage, chat):
    await stage.say(chat, "obrigada")
    await tell(stage, await book_as_the_agent(stage, chat, VISIT, request=replace(REQUEST, remote=True)), "booked")
    await remind(stage)
    for text in chat.received[-2:]:
        assert "Por vídeo. O link chega por e-mail." in text and "Rua do Ipê" not in text


async def test_a_return_is_called_one(stage, chat):
    await book_as_the_agent(stage, chat, at(1, "14:00"))
    stage.clock.now = at(1, "16:00")
    await book_as_the_agent(stage, chat, VISIT, request=replace(REQUEST, follow_up=True))
    await remind(stage)
    assert chat.received == [f"[lembrete] 04/03 | 08:00 | {EXAM} (retorno)"]


async def test_a_series_is_one_message_and_each_session_has_its_reminder(stage):
    wrote, silent = stage.wts.open_chat(), stage.wts.open_chat()
    await stage.say(wrote, "obrigada")
    series = await book_as_the_agent(stage, silent, VISIT, later=[at(9, "08:00"), at(11, "08:00")])
    await tell(stage, series, "booked")
    await tell(stage, await book_as_the_agent(stage, wrote, at(4, "09:00"), later=[at(9, "09:00")]), "booked")
    assert silent.received == ["[mudanca] marcado | quinta-feira, 04/03, às 08:00 (e mais 2 sessões, até 11/03)"]
    assert [wrote.received[-1].count(words) for words in ("estas sessões", EXAM, "às 09:00")] == [1, 1, 2]
    for day in (3, 8, 10):
        await remind(stage, day)
    assert [text.split()[1] for text in silent.received[1:]] == ["04/03", "09/03", "11/03"]


async def test_a_template_with_only_the_time_still_gives_the_new_address_and_doctor(stage_of):
    units = [{"name": "Centro", "address": "Rua Um, 1"}, {"name": "Sul", "address": "Rua Dois, 2"}]
    stage = await stage_of(clinic_with(**KEYS, units=units, doctors=doctor(unit="Sul")))
    chat = stage.wts.open_chat()
    await tell(stage, await book_as_the_agent(stage, chat, VISIT), "moved")
    assert chat.received == [f"[mudanca] remarcado | quinta-feira, 04/03, às 08:00 – com {DOCTOR} – Rua Dois, 2"]


async def block(stage):
    times = {"starts_at": at(4, "00:00"), "ends_at": at(5, "00:00"), "busy_until": at(5, "00:00")}
    row = {"clinic_id": "ipe", "visit_id": "b", "kind": "block", "source": "staff", "created_at": stage.clock()}
    await stage.database.write(lambda sql: sql.execute(appointments.insert(), row | times | {"doctor": DOCTOR}))


async def tell_absent(stage, visit):
    await stage.database.write(tell_of_absence, clinic_of(stage), visit, stage.clock())


async def test_she_hears_of_an_absence_once_unless_it_failed_and_gets_no_reminder(stage, chat):
    visit = await book_as_the_agent(stage, chat, VISIT)
    await block(stage)
    stage.wts.faults["template"].append(InjectedFault(400))
    for _ in range(3):
        await tell_absent(stage, visit)
        await stage.settle()
    await remind(stage)
    [told] = chat.received
    assert "suspenso" in told and "escolher um novo horário" in told and "04/03, às 08:00" in told


async def test_an_absence_is_not_told_once_its_block_is_lifted(stage, chat):
    visit = await book_as_the_agent(stage, chat, VISIT)
    await block(stage)
    await tell_absent(stage, visit)
    await stage.database.write(lambda sql: sql.execute(appointments.delete().where(appointments.c.kind == "block")))
    await stage.settle()
    await remind(stage)
    assert [text.split()[0] for text in chat.received] == ["[lembrete]"]
