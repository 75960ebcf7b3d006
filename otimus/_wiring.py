"""Puts the program together, for production and tests alike."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING

import httpx
from alembic.util import CommandError
from redis.asyncio import Redis
from sqlalchemy.exc import DBAPIError

from agent import Agent
from conversation import Queue, Services, Smtp, Tenant
from otimus._hearing import open_hearing
from otimus._provider import open_model
from otimus._settings import MAIN_ACCOUNT, Settings, StartError
from prompts import check_texts
from reception import Model
from scheduling import Clinic, load_clinics
from scheduling.calendars import open_calendar
from scheduling.functions import Functions, Outbound
from storage import Database
from wts_client import Allowance, WtsClient

if TYPE_CHECKING:
    import httpx2

Clock = Callable[[], datetime]


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Program:
    settings: Settings
    services: Services
    queue: Queue
    outbound: Outbound
    functions: Functions
    model: Model | None

    def serve_clinics(self, clinics: dict[str, Clinic]) -> None:
        """Replaces them all, or raises and changes nothing. A running turn keeps the file that it began with."""
        _check_accounts(self.settings, clinics)
        for clinic in clinics.values():
            check_texts(clinic)
        database, clock = self.services.database, self.services.clock
        self.services.tenants = {
            name: Tenant(clinic, open_calendar(clinic, database, self.outbound, clock), self.settings.account_of(name))
            for name, clinic in clinics.items()
        }


@asynccontextmanager
async def wire(
    settings: Settings,
    *,
    clinics: dict[str, Clinic] | None = None,
    clock: Clock = wall_clock,
    wts_transport: httpx.AsyncBaseTransport | None = None,
    model_transport: "httpx2.AsyncBaseTransport | None" = None,
    outbound: Outbound | None = None,
) -> AsyncIterator[Program]:
    """The database is migrated. No job runs until `queue.working()`."""
    clinics = clinics or read_clinics(settings)
    _check_accounts(settings, clinics)
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings))
        redis_url = str(settings.redis_url) if settings.redis_url else None
        redis = await stack.enter_async_context(Redis.from_url(redis_url)) if redis_url else None
        limits = {300: settings.wts_calls_per_5_minutes, 5: settings.wts_calls_per_5_seconds}
        accounts = {}
        for name, account in settings.accounts.items():
            token, allowance = account.token.get_secret_value(), Allowance(name, limits, clock, redis)
            accounts[name] = WtsClient(str(account.base_url), token, allowance, wts_transport)
            stack.push_async_callback(accounts[name].aclose)
        if model := open_model(settings, clock, model_transport):
            stack.push_async_callback(model.aclose)
        outbound = outbound or Outbound(settings.tools)
        stack.push_async_callback(outbound.aclose)
        functions = Functions(database, outbound, clock)
        services = Services(
            database=database,
            clock=clock,
            agent=Agent(model),
            accounts=accounts,
            tenants={},
            debounce=timedelta(seconds=settings.debounce_seconds),
            lease=timedelta(seconds=settings.lease_seconds),
            outbound=outbound,
            functions=functions,
            smtp=_smtp(settings),
            hearing=await stack.enter_async_context(open_hearing(settings, wts_transport)),
            console_url=str(settings.console_url or "").rstrip("/"),
        )
        queue = Queue(services, redis_url, settings.concurrency)
        program = Program(settings, services, queue, outbound, functions, model)
        program.serve_clinics(clinics)
        yield program


def read_clinics(settings: Settings) -> dict[str, Clinic]:
    if settings.clinic is None:
        raise StartError("OTIMUS_CLINIC is not set: name a clinic file or a folder of them. `otimus init` writes one.")
    return load_clinics(settings.clinic)


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    place = "OTIMUS_DATABASE_URL" if settings.database_url else f"OTIMUS_DATA_DIR ({settings.data_dir})"
    database = Database(str(settings.database_url or f"sqlite:///{settings.data_dir / 'otimus.db'}"))
    try:
        try:
            if not settings.database_url:
                settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            await database.migrate()
        except (OSError, DBAPIError) as error:
            raise StartError(f"{place}: the database cannot be opened: {getattr(error, 'orig', error)}") from None
        except CommandError as error:
            raise StartError(f"{place}: a newer version of otimus wrote this database ({error})") from None
        yield database
    finally:
        database.close()


def _smtp(settings: Settings) -> Smtp | None:
    try:
        return Smtp.from_url(settings.smtp_url.get_secret_value(), settings.smtp_from) if settings.smtp_url else None
    except ValueError as error:
        raise StartError(str(error)) from None


def _check_accounts(settings: Settings, clinics: dict[str, Clinic]) -> None:
    listed = [clinic for account in settings.wts_accounts.values() for clinic in account.clinics]
    for clinic in listed:
        if clinic not in clinics or listed.count(clinic) > 1:
            raise StartError(f"OTIMUS_WTS_ACCOUNTS: {clinic} must be one of {', '.join(clinics)}, and be listed once")
    if MAIN_ACCOUNT in settings.wts_accounts:
        raise StartError(f"OTIMUS_WTS_ACCOUNTS: the name {MAIN_ACCOUNT} belongs to the account of WTS_TOKEN")
    accounts = settings.accounts
    if MAIN_ACCOUNT not in accounts and set(clinics) - set(listed):
        unset = [name for name in ("WTS_TOKEN", "WTS_WEBHOOK_SECRET") if getattr(settings, name.lower()) is None]
        raise StartError(f"Set {' and '.join(unset)}. To try otimus with no WTS account, run `otimus demo`.")
    if len({account.webhook_secret for account in accounts.values()}) < len(accounts):
        raise StartError("OTIMUS_WTS_ACCOUNTS: each account needs its own webhook secret, which tells them apart")
