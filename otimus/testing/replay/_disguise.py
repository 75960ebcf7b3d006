"""Invented people in the place of real ones, alike enough for a conversation to go the same way."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count, product

from phonenumbers import PhoneNumberMatcher

from language import fold
from language.facts import Asked, birth_date_was_given, is_valid_cpf, read_facts, replace_cpfs, write_cpf, write_date
from scheduling import Clinic, age_on

_FIRST_NAMES = ("Alice", "Beatriz", "Clara", "Denise", "Elisa", "Fabiana", "Gabriela", "Isabela", "Joana", "Larissa")
_SURNAMES = ("Almeida", "Barros", "Cardoso", "Dias", "Esteves", "Freitas", "Gomes", "Leite", "Moraes", "Nunes")
_PARTICLES = frozenset({"da", "de", "do", "das", "dos", "e"})
_WORD = re.compile(r"[^\W\d_]+")
_PIECE = re.compile(r"\w+")
_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_LONG_NUMBER = re.compile(r"(?<![\d/.-])(?!\d{4}-\d\d-\d\d\b|\d\d?[.-]\d\d?[.-]\d{4}\b)\d(?:[.-]?\d){6,}")
_PARTS_OF_A_DATE = 14  # "trinta e um de dezembro de mil novecentos e noventa e nove", and to spare
_SLOT = "\ue000"


class Disguise:
    """The same name, CPF or birth date always gets the same stand-in."""

    def __init__(self, clinic: Clinic, today: date) -> None:
        self._today = today
        self._words: dict[str, str] = {}
        self._cpfs: dict[str, str] = {}
        self._births: dict[date, date] = {}
        doctors = [fold(name) for doctor in clinic.doctors for name in (doctor.name, *doctor.aliases)]
        names = [re.sub(r"^dra?\W+", "", name) for name in doctors]
        first = [rf"(?:dra?|doutora?)\W+{re.escape(name.split()[0])}" for name in names]
        self._doctor = re.compile(rf"\b(?:{'|'.join([*(re.escape(name) for name in names if ' ' in name), *first])})\b")

    def learn(self, name: str | None = None, birth_date: date | None = None) -> None:
        words = [word for word in _WORD.findall(fold(name or "")) if word not in _PARTICLES and len(word) > 1]
        for place, word in enumerate(words):
            self._words.setdefault(word, "first" if place == 0 else "last")
        if birth_date and birth_date not in self._births:
            self._births[birth_date] = self._of_same_age(birth_date)

    def learn_from(self, texts: Iterable[str]) -> None:
        """Line by line as well, because a message may name several people and is read for one."""
        for text in texts:
            for part in dict.fromkeys([text, *text.splitlines()]):
                found = read_facts(part, self._today).identity
                if found.cpf or found.invalid_cpf or found.birth_date:
                    found = read_facts(part, self._today, Asked.IDENTITY).identity
                self.learn(found.name or found.first_name, found.birth_date)
                self.learn(found.guardian)

    def birth_date(self, real: date) -> date:
        self.learn(birth_date=real)
        return self._births[real]

    def cpf(self, real: str) -> str:
        """An invented CPF in its place. An invalid one is replaced by another invalid one."""
        if real not in self._cpfs:
            base = f"{900_000_001 + len(self._cpfs)}"
            candidates = (f"{base}{check:02}" for check in count())
            self._cpfs[real] = next(each for each in candidates if is_valid_cpf(each) == is_valid_cpf(real))
        return self._cpfs[real]

    def text(self, real: str) -> str:
        """Stand-ins wait in slots until the end, so that no later rule takes one for real data."""
        held: list[str] = []

        def hold(stand_in: str) -> str:
            held.append(stand_in)
            return chr(ord(_SLOT) + len(held) - 1)

        text = re.sub("[\ue000-\uf8ff]", "", real)
        text = _EMAIL.sub(lambda _: hold("paciente@example.com"), text)
        text = replace_cpfs(text, lambda cpf: hold(write_cpf(self.cpf(cpf))))
        for birth_date, stand_in in self._births.items():
            while span := self._find(birth_date, text):
                is_iso = text[span] == birth_date.isoformat()
                text = text[: span.start] + hold(str(stand_in) if is_iso else write_date(stand_in)) + text[span.stop :]
        for phone in reversed(list(PhoneNumberMatcher(text, "BR"))):
            text = text[: phone.start] + hold("(11) 90000-0002") + text[phone.end :]
        text = _LONG_NUMBER.sub(lambda number: re.sub(r"\d", "0", number[0]), text)
        return self._renamed(text).translate({ord(_SLOT) + place: each for place, each in enumerate(held)})

    def _renamed(self, text: str) -> str:
        """A patient may share a name with a doctor, who keeps hers."""
        plain = "".join(fold(letter)[:1] or " " for letter in text)
        doctors = [range(*found.span()) for found in self._doctor.finditer(plain)]
        stand_ins = self._stand_ins()

        def rename(word: re.Match[str]) -> str:
            return word[0] if any(word.start() in each for each in doctors) else stand_ins.get(fold(word[0]), word[0])

        return _WORD.sub(rename, text)

    def _stand_ins(self) -> dict[str, str]:
        def unused(names: tuple[str, ...]) -> Iterable[str]:
            """Past the list's end, names are doubled, as in Alice-Clara."""
            made = ("-".join(parts) for length in count(1) for parts in product(names, repeat=length))
            return (name for name in made if fold(name) not in self._words)

        pools = {"first": iter(unused(_FIRST_NAMES)), "last": iter(unused(_SURNAMES))}
        return {word: next(pools[kind]) for word, kind in self._words.items()}

    def _find(self, birth_date: date, text: str) -> slice | None:
        """The shortest run of words that spells this date."""

        def spells(start: int, stop: int) -> bool:
            return birth_date_was_given(birth_date, [text[start:stop]], self._today)

        if not spells(0, len(text)):
            return None
        pieces = list(_PIECE.finditer(text))
        for last, piece in enumerate(pieces):
            nearby = pieces[max(0, last - _PARTS_OF_A_DATE) : last + 1]
            if spells(nearby[0].start(), piece.end()):
                start = next(each.start() for each in reversed(nearby) if spells(each.start(), piece.end()))
                return slice(start, piece.end())
        return slice(0, len(text))

    def _of_same_age(self, real: date) -> date:
        """An invented birth date that gives the same age, so that age limits and guardians apply alike."""
        middle = self._today - timedelta(days=round((age_on(real, self._today) + 0.5) * 365.25))
        free = (middle - timedelta(days) for days in count())
        return next(day for day in free if day != real and day not in self._births.values())
