"""Which items of a list an answer points at: by a word of their own, by their place, or all of them."""

import re
from collections.abc import Sequence

from language import fold

ALL = re.compile(r"\b(tod[oa]s|tudo|amb[oa]s|(os|as) (dois|duas|tres|\d))\b")
_ORDINALS = {"primeir": "1", "segund": "2", "terceir": "3", "quart": "4", "quint": "5"}
_FILLER = frozenset({"a", "o", "e", "de", "do", "da", "com", "dr", "dra"})
_WORDS_BESIDE_A_PLACE = 2


def pick(text: str, names: Sequence[str]) -> str | None:
    """Returns the one name that the text picks, or None."""
    places = pick_several(text, names)
    return names[places[0]] if len(places) == 1 else None


def pick_several(text: str, names: Sequence[str]) -> list[int]:
    """Returns the indexes of the names that the text picks."""
    if names_all(text):
        return list(range(len(names)))
    said = _stems(text)
    stems = [_stems(name) for name in names]
    common = set.intersection(*stems) if stems else set()
    scores = [len((own - common) & said) for own in stems]
    if best := max(scores, default=0):
        tied = [at for at, score in enumerate(scores) if score == best]
        return [at for at in tied if stems[at] - common <= said] or tied
    if said & {"simple", "normal", "comum"} and common in stems:
        return [stems.index(common)]
    places = {int(stem) for stem in said if stem.isdecimal() and len(stem) < 3}
    if "ultim" in said:
        places.add(len(names))
    is_only_places = len(said) <= len(places) + _WORDS_BESIDE_A_PLACE and all(0 < at <= len(names) for at in places)
    return sorted(at - 1 for at in places) if is_only_places else []


def names_all(text: str) -> bool:
    return ALL.search(fold(text)) is not None


def _stems(text: str) -> set[str]:
    words = (word for word in re.findall(r"[a-z]+|\d+d?", fold(text)) if word not in _FILLER)
    return {_ORDINALS.get(word[:-1], word[:6].rstrip("aos") if len(word) > 4 else word) for word in words}
