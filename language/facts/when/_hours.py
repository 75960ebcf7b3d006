"""Reads the hours that a patient wants, and replaces their words with TIME (a `Clock`) and HOURS (an `Hours`).

The patterns' syntax is in `_grammar.py`. They see words as `_vocabulary.SPELLINGS` spells them: "hora" is `h`.
"""

from collections.abc import Callable, Collection
from datetime import time

from language.facts._grammar import BREAK, ParsedMessage
from language.facts._notation import Clock, clock
from language.facts._tokens import Number
from language.facts._types import Hours

_START = "inicio|comeco|comecinho|primeira|primeiro|primeiros|primeiras h|horario|horarios?"
_END = "fim|final|finalzinho|finzinho|ultimo|ultima|ultimos h|horario|horarios?"
_LUNCH = "do|de|o? almoco|almocar"
_PERIODS = {
    f"{_START} da|de|pela manha": Hours(time.min, time(9)),
    "manha bem|logo? cedo|cedinho": Hours(time.min, time(9)),
    "cedinho|cedo de|pela manha": Hours(time.min, time(9)),
    "bem cedo": Hours(time.min, time(9)),
    "cedinho": Hours(time.min, time(9)),
    "meio da manha": Hours(time(9), time(10, 59)),
    f"{_END} da|de manha": Hours(time(10), time(11, 59)),
    f"{_START} da|de tarde": Hours(time(12), time(14, 30)),
    f"logo depois|apos {_LUNCH}": Hours(time(12), time(14, 30)),
    "meio da tarde": Hours(time(14), time(16, 30)),
    f"{_END} da|de|do tarde|dia|expediente": Hours(time(16), time.max),
    "ultimo|ultimos horario|horarios": Hours(time(16), time.max),
    "tardinha|tardezinha": Hours(time(16), time.max),
    "bem|muito|tao tarde": Hours(time(16), time.max),
    "depois|apos do|o|meu|de* trabalho|servico|expediente": Hours(time(17), time.max),
    f"depois|apos {_LUNCH}": Hours(time(13), time.max),
    f"antes|ate {_LUNCH}": Hours(time.min, time(11, 59)),
    "h|horario? do|de|no|meu* almoco": Hours(time(11, 30), time(13, 30)),
    "horario comercial": Hours(time(8), time(17, 59)),
    "muito|tao cedo": Hours(time.min, time(8, 59)),
    "cedo": Hours(time.min, time(10)),
    "manha": Hours(time.min, time(11, 59)),
    "tarde": Hours(time(12), time(17, 59)),
    "noite|noitinha|noturno": Hours(time(18), time.max),
}
"""Phrases for a part of the day. They are tried in order, so a phrase goes before any shorter one inside it."""
_PAST_NOON_BELOW = {"manha": 0, "tarde": 8, "noite": 12}
_AT = "as|das|umas|pelas|pras"
_THE = "as|a|o|das|da|do|de|umas*"
_HOUR = "(TIME|NUMBER)"


def mark_clock_numbers(sentence: ParsedMessage) -> None:
    """Numbers that only their neighbours show to be hours: "às 8", "3 da tarde"."""

    def with_minutes(hour: Number, minute: Number) -> Clock | None:
        is_no_hour = minute > 19 or hour < 8 or minute.spoken
        return clock(hour, minute) if minute % 5 == 0 and minute >= 10 and is_no_hour else None

    def minutes_to(minutes: int, at: Clock) -> Clock | None:
        return Clock(at.time.hour - 1, 60 - minutes, True) if minutes in {5, 10, 15, 20} and at.time.hour else None

    def in_period(at: Clock | Number, period: str) -> Clock | None:
        said = at if isinstance(at, Clock) else clock(at)
        if not said:
            return None
        hour = said.hour + 12 if said.hour < _PAST_NOON_BELOW[period] else said.hour
        return Clock(hour, said.minute, settled=True)

    sentence.rewrite("TIME", with_minutes, f"[{_AT}] (NUMBER) e? (NUMBER)", "[!entre] (NUMBER) e (NUMBER) [da]")
    sentence.rewrite("TIME", lambda hour, zeros: clock(hour) if zeros.digits == "00" else None, "(NUMBER) (NUMBER)")
    sentence.rewrite("TIME", read_clock, f"[{_AT}] (NUMBER)")
    sentence.rewrite("TIME", minutes_to, "(NUMBER) para|pras as? (TIME)")
    period = "(manha|tarde|noite)"
    sentence.rewrite("TIME", in_period, f"[!opcao] {_HOUR} da {period}", f"(TIME) de|a|pela {period}")
    for _ in range(3):  # "às 8, 9 ou 10"
        sentence.rewrite("TIME", clock, f"[TIME] ou as? (NUMBER) [{BREAK}|ou]", "[TIME] , (NUMBER) [ou|,]")
        sentence.rewrite(
            "TIME",
            lambda hour: clock(hour) if hour > 5 else None,
            "(NUMBER) ou|, as? [TIME]",
            "[umas|as] (NUMBER) [TIME]",
        )


def read_clock(number: Number) -> Clock | None:
    """An hour, or "830" and "1430" as typed in haste."""
    digits = number.digits
    return clock(Number(digits[:-2]), int(digits[-2:])) if len(digits) in {3, 4} else clock(number)


def mark_hours(sentence: ParsedMessage, offered: Collection[time]) -> None:
    def between(first: Clock | Number, last: Clock | Number) -> Hours | None:
        start, end = _time(first), _time(last)
        if start and end and end < start and end.hour < 12:
            end = end.replace(hour=end.hour + 12)
        return Hours(start, end) if start and end and start < end else None

    def bound(hours: Callable[[time], Hours | None], *patterns: str) -> None:
        sentence.rewrite("HOURS", lambda said: (at := _time(said)) and hours(at), *patterns)

    sentence.rewrite(
        "HOURS",
        between,
        f"entre {_THE} {_HOUR} e|as|a {_THE} {_HOUR}",
        f"das|de|do {_HOUR} as|a|ate|ao {_THE} {_HOUR}",
        f"{_HOUR} as|a|ate|-|DASH {_THE} (TIME)",
    )
    bound(
        lambda at: Hours(at, time.max),
        f"depois|apos|partir|apartir {_THE} {_HOUR}",
        "(TIME) em|para diante|frente",
        "saio|largo|sai ... (TIME)",
    )
    bound(lambda at: Hours(time.min, at), f"ate|maximo no? maximo? {_THE} {_HOUR}")
    bound(lambda at: Hours(time.min, shifted(at, -1)), f"antes {_THE} {_HOUR}")
    bound(lambda at: Hours(time.min, shifted(at, -60)), "entro|entra ... (TIME)")
    bound(
        lambda at: None if at in offered else Hours(shifted(at, -60), shifted(at, 60)),
        f"umas|volta|perto|torno|pelas|aproximadamente|proxima {_THE} (TIME)",
        "(TIME) mais ou menos",
    )
    for pattern, hours in _PERIODS.items():
        sentence.mark("HOURS", hours, pattern)


def shifted(at: time, minutes: int) -> time:
    """So many minutes later, within the day."""
    return time(*divmod(min(max(at.hour * 60 + at.minute + minutes, 0), 24 * 60 - 1), 60))


def _time(said: Clock | Number) -> time | None:
    found = said if isinstance(said, Clock) else clock(said)
    return found.time if found else None
