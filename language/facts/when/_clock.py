"""Numbers that only their neighbours show to be hours: "às 8", "3 da tarde", "quinze para as dez". Leaves TIME."""

from language.facts._grammar import BREAK, ParsedMessage, words
from language.facts._notation import Clock, clock
from language.facts._tokens import Number, Token

_PAST_NOON_BELOW = {"manha": 0, "cedo": 0, "cedinho": 0, "tarde": 8, "tardinha": 8, "noite": 12, "noitinha": 12}
_AT = "as|das|umas|pelas|pras"
_BETWEEN_PERIOD_AND_HOUR = words(
    f"{_AT}|,|a|e|de|do|la|por|volta|tipo|so|depois|apos|antes|ate|partir|entre|mais|ou|menos|TIME|NUMBER|ser|pode"
)


def mark_clock_numbers(sentence: ParsedMessage) -> None:
    def with_minutes(hour: Number, minute: Number) -> Clock | None:
        is_no_hour = minute > 19 or hour < 8 or minute.spoken
        return clock(hour, minute) if minute % 5 == 0 and minute >= 10 and is_no_hour else None

    def in_period(at: Clock | Number, period: str) -> Clock | None:
        said = as_clock(at)
        return said and _in_period(said, period)

    if not sentence.has("NUMBER|TIME"):
        return
    sentence.rewrite("TIME", _minutes_to, "[!das|de|opcao|dia] (NUMBER) minutos? para|pras as|o|a? (TIME|NUMBER)")
    sentence.rewrite(
        "TIME", lambda _, at: _minutes_to(Number("15", True), at), "(NUMBER) quarto para as? (TIME|NUMBER)"
    )
    sentence.rewrite(
        "TIME", with_minutes, f"[{_AT}] (NUMBER) e? (NUMBER) minutos?", "[!entre] (NUMBER) e (NUMBER) [da]"
    )
    sentence.rewrite("TIME", with_minutes, "[SHIFT] (NUMBER) e (NUMBER)")
    sentence.rewrite("TIME", lambda hour, zeros: clock(hour) if zeros.digits == "00" else None, "(NUMBER) (NUMBER)")
    sentence.rewrite("TIME", read_clock, f"[{_AT}] (NUMBER) [!semana|dias|meses|mes|ultimas|primeiras]")
    period = "(manha|tarde|noite)"
    sentence.rewrite("TIME", in_period, f"[!opcao] (TIME|NUMBER) da {period}", f"(TIME) de|a|pela {period} [!ou]")
    for _ in range(3):  # "às 8, 9 ou 10"
        sentence.rewrite("TIME", clock, f"[TIME] ou as? (NUMBER) [{BREAK}|ou]", "[TIME] , (NUMBER) [ou|,]")
        sentence.rewrite(
            "TIME",
            lambda hour: clock(hour) if hour > 5 or hour.spoken else None,
            "(NUMBER) ou|, as? [TIME]",
            "[umas|as] (NUMBER) [TIME]",
        )
    _settle_by_earlier_period(sentence)
    if not sentence.has("manha|cedo|cedinho|plantao|jejum"):
        _settle_the_evening(sentence)


def read_clock(number: Number) -> Clock | None:
    """An hour, or "830" and "1430" as typed in haste."""
    digits = number.digits
    return clock(Number(digits[:-2]), int(digits[-2:])) if len(digits) in {3, 4} else clock(number)


def as_clock(said: Clock | Number) -> Clock | None:
    return said if isinstance(said, Clock) else clock(said)


def _minutes_to(minutes: Number, hour: Clock | Number) -> Clock | None:
    at = as_clock(hour)
    is_an_hour = isinstance(hour, Clock) or minutes.spoken or hour < minutes
    if not (at and is_an_hour and at.hour and not at.minute and minutes in {5, 10, 15, 20, 25}):
        return None
    return Clock(at.time.hour - 1, 60 - minutes, settled=at.hour < 8)


def _in_period(at: Clock, period: str) -> Clock:
    return Clock(at.hour + 12 if at.hour < _PAST_NOON_BELOW[period] else at.hour, at.minute, settled=True)


def _settle_the_evening(sentence: ParsedMessage) -> None:
    """Nobody asks for "depois das 7", or says "saio às 7", to rule out the dawn."""
    tokens = sentence.tokens
    for at, token in enumerate(tokens):
        if token.word == "TIME" and token.value == Clock(7):
            before = {one.word for one in tokens[max(at - 5, 0) : at]}
            if before & {"depois", "apos", "partir", "saio", "largo"} or {"trabalho", "ate"} <= before:
                token.value = Clock(19)


def _settle_by_earlier_period(sentence: ParsedMessage) -> None:
    """In "à noite, lá pelas 7" the period says which seven."""
    if not sentence.has("|".join(_PAST_NOON_BELOW)):
        return
    tokens, period = list(sentence.tokens), ""
    for at, token in enumerate(tokens):
        is_an_hour = token.word == "TIME" or (token.word == "NUMBER" and tokens[at - 1].word == "entre")
        if period and is_an_hour and (said := as_clock(token.value)) and not said.settled:
            is_late_for_morning = not _PAST_NOON_BELOW[period] and said.hour < 6
            tokens[at] = Token(
                "TIME", token.start, token.end, said if is_late_for_morning else _in_period(said, period)
            )
        elif token.word not in _BETWEEN_PERIOD_AND_HOUR or (token.word == "ou" and tokens[at - 1].word == period):
            period = token.word if token.word in _PAST_NOON_BELOW else ""
    sentence.replace(tokens)
