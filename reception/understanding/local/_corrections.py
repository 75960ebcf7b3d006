"""Corrections of one part of a name or a birth date: "o sobrenome é Costa", "é Sousa, com s", "o ano é 1968"."""

import re
from contextlib import suppress
from datetime import date

from rapidfuzz.distance import OSA

from language import fold
from language.facts import Asked, read_facts, tidy_name
from reception.state import Person
from reception.understanding.local._message import Heard

_YEAR = re.compile(r"(?<![\d/.-])(?:19|20)\d\d(?![\d/-]|\.\d)")
_ABOUT_THE_NAME = (
    r"nome|sobrenome|chamo|escrev\w+|errad\w|errei|corr[ei]\w+|certo e|acento|falt\w+|(com|sem) [b-df-z]{1,2}"
)


def corrected(person: Person, heard: Heard, today: date) -> Person:
    """Returns the person with a part of the name or the birth year corrected. `_patient.py` reads whole values."""
    if person.returning:
        return person
    changes = {"name": _name(person.name, heard, today), "birth_date": _birth_date(person.birth_date, heard, today)}
    return person.model_copy(update={field: value for field, value in changes.items() if value})


def _name(name: str, heard: Heard, today: date) -> str:
    identity = read_facts(heard.text, today, Asked.IDENTITY).identity
    given = (identity.name or identity.first_name or _lone_word(heard)).split()
    words = name.split()
    if not (given and words) or (heard.mentions and not heard.says("sobrenome")) or heard.stated.for_whom:
        return ""
    if len(heard.text.split()) > len(given) + 3 and not heard.says(_ABOUT_THE_NAME):
        return ""  # "minha irmã Maria vai junto"
    place = next((at for at, word in enumerate(words) if _is_alike(word, given[0])), None)
    if place == 0 and len(given) > 1:
        # A shorter name said in passing, as in "isso, Ana Paula", takes nothing away.
        return "" if len(given) < len(words) and not (heard.no or heard.says("nome|so")) else " ".join(given)
    if place is not None:
        same = len(given) == 1 and given[0].lower() in (words[place].lower(), fold(words[place]))
        return "" if same else tidy_name(" ".join([*words[:place], *given, *words[place + len(given) :]]))
    if heard.says(r"falt\w+|esqueci|acrescent\w+"):
        return tidy_name(" ".join([*words, *given])) if heard.says("nome|sobrenome|final") else ""
    return tidy_name(" ".join([*words[: max(len(words) - len(given), 1)], *given])) if heard.says("sobrenome") else ""


def _lone_word(heard: Heard) -> str:
    found = re.search(
        r"\b(?:[ée]h?|faltou o|escreve) ([^\W\d]{3,})(?:,? (?:com|sem|n[oa]|e n[aã]o)\b|\W*$)", heard.text
    )
    return found[1] if found and (found[1].istitle() or heard.says("(com|sem) [a-z]{1,2}")) else ""


def _is_alike(one: str, other: str) -> bool:
    typos_allowed = 1 if len(one) > 3 else 0
    return len(one) > 2 and OSA.distance(fold(one), fold(other)) <= typos_allowed


def _birth_date(birth_date: date | None, heard: Heard, today: date) -> date | None:
    years = {int(year) for year in _YEAR.findall(heard.text)} - {birth_date and birth_date.year}
    if birth_date and len(years) == 1 and max(years) < today.year and not heard.stated.identity.birth_date:
        with suppress(ValueError):
            return birth_date.replace(year=years.pop())
    return None
