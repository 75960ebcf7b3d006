"""Reads a whole message."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime

from language.facts._types import Asked, Facts


def read_facts(text: str, today: date, asked: Asked = Asked.NOTHING, options: Sequence[datetime] = ()) -> Facts:
    """Everything that a message says. `options` are the starts on offer, in local time and in the order shown."""
    raise NotImplementedError


def replace_cpfs(text: str, replacement: Callable[[str], str]) -> str:
    """The text with every CPF, in any spelling and also when mistyped, swapped for `replacement(its digits)`."""
    raise NotImplementedError


def find_cpfs(text: str) -> list[str]:
    """The digits of every CPF in the text, valid or not."""
    raise NotImplementedError


def is_valid_cpf(cpf: str) -> bool:
    """Whether these are eleven digits with the right check digits."""
    raise NotImplementedError


def name_was_given(name: str, texts: Iterable[str]) -> bool:
    """Whether the patient wrote this name, whatever the accents and capitals."""
    raise NotImplementedError


def birth_date_was_given(birth_date: date, texts: Iterable[str], today: date) -> bool:
    """Whether the patient wrote this date, in any spelling."""
    raise NotImplementedError


def tidy_name(name: str) -> str:
    """As in "Maria da Silva", from any capitals and spacing."""
    raise NotImplementedError
