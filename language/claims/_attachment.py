"""Which of a sentence's mentions go together."""

import re
from collections.abc import Sequence
from typing import TypeVar

from language.claims._mentions import Mention

M = TypeVar("M", bound=Mention)

_LISTED = re.compile(r"\)?(?:,| e| ou| \+| mais)(?: (?:com|n?[ao]|d[ao]))*(?: (?:dra?|doutora?))? ")
_BOUND = re.compile(r" ?\(?(?:(?:com|de|d[ao]|n[ao]|para|pel[ao]|[-–]) )?(?:[ao] )?(?:(?:dra?|doutora?) )?")


def attached(thing: Mention, things: Sequence[Mention], labels: Sequence[M], text: str) -> list[M]:
    """The labels that go with one of a sentence's things: the day of a time, or the exam of a price.

    A sentence keeps to one order, "terça às 8h e quinta às 10h" or "às 8h de terça e às 10h de quinta".
    """
    before = [label for label in labels if label.end <= thing.start]
    after = [label for label in labels if label.start >= thing.end]
    labels_lead = bool(labels) and labels[0].start < things[0].start
    if after and (not labels_lead or _BOUND.fullmatch(text, thing.end, after[0].start)):
        return _run(after, text)
    return _run(before[::-1], text) if labels_lead else []


def _run(labels: Sequence[M], text: str) -> list[M]:
    """The first label and those listed with it, as in "terça e quinta"."""
    run = list(labels[:1])
    for label in labels[1:]:
        if not _LISTED.fullmatch(text, min(run[-1].end, label.end), max(run[-1].start, label.start)):
            break
        run.append(label)
    return run
