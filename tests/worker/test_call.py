"""The real `AgentSession` and the real service, with scripted transcripts."""

import httpx
import pytest

from calls._call import BROKEN, CANNOT_HEAR, REPEAT, UNAVAILABLE, WAIT
from tests.delivery.setting import ANA, CONFIRMED, EMERGENCY, PERSON, at
from tests.worker.conftest import CALLER, DESK, DIALLED
from tests.worker.phone import Phone

NAME_AND_BIRTH = "Meu nome é Ana Ribeiro Melo, nasci em 20 de maio de 1990."


def utterances(phone):
    return [(body["text"], body["heard"]) for route, body in phone.requests if route == "utterances"]


def routes(phone):
    return [route for route, _ in phone.requests]


async def reach_the_cpf(phone):
    await phone.say("Quero marcar ultrassom de mamas, particular, dia 5 de março.")
    await phone.say("Às 10 horas.")
    assert "CPF" in await phone.say(NAME_AND_BIRTH)


async def begin_the_read_back(phone):
    await reach_the_cpf(phone)
    await phone.press(f"{ANA.cpf}#")
    read_back = await phone.reply_begins()
    assert ANA.name in read_back.text
    return read_back


async def hear_the_read_back(phone):
    await begin_the_read_back(phone)
    await phone.listen()


async def refuse(send):
    raise httpx.ConnectError("refused")


async def test_a_call_books_a_visit(stage, phone):
    await hear_the_read_back(phone)
    assert CONFIRMED in await phone.say("Sim.")
    await phone.hang_up()

    [visit] = await stage.appointments()
    assert (visit.patient, visit.start) == (ANA, at(5, "10:00"))
    assert "automático" in phone.replies[0].text
    assert all(heard for _, heard in utterances(phone))
    assert routes(phone)[-1] == "end"


@pytest.mark.parametrize(
    ("pause", "first_delay", "second_delay"),
    [(1.2, 0, 0), (0.7, 0, 4), (0.7, 1, 4), (0.7, 3, 6), (0.7, 6, 0), (2.5, 4, 4)],
)
async def test_half_a_sentence_never_books_however_the_transcripts_arrive(
    stage, phone, pause, first_delay, second_delay
):
    await hear_the_read_back(phone)
    await phone.speak("Sim.", seconds=0.4, transcribed_after=first_delay)
    await phone.wait(pause)
    await phone.say("Mas espera, esse horário não dá.", transcribed_after=second_delay)

    assert utterances(phone)[-1] == ("Sim. Mas espera, esse horário não dá.", True)
    assert await stage.appointments() == []


async def test_she_has_as_long_when_a_silence_came_after_the_read_back(stage, phone):
    await hear_the_read_back(phone)
    await phone.listen()
    await phone.speak("Pode confirmar.")
    await phone.wait(1.2)
    await phone.say("Não, espera aí.")
    assert routes(phone)[-2:] == ["silence", "utterances"]
    assert await stage.appointments() == []


@pytest.mark.parametrize("rest", ["", None, "Legendas pela comunidade Amara.org"])
async def test_a_yes_does_not_book_when_what_followed_it_was_lost(stage, phone, rest):
    await hear_the_read_back(phone)
    await phone.speak("Sim.")
    await phone.wait(0.7)
    assert ANA.name in await phone.say(rest)
    assert await stage.appointments() == []


async def test_second_thoughts_after_the_booking_do_not_keep_her_from_hearing_of_it(stage, phone, network):
    async def slowly(send):
        await phone.delay(2)
        return await send()

    await hear_the_read_back(phone)
    network.faults.append(slowly)
    await phone.speak("Sim.")
    await phone.wait(2)
    assert CONFIRMED in await phone.say("Quanto custa mesmo?", seconds=3)
    assert not phone.replies[-1].is_cut
    await phone.listen()
    assert utterances(phone)[-1] == ("Quanto custa mesmo?", False)


async def test_a_read_back_that_she_cut_short_is_said_again(stage, phone):
    read_back = await begin_the_read_back(phone)
    await phone.wait(1)
    await phone.speak("Pode confirmar.")
    await phone.wait(0.7)
    assert read_back.is_cut and read_back.played < 2

    assert ANA.name in await phone.listen()
    assert await stage.appointments() == []
    assert CONFIRMED in await phone.say("Pode confirmar.")


async def test_a_read_back_cut_short_by_words_that_were_lost_is_played_again(phone):
    read_back = await begin_the_read_back(phone)
    await phone.speak(None)
    await phone.wait(0.7)
    assert read_back.is_cut
    assert [await phone.listen(), await phone.listen()] == [REPEAT, read_back.text]


async def test_a_yes_that_began_before_the_read_back_ended_does_not_book(stage, phone):
    read_back = await begin_the_read_back(phone)
    await phone.wait(read_back.seconds - read_back.played - 0.4)
    await phone.say("Sim.", seconds=0.6)

    assert not read_back.is_cut
    assert utterances(phone)[-1] == ("Sim.", False)
    assert await stage.appointments() == []


@pytest.mark.parametrize("sound", ["", "Aham.", "Sim, sim.", "Obrigado por assistir!"])
async def test_a_cough_or_an_aham_only_pauses_the_reply(stage, phone, sound):
    read_back = await begin_the_read_back(phone)
    await phone.speak(sound, seconds=2)
    assert read_back.played < 1
    await phone.listen()

    assert read_back.played == read_back.seconds
    assert await stage.appointments() == []
    assert CONFIRMED in await phone.say("Sim.")


async def test_the_greeting_is_heard_whole_and_what_she_said_over_it_is_answered(network):
    async with Phone(network).dial(DIALLED, CALLER) as phone:
        await phone.speak("Quero marcar um ultrassom de mamas.")
        await phone.listen()
        await phone.listen()
    assert phone.replies[0].played == phone.replies[0].seconds
    assert utterances(phone) == [("Quero marcar um ultrassom de mamas.", False)]


async def test_guidance_in_an_emergency_plays_although_she_goes_on_talking(phone):
    await phone.speak(EMERGENCY)
    guidance = await phone.reply_begins()
    await phone.speak("Me ajuda, por favor.", seconds=2)
    await phone.listen()
    assert "um nove dois" in guidance.text.replace(",", "") and guidance.played == guidance.seconds


@pytest.mark.parametrize(
    "parts",
    [
        ["529.", "982.", "247.", "25."],
        ["Cinco dois nove.", "Nove oito dois, dois quatro sete.", "Vinte e cinco."],
        ["O meu CPF é", "529.982.247", "traço", "25"],
    ],
)
async def test_she_may_pause_in_the_middle_of_a_cpf(stage, phone, parts):
    await reach_the_cpf(phone)
    for part in parts[:-1]:
        await phone.speak(part)
        await phone.wait(2.5)
    await phone.speak(parts[-1])
    finished = phone.now
    await phone.listen()

    assert phone.replies[-1].began - finished < 1.2
    await phone.say("Sim.")
    assert [visit.patient for visit in await stage.appointments()] == [ANA]


@pytest.mark.parametrize("keys", [f"{ANA.cpf}#", ANA.cpf, f"#530*{ANA.cpf}##"])
async def test_keys_make_one_utterance(phone, keys):
    await reach_the_cpf(phone)
    await phone.press(keys[:6])
    await phone.wait(2)
    await phone.press(keys[6:])
    assert ANA.name in await phone.listen()
    assert [(body["text"], body["heard"]) for _, body in phone.requests if body.get("keyed")] == [(ANA.cpf, True)]


async def test_a_key_stops_the_reply(phone):
    await phone.speak("Quero marcar ultrassom de mamas, particular.")
    offer = await phone.reply_begins()
    await phone.press("1")
    assert offer.is_cut
    await phone.listen()
    assert utterances(phone)[-1] == ("1", False)


async def test_silence_gets_a_prompt_and_then_a_polite_end(phone):
    assert "Não estou ouvindo" in await phone.listen()
    while await phone.listen():
        pass
    assert "vou desligar" in phone.replies[-1].text and not phone.replies[-1].is_cut
    assert phone.is_dropped and routes(phone)[-1] == "end"


async def test_a_long_sentence_is_no_silence(phone):
    await phone.wait(7)
    await phone.say("Quero marcar ultrassom de mamas.", seconds=20, transcribed_after=5)
    assert routes(phone) == ["calls", "utterances"]


async def test_a_yes_cut_off_by_a_hang_up_is_recorded_and_books_nothing(stage, phone):
    await hear_the_read_back(phone)
    await phone.speak("Sim.", transcribed_after=1)
    await phone.wait(0.7)
    await phone.hang_up()

    assert utterances(phone)[-1] == ("Sim.", False)
    assert routes(phone)[-1] == "end"
    assert await stage.appointments() == []


async def test_a_hang_up_while_the_service_books_leaves_the_whole_booking(stage, phone, network):
    async def after_she_left(send):
        phone.call.caller_hung_up()
        return await send()

    await hear_the_read_back(phone)
    network.faults.append(after_she_left)
    assert await phone.say("Sim.") == ""
    assert [visit.patient for visit in await stage.appointments()] == [ANA]
    assert routes(phone)[-2:] == ["utterances", "end"]


async def test_a_hang_up_in_the_middle_of_a_reply_ends_the_call(stage, phone):
    await begin_the_read_back(phone)
    await phone.hang_up()
    assert phone.is_dropped and routes(phone)[-1] == "end"
    assert await stage.appointments() == []


async def test_a_transfer_follows_its_announcement(phone):
    assert "Vou passar a ligação" in await phone.say(PERSON)
    await phone.listen()
    assert phone.transfers == [DESK] and not phone.replies[-1].is_cut
    assert phone.requests[-2:] == [("transfer", {"succeeded": True}), ("end", {})]


async def test_after_a_failed_transfer_she_hears_that_the_staff_will_call(phone):
    phone.transfer_works = False
    await phone.say(PERSON)
    assert "Não consegui passar a ligação" in await phone.listen()
    assert ("transfer", {"succeeded": False}) in phone.requests


async def test_a_lost_answer_is_asked_for_again_and_books_once(stage, phone, network):
    async def lose_the_answer(send):
        await send()
        raise httpx.ReadError("reset")

    async def restarting(send):
        return httpx.Response(502)

    await hear_the_read_back(phone)
    network.faults += [lose_the_answer, restarting]
    assert CONFIRMED in await phone.say("Sim.")
    assert len(await stage.appointments()) == 1


async def test_a_slow_service_gets_her_a_word_to_wait(stage, phone, network):
    async def slowly(send):
        await phone.delay(14)
        return await send()

    await reach_the_cpf(phone)
    network.faults.append(slowly)
    await phone.press(f"{ANA.cpf}#")
    assert await phone.listen() == WAIT
    assert await phone.say("Alô?", seconds=0.4) == WAIT
    assert ANA.name in await phone.listen()
    assert CONFIRMED in await phone.say("Sim.")


async def test_a_service_that_never_answers_gets_her_an_apology(phone, network):
    network.faults.append(lambda send: phone.delay(600))
    await phone.speak("Quero marcar um exame.")
    while await phone.listen():
        pass
    assert [reply.text for reply in phone.replies[1:]] == [WAIT] * 6 + [BROKEN]
    assert phone.is_dropped


async def test_a_service_that_goes_down_is_not_said_to_have_booked_or_not(phone, network, caplog):
    await hear_the_read_back(phone)
    network.faults += [refuse] * 6
    assert await phone.say("Sim.") == BROKEN
    assert await phone.listen() == "" and phone.is_dropped
    assert "could not be reached" in caplog.text


@pytest.mark.parametrize(
    ("dialled", "faults", "cause"), [(DIALLED, [refuse] * 3, "could not be reached"), ("+551140040000", [], "dialled")]
)
async def test_a_call_that_cannot_start_gets_an_apology(network, caplog, dialled, faults, cause):
    network.faults += faults
    async with Phone(network).dial(dialled, None) as phone:
        assert await phone.listen() == UNAVAILABLE
        assert await phone.listen() == "" and phone.is_dropped
    assert cause in caplog.text


@pytest.mark.parametrize("how", [{"words": None}, {"words": ""}, {"words": "Oi.", "transcribed_after": 600}])
async def test_speech_that_is_not_transcribed_is_asked_for_again_but_not_for_ever(phone, how):
    assert [await phone.say(**how) for _ in range(3)] == [REPEAT, REPEAT, CANNOT_HEAR]
    assert await phone.listen() == "" and routes(phone) == ["calls", "end"]


@pytest.mark.parametrize("fault", ["fails", "hangs"])
async def test_when_the_voice_fails_a_recording_apologises(stage, phone, fault):
    await reach_the_cpf(phone)
    setattr(phone.voice, fault, True)
    await phone.press(f"{ANA.cpf}#")
    while await phone.listen():
        pass
    assert phone.replies[-1].text == BROKEN and phone.replies[-1].played > 10
    assert phone.is_dropped
