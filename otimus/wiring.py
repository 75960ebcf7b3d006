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

import ocr
from agent import Agent
from conversation import Services, Smtp
from conversation.channels.protocol import Channel
from conversation.channels.wts import WtsChannel
from conversation.jobs import Queue
from conversation.orders import OrderReader
from integrations import Functions, Outbound
from model_client import Model
from otimus.clinics.files import clinic_place
from otimus.clinics.naming import check_accounts
from otimus.clinics.watch import ClinicWatch, open_tenant
from otimus.providers import open_model, open_transcriber
from otimus.settings import Settings, StartError
from prompts import check_texts
from scheduling import Clinic, load_clinics
from storage import Database
from wts_client import Allowance, Files, WtsClient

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
    watch: ClinicWatch | None
    """None when the clinics were given, and not read from OTIMUS_CLINIC."""

    def serve_clinics(self, clinics: dict[str, Clinic]) -> None:
        """Serves exactly these, with the ids that they carry, or raises and changes nothing."""
        given = clinics.values()
        check_accounts(self.settings, dict.fromkeys(name for each in given for name in (*each.stems, each.id)))
        for clinic in given:
            check_texts(clinic)
        self.services.tenants = {each.id: open_tenant(self.settings, self.services, given, each) for each in given}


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
    """The database is migrated. No job runs until `queue.working()`. `clinics` replace those of OTIMUS_CLINIC."""
    if not clinics:
        clinic_place(settings)  # fails before a database is made
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings))
        redis_url = str(settings.redis_url) if settings.redis_url else None
        redis = await stack.enter_async_context(Redis.from_url(redis_url)) if redis_url else None
        limits = {300: settings.wts_calls_per_5_minutes, 5: settings.wts_calls_per_5_seconds}
        files = Files(map(str, settings.wts_file_origins), wts_transport)
        stack.push_async_callback(files.aclose)
        channels: dict[str, Channel] = {}
        for name, account in settings.accounts.items():
            token, allowance = account.token.get_secret_value(), Allowance(name, limits, clock, redis)
            client = WtsClient(str(account.base_url), token, allowance, wts_transport)
            stack.push_async_callback(client.aclose)
            channels[name] = WtsChannel(client, files)
        if transcriber := open_transcriber(settings) if settings.transcriber else None:
            stack.push_async_callback(transcriber.aclose)
        if order_reader := OrderReader() if ocr.is_installed() else None:
            stack.push_async_callback(order_reader.aclose)
        if model := open_model(settings, clock, model_transport):
            stack.push_async_callback(model.aclose)
        outbound = outbound or Outbound(settings.tools)
        stack.push_async_callback(outbound.aclose)
        functions = Functions(database, outbound, clock)
        services = Services(
            database=database,
            clock=clock,
            agent=Agent(model),
            channels=channels,
            tenants={},
            debounce=timedelta(seconds=settings.debounce_seconds),
            lease=timedelta(seconds=settings.lease_seconds),
            outbound=outbound,
            functions=functions,
            smtp=_smtp(settings),
            transcriber=transcriber,
            order_reader=order_reader,
            console_url=str(settings.console_url or "").rstrip("/"),
        )
        queue = Queue(services, redis_url, settings.concurrency)
        watch = None if clinics else ClinicWatch(settings, services)
        program = Program(settings, services, queue, outbound, functions, model, watch)
        if clinics:
            program.serve_clinics(clinics)
        if watch:
            services.catch_up = watch.catch_up
            try:
                await watch.start()
            except DBAPIError as error:  # it went away since the migration
                raise StartError(f"the database cannot be opened: {error.orig}") from None
        yield program


def read_clinics(settings: Settings) -> dict[str, Clinic]:
    """The files as they are written, by name. To read or write a clinic's data, see `look_up_clinics`."""
    return load_clinics(clinic_place(settings))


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
