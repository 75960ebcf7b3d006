"""Short ways to talk to the service, and to see who answered."""

from otimus.providers import open_model
from otimus.settings import Settings
from tests.delivery.setting import CONFIRMED, NOW
from tests.provider.stand_ins.base import ASKS_FOR_DATA, OFFER

REQUEST = "quero marcar ultrassom de mamas particular dia 05/03/2027"
IDENTITY = "Ana Ribeiro Melo, 529.982.247-25, 20/05/1990"


def model_at(provider):
    """The model alone, with no service around it."""
    return open_model(Settings(**provider.settings), lambda: NOW, provider)


async def reach_read_back(stage, chat):
    [offer] = await stage.say(chat, REQUEST)
    assert offer.endswith(OFFER) and offer.count(OFFER) == 1
    assert await stage.say(chat, "às 10h") == [ASKS_FOR_DATA]
    assert "Posso confirmar?" in (await stage.say(chat, IDENTITY))[0]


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
