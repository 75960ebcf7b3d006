"""Time that the staff keep free."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel

from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import agenda
from otimus.console.staff.inputs import NewBlock, Period, period
from scheduling import Block

routes = staff_routes("agenda")


class Blocks(BaseModel):
    items: list[Block]


@routes.get("/blocks")
async def list_blocks(days: Annotated[Period, Depends(period)], office: AtClinic) -> Blocks:
    return Blocks(items=await office.ledger.blocks(days.first, days.last))


@routes.post("/blocks", responses=CONFLICT)
async def block(entry: NewBlock, office: AtClinic) -> Blocks:
    """For a doctor, a room or both. A block of several days has a part for each."""
    return Blocks(items=await agenda.block(office, entry))


@routes.delete("/blocks/{id}", status_code=204, responses=CONFLICT)
async def unblock(id: int, office: AtClinic, every_day: bool = False) -> None:
    await agenda.unblock(office, id, every_day=every_day)
