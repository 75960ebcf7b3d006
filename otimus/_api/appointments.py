"""The agenda."""

from datetime import date as Date
from datetime import datetime

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from otimus._api import admin_only
from otimus._wiring import Program


class Item(BaseModel):
    clinic: str
    patient_name: str
    cpf: str
    phone: str
    doctor: str
    procedure: str
    insurance: str
    start: datetime
    status: str


class Day(BaseModel):
    items: list[Item]


def appointments_router(program: Program) -> APIRouter:
    router = APIRouter(prefix="/api/appointments", dependencies=[Depends(admin_only(program))])

    @router.get("")
    async def on_day(date: Date) -> Day:
        items = [
            Item(
                clinic=name,
                patient_name=each.patient.name,
                cpf=each.patient.cpf,
                phone=each.phone,
                doctor=each.doctor,
                procedure=each.procedure,
                insurance=each.insurance,
                start=each.start,
                status=each.status,
            )
            for name, tenant in program.services.tenants.items()
            for each in await tenant.calendar.on_day(date)
        ]
        return Day(items=items)

    return router
