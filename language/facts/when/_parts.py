"""What is known of a phrase about days or hours between reading it and making a wish of it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from language.facts._grammar import words
from language.facts._tokens import Token

DAY_SYMBOLS = words("DAYS|WEEKDAYS|PROBLEM|ODD")
HOUR_SYMBOLS = words("TIME|HOURS|EDGE")


class Stance(Enum):
    WANTED = auto()
    FREE = auto()
    """Her day off, on which her usual hours do not hold."""
    REFUSED = auto()
    BUSY = auto()
    """Refused, and she needs time to get here and back."""
    STARTS = auto()
    """She is busy from then on: "entro às 10"."""
    ENDS = auto()
    """She is busy until then: "saio às 17"."""
    LEAVES = auto()
    """She is away from that day on, whatever the hour."""
    ARRIVES = auto()
    """She is away until that day. An hour is when she can be here."""
    EVENT = auto()
    """The date of something else, which may be a limit: "minha cirurgia é dia 20"."""
    PAST = auto()
    STORY = auto()
    """She tells of a complaint, or of what happened."""
    UNKNOWN = auto()
    """She does something then, and we cannot tell what."""


WISHED = (Stance.WANTED, Stance.FREE)
TURNING = (Stance.STARTS, Stance.ENDS, Stance.LEAVES, Stance.ARRIVES)


class Part(NamedTuple):
    """One phrase for days or for hours."""

    symbol: str
    value: Any
    link: str = ""
    """What joins it to the part before: "ou", "e", a comma for any other break, or nothing."""


@dataclass(eq=False)
class Mention:
    """As in "terça ou quinta de manhã"."""

    parts: list[Part] = field(default_factory=list)
    stance: Stance | None = None
    """None while no cue has spoken for it."""
    is_bare: bool = False
    """No cue speaks for it."""
    is_incidental: bool = False
    """It is bare, and its clause has words of which we know nothing: "a nenê mama às 9"."""
    beside: tuple[Token, ...] = ()
    """The unknown words that may be about it."""
    corrects: bool = False
    is_a_reason: bool = False
    """It follows a "porque"."""
    last_stance: Stance | None = None
    """That of what follows its last "e", if it differs: "trabalho de manhã e de tarde posso"."""

    @property
    def has_days(self) -> bool:
        return any(part.symbol in DAY_SYMBOLS for part in self.parts)

    @property
    def has_hours(self) -> bool:
        return any(part.symbol in HOUR_SYMBOLS for part in self.parts)


class Side(Enum):
    BEFORE = auto()
    AFTER = auto()
    FROM = auto()
    SAME = auto()
    OTHER = auto()


class Limit(NamedTuple):
    """Points at a day or an hour that is said elsewhere, if at all: "antes disso", "nesse dia", "nos outros dias"."""

    side: Side
    names_a_thing: bool = False
    """As in "antes da cirurgia", and not "antes disso"."""
