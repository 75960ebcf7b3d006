"""Whether a danger sign is reported as real and current, or is denied, long past or supposed."""

import re
from dataclasses import dataclass

from language.intent._lexicon import pattern

_REACH = 160
_CUE_REACH = 4
_BREAK, _NEXT_EVENT = pattern("break"), pattern("next_event")


def _has(name: str, said: str) -> bool:
    return bool(pattern(name).search(said))


@dataclass(frozen=True)
class SignMention:
    """Some words of a message, with those around them."""

    words: str
    left: str
    right: str
    before: str
    """From the start of its clause."""
    after: str
    """To the end of its clause."""

    @classmethod
    def of(cls, found: re.Match[str]) -> "SignMention":
        left = found.string[max(found.start() - _REACH, 0) : found.start()].strip()
        right = found.string[found.end() : found.end() + _REACH].strip()
        return cls(found[0], left, right, _BREAK.split(left)[-1].strip(), _BREAK.split(right)[0].strip())

    @property
    def lead(self) -> str:
        return f"{self.before} {self.words}".strip()

    @property
    def clause(self) -> str:
        return f"{self.lead} {self.after}".strip()

    @property
    def around(self) -> str:
        return f"{self.left} {self.words} {self.right}".strip()

    @property
    def denied(self) -> bool:
        if pattern("negative").match(self.words):
            return False
        if _has("denial", self.before):
            admitted = _has("degree", self.after) or ("nunca" in self.before and " tao " in self.words)
            return not admitted and not _has("again", self.right)
        if _has("denial_of_list", self.left):
            return self.left.endswith(" ou") or self.after.startswith(("ou ", "nem "))
        return bool(pattern("denial_after").match(self.right)) and not _has("negative", self.before)

    @property
    def over(self) -> bool:
        """Only a time that belongs to this very event counts: "tem 3 anos e engoliu uma pilha" is news."""
        if not _has("past", self.clause) or _has("now", self.lead) or _has("again", self.around):
            return False
        event = f"{_NEXT_EVENT.split(self.lead)[-1].strip()} {_NEXT_EVENT.split(self.after)[0].strip()}".strip()
        if _has("long_ago", event):
            return not _has("recent", event)
        seen, recovered = _has("seen_by_a_doctor", self.right), _has("recovered", self.right)
        if _has("recent", self.clause):
            return seen and recovered
        return self._dated_from_outside() or (_has("story", event) and (seen or recovered))

    @property
    def supposed(self) -> bool:
        if _has("again", self.right):
            return False
        if _has("about_exams", self.clause) or _has("fiction", self.before):
            return not _has("now", self.clause)
        return self._led_by("supposed")

    @property
    def on_record(self) -> bool:
        """Named as history, or as what an exam was ordered for."""
        return self._led_by("on_record") and not _has("now", self.after) and not _has("again", self.around)

    @property
    def slight(self) -> bool:
        return _has("slight", self.clause)

    def _dated_from_outside(self) -> bool:
        earlier = self.left.removesuffix(self.before).strip()
        later = self.right.removeprefix(self.after).strip()
        return _has("dated_before", earlier) or _has("dated", later)

    def _led_by(self, cues: str) -> bool:
        return any(
            cue.start() <= len(self.before) + 1
            and self.before[cue.end() :].count(" ") <= _CUE_REACH
            and not _has("fact", self.lead[cue.end() :])
            for cue in pattern(cues).finditer(self.lead)
        )
