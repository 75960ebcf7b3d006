"""The words by which a message is about a pregnancy."""

import re

from language._text import fold

_DATES_IT = (
    r"dum|dpp|menstru\w+|parto|engravid\w+|fiv|embri\w+|blastocistos?|insemin\w+|fertiliz\w+|ovul\w+|"
    r"(minhas?|ultimas?) regras?|(vai|deve|pra|para) nascer"
)
_SPAN = r"semanas|meses|\d+\W? ?(s|sem\w*|mes)|regras?|nascer"
_IS_PREGNANT = (
    r"gravid\w+|gestante|gestac\w+|bebe|nene[mn]?|(estou|esta|to|ta) (de|com|nas?) \w+ sem\w*|"
    r"barriga (\w+ ){1,3}\d+ ?sem\w*"
)
_ABOUT = re.compile(rf"\b({_DATES_IT}|{_IS_PREGNANT})\b")
_DATING = re.compile(rf"\b({_DATES_IT}|{_SPAN})\b")
_SURELY = re.compile(r"(?<!nao estou )(?<!nao to )\b(gravida|gestante|pre.?natal|morfologico|obstetrico)\b")


def tells_of_being_pregnant(text: str) -> bool:
    """Unlike a baby or a last period, these words leave no doubt of it."""
    return bool(_SURELY.search(fold(text)))


def speaks_of_a_pregnancy(text: str) -> bool:
    """Weeks alone do not: "faz 2 semanas" may be of a sprained ankle."""
    return bool(_ABOUT.search(fold(text)))


def may_date_a_pregnancy(text: str) -> bool:
    """Whether, if there is a pregnancy, its age might be worked out from these words."""
    return bool(_DATING.search(fold(text)))
