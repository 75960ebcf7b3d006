"""Reads an .xlsx or .csv file as rows of text."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZipFile

from charset_normalizer import from_bytes
from openpyxl import load_workbook

from otimus.clinics.importing._columns import recognised
from otimus.clinics.importing._remarks import SheetError, refusal

MAX_BYTES = 2 * 1024 * 1024
_MAX_UNPACKED = 20 * 1024 * 1024
_MAX_ROWS, _MAX_COLUMNS, _MAX_SHEETS, _MAX_CELL = 2000, 100, 20, 2000
_EXCELS_LAST_ROW = 1_048_576
_LINES_TO_FIND_THE_HEADER = 50
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""Those in which Excel saves in Brazil."""
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\xad\u200b-\u200f\u2060\ufeff]")


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: dict[int, list[str]]
    """By number, without the empty ones."""
    delimiter: str = ""
    """Of a .csv file."""


def read_sheets(content: bytes) -> list[Sheet]:
    """Hidden sheets are left out."""
    if len(content) > MAX_BYTES:
        raise _too_large()
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(
            "an old .xls file, or one with a password; save it as .xlsx or .csv, with no password",
            "O arquivo é um .xls antigo ou tem senha. Salve como .xlsx ou .csv, sem senha.",
        )
    sheets = _workbook(content) if content.startswith(b"PK\x03\x04") else [_delimited(content)]
    if sum(len(sheet.rows) for sheet in sheets) > _MAX_ROWS:
        raise _too_large()
    return sheets


def _workbook(content: bytes) -> list[Sheet]:
    try:
        if sum(member.file_size for member in ZipFile(BytesIO(content)).infolist()) > _MAX_UNPACKED:
            raise _too_large()
        # It warns of the styles and extensions that it skips.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(BytesIO(content), read_only=True, data_only=True, keep_links=False)) as book,
        ):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(visible) > _MAX_SHEETS:
                raise _too_large()
            for sheet in visible:
                sheet.reset_dimensions()  # some programs write wrong ones
            return [Sheet(sheet.title, _rows(islice(sheet.values, _EXCELS_LAST_ROW))) for sheet in visible]
    except SheetError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise _unreadable() from None


def _delimited(content: bytes) -> Sheet:
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise _unreadable()
    delimiter = max(";\t,|", key=lambda each: _most_headings(text, each))
    reader = csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return Sheet("", _rows(reader), delimiter)
    except csv.Error:
        raise refusal(
            f"at or before line {reader.line_num}, a quotation mark is out of place or a cell is too long",
            f"Até a linha {reader.line_num}, há aspas fora do lugar ou uma célula longa demais.",
        ) from None


def _most_headings(text: str, delimiter: str) -> int:
    lines = (line[:_MAX_CELL].split(delimiter) for line in text.splitlines()[:_LINES_TO_FIND_THE_HEADER])
    return max((sum(map(recognised, cells)) for cells in lines if len(cells) > 1), default=0)


def _rows(values: Iterable[Sequence[object]]) -> dict[int, list[str]]:
    rows = {}
    for number, row in enumerate(values, 1):
        if any(row[_MAX_COLUMNS:]):
            raise _too_large()
        if any(row) and any(cells := [_text(value) for value in row[:_MAX_COLUMNS]]):
            rows[number] = cells
        if len(rows) > _MAX_ROWS:
            raise _too_large()
    return rows


def _text(value: object) -> str:
    """A cell as someone would type it, so that a number is never taken for an ambiguous "1.350"."""
    match value:
        case None:
            return ""
        case bool():
            return "sim" if value else "não"
        case float():
            return f"{value:.2f}".removesuffix(".00").replace(".", ",")
        case datetime():
            return f"{value:%d/%m/%Y}"
        case time():
            return f"{value:%H:%M}"
        case timedelta():
            return "{:02}:{:02}".format(*divmod(round(value.total_seconds() / 60), 60))
    if len(text := str(value)) > _MAX_CELL:
        raise _too_large()
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _too_large() -> SheetError:
    return refusal(
        f"too large; the limits are {MAX_BYTES // 2**20} MiB ({_MAX_UNPACKED // 2**20} unpacked), {_MAX_ROWS} rows, "
        f"{_MAX_COLUMNS} columns, {_MAX_SHEETS} sheets and {_MAX_CELL} characters in a cell",
        f"A planilha é grande demais. Os limites são {MAX_BYTES // 2**20} MB, {_MAX_ROWS} linhas, "
        f"{_MAX_COLUMNS} colunas, {_MAX_SHEETS} abas e {_MAX_CELL} caracteres por célula.",
    )


def _unreadable() -> SheetError:
    return refusal(
        "not a spreadsheet that can be read; save it as .xlsx or as CSV UTF-8",
        "Não foi possível ler o arquivo. Salve a planilha como .xlsx ou CSV UTF-8.",
    )
