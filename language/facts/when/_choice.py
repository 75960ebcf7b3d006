"""Which of the offered times a message points at: by number, by place in the list, or by its day and hour."""

import re
from collections.abc import Sequence
from datetime import datetime

from language._text import fold
from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import Clock, Written
from language.facts._tokens import Number
from language.facts._types import Edge, When
from language.facts._vocabulary import ORDINALS, WEEKDAYS
from language.facts.when._clock import read_clock

_LATEST = 0
"""The place of "o mais tarde": whichever option is latest in its day."""
_PLACES = ORDINALS | {"ultimo": -1, "ultima": -1, "penultimo": -2, "penultima": -2}
_PLACE = either(_PLACES)
_PLAIN_PLACE = either(place for place in _PLACES if place not in WEEKDAYS)
_BEFORE = (
    f"{BREAK}|ser|quero|prefiro|escolho|o|a|no|na|com|de|do|pode|marca|marcar|agenda|sim|ok|beleza|entao|ou|nao|digo|"
    "alias|melhor|horario|que|SAID"
)
_AFTER = (
    f"{BREAK}|por|favor|mesmo|mesma|esta|pode|ou|e|entao|nao|obrigada|para|fica|serve|ok|meu|nome|cpf|as|das|de|dia|"
    "seria|ai|sim|mas|se|que|com|CPF|BIRTH|SAID"
)


def mark_places(sentence: ParsedMessage, options: Sequence[datetime]) -> None:
    """Leaves PLACE: 1 is the first option and -1 the last. Runs before "a segunda" can be taken for Monday."""

    def listed(number: int) -> int | None:
        return int(number) if 1 <= number <= len(options) else None

    def place(word: str) -> int | None:
        return _PLACES[word] if abs(_PLACES[word]) <= len(options) else None

    sentence.rewrite("PLACE", listed, "opcao|numero :|.|numero? (NUMBER)", "(NUMBER) opcao")
    sentence.rewrite(
        "PLACE",
        place,
        f"({_PLACE}) opcao",
        f"({_PLAIN_PLACE}) vaga [!de|da|do|que|na|no]",
        f"({_PLAIN_PLACE}) horario|h? [!horario|h|semana|quinzena|dia|da|vaga|data|que]",
        f"({_PLAIN_PLACE}) horario|h? que? voce? [da|falou|passou|mandou|disse]",
        f"[!{either(WEEKDAYS)}] a|pela (segunda|quarta|quinta|sexta) [!feira|-|que|DATE|dia|TIME|as|de|a|semana]",
    )
    if sentence.raw(sentence.tokens[1])[:1].isdigit():  # "2ª" on its own is no Monday.
        sentence.rewrite("PLACE", place, f"[¶] ({_PLACE}) [{BREAK}|por|favor|mesmo]")
    if len(options) % 2:
        sentence.mark("PLACE", len(options) // 2 + 1, "o|a|opcao|horario do meio [!da|do]")
    if "?" not in sentence.text:
        sentence.mark("PLACE", 1, "o|a horario? mais cedo|proxima|perto possivel? [!que|de|da|das|do]", "o|a de cima")
        sentence.mark("PLACE", 1, "primeiro horario? que tiver|tem", "o|a horario? mais cedo que tiver|tem|der")
        sentence.mark("PLACE", 1, "[¶|ser] o? quanto antes [¶|.]")
        if sentence.has(f"o|a de SHIFT|{either(WEEKDAYS)} mais cedo"):
            sentence.mark("PLACE", 1, "mais cedo")
    sentence.mark("PLACE", _LATEST, "o|a horario? mais tarde [!possivel]")


def mark_bare_numbers(sentence: ParsedMessage, options: Sequence[datetime]) -> None:
    """A number on its own is a place in the list, or else the hour or the day of an option."""
    hours = {start.hour for start in options}

    def place(number: Number) -> int | None:
        is_an_hour = number.digits[0] == "0" and number in hours
        return int(number) if 1 <= number <= len(options) and not is_an_hour else None

    def with_minutes(hour: int, minute: int) -> Clock | None:
        return Clock(hour, minute) if hour < 24 and minute in {15, 20, 30, 40, 45, 50} else None

    def day(number: Number) -> Written | None:
        return Written(number) if number not in hours and any(start.day == number for start in options) else None

    sentence.rewrite("TIME", with_minutes, "[!entre] (NUMBER) e? (NUMBER)")
    sentence.rewrite("PLACE", place, f"[{_BEFORE}] (NUMBER) [{_AFTER}]")
    sentence.rewrite(
        "PLACE", lambda number: None if number.spoken else place(number), "[¶|o|a|na|no] (NUMBER) [!a|ate]"
    )
    sentence.rewrite("DATE", day, f"[{_BEFORE}] (NUMBER) [{_AFTER}|TIME]")


def mark_bare_hours(sentence: ParsedMessage) -> None:
    def hour(number: Number) -> Clock | None:
        said = read_clock(number)
        return said if said and 6 <= said.hour <= 21 else None

    sentence.rewrite("TIME", hour, f"[{_BEFORE}|tem|DAYS|WEEKDAYS] (NUMBER) [{_AFTER}|DAYS|WEEKDAYS|HOURS]")


def settle_hours_by_options(sentence: ParsedMessage, options: Sequence[datetime]) -> None:
    """Makes 19:00 of "o das sete" when that is on offer and 07:00 is not."""
    if sentence.has("tem|teria|outro|outra") or re.search(r"\b(?:manha|cedo|cedinho)\b", fold(sentence.text)):
        return
    offered = {(start.hour, start.minute) for start in options}
    for token in sentence.tokens:
        if token.word == "TIME" and not token.value.settled:
            hour, minute, _ = token.value
            if (hour + 12, minute) in offered and (hour, minute) not in offered:
                token.value = Clock(hour + 12, minute, settled=True)


def choose(sentence: ParsedMessage, options: Sequence[datetime], wishes: Sequence[When]) -> tuple[datetime, ...]:
    when = wishes[0]
    suitable = [start for start in options if any(wish.allows(start) for wish in wishes)]
    places = _read_places(sentence)
    if when.problem:
        return ()
    if not places:
        asks = when.move or sentence.has("tem|teria|outro|outros|outra", "[¶] e ... MENTION")
        names_some = (when.days or when.weekdays or when.hours) and sentence.has("MENTION") and not asks
        if not (when.times or names_some):
            return ()
        return tuple(suitable[-1:] if when.edge is Edge.LAST else suitable[: 1 if when.soonest or when.edge else None])
    if _LATEST in places:
        return tuple(sorted(suitable, key=datetime.time)[-1:])
    if places in ([1], [-1]) and not when.times:  # "O primeiro de quinta"
        return tuple(suitable[:1] if places == [1] else suitable[-1:])
    placed = list(dict.fromkeys(options[place - 1 if place > 0 else place] for place in places))
    agreed = [start for start in placed if start in suitable]
    # A number that disagrees with the time beside it points at both.
    return tuple(agreed or (placed + suitable if suitable else ()))


def _read_places(sentence: ParsedMessage) -> list[int]:
    """The places that still hold after refusals and corrections."""
    sentence.take(
        "PLACE para|mim|eu* nao da|posso|consigo|serve",
        "menos|exceto o|a? PLACE",
        "nao posso|quero|consigo o|a|no|na? PLACE",
    )
    places: list[int] = []
    correcting = False
    for token in sentence.tokens:
        correcting = correcting or token.word == "CORRECTION"
        if token.word == "PLACE":
            places, correcting = [token.value] if correcting else [*places, token.value], False
    return [] if sentence.has("PLACE CORRECTION [¶]") else places
