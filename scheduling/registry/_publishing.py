"""Publishing from the console or the API, under the same guards as a changed file."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from scheduling.agenda._rows import lock_id
from scheduling.clinic._clinic import Clinic
from scheduling.registry._orphans import find_orphans
from scheduling.registry._records import ClinicRecord, lock_records, read_records
from scheduling.registry._renames import follow
from scheduling.registry._versions import Version, store_version
from spelling import contact_key


class NotPublished(Exception):
    """Nothing was changed."""

    def __init__(self, cause: Literal["outdated", "orphans", "channel_taken", "invalid"]) -> None:
        super().__init__(cause)
        self.cause = cause


def as_next_version(record: ClinicRecord, clinic: Clinic) -> Clinic:
    """The clinic with the ids that it would have, if it were published now."""
    return record.succeeded_by("", clinic, follow(record.ids, clinic)).identify(clinic)


def publish(connection: Connection, clinic_id: str, source: str, clinic: Clinic, version: Version) -> None:
    """`clinic` was parsed from `source`. Raises `NotPublished`, also unless `version` follows the published one."""
    lock_records(connection)
    lock_id(connection, clinic_id)  # nothing is booked between the look for orphans and the commit
    others = {record.id: record for record in read_records(connection)}
    stored = others.pop(clinic_id)
    record = stored.succeeded_by(source, clinic, follow(stored.ids, clinic))
    if record.version != version.id:
        raise NotPublished("outdated")
    if record.channel != stored.channel and _is_taken(record.channel, list(others.values()), version.published_at):
        raise NotPublished("channel_taken")
    if find_orphans(connection, record.identify(clinic), version.published_at, before=stored.ids):
        raise NotPublished("orphans")
    store_version(connection, record, version)


def _is_taken(channel: str, others: list[ClinicRecord], now: datetime) -> bool:
    return any(contact_key(other.channel) == contact_key(channel) and not other.has_expired(now) for other in others)
