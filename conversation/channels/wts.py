"""WTS as a channel: its calls, payloads and errors in our own terms."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import wts_client as wts
from conversation.channels.protocol import ChannelRefused, ChatMessage, ChatState, OutcomeUnknown, RateLimited, TryLater
from spelling import contact_key

_KINDS = {"IMAGE", "AUDIO", "VIDEO", "DOCUMENT", "STICKER", "LOCATION", "CONTACT"}
_STATUSES: dict[str, Literal["delivered", "failed", "deleted"]]
_STATUSES = {"DELIVERED": "delivered", "READ": "delivered", "FAILED": "failed", "DELETED": "deleted"}
_ERRORS = {wts.WtsThrottled: RateLimited, wts.WtsBusy: TryLater, wts.WtsRefused: ChannelRefused}


@asynccontextmanager
async def _channel_errors() -> AsyncIterator[None]:
    try:
        yield
    except wts.WtsError as error:
        kind = next((ours for theirs, ours in _ERRORS.items() if isinstance(error, theirs)), OutcomeUnknown)
        raise kind(str(error), error.retry_after) from None


@dataclass
class WtsChannel:
    client: wts.WtsClient
    files: wts.Files
    call_seconds: float = wts.CALL_SECONDS

    @_channel_errors()
    async def send(self, session_id: str, text: str) -> str:
        return _id_of(await self.client.send(session_id, text))

    @_channel_errors()
    async def send_to(self, clinic_number: str, phone: str, text: str) -> str:
        return _id_of(await self.client.send_to(clinic_number, phone, text))

    @_channel_errors()
    async def send_template(self, clinic_number: str, phone: str, template: str, values: Mapping[str, str]) -> str:
        return _id_of(await self.client.send_template(clinic_number, phone, template, values))

    @_channel_errors()
    async def add_note(self, session_id: str, text: str) -> str:
        return await self.client.add_note(session_id, text)

    @_channel_errors()
    async def transfer(self, session_id: str, department_id: str) -> None:
        await self.client.transfer(session_id, department_id)

    async def show_typing(self, session_id: str) -> None:
        await self.client.show_typing(session_id)

    @_channel_errors()
    async def chat_state(self, session_id: str) -> ChatState:
        session = await self.client.session(session_id)
        return ChatState(
            contact_name=session.contact_details.name,
            phone=session.contact_details.phonenumber,
            tags=session.contact_details.tags_name,
            clinic_number_id=session.channel_id,
            is_supported=session.is_whatsapp_chat,
            is_unanswered=session.is_unanswered,
            department_id=session.department_id if session.is_open else "",
            ended_at=session.end_at,
        )

    @_channel_errors()
    async def clinic_number(self, number_id: str) -> str:
        return await self.client.channel_number(number_id)

    @_channel_errors()
    async def latest_messages(self, session_id: str) -> list[ChatMessage]:
        return [from_wts(each) for each in await self.client.latest_messages(session_id) if each.is_chat]

    @_channel_errors()
    async def latest_notes(self, session_id: str) -> list[ChatMessage]:
        return [from_wts(each) for each in await self.client.latest_notes(session_id)]

    @_channel_errors()
    async def messages_with(self, clinic_number: str, phone: str, since: datetime) -> list[ChatMessage]:
        messages = []
        for session in await self.client.latest_sessions(phone):
            if session.end_at is None or session.end_at >= since:
                number = await self.clinic_number(session.channel_id)
                if not number or contact_key(number) == contact_key(clinic_number):
                    messages += await self.latest_messages(session.id)
        return messages

    @_channel_errors()
    async def download(self, address: str, most_bytes: int) -> bytes | None:
        try:
            return await self.files.download(address, most_bytes)
        except wts.FileTooLarge:
            return None


def from_wts(message: wts.Message) -> ChatMessage:
    return ChatMessage(
        id=message.id,
        session_id=message.session_id,
        sender="patient" if message.is_from_contact else "attendant" if message.is_typed_by_a_person else "software",
        kind=message.type.lower() if message.type in _KINDS and not message.is_platform_notice else "text",
        text="" if message.is_platform_notice else message.words,
        clinic_number=message.channel,
        phone=message.contact,
        status=_STATUSES.get(message.status),
        why_failed=message.why_failed,
        template_id=message.template_id,
        refers_to=message.ref_id,
        reaction=message.details.reaction_from_contact,
        media_url=message.details.file.public_url,
        is_being_transcribed=message.details.transcription.processing,
        written_at=message.timestamp or message.created_at,
        updated_at=message.updated_at,
        edited_at=message.edited_at,
    )


def _id_of(receipt: wts.Receipt) -> str:
    if receipt.status == "FAILED":
        raise ChannelRefused(f"WhatsApp did not take it: {receipt.why_failed or 'no reason given'}")
    return receipt.id
