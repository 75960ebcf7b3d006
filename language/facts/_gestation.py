"""How far along a pregnancy is, from the last period, the due date or the weeks."""

from datetime import date, timedelta
from typing import NamedTuple

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._loose_dates import LEEWAY, TERM, mark_loose_dates
from language.facts._notation import MONTH, Written
from language.facts._pregnancy import speaks_of_a_pregnancy
from language.facts._types import Asked, Doubt, Gestation
from language.facts._vocabulary import ORDINALS, WEEKDAYS

_LONGEST = 43 * 7
_WEEKS = "semana|semaninhas|sem|s|w"
_TENS = {"decima": 10, "vigesima": 20, "trigesima": 30}
_WEEKDAY = either(WEEKDAYS)
_LINK = (
    ":|-|,|¶|e|foi|era|veio|sera|esta|em|no|na|do|de|da|o|a|dia|data|para|mais|ou|menos|por|volta|acho|que|eu|minha|"
    "comecou|desceu|iniciou|marcada|marcado|prevista|previsto|ficou|la|pelo|ultima|vez|bebe|deu|faz"
)
_WILL_BE = (
    "faco|completo|fecho|entro|farei|completarei|estarei|completar|estar|completa|completando|bato|bate|bater|fecha|"
    "fechar|viro|vira|chego|atinjo|alcanco|inteiro|da"
)
_WAS = (
    "fiz|completei|estava|tinha|deu|marcou|marcava|fechei|entrei|completou|mostrou|constava|bati|bateu|fechou|virei|"
    "virou|cheguei|atingi|alcancei|inteirei|inteirou|fez"
)
_TO_THE_AGE = "com|de|as|nas|na|a|em"


class _Age(NamedTuple):
    days: int
    exact: bool


_Day = Written | int | str
"""A date, days from today, or a weekday's name."""


def read_gestation(sentence: ParsedMessage, today: date, asked: Asked) -> Gestation:
    was_asked = asked is Asked.GESTATION
    _mark_labels(sentence)
    expected = was_asked or _is_pregnant(sentence)
    _mark_ages(sentence, asked)
    if sentence.has("AGE"):
        _mark_shifts(sentence)
    _mark_datings(sentence, today, expected)
    if expected:
        mark_loose_dates(sentence, today, [_today(age, today) for age in sentence.values("AGE")], was_asked=was_asked)
    sentence.rewrite("DATING", lambda age: _today(age, today), "(AGE)")
    if was_asked and not sentence.has("DATING"):
        sentence.rewrite(
            "DATING",
            lambda day: _unlabelled(day, today),
            f"[{BREAK}|foi|que|acho] foi|em|no|dia* (DATE|SHIFT)",
        )
    datings: list[Gestation] = sentence.values("DATING")
    doubt = _read_doubt(sentence, asked)
    if not datings:
        return Gestation(doubt=doubt)
    dums = [dating.dum for dating in datings if dating.dum]
    if expected and dums and max(dums) - min(dums) > LEEWAY:
        return Gestation(doubt=Doubt.CONFLICTING)
    if unsettled := next((dating for dating in datings if dating.doubt), None):
        return unsettled
    best = max(reversed(datings), key=lambda dating: (dating.dum is not None, dating.exact))
    return best if best.dum and 0 <= (today - best.dum).days < _LONGEST else Gestation(doubt=Doubt.IMPLAUSIBLE)


def _is_pregnant(sentence: ParsedMessage) -> bool:
    return sentence.has("gravida|ig|DUM|DPP") or speaks_of_a_pregnancy(sentence.text)


def _mark_labels(sentence: ParsedMessage) -> None:
    sentence.mark(
        "DUM", True, "dum|menstruacao|menstruei|menstruou", "d . u . m .?", "ultima|ultimo regra|ciclo|periodo"
    )
    sentence.mark(
        "DPP",
        True,
        "dpp|parto",
        "d . para . para .?",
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

    expected = asked is Asked.GESTATION or _is_pregnant(sentence)
    if asked is not Asked.GESTATION:  # These are about the exam, not about her.
        sentence.take(
            f"[!estou] entre|de NUMBER e|a|ate NUMBER {_WEEKS}",
            f"[morfologico|morfologica|ultrassom|exame|ultra] de|das NUMBER {_WEEKS}",
            f"[fazer|faz|feito|feita] com|ate NUMBER {_WEEKS}",
        )
    if expected:
        sentence.rewrite(
            "DATING",
            lambda one, other: Gestation(doubt=Doubt.CONFLICTING) if abs(one - other) > 2 else None,
            f"(NUMBER) ou (NUMBER) {_WEEKS}",
        )
    sentence.rewrite(
        "AGE",
        age,
        f"(NUMBER) {_WEEKS} e|,|+|mais|com? (NUMBER) dias|dia|d",
        f"(NUMBER) {_WEEKS} e|+ (NUMBER|meia) [{BREAK}|SHIFT]",
        "(NUMBER) s (NUMBER)",
        "estou de|com (NUMBER) e (NUMBER) dias|dia|d",
        "(NUMBER) + (NUMBER) semana|sem|s|d?",
        "(NUMBER) DOT|COMMA (NUMBER) semana",
        f"(NUMBER) ou|para|a|e NUMBER {_WEEKS}",
        "(NUMBER) semana|semaninhas [!que]",
        "(NUMBER) a semana de gestacao|gravidez",
        "[estou|com|de|ig|:] (NUMBER) sem|s",
        f"[!dia|as|opcao] (NUMBER) sem [{BREAK}|SHIFT|agora|ja]",  # with nothing to be without
    )
    sentence.rewrite("AGE", lambda said: age(said.day, said.month) if said.month else None, "(DATE) semana [!que]")
    if expected:
        sentence.rewrite("AGE", age, f"[{_WILL_BE}|fiz|completei] (NUMBER) [na|no|SHIFT|DATE|{_WEEKDAY}]")
        sentence.rewrite(
            "AGE",
            age,
            "(NUMBER) sem|s [!falta|convenio|plano|pedido|problema|doppler]",
            "(NUMBER) a semana",
            "na? semana :? (NUMBER)",
            "[ig] :? (NUMBER)",
        )
        sentence.rewrite(
            "AGE",
            lambda tens, units: age(_TENS[tens] + ORDINALS.get(units, 0)),
            f"na? ({either(_TENS)}) ({either(ORDINALS)})? semana",
        )
        sentence.take("primeiro dia [da|do]")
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


def _mark_shifts(sentence: ParsedMessage) -> None:
    """The days since she reached an age, or until she does: "fiz 11 semanas tem 3 dias"."""

    def moved(age: _Age, days: int) -> _Age | None:
        return _Age(age.days + days, exact=True) if abs(days) < 14 else None

    ago = "tem|faz|fazem|ha|a ja|uns? (NUMBER) dias|dia"
    reached = f"eu? {_WAS} {_TO_THE_AGE}? (AGE)"
    sentence.rewrite(
        "AGE", moved, f"{reached} ,|ja|isso* {ago} atras? [!que|com|de|estou]", f"(AGE) ja? {ago} [{BREAK}]"
    )
    sentence.rewrite(
        "AGE",
        lambda days, age: moved(age, days),
        f"{ago} que? {reached}",
        "(NUMBER) dias|dia depois|alem? das|de (AGE)",
    )
    sentence.rewrite(
        "AGE",
        lambda days, age: moved(age, -days),
        f"falta|faltam|faltando (NUMBER) dias|dia para|pras eu? {_WILL_BE}|fazer? {_TO_THE_AGE}? (AGE)",
        f"em|mais (NUMBER) dias|dia e|eu* {_WILL_BE} {_TO_THE_AGE}? (AGE)",
    )
    sentence.rewrite(
        "AGE", lambda age, days: moved(age, -days), f"{_WILL_BE} {_TO_THE_AGE}? (AGE) em|dentro de? (NUMBER) dias|dia"
    )
    sentence.rewrite("AGE", lambda age, ago: moved(age, ago.days), f"{reached} tem|faz (AGE)")
    sentence.rewrite("AGE", lambda age, shift: moved(age, -shift) if shift < -2 else None, f"(AGE) (SHIFT) [{BREAK}]")
    sentence.mark("SHIFT", -7, "na? semana passada")


def _mark_datings(sentence: ParsedMessage, today: date, expected: bool) -> None:
    def on(direction: int, age: _Age, day: _Day) -> Gestation:
        return _dating(_resolve(day, today, direction), timedelta(age.days), exact=True if direction > 0 else age.exact)

    last_month = today.replace(day=1) - timedelta(1)
    sentence.rewrite(
        "DATE", lambda day: day._replace(month=last_month.month, year=last_month.year), "(DATE) do mes passado"
    )
    day = f"(DATE|SHIFT|{_WEEKDAY}) feira?"
    for label, direction, age in (("DUM", -1, timedelta()), ("DPP", 1, TERM)):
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
            f"{verb} {_TO_THE_AGE}? (AGE) na|no|em|nessa|nesta|proxima|agora|dia* {day}",
        )
        sentence.rewrite(
            "DATING",
            lambda day, age, direction=direction: on(direction, age, day),
            f"{day} ,|e|eu|ja|vou|que* {verb} {_TO_THE_AGE}? (AGE)",
        )
    sentence.rewrite("DATING", lambda age, day: on(1, age, day), f"vou fazer (AGE) na|no|em|dia* {day}")
    if expected:  # Forty weeks and a date ahead are the due date, whatever the verb.

        def at_term(age: _Age, day: Written) -> Gestation | None:
            due = day.nearest(today, 1)
            return on(1, age, day) if age.days == TERM.days and due and due - today > LEEWAY else None

        sentence.rewrite("DATING", at_term, "(AGE) :? ... (DATE)")
        sentence.rewrite("DATING", lambda day, age: at_term(age, day), "(DATE) ,? ... (AGE)")
    # "Hoje" beside the weeks is not the day she wants.
    sentence.rewrite("AGE", lambda shift, age: None if shift else age, "[!para] (SHIFT) eu|estou|com|de* (AGE)")
    if expected:
        sentence.rewrite("AGE", lambda shift, age: None if shift else age, f"[{BREAK}] (SHIFT) ... (AGE)")
    sentence.rewrite(
        "AGE", lambda age, shift: None if shift else age, "(AGE) certinho|certinhas|completas|exatas? (SHIFT)"
    )


def _read_doubt(sentence: ParsedMessage, asked: Asked) -> Doubt | None:
    expected = asked is Asked.GESTATION
    if sentence.take(f"DUM|DPP {_LINK}* inicio|comeco|meio|meados|fim|final? de|do? {MONTH}|mes"):
        return Doubt.VAGUE
    if sentence.take("estou de|com uns|quase? NUMBER meses|mes"):
        return Doubt.VAGUE
    if (expected or _is_pregnant(sentence)) and sentence.take(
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
    due = _dating(day.nearest(today, 1), TERM) if isinstance(day, Written) else None
    return _last_period(day, today) or due


def _last_period(day: _Day, today: date) -> Gestation | None:
    last = _resolve(day, today, -1)
    has_month = not isinstance(day, Written) or day.month
    return _dating(last, timedelta()) if last and has_month and timedelta() < today - last <= TERM else None


def _today(age: _Age, today: date) -> Gestation:
    return _dating(today, timedelta(age.days), age.exact)


def _dating(day: date | None, age: timedelta, exact: bool = True) -> Gestation:
    return Gestation(day and day - age, exact)


def _resolve(day: _Day, today: date, direction: int) -> date | None:
    if isinstance(day, str):
        return today + timedelta(direction * (direction * (WEEKDAYS[day] - today.weekday()) % 7))
    return day.nearest(today, direction) if isinstance(day, Written) else today + timedelta(day)
