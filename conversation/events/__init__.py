"""Tells a clinic's people and systems what happened, through the outbox: by e-mail, signed webhook or function."""

from conversation.events._alerts import alert, alert_directly, is_news
from conversation.events._email import send_email
from conversation.events._event import Event, emergency_event, events_of, transfer_event
from conversation.events._function import call_function
from conversation.events._publish import publish
from conversation.events._webhook import send_webhook

__all__ = [
    "Event",
    "alert",
    "alert_directly",
    "call_function",
    "emergency_event",
    "events_of",
    "is_news",
    "publish",
    "send_email",
    "send_webhook",
    "transfer_event",
]
