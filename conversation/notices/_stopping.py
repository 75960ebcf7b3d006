"""Tells a wish for no more reminders from whatever came with it."""

import re
from dataclasses import replace

from language.intent import Intent, read_intents
from reception import Said

_CLAUSES = re.compile(r"(?<=[.,;!?\n])\s*|\s+e\s+")


def split_stop(burst: list[Said]) -> tuple[bool, list[Said]]:
    """Whether she wants no more, and what else she said."""
    if not any(_stops(said.text) for said in burst):
        return (True, []) if _stops("\n".join(said.text for said in burst)) else (False, burst)
    others = [_without_stop(said) if _stops(said.text) else said for said in burst]
    return True, [said for said in others if said]


def _without_stop(said: Said) -> Said | None:
    rest = " ".join(clause for clause in _CLAUSES.split(said.text) if not _stops(clause)).strip(" ,;")
    return replace(said, text=rest) if rest and not _stops(rest) else None


def _stops(text: str) -> bool:
    return Intent.STOP_REMINDERS in read_intents(text)
