"""What she must say in so many words, because the classifier's word is not enough for it."""

import re

from language.intent._lexicon import pattern
from language.intent._spelling import spell

_SENTENCE = re.compile(r"[^,.!?\n]+\??")


def refuses_reminders(text: str) -> bool:
    return _has("no_more_reminders", text) and not keeps_reminders(text)


def keeps_reminders(text: str) -> bool:
    return _has("keeps_reminders", text)


def denies_an_emergency(text: str) -> bool:
    """Asking whether it is one is no denial."""
    return any(_has("no_emergency", each) for each in _SENTENCE.findall(text) if not each.endswith("?"))


def is_undecided(text: str) -> bool:
    return _has("undecided", text)


def sounds_automatic(text: str) -> bool:
    return _has("automatic", text)


def _has(name: str, text: str) -> bool:
    return pattern(name).search(spell(text)) is not None
