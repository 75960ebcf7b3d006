"""Queues what must go out, and records what became of it."""

from conversation.outbox._calls import Answer, CallWriter, answer_to, latest_reply
from conversation.outbox._echoes import could_be, discover_attendant, match_echo
from conversation.outbox._outbox import (
    UNSETTLED,
    Delivery,
    OutboxWriter,
    drop,
    give_up,
    put_off,
    set_status,
    shown_in,
    take_back_report,
)

__all__ = [
    "UNSETTLED",
    "Answer",
    "CallWriter",
    "Delivery",
    "OutboxWriter",
    "answer_to",
    "could_be",
    "discover_attendant",
    "drop",
    "give_up",
    "latest_reply",
    "match_echo",
    "put_off",
    "set_status",
    "shown_in",
    "take_back_report",
]
