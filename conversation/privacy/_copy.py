"""A patient's copy of her data, in Portuguese and for her to read."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from textwrap import indent
from typing import Any

from conversation.outbox import Delivery
from conversation.privacy._export import read_tables
from conversation.privacy._records import Records
from conversation.waitlist import entry_of
from language.facts import write_cpf, write_date, write_hour, write_list, write_money, write_wish
from scheduling import Clinic, Patient, Status, appointments_of
from storage import Database

Tables = dict[str, list[dict[str, Any]]]

_STATUS = {
    Status.BOOKED: "marcado",
    Status.CONFIRMED: "presença confirmada",
    Status.CANCELLED: "cancelado",
    Status.ATTENDED: "compareceu",
    Status.NO_SHOW: "faltou",
}
_CLOSED = {
    "booked": "conseguiu o horário",
    "left": "saiu a pedido",
    "removed": "retirada pela equipe",
    "expired": "o prazo acabou",
    "outdated": "o pedido deixou de valer",
}
_AUTHORS = {
    "patient": "Você",
    "attendant": "Equipe",
    "message": "Assistente",
    "notice": "Aviso automático",
    "sms": "SMS",
}
_MEDIA = {"image": "imagem", "document": "documento", "video": "vídeo", "sticker": "figurinha", "audio": "áudio"}
_RECIPIENTS = {"email": "E-mail para", "webhook": "Sistema em", "function": "Integração"}
_EVENTS = {
    "booked": "agendamento",
    "moved": "remarcação",
    "cancelled": "cancelamento",
    "transferred": "conversa passada à equipe",
    "emergency": "possível emergência",
    "alert": "alerta técnico",
}


async def write_copy(database: Database, clinic: Clinic, records: Records, now: datetime) -> str:
    """Plain text. It leaves out what `export_patient` does, and the technical records too."""
    tables = await database.read(read_tables, records)
    sections = {
        "Quem é": _lines(Nome=write_list(records.names), Telefone=write_list(sorted(records.phones))),
        "Agendamentos": _appointments(clinic, records),
        "Lista de espera": _entries(clinic, records),
        "Mensagens": _messages(clinic, tables),
        "Recados do assistente para a equipe": (
            f"{_moment(clinic, row['created_at'])}\n{_quoted(row['note'])}" for row in tables["transfers"]
        ),
        "Dados enviados a outros destinatários": _disclosures(clinic, tables),
        "Preferências": (
            f"{row['contact_key']} pediu para não receber lembretes, em {_moment(clinic, row['since'])}."
            for row in tables["opt_outs"]
        ),
        "O que não está nesta cópia": _left_out(records),
    }
    parts = [f"Cópia dos seus dados | {clinic.name}\nEmitida em {_moment(clinic, now)}"]
    for title, items in sections.items():
        if body := "\n\n".join(items):
            parts.append(f"{title.upper()}\n\n{body}")
    return "\n\n\n".join(parts) + "\n"


def _appointments(clinic: Clinic, records: Records) -> Iterator[str]:
    for exam in appointments_of(clinic, records.appointments):
        yield from _lines(
            Atendimento=exam.procedure + (" (retorno)" if exam.follow_up else ""),
            Quando=f"{write_date(exam.start.date())}, {write_hour(exam)}",
            Profissional=exam.doctor,
            Local="por vídeo" if exam.remote else exam.unit,
            Situação="aguardando aprovação" if exam.is_pending else _STATUS[exam.status],
            Convênio=f"{exam.insurance} {exam.plan}".strip(),
            Valor="" if exam.price is None else write_money(exam.price),
            Gestação="de gêmeos" if exam.twins else "",
            **_patient(exam.patient),
            Anotação=exam.note,
        )


def _entries(clinic: Clinic, records: Records) -> Iterator[str]:
    for row in records.entries:
        entry, joined = entry_of(clinic, row), row.created_at.astimezone(clinic.zone).date()
        yield from _lines(
            Atendimento=write_list(entry.request.procedures),
            Preferência=write_list((write_wish(wish, joined) or "qualquer horário" for wish in entry.wishes), "ou"),
            Profissional=entry.request.doctor,
            Local=entry.unit,
            Convênio=f"{entry.request.insurance} {entry.request.plan}".strip(),
            Desde=write_date(joined),
            Situação=_CLOSED.get(row.outcome, "aguardando"),
            **_patient(entry.patient),
            **{"Última menstruação": write_date(entry.last_period) if entry.last_period else ""},
        )


def _patient(patient: Patient) -> dict[str, str]:
    return {
        "Paciente": patient.name,
        "CPF do responsável" if patient.cpf_is_guardians else "CPF": patient.cpf and write_cpf(patient.cpf),
        "Nascimento": write_date(patient.birth_date) if patient.birth_date else "",
        "Responsável": patient.guardian,
    }


def _messages(clinic: Clinic, tables: Tables) -> Iterator[str]:
    calls = {row["id"] for row in tables["conversations"] if row["call_state"]}
    said = [
        (row["written_at"], row["sender"], row["text"] or f"({_MEDIA.get(row['kind'], 'sem texto')})", row)
        for row in tables["inbox"]
    ]
    said += [(row["sent_at"], row["kind"], row["payload"].get("text"), row) for row in _sent(tables)]
    for at, author, text, row in sorted((each for each in said if each[1] in _AUTHORS), key=lambda each: each[0]):
        how = ", por telefone" if row["conversation_id"] in calls else ""
        yield f"{_moment(clinic, at)} | {_AUTHORS[author]}{how}\n{_quoted(text)}"


def _disclosures(clinic: Clinic, tables: Tables) -> Iterator[str]:
    for row in (each for each in tables["outbox"] if each["kind"] == "sms" and "posted_at" in each["payload"]):
        at = datetime.fromisoformat(row["payload"]["posted_at"])
        yield f"{_moment(clinic, at)} | Twilio, que envia os SMS: o seu telefone e o texto de um aviso"
    for row in (each for each in _sent(tables) if each["kind"] in _RECIPIENTS):
        to, event = f"{_RECIPIENTS[row['kind']]} {row['payload']['to']}", _EVENTS[row["payload"]["event"]]
        yield f"{_moment(clinic, row['sent_at'])} | {to}: {event}"


def _sent(tables: Tables) -> list[dict[str, Any]]:
    gone = (Delivery.SENT, Delivery.DELIVERED, Delivery.INTERRUPTED)
    return [row for row in tables["outbox"] if row["status"] in gone and row["sent_at"]]


def _left_out(records: Records) -> Iterator[str]:
    if records.shared:
        yield f"Conversas que também podem falar de outra pessoa: {len(records.shared)}."
    yield "Os registros técnicos, como os de acesso e de entrega, que a clínica fornece a pedido em um arquivo JSON."


def _lines(**fields: str) -> Iterable[str]:
    text = "\n".join(f"{label}: {' '.join(value.split())}" for label, value in fields.items() if value)
    return [text] if text else []


def _quoted(text: str) -> str:
    return indent(text, "    ")


def _moment(clinic: Clinic, at: datetime) -> str:
    return f"{at.astimezone(clinic.zone):%d/%m/%Y às %H:%M}"
