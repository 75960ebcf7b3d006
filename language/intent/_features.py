"""What the classifier of intents sees of a message."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from language.intent._spelling import spell

_STEM = 5
_RUNS = (3, 4, 5)
_NEGATIONS = frozenset({"nao", "nem", "sem", "nunca"})
_BREAKS = frozenset({",", ".", "?", "mas", "so", "porque"})
_NEGATION_REACH = 4
_NEAR = 4
_LENGTHS = (1, 2, 3, 5, 8, 14, 25)


@lru_cache(maxsize=64)  # Two classifiers may read the same message.
def features(text: str) -> frozenset[str]:
    """Words, their runs of letters, pairs of neighbouring stems, what a "não" governs, and the length."""
    words = re.sub(r"\d+", "0", spell(text)).split()
    stems = [word[:_STEM] for word in words]
    found = {*words, f"length {sum(len(words) > length for length in _LENGTHS)}"}
    found.update(run for word in set(words) for run in _runs(word))
    found.update(f"{one} {other}" for one, other in pairwise(["^", *stems, "$"]))
    found.update(_near_pairs([stem for stem in stems if len(stem) > 2]))
    found.update(_negated(stems))
    return frozenset(found)


def _runs(word: str) -> Iterator[str]:
    marked = f"<{word}>"
    return (f"~{marked[at : at + size]}" for size in _RUNS for at in range(len(marked) - size + 1))


def _near_pairs(stems: list[str]) -> Iterator[str]:
    """In either order: "dor no peito" and "o peito com dor" share one."""
    for at, stem in enumerate(stems):
        for other in stems[at + 1 : at + _NEAR]:
            yield f"{min(stem, other)}+{max(stem, other)}"


def _negated(stems: list[str]) -> Iterator[str]:
    reach = 0
    for stem in stems:
        if stem in _NEGATIONS or stem in _BREAKS:
            reach = _NEGATION_REACH if stem in _NEGATIONS else 0
        elif reach:
            reach -= 1
            yield f"not {stem}"
