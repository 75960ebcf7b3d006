"""Messages that are edited, deleted, quoted, reacted to, or delivered out of order."""

from datetime import timedelta

import pytest

from scheduling import Status
from tests.delivery.setting import (
    BIA,
    CONFIRMED,
    EMERGENCY,
    at,
    book_at_the_desk,
    clinic_with,
    desk,
    heard,
    reach_read_back,
)

IDENTITY = "Ana Ribeiro Melo, 52998224725, 20/05/1990"
EVE = {
    "before": [{"days": 1, "at": "10:00"}],
    "template": {"id": "lembrete", "parameters": {"nome": "first_name", "quando": "when"}},
}


def writes(stage, chat, text, **fields):
    """An event that WTS has not delivered yet."""
    stage.clock.now += timedelta(seconds=5)
    return chat.patient_writes(text, **fields)


async def deliver(stage, chat, *events):
    """Returns what she then receives."""
    before = len(chat.received)
    for event in events:
        (await stage.post(event)).raise_for_status()
    await stage.settle()
    stage.clock.now += timedelta(seconds=5)
    return chat.received[before:]


def ours(chat):
    return [each for each in chat.messages if each["origin"] == "API" and each["type"] != "NOTE"]


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "the change first"])
@pytest.mark.parametrize("text", ["não, espera", None])
async def test_a_yes_that_is_taken_back_in_time_books_nothing(stage, chat, text, order):
    await reach_read_back(stage, chat)
    yes = writes(stage, chat, "sim")
    change = chat.patient_edits(yes, text) if text else chat.patient_deletes(yes)
    replies = await deliver(stage, chat, *[yes, change][::order])
    assert await stage.appointments() == [] and len(replies) == bool(text)


async def test_an_old_status_update_does_not_undo_an_edit(stage, chat):
    await reach_read_back(stage, chat)
    yes = writes(stage, chat, "sim")
    read = chat.event("MESSAGE_UPDATED", yes["content"] | {"status": "READ"})
    stage.clock.now += timedelta(seconds=1)
    await deliver(stage, chat, yes, chat.patient_edits(yes, "não"), read, yes)
    assert await stage.appointments() == []


async def test_a_typo_mended_in_time_is_read_as_mended(stage, chat):
    await reach_read_back(stage, chat)
    typo = writes(stage, chat, "dim")
    [reply] = await deliver(stage, chat, typo, chat.patient_edits(typo, "sim"))
    assert CONFIRMED in reply


@pytest.mark.parametrize("text", ["não, espera", None])
async def test_after_the_booking_a_change_goes_to_the_staff_once(stage, chat, text):
    await reach_read_back(stage, chat)
    await deliver(stage, chat, yes := writes(stage, chat, "sim"))
    change = chat.patient_edits(yes, text) if text else chat.patient_deletes(yes)
    replies = await deliver(stage, chat, change, change)
    [note] = chat.notes
    assert ("editou" if text else "apagou") in note and "Antes: sim" in note and (text or "") in note
    assert len(await stage.appointments()) == 1 and ["continua marcado" in each for each in replies] == [True] * bool(
        text
    )


async def test_an_edit_to_an_answered_message_is_answered_but_is_never_a_yes(stage, chat):
    await deliver(stage, chat, wish := writes(stage, chat, "quero marcar ultrassom de mamas particular dia 04/03"))
    [offer] = await deliver(
        stage, chat, chat.patient_edits(wish, "quero marcar ultrassom de mamas particular dia 05/03")
    )
    assert "05/03" in offer
    await stage.say(chat, "às 10h")
    await stage.say(chat, IDENTITY)
    stage.clock.now += timedelta(seconds=5)
    [question] = await deliver(stage, chat, chat.patient_edits(wish, "sim"))
    assert "Responda *sim*" in question and await stage.appointments() == []


async def test_an_edit_into_an_emergency_gets_guidance_also_after_a_booking(stage, chat):
    await reach_read_back(stage, chat)
    await deliver(stage, chat, yes := writes(stage, chat, "sim"))
    [guidance] = await deliver(stage, chat, chat.patient_edits(yes, EMERGENCY))
    assert "192" in guidance


@pytest.mark.parametrize("with_model", [False, True])
async def test_a_choice_that_quotes_an_earlier_list_is_from_that_list(stage_of, model, with_model):
    stage = await stage_of()
    chat = stage.wts.open_chat()
    [first] = await stage.say(chat, "quero marcar ultrassom de mamas particular dia 04/03 de manhã")
    await stage.say(chat, "e dia 05/03 à tarde?")
    second_time = first.split("2. ")[1].split("\n")[0][-5:]
    if with_model:
        stage.program.services.agent = (await stage_of(model=model)).program.services.agent
    await stage.say(chat, "o 2 dessa lista", refId=ours(chat)[0]["id"])
    if with_model:
        assert f"2. 04/03 {second_time}" in heard(model.requests[-1])
        return
    [read_back] = await stage.say(chat, IDENTITY)
    assert "04/03" in read_back and second_time in read_back


async def test_a_yes_that_quotes_another_message_is_not_a_yes_to_the_read_back(stage, chat):
    await reach_read_back(stage, chat)
    await stage.say(chat, "sim", refId=ours(chat)[0]["id"])
    assert await stage.appointments() == []
    [reply] = await stage.say(chat, "sim", refId=ours(chat)[-1]["id"])
    assert CONFIRMED in reply


@pytest.mark.parametrize("emoji", ["👍", "❤️"])
@pytest.mark.parametrize("as_update", [True, False])
async def test_a_reaction_to_the_read_back_is_asked_for_a_written_yes(stage, chat, emoji, as_update):
    await reach_read_back(stage, chat)
    stage.clock.now += timedelta(seconds=5)
    target = ours(chat)[-1]
    own = {"refId": target["id"], "details": {"reactionFromContact": emoji}}
    event = chat.patient_reacts(target, emoji) if as_update else chat.patient_writes(None, **own)
    [question] = await deliver(stage, chat, event, event)
    assert "Responda *sim*" in question and await stage.appointments() == []
    assert CONFIRMED in (await stage.say(chat, "sim"))[0]
    assert await deliver(stage, chat, chat.patient_reacts(ours(chat)[-1], emoji)) == []


@pytest.mark.parametrize(("emoji", "status"), [("👍", Status.CONFIRMED), ("😢", Status.BOOKED), ("👎", Status.BOOKED)])
async def test_a_reaction_to_a_reminder_is_about_that_visit(stage_of, emoji, status):
    stage = await stage_of(clinic_with(reminders=EVE), now=at(2, "20:00"))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, at(4, "14:00"))
    await book_at_the_desk(stage, chat, at(4, "15:00"), BIA)
    await stage.advance(timedelta(hours=15))
    [hers] = [each for each in ours(chat) if "Beatriz" in each["text"]]
    [reply] = await deliver(stage, chat, chat.patient_reacts(hers, emoji))
    assert "Beatriz" in reply and ("Responda *sim*" in reply) == (status is Status.BOOKED)
    assert [each.status for each in await stage.appointments()] == [Status.BOOKED, status]


@pytest.mark.parametrize(("emoji", "booked"), [("👍", 1), ("👎", 0)])
async def test_a_written_yes_counts_beside_a_reaction_that_agrees(stage, chat, emoji, booked):
    await reach_read_back(stage, chat)
    stage.clock.now += timedelta(seconds=5)
    await deliver(stage, chat, chat.patient_reacts(ours(chat)[-1], emoji), writes(stage, chat, "sim"))
    assert len(await stage.appointments()) == booked


async def test_an_older_yes_to_a_reminder_does_not_override_a_newer_doubt(stage_of):
    stage = await stage_of(clinic_with(reminders=EVE), now=at(2, "20:00"))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, at(4, "14:00"))
    await stage.advance(timedelta(hours=15))
    late = writes(stage, chat, "confirmo")
    await stage.say(chat, "espera, vou ver com meu marido")
    await deliver(stage, chat, late)
    assert [each.status for each in await stage.appointments()] == [Status.BOOKED]


@pytest.mark.parametrize("older", ["às 8h", "dia 04/03", "de tarde", "quero cancelar", "deixa pra lá"])
async def test_an_older_message_does_not_override_a_newer_one(stage, chat, older):
    await stage.say(chat, "quero marcar ultrassom de mamas particular dia 05/03")
    late = writes(stage, chat, older)
    await stage.say(chat, "melhor às 11h")
    [reply] = await deliver(stage, chat, late)
    assert older in reply
    [read_back] = await stage.say(chat, IDENTITY)
    assert "05/03" in read_back and "11:00" in read_back


async def test_an_older_message_does_not_start_again_what_she_has_since_booked(stage, chat):
    late = writes(stage, chat, "quero marcar ultrassom de mamas particular dia 04/03")
    await reach_read_back(stage, chat)
    await stage.say(chat, "sim")
    [reply] = await deliver(stage, chat, late)
    assert "mais antiga" in reply and "08:00" not in reply


@pytest.mark.parametrize(
    ("older", "expected"), [(IDENTITY, "Ana Ribeiro Melo"), ("qual o endereço?", "Rua do Ipê"), (EMERGENCY, "192")]
)
async def test_an_older_message_that_contradicts_nothing_is_read(stage, chat, older, expected):
    await stage.say(chat, "quero marcar ultrassom de mamas particular dia 05/03")
    late = writes(stage, chat, older)
    await stage.say(chat, "às 11h")
    [reply] = await deliver(stage, chat, late)
    assert expected in reply and "mais antiga" not in reply


async def test_an_older_greeting_needs_no_reply_and_leaves_the_yes_possible(stage, chat):
    late = writes(stage, chat, "bom dia")
    await reach_read_back(stage, chat)
    assert await deliver(stage, chat, late) == []
    assert CONFIRMED in (await stage.say(chat, "sim"))[0]


async def test_an_edit_does_not_tell_her_that_a_cancelled_appointment_stands(stage, chat):
    await reach_read_back(stage, chat)
    await deliver(stage, chat, yes := writes(stage, chat, "sim"))
    await desk(stage).cancel((await stage.appointments())[0].id)
    [reply] = await deliver(stage, chat, chat.patient_edits(yes, "sim, obrigada"))
    assert "continua marcado" not in reply and chat.notes == [] and await stage.appointments() == []


@pytest.mark.parametrize("taken", [True, False])
async def test_an_edit_during_the_booking_leaves_its_outcome_to_the_turn(stage, chat, monkeypatch, taken):
    await reach_read_back(stage, chat)
    calendar, yes = stage.program.services.tenants["ipe"].calendar, writes(stage, chat, "sim")
    book = calendar.book

    async def edited_meanwhile(booking):
        await stage.post(chat.patient_edits(yes, "não, espera"))
        if taken:
            await book_at_the_desk(stage, stage.wts.open_chat(), at(5, "10:00"), BIA)
        return await book(booking)

    monkeypatch.setattr(calendar, "book", edited_meanwhile)
    [reply] = await deliver(stage, chat, yes)
    [note] = chat.notes
    assert (CONFIRMED in reply) != taken and "não, espera" in note and "continua valendo" not in note


async def test_after_a_confirmed_reminder_only_an_edit_to_what_came_before_goes_to_the_staff(stage_of):
    stage = await stage_of(clinic_with(reminders=EVE), now=at(2, "20:00"))
    chat = stage.wts.open_chat()
    await book_at_the_desk(stage, chat, at(4, "14:00"))
    await stage.advance(timedelta(hours=15))
    await deliver(stage, chat, yes := writes(stage, chat, "sim"))
    await deliver(stage, chat, question := writes(stage, chat, "qual o preço?"))
    [answer] = await deliver(stage, chat, chat.patient_edits(question, "qual o endereço?"))
    assert "Rua do Ipê" in answer and chat.notes == []
    [reply] = await deliver(stage, chat, chat.patient_edits(yes, "talvez"))
    assert "continua marcado" in reply and len(chat.notes) == 1


async def test_a_message_deleted_while_it_was_the_staffs_is_not_answered_when_the_chat_comes_back(stage, chat):
    await stage.post(chat.attendant_writes("Até logo!"))
    stage.clock.now += timedelta(seconds=5)
    completion = chat.completes()
    await deliver(stage, chat, wish := writes(stage, chat, "quero marcar"))
    assert await deliver(stage, chat, chat.patient_deletes(wish), completion) == []


async def test_a_yes_that_quotes_her_own_message_is_asked_again(stage, chat):
    await reach_read_back(stage, chat)
    [question] = await stage.say(chat, "sim", refId=chat.messages[0]["id"])
    assert "Responda *sim*" in question and await stage.appointments() == []
