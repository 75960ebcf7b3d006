"""The one-exam clinic of the delivery tests, with a phone line, and short ways through a call."""

from datetime import timedelta

from sqlalchemy import select

from storage import conversations, transfers
from tests.delivery import setting
from tests.delivery.setting import ANA, at, rows

LINE, DESK = "+551130002222", "+551130003333"
MOBILE, LANDLINE = "+5511987654321", "+551132104321"
TEMPLATE = {"id": "mudanca", "parameters": {"o_que": "change", "quando": "when"}}
NIGHT = at(1, "22:00")
PROMISE = "confirmação pelo WhatsApp"
BOOKING = (
    "quero marcar ultrassom de mamas particular dia 05/03",
    "às 10h",
    f"{ANA.name}, {ANA.cpf}, {ANA.birth_date:%d/%m/%Y}",
)


def clinic_with(id="ipe", transfer=(), **keys):
    line = {"calls": {"numbers": [LINE], "transfer_to": DESK}, "change_template": TEMPLATE}
    hours = {"hours": [{"days": "mon-fri", "times": "08:00-18:00"}]}
    return setting.clinic_with(id, hours | dict(transfer), **line | keys)


async def say(stage, caller, *texts, **options):
    """Returns the last answer."""
    for text in texts:
        stage.clock.now += timedelta(seconds=5)
        answer = await caller.say(text, **options)
    return answer


async def reach_read_back(stage, phone=MOBILE):
    caller = await stage.call(phone)
    assert "Ana Ribeiro Melo" in (await say(stage, caller, *BOOKING)).say
    return caller


async def row_of(stage, caller):
    query = select(conversations).where(conversations.c.id == caller.conversation)
    return await stage.database.read(lambda connection: connection.execute(query).one())


async def open_requests(stage):
    return [row for row in await rows(stage, transfers) if row.closed_at is None]


def messages_to(stage, phone):
    return [text for chat in stage.wts.chats.values() if chat.phone == phone for text in chat.received]
