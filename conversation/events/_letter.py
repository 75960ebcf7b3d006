"""An event as an e-mail to the staff. It is plain text, and no header holds anything that a patient wrote."""

from collections.abc import Mapping
from datetime import date, datetime
from email.message import EmailMessage
from email.utils import format_datetime, parseaddr
from textwrap import indent
from typing import Any

from language.facts import write_cpf, write_date, write_weekday
from scheduling import Clinic

_SUBJECTS = {
    "booked": "Novo agendamento",
    "transferred": "Conversa transferida para a equipe",
    "emergency": "URGENTE: possível emergência no WhatsApp",
    "alert": "A assistente precisa de atenção",
}
_LABELS = {
    "nome_completo": "Paciente",
    "cpf": "CPF",
    "data_nascimento": "Nascimento",
    "nome_procedimento": "Procedimento",
    "nome_medico": "Profissional",
    "data_exame": "Data",
    "hora_exame": "Horário",
    "nome_convenio": "Convênio",
    "unidade": "Unidade",
    "nome_contato": "Contato",
    "telefone": "Telefone",
    "alerta": "Alerta",
    "detalhe": "Detalhe",
}
_QUOTED = {"mensagem": "Mensagem", "resumo": "Resumo"}


def write_letter(clinic: Clinic, payload: Mapping[str, Any], happened: datetime, sender: str) -> EmailMessage:
    letter = EmailMessage()
    letter["From"], letter["To"] = sender, payload["to"]
    letter["Subject"] = _one_line(f"{_SUBJECTS[payload['event']]} | {clinic.name}")
    letter["Date"] = format_datetime(happened.astimezone(clinic.zone))
    letter["Message-ID"] = f"<{payload['id']}@{parseaddr(sender)[1].rpartition('@')[2]}>"
    letter["Auto-Submitted"] = "auto-generated"  # RFC 3834: no out-of-office replies
    letter.set_content(_body(payload["data"]), cte="quoted-printable")
    return letter


def _body(data: Mapping[str, str]) -> str:
    lines = [f"{label}: {_written(name, data[name])}" for name, label in _LABELS.items() if data.get(name)]
    # Quoted, so that a patient's line cannot pass for one of ours.
    quotes = [f"\n{label}:\n{indent(data[name], '> ')}" for name, label in _QUOTED.items() if data.get(name)]
    return "\n".join(lines + quotes)


def _written(name: str, value: str) -> str:
    if name == "data_exame":
        day = date.fromisoformat(value)
        return f"{write_weekday(day.weekday())}, {write_date(day)}"
    if name == "data_nascimento":
        return write_date(date.fromisoformat(value))
    return write_cpf(value) if name == "cpf" else _one_line(value)


def _one_line(text: str) -> str:
    return " ".join(text.split())
