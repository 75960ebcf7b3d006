"""Tells a clinic's people and systems what happened, through the outbox: by e-mail, signed webhook or function."""

from conversation.events._alerts import advise, alert, alert_directly
from conversation.events._event import Event, emergency_event, events_of, transfer_event
from conversation.events._function import call_function
from conversation.events._publish import NOTIFIERS, publish, publish_booked, publish_change

__all__ = [
    "NOTIFIERS",
    "Event",
    "advise",
    "alert",
    "alert_directly",
    "call_function",
    "emergency_event",
    "events_of",
    "publish",
    "publish_booked",
    "publish_change",
    "transfer_event",
]
