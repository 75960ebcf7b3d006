"""The agenda."""

from collections.abc import Iterable
from datetime import date as Date
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from fastapi import Depends, Response
from pydantic import BaseModel, Field

from otimus.console.api.routing import CONFLICT, AtClinic, AtEveryClinic, staff_routes
from otimus.console.staff import StaffContext, agenda, free_times, notices, spreadsheet
from otimus.console.staff.inputs import (
    Cancellation,
    Correction,
    DateRange,
    ElsewhereOn,
    Mark,
    Name,
    NewAppointment,
    NewTime,
    StaffInput,
    WantedAt,
    WantedOn,
    period,
)
from otimus.console.staff.paging import PageNumber
from scheduling import Appointment, Offers, Series, Status, Why

routes = staff_routes("agenda")

_ATTENDANCE = (Status.ATTENDED, Status.NO_SHOW)


class Item(BaseModel):
    id: int
    clinic: str
    visit_id: str = Field(description="Shared by exams that were booked together.")
    patient_name: str
    cpf: str
    cpf_is_guardians: bool
    guardian: str
    birth_date: Date | None
    phone: str
    doctor: str
    procedure: str
    insurance: str
    plan: str
    unit: str
    room: str
    price: Decimal | None
    price_from: bool = Field(description="The price is the least that it may cost.")
    remote: bool
    follow_up: bool
    series_id: str = Field(description="Shared by the sessions of a series.")
    by_arrival: bool = Field(description="She has no time of her own: `start` and `end` are the period's.")
    start: datetime
    end: datetime
    status: Literal["pending", "booked", "confirmed", "cancelled"] = Field(
        description="`pending` is a request that awaits approval in an outside calendar."
    )
    attendance: Literal["attended", "no_show"] | None
    source: Literal["agent", "staff"]
    conversation_id: str | None
    note: str
    overridden: Why | None = Field(description="The first of `rules_broken`.")
    rules_broken: list[Why]
    overridden_by: str


class Items(BaseModel):
    items: list[Item]


class Skipped(BaseModel):
    start: datetime
    why: Why


class Placed(Items):
    skipped: list[Skipped] = Field(description="Times that a series could not use. Each added a session at the end.")
    repeated: bool = Field(description="It was so already, and nothing was written or sent.")


class Call(Item):
    notice: notices.Notice


class Calls(BaseModel):
    items: list[Call]


class SearchResults(Items):
    more: bool


class Detail(Item):
    notice: notices.Notice | None = Field(description="The last reminder or news of a change, if it is still true.")


class AppointmentSearch(StaffInput):
    text: Name = Field(description="The start of words of the name, of a CPF or of a phone, or its last 4 digits.")
    page: PageNumber = 1


@routes.get("/appointments")
async def list_a_day(date: Date, contexts: AtEveryClinic) -> Items:
    """In order, cancelled ones too, and from every clinic unless one is named."""
    days = [_items(staff, await staff.tenant.calendar.on_day(date)) for staff in contexts]
    return Items(items=[item for day in days for item in day])


@routes.post("/appointments", responses=CONFLICT)
async def book(entry: NewAppointment, staff: AtClinic) -> Placed:
    return _placed(staff, await agenda.book(staff, entry))


@routes.post("/appointments/search")
async def search(entry: AppointmentSearch, staff: AtClinic) -> SearchResults:
    """A POST, so that no name or CPF ends up in an access log. The latest appointment comes first."""
    page = await staff.agenda_reader.search(entry.text, page=entry.page)
    return SearchResults(items=_items(staff, page.appointments), more=page.more)


@routes.post("/appointments/free-times")
async def find_free_times(entry: WantedOn, staff: AtClinic) -> Offers:
    return await free_times.offers(free_times.to_book(staff, entry), entry.date)


@routes.post("/appointments/sessions")
async def plan_sessions(entry: WantedAt, staff: AtClinic) -> Series:
    """The sessions that booking this series would give, and the times that it would skip."""
    return await free_times.sessions_to_book(staff, entry)


@routes.get("/appointments/to-phone")
async def list_calls(staff: AtClinic) -> Calls:
    """Those whose notice failed, until someone has phoned."""
    return Calls(
        items=[Call(**dict(item(staff, each.exam)), notice=each.notice) for each in await notices.calls(staff)]
    )


@routes.get("/appointments/export", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export(
    days: Annotated[DateRange, Depends(period)], staff: AtClinic, doctor: Name = "", unit: Name = "", room: Name = ""
) -> Response:
    """CSV for a Brazilian Excel."""
    content = await spreadsheet.export(staff, days, whole_cpf=True, doctor=doctor, unit=unit, room=room)
    return Response(content, media_type="text/csv")


@routes.get("/appointments/{id}")
async def get_appointment(id: int, staff: AtClinic) -> Detail:
    exam = await agenda.appointment(staff, id)
    return Detail(**dict(item(staff, exam)), notice=await notices.latest(staff, exam))


@routes.patch("/appointments/{id}", responses=CONFLICT)
async def correct(id: int, entry: Correction, staff: AtClinic) -> Items:
    """Lists what changed: the exam, and the rest of its visit and its series."""
    return Items(items=_items(staff, await agenda.correct(staff, id, entry)))


@routes.post("/appointments/{id}/free-times")
async def find_times_to_move(id: int, entry: ElsewhereOn, staff: AtClinic) -> Offers:
    search = await free_times.to_move(staff, await agenda.appointment(staff, id), entry)
    return await free_times.offers(search, entry.date)


@routes.post("/appointments/{id}/phoned", status_code=204)
async def note_phoned(id: int, staff: AtClinic) -> None:
    await notices.note_phoned(staff, id)


@routes.post("/appointments/{id}/move", responses=CONFLICT)
async def move(id: int, entry: NewTime, staff: AtClinic) -> Placed:
    return _placed(staff, await agenda.move(staff, id, entry))


@routes.post("/appointments/{id}/cancel", responses=CONFLICT)
async def cancel(id: int, entry: Cancellation, staff: AtClinic) -> Items:
    """Lists what this call cancelled, so nothing when it is repeated."""
    return Items(items=_items(staff, await agenda.cancel(staff, id, entry)))


@routes.post("/appointments/{id}/mark", responses=CONFLICT)
async def mark(id: int, entry: Mark, staff: AtClinic) -> Item:
    await agenda.mark(staff, id, entry)
    return item(staff, await agenda.appointment(staff, id))


def item(staff: StaffContext, exam: Appointment) -> Item:
    return Item.model_validate(
        vars(exam)
        | vars(exam.patient)
        | {
            "clinic": staff.clinic.stem,
            "patient_name": exam.patient.name,
            "status": "pending" if exam.is_pending else "booked" if exam.status in _ATTENDANCE else exam.status.value,
            "attendance": exam.status.value if exam.status in _ATTENDANCE else None,
            "overridden": next(iter(exam.overridden), None),
            "rules_broken": exam.overridden,
        }
    )


def _items(staff: StaffContext, exams: Iterable[Appointment]) -> list[Item]:
    return [item(staff, exam) for exam in exams]


def _placed(staff: StaffContext, placed: agenda.Placed) -> Placed:
    skipped = [Skipped(start=start, why=obstacle.why) for start, obstacle in placed.skipped]
    return Placed(items=_items(staff, placed.exams), skipped=skipped, repeated=placed.repeated)
