"""The clinics, clients and settings that all jobs share, and the job itself."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from agent import Agent
from conversation._metrics import Metrics
from conversation._smtp import Smtp
from conversation.channels.protocol import Channel
from conversation.orders import OrderReader
from conversation.voice import Transcriber
from integrations import Functions, Outbound
from scheduling import Calendar, Clinic
from spelling import contact_key
from storage import Database


@dataclass(frozen=True)
class Tenant:
    clinic: Clinic
    calendar: Calendar
    account: str
    """The name of the account that has its number."""
    missing: bool = False
    """Its file is gone, and `clinic` is the last version that was accepted."""
    version: int | None = None
    """The published version that `clinic` is. None when the clinic was given, and not read from its file."""


async def _nothing_to_catch_up() -> None:
    pass


@dataclass
class Services:
    database: Database
    clock: Callable[[], datetime]
    agent: Agent
    channels: dict[str, Channel]
    """By the name of their account."""
    tenants: dict[str, Tenant]
    """By clinic id."""
    debounce: timedelta
    lease: timedelta
    outbound: Outbound
    functions: Functions
    smtp: Smtp | None
    console_url: str
    transcriber: Transcriber | None
    order_reader: OrderReader | None = None
    catch_up: Callable[[], Awaitable[None]] = _nothing_to_catch_up
    """Brings `tenants` up to the versions that any process has published."""
    metrics: Metrics = field(default_factory=Metrics)
    alerted: dict[tuple[str, str | None], datetime] = field(default_factory=dict)
    """When this process last raised each alert about a lasting trouble, by its name and clinic."""
    approvals_read_at: dict[str, datetime] = field(default_factory=dict)
    """When this process last asked each clinic's calendar about the bookings that await approval."""
    probing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Anyone can ask for the health check, and the webhook must not wait behind a crowd of them."""

    def tenants_of(self, account: str) -> list[Tenant]:
        return [tenant for tenant in self.tenants.values() if tenant.account == account]

    def tenant_at(self, account: str, number: str) -> Tenant | None:
        wanted = contact_key(number)
        return next((each for each in self.tenants_of(account) if contact_key(each.clinic.channel) == wanted), None)


Lane = Literal["emergency", "chat", "notice", "event"]


class Job(NamedTuple):
    """A conversation or an outbox row to look at when it is due. SQL says whether anything is left to do."""

    kind: Literal["turn", "delivery", "waitlist"]
    row: str
    due: datetime
    lane: Lane = "chat"


def lane_of(kind: str) -> Lane:
    """The lane in which this kind of outbox row is sent."""
    return "chat" if kind in ("message", "note", "transfer") else "notice" if kind in ("notice", "sms") else "event"
