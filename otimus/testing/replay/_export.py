"""A stored conversation as a script, with invented people in the place of the real ones."""

import asyncio
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from conversation import IS_CHAT
from otimus.testing.replay._compare import entry_of
from otimus.testing.replay._disguise import Disguise
from otimus.testing.replay._files import write_script
from otimus.testing.replay._script import LONGEST_WAIT, MOST_STEPS, PHONE, AgendaEntry, Media, Script, Step
from prompts import text as fixed_text
from scheduling import AgendaReader, Appointment, Clinic, NotFound
from storage import Database, conversations, inbox, outbox, transfers, turns

_HEADER = """\
# A real conversation. The names, CPFs, birth dates, phones and e-mails that were recognised in it are replaced.
# All else is as it was written, health details too: read it before you share it.
"""
_DAYS_OF_AGENDA = timedelta(days=14)
_MOST_OWN, _MOST_OTHERS = 100, 800
_ONE_COMMIT = timedelta(seconds=1)
_MINUTE = timedelta(minutes=1)
_WHERE_AND_WHEN = {"procedure", "doctor", "start", "minutes", "unit", "insurance", "plan"}


@dataclass(frozen=True)
class _Stored:
    conversation: Row[Any]
    inbox: list[Row[Any]]
    turns: list[Row[Any]]
    transfers: list[Row[Any]]
    replies: dict[int, str]


async def export_conversation(database: Database, clinic: Clinic, conversation: str) -> str:
    """Raises `NotFound` unless it is this clinic's, and has a message that was dealt with."""
    stored = await database.read(_read, clinic.id, conversation)
    began = stored.inbox[0].received_at.astimezone(clinic.zone)
    agenda_reader, contact = AgendaReader(database, clinic), stored.conversation.contact_key
    others = await agenda_reader.between(began.date(), began.date() + _DAYS_OF_AGENDA)
    found = await agenda_reader.search(contact, size=_MOST_OWN)
    own = sorted((exam for exam in found.appointments if exam.contact_key == contact), key=lambda exam: exam.start)
    return _HEADER + await asyncio.to_thread(lambda: write_script(_Export(clinic, stored, own, others).script()))


def _read(connection: Connection, clinic_id: str, conversation: str) -> _Stored:
    def rows(table: Table) -> list[Row[Any]]:
        query = select(table).where(table.c.conversation_id == conversation).order_by(table.c.id)
        return list(connection.execute(query.limit(10 * MOST_STEPS)))

    ours = (conversations.c.id == conversation) & (conversations.c.clinic_id == clinic_id) & IS_CHAT
    row = connection.execute(select(conversations).where(ours)).first()
    said = [each for each in rows(inbox) if each.consumed_at or each.sender == "attendant"]
    if row is None or not said:
        raise NotFound(conversation)
    replies = {each.id: each.payload.get("text", "") for each in rows(outbox)}
    return _Stored(row, said, rows(turns), rows(transfers), replies)


class _Export:
    def __init__(self, clinic: Clinic, stored: _Stored, own: list[Appointment], others: list[Appointment]) -> None:
        self._clinic, self._stored, self._own = clinic, stored, own
        self._others = [exam for exam in others if exam not in own]
        self._began = stored.inbox[0].received_at.replace(second=0, microsecond=0)
        self._disguise = self._learn_people()

    def script(self) -> Script:
        def stood(exams: Sequence[Appointment]) -> list[Appointment]:
            first = self._stored.inbox[0].received_at
            return [exam for exam in exams if exam.status != "cancelled" and (exam.created_at or first) <= first]

        own = [self._entry(exam) | {"phone": PHONE} for exam in stood(self._own)]
        others = [entry_of(exam).model_dump(include=_WHERE_AND_WHEN) for exam in stood(self._others)[:_MOST_OTHERS]]
        now = self._began.astimezone(self._clinic.zone)
        return Script.model_validate({"now": now, "agenda": own + others, "steps": list(self._steps())[:MOST_STEPS]})

    def _learn_people(self) -> Disguise:
        disguise = Disguise(self._clinic, self._began.astimezone(self._clinic.zone).date())
        for exam in self._own:
            disguise.learn(exam.patient.name, exam.patient.birth_date)
            disguise.learn(exam.patient.guardian)
        for call in (each for turn in self._stored.turns for each in turn.trace if each["step"] == "tool"):
            given = call["arguments"] if isinstance(call["arguments"], dict) else {}
            disguise.learn(str(given.get("nome_completo") or ""))
            with suppress(ValueError):
                disguise.learn(birth_date=date.fromisoformat(str(given.get("data_nascimento"))))
        disguise.learn_from(row.text for row in self._stored.inbox)
        disguise.learn(self._stored.conversation.contact_name)
        return disguise

    def _steps(self) -> Iterator[Step]:
        clock = self._began
        for at, step in sorted([*self._of_staff(), *self._of_patient()], key=lambda pair: pair[0]):
            if wait := min((at - clock) // _MINUTE * _MINUTE, LONGEST_WAIT):
                yield Step(wait=wait)
                clock += wait
            yield step

    def _of_staff(self) -> Iterator[tuple[datetime, Step]]:
        for row in self._stored.inbox:
            if row.sender == "attendant":
                yield row.received_at, Step(attendant=self._disguise.text(row.text).strip() or f"({row.kind})")
            elif row.sender == "system":
                yield row.received_at, Step(new_session=True)

    def _of_patient(self) -> Iterator[tuple[datetime, Step]]:
        stored, since = self._stored, self._began
        for turn in stored.turns:
            if not (said := [row for row in stored.inbox if row.sender == "patient" and row.consumed_at == turn.at]):
                continue
            texts = [text for row in said if (text := self._disguise.text(row.text).strip())]
            media = next((row.kind for row in said if row.kind in list(Media)), None if texts else Media.CONTACT)
            made = [e for e in self._own if e.conversation_id == turn.conversation_id and turn.booked]
            reasons = (row.reason for row in stored.transfers if timedelta(0) <= turn.at - row.created_at < _ONE_COMMIT)
            step = {
                "patient": texts,
                "media": media,
                "model": self._answers(turn),
                "silent": turn.reply_id is None,
                "booked": [self._expected(e) for e in made if e.created_at and since < e.created_at <= turn.at],
                "transfer": next(reasons, None),
            }
            yield said[0].received_at, Step.model_validate(step)
            since = turn.at

    def _answers(self, turn: Row[Any]) -> list[Any]:
        """What the model gave at each call: the tool calls or the blocked text that follow it, or else the reply."""
        answers: list[Any] = []
        calls: list[Any] | None = None
        for each in turn.trace:
            if each["step"] == "model":
                answers.append(calls := [])
            elif each["step"] == "model_failed":
                answers.append({"fails": 503})
                calls = None
            elif each["step"] == "blocked" and calls == []:
                answers[-1], calls = self._disguise.text(each["text"]), None
            elif each["step"] == "tool" and calls is not None:
                calls.append({"call": each["name"], "with": self._arguments(each["arguments"])})
        reply = self._disguise.text(self._without_introduction(self._stored.replies.get(turn.reply_id, "")))
        answers = [each[0] if isinstance(each, list) and len(each) == 1 else each for each in answers]
        return [reply if each == [] else each for each in answers]

    def _without_introduction(self, reply: str) -> str:
        first, _, rest = reply.partition("\n\n")
        return rest if rest and first.endswith(fixed_text(self._clinic, "person_available")) else reply

    def _arguments(self, given: object) -> object:
        if isinstance(given, dict) and all(isinstance(value, str) for value in given.values()):
            return {name: self._disguise.text(value) for name, value in given.items() if value}
        return self._disguise.text(given if isinstance(given, str) else json.dumps(given, ensure_ascii=False))

    def _entry(self, exam: Appointment) -> dict[str, Any]:
        patient, disguise = exam.patient, self._disguise
        return entry_of(exam).model_dump(include=_WHERE_AND_WHEN) | {
            "patient": disguise.text(patient.name),
            "cpf": disguise.cpf(patient.cpf) if patient.cpf else None,
            "birth_date": patient.birth_date and disguise.birth_date(patient.birth_date),
            "guardian": disguise.text(patient.guardian) or None,
        }

    def _expected(self, exam: Appointment) -> AgendaEntry:
        """Of one that the staff moved since, the first time is not kept."""
        unknown = dict.fromkeys(("start", "doctor", "unit")) if exam.moved_at else {}
        return AgendaEntry.model_validate(self._entry(exam) | unknown)
