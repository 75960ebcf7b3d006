"""The agenda's page: looking, searching, printing and exporting."""

from typing import Annotated

from fastapi import Depends, Form, Query, Request, Response
from fastapi.responses import JSONResponse

from language.facts import write_date
from otimus.console.pages.access import Staff
from otimus.console.pages.board import View, read_board
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import Action, blocks, notices, spreadsheet
from otimus.console.staff.inputs import DateRange, Name, period
from otimus.console.staff.paging import Page, PageNumber

routes = page_routes("/agenda")

Shown = Annotated[View, Query()]


@routes.get("")
async def show(request: Request, staff: Staff, view: Shown) -> Response:
    view.dia = view.dia or staff.today
    board, unsettled = await read_board(staff, view), await blocks.unsettled(staff)
    return await page(request, "agenda.html", view=view, board=board, unsettled=unsettled)


@routes.get("/telefonar")
async def calls(request: Request, staff: Staff) -> Response:
    return fragment(request, "agenda/calls.html", calls=await notices.calls(staff))


@routes.get("/eventos")
async def events(staff: Staff, view: Shown) -> Response:
    return JSONResponse((await read_board(staff, view)).widget())


@routes.post("/busca")
async def search(
    request: Request, staff: Staff, text: Annotated[str, Form()] = "", number: Annotated[PageNumber, Form()] = 1
) -> Response:
    """A POST, so that no name or CPF ends up in a log or in the browser's history."""
    found = await staff.agenda_reader.search(text, page=number)
    return fragment(request, "agenda/found.html", text=text.strip(), found=Page(found.appointments, number, found.more))


@routes.get("/imprimir")
async def print_days(request: Request, staff: Staff, view: Shown) -> Response:
    board = await read_board(staff, view)
    await staff.record(Action.PRINT, detail=" a ".join(map(write_date, sorted(set(board.period)))))
    return fragment(request, "agenda/print.html", board=board)


@routes.get("/exportar")
async def export_form(request: Request, staff: Staff, view: Shown) -> Response:
    return fragment(request, "agenda/export.html", view=view, period=view.period(staff.today))


@routes.get("/planilha")
async def export(
    request: Request,
    staff: Staff,
    days: Annotated[DateRange, Depends(period)],
    doctor: Name = "",
    unit: Name = "",
    room: Name = "",
) -> Response:
    content = await spreadsheet.export(
        staff, days, whole_cpf=request.state.user.manages, doctor=doctor, unit=unit, room=room
    )
    saved_as = f'attachment; filename="agenda-{days.first}-a-{days.last}.csv"'
    return Response(content, media_type="text/csv", headers={"Content-Disposition": saved_as})
