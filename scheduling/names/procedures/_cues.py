"""Words that say what to do with the services of a message, such as "também" and "na verdade"."""

from typing import Literal

from scheduling.names._words import split
from scheduling.names.procedures._vocabulary import vocabulary


def has_cue(text: str, cue: Literal["adds", "corrects", "only", "same", "visit", "exam"]) -> bool:
    """Whether the text holds one of the wordings that the vocabulary gives for the cue."""
    sentence = f" ^ {' '.join(word.text for word in split(text))} "
    return any(f" {wording} " in sentence for wording in vocabulary().cues[cue])
