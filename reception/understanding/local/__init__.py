"""The local reader: the date grammar, the catalogue matcher and the classifier of intents. It needs no model."""

from reception.understanding.local._emergency import find_doubtful_emergency, find_emergency, withdraws_the_alarm
from reception.understanding.local._errands import ERRANDS, meant
from reception.understanding.local._message import hear_alone, is_an_away_message
from reception.understanding.local._overtaken import set_overtaken_aside
from reception.understanding.local._quotes import drop_idle_reactions, quoted_list
from reception.understanding.local._reader import Reading, read
from reception.understanding.local._reminders import read_reminder_answer

__all__ = [
    "ERRANDS",
    "Reading",
    "drop_idle_reactions",
    "find_doubtful_emergency",
    "find_emergency",
    "hear_alone",
    "is_an_away_message",
    "meant",
    "quoted_list",
    "read",
    "read_reminder_answer",
    "set_overtaken_aside",
    "withdraws_the_alarm",
]
