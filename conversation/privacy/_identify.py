"""From a CPF or a phone to one person: her names, her phones and her appointments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row

from conversation.privacy._people import Identity, Subject, choose_person
from conversation.privacy._queries import CHAT, EXAM, exams_where, phones_by_chat
from conversation.privacy._text import chats_with_cpf, cpfs_in, identities_in


@dataclass(frozen=True)
class FoundPerson:
    identities: Sequence[Identity]
    """Empty when she never gave her name."""
    cpf: str
    phones: frozenset[str]
    appointments: Sequence[Row[Any]]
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
    chats = chats_with_cpf(connection, clinic, subject.cpf)
    noted = [each for each in identities_in(connection, chats) if each.cpf == subject.cpf]
    her = choose_person([*map(_identity, booked), *noted], subject.name)
    exams = [exam for exam in booked if _identity(exam) in her]
    phones = {*phones_by_chat(connection, clinic, CHAT.id.in_(chats)).values(), *_phones(exams)} - {""}
    # The staff may book with no CPF. Her name with her phone or her birth date is then enough.
    births = {each.birth_date for each in her} - {None}
    alike = EXAM.contact_key.in_(phones) | EXAM.birth_date.in_(births)
    for exam in exams_where(connection, clinic, (EXAM.cpf == "") & alike):
        is_namesake = births and exam.birth_date and exam.birth_date not in births
        if not is_namesake and any(_identity(exam).is_same_person(each) for each in her):
            exams.append(exam)
    return FoundPerson(her, subject.cpf, frozenset(phones | _phones(exams)), exams, frozenset(chats | _chats(exams)))


def _by_phone(connection: Connection, clinic: str, subject: Subject) -> FoundPerson:
    booked = exams_where(connection, clinic, EXAM.contact_key == subject.contact_key)
    chats = set(phones_by_chat(connection, clinic, CHAT.contact_key == subject.contact_key))
    everyone = set(map(_identity, booked)) | _guardians(booked)
    her = choose_person(everyone, subject.name)
    exams = [exam for exam in booked if _identity(exam) in her]
    cpf = next((each.cpf for each in her if each.cpf), "")
    if not cpf and everyone == set(her):  # nobody else is known here, so a lone CPF is hers
        given = {each for chat in chats for each in cpfs_in(connection, chat)}
        cpf = given.pop() if len(given) == 1 else ""
    if booked:
        chats = _chats(exams) | {chat for chat in chats if cpf in cpfs_in(connection, chat)}
    elif cpf:
        her = [each for each in identities_in(connection, chats) if each.cpf == cpf]
    return FoundPerson(her, cpf, frozenset([subject.contact_key]), exams, frozenset(chats))


def _guardians(exams: Sequence[Row[Any]]) -> set[Identity]:
    """Those who are not patients themselves."""
    names = {exam.guardian for exam in exams} - {""}
    adults = [_identity(exam) for exam in exams if not exam.guardian]
    return {Identity(name) for name in names if not any(adult.answers_to(name) for adult in adults)}


def _identity(exam: Row[Any]) -> Identity:
    return Identity(exam.patient_name, exam.cpf, exam.birth_date)


def _phones(exams: Sequence[Row[Any]]) -> set[str]:
    return {exam.contact_key for exam in exams if exam.contact_key}


def _chats(exams: Sequence[Row[Any]]) -> set[str]:
    return {exam.conversation_id for exam in exams if exam.conversation_id}
