"""Keeping time free, and freeing it again."""

from fastapi import Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import Typed, changed
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import page_routes
from otimus.console.staff import agenda
from otimus.console.staff.inputs import Day, NewBlock
from scheduling import NotFound

routes = page_routes("/agenda/bloqueios")


@routes.get("")
async def blocking_form(request: Request, _: Staff, form: Typed) -> Response:
    return fragment(request, "agenda/new_block.html", form=form)


@routes.post("")
async def block(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        parts = await agenda.block(staff, form.read(NewBlock, start=form.moment("start"), end=form.moment("end")))
        return changed(fragment(request, "agenda/block.html", block=parts[0], done="Horário bloqueado."))
    return fragment(request, "agenda/new_block.html", 422, form=form)


@routes.get("/{day}/{block_id:int}")
async def show(request: Request, staff: Staff, day: Day, block_id: int) -> Response:
    for each in await staff.agenda_reader.blocks(day, day):
        if each.id == block_id:
            return fragment(request, "agenda/block.html", block=each, done="")
    raise NotFound(block_id)


@routes.post("/{block_id:int}/liberar")
async def unblock(staff: Staff, block_id: int, form: Typed) -> Response:
    await agenda.unblock(staff, block_id, every_day=bool(form["every_day"]))
    return Response(status_code=204, headers={"HX-Trigger": "changed, close-drawer"})
