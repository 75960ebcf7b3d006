"""What there is to say of a spreadsheet's rows: in English for the command line, and in Portuguese for the console."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Remark:
    sheet: str
    """Empty in a .csv file."""
    row: int
    """As the spreadsheet numbers it; 0 for the whole file or sheet."""
    cause: str
    portuguese: str

    def __str__(self) -> str:
        return self._placed("sheet", "row", self.cause)

    @property
    def in_portuguese(self) -> str:
        text = self._placed("aba", "linha", self.portuguese)
        return text[0].upper() + text[1:]

    def _placed(self, sheet: str, row: str, cause: str) -> str:
        place = ", ".join(f"{word} {value}" for word, value in ((sheet, self.sheet), (row, self.row)) if value)
        return f"{place}: {cause}" if place else cause


class SheetError(Exception):
    """The spreadsheet cannot be imported, and nothing was changed."""

    def __init__(self, remarks: Iterable[Remark]) -> None:
        self.remarks = in_order(remarks)
        super().__init__("\n".join(map(str, self.remarks)))


def refusal(cause: str, portuguese: str) -> SheetError:
    """Of the whole file."""
    return SheetError([Remark("", 0, cause, portuguese)])


def in_order(remarks: Iterable[Remark]) -> list[Remark]:
    return sorted(dict.fromkeys(remarks), key=lambda remark: (remark.sheet, remark.row))
