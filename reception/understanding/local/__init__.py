"""The local reader: the date grammar, the catalogue matcher and the patterns for intents. It needs no model."""

from reception.understanding.local._emergency import find_emergency
from reception.understanding.local._errands import ERRANDS, meant
from reception.understanding.local._message import hear_alone
from reception.understanding.local._overtaken import set_overtaken_aside
from reception.understanding.local._quotes import drop_idle_reactions, quoted_list
from reception.understanding.local._reader import Reading, read
from reception.understanding.local._reminders import read_reminder_answer

__all__ = [
    "ERRANDS",
    "Reading",
    "drop_idle_reactions",
    "find_emergency",
    "hear_alone",
    "meant",
    "quoted_list",
    "read",
    "read_reminder_answer",
    "set_overtaken_aside",
]
