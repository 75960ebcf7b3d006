"""What the work of a conversation runs on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from agent import Agent
from conversation._metrics import Metrics
from conversation._smtp import Smtp
from conversation.voice import Hearing
from scheduling import Calendar, Clinic
from scheduling.functions import Functions, Outbound
from storage import Database
from wts_client import WtsClient, contact_key


@dataclass(frozen=True)
class Tenant:
    clinic: Clinic
    calendar: Calendar
    account: str
    """The name of the WTS account that has its channel."""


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

    def tenants_of(self, account: str) -> list[Tenant]:
        return [tenant for tenant in self.tenants.values() if tenant.account == account]

    def tenant_at(self, account: str, channel: str) -> Tenant | None:
        wanted = contact_key(channel)
        return next((each for each in self.tenants_of(account) if contact_key(each.clinic.channel) == wanted), None)


class Job(NamedTuple):
    """A reminder to look at a row. What is to be done, and whether anything still is, stands in SQL."""

    kind: Literal["turn", "delivery"]
    row: str
    due: datetime
