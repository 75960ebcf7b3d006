"""One person's export and erasure, beside the people who share her phone, her CPF or her name."""

import json
import uuid
from dataclasses import replace
from datetime import date

import pytest

from conversation.privacy import Kept, KeptBecause, NotErased, Subject, WhichPerson, find_patient
from conversation.privacy._text import Terms
from otimus.console.staff.patients import explain
from scheduling import Patient, VisitRequest
from storage import conversations
from tests.delivery.setting import ANA, DOCTOR, EXAM, PERSON, at, book_at_the_desk, clinic_with, desk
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
    traces,
)

BY_NAME = Subject.of_phone(PHONE, "ana ribeiro melo")
DAUGHTER = Patient("Sofia Torres Lima", "", date(2011, 4, 2), guardian="Ana Melo")
either_way = pytest.mark.parametrize("subject", [BY_CPF, BY_NAME], ids=["cpf", "phone"])


@pytest.fixture
async def stage(stage_with):
    return await stage_with(transfer={"after_booking": False})


async def patients(stage):
    return [exam.patient for exam in await stage.appointments()]


@either_way
@pytest.mark.parametrize("where", ["her own chat", "a new chat", "the chat that booked Ana"])
async def test_the_erasure_waits_for_a_relatives_open_request(stage, subject, where):
    anas, claras = await book(stage, ANA), await book(stage, CLARA, hour=11)
    chat = {"her own chat": claras, "the chat that booked Ana": anas}.get(where) or stage.wts.open_chat(PHONE)
    await stage.say(chat, "preciso remarcar o exame da Clara")
    before = await dump(stage)
    assert [row["reason"] for row in before["transfers"]] == ["reschedule"]
    with pytest.raises(NotErased, match="may be a relative's"):
        await erase(stage, subject)
    assert await dump(stage) == before

    await stage.post(chat.completes())
    await erase(stage, subject)
    assert await patients(stage) == [CLARA] and await traces(stage) == {"phone"}


@either_way
@pytest.mark.parametrize("given", [f"meu cpf é {CLARA.cpf}", f"meu nome é {CLARA.name}"])
async def test_a_relative_who_booked_nothing_keeps_her_request(stage, subject, given):
    chat = stage.wts.open_chat(PHONE)
    await stage.say(chat, "quero marcar ultrassom de mamas particular na sexta às 11h")
    await stage.say(chat, given)
    await stage.say(chat, PERSON)
    await book(stage, ANA)
    assert not [word for word in ("Clara", CLARA.cpf) if word in await export(stage, subject)]
    assert kept(await erase(stage, subject)) == {"relatives_conversation": 1}
    assert [row.closed_at for row in await stage.transfers(chat)] == [None] and await traces(stage) == {"phone"}


async def test_a_shared_phone_needs_a_name(stage):
    await book(stage, ANA)
    await book_at_the_desk(stage, stage.wts.open_chat(PHONE), at(5, "11:00"), child := replace(CLARA, cpf=""))
    for subject in (BY_PHONE, Subject.of_phone(PHONE, "Ana"), Subject.of_phone(PHONE, "Rita Dias")):
        for act in (erase, export):
            with pytest.raises(WhichPerson, match="Ana Ribeiro Melo; Clara Nunes Prado: name one"):
                await act(stage, subject)
    copy = await export(stage, Subject.of_phone(PHONE, child.name))
    assert child.name in copy and "Ribeiro" not in copy and ANA.cpf not in copy
    await erase(stage, Subject.of_phone(PHONE, child.name))
    assert await patients(stage) == [ANA] and "Clara" not in str(await dump(stage))


async def test_a_child_booked_under_her_mothers_cpf_keeps_her_appointment(stage):
    chat = await book(stage, ANA)
    await book_at_the_desk(stage, chat, at(5, "11:00"), child := replace(DAUGHTER, cpf=ANA.cpf))
    with pytest.raises(WhichPerson):
        await erase(stage, BY_CPF)
    records = await erase(stage, Subject.of_cpf(ANA.cpf, ANA.name))
    assert kept(records) == {"guardian": 1, "shared_phone": 1, "shared_cpf": 1} and await patients(stage) == [child]


async def test_a_namesake_with_another_birth_date_is_another_person(stage):
    chat = await book(stage, ANA)
    await book_at_the_desk(stage, chat, at(5, "11:00"), mother := Patient(ANA.name, "", date(1960, 1, 2)))
    unfinished = stage.wts.open_chat(PHONE)
    await stage.say(unfinished, "quero marcar ultrassom de mamas particular na sexta às 15h")
    await stage.say(unfinished, f"{ANA.name}, CPF {ANA.cpf}")  # with no birth date, which fits either of them
    with pytest.raises(WhichPerson, match="search by CPF"):
        await erase(stage, BY_NAME)
    assert kept(await erase(stage, BY_CPF)) == {"shared_phone": 1} and await patients(stage) == [mother]


@either_way
async def test_a_guardian_stays_on_her_childs_appointment(stage, subject):
    chat = await book(stage, ANA)
    await book_at_the_desk(stage, chat, at(5, "11:00"), DAUGHTER)
    copy = await export(stage, subject)
    assert json.loads(copy)["in_appointments_of_others"] == {"guardian": 1, "shared_phone": 1} and "Sofia" not in copy
    assert kept(await erase(stage, subject)) == {"guardian": 1, "shared_phone": 1}
    assert await patients(stage) == [DAUGHTER] and set(await dump(stage)) == {
        "appointments",
        "appointment_words",
        "audit",
    }


async def test_a_guardian_who_was_never_a_patient_is_not_taken_for_her_child(stage):
    await stage.say(chat := stage.wts.open_chat(PHONE), "oi, aqui é a Ana, estou com um nódulo")
    await book_at_the_desk(stage, chat, at(5, "11:00"), DAUGHTER)
    with pytest.raises(WhichPerson, match="Ana Melo; Sofia"):
        await erase(stage, BY_PHONE)
    assert "nódulo" not in await export(stage, Subject.of_phone(PHONE, DAUGHTER.name))
    assert kept(await erase(stage, Subject.of_phone(PHONE, "Ana Melo"))) == {"guardian": 1, "shared_phone": 1}
    assert set(await dump(stage)) == {"appointments", "appointment_words", "audit"}


async def test_her_traces_in_strangers_records_are_listed_and_left(stage):
    await book(stage, ANA)
    by_name, by_phone, neither = (stage.wts.open_chat() for _ in range(3))
    await stage.say(by_name, "a ANA RIBEIRO MÉLO que me indicou")
    await stage.say(by_phone, "pode ligar no (11) 8765-0001")
    await stage.say(neither, "a Ana me indicou, meu número é (21) 98765-0001")
    ward, request = replace(DAUGHTER, guardian=f"{ANA.name} (tia)"), VisitRequest((EXAM,), "PARTICULAR", doctor=DOCTOR)
    await book_at_the_desk(stage, neither, at(5, "11:00"), ward)
    for day, note in (8, "vem com a vizinha, CPF 529.982.247-25"), (12, "falar com a Ana da recepção"):
        entry = {"key": uuid.uuid4().hex, "phone": OTHER_PHONE, "note": note}
        await desk(stage).book(request, at(day, "10:00"), CLARA, stage.clock(), **entry)
    await stage.say(unclaimed := stage.wts.open_chat(PHONE), "oi")
    disown = conversations.update().where(conversations.c.id == id_of(unclaimed)).values(clinic_id=None)
    await stage.database.write(lambda connection: connection.execute(disown))

    records = await erase(stage, BY_CPF)
    assert kept(records) == {"guardian": 1, "staff_note": 1, "mention": 2, "no_clinic": 1}
    assert await patients(stage) == [ward, CLARA, CLARA] and len((await dump(stage))["conversations"]) == 4
    assert "não é dela: Clara Nunes Prado (08/03/2027)." in explain(clinic_with(), records.kept()[1]).explanation
    again = await find_patient(stage.database, "ipe", BY_CPF)
    assert kept(again) == {"staff_note": 1} and not again.is_erasable


@pytest.mark.parametrize("why", KeptBecause)
def test_every_reason_is_worded(why):
    assert explain(clinic_with(), Kept(why)).explanation.endswith(".")


@pytest.mark.parametrize(
    ("written", "is_hers"),
    [
        *((each, True) for each in ("+55|11987650001", "551187650001", "(011) 9 8765-0001", "tel:11 8765.0001.")),
        *((each, False) for each in ("21987650001", "119876500012", "211987650001", "98765-0001")),
    ],
)
def test_a_phone_is_found_in_text_as_people_write_it(written, is_hers):
    assert Terms(phones=[PHONE]).are_in(written) is is_hers
