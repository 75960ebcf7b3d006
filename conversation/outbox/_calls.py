"""A phone call as a channel. Its replies are not sent: they are stored, and the worker that asked takes them away."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, Row, bindparam, select

from conversation._chats import CALL_IS_OVER, CallState, transferred, update
from conversation.events import Event
from conversation.outbox._outbox import Delivery, OutboxWriter
from reception import Handover
from scheduling import Clinic
from storage import outbox

_SAY = outbox.insert().returning(outbox)
_LATEST = (
    select(outbox)
    .where(outbox.c.conversation_id == bindparam("row"), outbox.c.kind == "message")
    .order_by(outbox.c.id.desc())
    .limit(1)
)
_TO_REQUEST = _LATEST.where(outbox.c.payload["request"].as_string() == bindparam("request"))


@dataclass(frozen=True)
class Answer:
    """What the worker is to say, and to do afterwards."""

    say: str = ""
    then: Literal["listen", "hang_up", "transfer"] = "listen"
    transfer_to: str | None = None
    interruptible: bool = True
    """False for what she must hear: an emergency's guidance, or a change that was made."""
    awaits_consent: bool = False
    """Whether a yes may now book, move or cancel. The worker then leaves her longer to add a "mas"."""

    @classmethod
    def stored_in(cls, payload: Mapping[str, Any]) -> "Answer":
        return cls(
            payload["text"],
            payload["then"],
            payload["transfer_to"],
            not payload["essential"],
            payload["awaits_consent"],
        )


def latest_reply(connection: Connection, call: str) -> Row[Any]:
    """There is always one, since a call is stored with its greeting."""
    return connection.execute(_LATEST, {"row": call}).one()


def answer_to(connection: Connection, call: str, request: str) -> Answer | None:
    reply = connection.execute(_TO_REQUEST, {"row": call, "request": request}).first()
    return Answer.stored_in(reply.payload) if reply else None


class CallWriter(OutboxWriter):
    """Answers one of the worker's requests, inside a transaction that has locked the call."""

    def __init__(self, connection: Connection, call: Row[Any], now: datetime, request: str) -> None:
        super().__init__(connection, call.clinic_id, call.id, now)
        self._call = call
        self._request = request

    def say(
        self,
        speech: str,
        *,
        transfer_to: str | None = None,
        hangs_up: bool = False,
        essential: bool = False,
        awaits_consent: bool = False,
    ) -> Row[Any]:
        """Stores the reply, and returns its row. After the call's end it is kept as one that she never heard."""
        is_over = self._call.call_state in CALL_IS_OVER
        number = None if is_over else transfer_to
        if number:
            update(self._connection, self._call.id, call_state=CallState.TRANSFERRING)
        then = "transfer" if number else "hang_up" if hangs_up or is_over else "listen"
        answer = {
            "text": speech,
            "then": then,
            "transfer_to": number,
            "essential": essential,
            "awaits_consent": awaits_consent,
        }
        row = {
            "kind": "message",
            "payload": answer | {"request": self._request},
            "status": Delivery.INTERRUPTED if is_over else Delivery.SENT,
            "created_at": self._now,
            "sent_at": self._now,
        }
        return self._connection.execute(_SAY, row | self._address).one()

    def publish(self, clinic: Clinic, event: Event) -> None:
        super().publish(clinic, replace(event, fields={**event.fields, "canal": "telefone"}))

    def record_handover(self, handover: Handover, console_url: str, *, transfer: bool) -> None:
        """It is a request to call back from the start, and only a transfer that is reported to have worked ends it."""
        self._open_request(handover)
        transferred(self._connection, self._call, self._now, keep_serving=True)
