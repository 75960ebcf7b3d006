from datetime import timedelta

import pytest

from reception import Said
from tests.reception.front_desk import CONFIRMED, CPF, IDENTITY, FrontDesk

REQUEST = ("quero marcar ginecologista pela unimed amanhã", "1", IDENTITY)


async def test_a_yes_books_what_was_read_back(guided):
    read_back = await guided.talk(*REQUEST)
    assert "Renata Alves Pires" in read_back and "terça-feira, 06/10, às 08:00" in read_back
    assert not await guided.appointments()

    assert CONFIRMED in await guided.say("pode sim, obrigada")
    (made,) = await guided.appointments()
    assert (made.patient.cpf, f"{made.start:%d/%m %H:%M}", guided.turn.booked) == (CPF, "06/10 08:00", [made.id])


@pytest.mark.parametrize(
    "burst", [["não"], ["sim", "mas pode ser mais tarde?"], ["sim, se o convênio cobrir"], ["vou ver com meu marido"]]
)
async def test_anything_but_a_yes_books_nothing(guided, burst):
    await guided.talk(*REQUEST)
    assert CONFIRMED not in await guided.say(*burst)
    assert not await guided.appointments()


async def test_a_doubtful_yes_gets_a_short_read_back_that_counts(guided):
    await guided.talk(*REQUEST)
    assert (await guided.say("acho que sim")).startswith("Posso confirmar para Renata Alves Pires")
    assert CONFIRMED in await guided.say("sim")


async def test_a_yes_written_before_the_read_back_went_does_not_count(guided):
    await guided.talk(*REQUEST)
    assert "Posso confirmar" in await guided.say(Said("sim", "text", guided.now - timedelta(seconds=1)))
    assert not await guided.appointments()


async def test_a_yes_does_not_count_after_another_message_of_ours(guided):
    await guided.talk(*REQUEST)
    guided.replied_at = None
    assert "Posso confirmar" in await guided.say("sim")
    assert not await guided.appointments()


async def test_an_expired_read_back_is_read_again_in_full(guided):
    await guided.talk(*REQUEST)
    guided.now += timedelta(hours=3)
    assert "Confere para mim" in await guided.say("sim")
    assert CONFIRMED in await guided.say("sim")


@pytest.mark.parametrize("kind", ["audio", "unclear_audio", "long", "image"])
async def test_a_yes_beside_something_unread_is_asked_again(guided, kind):
    await guided.talk(*REQUEST)
    assert "Posso confirmar" in await guided.say("sim", Said("", kind, guided.now))
    assert not await guided.appointments()


async def test_an_unclear_voice_note_is_never_a_yes(guided):
    await guided.talk(*REQUEST)
    assert "Pode repetir" in await guided.say(Said("sim", "unclear_audio", guided.now))
    assert not await guided.appointments()


async def test_a_turn_that_was_overtaken_writes_nothing(guided):
    await guided.talk(*REQUEST)
    guided.overtaken = True
    assert await guided.say("sim") == ""
    assert not await guided.appointments()


async def test_the_loser_of_a_time_is_offered_others(guided, agenda_database):
    rival = FrontDesk(agenda_database, phone="+5511900000002")
    await guided.talk(*REQUEST)
    await rival.talk(*REQUEST, "sim")

    reply = await guided.say("sim")
    assert guided.results[0].startswith("HORARIO_INDISPONIVEL")
    assert "08:30" in reply and "08:00" not in reply
    assert CONFIRMED in await guided.talk("1", "sim")


async def test_a_correction_keeps_the_rest(guided):
    await guided.talk(*REQUEST)
    reply = await guided.say("na verdade vai ser particular")
    assert "Renata Alves Pires" in reply and "06/10, às 08:00" in reply and "R$ 300,00" in reply
