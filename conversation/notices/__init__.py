"""Messages that the clinic starts, and what patients answer to them."""

from conversation.notices._answers import confirmed_in, load_reminders, record_answer, sent_notices
from conversation.notices._approvals import follow_approvals
from conversation.notices._calls import can_write_to, changed_on_call, confirm_call
from conversation.notices._checking import check_notice, exams_to_tell, reword
from conversation.notices._queueing import Change, queue_notice, take_back_absence, tell_of_absence, tell_of_change
from conversation.notices._reminders import daytime_from, is_daytime, is_outside_pilot, queue_reminders
from conversation.notices._sending import FREE_TEXT_WINDOW, confirm_in_calendar, send_notice
from conversation.notices._wording import news_of, words_of_offer

__all__ = [
    "FREE_TEXT_WINDOW",
    "Change",
    "can_write_to",
    "changed_on_call",
    "check_notice",
    "confirm_call",
    "confirm_in_calendar",
    "confirmed_in",
    "daytime_from",
    "exams_to_tell",
    "follow_approvals",
    "is_daytime",
    "is_outside_pilot",
    "load_reminders",
    "news_of",
    "queue_notice",
    "queue_reminders",
    "record_answer",
    "reword",
    "send_notice",
    "sent_notices",
    "take_back_absence",
    "tell_of_absence",
    "tell_of_change",
    "words_of_offer",
]
