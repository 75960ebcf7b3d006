"""Finds one person's records, apart from those of the relatives who share her phone. Export and erasure start here."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, Text, cast, select

from conversation.privacy._identify import FoundPerson, identify
from conversation.privacy._people import Identity, Subject, words
from conversation.privacy._queries import (
    CHAT,
    ENTRY,
    EXAM,
    entries_where,
    exams_where,
    phones_by_chat,
    with_open_request,
)
from conversation.privacy._records import Kept, KeptBecause, Records
from conversation.privacy._text import Terms, chats_mentioning, chats_with_cpf, cpfs_in, identities_in, words_in
from storage import Database, function_calls, opt_outs


async def find_patient(database: Database, clinic_id: str, subject: Subject) -> Records:
    """Raises `WhichPerson`. It reads all of the clinic's messages, so it runs beside the writer and not in it."""
    return await database.read(_find, clinic_id, subject)


def _find(connection: Connection, clinic: str, subject: Subject) -> Records:
    her = identify(connection, clinic, subject)
    on_her_phones = exams_where(connection, clinic, EXAM.contact_key.in_(her.phones))
    chats = phones_by_chat(connection, clinic, CHAT.id.in_(her.conversations) | CHAT.contact_key.in_(her.phones))
    listed = entries_where(connection, clinic, ENTRY.contact_key.in_(her.phones))
    relatives = _relatives(her, [*on_her_phones, *listed])
    with_another = {chat for chat in chats if _identifies_another(connection, chat, her)}
    shared_phones = frozenset({*relatives, *(chats[chat] for chat in with_another)} - {""})

    shared = with_another | {chat for chat, phone in chats.items() if phone in shared_phones}
    theirs = set()
    for chat in shared - her.conversations:
        said = words_in(connection, chat)
        about_another = chat in with_another or said & relatives.get(chats[chat], set())
        if about_another and not said & {each.first_name for each in her.identities}:
            theirs.add(chat)
    shared -= theirs
    open_requests = with_open_request(connection, shared)

    elsewhere = _in_appointments(connection, clinic, her) + _in_conversations(connection, clinic, her, chats, theirs)
    elsewhere.append(Kept(KeptBecause.WAITLIST, phones=sorted({e.contact_key for e in listed if e not in her.entries})))
    if subject.contact_key and her.cpf and (other_phones := _on_other_phones(connection, clinic, her, chats)):
        elsewhere.append(other_phones)
        # The staff's note lists what the CPF has booked from other phones.
        shared |= her.conversations & chats.keys() if other_phones.appointments else set()

    numbers = Terms(cpfs=[subject.cpf] if subject.cpf and her.cpf else [], phones=her.phones - shared_phones)
    return Records(
        clinic_id=clinic,
        names=her.names,
        phones=her.phones,
        shared_phones=shared_phones,
        appointments=her.appointments,
        entries=her.entries,
        conversations=frozenset(chats.keys() - theirs),
        shared=frozenset(shared),
        open_requests=open_requests,
        calls=_calls_quoting(connection, clinic, numbers),
        opt_outs=_opted_out(connection, clinic, her.phones),
        elsewhere=[each for each in elsewhere if each],
        considered=frozenset([*chats, *(exam.id for exam in on_her_phones), *(f"waitlist:{e.id}" for e in listed)]),
    )


def _relatives(her: FoundPerson, exams: Sequence[Row[Any]]) -> dict[str, set[str]]:
    """The first names of the other patients and guardians on each phone."""
    found: dict[str, set[str]] = {}
    for exam in exams:
        if exam not in (*her.appointments, *her.entries):
            found.setdefault(exam.contact_key, set()).add(Identity(exam.patient_name).first_name)
        if exam.guardian and not her.answers_to(exam.guardian):
            found.setdefault(exam.contact_key, set()).add(Identity(exam.guardian).first_name)
    return found


def _identifies_another(connection: Connection, chat: str, her: FoundPerson) -> bool:
    """By a CPF that is not hers or, if her name is known, by another name."""
    noted = identities_in(connection, [chat]) if her.identities else ()
    return bool(cpfs_in(connection, chat) - {her.cpf}) or not all(her.answers_to(each.name) for each in noted)


def _in_appointments(connection: Connection, clinic: str, her: FoundPerson) -> list[Kept]:
    terms, first_names = _terms(her), {each.first_name for each in her.identities}
    alike = EXAM.contact_key.in_(her.phones) | EXAM.cpf.in_(terms.cpfs)
    alike |= terms.may_be_in(EXAM.guardian) | terms.may_be_in(EXAM.note)
    exams = exams_where(connection, clinic, alike & EXAM.id.not_in([exam.id for exam in her.appointments]))
    # Part of a name is enough within the family.
    family = [exam for exam in exams if exam.contact_key in her.phones]
    wards = [e for e in exams if terms.are_in(e.guardian) or (e in family and her.answers_to(e.guardian))]
    noted = [e for e in exams if terms.are_in(e.note) or (e in family and first_names & set(words(e.note)))]
    same_cpf = [e for e in exams if e.cpf in terms.cpfs and (e.cpf_is_guardians or not her.answers_to(e.patient_name))]
    return [
        Kept(KeptBecause.GUARDIAN, wards),
        Kept(KeptBecause.SHARED_PHONE, family),
        Kept(KeptBecause.SHARED_CPF, same_cpf),
        Kept(KeptBecause.STAFF_NOTE, noted),
    ]


def _in_conversations(
    connection: Connection, clinic: str, her: FoundPerson, of_her_phones: Collection[str], theirs: set[str]
) -> list[Kept]:
    mentions = chats_mentioning(connection, clinic, _terms(her)) - set(of_her_phones)
    unclaimed = phones_by_chat(connection, None, CHAT.contact_key.in_(her.phones))
    return [
        Kept(KeptBecause.RELATIVES_CONVERSATION, conversations=sorted(theirs)),
        Kept(KeptBecause.MENTION, conversations=sorted(mentions)),
        Kept(KeptBecause.NO_CLINIC, conversations=sorted(unclaimed)),
    ]


def _on_other_phones(connection: Connection, clinic: str, her: FoundPerson, of_her_phone: Collection[str]) -> Kept:
    exams = exams_where(connection, clinic, (EXAM.cpf == her.cpf) & EXAM.contact_key.not_in(her.phones))
    return Kept(KeptBecause.OTHER_PHONE, exams, sorted(chats_with_cpf(connection, clinic, her.cpf) - set(of_her_phone)))


def _terms(her: FoundPerson) -> Terms:
    """A first name alone would match strangers."""
    full_names = [name for name in her.names if len(words(name)) > 1]
    return Terms(full_names, [her.cpf] if her.cpf else [], her.phones)


def _calls_quoting(connection: Connection, clinic: str, terms: Terms) -> frozenset[str]:
    """A call made by hand belongs to no conversation, so only its answer can tell whom it was about."""
    result = cast(function_calls.c.result, Text)
    calls = select(function_calls.c.key, result).where(function_calls.c.clinic_id == clinic, terms.may_be_in(result))
    return frozenset(key for key, text in connection.execute(calls) if terms.are_in(text))


def _opted_out(connection: Connection, clinic: str, phones: Collection[str]) -> frozenset[str]:
    stopped = select(opt_outs.c.contact_key).where(opt_outs.c.clinic_id == clinic, opt_outs.c.contact_key.in_(phones))
    return frozenset(connection.scalars(stopped))
