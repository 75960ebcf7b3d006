"""What a caller says: stored like a message, and answered by a turn that runs at once, in the same request."""

import asyncio
from dataclasses import dataclass
from time import monotonic

from sqlalchemy import Connection, bindparam, select

from conversation._chats import CallState, update
from conversation._limits import MESSAGE_CHARACTERS, QUICK_TO_READ
from conversation._services import Job, Services
from conversation.calls._call import UnknownCall, call_conversation, lock_call, while_not_open
from conversation.outbox import Answer, Delivery, answer_to, latest_reply, set_status
from conversation.turns import run_turn
from language.intent import read_emergency
from storage import inbox, insert_new

UTTERANCE_CHARACTERS = MESSAGE_CHARACTERS
_LOOK_AGAIN_SECONDS = 0.05
_PATIENCE_SECONDS = 25
_READ_AT = select(inbox.c.consumed_at).where(
    inbox.c.conversation_id == bindparam("row"), inbox.c.key == bindparam("request")
)


@dataclass(frozen=True)
class Utterance:
    id: str
    text: str
    heard: bool
    """Whether our last reply had played to its end before she began."""

    @property
    def request(self) -> str:
        return f"utterance:{self.id}"


class StillAnswering(Exception):
    """Another process has the turn, and has not finished it. Asking again is safe."""


async def hear(services: Services, call_id: str, utterance: Utterance) -> tuple[Answer, list[Job]]:
    """If she speaks again before the reply is ready, the later utterance gets one reply for both, and this one none."""
    if len(utterance.text) < QUICK_TO_READ:
        urgent = _is_urgent(utterance)
    else:
        urgent = await asyncio.to_thread(_is_urgent, utterance)
    if answer := await services.database.receive(_store, services, call_id, utterance, urgent=urgent):
        return answer, []
    call, jobs, limit = call_conversation(call_id), list[Job](), monotonic() + _PATIENCE_SECONDS
    while True:
        following = await run_turn(services, call)
        jobs += [job for job in following if isinstance(job, Job)]
        if answer := await services.database.read(_answer, call, utterance):
            return answer, jobs
        if monotonic() > limit:
            raise StillAnswering
        if not following:  # another process has the turn, or had it and died
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)


def _is_urgent(utterance: Utterance) -> bool:
    return read_emergency(utterance.text, unmistakable=True) is not None


def _store(connection: Connection, services: Services, call_id: str, said: Utterance, *, urgent: bool) -> Answer | None:
    """Returns the answer if it needs no turn. Once the agent's part is over, only an emergency gets one."""
    call, _ = lock_call(connection, services, call_id)
    now, is_served = services.clock(), urgent or call.call_state == CallState.OPEN
    entry = {
        "conversation_id": call.id,
        "key": said.request,
        "sender": "patient",
        "kind": "text" if said.text else "unclear_audio",
        "text": said.text,
        "urgent": urgent,
        "written_at": now,
        "received_at": now,
        "consumed_at": None if is_served else now,
    }
    is_new = insert_new(connection, inbox, entry)
    if not is_served:
        return answer_to(connection, call.id, said.request) or while_not_open(connection, call)
    if not is_new:
        return None
    if not said.heard:
        set_status(connection, latest_reply(connection, call.id), Delivery.INTERRUPTED)
    update(connection, call.id, version=call.version + 1, due_at=now, last_inbound_at=now)
    if call.lease and call.lease_ends_at > now and not call.intent:  # nobody waits for a turn that is outdated
        update(connection, call.id, lease=None, attempts=call.attempts - 1)
    return None


def _answer(connection: Connection, call: str, said: Utterance) -> Answer | None:
    """None while no turn has read it."""
    entry = connection.execute(_READ_AT, {"row": call, "request": said.request}).first()
    if entry is None:
        raise UnknownCall(call)
    return (answer_to(connection, call, said.request) or Answer()) if entry.consumed_at else None
