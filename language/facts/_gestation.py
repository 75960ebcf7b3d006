"""How far along a pregnancy is, from the last period, the due date or the weeks."""

from datetime import date, timedelta
from typing import NamedTuple

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import MONTH, Written
from language.facts._types import Asked, Doubt, Gestation
from language.facts._vocabulary import WEEKDAYS

_TERM = timedelta(days=280)
_LONGEST = 43 * 7
_WEEKS = "semana|sem|s|w"
_WEEKDAY = either(WEEKDAYS)
_LINK = (
    ":|-|,|¶|e|foi|era|veio|sera|esta|em|no|na|do|de|da|o|a|dia|data|para|mais|ou|menos|por|volta|acho|que|eu|minha|"
    "comecou|desceu|iniciou|marcada|marcado|prevista|previsto|ficou|la|pelo|ultima|vez|bebe|deu|faz"
)
_WILL_BE = "faco|completo|fecho|entro|farei|completarei|estarei|completar|estar|completa|completando"
_WAS = "fiz|completei|estava|tinha|deu|marcou|marcava|fechei|entrei|completou|mostrou|constava"
_PREGNANT = "gravida|gestante|gestacao|gravidez|ig|gestacional|DUM|DPP"


class _Age(NamedTuple):
    days: int
    exact: bool


_Day = Written | int | str
"""A date, days from today, or a weekday's name."""


def read_gestation(sentence: ParsedMessage, today: date, asked: Asked) -> Gestation:
    _mark_labels(sentence)
    _mark_ages(sentence, asked)
    _mark_datings(sentence, today)
    if asked is Asked.GESTATION and not sentence.has("DATING"):
        sentence.rewrite(
            "DATING",
            lambda day: _unlabelled(day, today),
            f"[{BREAK}|foi|que|acho] foi|em|no|dia* (DATE|SHIFT)",
        )
        sentence.rewrite("DATING", lambda day: _last_period(day, today), "[!nasc|nascimento] (DATE)")
    datings: list[Gestation] = sentence.values("DATING")
    doubt = _read_doubt(sentence, asked)
    if not datings:
        return Gestation(doubt=doubt)
    best = max(reversed(datings), key=lambda dating: (dating.dum is not None, dating.exact))
    return best if best.dum and 0 <= (today - best.dum).days < _LONGEST else Gestation(doubt=Doubt.IMPLAUSIBLE)


def _mark_labels(sentence: ParsedMessage) -> None:
    sentence.mark(
        "DUM", True, "dum|menstruacao|menstruei|menstruou", "d . u . m .?", "ultima|ultimo regra|ciclo|periodo"
    )
    sentence.mark(
        "DPP",
        True,
        "dpp|parto",
        "d . p . p .?",
        "data provavel|prevista",
        "previsao|previsto|prevista de|para? nascer|nascimento?",
        "nasce|nascer",
        "ganhar o|a? bebe|nenem?",
    )


def _mark_ages(sentence: ParsedMessage, asked: Asked) -> None:
    def age(weeks: int, days: int | str | None = None) -> _Age | None:
        if isinstance(days, int):
            return _Age(min(weeks, 99) * 7 + days, exact=True) if days < 7 else None
        return _Age(min(weeks, 99) * 7 + (3 if days else 0), exact=False)

    expected = asked is Asked.GESTATION or sentence.has(_PREGNANT)
    if asked is not Asked.GESTATION:  # These are about the exam, not about her.
        sentence.take(
            f"[!estou] entre|de NUMBER e|a|ate NUMBER {_WEEKS}",
            f"[morfologico|morfologica|ultrassom|exame|ultra] de|das NUMBER {_WEEKS}",
            f"[fazer|faz|feito|feita] com|ate NUMBER {_WEEKS}",
        )
    sentence.rewrite(
        "AGE",
        age,
        f"(NUMBER) {_WEEKS} e|,|+|mais? (NUMBER) dias|dia|d",
        f"(NUMBER) {_WEEKS} e|+ (NUMBER|meia) [{BREAK}|SHIFT]",
        "(NUMBER) s (NUMBER)",
        "estou de|com (NUMBER) e (NUMBER) dias|dia|d",
        "(NUMBER) + (NUMBER) semana|sem|s|d?",
        "(NUMBER) DOT|COMMA (NUMBER) semana",
        f"(NUMBER) ou|para|a|e NUMBER {_WEEKS}",
        "(NUMBER) semana [!que]",
        "(NUMBER) a semana de gestacao|gravidez",
        "[estou|com|de|ig|:] (NUMBER) sem|s",
    )
    sentence.rewrite("AGE", lambda said: age(said.day, said.month) if said.month else None, "(DATE) semana [!que]")
    if expected:
        sentence.rewrite("AGE", age, f"[{_WILL_BE}|fiz|completei] (NUMBER) [na|no|SHIFT|DATE|{_WEEKDAY}]")
        sentence.rewrite("AGE", age, "(NUMBER) sem|s", "(NUMBER) a semana", "[semana|ig] :? (NUMBER)")
        sentence.rewrite(
            "AGE", lambda ago: _Age(-ago, False) if ago < -14 and ago % 7 == 0 else None, "[gravida] (SHIFT)"
        )
    if asked is Asked.GESTATION and not sentence.has("AGE|DATE"):
        sentence.rewrite(
            "AGE",
            lambda weeks, days=None: age(weeks, days) if weeks > 1 else None,
            "[!dia|as] (NUMBER) e (NUMBER) dias|dia|d?",
            f"[!dia|as] (NUMBER) [{BREAK}|acho|eu|mais|completas|SHIFT]",
        )


def _mark_datings(sentence: ParsedMessage, today: date) -> None:
    def on(direction: int, age: _Age, day: _Day) -> Gestation:
        return _dating(_resolve(day, today, direction), timedelta(age.days), exact=True if direction > 0 else age.exact)

    last_month = today.replace(day=1) - timedelta(1)
    sentence.rewrite(
        "DATE", lambda day: day._replace(month=last_month.month, year=last_month.year), "(DATE) do mes passado"
    )
    if sentence.has("AGE"):
        sentence.mark("SHIFT", -7, "na? semana passada")
    day = f"(DATE|SHIFT|{_WEEKDAY}) feira?"
    for label, direction, age in (("DUM", -1, timedelta()), ("DPP", 1, _TERM)):
        sentence.rewrite(
            "DATING",
            lambda day, direction=direction, age=age: _dating(_resolve(day, today, direction), age),
            f"{label} {_LINK}* {_LINK}* (DATE|SHIFT)",
            f"(DATE) foi|e|a|minha|ultima|data|da|do* {label}",
        )
    for verb, direction in ((_WILL_BE, 1), (_WAS, -1)):
        sentence.rewrite(
            "DATING",
            lambda age, day, direction=direction: on(direction, age, day),
            f"{verb} com|de|nas|em? (AGE) na|no|em|nessa|nesta|proxima|agora|dia* {day}",
        )
        sentence.rewrite(
            "DATING",
            lambda day, age, direction=direction: on(direction, age, day),
            f"{day} ,|e|eu|ja|vou|que* {verb} com|de|nas? (AGE)",
        )
    sentence.rewrite("DATING", lambda age, day: on(1, age, day), f"vou fazer (AGE) na|no|em|dia* {day}")
    # "Hoje" beside the weeks is not the day she wants.
    sentence.rewrite("AGE", lambda shift, age: None if shift else age, "[!para] (SHIFT) eu|estou|com|de* (AGE)")
    sentence.rewrite(
        "AGE", lambda age, shift: None if shift else age, "(AGE) certinho|certinhas|completas|exatas? (SHIFT)"
    )
    sentence.rewrite("DATING", lambda age: _dating(today, timedelta(age.days), age.exact), "(AGE)")


def _read_doubt(sentence: ParsedMessage, asked: Asked) -> Doubt | None:
    expected = asked is Asked.GESTATION
    if sentence.take(f"DUM|DPP {_LINK}* inicio|comeco|meio|meados|fim|final? de|do? {MONTH}|mes"):
        return Doubt.VAGUE
    if sentence.take("estou de|com uns|quase? NUMBER meses|mes"):
        return Doubt.VAGUE
    if (expected or sentence.has(_PREGNANT)) and sentence.take(
        "NUMBER|primeiro|segundo|terceiro|quarto|quinto|sexto meses|mes"
    ):
        return Doubt.VAGUE
    if expected and sentence.take(f"em|de? {MONTH}", "mes passado", "no comeco|comecinho|inicio"):
        return Doubt.VAGUE
    unknown = ("nao me? sei|lembro|recordo|anotei", "nao tenho certeza|ideia", "nao faco ideia", "sei la", "esqueci")
    if (expected or sentence.has("DUM|DPP", "quantas semana", "quanto tempo estou")) and sentence.has(*unknown):
        return Doubt.UNKNOWN
    return None


def _unlabelled(day: _Day, today: date) -> Gestation | None:
    """A date alone is the last period if it can be, or else the due date. One from years ago is a birth date."""
    last = _resolve(day, today, -1)
    if last and last.year < today.year - 2:
        return None
    due = _dating(day.nearest(today, 1), _TERM) if isinstance(day, Written) else None
    return _last_period(day, today) or due


def _last_period(day: _Day, today: date) -> Gestation | None:
    last = _resolve(day, today, -1)
    has_month = not isinstance(day, Written) or day.month
    return _dating(last, timedelta()) if last and has_month and timedelta() < today - last <= _TERM else None


def _dating(day: date | None, age: timedelta, exact: bool = True) -> Gestation:
    return Gestation(day and day - age, exact)


def _resolve(day: _Day, today: date, direction: int) -> date | None:
    if isinstance(day, str):
        return today + timedelta(direction * (direction * (WEEKDAYS[day] - today.weekday()) % 7))
    return day.nearest(today, direction) if isinstance(day, Written) else today + timedelta(day)
