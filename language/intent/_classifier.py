"""A safety net behind the emergency rules: a linear model for messages that tell of danger and name no known sign.

`python -m tests.language.intent.train` writes its weights.
"""

import math
from importlib.resources import files
from itertools import pairwise

from language.intent._lexicon import pattern

KINDS = ("GENERAL", "SELF_HARM", "VIOLENCE")
BIAS = "(bias)"
_THRESHOLD = 0.7
_STEM = 5
_GRAVE = ("body", "pain", "moves", "pills", "poison", "unwell", "despair", "harm", "birth", "cannot", "fluid")
_THEMES = (*_GRAVE, "alarm", "someone", "aggressor", "fierce", "pregnant", "negative", "exam", "errand", "money")


def _load() -> dict[str, list[float]]:
    lines = files(__package__).joinpath("weights.tsv").read_text(encoding="utf-8").splitlines()
    return {feature: [float(one) for one in row] for feature, *row in (line.split("\t") for line in lines)}


_WEIGHTS = _load()
"""For each feature, the log odds that it adds to each kind, against no emergency."""


def features(said: str) -> dict[str, float]:
    """Stems, pairs of stems, runs of four letters and themes, scaled so that a long text weighs no more."""
    words = [word for word in said.split() if word.isalpha()]
    stems = [word[:_STEM] for word in words]
    runs = [f"~{word[at : at + 4]}" for word in words if len(word) > _STEM for at in range(len(word) - 3)]
    found = dict.fromkeys([*stems, *map(" ".join, pairwise(stems)), *runs], 1.0)
    found |= {f"<{theme}>": 2.0 for theme in _THEMES if pattern(theme).search(said)}
    length = math.hypot(*found.values())
    return {feature: value / length for feature, value in found.items()}


def suspect(said: str) -> str | None:
    """The likeliest of `KINDS`, if the text resembles an emergency enough."""
    found = features(said)
    if not any(f"<{theme}>" in found for theme in _GRAVE):
        return None
    odds = {
        kind: math.exp(
            _WEIGHTS[BIAS][at] + sum(value * _WEIGHTS[one][at] for one, value in found.items() if one in _WEIGHTS)
        )
        for at, kind in enumerate(KINDS)
    }
    total = sum(odds.values())
    return max(odds, key=odds.__getitem__) if total / (1 + total) >= _THRESHOLD else None
