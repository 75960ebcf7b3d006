"""The agenda."""

from collections.abc import Iterable
from datetime import date as Date
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from fastapi import Depends, Response
from pydantic import BaseModel, Field

from otimus.console.api.routing import CONFLICT, AtClinic, AtEveryClinic, staff_routes
from otimus.console.staff import StaffContext, agenda, notices, spreadsheet
from otimus.console.staff.inputs import (
    Cancellation,
    DateRange,
    Mark,
    Name,
    NewAppointment,
    NewTime,
    StaffInput,
    WantedOn,
    period,
)
from otimus.console.staff.paging import PageNumber
from scheduling import Appointment, Offers, Status, Why

routes = staff_routes("agenda")

_ATTENDANCE = (Status.ATTENDED, Status.NO_SHOW)


class Item(BaseModel):
    id: int
    clinic: str
    visit_id: str = Field(description="Shared by exams that were booked together.")
    patient_name: str
    cpf: str
    birth_date: Date | None
    phone: str
    doctor: str
    procedure: str
    insurance: str
    plan: str
    unit: str
    room: str
    price: Decimal | None
    start: datetime
    end: datetime
    status: Literal["booked", "confirmed", "cancelled"]
    attendance: Literal["attended", "no_show"] | None
    source: Literal["agent", "staff"]
    conversation_id: str | None
    note: str
    overridden: Why | None
    overridden_by: str


class Items(BaseModel):
    items: list[Item]


class SearchResults(Items):
    more: bool


class Detail(Item):
    notice: notices.Notice | None = Field(description="The last reminder or news of a change, if it is still true.")


class AppointmentSearch(StaffInput):
    text: Name = Field(description="Words of the name, or a CPF or phone, or a part of one.")
    page: PageNumber = 1


@routes.get("/appointments")
async def list_a_day(date: Date, contexts: AtEveryClinic) -> Items:
    """In order, cancelled ones too, and from every clinic unless one is named."""
    days = [_items(staff, await staff.tenant.calendar.on_day(date)) for staff in contexts]
    return Items(items=[item for day in days for item in day])


@routes.post("/appointments", responses=CONFLICT)
async def book(entry: NewAppointment, staff: AtClinic) -> Items:
    return Items(items=_items(staff, await agenda.book(staff, entry)))


@routes.post("/appointments/search")
async def search(entry: AppointmentSearch, staff: AtClinic) -> SearchResults:
    """A POST, so that no name or CPF ends up in an access log. The latest appointment comes first."""
    page = await staff.agenda_reader.search(entry.text, page=entry.page)
    return SearchResults(items=_items(staff, page.appointments), more=page.more)


@routes.post("/appointments/free-times")
async def find_free_times(entry: WantedOn, staff: AtClinic) -> Offers:
    return await agenda.free_times(staff, entry, entry.date)


@routes.get("/appointments/export", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def export(days: Annotated[DateRange, Depends(period)], staff: AtClinic) -> Response:
    """CSV for a Brazilian Excel."""
    return Response(await spreadsheet.export(staff, days, whole_cpf=True), media_type="text/csv")


@routes.get("/appointments/{id}")
async def get_appointment(id: int, staff: AtClinic) -> Detail:
    exam = await agenda.appointment(staff, id)
    return Detail(**dict(_items(staff, [exam])[0]), notice=await notices.latest(staff, exam))


@routes.post("/appointments/{id}/move", responses=CONFLICT)
async def move(id: int, entry: NewTime, staff: AtClinic) -> Items:
    return Items(items=_items(staff, await agenda.move(staff, id, entry)))


@routes.post("/appointments/{id}/cancel", responses=CONFLICT)
async def cancel(id: int, entry: Cancellation, staff: AtClinic) -> Items:
    """Lists what this call cancelled, so nothing when it is repeated."""
    return Items(items=_items(staff, await agenda.cancel(staff, id, entry)))


@routes.post("/appointments/{id}/mark", responses=CONFLICT)
async def mark(id: int, entry: Mark, staff: AtClinic) -> Item:
    await agenda.mark(staff, id, entry)
    return _items(staff, [await agenda.appointment(staff, id)])[0]


def _items(staff: StaffContext, exams: Iterable[Appointment]) -> list[Item]:
    return [
        Item.model_validate(
            vars(exam)
            | {
                "clinic": staff.clinic.stem,
                "patient_name": exam.patient.name,
                "cpf": exam.patient.cpf,
                "birth_date": exam.patient.birth_date,
                "status": "booked" if exam.status in _ATTENDANCE else exam.status.value,
                "attendance": exam.status.value if exam.status in _ATTENDANCE else None,
            }
        )
        for exam in exams
    ]
