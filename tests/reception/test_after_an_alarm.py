import pytest

import reception


@pytest.fixture
async def alarmed(guided):
    assert "192" in await guided.say("estou com dor forte no peito")
    return guided


@pytest.mark.parametrize(
    "burst",
    [
        ["vou ligar pro samu, tomei todos os comprimidos"],
        ["já chamei o samu, meu marido está me batendo"],
        ["estou indo pro hospital, minha bolsa estourou"],
        ["não é emergência, vou me matar"],
        ["não é emergência", "ele parou de respirar"],
    ],
)
async def test_a_new_danger_gets_guidance_whatever_stands_beside_it(alarmed, burst):
    await alarmed.say(*burst)
    assert alarmed.turn.handover.reason == "emergency" and not alarmed.turn.withdraws_alarm


@pytest.mark.parametrize(
    "words", ["não estou bem", "não sei se é emergência", "não é emergência?", "preciso de um médico agora, tem vaga?"]
)
async def test_distress_does_not_take_the_alarm_back(alarmed, words):
    await alarmed.say(words)
    assert not alarmed.turn.withdraws_alarm and "sigo com você" not in alarmed.turn.reply


@pytest.mark.parametrize("words", ["calma, não é nada grave", "eu só queria marcar", "tô bem, foi modo de dizer"])
async def test_her_denial_does(alarmed, words):
    assert "sigo com você" in await alarmed.say(words)


@pytest.mark.parametrize(
    ("words", "is_told"), [("a dor no peito tá muito forte", False), ("meu filho está convulsionando", True)]
)
async def test_with_an_attendant_only_another_sign_gets_the_guidance_again(alarmed, words, is_told):
    turn = alarmed.new_turn(words)
    await reception.answer_for_the_staff(turn, attended=True, obstacle=None, answers_reminders=False)
    assert ("192" in turn.reply) is is_told
