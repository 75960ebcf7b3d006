"""How many sessions she wants, and how often: "dez sessões, duas vezes por semana"."""

import re

from language._text import fold
from language.facts._types import StatedSeries
from language.facts._vocabulary import NUMBERS, WEEKDAYS

_NUMBER = rf"(?:\d{{1,3}}|(?:vinte|trinta) e \w+|{'|'.join(sorted(NUMBERS, key=len, reverse=True))})"
_SESSION = r"(?:sess?(?:[oõ]es|[aã]o|oe|aos)|se[cç][oõ]es|aulas?|atendimentos)"
_HAD = r"(?:fiz|fez|tive|teve|faltam?|restam?|perdi|faltei)"
_COUNT = re.compile(
    rf"(?P<had>\b{_HAD} (?:as |umas )?)?\b(?P<n>{_NUMBER})(?= ?{_SESSION}\b(?! (?:por|na|a cada) (?:semana|15|quinze)))"
    rf"|\b(?:pacote|serie) (?:de|com) (?P<pack>{_NUMBER})\b"
)
_WEEKS = re.compile(rf"\b(?P<lead>(?:por|durante) )?(?P<n>{_NUMBER}) (?P<unit>semanas|mes(?:es)?)\b(?! de)")
_PER_WEEK = re.compile(rf"\b({_NUMBER}) ?(?:x|vez(?:es)?|dias?|{_SESSION})? ?(?:por|na|p/?|/|a cada) ?sem(?:ana)?\b")
_WEEKLY = re.compile(r"\b(?:semana(?:l|is|lmente)|todas? (?:as )?semanas?)\b")
_FORTNIGHTLY = re.compile(
    r"\b(?:quinzena(?:l|is|lmente)|(?:uma )?a cada (?:15|quinze|14) dias|a cada (?:2|duas) semanas"
    r"|de (?:15|quinze) em (?:15|quinze)(?: dias)?|semana sim,? semana nao)\b"
)
_EVERY = re.compile(rf"\btod[oa]s? (?:[ao]s )?(?:{'|'.join(WEEKDAYS)})")
_AND = re.compile(rf"\be (?:{'|'.join(WEEKDAYS)})")
_DAILY = re.compile(r"\b(?:todo dia|todos os dias|diari[ao]s?|diariamente|(?:em )?dias seguidos)\b")
_ONLY_ONE = re.compile(r"\b(?:so|apenas|somente) uma(?: mesmo| por enquanto)?\W*$")
_STARTING = re.compile(r"\b(?:come[cç]\w+|inici\w+|com in[ií]cio)(?: (?:n[oa]|em))?(?= (?:dia )?\d)", re.IGNORECASE)
_ALONE = re.compile(rf"\D{{0,30}}?\b({_NUMBER})\b\D{{0,20}}")


def read_series(text: str, *, asked: bool = False) -> tuple[StatedSeries | None, str]:
    """What she says of a series, and the text without those words, which would be read as hours and days."""
    folded = fold(text)
    counts = list(_COUNT.finditer(folded))
    weeks, per_week, weekly, fortnightly = (one.search(folded) for one in (_WEEKS, _PER_WEEK, _WEEKLY, _FORTNIGHTLY))
    if per_week and per_week[0] in ("uma na semana", "um dia na semana", "um na semana"):  # "uma na semana que vem"
        per_week = None
    weekdays = [weekday for weekday in WEEKDAYS if weekday in folded]
    repeats = per_week or weekly or fortnightly or _EVERY.search(folded) or (len(weekdays) > 1 and _AND.search(folded))
    if weeks and not (asked or (weeks["lead"] and repeats)):
        weeks = None  # "faz 2 meses", "estou de 12 semanas"
    taken = [one for one in (*counts, weeks, per_week, weekly, fortnightly) if one]
    # "Uma sessão" is how anyone asks for any, so it counts only as an answer or a correction.
    wanted = [_value(one["n"] or one["pack"]) for one in counts if not one["had"]]
    wanted = [count for count in wanted if count > 1 or asked or re.search(r"\b(so|apenas|somente) (uma|1)\b", folded)]
    daily = _DAILY.search(folded) if wanted else None
    if _ONLY_ONE.search(folded):
        return StatedSeries(sessions=1), text
    if asked and not taken and (alone := _ALONE.fullmatch(folded)):
        return StatedSeries(sessions=_value(alone[1])), ""
    stated = StatedSeries(
        sessions=wanted[-1] if wanted else None,
        weeks=_value(weeks["n"]) * (1 if weeks["unit"] == "semanas" else 4) if weeks else None,
        per_week=_value(per_week[1]) if per_week else 5 if daily else None,
        every_weeks=2 if fortnightly else 1 if weekly or per_week else None,
    )
    if stated == StatedSeries() and not _EVERY.search(folded):
        return None, text
    rest = text if len(text) == len(folded) else folded
    for one in taken:
        rest = rest[: one.start()] + " " * len(one[0]) + rest[one.end() :]
    if daily:
        rest = f"{rest[: daily.start()]}de segunda a sexta{rest[daily.end() :]}"
    return stated, _STARTING.sub("a partir do", rest) if weekdays or daily else rest


def _value(written: str) -> int:
    return int(written) if written.isdigit() else sum(NUMBERS.get(word, 0) for word in written.split())
