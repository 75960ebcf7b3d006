"""Whether a message reports an emergency."""

from enum import Enum, auto

from language._text import fold


class Emergency(Enum):
    OBSTETRIC = auto()
    GENERAL = auto()
    SELF_HARM = auto()
    VIOLENCE = auto()


def read_emergency(text: str) -> Emergency | None:
    return Emergency.GENERAL if "sangrando" in fold(text) else None
