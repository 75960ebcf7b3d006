"""The pages Transferências and Conversas."""

from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import PlainTextResponse

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import changed
from otimus.console.pages.rendering import fragment, page
from otimus.console.pages.routing import go_to, page_routes
from otimus.console.staff import agenda, conversations, transfers
from otimus.console.staff.conversations import Kind
from otimus.console.staff.inputs import Name
from otimus.console.staff.paging import PageNumber
from otimus.testing.replay import SUFFIX

routes = page_routes()

_EMERGENCY = "Há uma emergência nesta conversa. Assuma e leia antes de concluir."


@routes.get("/pulso")
async def pulse(request: Request, _: Staff) -> Response:
    """Every page asks for this now and then, so that an emergency shows wherever the staff are."""
    return await page(request, "pulse.html")


@routes.get("/transferencias")
async def list_transfers(request: Request, staff: Staff, pagina: PageNumber = 1) -> Response:
    found = await transfers.open_transfers(staff, pagina)
    exams = {each.id: await transfers.appointments_of(staff, each) for each in found.items}
    return await page(request, "transfers.html", found=found, exams=exams)


@routes.post("/transferencias/{transfer:int}/concluir")
async def close(staff: Staff, transfer: int) -> Response:
    try:
        await transfers.close(staff, transfer)
    except transfers.EmergencyWaiting:
        return changed(PlainTextResponse(_EMERGENCY, 409))
    return changed(Response(status_code=204))


@routes.get("/conversas")
async def list_conversations(request: Request, staff: Staff) -> Response:
    return await page(request, "conversations.html", found=await conversations.find(staff), filtered=False)


@routes.post("/conversas")
async def search(
    request: Request,
    staff: Staff,
    text: Annotated[Name, Form()] = "",
    kind: Annotated[Kind, Form()] = "all",
    number: Annotated[PageNumber, Form()] = 1,
) -> Response:
    found = await conversations.find(staff, number, text=text, kind=kind)
    return fragment(request, "conversations/found.html", found=found, filtered=bool(text) or kind != "all")


@routes.get("/conversas/{conversation}")
async def show(request: Request, staff: Staff, conversation: str, pagina: PageNumber = 1) -> Response:
    found = await conversations.get(staff, conversation)
    return await page(
        request,
        "conversation.html",
        conversation=found,
        transcript=await conversations.transcript(staff, conversation, pagina),
        transfers=(await transfers.open_transfers(staff, conversation=conversation)).items,
        exams=await agenda.upcoming(staff, found.phone),
        history=(await staff.log(subject=conversations.subject(conversation))).items,
    )


@routes.get("/conversas/{conversation}/roteiro")
async def download(staff: Staff, conversation: str) -> Response:
    text = await conversations.script(staff, conversation)
    saved_as = f'attachment; filename="conversa-{conversation}{SUFFIX}"'
    return Response(text, media_type="application/yaml", headers={"Content-Disposition": saved_as})


@routes.post("/conversas/{conversation}/assumir")
async def take(request: Request, staff: Staff, conversation: str, no_lugar: bool = False) -> Response:
    try:
        await conversations.take(staff, conversation, instead=no_lugar)
    except conversations.AlreadyTaken as taken:
        return changed(PlainTextResponse(f"{taken.by} já assumiu esta conversa.", 409))
    return go_to(request, f"/conversas/{conversation}")


@routes.post("/conversas/{conversation}/devolver")
async def hand_back(staff: Staff, conversation: str) -> Response:
    try:
        await conversations.hand_back(staff, conversation)
    except transfers.EmergencyWaiting:
        return changed(PlainTextResponse(_EMERGENCY, 409))
    return changed(Response(status_code=204))
