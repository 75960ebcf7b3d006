"""Messages that the clinic starts, and what patients answer to them."""

from conversation.notices._answers import Answer, read_answer
from conversation.notices._checking import check_notice
from conversation.notices._confirming import confirm_in_calendar
from conversation.notices._courier import send_notice
from conversation.notices._queueing import Change, queue_notice, tell_of_change
from conversation.notices._reminders import is_daytime, queue_reminders

__all__ = [
    "Answer",
    "Change",
    "check_notice",
    "confirm_in_calendar",
    "is_daytime",
    "queue_notice",
    "queue_reminders",
    "read_answer",
    "send_notice",
    "tell_of_change",
]
