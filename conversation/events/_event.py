"""The events that a clinic's people and systems are told of, and which of them a turn caused."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, select

from language.facts import replace_cpfs
from reception import Handover, Turn
from scheduling import Reason
from storage import appointments

_FREE_TEXT = ("nome_contato", "resumo", "mensagem")
_LONGEST_TEXT = 4000
"""Keeps a function's input within its limit."""


@dataclass(frozen=True)
class Event:
    name: str
    """booked, transferred, emergency or alert."""
    fields: Mapping[str, str]

    def data(self, *, with_cpf: bool) -> dict[str, str]:
        if with_cpf:
            return dict(self.fields)
        return {
            name: replace_cpfs(value, lambda _: "[CPF]") if name in _FREE_TEXT else value
            for name, value in self.fields.items()
            if name != "cpf"
        }


def events_of(connection: Connection, turn: Turn, *, attended: bool) -> list[Event]:
    """The most urgent first. A chat that an attendant already has is not transferred."""
    if not (turn.clinic.notifications or turn.clinic.functions):
        return []
    contact = {"telefone": turn.contact.phone, "nome_contato": turn.contact.name}
    events = []
    if turn.handover and turn.handover.reason == Reason.EMERGENCY:
        words = "\n".join(said.text for said in turn.said if said.text)
        events.append(emergency_event(turn.contact.phone, turn.contact.name, words))
    if turn.booked:
        events += [Event("booked", contact | exam) for exam in _exams(connection, turn)]
    if turn.handover and not attended:
        events.append(transfer_event(turn.contact.phone, turn.contact.name, turn.handover))
    return events


def emergency_event(phone: str, name: str, words: str) -> Event:
    return Event("emergency", {"telefone": phone, "nome_contato": name, "mensagem": _cut(words)})


def transfer_event(phone: str, name: str, handover: Handover) -> Event:
    contact = {"telefone": phone, "nome_contato": name}
    return Event("transferred", contact | {"motivo": str(handover.reason), "resumo": _cut(handover.note)})


def _cut(text: str) -> str:
    """Shortens a text, but not inside a number: part of a CPF could not be masked."""
    if len(text) <= _LONGEST_TEXT:
        return text
    return text[:_LONGEST_TEXT].rstrip("0123456789.- ") + "…"


def _exams(connection: Connection, turn: Turn) -> Iterator[dict[str, str]]:
    booked = select(appointments).where(appointments.c.id.in_(turn.booked))
    for row in connection.execute(booked.order_by(appointments.c.starts_at)).all():
        start = row.starts_at.astimezone(turn.clinic.zone)
        names = turn.clinic.ids.names(row)
        yield {
            "nome_completo": row.patient_name,
            "cpf": row.cpf,
            "data_nascimento": row.birth_date.isoformat() if row.birth_date else "",
            "nome_procedimento": names.procedure,
            "nome_medico": names.doctor,
            "data_exame": start.date().isoformat(),
            "hora_exame": f"{start:%H:%M}",
            "nome_convenio": names.insurance,
            "unidade": names.unit,
            "id_agendamento": str(row.id),
        }
