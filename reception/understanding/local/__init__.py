"""The local reader: the date grammar, the catalogue matcher and the classifier of intents. It needs no model."""

from reception.understanding.local._changes import meant, read_change
from reception.understanding.local._emergency import find_doubtful_emergency, find_emergency, withdraws_the_alarm
from reception.understanding.local._errands import ERRANDS, asks_for_something
from reception.understanding.local._message import Heard, hear_alone, is_an_away_message
from reception.understanding.local._overtaken import set_overtaken_aside
from reception.understanding.local._quotes import drop_idle_reactions, quoted_list
from reception.understanding.local._reader import Reading, read
from reception.understanding.local._reminders import read_reminder_answer
from reception.understanding.local._waitlist import join_or_keep

__all__ = [
    "ERRANDS",
    "Heard",
    "Reading",
    "asks_for_something",
    "drop_idle_reactions",
    "find_doubtful_emergency",
    "find_emergency",
    "hear_alone",
    "is_an_away_message",
    "join_or_keep",
    "meant",
    "quoted_list",
    "read",
    "read_change",
    "read_reminder_answer",
    "set_overtaken_aside",
    "withdraws_the_alarm",
]
