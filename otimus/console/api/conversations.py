"""Conversations and transfers."""

from fastapi import Response

from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import conversations, transfers
from otimus.console.staff.conversations import Conversation, Kind
from otimus.console.staff.inputs import Name, StaffInput
from otimus.console.staff.paging import Page, PageNumber
from otimus.console.staff.transcript import TranscriptLine
from otimus.console.staff.transfers import OpenTransfer

routes = staff_routes("conversations")


class ContactSearch(StaffInput):
    text: Name
    kind: Kind = "all"
    page: PageNumber = 1


@routes.get("/transfers")
async def list_open_transfers(staff: AtClinic, page: PageNumber = 1) -> Page[OpenTransfer]:
    """Emergencies first, then the longest wait."""
    return await transfers.open_transfers(staff, page)


@routes.post("/transfers/{id}/close", status_code=204, responses=CONFLICT)
async def close_transfer(id: int, staff: AtClinic) -> None:
    """Concludes this request alone. After the conversation's last one, the agent answers again."""
    await transfers.close(staff, id)


@routes.get("/conversations")
async def list_conversations(staff: AtClinic, kind: Kind = "all", page: PageNumber = 1) -> Page[Conversation]:
    return await conversations.find(staff, page, kind=kind)


@routes.post("/conversations/search")
async def search_conversations(entry: ContactSearch, staff: AtClinic) -> Page[Conversation]:
    """By her WhatsApp name, her phone, or the name or CPF of an appointment."""
    return await conversations.find(staff, entry.page, text=entry.text, kind=entry.kind)


@routes.get("/conversations/{id}")
async def get_conversation(id: str, staff: AtClinic) -> Conversation:
    return await conversations.get(staff, id)


@routes.get("/conversations/{id}/transcript")
async def get_transcript(id: str, staff: AtClinic, page: PageNumber = 1) -> Page[TranscriptLine]:
    """The first page is the latest; within a page, the oldest line comes first."""
    return await conversations.transcript(staff, id, page)


@routes.get(
    "/conversations/{id}/script", response_class=Response, responses={200: {"content": {"application/yaml": {}}}}
)
async def download_script(id: str, staff: AtClinic) -> Response:
    """For `otimus replay`, with personal data replaced."""
    return Response(await conversations.script(staff, id), media_type="application/yaml")


@routes.post("/conversations/{id}/take", responses=CONFLICT)
async def take(id: str, staff: AtClinic, instead: bool = False) -> Conversation:
    """Pauses the agent in this conversation. If someone has it in the console, only `instead` of her."""
    await conversations.take(staff, id, instead=instead)
    return await conversations.get(staff, id)


@routes.post("/conversations/{id}/hand-back", responses=CONFLICT)
async def hand_back(id: str, staff: AtClinic) -> Conversation:
    """Closes its transfers, and has the agent answer the patient's next message. Take an emergency first."""
    await conversations.hand_back(staff, id)
    return await conversations.get(staff, id)
