"""When turns and deliveries are tried, and tried again."""

import random
from datetime import timedelta

EARLY = timedelta(seconds=0.25)
"""Clocks differ between machines, so a job may come this much before its time."""
LONGEST_PAUSE_SECONDS = 300


def back_off(attempts: int) -> timedelta:
    return timedelta(seconds=min(2 ** min(attempts - 1, 10), LONGEST_PAUSE_SECONDS) * random.uniform(0.5, 1))
