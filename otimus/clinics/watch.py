"""Keeps the tenants in step with the clinic files."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import Connection

from conversation import Job, Services, Tenant
from conversation.events import alert
from otimus.clinics.files import ClinicFolder, Stamps, clinic_of, clinic_place
from otimus.clinics.naming import account_of, check_accounts, policy_by_id
from otimus.settings import Settings, StartError
from scheduling import Clinic, ClinicFileError
from scheduling.calendars import open_calendar
from scheduling.registry import ClinicRecord, FileTrouble, Review, Verdict, mark_alerted, orphan_trouble, store_review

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

    async def _serve(self, stamps: Stamps) -> Review:
        """An unchanged clinic keeps its tenant. A running turn keeps the version that it began with."""
        services = self._services
        files = await asyncio.to_thread(self._folder.read, stamps)
        review = await services.database.write(store_review, files, services.clock())
        self._clinics = await asyncio.to_thread(self._parse, review)
        clinics = [clinic for _, clinic in self._clinics.values()]
        tenants: dict[str, Tenant] = {}
        for record, clinic in self._clinics.values():
            old = services.tenants.get(clinic.id)
            try:
                missing = record.missing_since is not None
                kept = old if old and old.clinic is clinic else None
                tenants[clinic.id] = kept or open_tenant(self._settings, services, clinics, clinic, missing=missing)
            except StartError as error:
                review.troubles.append(_unusable(f"The clinic {clinic.stem} has no WTS account. {error}"))
        services.outbound.policy, services.tenants = policy_by_id(self._policy, clinics), tenants
        return review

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
        for verdict in news:
            if self._told and not verdict.trouble:
                logger.info("The changed clinic file is in use", extra={"clinic": verdict.record.id})
        self._told = {each.record.id: (each.record, each.trouble) for each in review.verdicts if each.served}
        self._told_of_no_clinic = {trouble.key for trouble in review.troubles}
        self._reviewed, self._reviewed_at = stamps, services.clock()
        return jobs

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
    settings: Settings, services: Services, clinics: Collection[Clinic], clinic: Clinic, *, missing: bool = False
) -> Tenant:
    """`clinics` are all of them. Raises `StartError` if no WTS account is set for this one."""
    account = account_of(settings, clinics, clinic)
    if account not in services.channels:
        unset = [name for name in ("WTS_TOKEN", "WTS_WEBHOOK_SECRET") if getattr(settings, name.lower()) is None]
        raise StartError(f"Set {' and '.join(unset)}. To try otimus with no WTS account, run `otimus demo`.")
    return Tenant(clinic, open_calendar(clinic, services.database, services.outbound, services.clock), account, missing)
