"""Fits a classifier to examples, and writes the file that `language.Classifier` reads."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

_FEWEST_USES = 2
_RUN_WEIGHT = 0.55
"""Features that start with "~" are runs of letters. Each word has many, which would drown the words themselves."""
_LARGEST_WEIGHT = 127
"""Weights are stored as single bytes, with a scale for each label."""


@dataclass(frozen=True)
class Example:
    features: frozenset[str]
    labels: frozenset[str]
    unjudged: frozenset[str] = frozenset()
    """Labels that may or may not be true of it. It teaches nothing about them."""


def digest(examples: Sequence[Example], strength: float) -> str:
    hashed = hashlib.sha256(repr((strength, _FEWEST_USES, _RUN_WEIGHT)).encode())
    for example in examples:
        hashed.update(repr([sorted(part) for part in (example.features, example.labels, example.unjudged)]).encode())
    return hashed.hexdigest()


def fit(examples: Sequence[Example], path: Path, strength: float) -> None:
    """`strength` is scikit-learn's C: the higher, the closer the weights follow the examples."""
    uses = Counter(feature for example in examples for feature in example.features)
    features = sorted(feature for feature, count in uses.items() if count >= _FEWEST_USES)
    rarities = np.log(len(examples) / np.array([uses[feature] for feature in features])) + 1
    rarities *= [_RUN_WEIGHT if feature.startswith("~") else 1 for feature in features]
    unknown_rarity = _RUN_WEIGHT * (np.log(len(examples)) + 1)
    matrix = _matrix(examples, features, rarities, unknown_rarity)
    labels = sorted({label for example in examples for label in example.labels})
    models = [_fit_label(examples, matrix, label, strength) for label in labels]
    weights = np.column_stack([model.coef_[0] for model in models])
    scales = np.abs(weights).max(axis=0) / _LARGEST_WEIGHT
    np.savez_compressed(
        path,
        labels=labels,
        features=np.frombuffer("\n".join(features).encode(), np.uint8),
        rarities=rarities.astype(np.float32),
        unknown_rarity=unknown_rarity,
        weights=np.ascontiguousarray(np.round(weights / scales), np.int8),
        scales=scales,
        biases=[model.intercept_[0] for model in models],
        digest=digest(examples, strength),
    )


def _matrix(examples: Sequence[Example], features: list[str], rarities: np.ndarray, unknown: float) -> csr_matrix:
    """One row for each example, scaled as `Classifier.chances` scales a text."""
    columns = {feature: column for column, feature in enumerate(features)}
    known = [sorted(columns[each] for each in example.features if each in columns) for example in examples]
    values = [
        rarities[row] / np.sqrt(rarities[row] @ rarities[row] + (len(example.features) - len(row)) * unknown**2)
        for example, row in zip(examples, known, strict=True)
    ]
    starts = np.cumsum([0, *map(len, known)])
    return csr_matrix((np.concatenate(values), np.concatenate(known), starts), (len(examples), len(features)))


def _fit_label(examples: Sequence[Example], matrix: csr_matrix, label: str, strength: float) -> LogisticRegression:
    rows = [at for at, example in enumerate(examples) if label in example.labels or label not in example.unjudged]
    model = LogisticRegression(C=strength, solver="liblinear", dual=True, tol=0.1, random_state=0)
    return model.fit(matrix[rows], [label in examples[at].labels for at in rows])
