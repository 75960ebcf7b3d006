"""The waitlist, the staff's changes and children under a guardian's CPF; and the copy that a patient reads."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from conversation.events import publish_change
from conversation.privacy import Subject, WhichPerson, find_patient, write_copy
from scheduling import Patient
from tests.delivery.setting import ANA, BIA, at, book_at_the_desk, desk
from tests.privacy.setting import BY_CPF, BY_PHONE, CLARA, OTHER_PHONE, PHONE, book, dump, erase, kept, traces
from tests.waitlist.setting import TEMPLATE, book_as_the_agent, clinic_of, line, on, wait

WAITLIST = {"template": TEMPLATE}
TWINS = [Patient(f"Maria {name} Melo", ANA.cpf, date(2027, 1, 5), ANA.name, True) for name in ("Clara", "Luiza")]


@pytest.mark.parametrize("subject", [BY_CPF, BY_PHONE], ids=["cpf", "phone"])
async def test_one_who_is_only_on_the_waitlist_is_erased_with_her_offer_and_its_hold(stage_with, subject):
    stage = await stage_with(waitlist=WAITLIST)
    chat = await wait(stage, chat=stage.wts.open_chat(PHONE))
    assert chat.received and await traces(stage) == {"name", "cpf", "phone"}
    await erase(stage, subject)
    assert not await traces(stage) and "appointments" not in await dump(stage)


async def test_a_relatives_entry_stays_and_is_named(stage_with):
    stage = await stage_with(waitlist={})
    chat = await wait(stage, chat=stage.wts.open_chat(PHONE))
    await wait(stage, BIA, chat)
    with pytest.raises(WhichPerson):
        await erase(stage, BY_PHONE)
    assert kept(await erase(stage, BY_CPF)) == {"waitlist": 1}
    assert [each.entry.patient for each in await line(stage)] == [BIA]


async def test_a_closed_entry_expires_as_a_conversation_does(stage_with):
    stage = await stage_with(waitlist=WAITLIST, retention={"conversation_days": 10})
    await wait(stage, chat=stage.wts.open_chat(PHONE), wishes=on(2))
    for day, is_stored in ((3, True), (12, True), (14, False)):
        stage.clock.now = at(day, "22:00")
        await stage.advance(timedelta(minutes=1))
        assert bool(await traces(stage)) == is_stored


async def test_the_event_of_a_staff_change_is_erased_with_her(stage_with):
    stage = await stage_with(notifications=[{"email": "recepcao@example.com", "on": ["cancelled"]}])
    exam = await book_at_the_desk(stage, stage.wts.open_chat(PHONE), at(5, "10:00"))
    cancelled = await desk(stage).cancel(exam.id)
    assert await stage.database.write(publish_change, clinic_of(stage), [exam], cancelled, stage.clock())
    await stage.settle()
    await erase(stage, BY_CPF)
    assert not await traces(stage)


async def test_children_under_their_mothers_cpf_are_three_people(stage_with):
    stage = await stage_with(booking={"guardian_cpf_under_years": 2})
    chat = stage.wts.open_chat(PHONE)
    for hour, child in zip((10, 11), TWINS, strict=True):
        await book_as_the_agent(stage, chat, at(5, f"{hour}:00"), child)
    for subject in (BY_CPF, BY_PHONE):
        with pytest.raises(WhichPerson) as asked:
            await erase(stage, subject)
        assert asked.value.names == [ANA.name, *(child.name for child in TWINS)]
    mother = await erase(stage, replace(BY_CPF, name=ANA.name))
    assert not mother.appointments and kept(mother)["shared_cpf"] == 2
    await erase(stage, replace(BY_CPF, name=TWINS[0].name))
    assert [exam.patient.name for exam in await stage.appointments()] == [TWINS[1].name]


async def test_a_childs_request_does_not_reach_her_mothers_other_phone(stage_with):
    stage = await stage_with(booking={"guardian_cpf_under_years": 2})
    await book(stage, ANA, OTHER_PHONE)
    await book_as_the_agent(stage, stage.wts.open_chat(PHONE), at(8, "10:00"), TWINS[0])
    child = await find_patient(stage.database, "ipe", Subject.of_cpf(ANA.cpf, TWINS[0].name))
    assert (len(child.appointments), child.phones, child.conversations) == (1, {PHONE}, frozenset())


async def test_her_copy_reads_as_portuguese_and_holds_nobody_else(stage_with):
    stage = await stage_with(waitlist={})
    await book(stage, CLARA, OTHER_PHONE, hour=11)
    await wait(stage, chat=await book(stage, ANA), wishes=on(8))
    records = await find_patient(stage.database, "ipe", BY_CPF)
    copy = await write_copy(stage.database, clinic_of(stage), records, stage.clock())
    for words in (
        "Quando: 05/03/2027, às 10:00",
        "CPF: 529.982.247-25",
        "Situação: aguardando",
        "Você\n    quero marcar ultrassom",
        "Aviso automático\n    Olá! Abriu um horário",
        "Sistema em crm.example.com: agendamento",
    ):
        assert words in copy
    assert not [word for word in ("Clara", CLARA.cpf, "abc123", "None", "booked", "_id") if word in copy]
