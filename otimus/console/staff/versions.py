"""The clinic's published versions: listing, reading and restoring them."""

import asyncio
from collections.abc import Callable

from sqlalchemy import Connection

from conversation import Job
from conversation.waitlist import review_waitlist
from otimus.clinics.files import parse_version
from otimus.console.staff.context import StaffContext
from otimus.console.staff.paging import Page
from scheduling import Clinic, ClinicFileError, NotFound
from scheduling.registry import (
    ClinicRecord,
    NotPublished,
    Version,
    lock_records,
    publish,
    read_record,
    read_version,
    versions_of,
)


async def latest(staff: StaffContext, number: int = 1) -> Page[Version]:
    page = await staff.page(versions_of(staff.clinic.id), number)
    return Page([Version(*row) for row in page.items], number, page.more)


async def read(staff: StaffContext, version_id: int) -> tuple[Version, str]:
    """The version, and its text as a clinic file."""
    return await staff.database.read(read_version, staff.clinic.id, version_id)


def record_of(connection: Connection, staff: StaffContext) -> ClinicRecord:
    if not (record := read_record(connection, staff.clinic.id)):
        raise NotFound(staff.clinic.id)
    return record


async def parsed(source: str) -> Clinic | None:
    """None for a text that does not pass the checks, as one from an older otimus may not."""
    try:
        return await asyncio.to_thread(parse_version, source)
    except ClinicFileError:
        return None


async def restore(staff: StaffContext, version_id: int, *, replacing: int | None = None) -> Version:
    """Publishes it again, as a new version. `replacing` is the version that she believes to be published."""
    _, source = await read(staff, version_id)

    def version(connection: Connection) -> Version:
        published = record_of(connection, staff).version if replacing is None else replacing
        return Version(published + 1, staff.now, staff.actor, "restore", version_id)

    return await publish_source(staff, source, version)


async def publish_source(staff: StaffContext, source: str, prepare: Callable[[Connection], Version]) -> Version:
    """`prepare` runs in the same transaction, while nobody else can publish. Raises `NotPublished`."""
    if not (clinic := await parsed(source)):
        raise NotPublished("invalid")
    if _takes_a_dialled_number(staff, clinic):
        raise NotPublished("channel_taken")

    def write(connection: Connection) -> tuple[Version, list[Job]]:
        lock_records(connection)
        version, record = prepare(connection), record_of(connection, staff)
        publish(connection, record.id, source, clinic, version)
        return version, review_waitlist(connection, record.identify(clinic), staff.now)

    version, jobs = await staff.database.write(write)
    await staff.program.services.catch_up()
    await staff.program.queue.wake(jobs)
    return version


def _takes_a_dialled_number(staff: StaffContext, clinic: Clinic) -> bool:
    """Whether it adds a number at which another clinic's calls are answered."""
    others = (each.clinic for each in staff.program.services.tenants.values() if not each.missing)
    return any((clinic.dialled_numbers - staff.clinic.dialled_numbers) & other.dialled_numbers for other in others)
