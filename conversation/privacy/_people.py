"""Whom a request is about, and how people who share a phone or a CPF are told apart."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from pydantic import TypeAdapter, ValidationError

from language import fold
from language.facts import is_valid_cpf
from scheduling import Phone
from spelling import contact_key


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


@dataclass(frozen=True)
class Identity:
    """What one record says of who someone is."""

    name: str
    cpf: str = ""
    birth_date: date | None = None
    cpf_is_guardians: bool = False

    @property
    def first_name(self) -> str:
        return next(iter(words(self.name)), "")

    def is_same_person(self, other: "Identity") -> bool:
        """A CPF alone does not settle it: the staff may book a child under the mother's."""
        same_name = words(self.name) == words(other.name)
        births_agree = len({self.birth_date, other.birth_date} - {None}) < 2
        if self.cpf and other.cpf and (self.cpf_is_guardians or other.cpf_is_guardians):
            # Twins may share a first name, and a daughter may have her mother's.
            alike = self.answers_to(other.name) if self.cpf_is_guardians == other.cpf_is_guardians else same_name
            return self.cpf == other.cpf and alike and births_agree
        if self.cpf and other.cpf:
            return self.cpf == other.cpf and (same_name or (self.first_name == other.first_name and births_agree))
        return same_name and (births_agree or self.cpf == other.cpf)

    def answers_to(self, name: str) -> bool:
        """Within a family, "Ana Melo" and "Ana Ribeiro Melo (mãe)" both name Ana Ribeiro Melo."""
        own, given = words(self.name), words(name)
        return own[:1] == given[:1] and (set(given) <= set(own) or set(own) <= set(given))


class WhichPerson(Exception):
    """The CPF or the phone, with the name if one was given, does not single out one person."""

    def __init__(self, names: list[str]) -> None:
        advice = "two have the same name, so search by CPF" if len(set(names)) < len(names) else "name one"
        super().__init__(f"this number is on the records of {'; '.join(names)}: {advice}")
        self.names = names


def choose_person(identities: Iterable[Identity], name: str) -> list[Identity]:
    """The identities of the only person, or of the one named. Empty when there is nobody to choose from."""
    people: list[list[Identity]] = []
    # The fullest go first, so that a record that says little cannot join two people.
    for identity in sorted(set(identities), key=lambda each: (not each.cpf, each.birth_date or date.max, each.name)):
        if person := next((each for each in people if identity.is_same_person(each[0])), None):
            person.append(identity)
        else:
            people.append([identity])
    chosen = [person for person in people if not name or any(words(each.name) == words(name) for each in person)]
    if people and len(chosen) != 1:
        raise WhichPerson(sorted(person[0].name for person in people))
    return chosen[0] if chosen else []


@dataclass(frozen=True)
class Subject:
    """A person, by CPF or by phone. Eleven digits can be either, so say which."""

    cpf: str = field(default="", repr=False)
    contact_key: str = field(default="", repr=False)
    name: str = field(default="", repr=False)
    """Which of several people who share the number."""

    @classmethod
    def of_cpf(cls, typed: str, name: str = "") -> Self:
        digits = re.sub(r"\W", "", typed)
        if not is_valid_cpf(digits):
            raise ValueError("a CPF has eleven digits, and the last two must check")
        return cls(cpf=digits, name=name)

    @classmethod
    def of_phone(cls, typed: str, name: str = "") -> Self:
        try:
            phone = TypeAdapter(Phone).validate_python(typed.replace("|", " "))
        except ValidationError:
            raise ValueError("write the phone with its area code, as in (11) 90000-0001") from None
        return cls(contact_key=contact_key(phone), name=name)
