"""What importing a spreadsheet would do."""

from dataclasses import dataclass
from pathlib import Path

from otimus.clinics.editing import Difference, differences, edit
from otimus.clinics.importing._changes import changes_of
from otimus.clinics.importing._columns import Column
from otimus.clinics.importing._reading import Reading
from otimus.clinics.importing._remarks import Remark, SheetError, in_order, refusal
from otimus.clinics.importing._sheets import read_sheets
from otimus.clinics.importing._tables import Tables
from scheduling import ClinicFileError, Problem, parse_clinic

_FILE = Path("the clinic file")


@dataclass(frozen=True)
class ImportPlan:
    source: str
    """The clinic file's new text, which loads."""
    differences: list[Difference]
    notes: list[Remark]
    """What was left out or assumed."""


def plan_import(source: str, content: bytes) -> ImportPlan:
    """`source` is the text of a clinic file that loads, and `content` an .xlsx or .csv file. Raises `SheetError`."""
    clinic = parse_clinic(source, _FILE)
    tables, reading = Tables(clinic), Reading(clinic)
    rows = [row for sheet in read_sheets(content) for row in tables.rows(sheet)]
    if not rows and not tables.mistakes:
        raise refusal(
            "found no rows under a header such as Procedimento, Profissional or Convênio",
            "Não há linhas abaixo de um cabeçalho como Procedimento, Profissional ou Convênio.",
        )
    for row in sorted(rows, key=lambda row: row.header.subject is Column.DOCTOR):  # who do what the others add
        reading.read(row)
    changes = changes_of(reading)
    if mistakes := tables.mistakes + reading.mistakes:
        raise SheetError(mistakes)
    edited = edit(source, changes)
    try:
        after = parse_clinic(edited, _FILE)
    except ClinicFileError as error:
        too_large = Remark("", 0, str(error), "A clínica ficaria grande demais com esta planilha.")
        raise SheetError([_at_its_row(reading, problem) for problem in error.problems] or [too_large]) from None
    return ImportPlan(edited, differences(clinic, after), in_order(tables.notes + reading.notes))


def _at_its_row(reading: Reading, problem: Problem) -> Remark:
    for entries in (reading.procedures, reading.doctors, reading.insurers):
        for entry in entries.all:
            if entry.row and problem.path[:2] == (entries.key, entry.index):
                keys = ".".join(key for key in problem.path[2:] if isinstance(key, str))
                return entry.row.remark(f"{keys}: {problem.cause}", f"{entry.name}: {problem.portuguese}")
    return Remark("", 0, f"{'.'.join(map(str, problem.path))}: {problem.cause}", problem.portuguese)
