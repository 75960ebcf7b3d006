"""Ways to leave a patient's data in every table, and to look for it there."""

from sqlalchemy import select

from conversation import conversation_id
from storage import audit, metadata
from tests.delivery.setting import CONFIRMED

PHONE, OTHER_PHONE = "+5511987650001", "+5511987650002"


def id_of(chat):
    return conversation_id("main", chat.id)


async def book(stage, patient, phone=PHONE, hour=10):
    """In a conversation of its own, for Friday."""
    chat = stage.wts.open_chat(phone, name=patient.name)
    await stage.say(chat, f"quero marcar ultrassom de mamas particular na sexta às {hour}h")
    await stage.say(chat, f"{patient.name}, CPF {patient.cpf}, {patient.birth_date:%d/%m/%Y}")
    [reply] = await stage.say(chat, "sim")
    assert CONFIRMED in reply
    return chat


async def log(stage, subject):
    entry = {"clinic_id": "ipe", "at": stage.clock(), "actor": "rita", "action": "mark", "detail": "Faltou"}
    await stage.database.write(lambda sql: sql.execute(audit.insert(), entry | {"subject": subject}))


async def dump(stage):
    """The rows of each table that has any."""

    def read(connection):
        tables = {
            name: connection.execute(select(t).order_by(*t.primary_key)).all() for name, t in metadata.tables.items()
        }
        return {name: [row._asdict() for row in rows] for name, rows in tables.items() if rows}

    return await stage.database.read(read)
