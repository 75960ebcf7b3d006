"""What the agenda's page shows, and the same as the calendar widget takes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, Literal
from urllib.parse import urlencode

from pydantic import BaseModel

from otimus.console.staff import StaffContext, agenda_words, notices, words
from otimus.console.staff.inputs import DateRange, Day, Name
from otimus.console.staff.sittings import Sitting, sittings_of
from scheduling import Appointment, Block, Clinic, Doctor, Hold, Span, Status, closure, work_periods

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

    @property
    def narrowed_to(self) -> str:
        return " · ".join(filter(None, self.filters.values()))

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
    holds: list[Hold]
    calls: list[notices.Call]
    """Of any day."""

    @cached_property
    def sittings(self) -> list[Sitting]:
        return sittings_of(self.clinic, [*self.standing, *self.holds])

    def sitting_of(self, exam: Appointment) -> Sitting | None:
        return self._sitting_by_exam.get(exam.id)

    @cached_property
    def _sitting_by_exam(self) -> dict[int, Sitting]:
        return {exam.id: sitting for sitting in self.sittings for exam in sitting.exams}

    def warning(self, exam: Appointment) -> str:
        """What the staff still have to do about it."""
        if exam.is_open and any(block.covers(exam) for block in self.blocks):
            return "Remarcar"
        if exam.is_pending:
            return "Aprovar"
        return "Telefonar" if any(call.exam.id == exam.id for call in self.calls) else ""

    @cached_property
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
        spans = [_USUAL_DAY, *(span for *_, span in shifts), *map(_span, self.standing), *map(_span, self.holds)]
        columns = self._columns({doctor for doctor, *_ in shifts})
        for doctor in columns if self.view.por == "profissional" else ():
            columns[doctor] += "\n" + " e ".join(sorted({unit for name, unit, *_ in shifts if name == doctor}))
        used = {day for _, _, day, _ in shifts} | {each.start.date() for each in self._entries}
        return {
            "resources": [{"id": key, "title": title} for key, title in columns.items()],
            "events": [
                *self._working_time(shifts),
                *map(self._block, self.blocks),
                *(self._exam(exam) for exam in self.standing if not self.sitting_of(exam)),
                *(self._sitting(sitting) for sitting in self.sittings if sitting.exams),
                *(
                    self._hold(hold)
                    for hold in self.holds
                    if not any(hold in s.holds and s.exams for s in self.sittings)
                ),
            ],
            "slotMinTime": f"{min(span.start for span in spans) // 60:02}:00",
            "slotMaxTime": f"{min(24, -(-max(span.end for span in spans) // 60)):02}:00",
            "hiddenDays": [day.isoweekday() % 7 for day in self.days[5:] if day not in used],
        }

    @property
    def _entries(self) -> list[Appointment | Block | Hold]:
        return [*self.standing, *self.blocks, *self.holds]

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
        keys += [self._column(each) for each in self._entries if not isinstance(each, Block) or self._column(each)]
        return {key: key or f"Sem {view.por}" for key in keys or [""]}

    def _column(self, entry: Appointment | Block | Hold | Sitting) -> str:
        return {"profissional": entry.doctor, "sala": _room(entry.unit, entry.room), "unidade": entry.unit}[
            self.view.por
        ]

    def _working_time(self, shifts: list[tuple[str, str, date, Span]]) -> Iterator[dict[str, Any]]:
        """Shifts that overlap in a column are joined, because each one lightens what is behind it."""
        is_week = self.view.ver == "semana"
        joined: list[tuple[str, date, Span]] = []
        for column, day, span in sorted(
            ("" if is_week else doctor if self.view.por == "profissional" else unit, day, span)
            for doctor, unit, day, span in (shifts if is_week or self.view.por != "sala" else ())
        ):
            if joined and joined[-1][:2] == (column, day) and span.start <= (last := joined[-1][2]).end:
                joined[-1] = column, day, Span(last.start, max(last.end, span.end))
            else:
                joined.append((column, day, span))
        for column, day, span in joined:
            times = _times(self.clinic.moment(day, span.start), self.clinic.moment(day, span.end))
            yield times | {"display": "background", "resourceId": column}

    def _event(
        self, entry: Appointment | Block | Hold | Sitting, classes: list[str], **shown: object
    ) -> dict[str, Any]:
        place = {"resourceId": self._column(entry), "classNames": list(filter(None, classes))}
        return _times(entry.start, entry.end) | place | {"startEditable": False, "extendedProps": shown}

    def _block(self, block: Block) -> dict[str, Any]:
        lines = [block.note or "Bloqueado", agenda_words.whose(block)]
        return self._event(block, ["block"], lines=lines, address=f"/agenda/bloqueios/{block.id}")

    def _hold(self, hold: Hold) -> dict[str, Any]:
        return self._event(hold, ["hold"], lines=["Oferecido à lista de espera", hold.procedure, hold.doctor])

    def _sitting(self, sitting: Sitting) -> dict[str, Any]:
        names = dict.fromkeys(each.patient.name for each in sitting.exams if each.status is not Status.NO_SHOW)
        warning = next(filter(None, map(self.warning, sitting.exams)), "")
        return self._event(
            sitting,
            [self.colour(sitting.doctor), "sitting", warning and "warned"],
            lines=[sitting.procedure or "Ordem de chegada", agenda_words.places(sitting), *names],
            status=warning,
            address=f"/agenda/{sitting.exams[0].id}/turma",
        )

    def _exam(self, exam: Appointment) -> dict[str, Any]:
        warning = self.warning(exam)
        where = exam.room if self.view.por == "profissional" and self.view.ver == "dia" else exam.doctor
        return self._event(
            exam,
            [self.colour(exam.doctor), exam.status, warning and "warned"],
            lines=[exam.patient.name, agenda_words.what(exam), " · ".join(filter(None, [exam.insurance, where]))],
            status=warning or ("" if exam.status is Status.BOOKED else words.STATUS[exam.status]),
            by_agent=exam.source == "agent",
            by_video=exam.remote,
            address=f"/agenda/{exam.id}",
        ) | {"startEditable": exam.is_open and not self.clinic.calendar.outside}


async def read_board(staff: StaffContext, view: View) -> Board:
    period = view.period(staff.today)
    exams = await staff.agenda_reader.between(period.first, period.last, cancelled=True, **view.filters)
    blocks = [
        block
        for block in await staff.agenda_reader.blocks(*period)
        # A doctor's block names no unit or room, and holds in all of them.
        if all(not wanted or getattr(block, name) in ("", wanted) for name, wanted in view.filters.items())
    ]
    holds = [
        hold
        for hold in await staff.agenda_reader.holds(*period)
        if all(wanted in ("", getattr(hold, name)) for name, wanted in view.filters.items())
    ]
    return Board(staff.clinic, view, period, exams, blocks, holds, await notices.calls(staff))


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


def _span(exam: Appointment | Hold) -> Span:
    start = exam.start.hour * 60 + exam.start.minute
    return Span(start, start + (exam.end - exam.start) // timedelta(minutes=1))


def _times(start: datetime, end: datetime) -> dict[str, Any]:
    """On the clinic's clock, wherever the browser is."""
    return {"start": f"{start:%Y-%m-%dT%H:%M}:00", "end": f"{end:%Y-%m-%dT%H:%M}:00"}
