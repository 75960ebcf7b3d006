"""Export and erasure."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import Engine, event, inspect

from conversation.privacy import NotErased, Subject, _erase, find_patient
from conversation.privacy._tables import ABOUT_NO_PATIENT, rows_of
from storage import opt_outs
from tests.delivery.setting import ANA, BIA, PERSON, at, book_at_the_desk, clinic_with
from tests.privacy.setting import (
    BY_CPF,
    BY_PHONE,
    CLARA,
    OTHER_PHONE,
    PHONE,
    book,
    dump,
    erase,
    export,
    id_of,
    kept,
    log,
    traces,
)
from tests.waitlist.setting import on, wait

TRACES = ("Ribeiro", "ribeiro", "52998224725", "529.982", "982.247", "987650001", "1990-05-20", "20/05/1990", "nódulo")
HOLDING = {table.name for table in (*rows_of(), opt_outs)}


async def until_reminded(stage):
    stage.clock.now = at(4, "09:45")
    await stage.advance(timedelta(minutes=30))


async def test_every_table_is_accounted_for(database):
    """A new table goes in `rows_of`, or in `ABOUT_NO_PATIENT`."""
    tables = await database.read(lambda connection: inspect(connection).get_table_names())
    assert set(tables) == HOLDING | {table.name for table in ABOUT_NO_PATIENT} | {"alembic_version"}


@pytest.mark.parametrize("subject", [BY_CPF, BY_PHONE], ids=["cpf", "phone"])
async def test_she_is_exported_from_every_table_and_then_found_in_none(stage_with, subject, tmp_path):
    stage = await stage_with(waitlist={})
    other = await book(stage, CLARA, OTHER_PHONE, hour=11)
    chat = await book(stage, ANA)
    await wait(stage, chat=chat, wishes=on(8))
    await stage.post(chat.attendant_writes("Dona Ana Ribeiro, é por causa do nódulo?"))
    await until_reminded(stage)
    await stage.say(stage.wts.open_chat("+551187650001"), "parar")  # WTS may leave the ninth digit out
    await log(stage, f"conversation:{id_of(chat)}")
    clinic, functions = stage.program.services.tenants["ipe"].clinic, stage.program.functions
    await functions.call(clinic, clinic.functions[0], {"cpf": "529.982.247-25", "telefone": PHONE})
    before, others = await dump(stage), await export(stage, Subject.of_phone(other.phone))
    assert set(before) == HOLDING and all(trace in str(before) for trace in TRACES if trace != "1990-05-20")

    text = await export(stage, subject)
    copy = json.loads(text)
    assert all(copy[table] for table in HOLDING) and "nódulo" in text
    assert {row["kind"] for row in copy["outbox"]} >= {"message", "note", "notice", "email", "webhook", "function"}
    assert (len(copy["function_calls"]), copy["appointments"][0]["starts_at"]) == (2, "2027-03-05T10:00:00-03:00")
    assert not [word for word in ("Clara", CLARA.cpf, OTHER_PHONE, "abc123") if word in text]

    await erase(stage, subject, with_opt_out=True)
    after = await dump(stage)
    assert not [trace for trace in (*TRACES, id_of(chat), chat.id) if trace in str(after)]
    on_disk = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert not [trace for trace in TRACES if trace.encode() in on_disk]
    assert bool(stage.program.settings.database_url) or b"Clara Nunes" in on_disk
    assert await export(stage, Subject.of_phone(other.phone)) == others
    entries = [(row["actor"], row["action"], row["subject"], row["detail"]) for row in after["audit"]]
    assert entries[0][:3] == ("Assistente", "book", "appointment:1")
    assert entries[1:] == [("Assistente", "book", "", ""), ("rita", "mark", "", ""), ("gil", "erase_patient", "", "")]


async def test_a_relative_on_the_same_phone_keeps_what_is_hers(stage_with):
    stage = await stage_with(transfer={"after_booking": False})
    sisters, hers = await book(stage, CLARA, hour=11), await book(stage, ANA)
    both = stage.wts.open_chat(PHONE)
    await stage.say(both, PERSON)  # the note lists both appointments
    await book_at_the_desk(stage, hers, at(8, "10:00"), replace(ANA, cpf=""))

    copy = json.loads(await export(stage, BY_CPF))
    assert len(copy["appointments"]) == 2 and "Clara" not in str(copy)
    assert set(copy["withheld_conversations"]) == {id_of(hers), id_of(both)}

    await stage.post(both.completes())
    assert kept(await erase(stage, BY_CPF)) == {"shared_phone": 1, "relatives_conversation": 1}
    after = await dump(stage)
    assert [row["id"] for row in after["conversations"]] == [id_of(sisters)]
    assert not [trace for trace in TRACES if trace in str(after) and trace not in PHONE]
    await until_reminded(stage)
    assert [exam.patient for exam in await stage.appointments()] == [CLARA] and "11:00" in both.received[-1]


async def test_typing_her_cpf_does_not_get_a_stranger_her_appointments(stage_with):
    stage = await stage_with()
    await book_at_the_desk(stage, stage.wts.open_chat(PHONE), at(8, "15:30"))
    stranger = await book(stage, ANA, OTHER_PHONE)
    assert "15:30" in stranger.notes[0]
    assert "15:30" not in await export(stage, Subject.of_phone(OTHER_PHONE))
    assert kept(await erase(stage, Subject.of_phone(OTHER_PHONE))) == {"other_phone": 1}
    assert [exam.start for exam in await stage.appointments()] == [at(8, "15:30")]


async def test_a_cpf_is_found_where_nothing_was_booked(stage_with):
    stage = await stage_with()
    spoken, to_staff, neither = (stage.wts.open_chat() for _ in range(3))
    await stage.say(spoken, "meu cpf é cinco dois nove nove oito dois dois quatro sete dois cinco")
    await stage.post(to_staff.attendant_writes("Qual o seu CPF?"))
    await stage.say(to_staff, "529 982 247 25")
    await stage.say(neither, "meu cpf é 111.444.777-35")
    await erase(stage, BY_CPF)
    assert [row["id"] for row in (await dump(stage))["conversations"]] == [id_of(neither)]


async def test_another_clinic_keeps_its_own_records(stage_with):
    stage = await stage_with(clinic_with("jatoba", channel="+551130002222"))
    await stage.say(stage.wts.open_chat(PHONE, channel="+551130002222"), f"meu cpf é {ANA.cpf}")
    before = await dump(stage)
    assert not await erase(stage, BY_CPF) and not await erase(stage, BY_PHONE)
    assert await dump(stage) == before


async def test_reminders_stay_off_after_an_erasure(stage_with):
    stage = await stage_with()
    await stage.say(stage.wts.open_chat(PHONE), "parar")
    assert (await erase(stage, BY_PHONE)).opt_outs == {PHONE}
    assert set(await dump(stage)) == {"opt_outs", "audit"}
    chat = stage.wts.open_chat(PHONE)
    await book_at_the_desk(stage, chat, at(5, "10:00"))
    await book_at_the_desk(stage, chat, at(5, "11:00"), BIA)
    await erase(stage, BY_CPF, with_opt_out=True)  # the wish may be her sister's
    await until_reminded(stage)
    assert chat.received == []


async def test_nothing_is_erased_while_a_visit_or_an_answer_is_to_come(stage_with):
    stage = await stage_with()
    chat = stage.wts.open_chat(PHONE)
    await book_at_the_desk(stage, chat, at(5, "10:00"))
    await stage.post(chat.patient_writes("oi"))
    before = await dump(stage)
    with pytest.raises(NotErased, match="still to come"):
        await erase(stage, BY_CPF, with_upcoming=False)
    with pytest.raises(NotErased, match="waiting to be answered"):
        await erase(stage, BY_CPF)
    assert await dump(stage) == before

    await stage.settle()
    stage.clock.now = at(5, "10:30")
    await erase(stage, BY_CPF, with_upcoming=False)
    assert set(await dump(stage)) == {"audit"}


@pytest.mark.parametrize("subject", [BY_CPF, BY_PHONE], ids=["cpf", "phone"])
async def test_every_chat_of_her_phone_goes_though_she_booked_nothing(stage_with, subject):
    stage = await stage_with()
    chats = [stage.wts.open_chat(phone) for phone in (PHONE, "+551187650001", "5511987650001")]
    await stage.say(chats[0], "meu cpf é 529.982.247-25")
    await stage.say(chats[1], "sou Ana Ribeiro Melo e estou com um nódulo")
    await stage.say(chats[2], PERSON)
    clinic, functions = stage.program.services.tenants["ipe"].clinic, stage.program.functions
    await functions.call(clinic, clinic.functions[0], {"telefone": "(11) 8765-0001"})
    assert await traces(stage) == {"name", "cpf", "phone"}

    copy = json.loads(await export(stage, subject))
    assert {row["id"] for row in copy["conversations"]} == set(map(id_of, chats)) and copy["function_calls"]
    assert kept(await erase(stage, subject)) == {}
    assert await traces(stage) == set() and set(await dump(stage)) == {"audit"}


async def test_a_cpf_leads_to_every_phone_that_she_used(stage_with):
    stage = await stage_with()
    await book(stage, ANA)
    await stage.say(stage.wts.open_chat(OTHER_PHONE), f"meu cpf é {ANA.cpf}")
    await stage.say(later := stage.wts.open_chat(OTHER_PHONE), "é sobre o nódulo")
    await book_at_the_desk(stage, later, at(8, "10:00"), replace(ANA, cpf="", birth_date=None))
    by_phone = await find_patient(stage.database, "ipe", BY_PHONE)
    assert kept(by_phone) == {"other_phone": 1, "mention": 1}

    assert kept(await erase(stage, BY_CPF)) == {}
    assert set(await dump(stage)) == {"audit"}


async def test_an_erasure_that_cannot_be_logged_erases_nothing(stage_with):
    def fail(connection, cursor, statement, *_):
        if statement.startswith("INSERT INTO audit"):
            raise OSError("no space left")

    stage = await stage_with()
    await book(stage, ANA)
    before = await dump(stage)
    event.listen(Engine, "before_cursor_execute", fail)
    try:
        with pytest.raises(OSError, match="no space"):
            await erase(stage, BY_CPF)
    finally:
        event.remove(Engine, "before_cursor_execute", fail)
    assert await dump(stage) == before


@pytest.mark.parametrize("change", ["conversation", "booking", "request"])
async def test_what_comes_between_the_search_and_the_erasure_stops_it(stage_with, monkeypatch, change):
    async def find_and_be_overtaken(*arguments):
        records = await find_patient(*arguments)
        if change == "booking":
            await book_at_the_desk(stage, chat, at(8, "10:00"))
        else:
            await stage.say(chat if change == "request" else stage.wts.open_chat(PHONE), PERSON)
        return records

    stage = await stage_with(transfer={"after_booking": False})
    chat = await book(stage, ANA)
    await book_at_the_desk(stage, chat, at(5, "11:00"), CLARA)
    monkeypatch.setattr(_erase, "find_patient", find_and_be_overtaken)
    with pytest.raises(NotErased, match="try again"):
        await erase(stage, BY_CPF)
    assert await traces(stage) == {"name", "cpf", "phone"}


@pytest.mark.parametrize("typed", ["11987650001", " +55|11987650001", "55 11 8765-0001", "(011) 9 8765-0001"])
def test_a_phone_is_read_as_people_write_it(typed):
    assert Subject.of_phone(typed).contact_key == PHONE


@pytest.mark.parametrize("typed", ["", "%", "529.982.247-26", "5299822472", "Ana"])
def test_what_is_no_cpf_is_refused(typed):
    with pytest.raises(ValueError, match="eleven digits"):
        Subject.of_cpf(typed)
