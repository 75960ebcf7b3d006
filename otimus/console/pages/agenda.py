"""The agenda's page: looking, searching, printing and exporting."""

from typing import Annotated

from fastapi import Depends, Form, Query, Request, Response
from fastapi.responses import JSONResponse

from language.facts import write_date
from otimus.console.pages.access import Staff
from otimus.console.pages.board import View, read_board
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import Action, spreadsheet
from otimus.console.staff.inputs import Name, Period, period
from otimus.console.staff.paging import Page, PageNumber

routes = page_routes("/agenda")

Shown = Annotated[View, Query()]


@routes.get("")
async def show(request: Request, office: Staff, view: Shown) -> Response:
    view.dia = view.dia or office.today
    return await page(request, "agenda.html", view=view, board=await read_board(office, view))


@routes.get("/eventos")
async def events(office: Staff, view: Shown) -> Response:
    return JSONResponse((await read_board(office, view)).widget())


@routes.post("/busca")
async def search(
    request: Request, office: Staff, text: Annotated[str, Form()] = "", number: Annotated[PageNumber, Form()] = 1
) -> Response:
    """A POST, so that no name or CPF ends up in a log or in the browser's history."""
    found = await office.ledger.search(text, page=number)
    return fragment(request, "agenda/found.html", text=text.strip(), found=Page(found.appointments, number, found.more))


@routes.get("/imprimir")
async def print_days(request: Request, office: Staff, view: Shown) -> Response:
    board = await read_board(office, view)
    await office.record(Action.PRINT, detail=" a ".join(map(write_date, sorted(set(board.period)))))
    return fragment(request, "agenda/print.html", board=board)


@routes.get("/exportar")
async def export_form(request: Request, office: Staff, view: Shown) -> Response:
    return fragment(request, "agenda/export.html", view=view, period=view.period(office.today))


@routes.get("/planilha")
async def export(
    request: Request, office: Staff, days: Annotated[Period, Depends(period)], doctor: Name = "", unit: Name = ""
) -> Response:
    content = await spreadsheet.export(office, days, whole_cpf=request.state.user.manages, doctor=doctor, unit=unit)
    saved_as = f'attachment; filename="agenda-{days.first}-a-{days.last}.csv"'
    return Response(content, media_type="text/csv", headers={"Content-Disposition": saved_as})
