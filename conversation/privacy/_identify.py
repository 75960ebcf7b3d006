"""From a CPF or a phone to one person: her names, her phones, her appointments and her waitlist entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row

from conversation.privacy._people import Identity, Subject, choose_person
from conversation.privacy._queries import CHAT, ENTRY, EXAM, entries_where, exams_where, phones_by_chat
from conversation.privacy._text import chats_with_cpf, cpfs_in, identities_in


@dataclass(frozen=True)
class FoundPerson:
    identities: Sequence[Identity]
    """Empty when she never gave her name."""
    cpf: str
    """Empty for a child who goes by her guardian's."""
    phones: frozenset[str]
    appointments: Sequence[Row[Any]]
    entries: Sequence[Row[Any]]
    conversations: frozenset[str]
    """Those that are surely about her."""

    @property
    def names(self) -> list[str]:
        return sorted({each.name for each in self.identities})

    def answers_to(self, name: str) -> bool:
        return any(each.answers_to(name) for each in self.identities)


def identify(connection: Connection, clinic: str, subject: Subject) -> FoundPerson:
    """Raises `WhichPerson`."""
    return _by_cpf(connection, clinic, subject) if subject.cpf else _by_phone(connection, clinic, subject)


def _by_cpf(connection: Connection, clinic: str, subject: Subject) -> FoundPerson:
    booked = exams_where(connection, clinic, EXAM.cpf == subject.cpf)
    listed = entries_where(connection, clinic, ENTRY.cpf == subject.cpf)
    chats = chats_with_cpf(connection, clinic, subject.cpf)
    noted = [each for each in identities_in(connection, chats) if each.cpf == subject.cpf]
    owners = {each for each in _guardians([*booked, *listed]) if each.cpf}
    her = choose_person([*map(_identity, [*booked, *listed]), *noted, *owners], subject.name)
    exams, entries = _of(her, booked), _of(her, listed)
    cpf = "" if any(each.cpf_is_guardians for each in her) else subject.cpf
    if not cpf:  # what has her guardian's CPF is hers only where it names her
        chats = {chat for chat in chats if not identities_in(connection, [chat]).isdisjoint(her)}
    wards = [row for row in (*booked, *listed) if cpf and row.cpf_is_guardians]
    phones = {*phones_by_chat(connection, clinic, CHAT.id.in_(chats)).values(), *_phones([*exams, *entries, *wards])}
    phones -= {""}
    # The staff may book with no CPF. Her name with her phone or her birth date is then enough.
    births = {each.birth_date for each in her} - {None}
    for found, where, row in ((exams, exams_where, EXAM), (entries, entries_where, ENTRY)):
        alike = row.contact_key.in_(phones) | row.birth_date.in_(births)
        for other in where(connection, clinic, (row.cpf == "") & alike):
            is_namesake = births and other.birth_date and other.birth_date not in births
            if not is_namesake and any(_identity(other).is_same_person(each) for each in her):
                found.append(other)
    phones |= _phones([*exams, *entries])
    return FoundPerson(her, cpf, frozenset(phones), exams, entries, frozenset(chats | _chats(exams)))


def _by_phone(connection: Connection, clinic: str, subject: Subject) -> FoundPerson:
    booked = exams_where(connection, clinic, EXAM.contact_key == subject.contact_key)
    listed = entries_where(connection, clinic, ENTRY.contact_key == subject.contact_key)
    chats = set(phones_by_chat(connection, clinic, CHAT.contact_key == subject.contact_key))
    everyone = set(map(_identity, [*booked, *listed])) | _guardians([*booked, *listed])
    her = choose_person(everyone, subject.name)
    exams, entries = _of(her, booked), _of(her, listed)
    cpf = next((each.cpf for each in her if each.cpf and not each.cpf_is_guardians), "")
    if not cpf and everyone == set(her):  # nobody else is known here, so a lone CPF is hers
        given = {each for chat in chats for each in cpfs_in(connection, chat)}
        cpf = given.pop() if len(given) == 1 else ""
    if everyone:
        chats = _chats(exams) | {chat for chat in chats if cpf in cpfs_in(connection, chat)}
    elif cpf:
        her = [each for each in identities_in(connection, chats) if each.cpf == cpf]
    return FoundPerson(her, cpf, frozenset([subject.contact_key]), exams, entries, frozenset(chats))


def _guardians(rows: Sequence[Row[Any]]) -> set[Identity]:
    """Those who are not patients themselves."""
    named = {Identity(row.guardian, row.cpf if row.cpf_is_guardians else "") for row in rows if row.guardian}
    adults = [_identity(row) for row in rows if not row.guardian]
    return {each for each in named if not any(adult.answers_to(each.name) for adult in adults)}


def _identity(row: Row[Any]) -> Identity:
    return Identity(row.patient_name, row.cpf, row.birth_date, row.cpf_is_guardians)


def _of(her: Sequence[Identity], rows: Sequence[Row[Any]]) -> list[Row[Any]]:
    return [row for row in rows if _identity(row) in her]


def _phones(exams: Sequence[Row[Any]]) -> set[str]:
    return {exam.contact_key for exam in exams if exam.contact_key}


def _chats(exams: Sequence[Row[Any]]) -> set[str]:
    return {exam.conversation_id for exam in exams if exam.conversation_id}
