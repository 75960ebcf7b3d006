"""Reads a list one page at a time, without counting its rows."""

from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field
from sqlalchemy import Connection, Row, Select

T = TypeVar("T")

SIZE = 25
PageNumber = Annotated[int, Field(ge=1, le=10_000)]


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int
    more: bool


def read_page(connection: Connection, query: Select[Any], number: int) -> Page[Row[Any]]:
    rows = list(connection.execute(query.offset((number - 1) * SIZE).limit(SIZE + 1)))
    return Page(rows[:SIZE], number, more=len(rows) > SIZE)
