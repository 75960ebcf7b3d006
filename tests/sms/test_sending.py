"""When an SMS goes, and that it goes once."""

from datetime import timedelta

import pytest

from conversation.jobs import pending_jobs, run_job
from conversation.operations import failed_deliveries, retry_deliveries
from conversation.sms import _sending
from otimus.testing.sandbox import InjectedFault
from storage import notices, outbox
from tests.calendars.wire import acts_then, answer, is_down, times_out
from tests.delivery.setting import Death, at, desk
from tests.delivery.test_notices import block, tell_absent
from tests.sms.fake_twilio import SERVICE, TOKEN
from tests.sms.setting import A_WHILE, CHANGE, PHONE, book, book_and_tell, cancel_and_tell, fates, tell

SENT = [("sent", None)]


async def retry_all(stage, kinds=("notice", "sms")):
    failed = [row.id for row in await stage.database.read(failed_deliveries) if row.kind in kinds]
    await stage.database.write(retry_deliveries, failed, stage.clock())
    await stage.advance(A_WHILE)


async def run_next(stage):
    await run_job(stage.program.services, (await stage.database.read(pending_jobs, stage.clock()))[0])


async def dies(request, forward):
    raise Death


async def test_a_reminder_with_no_template_goes_by_sms(stage, twilio):
    await book(stage)
    stage.clock.now = at(3, "09:50")
    await stage.advance(timedelta(hours=3))
    assert twilio.texts == [
        "Clinica Ipe: Lembrete: Ana tem horario quinta 04/03 as 10:00. Nao responda este SMS. Contato: (11) 3000-1111"
    ]
    assert await fates(stage) == SENT


@pytest.mark.parametrize("trouble", ["refused", "given up", "undelivered", None])
async def test_it_follows_each_way_in_which_whatsapp_fails_and_no_other(stage_with, twilio, trouble):
    stage = await stage_with(change_template=CHANGE, sms={"sender": SERVICE})
    stage.wts.faults["template"] += {"refused": [InjectedFault(400)], "given up": [InjectedFault(503)] * 20}.get(
        trouble, []
    )
    stage.wts.quirks.fails_later = trouble == "undelivered"
    await book_and_tell(stage)
    await stage.advance(timedelta(hours=2))
    assert len(twilio.texts) == bool(trouble)


async def test_a_failure_that_is_reported_after_the_visit_changed_gets_none(stage_with, twilio):
    stage = await stage_with(change_template=CHANGE)
    exam = await book_and_tell(stage)
    await stage.settle()
    await desk(stage).cancel(exam.id)
    [chat] = stage.wts.chats.values()
    await stage.post(chat.event("MESSAGE_UPDATED", chat.messages[0] | {"status": "FAILED"}))
    await stage.settle()
    assert (twilio.texts, await fates(stage)) == ([], [("dropped", "changed")])


async def test_at_night_it_waits_and_only_the_latest_news_goes(stage_with, twilio):
    stage = await stage_with(now=at(1, "21:00"))
    exam = await book_and_tell(stage)
    await stage.advance(A_WHILE)
    await cancel_and_tell(stage, exam)
    await stage.advance(at(2, "07:59") - stage.clock())
    assert twilio.texts == []
    await stage.advance(A_WHILE)
    assert ["Foi cancelado" in text for text in twilio.texts] == [True]


async def test_it_is_dropped_when_the_morning_would_be_too_late(stage_with, twilio):
    stage = await stage_with(now=at(1, "21:00"))
    await book_and_tell(stage, start=at(2, "08:00"))
    await stage.advance(timedelta(hours=12))
    assert (twilio.texts, await fates(stage)) == ([], [("dropped", "late")])


async def test_it_is_dropped_if_whatsapp_delivers_meanwhile_and_revived_if_that_fails(stage_with, twilio):
    stage = await stage_with(now=at(2, "07:00"), change_template=CHANGE)
    stage.wts.faults["template"].append(InjectedFault(400))
    await book_and_tell(stage)
    await stage.settle()
    await retry_all(stage)
    await stage.advance(timedelta(hours=1))
    assert (twilio.texts, await fates(stage)) == ([], [("dropped", "superseded")])
    [chat] = stage.wts.chats.values()
    await stage.post(chat.event("MESSAGE_UPDATED", chat.messages[0] | {"status": "FAILED"}))
    await stage.advance(A_WHILE)
    assert (len(twilio.texts), await fates(stage)) == (1, SENT)


@pytest.mark.parametrize("phone", ["+551130004444", "+12025550100"])
async def test_it_goes_only_to_a_brazilian_mobile(stage, wire, phone):
    await book_and_tell(stage, phone)
    await stage.settle()
    assert (wire.requests, await fates(stage)) == ([], [("dropped", "not_mobile")])


async def test_a_mobile_gets_its_ninth_digit(stage, twilio):
    await book_and_tell(stage, "+551187650001")
    await stage.settle()
    assert [each["to"] for each in twilio.messages] == [PHONE]


async def test_one_who_wrote_parar_gets_none_of_any_kind(stage, twilio):
    exam = await book(stage)
    await stage.say(stage.wts.open_chat(PHONE), "parar")
    stage.clock.now += timedelta(days=1, hours=1)
    await cancel_and_tell(stage, exam)
    await stage.settle()
    assert (twilio.texts, await fates(stage)) == ([], [("dropped", "stopped")])


async def test_a_draft_calls_nobody(stage_with, wire):
    await book_and_tell(stage := await stage_with(sms={"status": "draft"}))
    await stage.settle()
    assert (wire.requests, await fates(stage)) == ([], [("dropped", "draft")])


async def test_it_needs_the_operators_allowance(stage, wire, outbound):
    outbound.policy = outbound.policy.model_copy(update={"hosts": frozenset()})
    await book_and_tell(stage)
    await stage.settle()
    assert (wire.requests, await fates(stage)) == ([], [("failed", "api.twilio.com is not in OTIMUS_TOOL_HOSTS")])


@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.parametrize("fault", [times_out, answer(500), answer(201, text="<html>"), dies])
async def test_one_in_doubt_is_looked_for_and_never_sent_again(stage, twilio, wire, fault, arrived):
    wire.fail_writes(acts_then(fault) if arrived else fault, times=1)
    await book_and_tell(stage)
    await run_next(stage)
    if fault is dies:
        with pytest.raises(Death):
            await run_next(stage)
    await stage.advance(A_WHILE)
    await retry_all(stage)
    assert (len(wire.writes), len(twilio.texts)) == (1, arrived)
    assert [status for status, _ in await fates(stage)] == ["sent" if arrived else "failed"]


async def test_an_earlier_sms_with_the_same_words_is_not_taken_for_a_lost_one(stage, wire):
    exam = await book_and_tell(stage)
    await stage.advance(A_WHILE)
    wire.fail_writes(times_out)
    await tell(stage, [exam], "booked")
    await stage.advance(A_WHILE)
    assert [status for status, _ in await fates(stage)] == ["sent", "failed"]


async def test_a_worker_that_outlives_its_lease_does_not_send_it_too(stage, twilio, monkeypatch):
    async def overtaken(*arguments):
        monkeypatch.undo()
        text = await _sending._text_to_send(*arguments)
        await stage.advance(A_WHILE)
        return text

    await book_and_tell(stage)
    await run_next(stage)
    monkeypatch.setattr(_sending, "_text_to_send", overtaken)
    await run_next(stage)
    assert (len(twilio.texts), await fates(stage)) == (1, SENT)


@pytest.mark.parametrize("fault", [is_down, answer(429, headers={"Retry-After": "30"})])
async def test_one_that_twilio_surely_did_not_take_is_tried_again(stage, twilio, wire, fault):
    wire.fail_writes(fault, times=2)
    await book_and_tell(stage)
    await stage.advance(A_WHILE)
    assert (len(twilio.texts), await fates(stage)) == (1, SENT)


async def test_a_retry_sends_it_once_the_token_is_mended(stage, twilio):
    twilio.token = "outro"
    await book_and_tell(stage)
    await stage.settle()
    assert await fates(stage) == [("failed", "Twilio answered HTTP 401, error 20003")]
    twilio.token = TOKEN
    for _ in range(2):
        await retry_all(stage)
    assert (len(twilio.texts), await fates(stage)) == (1, SENT)


async def test_what_the_carrier_did_not_deliver_is_failed_and_not_sent_again(stage, twilio):
    twilio.receipt = {"status": "undelivered", "error_code": 30005}
    await book_and_tell(stage)
    await stage.advance(A_WHILE)
    await retry_all(stage)
    assert (len(twilio.texts), await fates(stage)) == (
        1,
        [("failed", "the SMS was not delivered: Twilio's error 30005")],
    )


async def test_a_refusal_does_not_quote_her_phone(stage, twilio):
    twilio.blocked.add(PHONE)
    await book_and_tell(stage)
    await stage.settle()
    assert await fates(stage) == [("failed", "Twilio answered HTTP 400, error 21610")]


async def test_she_is_told_of_an_absence_once(stage, twilio):
    exam = await book(stage)
    await block(stage)
    for _ in range(2):
        await tell_absent(stage, [exam])
        await stage.advance(A_WHILE)
    assert ["Nao poderemos atender Ana quinta 04/03 as 10:00" in text for text in twilio.texts] == [True]


async def test_one_that_went_after_a_backup_does_not_go_again_after_its_restore(stage, twilio):
    await book(stage)
    stage.clock.now = at(3, "09:50")
    await stage.advance(timedelta(hours=3))
    for table in (notices, outbox):
        await stage.database.write(lambda sql, table=table: sql.execute(table.delete()))
    await stage.advance(timedelta(hours=1))
    assert (len(twilio.texts), await fates(stage)) == (1, SENT)


async def test_a_second_reminder_in_the_same_words_goes(stage_with, twilio):
    await book(stage := await stage_with(reminders={"before": [{"hours": 24}, {"hours": 18}]}))
    stage.clock.now = at(3, "09:50")
    await stage.advance(timedelta(hours=8))
    assert twilio.texts == [twilio.texts[0]] * 2
