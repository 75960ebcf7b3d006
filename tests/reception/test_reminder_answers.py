import pytest

from reception import Dialogue, OpenReminder
from tests.reception.front_desk import IDENTITY


@pytest.fixture
async def answer(guided):
    """Says something right after a reminder, and returns the turn."""
    await guided.talk("quero marcar ginecologista pela unimed amanhã", "1", IDENTITY, "sim")
    guided.dialogue = Dialogue(greeted=True)
    reminder = OpenReminder(tuple(await guided.appointments()), is_latest=True, was_asked=False)

    async def say(words):
        turn = guided.new_turn(words)
        turn.reminders = [reminder]
        await guided.run(turn)
        return turn

    return say


@pytest.mark.parametrize("words", ["pode contar comigo", "não precisa ligar, eu vou", "vou sim, tem estacionamento?"])
async def test_words_that_say_that_she_is_coming_confirm(answer, words):
    assert (await answer(words)).reminder_answer.answer == "yes"


@pytest.mark.parametrize(
    "words",
    [
        "vou tentar ir",
        "acho que vou",
        "vou pedir pra minha filha confirmar",
        "ok, vou ver. aceita pix?",
        "vou na sexta",
    ],
)
async def test_a_doubt_or_another_day_does_not(answer, words):
    turn = await answer(words)
    assert turn.reply and not (turn.reminder_answer and turn.reminder_answer.answer == "yes")


@pytest.mark.parametrize(
    "words",
    [
        "Obrigada pelo contato, no momento não estou disponível nesse horário",
        "Recebi sua mensagem, estou em viagem e retorno dia 20",
    ],
)
async def test_her_own_formal_words_are_no_away_message(answer, words):
    assert (await answer(words)).reply


@pytest.mark.parametrize(
    "words",
    [
        "não parem de mandar os lembretes",
        "não quero parar de receber lembretes",
        "não quero receber ligação, só mensagem",
    ],
)
async def test_asking_to_keep_reminders_does_not_stop_them(answer, words):
    assert not (await answer(words)).stops_reminders
