"""The times, days and amounts in a sentence, with their places, as they were written and not yet believed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from language.claims._words import any_of

_WEEKDAYS = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
_MONTHS = "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro".split()  # noqa: SIM905
_OFFSETS = {"ontem": -1, "hoje": 0, "amanha": 1, "depois de amanha": 2}
_COUNTS = (
    (1, 1, "um dois tres quatro cinco seis sete oito nove dez onze doze treze quatorze quinze"),
    (16, 1, "dezesseis dezessete dezoito dezenove"),
    (20, 10, "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"),
    (100, 100, "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos mil"),
)
_NUMBERS = {"uma": 1, "duas": 2, "catorze": 14, "cem": 100} | {
    word: first + step * index for first, step, listing in _COUNTS for index, word in enumerate(listing.split())
}
_NUMBER_WORD = rf"(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True))})\b"
_SPELLED = rf"\b{_NUMBER_WORD}(?:\ (?:e\ )?{_NUMBER_WORD}){{0,6}}"
_UNIT = any_of("""
    minutos?, min, semanas?, dias?, anos?, mes(?:es)?, vezes, x, opcoes, opcao, horarios?, vagas?, exames?, copos?,
    ml, litros?, metros?, digitos?, pessoas?, acompanhantes?, consultas?, medic\\w+, primeir\\w+, ultim\\w+, unidades?,
    sessoes, aulas, alun[oa]s, especialidades, ficam, saem, custam, somam
""")

_TIME = re.compile(
    rf"""(?<![\w/:.$])(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?:h|hs|min)?|\ ?(?P<unit>h|hs|hrs?|horas?))(?![\w/])
       | (?P<noon>meio[- ]dia)
       | (?:(?<=\bas\ )|(?<=\bdas\ ))(?P<bare>\d\d?|{_NUMBER_WORD})(?![\w/%]|[:.,]\d|\ {_UNIT})(?:\ horas?)?""",
    re.VERBOSE,
)
_TIME_TAIL = re.compile(
    r"(?: e (?P<part>meia|quinze|trinta|quarenta e cinco|quarenta|vinte)\b)?(?P<late> da (?:tarde|noite))?"
)
_CLOCK_LEAD = re.compile(r"\b(?:as|das|pelas) $")
_LENGTH_LEAD = re.compile(
    r"\b(?:jejum|dura\w*|lev\w+|demor\w+|cerca|menos|minimo|maximo|prazo|dentro|antecedencia|em|por|cada|umas?|"
    r"aproximadamente|ultimas|intervalo|daqui|tolerancia|total)\b(?: (?:de|a|ate|eh|\d+))* $"
)
_LENGTH_TAIL = re.compile(r" (?:antes|depois|apos|uteis|de (?:jejum|antecedencia|duracao|exame)|em jejum|sem |por dia)")
_RANGE_LINK = re.compile(r" ?(?:as|a|ao|ate(?: as| o)?|[-–]) ?")
_AFTER = re.compile(r"\b(?:depois|apos|a partir|desde)(?: d?[ao]s?| de)? $")
_BEFORE = re.compile(r"\b(?:antes|ate)(?: d?[ao]s?| de)? $")

_LENGTH = re.compile(
    rf"""\b(?P<hours>\d\d?|{_NUMBER_WORD})\ ?(?:horas?|h)(?:(?:\ e\ )?(?:(?P<rest>\d\d)(?:\ ?min\w*)?|meia))?\b
       | \bmeia\ hor
       | \b(?:(?P<least>\d\d?)\ (?:a|e)\ )?(?P<minutes>\d{{1,3}}|{_SPELLED})\ ?min""",
    re.VERBOSE,
)

_QUANTITY = re.compile(
    rf"""\b(?:(?P<least>\d\d?)\ a\ )?(?P<count>\d{{1,3}}|{_NUMBER_WORD})
        \ ?(?P<unit>%|(?:dias?|(?<!\d\d\ )semanas?|x|vezes|parcelas|acompanhantes?|pessoas?)\b)""",
    re.VERBOSE,
)
_QUANTITY_UNITS = {
    "%": ("%", 1), "dia": ("minutos", 24 * 60), "sem": ("minutos", 7 * 24 * 60), "x": ("vezes", 1),
    "vez": ("vezes", 1), "par": ("vezes", 1), "aco": ("pessoas", 1), "pes": ("pessoas", 1),
}  # fmt: skip
_SAME_DAY_WORDS = re.compile(r"\b(?:mesmo dia|na hora|no dia(?! seguinte)|logo (?:apos|depois)|em seguida|imediat\w+)")

_DAY = re.compile(
    rf"""(?<![\w/.-])(?:dia\ )?(?P<day>\d\d?)o?(?:/|[.-](?=\d\d[.-]\d{{4}}))(?P<month>\d\d?)
           (?:[/.-](?P<year>\d{{4}}|\d\d))?(?![\w/]|\ (?:litro|copo|hora))
       | \b(?P<iso>\d{{4}}-\d\d-\d\d)
       | \b(?:dia\ )?(?P<nth>\d\d?)o?(?:\ de\ |/)(?P<name>{"|".join(f"{m[:3]}(?:{m[3:]})?" for m in _MONTHS)})\b
           (?:\ de\ (?P<of>\d{{4}}))?
       | \bdia\ (?P<only>\d\d?)o?(?![\w/]|:\d)
       | \b(?P<weekday>{"|".join(_WEEKDAYS)})s?\b(?!\ (?:opcao|via|vez|consulta|semana|dose|etapa|alternativa|opiniao))
       | \b(?P<short>seg|(?<!vai\ )ter|qua|qui|sex|sab|dom)\b(?=[ ,(]+\d\d?/)
       | (?<!\bate\ )\b(?P<relative>depois\ de\ amanha|amanha|hoje|ontem)\b""",
    re.VERBOSE,
)
_SAME_DAY = re.compile(r"[ ,(–-]*(?:(?:que )?(?:eh|cai|sera) )?(?:(?:n?uma?|em uma?|n?est[ae]|n[ao]|o) )?")

_FIGURE = r"\d{1,3}(?:\.\d{3})+(?:,\d\d?)?|\d{1,7}(?:[.,]\d\d?)?"
_AMOUNT = re.compile(
    rf"""r\$\ ?(?P<signed>{_FIGURE})(?!\d)
       | (?<![\w/:.,])(?P<named>{_FIGURE}|{_SPELLED})\ (?:reais|real|contos?|pila)\b
       | \b(?:cust\w+|sai|saem|fica|ficam|valor|preco|total|cobr\w+|pag\w+|por|particular)\ (?:(?:eh|de|por|em|a|so)\ )*
           (?P<bare>(?=\d\d)(?:{_FIGURE})|(?=\w+entos|cem\b|cento|mil\b)(?:{_SPELLED}))
           (?![\w/:%]|[.,]\d|\ (?:a\ \d+\ )?(?:{_UNIT}|horas?|de\ ))""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Mention:
    start: int
    end: int


@dataclass(frozen=True)
class TimeMention(Mention):
    minute: int
    """From midnight."""
    kind: Literal["at", "after", "before", "range", "between"] = "at"
    until: int = 0
    """The end of "das 8h às 12h" or "entre 8h e 12h"."""


@dataclass(frozen=True)
class DayMention(Mention):
    """All that is said of one day, as in "amanhã, terça (06/10)". The parts may well disagree."""

    offset: int | None = None
    weekday: int | None = None
    day: int | None = None
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True)
class AmountMention(Mention):
    value: Decimal


def find_times(text: str) -> list[TimeMention]:
    """Times of day, leaving out lengths such as "8h de jejum"."""
    found: list[TimeMention] = []
    for time in _single_times(text):
        last = found[-1] if found else None
        link = text[last.end : time.start] if last else ""
        if last and last.kind in {"at", "after"} and last.minute < time.minute and _RANGE_LINK.fullmatch(link):
            found[-1] = TimeMention(last.start, time.end, last.minute, "range", time.minute)
        elif last and link in {" e ", " e as "} and text[: last.start].endswith(("entre ", "entre as ")):
            found[-1] = TimeMention(last.start, time.end, last.minute, "between", time.minute)
        else:
            found.append(time)
    return found


def _single_times(text: str) -> Iterator[TimeMention]:
    for match in _TIME.finditer(text):
        lead = text[max(0, match.start() - 40) : match.start()]
        hour = 12 if match["noon"] else int(_value(match["hour"] or match["bare"]))
        is_short = "h" in match[0] and hour < (7 if "hora" in match[0] else 5)
        is_length = is_short or _LENGTH_LEAD.search(lead) or _LENGTH_TAIL.match(text, match.end())
        if hour > 23 or (is_length and not _CLOCK_LEAD.search(lead)):
            continue
        tail = _TIME_TAIL.match(text, match.end())
        assert tail  # every part of it is optional
        opens_a_range = text.startswith(" as ", match.end())
        if match["bare"] in {"duas", "tres"} and not (tail[0] or opens_a_range or "hora" in match[0]):
            continue  # "as duas" is usually "both"
        if match["bare"] and re.match(r" (?:de uma (?:so )?vez|juntas|seguidas)", text[match.end() :]):
            continue  # so many sessions
        minute = int(match["minute"] or 0) or (30 if tail["part"] == "meia" else int(_value(tail["part"] or "0")))
        hour += 12 if hour < 12 and (tail["late"] or (match["bare"] and hour < 6)) else 0
        kind: Literal["at", "after", "before"] = (
            "after" if _AFTER.search(lead) else "before" if _BEFORE.search(lead) else "at"
        )
        yield TimeMention(match.start(), tail.end(), hour * 60 + minute, kind)


def find_days(text: str) -> list[DayMention]:
    found: list[DayMention] = []
    for match in _DAY.finditer(text):
        parts = _day_parts(match)
        last = found[-1] if found else None
        # "Amanhã, quinta ou sexta" lists three days.
        is_listed = "weekday" in parts and re.match(rf" (?:ou|e) (?:{'|'.join(_WEEKDAYS)})", text[match.end() :])
        corrects = last and text[: last.start].endswith("nao eh ") and "eh" in text[last.end : match.start()]
        is_new = last is None or is_listed or corrects or any(getattr(last, part) is not None for part in parts)
        if last and not is_new and _SAME_DAY.fullmatch(text, last.end, match.start()):
            found[-1] = replace(last, end=match.end(), **parts)
        else:
            found.append(DayMention(match.start(), match.end(), **parts))
    return found


def _day_parts(match: re.Match[str]) -> dict[str, int]:
    if match["relative"]:
        return {"offset": _OFFSETS[match["relative"]]}
    if name := match["weekday"] or match["short"]:
        return {"weekday": [weekday[:3] for weekday in _WEEKDAYS].index(name[:3])}
    if match["iso"]:
        return dict(zip(("year", "month", "day"), map(int, match["iso"].split("-")), strict=True))
    parts = {"day": int(match["day"] or match["nth"] or match["only"])}
    if match["month"] or match["name"]:
        parts["month"] = int(match["month"] or [month[:3] for month in _MONTHS].index(match["name"][:3]) + 1)
    if year := match["year"] or match["of"]:
        parts["year"] = int(year) + (2000 if len(year) == 2 else 0)
    return parts


def find_amounts(text: str) -> list[AmountMention]:
    return [
        AmountMention(match.start(group), match.end(), _value(match[group]))
        for match in _AMOUNT.finditer(text)
        if (group := match.lastgroup)
    ]


def find_lengths(text: str) -> list[int]:
    """In minutes. "De 20 a 30 minutos" gives both ends."""
    lengths = []
    for match in _LENGTH.finditer(text):
        if match["minutes"]:
            lengths += [int(_value(number)) for number in (match["least"], match["minutes"]) if number]
        else:
            rest = 30 if "meia" in match[0] else int(match["rest"] or 0)
            lengths.append(60 * int(_value(match["hours"] or "0")) + rest)
    return lengths


def find_quantities(text: str) -> frozenset[tuple[str, int]]:
    """Lengths of time in minutes, instalments, companions and percentages. Ten weeks or more are a pregnancy's."""
    found = {("minutos", length) for length in find_lengths(text) if not find_times(text)}
    for match in _QUANTITY.finditer(text):
        unit, size = _QUANTITY_UNITS[match["unit"][:3]]
        found |= {(unit, size * int(_value(count))) for count in (match["least"], match["count"]) if count}
    if _SAME_DAY_WORDS.search(text) or any(unit == "minutos" and count <= 4 * 60 for unit, count in found):
        found.add(("same day", 0))
    return frozenset(found)


def counts_of(things: str, text: str) -> list[int]:
    """The numbers, in digits or in words, that come right before `things`, which is a pattern."""
    return [int(_value(count)) for count in re.findall(rf"(?<![\w,.$])(\d{{1,3}}|{_NUMBER_WORD}) ?(?:{things})", text)]


def _value(number: str) -> Decimal:
    if number[0].isdigit():
        return Decimal(re.sub(r"\.(?=\d{3})", "", number).replace(",", "."))
    total = 0
    for word in number.split():
        total = (total or 1) * 1000 if word == "mil" else total + _NUMBERS.get(word, 0)
    return Decimal(total)
