"""How much one contact may ask of the agent, and when work is tried again."""

import random
from datetime import timedelta

MESSAGE_CHARACTERS = 4000
SEARCHED_CHARACTERS = 65_536
"""How much of a longer message is searched for an emergency. WhatsApp carries no more."""
QUICK_TO_READ = 200
"""In characters. Longer text is searched for an emergency on a thread."""
BURST_CHARACTERS = 5000
"""All that a turn reads. A longer burst goes to the staff."""
UNANSWERED_MESSAGES = 30
"""A burst this long goes to the staff, and what follows it is stored but not read."""
REPLIES_AN_HOUR = 40
"""Stops two bots from talking for ever."""
REPLIES_IN_A_CALL = 80
"""Spoken turns are shorter than written ones."""
STALE_AFTER = timedelta(hours=12)
"""WTS delivers old messages again. One this old is left to the staff."""
EARLY = timedelta(seconds=0.25)
"""Clocks differ between machines, so a job may come this much before its time."""
LONGEST_PAUSE_SECONDS = 300


def back_off(attempts: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(attempts - 1, 10), LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1))
