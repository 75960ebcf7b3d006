"""The agenda as a CSV file that a Brazilian Excel opens with a double click."""

import asyncio
import csv
import io
from collections.abc import Iterable

from language.facts import write_cpf, write_date, write_masked_cpf
from otimus.console.staff import agenda_words, words
from otimus.console.staff.context import Action, StaffContext
from otimus.console.staff.inputs import DateRange
from scheduling import Appointment

_HEADINGS = "Data;Hora;Paciente;CPF;Nascimento;Telefone;Exame;Profissional;Unidade;Sala;Convênio;Plano;Valor;Situação;Marcado por;Observação;Tipo;Valor mínimo"  # noqa: E501
_FORMULA = tuple("=+-@＝＋－＠")


async def export(staff: StaffContext, period: DateRange, *, whole_cpf: bool, **filters: str) -> bytes:
    exams = await staff.agenda_reader.between(period.first, period.last, cancelled=True, **filters)
    days = f"{write_date(period.first)} a {write_date(period.last)}"
    await staff.record(Action.EXPORT, detail=f"{days}, {words.count(len(exams), 'agendamento')}")
    return await asyncio.to_thread(_file, (_cells(exam, whole_cpf) for exam in exams))


def _file(rows: Iterable[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows([_HEADINGS.split(";"), *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel reads Windows-1252


def _cells(exam: Appointment, whole_cpf: bool) -> list[str]:
    patient = exam.patient
    cells = [
        write_date(exam.start),
        agenda_words.hour(exam),
        patient.name,
        patient.cpf and (write_cpf if whole_cpf else write_masked_cpf)(patient.cpf),
        write_date(patient.birth_date) if patient.birth_date else "",
        words.phone(exam.phone),
        exam.procedure,
        exam.doctor,
        exam.unit,
        exam.room,
        exam.insurance,
        exam.plan,
        "" if exam.price is None else f"{exam.price:.2f}".replace(".", ","),
        words.status(exam),
        words.SOURCE[exam.source],
        exam.note,
        ", ".join(agenda_words.kinds(exam) + (["CPF do responsável"] if patient.cpf_is_guardians else [])),
        "Sim" if exam.price_from else "",
    ]
    return [f"'{cell}" if cell.lstrip().startswith(_FORMULA) else cell for cell in cells]
