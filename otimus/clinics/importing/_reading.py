"""Gathers what the rows say of each procedure, doctor and insurer."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from otimus.clinics.importing._columns import Column
from otimus.clinics.importing._entries import Entries, Entry, Period, is_it_the_same
from otimus.clinics.importing._remarks import Remark
from otimus.clinics.importing._tables import Row
from scheduling import (
    Clinic,
    Doctor,
    Invalid,
    Procedure,
    Spans,
    Weekdays,
    find_services,
    match_procedure,
    match_unit,
    parse_minutes,
    parse_money,
)
from spelling import fold_name

T = TypeVar("T")

_FROM = re.compile(r"(a partir de|desde)\s*", re.IGNORECASE)
_FREE = frozenset({"gratis", "gratuito", "gratuita", "cortesia", "sem custo"})
_ON_REQUEST = frozenset({"sob consulta", "a combinar", "consultar", "a consultar", "sob orcamento"})
_YES = frozenset({"sim", "s", "x", "ok", "aceita", "atende", "cobre", "verdadeiro", "true"})
_NO = frozenset({"nao", "n", "nao aceita", "nao atende", "nao cobre", "falso", "false", "folga", "nenhum"})
_ONLY_PRIVATE = re.compile(r"(somente|so|apenas) particular")
_SUM = re.compile(r"(sub ?)?total( geral)?|soma|media")
_WEEKDAYS, _SPANS = TypeAdapter[Any](Weekdays), TypeAdapter[Any](Spans)


class Reading:
    def __init__(self, clinic: Clinic) -> None:
        self.clinic = clinic
        self.procedures = Entries("procedures", clinic.procedures)
        self.doctors = Entries("doctors", clinic.doctors)
        self.insurers = Entries("insurances", clinic.insurances)
        self.mistakes: list[Remark] = []
        self.notes: list[Remark] = []

    def read(self, row: Row) -> None:
        subject = row.header.subject
        if self._is_a_caption(row):
            text = next(cell for cell in row.cells if cell)[:60]
            cause, said = f"{text!r} was left out, as a caption", f"“{text}” parece um título, e ficou de fora."
            self.notes.append(row.remark(cause, said))
        elif not row[subject]:
            heading = row.header.cells[row.header.columns[subject]]
            cause = f"{heading!r} is empty; repeat the name in each row, also where cells are merged"
            said = f"“{heading}” está em branco. Repita o nome em cada linha, mesmo em células mescladas."
            self.mistakes.append(row.remark(cause, said))
        elif subject in (Column.PROCEDURE, Column.DOCTOR):
            self._try(row, self._service, row)
        else:
            self._try(row, self._insurer, row)

    def _try(self, row: Row, step: Callable[..., T], *arguments: object) -> T | None:
        """So that one wrong cell does not hide the row's others."""
        try:
            return step(*arguments)
        except Invalid as error:
            self.mistakes.append(row.remark(str(error), error.portuguese))
            return None

    def _is_a_caption(self, row: Row) -> bool:
        """A section's title, a footnote or a sum."""
        filled, name = [cell for cell in row.cells if cell], row[row.header.subject]
        if _SUM.fullmatch(fold_name(filled[0])) or not any(map(row.at, range(len(row.cells)))):
            return True
        if row.header.subject not in (Column.PROCEDURE, Column.DOCTOR) and name:
            return False
        is_known = self.procedures.find(name) or self.doctors.find(name)
        return len(filled) == 1 < len(row.header.columns) + len(row.header.weekdays) and not is_known

    def _insurer(self, row: Row) -> None:
        for name in self.insurers.split(row[row.header.subject]):
            insurer = self.insurers.take(name, row)
            insurer.takes_others = True
            if row[Column.BRING]:
                insurer.set("bring", row[Column.BRING], row)

    def _service(self, row: Row) -> None:
        """A row of procedures, of doctors, or of both."""
        is_a_doctors = row.header.subject is Column.DOCTOR
        names = self.procedures.split(row[Column.PROCEDURE]) if is_a_doctors else [row[Column.PROCEDURE]]
        procedures = [self._procedure(name, row) for name in names]
        doctors = [self.doctors.take(name, row) for name in self.doctors.split(row[Column.DOCTOR])]
        if is_a_doctors and not procedures and (row[Column.PRICE] or not all(one.known for one in doctors)):
            procedures = self._consultation(row, doctors)
        elif not is_a_doctors and row[Column.SPECIALITY]:
            self._try(row, procedures[0].set, "speciality", row[Column.SPECIALITY], row)
        self._try(row, self._coverage, row, doctors if is_a_doctors else procedures)
        self._try(row, self._details, row, procedures)
        self._try(row, self._prices, row, procedures, doctors)
        for doctor in doctors:
            doctor.periods += self._try(row, self._periods, row, doctor) or []

    def _consultation(self, row: Row, doctors: list[Entry[Doctor]]) -> list[Entry[Procedure]]:
        """The one that a doctor's row means when it names no procedure."""
        speciality = fold_name(row[Column.SPECIALITY])
        hers = {name for one in doctors for name in (*one.procedures, *(one.known.procedures if one.known else ()))}
        if hers and not row[Column.PRICE]:
            return []
        fitting = [
            one for one in self.procedures.all if (speciality == _speciality(one) if speciality else one.name in hers)
        ]
        visits = [one for one in fitting if fold_name(one.name).startswith("consulta")] or fitting
        if len(visits) != 1:
            raise Invalid(
                f"say under Procedimentos what {row[Column.DOCTOR]!r} does",
                f"Diga o que “{row[Column.DOCTOR]}” atende, em uma coluna Procedimentos.",
            )
        return visits

    def _details(self, row: Row, procedures: list[Entry[Procedure]]) -> None:
        for procedure in procedures:
            if row[Column.PREPARATION]:
                procedure.set("preparation", row[Column.PREPARATION], row)
            if length := row[Column.MINUTES]:
                procedure.set("minutes", parse_minutes(re.sub(r"(?<=\d:\d\d):00$|[.,]00?$|\.$", "", length)), row)

    def _prices(self, row: Row, procedures: list[Entry[Procedure]], doctors: list[Entry[Doctor]]) -> None:
        for doctor in doctors:
            doctor.procedures = {one.name: None for one in procedures} | doctor.procedures
        if (price := self._private_price(row)) is None:
            return
        if len(procedures) > 1:
            cause = "one price for several procedures; give each its own row"
            raise Invalid(cause, "Há um só preço para vários procedimentos. Use uma linha para cada um.")
        procedure = procedures[0]
        if _FROM.match(row[Column.PRICE]):
            procedure.set("price_from", True, row)
        for doctor in doctors:
            if doctor.procedures[procedure.name] not in (None, price):
                cause = f"an earlier row gives {doctor.name!r} another price for {procedure.name!r}; keep one"
                raise Invalid(cause, f"Outra linha dá a “{doctor.name}” outro preço para “{procedure.name}”.")
            doctor.procedures[procedure.name] = price
        if not doctors:
            procedure.set("price", price, row)

    def _procedure(self, name: str, row: Row) -> Entry[Procedure]:
        """Raises `Invalid` for a new name that patients would take for one of the file's, and the reverse."""
        if not self.procedures.find(name) and len(alike := match_procedure(self.clinic, name)) == 1:
            theirs, ours = ([one.concepts for one in find_services(each)] for each in (name, alike[0]))
            if theirs and theirs == ours:
                raise is_it_the_same(name, alike[0])
        return self.procedures.take(name, row)

    def _private_price(self, row: Row) -> Decimal | None:
        if not (cell := row[Column.PRICE]):
            self._note_a_dash(row)
            return None
        heading, payer = fold_name(row.header.cells[row.header.columns[Column.PRICE]]), fold_name(row[Column.INSURER])
        if payer and "particular" not in f"{heading} {payer}":
            cause = "the price was left out, as what the insurer pays; if it is not, head it Valor particular"
            said = "O preço ficou de fora, por parecer o do convênio. Se não for, chame a coluna de Valor particular."
            self.notes.append(row.remark(cause, said))
            return None
        if fold_name(cell) in _ON_REQUEST:
            self.notes.append(row.remark(f"{cell!r} changes no price", f"“{cell}” não altera o preço."))
            return None
        if fold_name(cell) in _FREE:
            return Decimal(0)
        if not (price := parse_money(_FROM.sub("", cell))):  # Excel shows a zero as "R$ -"
            cause = "a price of zero makes it free; empty the cell if it is not"
            self.notes.append(row.remark(cause, "O preço zero o torna gratuito. Se não for, deixe a célula em branco."))
        return price

    def _note_a_dash(self, row: Row) -> None:
        """A dash in place of the amount may mean that it is free, or that it has no price."""
        index = row.header.columns.get(Column.PRICE, len(row.cells))
        if (cell := "".join(row.cells[index : index + 1])).lower().startswith("r$"):
            cause = f"{cell!r} changes no price; write grátis if it is free"
            self.notes.append(row.remark(cause, f"“{cell}” não altera o preço. Se for gratuito, escreva grátis."))

    def _coverage(self, row: Row, entries: list[Entry[Any]]) -> None:
        takes = {name: _is_ticked(row.at(index), name) for name, index in row.header.insurers.items()}
        cell = row[Column.INSURERS] or row[Column.INSURER]
        words = fold_name(cell)
        is_all, is_none = words in ("todos", "todos os convenios"), words in _NO or _ONLY_PRIVATE.fullmatch(words)
        if not (is_all or is_none):
            takes |= {self.insurers.take(name, row).name: True for name in self.insurers.split(cell)}
        for entry in entries:
            entry.insurers |= takes
            # Under "Convênio" there may be a row for each, so that a list of private prices drops no insurer.
            if is_all or is_none or row[Column.INSURERS] or (cell and not entry.known):
                entry.takes_others = is_all

    def _periods(self, row: Row, doctor: Entry[Doctor]) -> list[Period]:
        weekly = list(_weekly(row))
        unit = self._unit(row, doctor) if weekly else ""
        return [(day, span, unit) for day, times in weekly for span in _parsed(_SPANS, times.replace("\n", ","))]

    def _unit(self, row: Row, doctor: Entry[Doctor]) -> str:
        names = [unit.name for unit in self.clinic.units]
        if len(names) <= 1:
            return "".join(names)
        hers = {shift.unit for shift in doctor.known.hours} if doctor.known else set()
        found = set(match_unit(self.clinic, row[Column.UNIT])) if row[Column.UNIT] else hers
        if len(found) != 1:
            choices = ", ".join(names)
            raise Invalid(f"say under Unidade which it is: {choices}", f"Diga qual é a unidade: {choices}.")
        return found.pop()


def _speciality(procedure: Entry[Procedure]) -> str:
    return fold_name(procedure.values.get("speciality") or (procedure.known.speciality if procedure.known else ""))


def _is_ticked(cell: str, insurer: str) -> bool:
    """What the insurer pays counts as a yes."""
    if not cell or fold_name(cell) in _NO:
        return False
    if fold_name(cell) in _YES or cell in "✓✔":
        return True
    if re.fullmatch(r"(r\$)? ?[\d.,]+", cell.lower()):
        return bool(re.search("[1-9]", cell))
    raise Invalid(f"cannot read {cell!r} under {insurer}; write sim or não", f"Em {insurer}, escreva sim ou não.")


def _weekly(row: Row) -> Iterator[tuple[int, str]]:
    """Each weekday that the row gives, with its hours as they are written."""
    for day, index in row.header.weekdays.items():
        if row.at(index) and fold_name(row.at(index)) not in _NO:
            yield day, row.at(index)
    times = row[Column.TIMES] or "-".join(filter(None, [row[Column.START], row[Column.END]]))
    if bool(times) != bool(row[Column.DAYS]):
        raise Invalid("hours need both the days and the times", "Informe os dias e também o horário.")
    if times:
        yield from ((day, times) for day in _parsed(_WEEKDAYS, row[Column.DAYS].replace("\n", ",")))


def _parsed(kind: TypeAdapter[Any], cell: str) -> Any:
    try:
        return kind.validate_python(cell.lower())
    except ValidationError as error:
        raise error.errors()[0]["ctx"]["error"] from None
