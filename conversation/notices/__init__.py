"""Messages that the clinic starts, and what patients answer to them."""

from conversation.notices._answers import confirmed_in, load_reminders, record_answer
from conversation.notices._checking import check_notice
from conversation.notices._queueing import Change, queue_notice, tell_of_change
from conversation.notices._reminders import is_daytime, queue_reminders
from conversation.notices._sending import confirm_in_calendar, send_notice

__all__ = [
    "Change",
    "check_notice",
    "confirm_in_calendar",
    "confirmed_in",
    "is_daytime",
    "load_reminders",
    "queue_notice",
    "queue_reminders",
    "record_answer",
    "send_notice",
    "tell_of_change",
]
