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
    top = opening.middle - _SAME_ROW * opening.height
    above = [line for line in page if line.middle <= top and is_an_exam(line.text)]
    has_a_sidebar = any(line.right < opening.left for line in above)
    columns = [line for line in above if line.left > opening.right]
    listed: list[Line] = []
    kept = []
    for line in sorted(page, key=lambda line: line.middle):
        if line is opening:  # what is under it is its own
            listed = [one for one in listed if not _is_aligned(opening, one)]
        if line is not opening and (
            _SERVICES.match(fold_name(line.text)) or any(_follows(line, one) for one in listed)
        ):
            listed.append(line)
        elif line.middle > top and not (
            (has_a_sidebar and line.right < opening.left)
            or (any(_is_aligned(line, one) for one in columns) and is_an_exam(line.text))
        ):
            kept.append(line)
    return kept


def _follows(line: Line, upper: Line) -> bool:
    return _is_aligned(line, upper) and 0 < line.middle - upper.middle < _NEXT_ROW * upper.height


def _is_aligned(line: Line, other: Line) -> bool:
    return abs(line.left - other.left) < _SAME_COLUMN * other.height
