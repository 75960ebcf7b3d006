"""Amounts that a reply works out from a price: for several sessions, with the clinic's discount, in instalments."""

import re
from collections.abc import Iterable
from decimal import Decimal

from language.claims import AmountMention, Clause, counts_of, instalments_of, units_priced
from reception.checks._catalogue import Catalogue

_CENT = Decimal("0.01")


def is_worked_out(
    amount: AmountMention,
    clause: Clause,
    prices: Iterable[tuple[str, Decimal]],
    catalogue: Catalogue,
    sessions: set[int],
) -> bool:
    """Whether the sentence shows the steps that lead to the amount from the price of one of these exams."""
    shares = [Decimal(units) / instalments_of(amount, clause) for units in units_priced(amount, clause, sessions)]
    discounts = _discounts(clause.sentence, catalogue)
    return any(
        abs(price * share * (100 - percent) / 100 - amount.value) < _CENT
        for exam, price in prices
        for share in shares
        for percent in [0, *(percent for percent, exams in discounts if not exams or exam in exams)]
    )


def _discounts(sentence: str, catalogue: Catalogue) -> list[tuple[int, set[str]]]:
    """Those of the clinic's whose terms the sentence repeats, such as an age, each with any exams that it is for."""
    said = set(counts_of("", sentence))
    return [
        (percent, {name for one in catalogue.procedures.find(_in_the_singular(written)) for name in one.meanings})
        for written in catalogue.texts
        if "desconto" in written and said.issuperset(counts_of("", written))
        for percent in counts_of("%", written)
    ]


def _in_the_singular(text: str) -> str:
    return re.sub(r"s\b", "", text)
