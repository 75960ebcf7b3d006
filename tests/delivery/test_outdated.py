"""What has waited goes only while it is still true and timely, and the staff see what did not."""

from datetime import datetime, timedelta

import pytest

from conversation.jobs import do_periodic_work
from conversation.notices import tell_of_change
from conversation.operations import dropped_deliveries, failed_deliveries, retry_deliveries
from otimus.testing.sandbox import InjectedFault
from otimus.testing.stage import ADMIN_TOKEN
from scheduling import VisitRequest
from storage import outbox
from tests.delivery.setting import (
    ANA,
    BIA,
    CONFIRMED,
    DOCTOR,
    EMERGENCY,
    EXAM,
    at,
    book_at_the_desk,
    clinic_with,
    desk,
    reach_read_back,
    rows,
    write_and_die,
)
from tests.web import web_client

TEMPLATE = {"id": "lembrete", "parameters": {"quando": "when", "exames": "procedure"}}
CHANGE = {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}}
TWICE = {"before": [{"days": 1, "at": "10:00"}, {"hours": 3}], "template": TEMPLATE}
VISIT = at(4, "14:00")
HOUR = timedelta(hours=1)


@pytest.fixture
async def stage(stage_of):
    return await stage_of(clinic_with(reminders=TWICE, change_template=CHANGE))


async def tell(stage, exams, change):
    clinic = stage.program.services.tenants["ipe"].clinic
    await stage.database.write(tell_of_change, clinic, exams, change, stage.clock())


async def come_back(stage, moment):
    """From downtime, in which nothing ran."""
    stage.clock.now = moment
    await stage.settle()


async def retry_all(stage):
    ids = [row.id for row in await stage.database.read(failed_deliveries)]
    await stage.database.write(retry_deliveries, ids, stage.clock())
    await stage.settle()


async def dropped(stage):
    query = dropped_deliveries(stage.clock())
    return [row.error for row in await stage.database.read(lambda connection: connection.execute(query).all())]


async def test_a_cancellation_that_waited_is_dropped_once_the_time_is_booked_again(stage, chat):
    stage.wts.faults["template"] += [InjectedFault(503)] * 7
    await tell(stage, await desk(stage).cancel((await book_at_the_desk(stage, chat, VISIT)).id), "cancelled")
    await stage.advance(timedelta(minutes=1))
    await tell(stage, [await book_at_the_desk(stage, chat, VISIT)], "booked")
    await stage.advance(HOUR)
    assert chat.received == ["[mudanca] marcado | quinta-feira, 04/03, às 14:00"]
    assert await dropped(stage) == ["changed"]


async def test_one_patients_notices_keep_their_order(stage, chat):
    stage.wts.faults["template"] += [InjectedFault(429)] * 7
    await tell(stage, await desk(stage).cancel((await book_at_the_desk(stage, chat, VISIT)).id), "cancelled")
    await stage.advance(timedelta(minutes=1))
    await tell(stage, [await book_at_the_desk(stage, chat, at(5, "09:00"))], "booked")
    await stage.advance(HOUR)
    assert [text.split()[1] for text in chat.received] == ["cancelado", "marcado"]


async def test_of_moves_back_and_forth_only_the_last_is_told(stage, chat):
    exam = await book_at_the_desk(stage, chat, VISIT)
    for hour in "15:00", "16:00", "15:00":
        await tell(stage, (await desk(stage).move(exam.id, at(4, hour), stage.clock())).appointments, "moved")
    await stage.settle()
    assert chat.received == ["[mudanca] remarcado | quinta-feira, 04/03, às 15:00 – com Dra. Lia Torres"]


@pytest.mark.parametrize("back_at", [at(4, "10:50"), at(4, "11:10")], ids=["before the next", "after the next"])
async def test_a_reminder_that_waited_and_the_next_do_not_both_go(stage, chat, back_at):
    await book_at_the_desk(stage, chat, VISIT)
    stage.clock.now = at(3, "10:00")
    await do_periodic_work(stage.program.services)
    await come_back(stage, back_at)
    await stage.advance(2 * HOUR)
    assert len(chat.received) == 1


async def with_two_exams(stage_of):
    procedures = [{"name": name, "minutes": 30, "price": 9, "insurances": ["PARTICULAR"]} for name in (EXAM, "Doppler")]
    doctor = {"name": DOCTOR, "procedures": [EXAM, "Doppler"], "hours": [{"days": "mon-fri", "times": "08:00-17:00"}]}
    clinic = clinic_with(reminders=TWICE, change_template=CHANGE, procedures=procedures, doctors=[doctor])
    stage = await stage_of(clinic)
    chat, both = stage.wts.open_chat(), VisitRequest((EXAM, "Doppler"), "PARTICULAR", doctor=DOCTOR)
    return stage, chat, await desk(stage).book(both, VISIT, ANA, stage.clock(), key="k", phone=chat.phone)


async def test_a_reminder_names_only_the_exams_that_still_stand(stage_of):
    stage, chat, booked = await with_two_exams(stage_of)
    stage.clock.now = at(3, "10:00")
    await do_periodic_work(stage.program.services)
    await desk(stage).cancel(booked.appointments[1].id)
    await stage.settle()
    assert chat.received == [f"[lembrete] quinta-feira, 04/03, às 14:00 | {EXAM}"]


@pytest.mark.parametrize(
    ("visit", "told_at"),
    [(at(1, "16:00"), None), (at(2, "08:30"), at(2, "03:00")), (at(2, "14:00"), at(2, "08:00"))],
    ids=["past", "early: at once", "later: in the morning"],
)
async def test_a_cancellation_that_waited_until_three_at_night(stage, chat, visit, told_at):
    await tell(stage, await desk(stage).cancel((await book_at_the_desk(stage, chat, visit)).id), "cancelled")
    await come_back(stage, at(2, "03:00"))
    await stage.advance(8 * HOUR)
    assert [datetime.fromisoformat(each["timestamp"]) for each in chat.messages] == ([told_at] if told_at else [])
    assert await dropped(stage) == ([] if told_at else ["passed"])


async def test_news_of_a_change_made_at_night_goes_at_once(stage, chat):
    stage.clock.now = at(1, "22:00")
    await tell(stage, [await book_at_the_desk(stage, chat, VISIT)], "booked")
    await stage.settle()
    assert len(chat.received) == 1


@pytest.mark.parametrize(
    ("text", "back_at", "why"),
    [("ultrassom de mamas particular hoje", at(1, "16:50"), "passed"), ("oi", at(2, "09:00"), "late")],
)
async def test_a_reply_that_is_no_longer_timely_goes_to_the_staff_instead(stage, chat, text, back_at, why):
    stage.wts.faults["send"] += [InjectedFault(429)] * 7
    await stage.say(chat, text)
    stage.wts.faults.clear()
    await come_back(stage, back_at)
    assert (chat.received, await dropped(stage), len(chat.transfers)) == ([], [why], 1)
    assert "não foi enviada" in chat.notes[0]
    listed = await web_client(stage).get("/api/deliveries/dropped", headers={"Authorization": f"Bearer {ADMIN_TOKEN}"})
    assert [(each["kind"], each["reason"]) for each in listed.json()["items"]] == [("message", why)]


async def test_a_retry_a_day_later_sends_nothing_and_transfers_no_second_time(stage, chat):
    stage.wts.faults["send"].append(InjectedFault(400))
    await stage.say(chat, "ultrassom de mamas particular dia 02/03")
    stage.clock.now = at(2, "18:00")
    await retry_all(stage)
    assert (chat.received, await dropped(stage), len(chat.transfers)) == ([], ["passed"], 1)


async def test_a_retried_reply_does_not_follow_a_later_one(stage, chat):
    stage.wts.faults["send"].append(InjectedFault(400))
    await stage.say(chat, "oi")
    await stage.say(chat, "ultrassom de mamas particular dia 05/03")
    await retry_all(stage)
    assert (len(chat.received), await dropped(stage)) == (1, ["superseded"])


async def test_a_retry_first_looks_whether_the_message_did_arrive(stage, chat):
    stage.wts.quirks.echo = "never"
    await stage.say(chat, "oi")
    stage.wts.faults["send"].append(InjectedFault(accepted=True))
    stage.wts.faults["messages"] += [InjectedFault(500)] * 20
    await stage.say(chat, "quero marcar")
    await stage.advance(2 * HOUR)
    assert len(await stage.database.read(failed_deliveries)) == 1
    await retry_all(stage)
    assert len(chat.received) == 2


async def test_guidance_does_not_wait_behind_a_reply_that_is_being_retried(stage, chat):
    stage.wts.faults["send"] += [InjectedFault(429)] * 7
    await stage.say(chat, "oi")
    stage.wts.faults.clear()
    await stage.post(chat.patient_writes(EMERGENCY))
    await stage.settle(timedelta(0))
    assert "192" in chat.received[0]


@pytest.mark.parametrize("meanwhile", ["moved", "cancelled", "over"])
async def test_a_booking_finished_after_a_crash_is_confirmed_only_as_it_stands(stage, chat, monkeypatch, meanwhile):
    await reach_read_back(stage, chat)
    calendar = stage.program.services.tenants["ipe"].calendar
    await write_and_die(stage, chat, "sim", monkeypatch, calendar, "book", after=True)
    [exam] = await stage.appointments()
    if meanwhile == "moved":
        await desk(stage).move(exam.id, at(5, "14:00"), stage.clock())
    if meanwhile == "cancelled":
        await desk(stage).cancel(exam.id)
    await come_back(stage, at(5, "11:00") if meanwhile == "over" else stage.clock())
    assert not any(CONFIRMED in text for text in chat.received)
    assert len(await stage.appointments()) == (meanwhile != "cancelled")


async def test_a_booking_interrupted_before_its_write_keeps_the_rules_of_when_it_is_made(stage, chat, monkeypatch):
    await reach_read_back(stage, chat)
    calendar = stage.program.services.tenants["ipe"].calendar
    await write_and_die(stage, chat, "sim", monkeypatch, calendar, "book", after=False)
    await come_back(stage, at(5, "09:59"))
    assert await stage.appointments() == []


@pytest.mark.parametrize(("gone", "left"), [(0, "14:30"), (1, "14:00")])
async def test_a_notice_still_tells_of_the_exam_that_a_later_one_does_not(stage_of, gone, left):
    stage, chat, booked = await with_two_exams(stage_of)
    await tell(stage, booked.appointments, "booked")
    await tell(stage, await desk(stage).cancel(booked.appointments[gone].id), "cancelled")
    await stage.settle()
    assert len(chat.received) == 2 and chat.received[0] == f"[mudanca] marcado | quinta-feira, 04/03, às {left}"


async def test_a_stored_notice_that_lists_no_exams_goes_also_for_the_second_of_a_visit(stage_of):
    stage, chat, booked = await with_two_exams(stage_of)
    moved = await desk(stage).move(booked.appointments[1].id, at(4, "16:00"), stage.clock())
    await tell(stage, moved.appointments, "moved")
    [row] = await rows(stage, outbox)
    stored = {name: value for name, value in row.payload.items() if name != "exams"}
    await stage.database.write(lambda connection: connection.execute(outbox.update().values(payload=stored)))
    await stage.settle()
    assert chat.received == ["[mudanca] remarcado | quinta-feira, 04/03, às 16:00 – com Dra. Lia Torres"]


async def test_news_of_a_move_does_not_wait_until_she_has_set_out_for_the_old_time(stage, chat):
    exam = await book_at_the_desk(stage, chat, at(2, "08:00"))
    await tell(stage, (await desk(stage).move(exam.id, VISIT, stage.clock())).appointments, "moved")
    await come_back(stage, at(1, "23:00"))
    assert len(chat.received) == 1


@pytest.mark.parametrize("echo", ["after", "never"])
@pytest.mark.parametrize("first_taken", [True, False])
async def test_of_two_reminders_in_doubt_to_one_phone_each_arrives_once(stage, chat, echo, first_taken):
    await book_at_the_desk(stage, chat, VISIT)
    await book_at_the_desk(stage, chat, at(4, "15:00"), BIA)
    stage.wts.quirks.echo = echo
    stage.wts.faults["template"] += [InjectedFault(503, first_taken), InjectedFault(503, not first_taken)]
    stage.clock.now = at(3, "10:00")
    await stage.advance(HOUR)
    assert sorted(text.split(" | ")[0][-5:] for text in chat.received) == ["14:00", "15:00"]


async def test_a_notice_in_doubt_goes_once_when_wts_refuses_to_look_the_contact_up(stage, chat):
    stage.wts.quirks.echo = "never"
    stage.wts.faults["template"].append(InjectedFault(503, accepted=True))
    stage.wts.faults["contact"].append(InjectedFault(400))
    await tell(stage, [await book_at_the_desk(stage, chat, VISIT)], "booked")
    await stage.advance(HOUR)
    assert len(chat.received) == 1


async def test_replies_that_guidance_has_overtaken_do_not_follow_it(stage, chat):
    stage.wts.faults["send"] += [InjectedFault(429)] * 12
    await stage.say(chat, "ultrassom de mamas particular dia 05/03")
    await stage.say(chat, "às 10h")
    stage.wts.faults.clear()
    await stage.post(chat.patient_writes(EMERGENCY))
    await stage.advance(HOUR)
    assert (["192" in text for text in chat.received], await dropped(stage)) == ([True], ["superseded"] * 2)


async def test_a_reply_behind_one_in_doubt_looks_more_rarely_as_the_outage_lasts(stage, chat):
    await stage.say(chat, "oi")
    stage.wts.faults["send"].append(InjectedFault(503))
    stage.wts.faults["messages"] += [InjectedFault(503)] * 20
    await stage.say(chat, "qual o endereço?")
    await stage.say(chat, "quero marcar")
    await come_back(stage, stage.clock() + timedelta(minutes=5))
    stage.clock.now = max(row.due_at for row in await rows(stage, outbox) if row.status == "pending")
    await stage.settle(timedelta(0))
    [behind] = [row for row in await rows(stage, outbox) if row.status == "pending"]
    assert behind.due_at - stage.clock() >= timedelta(seconds=5)
    stage.wts.faults.clear()
    await stage.advance(HOUR)
    assert len(chat.received) == 3 and "Rua do Ipê" in chat.received[1]
