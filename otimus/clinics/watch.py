"""Keeps the tenants in step with the clinic files, and with the versions that any process publishes."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import Connection

from conversation import Job, Services, Tenant
from conversation.events import alert
from conversation.waitlist import review_waitlist
from otimus.clinics.files import (
    ClinicFolder,
    Stamps,
    clinic_of,
    clinic_place,
    parse_version,
    published_clinic,
    with_console_edits,
)
from otimus.clinics.naming import account_of, check_accounts, policy_by_id
from otimus.settings import Settings, StartError
from scheduling import Clinic, ClinicFileError, NotFound
from scheduling.calendars import open_calendar
from scheduling.registry import (
    ClinicRecord,
    FileTrouble,
    Misfit,
    Review,
    Verdict,
    as_next_version,
    mark_alerted,
    misfits,
    orphan_trouble,
    published_versions,
    read_records,
    read_version,
    review_files,
    store_review,
)

logger = logging.getLogger(__name__)

_RETRY = timedelta(seconds=30)
"""A refused file may become acceptable without being saved again, once the staff have moved its appointments."""
_ALERTS = {"refused": "clinic_file", "missing": "clinic_missing", "orphans": "orphaned_appointments"}


class ClinicWatch:
    """Takes up changed clinic files. It compares stamps, because mounted volumes do not send file events."""

    def __init__(self, settings: Settings, services: Services) -> None:
        self._settings = settings
        self._services = services
        self._policy = services.outbound.policy
        self._folder = ClinicFolder(clinic_place(settings))
        self._seen: Stamps = {}
        self._reviewed: Stamps = {}
        self._reviewed_at = services.clock()
        self._clinics: dict[str, tuple[ClinicRecord, Clinic]] = {}
        self._versions: dict[str, int] = {}
        self._changing = asyncio.Lock()
        self._told: dict[str, tuple[ClinicRecord, FileTrouble | None]] = {}
        self._told_of_no_clinic: set[str] = set()

    async def start(self) -> None:
        """Raises if the settings name an unknown clinic, or if there is none to serve."""
        stamps = self._seen = await asyncio.to_thread(self._folder.stamps)
        review = await self._serve(stamps)
        if not self._services.tenants:
            raise self._folder.nothing_to_serve(trouble.text for trouble in review.troubles)
        names = [name for each in review.verdicts for name in (*each.record.stems, each.record.id)]
        check_accounts(self._settings, dict.fromkeys([*names, *(path.stem for path in stamps)]))
        await self._tell(review, stamps)

    async def look(self) -> list[Job]:
        """Takes up changed files once they are the same on two looks, since a half-saved file can be valid."""
        await self.catch_up()
        before, self._seen = self._seen, await asyncio.to_thread(self._folder.stamps)
        stamps = self._seen
        is_troubled = any(trouble for _, trouble in self._told.values())
        is_due = is_troubled and self._services.clock() - self._reviewed_at >= _RETRY
        if stamps != before or (stamps == self._reviewed and not is_due):
            return []
        await asyncio.to_thread(self._folder.read, stamps)
        if await asyncio.to_thread(self._folder.stamps) != stamps:  # saved again while it was being read
            return []
        return await self._tell(await self._serve(stamps), stamps)

    async def catch_up(self) -> None:
        """Takes up what was published since. It reads no file: another process may have a newer one than ours."""
        database = self._services.database
        if await database.read(published_versions) == self._versions:
            return
        async with self._changing:
            records = await database.read(read_records)
            for record in records:
                if (known := self._clinics.get(record.id)) and known[0].version != record.version:
                    try:
                        self._clinics[record.id] = record, await asyncio.to_thread(published_clinic, record)
                    except ClinicFileError as error:  # a newer otimus published it
                        logger.error("The published version cannot be used: %s", error, extra={"clinic": record.id})
            self._open_tenants()
            self._versions = {record.id: record.version for record in records}

    async def _serve(self, stamps: Stamps) -> Review:
        database, now = self._services.database, self._services.clock()
        files = await asyncio.to_thread(self._folder.read, stamps)
        if self._clinics:  # merging is slow and cached, so it is first done where it holds up no writer
            await database.read(review_files, files, now, with_console_edits)
        async with self._changing:
            review = await database.write(store_review, files, now, with_console_edits)
            self._clinics = await asyncio.to_thread(self._parse, review)
            review.troubles.extend(self._open_tenants())
            self._versions = {verdict.record.id: verdict.record.version for verdict in review.verdicts}
        return review

    def _open_tenants(self) -> list[FileTrouble]:
        """An unchanged clinic keeps its tenant. A running turn keeps the version that it began with."""
        services, troubles = self._services, []
        clinics = [clinic for _, clinic in self._clinics.values()]
        tenants: dict[str, Tenant] = {}
        for record, clinic in self._clinics.values():
            old = services.tenants.get(clinic.id)
            try:
                kept = old if old and old.clinic is clinic else None
                tenants[clinic.id] = kept or open_tenant(self._settings, services, clinics, clinic, record)
            except StartError as error:
                troubles.append(_unusable(f"The clinic {clinic.stem} has no WTS account. {error}"))
        services.outbound.policy, services.tenants = policy_by_id(self._policy, clinics), tenants
        return troubles

    def _parse(self, review: Review) -> dict[str, tuple[ClinicRecord, Clinic]]:
        clinics = {}
        for verdict in (each for each in review.verdicts if each.served):
            record, known = verdict.record, self._clinics.get(verdict.record.id)
            try:
                clinics[record.id] = known if known and known[0] == record else (record, clinic_of(verdict))
            except ClinicFileError as error:
                review.troubles.append(_unusable(str(error)))
        return clinics

    async def _tell(self, review: Review, stamps: Stamps) -> list[Job]:
        """Raises an alert for each new trouble."""
        services = self._services
        news = [each for each in review.verdicts if (each.record, each.trouble) != self._told.get(each.record.id)]
        troubles = {verdict.record.id: verdict.trouble or await self._orphans(verdict) for verdict in news}
        unowned = [trouble for trouble in review.troubles if trouble.key not in self._told_of_no_clinic]
        jobs = await services.database.write(self._alert, troubles, unowned)
        for verdict in (each for each in review.verdicts if each.stored and each.is_new_version):
            jobs += await services.database.write(self._follow_version, verdict, await self._misfits(verdict.record))
        for verdict in news:
            if self._told and not verdict.trouble:
                logger.info("The changed clinic file is in use", extra={"clinic": verdict.record.id})
        self._told = {each.record.id: (each.record, each.trouble) for each in review.verdicts if each.served}
        self._told_of_no_clinic = {trouble.key for trouble in review.troubles}
        self._reviewed, self._reviewed_at = stamps, services.clock()
        return jobs

    def _follow_version(self, connection: Connection, verdict: Verdict, unfit: list[Misfit]) -> list[Job]:
        services, record = self._services, verdict.record
        tenant = services.tenants.get(record.id)
        jobs = review_waitlist(connection, tenant.clinic, services.clock()) if tenant else []
        if verdict.overruled:
            detail = (
                f"The changed clinic file overrules what was set in the console: {'; '.join(verdict.overruled)}. "
                f"Version {record.version - 1} still has the console's values."
            )
            jobs += alert(connection, services, "clinic_file", detail, record.id, None)
        if unfit:
            listed = ", ".join(f"{each.booked.id} ({each.booked.start:%Y-%m-%d %H:%M})" for each in unfit[:20])
            detail = (
                f"The changed clinic file no longer fits {len(unfit)} upcoming appointment(s), which stand and are "
                f"reminded until the staff move or cancel them: {listed}. See version {record.version} in the console."
            )
            jobs += alert(connection, services, "clinic_file", detail, record.id, None)
        return jobs

    async def _misfits(self, record: ClinicRecord) -> list[Misfit]:
        """The console shows these before it publishes. Whoever saves a file sees nothing."""
        database, tenant = self._services.database, self._services.tenants.get(record.id)
        try:
            _, source = await database.read(read_version, record.id, record.version - 1)
            before = as_next_version(record, await asyncio.to_thread(parse_version, source))
        except (NotFound, ClinicFileError):  # it is the first, or an older otimus wrote the one before
            return []
        return await database.read(misfits, before, tenant.clinic, self._services.clock()) if tenant else []

    async def _orphans(self, verdict: Verdict) -> FileTrouble | None:
        services = self._services
        tenant = services.tenants.get(verdict.record.id)
        return await services.database.read(orphan_trouble, tenant.clinic, services.clock()) if tenant else None

    def _alert(
        self, connection: Connection, troubles: dict[str, FileTrouble | None], unowned: Sequence[FileTrouble]
    ) -> list[Job]:
        jobs = []
        for clinic, trouble in sorted(troubles.items()):
            if mark_alerted(connection, clinic, trouble.key if trouble else "") and trouble:
                preface = (
                    "The changed clinic file is refused, and the old one stays: " if trouble.kind == "refused" else ""
                )
                jobs += alert(connection, self._services, _ALERTS[trouble.kind], preface + trouble.text, clinic, None)
        for trouble in unowned:
            alert(connection, self._services, _ALERTS[trouble.kind], trouble.text, None, None)
        return jobs


def _unusable(text: str) -> FileTrouble:
    return FileTrouble("refused", text, text)


def open_tenant(
    settings: Settings,
    services: Services,
    clinics: Collection[Clinic],
    clinic: Clinic,
    record: ClinicRecord | None = None,
) -> Tenant:
    """`clinics` are all of them. Raises `StartError` if no WTS account is set for this one."""
    account = account_of(settings, clinics, clinic)
    if account not in services.channels:
        unset = [name for name in ("WTS_TOKEN", "WTS_WEBHOOK_SECRET") if getattr(settings, name.lower()) is None]
        raise StartError(f"Set {' and '.join(unset)}. To try otimus with no WTS account, run `otimus demo`.")
    calendar = open_calendar(clinic, services.database, services.outbound, services.clock)
    if record is None:
        return Tenant(clinic, calendar, account)
    return Tenant(clinic, calendar, account, record.missing_since is not None, record.version)
