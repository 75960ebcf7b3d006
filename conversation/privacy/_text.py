"""Looks for a name, a CPF or a phone in free text, however it is spelt."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Text, cast, false, or_, select

from conversation.privacy._people import Identity, words
from conversation.privacy._queries import CHAT
from conversation.privacy._tables import rows_of
from language.facts import find_cpfs, is_valid_cpf
from storage import conversations, inbox

T = TypeVar("T")

_GAP = r"[-.()| ]{0,3}"
_BRAZILIAN = re.compile(r"\+55(\d\d)(9?)(\d{8})")


@dataclass(frozen=True)
class Terms:
    """Full names, CPFs and phones to look for."""

    names: Collection[str] = ()
    cpfs: Collection[str] = ()
    phones: Collection[str] = ()

    def are_in(self, text: str) -> bool:
        spaced = f" {' '.join(words(text))} "
        numbers = [*map(_GAP.join, self.cpfs), *map(_phone_pattern, self.phones)]
        return any(f" {' '.join(words(name))} " in spaced for name in self.names) or any(
            re.search(rf"(?<!\d){number}(?!\d)", text) for number in numbers
        )

    def may_be_in(self, text: ColumnElement[str]) -> ColumnElement[bool]:
        """A rough test that the database can run, so that few rows are read."""
        names = [re.sub(r"[aeioucn]|[^a-z%]", "_", "%".join(words(name))) for name in self.names]
        numbers = ["%".join(digits) for digits in (*self.cpfs, *(phone[-8:] for phone in self.phones))]
        return or_(false(), *(text.ilike(f"%{pattern}%") for pattern in (*names, *numbers)))


def _phone_pattern(phone: str) -> str:
    """With or without the country, a leading zero and the ninth digit."""
    if brazilian := _BRAZILIAN.fullmatch(phone):
        area, ninth, number = brazilian.groups()
        return _GAP.join(["(?:55)?", "0?", area, "9?" if ninth else "", *number])
    return _GAP.join(map(re.escape, phone.removeprefix("+")))


def chats_mentioning(connection: Connection, clinic: str, terms: Terms) -> set[str]:
    return {row.conversation_id for row in _messages_like(connection, clinic, terms) if terms.are_in(row.text)}


def chats_with_cpf(connection: Connection, clinic: str, cpf: str) -> set[str]:
    """The facts have each CPF that the agent read, however it was spelt. What was said to the staff is only text."""
    read = select(CHAT.id).where(CHAT.clinic_id == clinic, cast(CHAT.facts, Text).contains(f'"{cpf}"'))
    alike = _messages_like(connection, clinic, Terms(cpfs=[cpf]))
    return {row.conversation_id for row in alike if cpf in find_cpfs(row.text)} | set(connection.scalars(read))


def _messages_like(connection: Connection, clinic: str, terms: Terms) -> list[Any]:
    messages = select(inbox.c.conversation_id, inbox.c.text).join(conversations)
    return list(connection.execute(messages.where(CHAT.clinic_id == clinic, terms.may_be_in(inbox.c.text))))


def words_in(connection: Connection, chat: str) -> set[str]:
    """Of all that is stored under a conversation."""
    rows = (row for table, its in rows_of([chat]).items() for row in connection.execute(select(table).where(its)))
    return {word for row in rows for text in _nested(list(row), str) for word in words(text)}


def cpfs_in(connection: Connection, chat: str) -> set[str]:
    """The valid ones: a mistyped CPF is no sign of another person."""
    facts = connection.scalar(select(CHAT.facts).where(CHAT.id == chat))
    said = connection.scalars(select(inbox.c.text).where(inbox.c.conversation_id == chat))
    read = [text for text in _nested(facts, str) if re.fullmatch("[0-9]{11}", text)]
    return set(filter(is_valid_cpf, [*read, *(cpf for text in said for cpf in find_cpfs(text))]))


def identities_in(connection: Connection, chats: Collection[str]) -> set[Identity]:
    """The people whose names the agent noted, each with her CPF if she gave it."""
    noted = _nested(list(connection.scalars(select(CHAT.facts).where(CHAT.id.in_(chats)))), dict)
    people = (each for each in noted if each.get("name") and "cpf" in each)
    return {Identity(each["name"], each["cpf"] or "", None, each.get("cpf_is_guardians", False)) for each in people}


def _nested(value: Any, kind: type[T]) -> Iterator[T]:
    """Each value of this type, at any depth of stored JSON."""
    if isinstance(value, kind):
        yield value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _nested(part, kind)
