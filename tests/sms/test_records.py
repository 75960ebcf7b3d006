"""What the staff, the operator and the patient herself can see of an SMS."""

import json
from dataclasses import replace

import pytest

from conversation.jobs import do_periodic_work
from conversation.privacy import Subject, erase_patient, export_patient, find_patient, write_copy
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.deployment.checks._clinic import check_clinic
from otimus.settings import Settings
from storage import outbox
from tests.console.conftest import quick_hashes  # noqa: F401
from tests.console.setting import PASSWORD, signed_in, words_of
from tests.delivery.setting import ANA, DOCTOR, EXAM, at, clinic_with, rows
from tests.sms.setting import A_WHILE, SMS, VISIT, book_and_tell, cancel_and_tell, fates
from tests.waitlist.setting import REQUEST, book_as_the_agent, clinic_of


async def pages(stage, exam):
    await Accounts(stage.database).add(User("rita", "Rita", "ipe", Role.RECEPTIONIST), PASSWORD)
    rita = await signed_in(stage, "rita")
    return [words_of(await rita.get(path)) for path in ("/envios", f"/agenda/{exam.id}", "/agenda/telefonar")]


@pytest.mark.parametrize(("receipt", "shown"), [("delivered", "Entregue"), ("sent", "Enviada")])
async def test_the_staff_see_what_went_by_sms_and_need_not_phone(stage, twilio, receipt, shown):
    twilio.receipt = {"status": receipt}
    exam = await book_and_tell(stage)
    await stage.advance(A_WHILE)
    deliveries, visit, to_phone = await pages(stage, exam)
    assert f"“{twilio.texts[0]}” Ver agendamento {shown}" in deliveries and "O aviso foi por SMS" in deliveries
    assert "foi por SMS" in visit and ANA.name not in to_phone


@pytest.mark.parametrize(
    ("status", "receipt", "why"),
    [
        ("active", "undelivered", "A operadora não entregou o SMS"),
        ("active", "queued", "Não deu para saber se chegou"),
        ("draft", "", "O SMS está em teste, e nada é enviado. “Clinica Ipe: Marcamos"),
    ],
)
async def test_the_staff_are_told_to_phone_whom_nothing_reached(stage_with, twilio, status, receipt, why):
    twilio.receipt = {"status": receipt}
    exam = await book_and_tell(stage := await stage_with(sms={"status": status}))
    await stage.advance(A_WHILE)
    deliveries, visit, to_phone = await pages(stage, exam)
    assert deliveries.count("SMS ·") == deliveries.count("Tentar de novo") == 1
    assert why in deliveries and "foi por SMS" not in deliveries
    assert "Telefone para (11) 98765-0001" in visit and ANA.name in to_phone


async def test_when_one_exam_is_cancelled_she_hears_that_the_other_stands(stage_with, twilio):
    procedures = [{"name": name, "minutes": 30} for name in (EXAM, "Consulta")]
    doctor = {"name": DOCTOR, "procedures": [EXAM, "Consulta"], "hours": {"days": "mon-fri", "times": "08:00-17:00"}}
    stage = await stage_with(procedures=procedures, doctors=[doctor])
    request = replace(REQUEST, procedures=(EXAM, "Consulta"))
    first, _ = await book_as_the_agent(stage, stage.wts.open_chat(), VISIT, request=request)
    await cancel_and_tell(stage, first)
    await stage.settle()
    assert "de Ana, quinta 04/03 as 10:00. Continua marcado: quinta 04/03 as 10:30." in twilio.texts[0]


async def test_it_is_exported_and_erased_with_her_visit(stage, twilio):
    await book_and_tell(stage)
    await stage.advance(A_WHILE)
    her, clinic, now = Subject(cpf=ANA.cpf), clinic_of(stage), stage.clock()
    records = await find_patient(stage.database, "ipe", her)
    exported = json.loads(await export_patient(stage.database, clinic, records, now))["outbox"]
    assert [row["payload"]["text"] for row in exported if row["kind"] == "sms"] == twilio.texts
    copy = await write_copy(stage.database, clinic, records, now)
    assert f"| SMS\n    {twilio.texts[0]}" in copy and "Twilio" in copy
    await erase_patient(stage.database, "ipe", her, now, actor="test", with_upcoming=True)
    assert await rows(stage, outbox) == []


async def test_it_is_kept_as_long_as_its_notice(stage_with):
    await book_and_tell(stage := await stage_with(retention={"conversation_days": 1}, reminders=None))
    await stage.advance(A_WHILE)
    for moment, left in (at(5, "09:59"), 1), (at(5, "10:01"), 0):
        stage.clock.now = moment
        await do_periodic_work(stage.program.services)
        assert len(await fates(stage)) == left


@pytest.mark.parametrize(
    ("sms", "there", "verdict", "said"),
    [
        ({}, {}, "ok", "active"),
        ({"status": "draft"}, {}, "warning", "only drafted"),
        ({}, {"token": "outro"}, "failed", "HTTP 401"),
        ({}, {"account": {"status": "suspended", "type": "Full"}}, "failed", "suspended"),
        ({}, {"account": {"status": "active", "type": "Trial"}}, "failed", "trial"),
        ({"sender": "+5511940000009"}, {}, "failed", "no number +5511940000009"),
    ],
)
async def test_the_check_tries_the_account_and_sends_nothing(twilio, wire, outbound, sms, there, verdict, said):
    vars(twilio).update(there)
    results = [each async for each in check_clinic(Settings.model_validate({}), clinic_with(sms=SMS | sms), outbound)]
    [result] = [each for each in results if each.part == "SMS"]
    assert (result.verdict, said in result.text, wire.writes) == (verdict, True, [])
