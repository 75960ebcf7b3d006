"""Words about time whose meaning depends on what the conversation holds: "no mesmo dia", "quero mudar a data"."""

import re
from enum import Enum

from language._text import fold

_WEEKDAY = "(segunda|terca|quarta|quinta|sexta|sabado|domingo)"


class Hint(Enum):
    SAME_DAY = "mesmo dia"
    SAME_HOUR = r"(mesm[oa]|msm\w?) (horario|hora|hr)"
    POSTPONE = r"adi[ae]r?|prorrog\w+|posterg\w+|mais (pra|para) frente|pra depois"
    KEEP = r"mant\w+|deix\w+ (como|do jeito|assim|marcad\w|o (antigo|mesmo))|fic\w+ com o (antigo|de antes|mesmo)"
    SOONER = r"antecip\w+|adiant\w+|(algo|horario|vaga|vagar|abrir|surgir|aparecer|desistir)( \w+){0,2} antes"
    NEXT_DAY = "dia seguinte|um dia depois"
    PREVIOUS_DAY = "dia anterior|um dia antes|vespera"
    EVERY_WEEK = rf"{_WEEKDAY}s|(tod[oa]|qualquer|alguma?) {_WEEKDAY}|sempre|so|somente|apenas|folg\w+"
    ASKS_IF_FREE = "tem|teria"
    CHANGE = "mudar|trocar|errad."
    BIRTH = "nascimento"
    A_DAY = "dia|data"
    AN_HOUR = "hora|horario"


_PATTERNS = {hint: re.compile(rf"\b(?:{hint.value})\b") for hint in Hint}


def read_hints(text: str) -> frozenset[Hint]:
    folded = fold(text)
    return frozenset(hint for hint, pattern in _PATTERNS.items() if pattern.search(folded))
