"""Where a name starts and ends in a stretch of words, going by what each word is known to be."""

import re
from collections.abc import Sequence

from language._text import fold
from language.facts._grammar import words
from language.facts._vocabulary import COMMON_WORDS, FIRST_NAMES, ORDINARY_WORDS, SURNAMES

PARTICLES = words("da|de|do|das|dos|e|di|du|del|van|von")
_LIKE_A_NAME = re.compile(
    r"[kwy']|[tp]h|ll|nn|tt|..([aei]n[ei]|[ei]l[dmz][ao]|[sl]on|ton|ete|[nl]ice|[ln]ia|eide|el[ei]?)$"
)
_ONLY_ORDINARY = re.compile(r"...(mente|zinh[ao]|[ai]dinh[ao]|issim[ao])$")


def name_within(written: Sequence[str]) -> range:
    """The positions left without the ordinary words at either end: "Põe Ana Lima aí". It may be empty."""
    folded = [fold(word) for word in written]
    start, end = 0, len(folded)
    while start < end and (_leads_in(written[start:]) or (start and folded[start] in COMMON_WORDS)):
        start += 1
    is_capitalised = start < end and written[start].istitle()
    for at in range(start + 1, end):
        # Any word may be a surname: with a capital, or between the names.
        if _is_ordinary(folded[at]) and not (is_capitalised and written[at].istitle()):
            is_enclosed = at + 1 < end and folded[at + 1] in SURNAMES
            is_needed = at == end - 1 and folded[at - 1] in PARTICLES - {"e"}
            if not (is_enclosed or is_needed):
                end = at
                break
    while end > start and _is_a_link(folded[end - 1]):
        end -= 1
    return range(start, end)


def has_a_doubtful_end(written: Sequence[str]) -> bool:
    """Whether the first or the last word may be no part of the name, though it cannot be ruled out."""
    first, second, last = (fold(written[at]) for at in (0, 1, -1))
    may_lead_in = not _is_a_first_name(first) and _is_a_first_name(second) and len(written) > 2
    is_an_afterthought = len(written) > 2 and _is_unknown(last) and written[-1].islower() and written[-2].istitle()
    return may_lead_in or is_an_afterthought or _is_ordinary(first) or _is_ordinary(last)


def looks_like_a_name(written: Sequence[str]) -> bool:
    """Whether the words are a name wherever they stand: a rare first name is known by its spelling or its surnames."""
    first, *rest = map(fold, written)
    if not rest or first in SURNAMES or has_a_doubtful_end(written):
        return False
    is_capitalised = written[0].istitle() and written[-1].istitle()
    return any(word in SURNAMES for word in rest) or (is_capitalised and _is_a_first_name(first))


def _leads_in(written: Sequence[str]) -> bool:
    word, *rest = map(fold, written)
    if _is_a_link(word):
        return True
    # Right before the surnames, it stands where a first name would.
    following = next((one for one in rest if one not in PARTICLES), "")
    is_a_rare_surname = len(rest) == 1 and written[1].istitle() and following not in FIRST_NAMES
    return _is_ordinary(word) and not (following in SURNAMES or is_a_rare_surname)


def _is_a_link(word: str) -> bool:
    return word in PARTICLES or word in {"a", "o", "-", "."}


def _is_ordinary(word: str) -> bool:
    return word in ORDINARY_WORDS or (bool(_ONLY_ORDINARY.search(word)) and word not in FIRST_NAMES)


def _is_a_first_name(word: str) -> bool:
    return word in FIRST_NAMES or (word not in SURNAMES and bool(_LIKE_A_NAME.search(word)))


def _is_unknown(word: str) -> bool:
    return word not in SURNAMES and not _is_a_first_name(word)
