"""Keeping time free, telling the patients who were in it, and freeing it again."""

from datetime import timedelta

from fastapi import Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import Form, Typed, changed
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import page_routes
from otimus.console.staff import StaffContext, blocks, words
from otimus.console.staff.inputs import NewBlock

routes = page_routes("/agenda/bloqueios")


@routes.get("")
async def blocking_form(request: Request, _: Staff, form: Typed) -> Response:
    return fragment(request, "agenda/new_block.html", form=form)


@routes.post("")
async def block(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        parts = await blocks.block(staff, _new_block(form))
        return changed(await _details(request, staff, parts[0].id, "Horário bloqueado."))
    return fragment(request, "agenda/new_block.html", 422, form=form)


@routes.get("/{block_id:int}")
async def show(request: Request, staff: Staff, block_id: int) -> Response:
    return await _details(request, staff, block_id)


@routes.post("/{block_id:int}/avisar")
async def tell(request: Request, staff: Staff, block_id: int) -> Response:
    told = await blocks.tell_patients(staff, await staff.agenda_reader.block_parts(block_id))
    done = f"{words.count(told, 'aviso')} a caminho." if told else "Não havia mais ninguém para avisar."
    return changed(await _details(request, staff, block_id, done))


@routes.post("/{block_id:int}/liberar")
async def unblock(staff: Staff, block_id: int, form: Typed) -> Response:
    await blocks.unblock(staff, block_id, every_day=bool(form["every_day"]))
    return Response(status_code=204, headers={"HX-Trigger": "changed, close-drawer"})


def _new_block(form: Form) -> NewBlock:
    """What is left empty means one whole day."""
    start = f"{form['start_day']}T{form['start_time'] or '00:00'}"
    end = f"{form['end_day'] or form['start_day']}T{form['end_time'] or '23:59'}"
    entry = form.read(NewBlock, start=start, end=end)
    if not form["end_time"] and entry.end.year < 2200:
        entry.end += timedelta(minutes=1)
    return entry


async def _details(request: Request, staff: StaffContext, block_id: int, done: str = "") -> Response:
    parts = await staff.agenda_reader.block_parts(block_id)
    part, patients = next(each for each in parts if each.id == block_id), await blocks.displaced(staff, parts)
    return fragment(request, "agenda/block.html", block=part, parts=parts, patients=patients, done=done)
