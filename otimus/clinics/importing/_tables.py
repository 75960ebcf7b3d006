"""Finds the tables in a sheet, below whatever titles it has, and reads their rows by column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from otimus.clinics.importing._columns import Column, column_of, recognised, weekday_of
from otimus.clinics.importing._remarks import Remark
from otimus.clinics.importing._sheets import Sheet
from scheduling import Clinic, Kind, find_mentions
from spelling import fold_name

_SUBJECTS = (Column.PROCEDURE, Column.DOCTOR, Column.INSURER, Column.INSURERS)
_EMPTY = re.compile(r"(r\$)?[\s–—-]*|n/?[ad]", re.IGNORECASE)
_PAID_BY_THE_INSURER = re.compile(r"^(valor|preco)( d[ao])? ")


@dataclass
class Header:
    cells: list[str]
    subject: Column = Column.NAME
    """What each row is about: a procedure, a doctor or an insurer."""
    columns: dict[Column, int] = field(default_factory=dict)
    weekdays: dict[int, int] = field(default_factory=dict)
    insurers: dict[str, int] = field(default_factory=dict)
    """The columns that one of the clinic's insurers heads."""


@dataclass(frozen=True)
class Row:
    sheet: str
    number: int
    header: Header
    cells: list[str]

    def __getitem__(self, column: Column) -> str:
        return self.at(self.header.columns[column]) if column in self.header.columns else ""

    def at(self, index: int) -> str:
        cell = self.cells[index] if index < len(self.cells) else ""
        return "" if _EMPTY.fullmatch(cell) else cell

    def remark(self, cause: str, portuguese: str) -> Remark:
        return Remark(self.sheet, self.number, cause, portuguese)


class Tables:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self.mistakes: list[Remark] = []
        self.notes: list[Remark] = []

    def rows(self, sheet: Sheet) -> Iterator[Row]:
        numbers = [number for number, cells in sheet.rows.items() if self._is_a_header(cells)]
        numbers = numbers or [number for number, cells in sheet.rows.items() if _heads_a_list(cells)][:1]
        if sheet.rows and not numbers:
            cause, said = "left out: no header was recognised", "Ficou de fora: nenhum cabeçalho foi reconhecido."
            self.notes.append(Remark(sheet.name, 0, cause, said))
        header = None
        for number, cells in sheet.rows.items():
            if number in numbers and (header is None or _begins_another_table(sheet, number, header)):
                header = self._header(Row(sheet.name, number, Header(cells), cells))
            elif header and header.columns:
                row = Row(sheet.name, number, header, cells)
                if _is_shifted(row, sheet.delimiter):
                    cause = f"more cells than the header has; put quotes around a value with {sheet.delimiter!r}"
                    said = f"Há mais células que no cabeçalho. Ponha entre aspas o valor que tem “{sheet.delimiter}”."
                    self.mistakes.append(row.remark(cause, said))
                else:
                    yield row

    def _is_a_header(self, cells: list[str]) -> bool:
        if {*_SUBJECTS, Column.NAME}.isdisjoint(map(column_of, cells)):
            return False
        return sum(recognised(cell) or bool(self._insurer(cell)) for cell in cells) > 1

    def _insurer(self, heading: str) -> str:
        """The one that the heading names, as "Unimed" and "Valor Unimed" do."""
        words = _PAID_BY_THE_INSURER.sub("", fold_name(heading))
        named = [one for one in find_mentions(self._clinic, words) if one.kind is Kind.INSURANCE]
        if len(named) != 1 or len(named[0].names) != 1 or self._clinic.insurance(named[0].names[0]).private:
            return ""
        return named[0].names[0] if named[0].words == words else ""

    def _header(self, row: Row) -> Header:
        header = row.header
        for index, cell in enumerate(row.cells):
            first, column, weekday = index, column_of(cell), weekday_of(cell)
            if insurer := self._insurer(cell):
                first = header.insurers.setdefault(insurer, index)
            elif column:
                first = header.columns.setdefault(column, index)
            elif weekday is not None:
                first = header.weekdays.setdefault(weekday, index)
            elif cell:
                self._leave_out(row, cell)
            if first != index:
                cause = f"the columns {row.cells[first]!r} and {cell!r} hold the same thing; keep one"
                said = f"As colunas “{row.cells[first]}” e “{cell}” trazem a mesma informação. Deixe só uma."
                self.mistakes.append(row.remark(cause, said))
        self._settle_the_name(row)
        named = [column for column in _SUBJECTS if column in header.columns]
        things = [column for column in named if column in (Column.PROCEDURE, Column.DOCTOR)]
        header.subject = min(things or named, key=header.columns.__getitem__, default=Column.NAME)
        if header.subject is Column.NAME:
            header.columns.clear()
        elif not things:  # a list of insurers has no use for a price
            for column in [column for column in header.columns if column not in (header.subject, Column.BRING)]:
                self._leave_out(row, row.cells[header.columns[column]])
        return header

    def _settle_the_name(self, row: Row) -> None:
        """A column that says only "Nome" is told by the sheet's name, or by the other columns."""
        columns = row.header.columns
        if (index := columns.pop(Column.NAME, None)) is None:
            return
        is_a_persons = fold_name(row.cells[index]) in ("nome", "name")
        has_hours = row.header.weekdays or {Column.DAYS, Column.TIMES, Column.START} & set(columns)
        meant = column_of(row.sheet)
        if meant not in _SUBJECTS:
            if is_a_persons and (has_hours or Column.PROCEDURE in columns):
                meant = Column.DOCTOR
            elif {Column.PRICE, Column.MINUTES, Column.PREPARATION} & set(columns) or not is_a_persons:
                meant = Column.PROCEDURE
            else:
                meant = Column.INSURER if Column.BRING in columns else None
        if meant is None:
            cause = f"{row.cells[index]!r} does not say of what; head it Procedimento, Profissional or Convênio"
            said = f"Troque o título “{row.cells[index]}” por Procedimento, Profissional ou Convênio."
            self.mistakes.append(row.remark(cause, said))
        elif columns.setdefault(meant, index) != index:
            self._leave_out(row, row.cells[index])

    def _leave_out(self, row: Row, heading: str) -> None:
        self.notes.append(row.remark(f"the column {heading!r} was left out", f"A coluna “{heading}” ficou de fora."))


def _heads_a_list(cells: list[str]) -> bool:
    return any(column_of(cell) in _SUBJECTS for cell in cells)


def _begins_another_table(sheet: Sheet, number: int, header: Header) -> bool:
    """A row such as "Exame; Particular; 200" only looks like a header."""
    cells = sheet.rows[number]
    above = sum(map(bool, sheet.rows.get(number - 1, ())))
    return cells == header.cells or (above <= 1 and not re.search(r"\d", "".join(cells)))


def _is_shifted(row: Row, delimiter: str) -> bool:
    """Whether a .csv file's row was cut at a delimiter inside a value, as in 350,50."""
    width, price = len(row.header.cells), row.header.columns.get(Column.PRICE)
    if not delimiter or len(row.cells) <= width:
        return False
    has_cents_apart = delimiter == "," and price is not None and re.fullmatch(r"\d\d", row.cells[price + 1])
    return any(row.cells[width:]) or bool(has_cents_apart)
