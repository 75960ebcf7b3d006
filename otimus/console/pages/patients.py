"""A patient's request for her data, or for its erasure, in the manager's drawer."""

from contextlib import suppress

from fastapi import HTTPException, Request, Response

from conversation.privacy import NotErased, WhichPerson
from otimus.console.pages.access import Manager
from otimus.console.pages.forms import Typed
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import page_routes
from otimus.console.staff import patients
from otimus.console.staff.patients import Erasure, Who
from scheduling import NotFound

routes = page_routes("/painel/dados")

_NOT_ERASED = {
    "upcoming": "Nada foi apagado: ainda há agendamento futuro. Cancele-o antes, na agenda.",
    "open_request": "Nada foi apagado: há um pedido em aberto que pode ser de outra pessoa.",
    "busy": "Nada foi apagado: há uma mensagem sendo respondida ou enviada. Tente de novo em instantes.",
}


@routes.get("")
async def ask(request: Request, _: Manager, form: Typed) -> Response:
    return fragment(request, "patient/find.html", form=form)


@routes.post("")
async def find(request: Request, staff: Manager, form: Typed) -> Response:
    with form.noting_problems(), suppress(NotFound):
        try:
            held = await patients.find(staff, form.read(Who))
        except WhichPerson as error:
            return _ask_which(request, form, error)
        return fragment(request, "patient/held.html", form=form, held=held, erased=False)
    form.problems = form.problems or {"": "A clínica não guarda nada com esse número. Tente o CPF e também o telefone."}
    return fragment(request, "patient/find.html", 422, form=form)


@routes.post("/copia")
async def export(staff: Manager, form: Typed) -> Response:
    try:
        reference, text = await patients.copy(staff, form.read(Who))
    except WhichPerson:
        raise HTTPException(422) from None
    saved_as = f'attachment; filename="dados-da-paciente-{reference}.txt"'
    return Response(text, media_type="text/plain", headers={"Content-Disposition": saved_as})


@routes.post("/apagar")
async def erase(request: Request, staff: Manager, form: Typed) -> Response:
    who = form.read(Erasure)
    try:
        return fragment(request, "patient/held.html", form=form, held=await patients.erase(staff, who), erased=True)
    except WhichPerson as error:
        return _ask_which(request, form, error)
    except NotErased as error:
        form.problems[""] = _NOT_ERASED[error.cause]
    return fragment(request, "patient/held.html", 422, form=form, held=await patients.find(staff, who), erased=False)


def _ask_which(request: Request, form: Typed, error: WhichPerson) -> Response:
    return fragment(request, "patient/which.html", form=form, names=error.names)
