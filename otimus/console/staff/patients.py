"""A patient's rights over her data: a copy of it, and its erasure."""

import secrets
from dataclasses import dataclass, replace
from datetime import date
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
    waitlist_entries: int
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
    reference: str = ""
    """After an erasure, the code under which the audit log has it."""


async def find(staff: StaffContext, who: Who) -> DataHeld:
    """Like `export` and `erase`, raises `WhichPerson`."""
    return _held(staff, await _records(staff, who))


async def export(staff: StaffContext, who: Who) -> tuple[str, str]:
    """The code under which the audit log has it, and JSON."""
    reference = new_reference(staff.today)
    text = await privacy.export_patient(staff.database, staff.clinic, await _records(staff, who), staff.now)
    await staff.record(Action.EXPORT_PATIENT, detail=f"Protocolo {reference}")
    return reference, text


async def copy(staff: StaffContext, who: Who) -> tuple[str, str]:
    """The code under which the audit log has it, and the text that she can read."""
    reference = new_reference(staff.today)
    text = await privacy.write_copy(staff.database, staff.clinic, await _records(staff, who), staff.now)
    await staff.record(Action.EXPORT_PATIENT, detail=f"Protocolo {reference}")
    return reference, f"Protocolo {reference}\n\n{text}"


async def erase(staff: StaffContext, who: Erasure) -> DataHeld:
    """Raises `NotErased`."""
    reference = new_reference(staff.today)
    erased = await privacy.erase_patient(
        staff.database,
        staff.clinic.id,
        _subject(who),
        staff.now,
        actor=staff.actor,
        reference=f"Protocolo {reference}",
        with_upcoming=who.with_upcoming,
    )
    if not erased:
        raise NotFound
    return replace(_held(staff, erased), reference=reference if erased.is_erasable else "")


def new_reference(today: date) -> str:
    """For the clinic to keep with her request. It says nothing of her, so it can outlive her erasure."""
    return f"{today:%Y%m%d}-{secrets.token_hex(3).upper()}"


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
        waitlist_entries=len(records.entry_ids),
        upcoming=len(records.upcoming(staff.now)),
        conversations=len(records.conversations),
        shared_conversations=len(records.shared),
        open_requests=sorted(records.open_requests),
        erasable=records.is_erasable,
        kept=[explain(staff.clinic, each) for each in records.kept()],
        opted_out_phones=sorted(records.opt_outs),
    )
