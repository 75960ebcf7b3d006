"""Conversations and transfers."""

from fastapi import Response

from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import conversations, transfers
from otimus.console.staff.conversations import Conversation, Kind
from otimus.console.staff.inputs import Entry, Name
from otimus.console.staff.paging import Page, PageNumber
from otimus.console.staff.transcript import Line
from otimus.console.staff.transfers import Transfer

routes = staff_routes("conversations")


class ContactSearch(Entry):
    text: Name
    kind: Kind = "all"
    page: PageNumber = 1


@routes.get("/transfers")
async def list_open_transfers(office: AtClinic, page: PageNumber = 1) -> Page[Transfer]:
    """Emergencies first, then the longest wait."""
    return await transfers.open_transfers(office, page)


@routes.get("/conversations")
async def list_conversations(office: AtClinic, kind: Kind = "all", page: PageNumber = 1) -> Page[Conversation]:
    return await conversations.find(office, page, kind=kind)


@routes.post("/conversations/search")
async def search_conversations(entry: ContactSearch, office: AtClinic) -> Page[Conversation]:
    """By the contact's name or phone."""
    return await conversations.find(office, entry.page, text=entry.text, kind=entry.kind)


@routes.get("/conversations/{id}")
async def get_conversation(id: str, office: AtClinic) -> Conversation:
    return await conversations.get(office, id)


@routes.get("/conversations/{id}/transcript")
async def get_transcript(id: str, office: AtClinic, page: PageNumber = 1) -> Page[Line]:
    """The first page is the latest; within a page, the oldest line comes first."""
    return await conversations.transcript(office, id, page)


@routes.get(
    "/conversations/{id}/script", response_class=Response, responses={200: {"content": {"application/yaml": {}}}}
)
async def download_script(id: str, office: AtClinic) -> Response:
    """For `otimus replay`, with personal data replaced."""
    return Response(await conversations.script(office, id), media_type="application/yaml")


@routes.post("/conversations/{id}/take")
async def take(id: str, office: AtClinic) -> Conversation:
    """Pauses the agent in this conversation."""
    await conversations.take(office, id)
    return await conversations.get(office, id)


@routes.post("/conversations/{id}/hand-back", responses=CONFLICT)
async def hand_back(id: str, office: AtClinic) -> Conversation:
    """Closes its transfers, and has the agent answer the patient's next message. Take an emergency first."""
    await conversations.hand_back(office, id)
    return await conversations.get(office, id)
