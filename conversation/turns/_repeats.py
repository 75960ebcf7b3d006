"""Notices another robot: it says the same thing to whatever we answer, and nothing advances."""

import hashlib
import re
from datetime import timedelta

from language import fold
from reception import Round, Turn, find_emergency

_WITHIN = timedelta(hours=1)
_SENTENCE = 15
"""In letters. People do repeat "oi" and "sim"."""
_SAME_ROUNDS, _ALIKE_ROUNDS = 2, 5
"""How many are answered: of one sentence; and of short words, or a text with changing numbers."""
_ATTACHMENTS = ("image", "document", "video")


def round_of(turn: Turn) -> Round | None:
    """None for a turn with an attachment: people send the pages of a document one by one."""
    if any(said.kind in _ATTACHMENTS for said in turn.said):
        return None
    text = fold(" ".join(said.text or said.kind for said in turn.said))
    letters = re.sub(r"[\W\d]", "", text)
    # A robot that only changes a number must not use up the guidance of the person behind it.
    same = _digest(letters if find_emergency(turn) else text) if len(letters) >= _SENTENCE else ""
    return Round(at=turn.now, same=same, alike=_digest(letters))


def rounds_over(turn: Turn, this: Round) -> int:
    """0 while it is still answered, 1 when the limit is first passed, and more after that."""
    recent = [each for each in turn.dialogue.rounds if this.at - each.at < _WITHIN]
    same = sum(each.same == this.same for each in recent) if this.same else 0
    alike = sum(each.alike == this.alike for each in recent)
    return max(0, same + 1 - _SAME_ROUNDS, alike + 1 - _ALIKE_ROUNDS)


def count_round(turn: Turn, this: Round) -> None:
    advanced = turn.work.progressed or turn.booked or turn.changed
    turn.dialogue.rounds = () if advanced else (*turn.dialogue.rounds, this)[-4 * _ALIKE_ROUNDS :]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:4]  # too short to give a CPF away
