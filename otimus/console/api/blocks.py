"""Time that the staff keep free."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel

from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import agenda
from otimus.console.staff.inputs import DateRange, NewBlock, period
from scheduling import Block

routes = staff_routes("agenda")


class BlockList(BaseModel):
    items: list[Block]


@routes.get("/blocks")
async def list_blocks(days: Annotated[DateRange, Depends(period)], staff: AtClinic) -> BlockList:
    return BlockList(items=await staff.agenda_reader.blocks(days.first, days.last))


@routes.post("/blocks", responses=CONFLICT)
async def block(entry: NewBlock, staff: AtClinic) -> BlockList:
    """For a doctor, a room or both. A block of several days has a part for each."""
    return BlockList(items=await agenda.block(staff, entry))


@routes.delete("/blocks/{id}", status_code=204, responses=CONFLICT)
async def unblock(id: int, staff: AtClinic, every_day: bool = False) -> None:
    await agenda.unblock(staff, id, every_day=every_day)
