"""Whom a request is about."""

import re
from dataclasses import dataclass, field
from typing import Self

from pydantic import TypeAdapter, ValidationError

from language.facts import is_valid_cpf
from scheduling import Phone
from spelling import contact_key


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
