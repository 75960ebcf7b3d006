"""Notifications by e-mail, in plain text. No header holds a patient's words, and a repeat has the same Message-ID."""

import asyncio
from collections.abc import Mapping
from datetime import date, datetime
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from textwrap import indent
from typing import Any

import aiosmtplib

from conversation._attempt import Failed, Outcome, Retry, Sent
from conversation._services import Services
from language.facts import write_cpf, write_date, write_weekday
from scheduling import Clinic

_DEADLINE_SECONDS = 15
_SUBJECTS = {
    "booked": "Novo agendamento",
    "moved": "Agendamento remarcado",
    "cancelled": "Agendamento cancelado",
    "transferred": "Conversa transferida para a equipe",
    "emergency": "URGENTE: possível emergência no WhatsApp",
    "alert": "A assistente precisa de atenção",
}
_SUBJECTS_OF_A_CALL = _SUBJECTS | {
    "transferred": "Ligação para a equipe atender ou retornar",
    "emergency": "URGENTE: possível emergência em uma ligação",
}
_LABELS = {
    "nome_completo": "Paciente",
    "cpf": "CPF",
    "data_nascimento": "Nascimento",
    "nome_procedimento": "Procedimento",
    "nome_medico": "Profissional",
    "data_exame": "Data",
    "hora_exame": "Horário",
    "ordem_de_chegada": "Por ordem de chegada",
    "sessoes": "Sessões",
    "data_anterior": "Data anterior",
    "hora_anterior": "Horário anterior",
    "retorno": "Retorno",
    "modalidade": "Modalidade",
    "nome_convenio": "Convênio",
    "unidade": "Unidade",
    "feito_por": "Feito por",
    "nome_contato": "Contato",
    "telefone": "Telefone",
    "alerta": "Alerta",
    "detalhe": "Detalhe",
}
_QUOTED = {"mensagem": "Mensagem", "resumo": "Resumo"}


async def send_email(services: Services, clinic: Clinic, payload: Mapping[str, Any], happened: datetime) -> Outcome:
    if (smtp := services.smtp) is None:
        return Failed("OTIMUS_SMTP_URL is not set")
    if not any(payload["to"] in each.email for each in clinic.notifications):
        return Failed("the clinic file no longer has this address")
    try:
        async with asyncio.timeout(_DEADLINE_SECONDS):
            await aiosmtplib.send(
                _write_email(clinic, payload, happened, smtp.sender),
                hostname=smtp.host,
                port=smtp.port,
                username=smtp.username,
                password=smtp.password,
                use_tls=smtp.implicit_tls,
                # A password never goes in the clear. Without one, TLS is used if the server offers it.
                start_tls=True if smtp.username and not smtp.implicit_tls else None,
            )
    except aiosmtplib.SMTPRecipientsRefused as error:
        return _refused(error.recipients[0].code)
    except aiosmtplib.SMTPResponseException as error:
        return _refused(error.code)
    except (aiosmtplib.SMTPException, OSError) as error:
        return Retry(f"the mail server: {str(error) or type(error).__name__}")
    return Sent()


def _refused(code: int) -> Outcome:
    """The server's own words are left out, as a filter may quote the message."""
    hint = ": check the login in OTIMUS_SMTP_URL" if code in (530, 535) else ""
    return (Failed if code >= 500 else Retry)(f"the mail server answered {code}{hint}")


def _write_email(clinic: Clinic, payload: Mapping[str, Any], happened: datetime, sender: str) -> EmailMessage:
    message = EmailMessage()
    message["From"], message["To"] = sender, payload["to"]
    subjects = _SUBJECTS_OF_A_CALL if payload["data"].get("canal") == "telefone" else _SUBJECTS
    message["Subject"] = _one_line(f"{subjects[payload['event']]} | {clinic.name}")
    message["Date"] = format_datetime(happened.astimezone(clinic.zone))
    message["Message-ID"] = f"<{payload['id']}@{parseaddr(sender)[1].rpartition('@')[2]}>"
    message["Auto-Submitted"] = "auto-generated"  # RFC 3834: no out-of-office replies
    message.set_content(_body(payload["data"]), cte="quoted-printable")
    return message


def _body(data: Mapping[str, str]) -> str:
    unsaid = {"hora_exame": ""} if data.get("ordem_de_chegada") else {}
    data = {name: value for name, value in {**data, **unsaid}.items() if (name, value) != ("modalidade", "presencial")}
    lines = [f"{label}: {_written(name, data[name])}" for name, label in _LABELS.items() if data.get(name)]
    # Quoted, so that a patient's line cannot pass for one of ours.
    quotes = [f"\n{label}:\n{indent(data[name], '> ')}" for name, label in _QUOTED.items() if data.get(name)]
    return "\n".join(lines + quotes)


def _written(name: str, value: str) -> str:
    if name in ("data_exame", "data_anterior"):
        day = date.fromisoformat(value)
        return f"{write_weekday(day.weekday())}, {write_date(day)}"
    if name == "data_nascimento":
        return write_date(date.fromisoformat(value))
    return write_cpf(value) if name == "cpf" else _one_line(value)


def _one_line(text: str) -> str:
    return " ".join(text.split())
