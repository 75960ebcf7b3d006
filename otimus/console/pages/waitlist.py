"""The page Lista de espera."""

from fastapi import Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import Typed, changed
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import page_routes
from otimus.console.staff import waitlist
from otimus.console.staff.paging import SIZE, PageNumber
from otimus.console.staff.waitlist import NewEntry
from scheduling import InvalidField

routes = page_routes("/espera")

_PROBLEMS = {
    "wish": ("wish", "Não entendi. Escreva dias e horas futuros, como “terça ou quinta de manhã”."),
    "coverage": (
        "",
        "Pelas regras da clínica, o assistente não marca isso assim. Confira o convênio, o profissional e a idade.",
    ),
    "waitlist": ("", "A lista de espera está desligada nesta clínica."),
}


@routes.get("")
async def show(request: Request, staff: Staff, pagina: PageNumber = 1) -> Response:
    return await page(request, "waitlist.html", found=await waitlist.entries(staff, pagina), ahead=(pagina - 1) * SIZE)


@routes.get("/nova")
async def ask(request: Request, _: Staff, form: Typed) -> Response:
    return fragment(request, "waitlist/add.html", form=form)


@routes.post("/nova")
async def add(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        try:
            entry = await waitlist.add(staff, form.read(NewEntry, procedures=[form["procedures"]]))
            return changed(fragment(request, "waitlist/added.html", entry=entry))
        except InvalidField as error:
            if error.field not in _PROBLEMS:
                raise
            field, problem = _PROBLEMS[error.field]
            form.problems[field] = problem
    return fragment(request, "waitlist/add.html", 422, form=form)


@routes.post("/{entry:int}/tirar")
async def remove(staff: Staff, entry: int) -> Response:
    await waitlist.remove(staff, entry)
    return changed(Response(status_code=204))
