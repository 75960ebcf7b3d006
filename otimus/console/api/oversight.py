"""What a manager watches and controls."""

from datetime import datetime
from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel

from otimus.console.api.routing import AtClinic, staff_routes
from otimus.console.staff import controls, dropped
from otimus.console.staff.context import LogEntry
from otimus.console.staff.controls import Failure
from otimus.console.staff.dropped import Dropped
from otimus.console.staff.figures import Figures, read_figures
from otimus.console.staff.inputs import Period, period
from otimus.console.staff.paging import Page, PageNumber

routes = staff_routes("oversight")


class Switch(BaseModel):
    paused: bool


class AgentState(Switch):
    since: datetime | None


@routes.get("/figures")
async def get_figures(days: Annotated[Period, Depends(period)], office: AtClinic) -> Figures:
    return await office.database.read(read_figures, office.clinic, days, office.now)


@routes.get("/agent")
async def get_agent(office: AtClinic) -> AgentState:
    since = await controls.paused_since(office)
    return AgentState(paused=since is not None, since=since)


@routes.put("/agent")
async def switch_agent(switch: Switch, office: AtClinic) -> AgentState:
    """While it is paused, whoever writes is passed to the staff. An emergency still gets its guidance."""
    await (controls.pause if switch.paused else controls.resume)(office)
    return await get_agent(office)


@routes.get("/deliveries/failed")
async def list_failed_deliveries(office: AtClinic, page: PageNumber = 1) -> Page[Failure]:
    return await controls.failures(office, page)


@routes.get("/deliveries/dropped")
async def list_dropped_deliveries(office: AtClinic, page: PageNumber = 1) -> Page[Dropped]:
    """Those of the last week that were not sent, because they had ceased to be true or timely."""
    return await dropped.latest(office, page)


@routes.post("/deliveries/{id}/retry", status_code=204)
async def retry_delivery(id: int, office: AtClinic) -> None:
    await controls.retry(office, id)


@routes.get("/audit")
async def list_audit_log(office: AtClinic, page: PageNumber = 1) -> Page[LogEntry]:
    return await office.log(page)
