"""Small linear models that stand behind the rules, for the wordings that no rule foresaw.

`python -m tests.language.intent.train` writes their weights from the training corpus.
"""

import math
from importlib.resources import files
from itertools import pairwise

from language.intent._lexicon import pattern

BIAS = "(bias)"
_STEM = 5
_SHORTEST = 5.0
"""A shorter text is not scaled up, so that a word or two stay the scant evidence that they are."""


class Classifier:
    def __init__(self, name: str, *, themes: str) -> None:
        """`themes` names the patterns of the lexicon that are features."""
        self.file = files(__package__).joinpath("weights", f"{name}.tsv")
        self._themes = themes.split()
        (_, *self._kinds), *rows = (line.split("\t") for line in self.file.read_text(encoding="utf-8").splitlines())
        self._weights = {feature: [float(one) for one in row] for feature, *row in rows}

    def features(self, said: str) -> dict[str, float]:
        """Stems, pairs of stems, runs of four letters and themes, scaled so that a long text weighs no more."""
        words = [word for word in said.split() if word.isalpha()]
        stems = [word[:_STEM] for word in words]
        runs = [f"~{word[at : at + 4]}" for word in words if len(word) > _STEM for at in range(len(word) - 3)]
        found = dict.fromkeys([*stems, *map(" ".join, pairwise(stems)), *runs], 1.0)
        found |= {f"<{theme}>": 2.0 for theme in self._themes if pattern(theme).search(said)}
        length = max(math.hypot(*found.values()), _SHORTEST)
        return {feature: value / length for feature, value in found.items()}

    def read(self, said: str, *, at_least: float) -> str | None:
        """The likeliest kind, if the chance that the text is of any kind reaches `at_least`."""
        found = self.features(said) | {BIAS: 1.0}
        known = [(value, self._weights[feature]) for feature, value in found.items() if feature in self._weights]
        odds = {kind: math.exp(sum(value * row[at] for value, row in known)) for at, kind in enumerate(self._kinds)}
        total = sum(odds.values())
        return max(odds, key=odds.__getitem__) if total / (1 + total) >= at_least else None
