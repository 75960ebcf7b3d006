"""The hours that a patient wants. Leaves TIME (a `Clock`) and HOURS (an `Hours`)."""

from collections.abc import Collection
from datetime import time

from language.facts._grammar import BREAK, Sentence
from language.facts._notation import Clock, clock
from language.facts._tokens import Number
from language.facts._types import Hours

_START = "inicio|comeco|comecinho|primeira|primeiro"
_END = "fim|final|finalzinho|finzinho|ultimo|ultima"
_LUNCH = "do|de|o? almoco|almocar"
_AFTERNOON = Hours(time(12), time(17, 59))
_PERIODS = (
    (Hours(time.min, time(9)), (f"{_START} h|horario|horarios? da|de|pela manha", "manha bem|logo? cedo|cedinho", "cedinho|cedo de|pela manha", "bem cedo", "cedinho")),
    (Hours(time(9), time(10, 59)), ("meio da manha",)),
    (Hours(time(10), time(11, 59)), (f"{_END} h|horario|horarios? da|de manha",)),
    (Hours(time(12), time(14, 30)), (f"{_START} h|horario|horarios? da|de tarde", f"logo depois|apos {_LUNCH}")),
    (Hours(time(14), time(16, 30)), ("meio da tarde",)),
    (Hours(time(16), time.max), (f"{_END} h|horario|horarios? da|de|do tarde|dia|expediente", "tardinha|tardezinha", "bem tarde")),
    (Hours(time(17), time.max), ("depois|apos do|o|meu|de* trabalho|servico|expediente", "fora do horario comercial")),
    (Hours(time(13), time.max), (f"depois|apos {_LUNCH}",)),
    (Hours(time.min, time(11, 59)), (f"antes|ate {_LUNCH}", "manha")),
    (Hours(time(11, 30), time(13, 30)), ("h|horario? do|de|no|meu* almoco",)),
    (Hours(time(8), time(17, 59)), ("horario comercial",)),
    (Hours(time.min, time(10)), ("cedo",)),
    (_AFTERNOON, ("tarde",)),
    (Hours(time(18), time.max), ("noite|noitinha|noturno",)),
)  # fmt: skip
_ABOUT = "umas|volta|perto|torno|pelas|aproximadamente|proxima"
_HOUR = "as|das|umas|pelas"


def mark_clock_numbers(sentence: Sentence) -> None:
    """Numbers that only their neighbours show to be hours: "às 8", "3 da tarde"."""

    def in_period(at: Clock | Number, period: str) -> Clock | None:
        said = at if isinstance(at, Clock) else clock(at)
        return said and Clock(said.hour + 12 * (period != "manha" and said.hour < 12), said.minute, settled=True)

    def minutes_to(minutes: int, at: Clock) -> Clock | None:
        return Clock(at.time.hour - 1, 60 - minutes, True) if minutes in {5, 10, 15, 20} and at.time.hour else None

    def with_minutes(hour: Number, minute: Number) -> Clock | None:
        return (
            clock(hour, minute)
            if minute % 5 == 0 and minute >= 15 and (minute > 19 or hour < 8 or minute.spoken)
            else None
        )

    sentence.rewrite(
        "TIME", with_minutes, f"[{_HOUR}] (NUMBER) e? (NUMBER)", "[!dia|dias|entre] (NUMBER) e (NUMBER) [da]"
    )
    sentence.rewrite("TIME", lambda h, m: clock(h, m) if m.digits == "00" else None, "[!dia] (NUMBER) (NUMBER)")
    sentence.rewrite("TIME", read_clock, f"[{_HOUR}] (NUMBER)")
    sentence.rewrite("TIME", minutes_to, "[!dia] (NUMBER) para|pras as? (TIME)")
    sentence.rewrite(
        "TIME", in_period, "[!dia|opcao] (NUMBER|TIME) da (manha|tarde|noite)", "(TIME) de|a|pela (manha|tarde|noite)"
    )


def read_clock(number: Number) -> Clock | None:
    """ "8", or "830" and "1430" as typed in haste."""
    digits = number.digits
    return clock(Number(digits[:-2]), int(digits[-2:])) if len(digits) in {3, 4} else clock(number)


def mark_hours(sentence: Sentence, offered: Collection[time]) -> None:
    def at(said: Clock | Number) -> time | None:
        found = said if isinstance(said, Clock) else clock(said)
        return found.time if found else None

    def between(first: Clock | Number, last: Clock | Number) -> Hours | None:
        start, end = at(first), at(last)
        if start and end and end < start and end.hour < 12:
            end = end.replace(hour=end.hour + 12)
        return Hours(start, end) if start and end and start < end else None

    def about(said: Clock) -> Hours | None:
        return None if said.time in offered else Hours(shifted(said.time, -60), shifted(said.time, 60))

    hour, the = "(TIME|NUMBER)", "as|a|o|das|da|do|de|umas*"
    sentence.rewrite(
        "HOURS",
        between,
        f"entre {the} {hour} e|as|a {the} {hour}",
        f"das|de|do {hour} as|a|ate|ao {the} {hour}",
        f"{hour} as|a|ate|-|DASH {the} (TIME)",
    )
    sentence.rewrite("TIME", clock, f"[TIME] ou (NUMBER) [{BREAK}|ou]")
    sentence.rewrite(
        "HOURS",
        lambda said: (start := at(said)) and Hours(start, time.max),
        f"depois|apos|partir|apartir {the} {hour}",
        "(TIME) em|para diante|frente",
        "saio ... (TIME)",
    )
    sentence.rewrite(
        "HOURS", lambda said: (end := at(said)) and Hours(time.min, end), f"ate|maximo no? maximo? {the} {hour}"
    )
    sentence.rewrite(
        "HOURS", lambda said: (end := at(said)) and Hours(time.min, shifted(end, -1)), f"antes {the} {hour}"
    )
    sentence.rewrite("HOURS", about, f"{_ABOUT} {the} (TIME)", "(TIME) mais ou menos")
    for hours, patterns in _PERIODS:
        sentence.mark("HOURS", hours, *patterns)


def shifted(at: time, minutes: int) -> time:
    """So many minutes later, within the day."""
    return time(*divmod(min(max(at.hour * 60 + at.minute + minutes, 0), 24 * 60 - 1), 60))
