"""Reads the hours that a patient wants, and replaces their words with HOURS (an `Hours`).

The patterns' syntax is in `_grammar.py`. They see words as `_vocabulary.SPELLINGS` spells them: "hora" is `h`.
"""

from collections.abc import Callable, Collection
from datetime import time

from language.facts._grammar import BREAK, ParsedMessage
from language.facts._notation import Clock
from language.facts._tokens import Number
from language.facts._types import Hours
from language.facts.when._clock import as_clock
from language.facts.when._leaning import ANY_HOUR

_START = "inicio|comeco|comecinho|iniciozinho|primeira|primeiro|primeiros|primeiras h|horario|horarios?"
_END = "fim|final|finalzinho|finzinho|fimzinho|ultimo|ultima|ultimos h|horario|horarios?"
_LUNCH = "do|de|o|meu|horario|h* almoco|almocar"
_WORK = "trabalho|servico|expediente|trabalhar"
MORNING = Hours(time.min, time(11, 59))
AFTERNOON = Hours(time(12), time(17, 59))
OFFICE_HOURS = Hours(time(8), time(17, 59))
_LATE_AFTERNOON = Hours(time(16), time(18))
_PERIODS = {
    f"{_START} da|de|pela|do manha|dia": Hours(time.min, time(9)),
    "manha bem|logo? cedo|cedinho": Hours(time.min, time(9)),
    "cedinho|cedo de|pela manha": Hours(time.min, time(9)),
    "bem cedo": Hours(time.min, time(9)),
    "cedinho|manhazinha|cedao": Hours(time.min, time(9)),
    "meio|metade da manha": Hours(time(9), time(10, 59)),
    f"{_END} da|de manha": Hours(time(10), time(11, 59)),
    f"{_START} da|de tarde": Hours(time(13), time(14, 30)),
    f"logo depois|apos {_LUNCH}": Hours(time(13), time(14, 30)),
    f"perto|pouco|logo|pouquinho antes? {_LUNCH}": Hours(time(10, 30), time(11, 59)),
    "meio|metade do dia": Hours(time(11), time(14)),
    "meio|metade da tarde": Hours(time(14), time(16, 30)),
    f"{_START} da|de noite": Hours(time(18), time(19, 30)),
    f"{_END} da|de tarde": _LATE_AFTERNOON,
    f"{_END} de|do dia": Hours(time(16), time.max),
    f"{_END} de|do expediente": Hours(time(17), time.max),
    "tardinha|tardezinha|entardecer|tardizinha": _LATE_AFTERNOON,
    "bem|muito|tao|mais tarde": Hours(time(16), time.max),
    "tarde demais": Hours(time(16), time.max),
    "depois|apos|fora do|o horario comercial": Hours(time(18), time.max),
    f"depois|apos|partir {_LUNCH}": Hours(time(13), time(17, 59)),
    f"antes|ate a? {_LUNCH}": MORNING,
    "h|horario? do|de|no|meu* almoco": Hours(time(12), time(13, 30)),
    "horario comercial": OFFICE_HOURS,
    "dia todo|inteiro|todinho": ANY_HOUR,
    "periodo|tempo integral": OFFICE_HOURS,
    "durante o dia": Hours(time.min, time(17, 59)),
    "muito|tao cedo": Hours(time.min, time(8, 59)),
    "cedo demais": Hours(time.min, time(8, 59)),
    "cedo": Hours(time.min, time(10)),
    "manha": MORNING,
    "tarde": AFTERNOON,
    "noite|noitinha|anoitecer|noites": Hours(time(18), time.max),
    "horario|periodo|turno|atendimento noturno": Hours(time(18), time.max),
    "madrugada": Hours(time.min, time(6)),
}
"""Phrases for a part of the day. They are tried in order, so a phrase goes before any shorter one inside it."""
PERIODS = frozenset(_PERIODS.values())
_THE = "as|a|o|das|da|do|de|umas|la|pelas*"
_FROM = "depois|apos|partir|apartir|passando|passar|acima|minimo"
_HOUR = "(TIME|NUMBER)"


def mark_hours(sentence: ParsedMessage, offered: Collection[time]) -> None:
    if not sentence.has("TIME"):  # or she has said when she works
        sentence.mark("HOURS", Hours(time(18), time.max), f"depois|apos do|o|meu|de|que|eu|sair|horario* {_WORK}")
        sentence.mark("HOURS", Hours(time.min, time(8)), f"antes do|o|meu|de|ir|para|entrar|no* {_WORK}")
    if sentence.has("TIME|NUMBER"):
        _mark_limits(sentence, offered)
    sentence.take("dar|fazer|faco|dou|servir|sirvo o? almoco")
    sentence.mark("HOURS", Hours(time.min, time(17, 30)), "antes de|do|que escurecer|anoitecer|escureca")
    for pattern, hours in _PERIODS.items():
        sentence.mark("HOURS", hours, pattern)
    sentence.rewrite(
        "HOURS", lambda hours: Hours(hours.first, time.max), "partir|apartir|apos|depois da|do|de|o (HOURS)"
    )
    sentence.rewrite("HOURS", lambda hours: Hours(time.min, hours.last), "ate o|a (HOURS)")


def _mark_limits(sentence: ParsedMessage, offered: Collection[time]) -> None:
    def bound(hours: Callable[[time], Hours | None], *patterns: str) -> None:
        sentence.rewrite("HOURS", lambda said: (at := _time(said)) and hours(at), *patterns)

    def around(at: time) -> Hours | None:
        reach = 30 if at.minute else 60
        return None if at in offered else Hours(shifted(at, -reach), shifted(at, reach))

    sentence.rewrite(
        "HOURS",
        _between,
        f"entre {_THE} {_HOUR} e|as|a {_THE} {_HOUR}",
        f"das|de|do {_HOUR} as|a|ate|ao {_THE} {_HOUR}",
        "[umas|pelas] (TIME) ,|ou? (TIME)",
        f"[,|as] {_HOUR} ou no? ate|maximo {_THE} {_HOUR}",
        f"(TIME) a|ate a? (NUMBER) [{BREAK}]",
        f"{_HOUR} as|a|ate|-|DASH {_THE} (TIME)",
    )
    bound(
        lambda at: Hours(at, time.max),
        f"{_FROM} {_THE} (TIME)",
        f"{_FROM} {_THE} (NUMBER) [{BREAK}|e|ou|por|que|porque|para|se|na|no|de|particular|DAYS|WEEKDAYS]",
        f"mais tarde do? que {_THE} (TIME)",
        "(TIME) em|para diante|frente|cima|la",
        f"(TIME) + [{BREAK}]",
        f"(TIME) ou depois|mais tarde? [{BREAK}]",
    )
    bound(
        lambda at: Hours(time.min, at), f"ate|maximo no? maximo? {_THE} {_HOUR}", "(TIME) no maximo", "(TIME) ou antes"
    )
    bound(lambda at: Hours(time.min, shifted(at, -1)), f"antes {_THE} {_HOUR}", f"mais cedo do? que {_THE} (TIME)")
    bound(
        around,
        f"umas|perto|pertinho|torno|pelas|aproximadamente|proxima|faixa|casa {_THE} (TIME)",
        "por? volta das|de|do|da umas? (TIME)",
        "la pelo|para as|o? (TIME)",
        "mais ou menos as|o|ao? (TIME)",
        "(TIME) ,? mais ou menos",
        "(TIME) ,? por ai",
        "(TIME) e pouco|pouquinho",
    )


def _between(first: Clock | Number, last: Clock | Number) -> Hours | None:
    """Each end says which half of the day the other is in: "das 6 às 12", "das 7 às 9 da noite", "das 7 às 7"."""
    opening, closing = as_clock(first), as_clock(last)
    if not (opening and closing):
        return None
    start, end = opening.time, closing.time
    if opening.hour in {4, 5, 6} and end <= start and not opening.settled:
        start = start.replace(hour=opening.hour)
    elif closing.settled and not opening.settled and start.hour + 12 < end.hour:
        start = start.replace(hour=start.hour + 12)
    if end <= start and end.hour < 12:
        end = end.replace(hour=end.hour + 12)
    return Hours(start, end) if start < end else None


def shifted(at: time, minutes: int) -> time:
    """So many minutes later, within the day."""
    return time(*divmod(min(max(at.hour * 60 + at.minute + minutes, 0), 24 * 60 - 1), 60))


def _time(said: Clock | Number) -> time | None:
    found = as_clock(said)
    return found.time if found else None
