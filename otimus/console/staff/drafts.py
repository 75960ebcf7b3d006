"""The clinic's draft, which its managers share. Patients get none of it until it is published."""

import asyncio
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, select

from otimus.clinics.merging import merge
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.versions import parsed, publish_source, record_of
from scheduling import Clinic
from scheduling.registry import ClinicRecord, NotPublished, Version, lock_records, read_version
from storage import clinic_drafts

_DRAFT = clinic_drafts.c


class DraftChanged(Exception):
    """Someone else saved or published meanwhile, so nothing was done."""


@dataclass(frozen=True)
class ClinicDraft:
    """With no edit yet, it is the published version."""

    record: ClinicRecord
    source: str
    """It includes whatever was published after the draft began."""
    clinic: Clinic | None
    """None when the draft and what was published after it began do not fit together."""
    editors: tuple[str, ...]
    overrules: bool
    """It changes something that a version published after it began changed too."""
    token: str
    """Changes with every save and every publication."""


async def read(staff: StaffContext) -> ClinicDraft:
    def stored(connection: Connection) -> tuple[ClinicRecord, Row[Any] | None, str]:
        row = _row(connection, staff)
        return record_of(connection, staff), row, read_version(connection, staff.clinic.id, row.base)[1] if row else ""

    record, row, base = await staff.database.read(stored)
    source, overruled = await asyncio.to_thread(merge, base, record.source, row.source) if row else (record.source, ())
    clinic, editors = await parsed(source), tuple(row.editors if row else ())
    return ClinicDraft(record, source, clinic, editors, bool(overruled), _token(record, row))


async def save(staff: StaffContext, draft: ClinicDraft, source: str, what: str) -> None:
    """`source` is a checked edit of the draft's. `what` names it for the audit log. Raises `DraftChanged`."""

    def write(connection: Connection) -> None:
        _take(connection, staff, draft.token)
        if source != draft.record.source:
            editors = list(dict.fromkeys([*draft.editors, staff.actor]))
            row = {"clinic_id": staff.clinic.id, "base": draft.record.version, "editors": editors, "source": source}
            connection.execute(clinic_drafts.insert(), row)

    await staff.record(Action.EDIT_DRAFT, detail=what, work=write)


async def discard(staff: StaffContext, token: str) -> None:
    """`token` is that of the draft that she saw. Raises `DraftChanged`."""
    await staff.record(Action.DISCARD_DRAFT, work=lambda connection: _take(connection, staff, token))


async def publish(staff: StaffContext, token: str) -> Version:
    """`token` is that of the draft that she reviewed. Raises `DraftChanged` or `NotPublished`."""
    draft = await read(staff)
    if draft.token != token:
        raise DraftChanged
    if not draft.editors:
        raise NotPublished("outdated")

    def version(connection: Connection) -> Version:
        _take(connection, staff, token)
        return Version(draft.record.version + 1, staff.now, staff.actor, "console")

    return await publish_source(staff, draft.source, version)


def _take(connection: Connection, staff: StaffContext, token: str) -> None:
    """Deletes the stored draft, if it is still the one that was read."""
    lock_records(connection)
    if _token(record_of(connection, staff), _row(connection, staff)) != token:
        raise DraftChanged
    connection.execute(clinic_drafts.delete().where(_DRAFT.clinic_id == staff.clinic.id))


def _row(connection: Connection, staff: StaffContext) -> Row[Any] | None:
    return connection.execute(select(clinic_drafts).where(_DRAFT.clinic_id == staff.clinic.id)).first()


def _token(record: ClinicRecord, row: Row[Any] | None) -> str:
    return sha256(f"{record.version} {row.source if row else ''}".encode()).hexdigest()
