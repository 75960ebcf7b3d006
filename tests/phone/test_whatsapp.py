"""A call beside the same phone's chat, and the confirmation that follows it."""

from datetime import timedelta

import pytest

from storage import conversations, notices, opt_outs, waitlist
from tests.delivery import setting as chatting
from tests.delivery.setting import BIA, CONFIRMED, PERSON, at, book_at_the_desk, rows
from tests.phone.setting import (
    BOOKING,
    LANDLINE,
    MOBILE,
    PROMISE,
    clinic_with,
    messages_to,
    open_requests,
    reach_read_back,
    row_of,
    say,
)


async def test_a_call_leaves_her_chat_as_it_was(stage):
    chat = stage.wts.open_chat(MOBILE)
    await chatting.reach_read_back(stage, chat, BIA)
    before = await rows(stage, conversations)
    caller = await stage.call(MOBILE)
    await say(stage, caller, "sim", *["qual o endereço?"] * 41, PERSON)
    await caller.hang_up()
    await stage.settle()
    assert before[0] in await rows(stage, conversations) and await stage.appointments() == []
    [reply] = await stage.say(chat, "sim")
    assert CONFIRMED in reply and not chat.transfers


async def test_she_is_served_on_the_phone_while_an_attendant_has_her_chat(stage):
    await stage.post(stage.wts.open_chat(MOBILE).attendant_writes("Bom dia!"))
    assert "confirmado" in (await say(stage, await reach_read_back(stage), "sim")).say


async def test_a_spoken_yes_answers_no_reminder_and_a_written_one_still_does(stage_of):
    reminders = {"before": [{"days": 1, "at": "10:00"}], "template": {"id": "t", "parameters": {"q": "when"}}}
    stage = await stage_of(clinic_with(reminders=reminders))
    chat = stage.wts.open_chat(MOBILE)
    await book_at_the_desk(stage, chat, at(4, "14:00"))
    stage.clock.now = at(3, "09:45")
    await stage.advance(timedelta(minutes=30))
    await say(stage, await stage.call(MOBILE), "sim")
    assert [row.answer for row in await rows(stage, notices)] == [None]
    await stage.say(chat, "sim")
    assert [row.answer for row in await rows(stage, notices)] == ["yes"]


@pytest.mark.parametrize(
    ("phone", "has_template", "wrote_hours_ago", "stopped", "goes"),
    [
        (MOBILE, True, None, False, "template"),
        (MOBILE, True, 2, False, "text"),
        (MOBILE, False, 2, False, "text"),
        (MOBILE, False, 23.8, False, None),
        (MOBILE, False, None, False, None),
        (MOBILE, True, 2, True, None),
        (LANDLINE, True, None, False, None),
        (LANDLINE, True, 48, False, "template"),
    ],
)
async def test_a_confirmation_is_promised_exactly_when_it_goes(
    stage_of, phone, has_template, wrote_hours_ago, stopped, goes
):
    stage = await stage_of(clinic_with() if has_template else clinic_with(change_template=None))
    if wrote_hours_ago:
        await stage.say(stage.wts.open_chat(phone), "oi")
        stage.clock.now += timedelta(hours=wrote_hours_ago)
    if stopped:
        row = {"clinic_id": "ipe", "contact_key": phone, "since": stage.clock()}
        await stage.database.write(lambda connection: connection.execute(opt_outs.insert(), row))
    before = len(messages_to(stage, phone))
    answer = await say(stage, await reach_read_back(stage, phone), "sim")
    await stage.settle()
    sent = messages_to(stage, phone)[before:]
    assert (PROMISE in answer.say) == bool(goes) == len(sent) == len(await rows(stage, notices))
    assert all("05/03" in text and ("Como combinado por telefone" in text) == (goes == "text") for text in sent)


@pytest.mark.parametrize(
    ("talk", "told"),
    [
        (("quero cancelar meu exame", "20/05/1990"), "foi cancelado"),
        (("quero remarcar para dia 05/03", "20/05/1990", "às 10h"), "agora ficou assim"),
    ],
)
async def test_a_cancellation_and_a_move_are_confirmed_too(stage_of, talk, told):
    stage = await stage_of(clinic_with(self_service={"cancel": True, "reschedule": True}))
    chat = stage.wts.open_chat(MOBILE)
    await stage.say(chat, "oi")
    await book_at_the_desk(stage, chat, at(4, "14:00"))
    assert PROMISE in (await say(stage, await stage.call(MOBILE), *talk, "sim")).say
    await stage.settle()
    assert told in messages_to(stage, MOBILE)[-1]


async def test_a_hidden_caller_books_under_the_number_that_she_says_which_opens_nothing(stage):
    await book_at_the_desk(stage, stage.wts.open_chat(MOBILE), at(4, "14:00"), BIA)
    caller = await stage.call(None)
    await say(stage, caller, *BOOKING, "11 98765-4321", "sim")
    assert PROMISE in (await say(stage, caller, "sim")).say
    await say(stage, caller, "quando é o exame da Beatriz?", "02/01/1995")
    await stage.settle()
    assert [exam.phone for exam in await stage.appointments()] == [MOBILE] * 2 and len(messages_to(stage, MOBILE)) == 1
    assert (await row_of(stage, caller)).phone == MOBILE
    assert not any("quinta" in answer.say or "duas da tarde" in answer.say for answer in caller.answers[-2:])


async def test_dialling_again_gives_no_more_guesses_at_a_birth_date_that_day(stage):
    await book_at_the_desk(stage, stage.wts.open_chat(MOBILE), at(4, "14:00"))

    async def is_told(born):
        return "duas da tarde" in (await say(stage, await stage.call(MOBILE), "quando é o meu exame?", born)).say

    assert [await is_told(born) for born in ("01/01/1980", "02/01/1980", "03/01/1980", "20/05/1990")] == [False] * 4
    stage.clock.now = at(2, "09:00")
    assert await is_told("20/05/1990")


@pytest.mark.parametrize("phone", [MOBILE, LANDLINE])
async def test_the_staff_phone_a_waiting_patient_whom_no_offer_can_reach(stage_of, phone):
    template = {"id": "vaga", "parameters": {"quando": "when"}}
    stage = await stage_of(clinic_with(waitlist={"template": template}))
    await book_at_the_desk(stage, stage.wts.open_chat(), at(5, "08:00"), BIA)
    caller = await stage.call(phone)
    answer = await say(stage, caller, BOOKING[0], "só posso às 8h, me põe na lista de espera", BOOKING[2])
    assert len(await rows(stage, waitlist)) == 1 and "WhatsApp" not in answer.say and answer.then == "listen"
    assert [each.reason for each in await open_requests(stage)] == ["fit_in"] * (phone == LANDLINE)
