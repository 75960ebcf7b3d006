"""A clinic, ready to be served."""

from collections.abc import Collection

from conversation import Services, Tenant
from otimus._clinics.naming import account_of
from otimus._settings import Settings, StartError
from scheduling import Clinic
from scheduling.calendars import open_calendar


def open_tenant(
    settings: Settings, services: Services, clinics: Collection[Clinic], clinic: Clinic, *, missing: bool = False
) -> Tenant:
    """`clinics` are all of them. Raises `StartError` if no WTS account is set for this one."""
    account = account_of(settings, clinics, clinic)
    if account not in services.accounts:
        unset = [name for name in ("WTS_TOKEN", "WTS_WEBHOOK_SECRET") if getattr(settings, name.lower()) is None]
        raise StartError(f"Set {' and '.join(unset)}. To try otimus with no WTS account, run `otimus demo`.")
    return Tenant(clinic, open_calendar(clinic, services.database, services.outbound, services.clock), account, missing)
