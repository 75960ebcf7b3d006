"""A patient's rights over her data: a copy of it, and its erasure."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from conversation import privacy
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import Name, StaffInput
from otimus.console.staff.kept import KeptData, explain
from scheduling import InvalidField, NotFound


class Who(StaffInput):
    by: Literal["cpf", "phone"] = Field(description="A CPF finds her on any phone; a phone finds only its own records.")
    number: Name
    name: Name = Field("", description="Her full name, when several people share the number.")


class Erasure(Who):
    with_upcoming: bool = Field(False, description="Also appointments still to come, with nobody told.")


@dataclass(frozen=True)
class DataHeld:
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


async def find(staff: StaffContext, who: Who) -> DataHeld:
    """Like `export` and `erase`, raises `WhichPerson`."""
    return _held(staff, await _records(staff, who))


async def export(staff: StaffContext, who: Who) -> str:
    text = await privacy.export_patient(staff.database, staff.clinic, await _records(staff, who), staff.now)
    await staff.record(Action.EXPORT_PATIENT)
    return text


async def erase(staff: StaffContext, who: Erasure) -> DataHeld:
    """Raises `NotErased`."""
    erased = await privacy.erase_patient(
        staff.database,
        staff.clinic.id,
        _subject(who),
        staff.now,
        actor=staff.actor,
        with_upcoming=who.with_upcoming,
    )
    if not erased:
        raise NotFound
    return _held(staff, erased)


async def _records(staff: StaffContext, who: Who) -> privacy.Records:
    if records := await privacy.find_patient(staff.database, staff.clinic.id, _subject(who)):
        return records
    raise NotFound


def _subject(who: Who) -> privacy.Subject:
    read = privacy.Subject.of_cpf if who.by == "cpf" else privacy.Subject.of_phone
    try:
        return read(who.number, who.name)
    except ValueError as error:
        raise InvalidField("number", str(error)) from None


def _held(staff: StaffContext, records: privacy.Records) -> DataHeld:
    return DataHeld(
        names=records.names,
        appointments=len(records.appointments),
        upcoming=len(records.upcoming(staff.now)),
        conversations=len(records.conversations),
        shared_conversations=len(records.shared),
        open_requests=sorted(records.open_requests),
        erasable=records.is_erasable,
        kept=[explain(staff.clinic, each) for each in records.kept()],
        opted_out_phones=sorted(records.opt_outs),
    )
