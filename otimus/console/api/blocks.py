"""Time that the staff keep free."""

from typing import Annotated

from fastapi import Depends
from pydantic import BaseModel, Field

from otimus.console.api.appointments import Item, item
from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import StaffContext, blocks
from otimus.console.staff.inputs import DateRange, NewBlock, period
from scheduling import Block

routes = staff_routes("agenda")


class BlockList(BaseModel):
    items: list[Block]


class Displaced(Item):
    progress: blocks.Progress


class WholeBlock(BlockList):
    patients: list[Displaced] = Field(description="Each visit that was in it, by its first exam as that now stands.")


@routes.get("/blocks")
async def list_blocks(days: Annotated[DateRange, Depends(period)], staff: AtClinic) -> BlockList:
    return BlockList(items=await staff.agenda_reader.blocks(days.first, days.last))


@routes.post("/blocks", responses=CONFLICT)
async def block(entry: NewBlock, staff: AtClinic) -> WholeBlock:
    """For a doctor, a room or both. A block of several days has a part for each. Appointments in it stay."""
    return await _whole(staff, await blocks.block(staff, entry))


@routes.get("/blocks/{id}")
async def get_block(id: int, staff: AtClinic) -> WholeBlock:
    return await _whole(staff, await staff.agenda_reader.block_parts(id))


@routes.post("/blocks/{id}/tell", responses=CONFLICT)
async def tell_patients(id: int, staff: AtClinic) -> WholeBlock:
    """Asks each of its patients to choose a new time on WhatsApp. Whoever has been reached is not asked again."""
    parts = await staff.agenda_reader.block_parts(id)
    await blocks.tell_patients(staff, parts)
    return await _whole(staff, parts)


@routes.delete("/blocks/{id}", status_code=204, responses=CONFLICT)
async def unblock(id: int, staff: AtClinic, every_day: bool = False) -> None:
    await blocks.unblock(staff, id, every_day=every_day)


async def _whole(staff: StaffContext, parts: list[Block]) -> WholeBlock:
    patients = await blocks.displaced(staff, parts)
    return WholeBlock(
        items=parts, patients=[Displaced(**dict(item(staff, each.exam)), progress=each.progress) for each in patients]
    )
