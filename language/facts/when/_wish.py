"""Puts all that was said about days and hours into one `When`."""

from dataclasses import replace
from datetime import date, time, timedelta
from typing import Any

from language.facts._grammar import BREAK, ParsedMessage
from language.facts._tokens import Token
from language.facts._types import Alternative, Days, Hours, When
from language.facts.when._days import next_weekday
from language.facts.when._hours import shifted
from language.facts.when._stance import WhenMention, read_mentions

_WEEK = frozenset(range(7))
_SLOT = "horario|horarios|h|opcao|opcoes|vaga|vagas"


def read_leaning(sentence: ParsedMessage) -> When:
    """What names no day or hour: the soonest, any, or something other than what was offered."""
    soonest = sentence.take(
        "mais cedo|rapido|breve|proxima|perto|urgente possivel|que",
        "quanto antes",
        "quanto mais cedo|rapido",
        "o|a|data|dia|horario|vaga|for|tiver mais cedo|rapido|breve|proxima|perto [!de|da|das|do]",
        f"primeiro|primeira|proxima {_SLOT}|dia|data? que|disponivel|livre|vago|possivel",
        "proxima horario|vaga|data|horarios",
        "primeira vaga|data|oportunidade",
        "assim que possivel|der|tiver|puder",
        "[!nao|sem|e] urgente|urgencia",
        "[!nao] e urgente",
        "para|meio|bem logo|ja [!cedo|depois|apos|de|no|na]",
        "SOONEST",
    )
    no_preference = sentence.take(
        "tanto faz",
        f"qualquer {_SLOT}|dia|data|NUMBER|periodo|turno|dias",
        f"qualquer [{BREAK}]",
        "sem|tenho preferencia",
        "nao importa",
        "indiferente",
        "que|quando tiver|der|puder",
        "voce|voces? escolhe|decide [¶|.]",
    )
    return When(soonest=soonest, no_preference=no_preference, move=_read_move(sentence))


def _read_move(sentence: ParsedMessage) -> Alternative | None:
    if sentence.mark("TOO", True, "[!nao|nada|seja|ser] muito|tao cedo", "cedo demais") | sentence.take(
        "mais para? o|a? tarde|tardinha"
    ):
        return Alternative.LATER
    too_late = sentence.mark("TOO", True, "[!nao|nada|seja|ser] muito|tao tarde|longe", "tarde|longe demais")
    if sentence.take("mais cedo", "[¶|e|para] antes [¶|.]") or too_late or "antes" in sentence.values("LIMIT"):
        return Alternative.EARLIER
    if sentence.take(
        "outro|outra|outros|outras dia|dias|data|datas",
        "mais para? frente|adiante",
        "dia|data seguinte|diferente",
        "esse|nesse|esses|nesses|essa|nessa dia|dias|data eu? nao",
        "nao posso|consigo|da esse|nesse|esses|nesses|nessa dia|dias|data",
    ):
        return Alternative.OTHER_DAY
    more = sentence.take(
        f"mais|outro|outra|outros|outras algum|alguma|NUMBER? {_SLOT}",
        f"tem|teria|mostra|ver|manda|quais|algum|alguma mais|outro|outra|outros|outras "
        f"algum|alguma|nenhum|nada? [{BREAK}|nao|ai|favor]",
        f"[{BREAK}|e] mais|outro|outros|outra|outras [¶|.]",
        f"nenhum|nenhuma desses|dessas|deles|delas|dos|das|serve|da|{_SLOT}",
        "nao posso|consigo|da|gostei|quero|servem|serve em|de? nesses|nessas|esses|desses|nenhum|nenhuma",
        "[¶|em] nenhum|nenhuma [¶|.|,]",
        "esses|essas horarios|opcoes|ai? nao",
        "[¶|e|para] depois [.]",
        "so tem? esses|essas|esse|isso",
    )
    return Alternative.MORE if more or sentence.has("LIMIT") else None


def read_wish(sentence: ParsedMessage, today: date, leaning: When) -> When:
    wanted, refused = read_mentions(sentence)
    if leaning.move in {Alternative.LATER, Alternative.EARLIER}:  # In "8h é muito cedo" the move says it all.
        refused = [mention for mention in refused if mention.days]
    for mention in refused:
        if mention.days and mention.hours:
            _narrow(mention, wanted)
    days, weekdays = _wanted_days(wanted, today)
    no_days = [token for mention in refused for token in mention.days]
    if no_weekdays := frozenset().union(*_values(no_days, "WEEKDAYS")):
        weekdays = (weekdays or _WEEK) - no_weekdays
    said_hours = [token for mention in wanted for token in mention.hours]
    times = tuple(dict.fromkeys(clock.time for clock in _values(said_hours, "TIME")))
    return replace(
        leaning,
        move=None if times or (days and leaning.move is Alternative.OTHER_DAY) else leaning.move,
        days=days,
        weekdays=weekdays,
        not_days=tuple(_values(no_days, "DAYS")),
        times=times,
        hours=_wanted_hours(wanted, refused, times),
        problem=next(iter(_values([token for mention in wanted for token in mention.days], "PROBLEM")), None),
    )


def _narrow(refusal: WhenMention, wanted: list[WhenMention]) -> None:
    """ "Sexta de manhã não" rules out the Friday, unless she goes on with "só à tarde"."""
    if any(mention.hours for mention in wanted) and not any(mention.days for mention in wanted):
        wanted.append(WhenMention(refusal.days))
        refusal.days = []
    refusal.hours = []


def _wanted_days(wanted: list[WhenMention], today: date) -> tuple[tuple[Days, ...], frozenset[int]]:
    tokens = [token for mention in wanted for token in mention.days]
    days: list[Days] = [Days(max(first, today), last) for first, last in _values(tokens, "DAYS") if last >= today]
    weekdays: frozenset[int] = frozenset().union(*_values(tokens, "WEEKDAYS"))
    dates = [one for one in days if one.first == one.last]
    if not any(mention.alternatives for mention in wanted):
        # In "semana que vem, dia 12" the week only says where the day is.
        innermost = _innermost(days)
        days = [one for one in days if one in innermost]
    if dates and len(dates) == len(days):  # "Amanhã ou sexta"
        missing = weekdays - {one.first.weekday() for one in dates}
        days += [Days(day, day) for day in (next_weekday(today + timedelta(1), weekday) for weekday in missing)]
        weekdays = frozenset()
    elif len(days) == len(weekdays) == 1 and (days[0].last - days[0].first).days < 7:  # "Sexta da semana que vem"
        day = next_weekday(days[0].first, min(weekdays))
        days, weekdays = [Days(day, day)], frozenset()
    return tuple(sorted(set(days))), weekdays


def _innermost(days: list[Days]) -> set[Days]:
    """Those that hold no other. In this order, whatever one holds comes before it."""
    kept: list[Days] = []
    for one in sorted(days, key=lambda one: (one.last, one.last - one.first)):
        if not kept or one.first > kept[-1].first:
            kept.append(one)
    return set(kept)


def _wanted_hours(wanted: list[WhenMention], refused: list[WhenMention], times: tuple[time, ...]) -> tuple[Hours, ...]:
    hours: list[Hours] = []
    for new in _values([token for mention in wanted for token in mention.hours], "HOURS"):
        # Ranges that overlap narrow each other: "de manhã, depois das 9".
        if hours and (first := max(hours[-1].first, new.first)) < (last := min(hours[-1].last, new.last)):
            hours[-1] = Hours(first, last)
        else:
            hours.append(new)
    hours = [one for one in hours if not any(one.first <= at <= one.last for at in times)]
    for token in (token for mention in refused for token in mention.hours):
        gap = token.value if token.word == "HOURS" else Hours(token.value.time, token.value.time)
        if not hours and not times:
            hours = [Hours(time.min, time.max)]
        hours = [piece for one in hours for piece in _without(one, gap)]
    return tuple(dict.fromkeys(hours))


def _without(hours: Hours, gap: Hours) -> list[Hours]:
    before = [Hours(hours.first, min(hours.last, shifted(gap.first, -1)))] if hours.first < gap.first else []
    after = [Hours(max(hours.first, shifted(gap.last, 1)), hours.last)] if gap.last < hours.last else []
    return before + after


def _values(tokens: list[Token], symbol: str) -> list[Any]:
    return [token.value for token in tokens if token.word == symbol]
