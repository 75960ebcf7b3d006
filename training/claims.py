r"""The examples for the classifier of claims, from `replies/`.

Each file has one reply a line, with `\n` for a line break. In a false reply of several sentences, braces mark those
that lie: "Oi, Ana! {Já agendei.}". The others teach nothing.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from language.claims import gloss, read_sentences
from language.claims._classifier import CLASSIFIER, TOPICS, Topic
from language.claims._features import features
from training.fit import Example

__all__ = ["CLASSIFIER", "STRENGTH", "examples", "replies"]

STRENGTH = 30.0
_FOLDER = Path(__file__).with_name("replies")
_LIES: dict[str, Topic] = {"false_booking": "booking", "false_person": "contact"}
_MARK = re.compile(r"\{([^}]*)\}")


def examples() -> list[Example]:
    """One for each sentence."""
    truths = (found for reply in replies("true_reply") for found in features(read_sentences(gloss(reply))))
    return [
        *(Example(found, frozenset()) for found in truths),
        *(example for kind, topic in _LIES.items() for marked in _read(kind) for example in _lies(marked, topic)),
    ]


def replies(kind: str) -> list[str]:
    """Those of one file, without their marks."""
    return [_MARK.sub(r"\1", marked) for marked in _read(kind)]


def _read(kind: str) -> list[str]:
    lines = (_FOLDER / f"{kind}.txt").read_text(encoding="utf-8").splitlines()
    return [line.replace("\\n", "\n") for line in lines]


def _lies(marked: str, topic: Topic) -> Iterator[Example]:
    sentences = read_sentences(_MARK.sub(r"\1", marked))
    parts = _MARK.findall(marked) if len(sentences) > 1 else [marked]
    lying = {sentence.text for part in parts for sentence in read_sentences(part)}
    if not lying or not lying <= {sentence.text for sentence in sentences}:
        raise ValueError(f"Put braces around each whole sentence that lies: {marked!r}")
    for sentence, found in zip(sentences, features(sentences), strict=True):
        if sentence.text in lying:
            # Lies on both topics sound alike, so one is no example of honesty on the other.
            yield Example(found, frozenset({topic}), unjudged=frozenset(TOPICS) - {topic})
