"""The part of a large clinic's catalogue that a conversation touches."""

from collections.abc import Iterator

from reception.state import Turn
from scheduling import find_mentions, match_complaint

_LATEST_MESSAGES = 4


def touched(turn: Turn) -> Iterator[str]:
    """Names of the catalogue's entries, the most relevant first. Lazy, since a small clinic needs none."""
    draft = turn.draft
    yield from (name for names in turn.order.exams for name in names)
    yield from (*draft.exams, draft.insurance, draft.doctor)
    for words in reversed(turn.dialogue.words[-_LATEST_MESSAGES:]):
        for mention in sorted(find_mentions(turn.clinic, words), key=lambda each: len(each.names)):
            yield from mention.names
        yield from match_complaint(turn.clinic, words)
    yield from (name for names in draft.unclear_exams for name in names)
    yield from (name for one in turn.work.appointments or () for name in (one.procedure, one.doctor))
