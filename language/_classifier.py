"""A linear classifier over the features of a text. `python -m training` writes its weights."""

import math
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class Classifier:
    """One logistic regression for each label, over TF-IDF. The file is read at first use."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def chances(self, features: Iterable[str]) -> dict[str, float]:
        """Returns the chance of each label. They are independent, and need not add up to one."""
        found = set(features)
        rows = sorted(self._rows[feature] for feature in found if feature in self._rows)
        stored = self._stored
        rarities = stored["rarities"][rows]
        # Unknown features lengthen the text too, so that strange words make it less sure.
        unknown = (len(found) - len(rows)) * float(stored["unknown_rarity"]) ** 2
        length = math.sqrt(float(rarities @ rarities) + unknown) or 1.0
        odds = rarities @ stored["weights"][rows] * (stored["scales"] / length) + stored["biases"]
        return dict(zip(self._labels, (1 / (1 + np.exp(-odds))).tolist(), strict=True))

    @property
    def digest(self) -> str:
        """Of the examples and the settings that gave these weights."""
        return str(self._stored["digest"])

    @cached_property
    def _stored(self) -> dict[str, NDArray[np.float32]]:
        with np.load(self.path) as stored:
            return dict(stored)

    @cached_property
    def _labels(self) -> list[str]:
        return [str(label) for label in self._stored["labels"]]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self._stored["features"].tobytes().decode().split("\n"))}
