"""Tells a clinic's people and systems what happened, through the outbox: by e-mail, signed webhook or function."""

from conversation.events._email import send_email
from conversation.events._event import Event
from conversation.events._function import call_function
from conversation.events._of_turn import events_of, transfer_event
from conversation.events._publish import publish, publish_directly
from conversation.events._webhook import send_webhook

__all__ = [
    "Event",
    "call_function",
    "events_of",
    "publish",
    "publish_directly",
    "send_email",
    "send_webhook",
    "transfer_event",
]
