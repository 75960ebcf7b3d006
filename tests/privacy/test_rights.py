"""Export and erasure."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import inspect

from conversation.privacy import NotErased, Subject, erase_patient, export_patient, find_patient
from conversation.privacy._tables import ABOUT_NO_PATIENT, rows_of
from storage import opt_outs
from tests.delivery.setting import ANA, BIA, PERSON, at, book_at_the_desk, clinic_with
from tests.privacy.setting import OTHER_PHONE, PHONE, book, dump, id_of, log

CLARA = replace(BIA, name="Clara Nunes Prado")
BY_CPF, BY_PHONE = Subject.of_cpf("529.982.247-25"), Subject.of_phone("(11) 98765-0001")
TRACES = ("Ribeiro", "ribeiro", "52998224725", "529.982", "982.247", "987650001", "1990-05-20", "20/05/1990", "nódulo")
HOLDING = {table.name for table in (*rows_of(), opt_outs)}


async def erase(stage, subject, **wishes):
    return await erase_patient(stage.database, "ipe", subject, stage.clock(), **{"with_upcoming": True} | wishes)


async def export(stage, subject):
    records = await find_patient(stage.database, "ipe", subject)
    return await export_patient(stage.database, clinic_with(), records, stage.clock())


async def until_reminded(stage):
    stage.clock.now = at(4, "09:45")
    await stage.advance(timedelta(minutes=30))


async def test_every_table_is_accounted_for(database):
    """A new table goes in `rows_of`, or in `ABOUT_NO_PATIENT`."""
    tables = await database.read(lambda connection: inspect(connection).get_table_names())
    assert set(tables) == HOLDING | {table.name for table in ABOUT_NO_PATIENT} | {"alembic_version"}


@pytest.mark.parametrize("subject", [BY_CPF, BY_PHONE], ids=["cpf", "phone"])
async def test_she_is_exported_from_every_table_and_then_found_in_none(stage_with, subject, tmp_path):
    stage = await stage_with()
    other = await book(stage, CLARA, OTHER_PHONE, hour=11)
    chat = await book(stage, ANA)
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
    assert [(row["actor"], row["subject"], row["detail"]) for row in after["audit"]] == [("rita", "", "")]


async def test_a_relative_on_the_same_phone_keeps_what_is_hers(stage_with):
    stage = await stage_with(transfer={"after_booking": False})
    sisters, hers = await book(stage, CLARA, hour=11), await book(stage, ANA)
    both = stage.wts.open_chat(PHONE)
    await stage.say(both, PERSON)  # the note lists both appointments
    await book_at_the_desk(stage, hers, at(8, "10:00"), replace(ANA, cpf=""))

    copy = json.loads(await export(stage, BY_CPF))
    assert len(copy["appointments"]) == 2 and "Clara" not in str(copy)
    assert set(copy["withheld_conversations"]) == {id_of(hers), id_of(both)}

    await erase(stage, BY_CPF)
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
    assert set(await dump(stage)) == {"opt_outs"}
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
    assert await dump(stage) == {}


@pytest.mark.parametrize("typed", ["11987650001", " +55|11987650001", "55 11 8765-0001", "(011) 9 8765-0001"])
def test_a_phone_is_read_as_people_write_it(typed):
    assert Subject.of_phone(typed).contact_key == PHONE


@pytest.mark.parametrize("typed", ["", "%", "529.982.247-26", "5299822472", "Ana"])
def test_what_is_no_cpf_is_refused(typed):
    with pytest.raises(ValueError, match="eleven digits"):
        Subject.of_cpf(typed)
