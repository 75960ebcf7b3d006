"""What the agenda's page shows, and the same as the calendar widget takes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal
from urllib.parse import urlencode

from pydantic import BaseModel

from otimus.console.staff import StaffContext, words
from otimus.console.staff.inputs import DateRange, Day, Name
from scheduling import Appointment, Block, Clinic, Doctor, Span, Status, closure, work_periods

_COLOURS = 8
_USUAL_DAY = Span(8 * 60, 18 * 60)


class View(BaseModel):
    """What the page shows, as given in its address."""

    dia: Day | None = None
    ver: Literal["dia", "semana", "lista"] = "dia"
    por: Literal["profissional", "sala", "unidade"] = "profissional"
    profissional: Name = ""
    unidade: Name = ""
    sala: Name = ""

    @property
    def filters(self) -> dict[str, str]:
        return {"doctor": self.profissional, "unit": self.unidade, "room": self.sala}

    def query(self, **changes: object) -> str:
        return urlencode({name: value for name, value in (self.model_dump() | changes).items() if value})

    def period(self, today: date) -> DateRange:
        day = self.dia or today
        monday = day - timedelta(day.weekday())
        return DateRange(monday, monday + timedelta(6)) if self.ver == "semana" else DateRange(day, day)


@dataclass(frozen=True)
class Board:
    clinic: Clinic
    view: View
    period: DateRange
    exams: list[Appointment]
    """Cancelled ones too."""
    blocks: list[Block]

    @property
    def standing(self) -> list[Appointment]:
        return [exam for exam in self.exams if exam.status is not Status.CANCELLED]

    @property
    def days(self) -> list[date]:
        return [self.period.first + timedelta(n) for n in range((self.period.last - self.period.first).days + 1)]

    @property
    def closed(self) -> str:
        """Why the one day shown is closed, if it is."""
        obstacle = closure(self.clinic, self.period.first) if self.view.ver != "semana" else None
        return (obstacle.holiday or "Clínica fechada") if obstacle else ""

    def colour(self, doctor: str) -> str:
        names = [each.name for each in self.clinic.doctors]
        return f"colour-{names.index(doctor) % _COLOURS}" if doctor in names else ""

    def widget(self) -> dict[str, Any]:
        shifts = list(self._shifts())
        spans = [_USUAL_DAY, *(span for *_, span in shifts), *map(_span, self.standing)]
        columns = self._columns({doctor for doctor, *_ in shifts})
        for doctor in columns if self.view.por == "profissional" else ():
            columns[doctor] += "\n" + " e ".join(sorted({unit for name, unit, *_ in shifts if name == doctor}))
        used = {day for _, _, day, _ in shifts} | {each.start.date() for each in self._entries}
        return {
            "resources": [{"id": key, "title": title} for key, title in columns.items()],
            "events": [
                *(event for shift in shifts for event in self._working_time(*shift)),
                *map(self._block, self.blocks),
                *map(self._exam, self.standing),
            ],
            "slotMinTime": f"{min(span.start for span in spans) // 60:02}:00",
            "slotMaxTime": f"{min(24, -(-max(span.end for span in spans) // 60)):02}:00",
            "hiddenDays": [day.isoweekday() % 7 for day in self.days[5:] if day not in used],
        }

    @property
    def _entries(self) -> list[Appointment | Block]:
        return [*self.standing, *self.blocks]

    def _shifts(self) -> Iterator[tuple[str, str, date, Span]]:
        for day in (day for day in self.days if not closure(self.clinic, day)):
            for doctor in (each for each in self.clinic.doctors if self.view.profissional in ("", each.name)):
                for unit, span in _working_hours(self.clinic, doctor, day):
                    if self.view.unidade in ("", unit):
                        yield doctor.name, unit, day, span

    def _columns(self, working: set[str]) -> dict[str, str]:
        clinic, view = self.clinic, self.view
        units = [unit.name for unit in clinic.units if view.unidade in ("", unit.name)] or [""]
        if view.por == "profissional":
            doctors = [each.name for each in clinic.doctors if view.profissional in ("", each.name)]
            keys = [name for name in doctors if name in working] or doctors
        elif view.por == "sala":
            keys = [_room(unit, room) for unit in units for room in clinic.rooms(unit) if view.sala in ("", room)]
        else:
            keys = units
        # An appointment shows even if its doctor or room has left the clinic file.
        keys += [self._column(each) for each in self._entries if isinstance(each, Appointment) or self._column(each)]
        return {key: key or f"Sem {view.por}" for key in keys or [""]}

    def _column(self, entry: Appointment | Block) -> str:
        return {"profissional": entry.doctor, "sala": _room(entry.unit, entry.room), "unidade": entry.unit}[
            self.view.por
        ]

    def _working_time(self, doctor: str, unit: str, day: date, span: Span) -> Iterator[dict[str, Any]]:
        if self.view.por != "sala" or self.view.ver == "semana":
            times = _times(self.clinic.moment(day, span.start), self.clinic.moment(day, span.end))
            yield times | {"display": "background", "resourceId": doctor if self.view.por == "profissional" else unit}

    def _block(self, block: Block) -> dict[str, Any]:
        whose = " · ".join(filter(None, [block.doctor, block.room]))
        lines = [block.note or "Bloqueado", whose]
        return _times(block.start, block.end) | {
            "resourceId": self._column(block),
            "classNames": ["block"],
            "editable": False,
            "extendedProps": {"lines": lines, "address": f"/agenda/bloqueios/{block.start.date()}/{block.id}"},
        }

    def _exam(self, exam: Appointment) -> dict[str, Any]:
        status = "" if exam.status is Status.BOOKED else words.STATUS[exam.status]
        where = exam.room if self.view.por == "profissional" and self.view.ver == "dia" else exam.doctor
        return _times(exam.start, exam.end) | {
            "resourceId": self._column(exam),
            "classNames": [*filter(None, [self.colour(exam.doctor)]), exam.status],
            "startEditable": exam.status in (Status.BOOKED, Status.CONFIRMED) and not self.clinic.calendar.outside,
            "extendedProps": {
                "lines": [exam.patient.name, exam.procedure, " · ".join(filter(None, [exam.insurance, where]))],
                "status": status,
                "by_agent": exam.source == "agent",
                "address": f"/agenda/{exam.id}",
            },
        }


async def read_board(staff: StaffContext, view: View) -> Board:
    period = view.period(staff.today)
    exams = await staff.agenda_reader.between(period.first, period.last, cancelled=True, **view.filters)
    blocks = [
        block
        for block in await staff.agenda_reader.blocks(*period)
        # A doctor's block names no unit or room, and holds in all of them.
        if all(not wanted or getattr(block, name) in ("", wanted) for name, wanted in view.filters.items())
    ]
    return Board(staff.clinic, view, period, exams, blocks)


def _working_hours(clinic: Clinic, doctor: Doctor, day: date) -> set[tuple[str, Span]]:
    """For any exam and any insurer."""
    shifts = [*doctor.hours, *doctor.extra_days]
    insurers = {shift.insurances[0] if shift.insurances else "" for shift in shifts}
    return {
        (post.unit, post.span)
        for procedure in doctor.procedures
        for insurer in insurers
        for post in work_periods(clinic, doctor, clinic.procedure(procedure), insurer, day)
    }


def _room(unit: str, room: str) -> str:
    return room and "\n".join(filter(None, [room[0].upper() + room[1:], unit]))


def _span(exam: Appointment) -> Span:
    start = exam.start.hour * 60 + exam.start.minute
    return Span(start, start + (exam.end - exam.start) // timedelta(minutes=1))


def _times(start: datetime, end: datetime) -> dict[str, Any]:
    """On the clinic's clock, wherever the browser is."""
    return {"start": f"{start:%Y-%m-%dT%H:%M}:00", "end": f"{end:%Y-%m-%dT%H:%M}:00"}
