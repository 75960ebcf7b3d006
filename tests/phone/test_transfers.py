"""Passing a call to the staff: put through, or called back."""

from datetime import timedelta

import pytest

from conversation.operations import pause_clinic, pause_conversation, resume_conversation
from storage import outbox
from tests.delivery.setting import EMERGENCY, NOW, PERSON, rows
from tests.phone.setting import (
    BOOKING,
    DESK,
    LANDLINE,
    LINE,
    MOBILE,
    NIGHT,
    clinic_with,
    open_requests,
    reach_read_back,
    row_of,
    say,
)


async def test_in_staff_hours_she_is_put_through_and_nobody_has_to_call_back(stage):
    caller = await stage.call(MOBILE)
    answer = await say(stage, caller, PERSON)
    assert (answer.then, answer.transfer_to) == ("transfer", DESK)
    assert await say(stage, caller, "alô?", heard=False) == answer == await caller.stay_silent()
    await caller.hang_up()  # she leaves the room before the worker hears that it worked
    assert (await caller.report_transfer(succeeded=True)).then == "hang_up"
    await stage.advance(timedelta(minutes=30))
    row = await row_of(stage, caller)
    assert (row.call_state, row.owner) == ("put_through", "agent")
    assert await open_requests(stage) == [] and stage.wts.chats == {}


async def test_after_a_failed_transfer_the_staff_call_back_and_she_can_still_book(stage):
    caller = await stage.call(MOBILE)
    await say(stage, caller, PERSON)
    answer = await caller.report_transfer(succeeded=False)
    assert "ligarem para você" in answer.say and answer.then == "listen"
    assert await caller.report_transfer(succeeded=False) == answer
    await say(stage, caller, *BOOKING, "sim")
    assert len(await stage.appointments()) == len(await open_requests(stage)) == 1


@pytest.mark.parametrize("hangs_up", [True, False])
async def test_a_transfer_whose_outcome_is_never_reported_is_called_back(stage, hangs_up):
    caller = await stage.call(MOBILE)
    await say(stage, caller, BOOKING[0], PERSON)
    if hangs_up:
        await caller.hang_up()
    await stage.advance(timedelta(minutes=6))
    [request] = await open_requests(stage)
    assert "Ultrassom de mamas" in request.note and (await row_of(stage, caller)).call_state == "ended"


@pytest.mark.parametrize(("now", "keys"), [(NIGHT, {}), (NOW, {"calls": {"numbers": [LINE]}})])
async def test_with_nobody_to_put_her_through_to_the_staff_are_asked_to_call_back(stage_of, now, keys):
    notify = [{"email": "recepcao@example.com", "on": ["transferred"]}]
    stage = await stage_of(clinic_with(notifications=notify, **keys), now=now)
    caller = await stage.call(MOBILE)
    answer = await say(stage, caller, PERSON)
    assert answer.then == "listen" and "ligarem para você" in answer.say
    await caller.report_transfer(succeeded=True)  # of a transfer that was never asked for
    assert [each.reason for each in await open_requests(stage)] == ["person"]
    [email] = [row.payload["data"] for row in await rows(stage, outbox) if row.kind != "message"]
    assert (email["telefone"], email["canal"]) == (MOBILE, "telefone")


async def test_an_emergency_stays_before_the_staff_even_when_put_through_or_said_too_late(stage):
    put_through, gone = await stage.call(MOBILE), await stage.call(LANDLINE)
    assert (await say(stage, put_through, EMERGENCY)).then == "transfer"
    await put_through.report_transfer(succeeded=True)
    await gone.hang_up()
    assert (await say(stage, gone, EMERGENCY)).then == "hang_up"
    assert [each.reason for each in await open_requests(stage)] == ["emergency"] * 2


async def test_a_booking_is_followed_by_no_routine_transfer(stage_of):
    stage = await stage_of(clinic_with(transfer={"after_booking": True}))
    answer = await say(stage, await reach_read_back(stage), "sim")
    await stage.settle()
    assert answer.then == "listen" and "equipe" not in answer.say and await open_requests(stage) == []
    assert {row.status for row in await rows(stage, outbox)} <= {"sent", "delivered"}
    assert not any(chat.notes or chat.transfers for chat in stage.wts.chats.values())


async def test_taking_or_concluding_a_live_call_in_the_console_does_not_silence_it(stage):
    caller = await reach_read_back(stage)
    await stage.database.write(pause_conversation, caller.conversation, stage.clock(), "rita")
    assert "Rua do Ipê" in (await say(stage, caller, "qual o endereço?")).say
    await stage.database.write(resume_conversation, caller.conversation, stage.clock())
    await say(stage, caller, "sim")
    assert len(await stage.appointments()) == 1


async def test_a_paused_clinic_serves_no_call_and_loses_no_caller(stage):
    under_way = await reach_read_back(stage)
    await stage.database.write(pause_clinic, "ipe", stage.clock())
    assert (await say(stage, under_way, "sim")).then == "transfer"
    by_day = await stage.call(LANDLINE)
    assert by_day.answers[0].then == "transfer" and "automático" in by_day.answers[0].say
    assert (await by_day.report_transfer(succeeded=False)).then == "hang_up"
    stage.clock.now = NIGHT
    by_night, hidden = await stage.call(LANDLINE), await stage.call(None)
    assert {by_night.answers[0].then, hidden.answers[0].then} == {"hang_up"}
    assert "ligarem para você" in by_night.answers[0].say and "Samu" in by_night.answers[0].say
    assert "ligue de novo" in hidden.answers[0].say
    assert (await say(stage, by_night, BOOKING[0])).say == ""
    assert len(await open_requests(stage)) == 3 and await stage.appointments() == []


async def test_a_pilot_serves_its_phones_and_anyone_at_night_if_it_says_so(stage_of):
    stage = await stage_of(clinic_with(pilot={"phones": [MOBILE], "outside_staff_hours": True}))
    assert [(await stage.call(each)).answers[0].then for each in (MOBILE, LANDLINE, None)] == [
        "listen",
        "transfer",
        "transfer",
    ]
    stage.clock.now = NIGHT
    await say(stage, await reach_read_back(stage, LANDLINE), "sim")
    assert len(await stage.appointments()) == 1
