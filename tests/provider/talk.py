"""Short ways to talk to the service, and to see who answered."""

from otimus.providers import open_model
from otimus.settings import Settings
from tests.delivery.setting import CONFIRMED, NOW

REQUEST = "quero marcar ultrassom de mamas particular dia 05/03/2027"
ROUNDABOUT = f"{REQUEST}, logo que eu saio do plantão"
"""With words that the local reader cannot account for, so that it goes to the model even after a question of code's."""
OFFER = "1. sexta-feira, 05/03, às "
CHOICE = "Ana Ribeiro Melo, 529.982.247-25, 20/05/1990. Vou nesse das 10h, logo que eu saio do plantão"


def model_at(provider):
    """The model alone, with no service around it."""
    return open_model(Settings(**provider.settings), lambda: NOW, provider)


async def reach_read_back(stage, chat):
    [offer] = await stage.say(chat, REQUEST)
    assert offer.count(OFFER) == 1
    assert "Posso confirmar?" in (await stage.say(chat, CHOICE))[0]
    assert [(turn.author, results(turn)) for turn in await stage.turns(chat)] == [
        ("model", ["DADOS_INVALIDOS", "HORARIOS"]),
        ("model", ["DADOS_INVALIDOS", "CONFIRMACAO_PENDENTE"]),
    ]


def results(turn):
    return [step["result"].partition(":")[0] for step in turn.trace if step["step"] == "tool"]


async def book(stage):
    chat = stage.wts.open_chat()
    await reach_read_back(stage, chat)
    assert CONFIRMED in (await stage.say(chat, "sim"))[0]
    assert await failures(stage, chat) == []
    return chat


async def failures(stage, chat):
    return [step for turn in await stage.turns(chat) for step in turn.trace if step["step"] == "model_failed"]


async def ask(stage, chat=None, words=REQUEST):
    """Who answered, and the turn's `model_failed` step, or an empty one."""
    chat = chat or stage.wts.open_chat()
    assert len(await stage.say(chat, words)) == 1
    turn = (await stage.turns(chat))[-1]
    return turn.author, next((step for step in turn.trace if step["step"] == "model_failed"), {})
