"""Which of the offered times a message points at: by number, by place in the list, or by its day and hour."""

from collections.abc import Sequence
from datetime import datetime

from language.facts._grammar import BREAK, Sentence, either
from language.facts._hours import read_clock
from language.facts._notation import Clock, Written
from language.facts._tokens import Number
from language.facts._types import When
from language.facts._vocabulary import ORDINALS, WEEKDAYS

_PLACES = ORDINALS | {"ultimo": -1, "ultima": -1, "penultimo": -2, "penultima": -2}
_PLACE = either(_PLACES)
_PLAIN_PLACE = either(place for place in _PLACES if place not in WEEKDAYS)
_PICKS = "ser|quero|prefiro|escolho|o|a|no|na|com|pode|marca|marcar|sim|ok|ou|nao|digo|alias|melhor|SAID"
_AFTER_A_PICK = f"{BREAK}|por|favor|mesmo|mesma|esta|pode|ou|e|entao|nao|obrigada|para|fica|serve|ok|meu|nome|cpf|CPF|BIRTH|SAID|as|das|de|dia"


def mark_places(sentence: Sentence, options: Sequence[datetime]) -> None:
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
        f"({_PLAIN_PLACE}) horario|h?",
        f"[!{either(WEEKDAYS)}] a|pela (segunda|quarta|quinta|sexta) [!feira|-|que|DATE|dia|TIME|as|de|a]",
    )
    if len(options) % 2:
        sentence.mark("PLACE", len(options) // 2 + 1, "o|a|opcao|horario do meio [!da|do]")
    by_hour = sorted(range(len(options)), key=lambda at: options[at].time())
    sentence.mark("PLACE", by_hour[-1] + 1, "o|a horario? mais tarde")


def mark_bare_numbers(sentence: Sentence, options: Sequence[datetime]) -> None:
    """A number on its own is a place in the list, or else the hour or the day of an option."""

    def place(number: Number) -> int | None:
        is_an_hour = number.digits[0] == "0" and any(start.hour == number for start in options)
        return int(number) if 1 <= number <= len(options) and not is_an_hour else None

    def day(number: Number) -> Written | None:
        is_an_hour = any(start.hour == number for start in options)
        return Written(number) if not is_an_hour and any(start.day == number for start in options) else None

    sentence.rewrite("PLACE", place, f"[{BREAK}|{_PICKS}] (NUMBER) [{_AFTER_A_PICK}]")
    sentence.rewrite("PLACE", lambda number: None if number.spoken else place(number), "[¶] (NUMBER) [!a|ate]")
    sentence.rewrite(
        "TIME",
        lambda h, m: Clock(h, m) if h < 24 and m in {15, 20, 30, 40, 45, 50} else None,
        "[!dia|entre] (NUMBER) e? (NUMBER)",
    )
    sentence.rewrite("DATE", day, f"[{BREAK}|{_PICKS}] (NUMBER) [{_AFTER_A_PICK}|TIME]")


def mark_bare_hours(sentence: Sentence) -> None:
    def hour(number: Number) -> Clock | None:
        said = read_clock(number)
        return said if said and 6 <= said.hour <= 21 else None

    sentence.rewrite("TIME", hour, f"[{BREAK}|{_PICKS}|de|tem|DAYS|WEEKDAYS] (NUMBER) [{_AFTER_A_PICK}]")


def read_places(sentence: Sentence) -> list[int]:
    """The places that still hold after "não" and corrections."""
    sentence.take(
        f"PLACE nao [{BREAK}|da|posso|consigo|serve]",
        "menos|exceto o|a? PLACE",
        "nao posso|quero|consigo o|a|no|na? PLACE",
    )
    places: list[int] = []
    for token in sentence.tokens:
        if token.word == "PLACE":
            places.append(token.value)
        elif token.word == "CORRECTION" and any(
            one.word == "PLACE" and one.start > token.start for one in sentence.tokens
        ):
            places.clear()
    return places


def choose(sentence: Sentence, options: Sequence[datetime], when: When) -> tuple[datetime, ...]:
    suitable = [start for start in options if when.allows(start)]
    places = read_places(sentence)
    if when.problem:
        return ()
    if not places:
        asks = sentence.has("tem|teria|outro|outros|outra") or when.move
        names_one = when.times or ((when.days or when.weekdays or when.hours) and sentence.has("MENTION") and not asks)
        return tuple(suitable) if names_one else ()
    if places in ([1], [-1]) and not when.times:  # "O primeiro de quinta"
        return tuple(suitable[:1] if places == [1] else suitable[-1:])
    placed = [options[place - 1 if place > 0 else place] for place in places]
    # A number that disagrees with the time beside it points at both.
    return tuple(
        dict.fromkeys([start for start in placed if start in suitable] or (placed + suitable if suitable else []))
    )
