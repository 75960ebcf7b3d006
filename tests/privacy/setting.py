"""Ways to leave a patient's data in every table, and to look for it there."""

import re
from dataclasses import replace

from sqlalchemy import inspect, select, text

from conversation import conversation_id
from conversation.privacy import Subject, erase_patient, export_patient, find_patient
from storage import audit, metadata
from tests.delivery.setting import BIA, CONFIRMED, clinic_with

PHONE, OTHER_PHONE = "+5511987650001", "+5511987650002"
CLARA = replace(BIA, name="Clara Nunes Prado")
BY_CPF, BY_PHONE = Subject.of_cpf("529.982.247-25"), Subject.of_phone("(11) 98765-0001")
_ANAS = {"name": r"\bana\b|ribeiro", "cpf": r"(?<![\da-f])(529\W?982|982\W?247)", "phone": r"8765\W?0001"}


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


async def traces(stage):
    """Which of Ana's name, CPF and phone are anywhere in the database, by its own list of tables."""

    def read(connection):
        tables = inspect(connection).get_table_names()
        return str([tuple(row) for table in tables for row in connection.execute(text(f"SELECT * FROM {table}"))])

    everything = await stage.database.read(read)
    return {what for what, pattern in _ANAS.items() if re.search(pattern, everything, re.IGNORECASE)}


async def erase(stage, subject, **wishes):
    wishes = {"with_upcoming": True} | wishes
    return await erase_patient(stage.database, "ipe", subject, stage.clock(), actor="gil", **wishes)


async def export(stage, subject):
    records = await find_patient(stage.database, "ipe", subject)
    return await export_patient(stage.database, clinic_with(), records, stage.clock())


def kept(records):
    """How many records stay, for each reason."""
    return {each.why: len(each) for each in records.kept()}
