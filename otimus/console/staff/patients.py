"""A patient's rights over her data: a copy of it, and its erasure."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from conversation import privacy
from otimus.console.staff.context import Action, Office
from otimus.console.staff.inputs import Entry, Name
from otimus.console.staff.kept import KeptData, explain
from scheduling import InvalidField, NotFound


class Who(Entry):
    by: Literal["cpf", "phone"] = Field(description="A CPF finds her on any phone; a phone finds only its own records.")
    number: Name
    name: Name = Field("", description="Her full name, when several people share the number.")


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
    open_requests: list[str]
    """Conversations in which a relative may be waiting for the staff. Nothing is erased until they are completed."""
    erasable: bool
    """False when all that was found is in `kept`."""
    kept: list[KeptData]
    """All that an erasure leaves, and why."""
    opted_out_phones: list[str]
    """They stay on the list of those who want no reminders."""


async def find(office: Office, who: Who) -> Held:
    """Like `export` and `erase`, raises `WhichPerson`."""
    return _held(office, await _records(office, who))


async def export(office: Office, who: Who) -> str:
    text = await privacy.export_patient(office.database, office.clinic, await _records(office, who), office.now)
    await office.record(Action.EXPORT_PATIENT)
    return text


async def erase(office: Office, who: Erasure) -> Held:
    """Raises `NotErased`."""
    erased = await privacy.erase_patient(
        office.database,
        office.clinic.id,
        _subject(who),
        office.now,
        actor=office.actor,
        with_upcoming=who.with_upcoming,
    )
    if not erased:
        raise NotFound
    return _held(office, erased)


async def _records(office: Office, who: Who) -> privacy.Records:
    if records := await privacy.find_patient(office.database, office.clinic.id, _subject(who)):
        return records
    raise NotFound


def _subject(who: Who) -> privacy.Subject:
    read = privacy.Subject.of_cpf if who.by == "cpf" else privacy.Subject.of_phone
    try:
        return read(who.number, who.name)
    except ValueError as error:
        raise InvalidField("number", str(error)) from None


def _held(office: Office, records: privacy.Records) -> Held:
    return Held(
        names=records.names,
        appointments=len(records.appointments),
        upcoming=len(records.upcoming(office.now)),
        conversations=len(records.conversations),
        shared_conversations=len(records.shared),
        open_requests=sorted(records.open_requests),
        erasable=records.is_erasable,
        kept=[explain(office.clinic, each) for each in records.kept()],
        opted_out_phones=sorted(records.opt_outs),
    )
