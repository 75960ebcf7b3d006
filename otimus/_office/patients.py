"""A patient's rights over her data: a copy of it, and its erasure."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from conversation import privacy
from otimus._office.entries import Entry, Name
from otimus._office.office import Action, Office
from scheduling import InvalidField, NotFound


class Who(Entry):
    by: Literal["cpf", "phone"] = Field(description="A CPF is one person; a phone, everyone who was booked from it.")
    number: Name


class Erasure(Who):
    with_upcoming: bool = Field(False, description="Also appointments still to come, with nobody told.")


@dataclass(frozen=True)
class Held:
    names: list[str]
    appointments: int
    upcoming: int
    conversations: int
    shared_conversations: int
    """They may tell of a relative, so they are erased but not exported."""
    opted_out_phones: list[str]
    """They stay on the list of those who want no reminders."""


async def find(office: Office, who: Who) -> Held:
    return _held(office, await _records(office, who))


async def export(office: Office, who: Who) -> str:
    text = await privacy.export_patient(office.database, office.clinic, await _records(office, who), office.now)
    await office.record(Action.EXPORT_PATIENT)
    return text


async def erase(office: Office, who: Erasure) -> Held:
    """Raises `NotErased`."""
    erased = await privacy.erase_patient(
        office.database, office.clinic.id, _subject(who), office.now, with_upcoming=who.with_upcoming
    )
    if not erased:
        raise NotFound
    await office.record(Action.ERASE_PATIENT)
    return _held(office, erased)


async def _records(office: Office, who: Who) -> privacy.Records:
    if records := await privacy.find_patient(office.database, office.clinic.id, _subject(who)):
        return records
    raise NotFound


def _subject(who: Who) -> privacy.Subject:
    try:
        return privacy.Subject.of_cpf(who.number) if who.by == "cpf" else privacy.Subject.of_phone(who.number)
    except ValueError as error:
        raise InvalidField("number", str(error)) from None


def _held(office: Office, records: privacy.Records) -> Held:
    return Held(
        names=records.names,
        appointments=len(records.appointments),
        upcoming=len(records.upcoming(office.now)),
        conversations=len(records.conversations),
        shared_conversations=len(records.shared),
        opted_out_phones=sorted(records.opt_outs),
    )
