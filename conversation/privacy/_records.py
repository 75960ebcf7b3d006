"""Tells one patient's records from those of the relatives who share her phone."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Text, cast, select

from conversation.privacy._subject import Subject
from conversation.privacy._tables import rows_of
from language import fold
from language.facts import find_cpfs
from scheduling import Status
from storage import Database, appointments, conversations, function_calls, inbox, opt_outs

_EXAM, _CHAT = appointments.c, conversations.c


@dataclass(frozen=True)
class Records:
    """What one clinic holds on a subject."""

    clinic_id: str
    appointments: Sequence[Row[Any]]
    conversations: frozenset[str]
    shared: frozenset[str]
    """Those of the conversations that may also tell of someone else. They are erased, but not exported."""
    calls: frozenset[str]
    """Function calls whose answer quotes the CPF or the phone."""
    opt_outs: frozenset[str]
    """Her phones that want no reminders."""
    shared_phones: frozenset[str]

    def __bool__(self) -> bool:
        return bool(self.appointments or self.conversations or self.calls or self.opt_outs)

    @property
    def names(self) -> list[str]:
        """More than one means that a phone is shared, or that a name was spelt in two ways."""
        return sorted({exam.patient_name for exam in self.appointments})

    @property
    def appointment_ids(self) -> list[int]:
        return [exam.id for exam in self.appointments]

    def upcoming(self, now: datetime) -> list[Row[Any]]:
        standing = (Status.BOOKED, Status.CONFIRMED)
        return [exam for exam in self.appointments if exam.status in standing and exam.ends_at > now]


async def find_patient(database: Database, clinic_id: str, subject: Subject) -> Records:
    """A search by CPF reads all of the clinic's messages, so it runs beside the writer and not in it."""
    if subject.cpf:
        return await database.read(_by_cpf, clinic_id, subject.cpf)
    return await database.read(_by_phone, clinic_id, subject.contact_key)


def _by_phone(connection: Connection, clinic: str, phone: str) -> Records:
    exams = _exams(connection, clinic, _EXAM.contact_key == phone)
    chats = frozenset(_phones_by_chat(connection, clinic, _CHAT.contact_key == phone))
    # Anyone can type a CPF, and the staff's note then lists what it has booked from other phones.
    same_cpf = _EXAM.cpf.in_({exam.cpf for exam in exams} - {""})
    elsewhere = {exam.cpf for exam in _exams(connection, clinic, same_cpf & (_EXAM.contact_key != phone))}
    shared = chats & {exam.conversation_id for exam in exams if exam.cpf in elsewhere}
    calls = _calls_quoting(connection, clinic, [_national(phone)])
    return Records(clinic, exams, chats, shared, calls, _opted_out(connection, clinic, [phone]), frozenset())


def _by_cpf(connection: Connection, clinic: str, cpf: str) -> Records:
    exams = _exams_of_person(connection, clinic, cpf)
    phones = {exam.contact_key for exam in exams} - {""}
    certain = _chats_quoting(connection, clinic, cpf) | {exam.conversation_id for exam in exams if exam.conversation_id}
    chats = _phones_by_chat(connection, clinic, _CHAT.id.in_(certain) | _CHAT.contact_key.in_(phones))
    same_phone = _EXAM.contact_key.in_({*phones, *chats.values()} - {""})
    relatives = _exams(connection, clinic, same_phone & _EXAM.id.not_in([exam.id for exam in exams]))
    first_names = {exam.search_name.partition(" ")[0] for exam in exams}
    for chat in ({exam.conversation_id for exam in relatives} & chats.keys()) - certain:
        if not first_names & _words_in(connection, chat):
            del chats[chat]  # it booked a relative, and never names her
    shared_phones = frozenset(exam.contact_key for exam in relatives)
    shared = frozenset(chat for chat, phone in chats.items() if phone in shared_phones)
    calls = _calls_quoting(connection, clinic, [cpf, *map(_national, phones - shared_phones)])
    return Records(
        clinic, exams, frozenset(chats), shared, calls, _opted_out(connection, clinic, phones), shared_phones
    )


def _exams_of_person(connection: Connection, clinic: str, cpf: str) -> Sequence[Row[Any]]:
    """The staff may book with no CPF. The same name with the same phone or birth date is then the same person."""
    known = _exams(connection, clinic, _EXAM.cpf == cpf)
    same_phone = _EXAM.contact_key.in_({exam.contact_key for exam in known} - {""})
    same_birth = _EXAM.birth_date.in_({exam.birth_date for exam in known} - {None})
    same_name = _EXAM.search_name.in_({exam.search_name for exam in known})
    return [*known, *_exams(connection, clinic, (_EXAM.cpf == "") & same_name & (same_phone | same_birth))]


def _exams(connection: Connection, clinic: str, condition: ColumnElement[bool]) -> Sequence[Row[Any]]:
    """Of any kind: a booking that waits for an outside calendar is a block with her data in it."""
    return connection.execute(select(appointments).where(_EXAM.clinic_id == clinic, condition)).all()


def _phones_by_chat(connection: Connection, clinic: str, condition: ColumnElement[bool]) -> dict[str, str]:
    found = connection.execute(select(_CHAT.id, _CHAT.contact_key).where(_CHAT.clinic_id == clinic, condition))
    return {row.id: row.contact_key for row in found}


def _chats_quoting(connection: Connection, clinic: str, cpf: str) -> set[str]:
    """The facts have each CPF that the agent read, however it was spelt. What was said to the staff is only text."""
    read = select(_CHAT.id).where(_CHAT.clinic_id == clinic, cast(_CHAT.facts, Text).contains(f'"{cpf}"'))
    alike = select(inbox.c.conversation_id, inbox.c.text).join(conversations)
    alike = alike.where(_CHAT.clinic_id == clinic, inbox.c.text.like(f"%{'%'.join(cpf)}%"))
    said = {row.conversation_id for row in connection.execute(alike) if cpf in find_cpfs(row.text)}
    return said | set(connection.scalars(read))


def _words_in(connection: Connection, chat: str) -> set[str]:
    rows = (row for table, its in rows_of([chat]).items() for row in connection.execute(select(table).where(its)))
    # In the text of a JSON column, a line break would stick to the word after it.
    text = " ".join(str(value) for row in rows for value in row).replace(r"\n", " ")
    return set(re.findall(r"[^\W_]+", fold(text)))


def _calls_quoting(connection: Connection, clinic: str, numbers: Collection[str]) -> frozenset[str]:
    """A call made by hand belongs to no conversation, so only its answer can tell whom it was about."""
    result = cast(function_calls.c.result, Text).label("result")
    calls = connection.execute(select(function_calls.c.key, result).where(function_calls.c.clinic_id == clinic))
    return frozenset(call.key for call in calls if any(n in re.sub(r"[-.() ]", "", call.result) for n in numbers))


def _opted_out(connection: Connection, clinic: str, phones: Collection[str]) -> frozenset[str]:
    stopped = select(opt_outs.c.contact_key).where(opt_outs.c.clinic_id == clinic, opt_outs.c.contact_key.in_(phones))
    return frozenset(connection.scalars(stopped))


def _national(phone: str) -> str:
    return phone.removeprefix("+55").removeprefix("+")
