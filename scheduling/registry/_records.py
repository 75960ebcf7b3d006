"""The table of clinics."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from pydantic import TypeAdapter
from sqlalchemy import Connection, select

from scheduling.agenda._rows import lock_id
from scheduling.clinic._clinic import Clinic
from scheduling.clinic._ids import Ids
from storage import clinics, insert_new

GRACE = timedelta(days=7)
"""How long a clinic whose file is gone still takes messages."""
_EVERY_CLINIC = "/clinics"  # no file has this name, so it is no clinic's id


@dataclass(frozen=True)
class AcceptedFile:
    """A clinic's file as it was last accepted. What was published in the console since is not in it."""

    source: str
    channel: str
    name: str

    @classmethod
    def of(cls, source: str, clinic: Clinic) -> Self:
        return cls(source, clinic.channel, clinic.name)


@dataclass(frozen=True)
class ClinicRecord:
    """A clinic as it is published."""

    id: str
    stems: tuple[str, ...]
    channel: str
    name: str
    source: str
    ids: Ids
    file: AcceptedFile
    version: int = 1
    missing_since: datetime | None = None

    @classmethod
    def of(cls, id: str, stems: tuple[str, ...], source: str, clinic: Clinic, ids: Ids) -> Self:
        return cls(id, stems, clinic.channel, clinic.name, source, ids, AcceptedFile.of(source, clinic))

    def succeeded_by(self, source: str, clinic: Clinic, ids: Ids) -> Self:
        return replace(self, source=source, channel=clinic.channel, name=clinic.name, ids=ids, version=self.version + 1)

    def has_expired(self, now: datetime) -> bool:
        return self.missing_since is not None and now - self.missing_since >= GRACE

    def identify(self, parsed: Clinic) -> Clinic:
        """The clinic that was parsed from `source`, with its ids."""
        clinic = parsed.model_copy()
        clinic._id, clinic._stems, clinic._ids = self.id, self.stems, self.ids
        return clinic


_RECORD = TypeAdapter(ClinicRecord)


def lock_records(connection: Connection) -> None:
    """One process at a time, so that all that share the database come to the same ids and versions."""
    lock_id(connection, _EVERY_CLINIC)


def read_record(connection: Connection, clinic_id: str) -> ClinicRecord | None:
    row = connection.execute(select(clinics).where(clinics.c.id == clinic_id)).first()
    return _RECORD.validate_python(row._asdict()) if row else None


def read_records(connection: Connection) -> list[ClinicRecord]:
    rows = connection.execute(select(clinics).order_by(clinics.c.id))
    return [_RECORD.validate_python(row._asdict()) for row in rows]


def write_record(connection: Connection, record: ClinicRecord) -> None:
    row = _RECORD.dump_python(record)
    if not insert_new(connection, clinics, row):
        connection.execute(clinics.update().where(clinics.c.id == record.id).values(row))


def mark_alerted(connection: Connection, clinic_id: str, key: str) -> bool:
    """Records that a trouble was reported. False if any process has already reported it."""
    news = clinics.update().where(clinics.c.id == clinic_id, clinics.c.alerted != key)
    return bool(connection.execute(news.values(alerted=key)).rowcount)
