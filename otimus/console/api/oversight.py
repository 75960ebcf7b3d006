"""What a manager watches and controls."""

from datetime import datetime
from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel

from otimus.console.api.routing import AtClinic, staff_routes
from otimus.console.staff import controls, deliveries
from otimus.console.staff.context import LogEntry
from otimus.console.staff.deliveries import DroppedDelivery, TroubledDelivery
from otimus.console.staff.figures import Figures, read_figures
from otimus.console.staff.inputs import DateRange, period
from otimus.console.staff.paging import Page, PageNumber

routes = staff_routes("oversight")


class Switch(BaseModel):
    paused: bool


class AgentState(Switch):
    since: datetime | None


@routes.get("/figures")
async def get_figures(days: Annotated[DateRange, Depends(period)], staff: AtClinic) -> Figures:
    return await staff.database.read(read_figures, staff.clinic, days, staff.now)


@routes.get("/agent")
async def get_agent(staff: AtClinic) -> AgentState:
    since = await controls.paused_since(staff)
    return AgentState(paused=since is not None, since=since)


@routes.put("/agent")
async def switch_agent(switch: Switch, staff: AtClinic) -> AgentState:
    """While it is paused, whoever writes is passed to the staff. An emergency still gets its guidance."""
    await (controls.pause if switch.paused else controls.resume)(staff)
    return await get_agent(staff)


@routes.get("/deliveries/failed")
async def list_failed_deliveries(staff: AtClinic, page: PageNumber = 1) -> Page[TroubledDelivery]:
    return await deliveries.failed(staff, page)


@routes.get("/deliveries/stuck")
async def list_stuck_deliveries(staff: AtClinic, page: PageNumber = 1) -> Page[TroubledDelivery]:
    """What WTS has not taken for half a minute, and is still being tried."""
    return await deliveries.stuck(staff, page)


@routes.get("/deliveries/dropped")
async def list_dropped_deliveries(staff: AtClinic, page: PageNumber = 1) -> Page[DroppedDelivery]:
    """Those of the last week that were not sent, because they had ceased to be true or timely."""
    return await deliveries.dropped(staff, page)


@routes.post("/deliveries/{id}/retry", status_code=204)
async def retry_delivery(id: int, staff: AtClinic) -> None:
    await deliveries.retry(staff, id)


@routes.get("/audit")
async def list_audit_log(staff: AtClinic, page: PageNumber = 1) -> Page[LogEntry]:
    return await staff.log(page)
