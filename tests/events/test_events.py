"""From a patient's words to the clinic's mailbox, webhook and CRM."""

import asyncio
import hmac
import json
from base64 import b64encode
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import timedelta

import httpx
import pytest
from aiosmtpd.smtp import AuthResult

from conversation import Smtp
from conversation.events import publish_change
from conversation.operations import failed_deliveries, retry_deliveries
from otimus.testing.stage import open_stage
from scheduling import StaffAgenda
from tests.calendars.wire import SECRET, Wire, acts_then, answer, is_down, times_out
from tests.integrations.tls import trusted_server
from tests.scheduling.setting import ANA, MARIA, NOW, PHONE, clinic_with

KEY = b"0123456789abcdef01234567"
EVERY = ["booked", "transferred", "emergency", "alert"]
EMAIL = {"email": "recepcao@example.com", "on": EVERY}
WEBHOOK = {"webhook": "https://crm.example.com/eventos", "secret_env": SECRET, "on": EVERY}
PERSON = "quero falar com uma atendente"
EMERGENCY = "estou sangrando muito"
AN_HOUR = timedelta(hours=1)


def lead(*fields, on="transferred", status="active"):
    schema = {"type": "object", "properties": {name: {"type": "string"} for name in fields or ["telefone"]}}
    return {"name": "criar_lead", "status": status, "url": "https://crm.example.com/leads", "on": on, "schema": schema}


@pytest.fixture
def crm():
    return Wire(httpx.MockTransport(lambda request: httpx.Response(200, json={"resposta": "do CRM"})))


def bodies(crm):
    return [json.loads(request.content) for request in crm.requests]


@pytest.fixture
async def open_clinic(crm, mailbox):
    async def open_(*notifications, functions=(), keys=(), name="Maria", login="", secret=None, **settings):
        clinic = clinic_with(notifications=notifications, functions=functions, **dict(keys))
        outbound = crm.outbound(secret=secret or f"whsec_{b64encode(KEY).decode()}", hosts=["crm.example.com"])
        smtp = {"smtp_url": f"smtp://{login}{mailbox.address}", "smtp_from": "Otimus <avisos@example.com>"}
        stage = await stack.enter_async_context(open_stage(clinic, now=NOW, outbound=outbound, **smtp | settings))
        return stage, stage.wts.open_chat(PHONE, name=name)

    async with AsyncExitStack() as stack:
        yield open_


async def book(stage, chat):
    for text in ("quero marcar uma consulta particular dia 02/03", "1", f"{MARIA.name}, CPF {MARIA.cpf}, 20/05/1990"):
        await stage.say(chat, text)
    (reply,) = await stage.say(chat, "sim")
    assert "Agendamento confirmado" in reply


async def failures(stage):
    return [(row.kind, row.payload["event"], row.error) for row in await stage.database.read(failed_deliveries)]


async def test_a_booking_that_was_cancelled_while_its_event_waited_is_not_announced(open_clinic, mailbox):
    stage, chat = await open_clinic(EMAIL | {"on": "booked"})
    mailbox.refusals += ["451 Try again later"] * 8
    await book(stage, chat)
    [exam], [tenant] = await stage.appointments(), stage.program.services.tenants.values()
    await StaffAgenda(stage.database, tenant.clinic).cancel(exam.id)
    await stage.advance(AN_HOUR)
    assert mailbox.letters == [] and await failures(stage) == []


async def test_a_booking_reaches_the_mailbox_the_webhook_and_the_crm(open_clinic, mailbox, crm):
    booked = {"on": "booked"}
    stage, chat = await open_clinic(
        EMAIL | booked, WEBHOOK | booked, functions=[lead("cpf", "hora_exame", on="booked")]
    )
    await book(stage, chat)

    (letter,) = mailbox.letters
    assert (letter["Subject"], mailbox.recipients) == ("Novo agendamento | Clínica Jacarandá", [EMAIL["email"]])
    lines = {f"Paciente: {MARIA.name}", "Data: terça-feira, 02/03/2027", "Horário: 08:00", f"Telefone: {PHONE}"}
    assert lines <= set(letter.get_content().splitlines())
    sent = {request.url.path: json.loads(request.content) for request in crm.requests}
    assert sent["/leads"] == {"cpf": MARIA.cpf, "hora_exame": "08:00"}
    assert (sent["/eventos"]["type"], sent["/eventos"]["data"]["nome_medico"]) == ("booked", ANA)
    assert not any("do CRM" in line.text for line in chat.lines)


@pytest.mark.parametrize("asked", [False, True])
async def test_a_cpf_goes_only_where_the_clinic_asks(open_clinic, mailbox, crm, asked):
    stage, chat = await open_clinic(*(each | {"include_cpf": asked} for each in (EMAIL, WEBHOOK)), name=MARIA.cpf)
    await book(stage, chat)
    await stage.say(chat, f"{EMERGENCY}, meu cpf é 529.982.247-25")
    assert {body["type"] for body in bodies(crm)} == {"booked", "transferred", "emergency"}
    for text in [letter.get_content() for letter in mailbox.letters] + list(map(str, bodies(crm))):
        assert ("529982247" in text.replace(".", "")) == asked


async def test_a_patients_text_stays_text(open_clinic, mailbox):
    name = "Ana\r\nBcc: outra@example.com\r\n\r\n<b>oi</b>"
    stage, chat = await open_clinic(EMAIL | {"on": "emergency"}, name=name)
    await stage.say(chat, "oi")
    await stage.say(chat, f"{EMERGENCY}\n.\nTelefone: 0800")
    (letter,) = mailbox.letters
    assert (letter["Bcc"], letter.get_content_type(), mailbox.recipients) == (None, "text/plain", [EMAIL["email"]])
    assert letter["Subject"].startswith("URGENTE")
    assert letter.get_content().splitlines() == [
        *("Contato: Ana Bcc: outra@example.com <b>oi</b>", f"Telefone: {PHONE}", ""),
        *("Mensagem:", f"> {EMERGENCY}", "> .", "> Telefone: 0800"),
    ]


async def test_an_emergency_is_told_once_while_an_attendant_has_the_chat(open_clinic, crm):
    stage, chat = await open_clinic(WEBHOOK)
    await stage.post(chat.attendant_writes("Bom dia!"))
    await stage.say(chat, EMERGENCY)
    await stage.say(chat, "obrigada")
    assert [body["type"] for body in bodies(crm)] == ["emergency"]


async def test_a_webhook_is_signed_and_retried_under_one_id(open_clinic, crm):
    stage, chat = await open_clinic(WEBHOOK)
    crm.fail(times_out, times=1)
    crm.fail(answer(503), times=1)
    await stage.say(chat, PERSON)
    await stage.advance(AN_HOUR)
    assert [body["data"]["motivo"] for body in bodies(crm)] == ["person"] * 3
    (name,) = {request.headers["webhook-id"] for request in crm.requests}
    for request in crm.requests:
        signed = f"{name}.{request.headers['webhook-timestamp']}.".encode() + request.content
        assert request.headers["webhook-signature"] == "v1," + b64encode(hmac.digest(KEY, signed, "sha256")).decode()


async def test_a_webhook_that_hangs_does_not_hold_up_the_reply(open_clinic, crm):
    stage, chat = await open_clinic(WEBHOOK)

    async def until_she_is_answered(request, forward):
        while not chat.received:  # noqa: ASYNC110
            await asyncio.sleep(0)
        return await forward(request)

    crm.fail(until_she_is_answered)
    assert len(await stage.say(chat, PERSON)) == len(crm.requests) == 1


async def test_an_alert_that_cannot_be_sent_raises_no_other(open_clinic, crm):
    stage, chat = await open_clinic(WEBHOOK)
    crm.fail(is_down)
    assert len(await stage.say(chat, PERSON)) == 1
    await stage.advance(4 * AN_HOUR)
    assert [event for _, event, _ in await failures(stage)] == ["transferred", "alert"]
    assert len(crm.requests) == 40


@pytest.mark.parametrize(
    ("webhook", "secret", "cause"),
    [
        (WEBHOOK | {"webhook": "https://other.example.com/"}, None, "does not bind"),
        (WEBHOOK | {"webhook": "http://crm.example.com/"}, None, "not HTTPS"),
        (WEBHOOK, "whsec_a", "not a signing key"),
    ],
)
async def test_a_webhook_that_cannot_go_is_told_by_email(open_clinic, mailbox, crm, webhook, secret, cause):
    stage, chat = await open_clinic(webhook, EMAIL | {"on": "alert"}, secret=secret)
    await stage.say(chat, PERSON)
    (letter,) = mailbox.letters
    assert cause in letter.get_content()
    assert crm.requests == []


async def test_a_busy_mail_server_is_tried_again(open_clinic, mailbox):
    stage, chat = await open_clinic(EMAIL)
    mailbox.refusals = ["451 Try later"] * 2
    await stage.say(chat, PERSON)
    assert (len(mailbox.letters), await failures(stage)) == (1, [])


async def test_a_refused_address_costs_no_other_and_can_be_retried(open_clinic, mailbox):
    stage, chat = await open_clinic({"email": "a@example.com; b@example.com", "on": "transferred"})
    mailbox.refusals = ["550 No such user"]
    await stage.say(chat, PERSON)
    (failed,) = await stage.database.read(failed_deliveries)
    assert (failed.error, len(mailbox.letters)) == ("the mail server answered 550", 1)
    await stage.database.write(retry_deliveries, [failed.id], stage.clock())
    await stage.settle()
    assert sorted(mailbox.recipients) == ["a@example.com", "b@example.com"]


@pytest.mark.parametrize(("keys", "cause"), [({"login": "ana:senha@"}, "STARTTLS"), ({"smtp_url": None}, "is not set")])
async def test_mail_needs_a_server_and_a_password_needs_tls(open_clinic, mailbox, keys, cause):
    stage, chat = await open_clinic(EMAIL | {"on": "transferred"}, **keys)
    await stage.say(chat, PERSON)
    await stage.advance(2 * AN_HOUR)
    ((_, _, error),) = await failures(stage)
    assert cause in error
    assert mailbox.letters == []


@pytest.mark.parametrize(("login", "letters"), [("ana:s%2Fenha@", 1), ("ana:errada@", 0)])
async def test_a_login_goes_over_tls(open_clinic, mailbox, tmp_path, monkeypatch, login, letters):
    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=given == (b"ana", b"s/enha"), handled=False)

    tls = trusted_server(tmp_path, monkeypatch)
    mailbox.options = {"tls_context": tls, "require_starttls": True, "auth_required": True, "authenticator": check}
    stage, chat = await open_clinic(EMAIL | {"on": "transferred"}, login=login)
    await stage.say(chat, PERSON)
    assert len(mailbox.letters) == letters
    assert ["check the login" in error for *_, error in await failures(stage)] == [True] * (1 - letters)


async def test_a_function_is_retried_only_while_it_surely_did_nothing(open_clinic, crm):
    stage, chat = await open_clinic(functions=[lead()])
    crm.fail(is_down, times=1)
    crm.fail(acts_then(times_out), times=1)
    await stage.say(chat, PERSON)
    (failed,) = await stage.database.read(failed_deliveries)
    assert "criar_lead não confirmou" in chat.notes[-1]
    await stage.database.write(retry_deliveries, [failed.id], stage.clock())
    await stage.advance(AN_HOUR)
    assert bodies(crm) == [{"telefone": PHONE}] * 2


async def test_a_draft_function_is_not_run(open_clinic, crm):
    stage, chat = await open_clinic(functions=[lead(status="draft")])
    await stage.say(chat, PERSON)
    assert (len(chat.transfers), crm.requests, await failures(stage)) == (1, [], [])


def test_the_mail_servers_address_is_read():
    smtp = Smtp.from_url("smtps://ana%40example.com:s%2Fenha@mail.example.com", "a@example.com")
    assert smtp == Smtp("mail.example.com", 465, "a@example.com", True, "ana@example.com", "s/enha")
    assert "enha" not in repr(smtp)


@pytest.mark.parametrize(
    "url", ["mail.example.com", "http://mail.example.com:25", "smtp://ana:se/nha@mail.example.com"]
)
def test_a_bad_mail_server_address_is_refused_unquoted(url):
    with pytest.raises(ValueError, match="OTIMUS_SMTP_URL") as raised:
        Smtp.from_url(url, "a@example.com")
    assert "nha" not in str(raised.value)


async def test_her_own_cancellation_says_who_made_it(open_clinic, mailbox, crm):
    listeners = [each | {"on": "cancelled"} for each in (EMAIL, WEBHOOK)]
    stage, chat = await open_clinic(*listeners, keys={"self_service": {"cancel": True, "until_hours_before": 1}})
    await book(stage, chat)
    for text in ("quero cancelar minha consulta", "sim"):
        await stage.say(chat, text)
    [letter], [body] = mailbox.letters, bodies(crm)
    assert letter["Subject"].startswith("Agendamento cancelado") and "Feito por: paciente" in letter.get_content()
    assert (body["type"], body["data"]["feito_por"], "cpf" in body["data"]) == ("cancelled", "paciente", False)


async def test_a_series_is_one_email_and_an_event_for_each_session(open_clinic, mailbox, crm):
    stage, chat = await open_clinic(*(each | {"on": "moved"} for each in (EMAIL, WEBHOOK)))
    await book(stage, chat)
    [exam], [tenant] = await stage.appointments(), stage.program.services.tenants.values()
    before = [replace(exam, id=week, visit_id=str(week), start=exam.start + timedelta(weeks=week)) for week in (1, 2)]
    after = [replace(each, start=each.start + AN_HOUR) for each in before]
    await stage.database.write(publish_change, tenant.clinic, before, after, stage.clock())
    await stage.settle()
    [letter] = mailbox.letters
    assert "Sessões: terça-feira, 09/03, às 09:00; terça-feira, 16/03, às 09:00" in letter.get_content()
    told = sorted((each["data"]["data_exame"], each["data"]["hora_anterior"]) for each in bodies(crm))
    assert told == [("2027-03-09", "08:00"), ("2027-03-16", "08:00")]
