"""Tasks drawn from any clinic file. Each kind is a function; a kind for which the clinic has no use is left out."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from random import Random

from otimus.testing.evaluation._task import Task
from otimus.testing.evaluation.tasks import (
    _changes,
    _detours,
    _exams,
    _history,
    _people,
    _series,
    _services,
    _staff,
    _times,
    _waitlist,
)
from otimus.testing.evaluation.tasks._draw import Draw, Unsuitable
from scheduling import Clinic

_GROUPS = (_times, _exams, _services, _history, _series, _people, _detours, _changes, _waitlist, _staff)
KINDS = {kind.__name__: kind for group in _GROUPS for kind in group.KINDS}
_ATTEMPTS = 300


async def generate(clinic: Clinic, kind: str, number: int, seed: int, today: date) -> Task | None:
    """The same arguments give the same task, whichever others are generated."""
    random = Random(f"{seed} {kind} {number}")
    for _ in range(_ATTEMPTS):
        with suppress(Unsuitable):
            task: Task = await KINDS[kind](Draw(clinic, today, random))
            return replace(task, id=f"{kind}-{number}")
    return None
