"""The words and numbers by which the staff find appointments and conversations, however many there are.

Triggers keep them, from each row's `search_name`, `contact_key` and `cpf`. Migration 0012 has the triggers.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Index,
    Table,
    Text,
    and_,
    exists,
    false,
    or_,
    select,
)

from storage._schema import metadata

_FEW = 500
_WORD = Text().with_variant(Text(collation="C"), "postgresql")  # in this order, words that start alike are a range

Term = Sequence[str]
"""One thing that was typed, as the starts of the words that would match it."""


def _words_of(source: str, name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("row_id", ForeignKey(f"{source}.id", ondelete="CASCADE"), primary_key=True),
        Column("word", _WORD, primary_key=True),
        Index(f"{name}_by_word", "word"),
        sqlite_with_rowid=False,
    )


appointment_words = _words_of("appointments", "appointment_words")
conversation_words = _words_of("conversations", "conversation_words")


def has_term(words: Table, row_id: ColumnElement[Any], term: Term) -> ColumnElement[bool]:
    return exists().where(words.c.row_id == row_id, _starts(words, term)).correlate_except(words)


def few_with(connection: Connection, words: Table, term: Term) -> list[Any] | None:
    """The ids of the rows that have the term. None if it is so common that reading rows in order soon fills a page."""
    ids = list(connection.scalars(select(words.c.row_id).where(_starts(words, term)).limit(_FEW + 1)))
    return ids if len(ids) <= _FEW else None


def with_terms(
    connection: Connection, words: Table, row_id: ColumnElement[Any], terms: Sequence[Term]
) -> ColumnElement[bool]:
    """The condition for the rows that have every term."""
    conditions = []
    for term in terms:
        ids = few_with(connection, words, term)
        conditions.append(has_term(words, row_id, term) if ids is None else row_id.in_(ids) if ids else false())
    return and_(*conditions) if conditions else false()


def _starts(words: Table, term: Term) -> ColumnElement[bool]:
    return or_(*((words.c.word >= start) & (words.c.word < f"{start}\U0010ffff") for start in term))
