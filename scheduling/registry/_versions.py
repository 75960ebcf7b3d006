"""A clinic's published versions. None is ever changed or deleted."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Select, select

from scheduling.agenda._reader import NotFound
from scheduling.registry._records import ClinicRecord, write_record
from storage import clinic_versions, clinics, write_audit

BY_FILE = "(arquivo)"
"""Who publishes a changed file. No login has brackets."""

_VERSION = clinic_versions.c
_PUBLISHED = select(clinics.c.id, clinics.c.version)


@dataclass(frozen=True)
class Version:
    id: int
    published_at: datetime
    published_by: str
    origin: Literal["file", "console", "restore"]
    restores: int | None = None
    """The version that it publishes again."""
    overrules: bool = False
    """The file changed something that the console had changed too."""


def store_version(connection: Connection, record: ClinicRecord, version: Version) -> None:
    """Publishes the record's text. The caller holds the lock on every clinic."""
    write_record(connection, record)
    connection.execute(clinic_versions.insert(), asdict(version) | {"clinic_id": record.id, "source": record.source})
    detail = f"versão {version.id}" + (f", que restaura a {version.restores}" if version.restores else "")
    by, at = version.published_by, version.published_at
    write_audit(connection, record.id, by, "publish", at, f"version:{version.id}", detail)


def published_versions(connection: Connection) -> dict[str, int]:
    """By clinic id."""
    return {row.id: row.version for row in connection.execute(_PUBLISHED)}


def versions_of(clinic_id: str) -> Select[Any]:
    """The query for a clinic's versions, newest first. Each row has the fields of a `Version`."""
    columns = _VERSION["id", "published_at", "published_by", "origin", "restores", "overrules"]
    return select(*columns).where(_VERSION.clinic_id == clinic_id).order_by(_VERSION.id.desc())


def read_version(connection: Connection, clinic_id: str, version_id: int) -> tuple[Version, str]:
    """The version and its text. Raises `NotFound`."""
    query = versions_of(clinic_id).add_columns(_VERSION.source).where(_VERSION.id == version_id)
    if not (0 < version_id < 2**31 and (row := connection.execute(query).first())):
        raise NotFound(version_id)
    return Version(*row[:-1]), row.source
