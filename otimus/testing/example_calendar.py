"""A whole HTTP calendar, to try the contract of docs/calendars.md and to copy from.

Every doctor has a time each half hour, from 07:00 to 19:00, every day. Bookings last as long as the process.
"""

import secrets
from datetime import date, timedelta
from typing import Annotated, Any, Literal

from fastapi import Depends, FastAPI, Header, HTTPException
from pydantic import BaseModel

_TIMES = [f"{hour:02}:{minute}" for hour in range(7, 19) for minute in ("00", "30")]
_DAYS_A_PAGE = 14


class _Search(BaseModel):
    nome_medico: str
    data_interesse: date
    data_final: date
    pagina: date | Literal[""] = ""


class _Key(BaseModel):
    chave: str


class _Booking(_Key):
    nome_completo: str
    nome_medico: str
    nome_procedimento: str
    data_exame: date
    hora_exame: str
    teleconsulta: str = "nao"
    retorno: str = "nao"
    valor: str = ""
    id: str = ""
    status: str = "agendado"


def example_calendar(token: str) -> FastAPI:
    def authorize(authorization: Annotated[str, Header()] = "") -> None:
        if not secrets.compare_digest(authorization.encode(), f"Bearer {token}".encode()):
            raise HTTPException(401)

    app = FastAPI(title="Example calendar", dependencies=[Depends(authorize)], openapi_url=None)
    bookings: dict[str, _Booking] = {}
    app.state.bookings = bookings

    def taken(doctor: str) -> set[tuple[date, str]]:
        standing = (each for each in bookings.values() if each.status == "agendado")
        return {(each.data_exame, each.hora_exame) for each in standing if each.nome_medico == doctor}

    @app.post("/horarios")
    async def free_times(search: _Search) -> dict[str, Any]:
        first, busy = search.pagina or search.data_interesse, taken(search.nome_medico)
        days = [day for ahead in range(_DAYS_A_PAGE) if (day := first + timedelta(ahead)) <= search.data_final]
        free = [{"data_exame": day, "hora_exame": time} for day in days for time in _TIMES if (day, time) not in busy]
        following = first + timedelta(_DAYS_A_PAGE)
        return {"horarios": free, "proxima_pagina": following if following <= search.data_final else None}

    @app.post("/agendar")
    async def book(booking: _Booking) -> dict[str, Any]:
        # Nothing is awaited between the check and the write. With a database, make them one transaction.
        if booking.chave not in bookings:
            if booking.hora_exame not in _TIMES or (booking.data_exame, booking.hora_exame) in taken(
                booking.nome_medico
            ):
                return {"status": "indisponivel"}
            bookings[booking.chave] = booking.model_copy(update={"id": str(len(bookings) + 1), "status": "agendado"})
        return bookings[booking.chave].model_dump()

    @app.post("/consultar")
    async def look_up(key: _Key) -> dict[str, Any]:
        return bookings[key.chave].model_dump() if key.chave in bookings else {"status": "nao_encontrado"}

    @app.post("/cancelar")
    async def cancel(key: _Key) -> dict[str, Any]:
        if key.chave in bookings:
            bookings[key.chave].status = "cancelado"
        return {"status": "cancelado"}

    @app.get("/agendamentos")
    async def everything() -> list[_Booking]:
        """No part of the contract: it shows what was booked."""
        return list(bookings.values())

    return app
