"""What the work of a conversation runs on."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from agent import Agent
from conversation._metrics import Metrics
from conversation._smtp import Smtp
from conversation.voice import Hearing
from integrations import Functions, Outbound
from scheduling import Calendar, Clinic
from spelling import contact_key
from storage import Database
from wts_client import WtsClient


@dataclass(frozen=True)
class Tenant:
    clinic: Clinic
    calendar: Calendar
    account: str
    """The name of the WTS account that has its channel."""
    missing: bool = False
    """Its file is gone, and `clinic` is the last version that was accepted."""


@dataclass
class Services:
    database: Database
    clock: Callable[[], datetime]
    agent: Agent
    accounts: dict[str, WtsClient]
    tenants: dict[str, Tenant]
    """By clinic id."""
    debounce: timedelta
    lease: timedelta
    outbound: Outbound
    functions: Functions
    smtp: Smtp | None
    console_url: str
    hearing: Hearing | None
    metrics: Metrics = field(default_factory=Metrics)
    alerted: dict[tuple[str, str | None], datetime] = field(default_factory=dict)
    """When this process last raised each alert about a lasting trouble, by its name and clinic."""
    probing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Anyone can ask for the health check, and the webhook must not wait behind a crowd of them."""

    def tenants_of(self, account: str) -> list[Tenant]:
        return [tenant for tenant in self.tenants.values() if tenant.account == account]

    def tenant_at(self, account: str, channel: str) -> Tenant | None:
        wanted = contact_key(channel)
        return next((each for each in self.tenants_of(account) if contact_key(each.clinic.channel) == wanted), None)


Lane = Literal["emergency", "chat", "notice", "event"]


class Job(NamedTuple):
    """A reminder to look at a row. What is to be done, and whether anything still is, stands in SQL."""

    kind: Literal["turn", "delivery"]
    row: str
    due: datetime
    lane: Lane = "chat"


def lane_of(kind: str) -> Lane:
    """For a kind of outbox row."""
    return "chat" if kind in ("message", "note", "transfer") else "notice" if kind == "notice" else "event"
