"""What is kept of a medical order: the clinic's names for its exams, and nothing about the patient."""

from collections.abc import Iterable
from typing import Self

from pydantic import BaseModel

from language.orders._requests import requests_in
from ocr import Page
from scheduling import Clinic, Ordered, order_matcher

_MOST_EXAMS = 20


class Order(BaseModel, frozen=True):
    exams: tuple[tuple[str, ...], ...] = ()
    """For each exam, its name, or the few names between which the order does not choose."""
    missing: tuple[str, ...] = ()
    """The order's words for the exams that the clinic does not list."""
    repeated: tuple[str, ...] = ()
    """Those that it asks for on both sides, or at several sites."""
    is_partial: bool = False
    """Something else in it could not be read."""

    def __bool__(self) -> bool:
        return bool(self.exams or self.missing)

    @classmethod
    def joined(cls, orders: Iterable[Self]) -> Self:
        """Several pages or files as one. One with no exam may be an order that could not be read."""
        orders = list(orders)
        return cls(
            exams=tuple(dict.fromkeys(names for one in orders for names in one.exams))[:_MOST_EXAMS],
            missing=tuple(dict.fromkeys(words for one in orders for words in one.missing))[:_MOST_EXAMS],
            repeated=tuple(dict.fromkeys(name for one in orders for name in one.repeated)),
            is_partial=any(one.is_partial or not one for one in orders)
            or sum(len(one.exams) + len(one.missing) for one in orders) > _MOST_EXAMS,
        )


def read_order(clinic: Clinic, pages: Iterable[Page]) -> Order:
    """It is empty for another kind of document, and for an order that cannot be read."""
    return Order.joined(_read_page(clinic, page) for page in pages)


def _read_page(clinic: Clinic, page: Page) -> Order:
    matcher = order_matcher(clinic)
    found = [
        exam
        for request in requests_in(page, matcher)
        for exam in (matcher.match(request.text) if request.is_clear else [Ordered()])
    ]
    return Order(
        exams=tuple(one.names for one in found if one.names),
        missing=tuple(one.missing for one in found if one.missing),
        repeated=tuple(one.names[0] for one in found if len(_places(found, one.names)) > 1),
        is_partial=Ordered() in found,
    )


def _places(found: list[Ordered], names: tuple[str, ...]) -> set[frozenset[str]]:
    return {place for one in found if one.names == names for place in one.places}
