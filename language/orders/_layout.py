"""Puts a page's lines in reading order, without the services that its letterhead lists."""

import re
from collections.abc import Callable

from ocr import Line, Page
from spelling import fold_name

_SERVICES = re.compile(
    r"(conheca |veja )?(os |as )?(noss[oa]s (\w+)|servicos|especialidades|(aqui |tambem )?(realizamos|oferecemos)"
    r"|exames (realizados|disponiveis|oferecidos|anteriores|previos))\b"
)
_SAME_COLUMN, _SAME_ROW, _NEXT_ROW = 0.8, 0.55, 2.5
"""In heights of a line."""


def rows_of(page: Page) -> list[list[Line]]:
    """From top to bottom, each from left to right."""
    rows: list[list[Line]] = []
    for line in sorted(page, key=lambda line: line.middle):
        if rows and line.middle - rows[-1][0].middle < _SAME_ROW * max(line.height, rows[-1][0].height):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]


def below(page: Page, opening: Line, is_an_exam: Callable[[str], bool]) -> Page:
    """The lines from the opening one down, but for a list of services, or a column of exams that began above it."""
    printed: list[Line] = []
    for line in sorted(page, key=lambda line: line.middle):
        is_above = line.middle < opening.middle + _SAME_ROW * opening.height
        is_beside = line.right < opening.left or line.left > opening.right
        starts = _SERVICES.match(fold_name(line.text)) or (is_above and is_beside and is_an_exam(line.text))
        is_inline = abs(line.middle - opening.middle) < _SAME_ROW * opening.height and line.left > opening.left
        if line is not opening and ((starts and not is_inline) or any(_follows(line, one) for one in printed)):
            printed.append(line)
        elif line is opening:  # what is under it is its own
            printed = [one for one in printed if not _follows(opening, one)]
    top = opening.middle - _SAME_ROW * opening.height
    return [line for line in page if line.middle > top and line not in printed]


def _follows(line: Line, upper: Line) -> bool:
    is_aligned = abs(line.left - upper.left) < _SAME_COLUMN * upper.height
    return is_aligned and 0 < line.middle - upper.middle < _NEXT_ROW * upper.height
