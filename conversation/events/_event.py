"""The events that a clinic's people and systems are told of, and which of them a turn caused."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from language.facts import replace_cpfs, write_when
from reception import Handover, Turn
from scheduling import Appointment, Reason, Status, appointments_of, visits_of
from storage import appointments

_FREE_TEXT = ("nome_contato", "resumo", "mensagem")
_LONGEST_TEXT = 4000
"""Keeps a function's input within its limit."""


@dataclass(frozen=True)
class Event:
    name: str
    """booked, moved, cancelled, transferred, emergency or alert."""
    fields: Mapping[str, str]
    by_email: bool = True
    """False for a series' later sessions: systems hear of each, and people get one e-mail that lists them."""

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
    before = [exam for exam in turn.changed.appointments if not exam.is_pending] if turn.changed else []
    of_exams = booked_events(_read(connection, turn, turn.booked))
    of_exams += change_events(before, _read(connection, turn, [exam.id for exam in before]), "paciente")
    events += [replace(event, fields={**event.fields, **contact}) for event in of_exams]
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


def booked_events(exams: Sequence[Appointment]) -> list[Event]:
    """A request raises none until it is approved."""
    return _exam_events("booked", [exam for exam in exams if not exam.is_pending])


def change_events(before: Sequence[Appointment], after: Sequence[Appointment], by: str) -> list[Event]:
    """One for each exam that was cancelled or moved. `by` is "paciente" or "equipe"."""
    was, events = {exam.id: exam for exam in before}, []
    for event, exam in zip(_exam_events("moved", after), after, strict=True):
        old, fields = was.get(exam.id, exam), {**event.fields, "feito_por": by}
        if exam.status is Status.CANCELLED:
            events.append(replace(event, name="cancelled", fields=fields))
        else:
            earlier = {"data_anterior": old.start.date().isoformat(), "hora_anterior": f"{old.start:%H:%M}"}
            events.append(replace(event, fields=fields | earlier))
    return events


def _exam_events(name: str, exams: Sequence[Appointment]) -> list[Event]:
    sessions = [visit[0] for visit in visits_of(exams)]
    listed = "; ".join(map(write_when, sessions)) if len(sessions) > 1 else ""
    first_visit = visits_of(exams)[0] if exams else []
    return [Event(name, _fields(exam) | {"sessoes": listed}, by_email=exam in first_visit) for exam in exams]


def _fields(exam: Appointment) -> dict[str, str]:
    patient = exam.patient
    return {
        "telefone": exam.phone,
        "nome_contato": "",
        "nome_completo": patient.name,
        "cpf": patient.cpf,
        "data_nascimento": patient.birth_date.isoformat() if patient.birth_date else "",
        "nome_procedimento": exam.procedure,
        "nome_medico": exam.doctor,
        "data_exame": exam.start.date().isoformat(),
        "hora_exame": f"{exam.start:%H:%M}",
        "nome_convenio": exam.insurance,
        "unidade": exam.unit,
        "id_agendamento": str(exam.id),
        "id_serie": exam.series_id,
        "modalidade": "vídeo" if exam.remote else "presencial",
        "retorno": "sim" if exam.follow_up else "",
        "ordem_de_chegada": f"{exam.start:%H:%M}-{exam.end:%H:%M}" if exam.by_arrival else "",
    }


def _read(connection: Connection, turn: Turn, ids: Collection[int]) -> list[Appointment]:
    rows = connection.execute(select(appointments).where(appointments.c.id.in_(ids))).all() if ids else []
    return appointments_of(turn.clinic, rows)
