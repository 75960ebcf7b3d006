"""One appointment in the drawer: booking, moving, cancelling and marking it."""

import uuid
from datetime import date
from typing import Any

from fastapi import Request, Response

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import Form, Typed, changed
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import page_routes
from otimus.console.staff import StaffContext, agenda, notices
from otimus.console.staff.inputs import Cancellation, Mark, NewAppointment, NewTime, WantedOn

routes = page_routes("/agenda")


@routes.get("/novo")
async def booking_form(request: Request, _: Staff, form: Typed) -> Response:
    return fragment(request, "agenda/book.html", form=form, key=uuid.uuid4().hex)


@routes.post("/novo")
async def book(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        entry = form.read(NewAppointment, procedures=_procedures(form), start=form.moment("start"))
        booked = await agenda.book(staff, entry)
        return changed(await _details(request, staff, booked[0].id, "Agendamento feito."))
    return fragment(request, "agenda/book.html", 422, form=form, key=form["key"])


@routes.post("/novo/horarios")
async def times_to_book(request: Request, staff: Staff, form: Typed) -> Response:
    return await _free_times(request, staff, form, procedures=_procedures(form))


@routes.get("/{appointment:int}")
async def show(request: Request, staff: Staff, appointment: int) -> Response:
    return await _details(request, staff, appointment)


@routes.get("/{appointment:int}/remarcar")
async def moving_form(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    return await _about(request, staff, appointment, "agenda/move.html", form=form)


@routes.post("/{appointment:int}/remarcar")
async def move(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        await agenda.move(staff, appointment, form.read(NewTime, start=form.moment("start")))
        return changed(await _details(request, staff, appointment, "Agendamento remarcado."))
    return await _about(request, staff, appointment, "agenda/move.html", 422, form=form)


@routes.post("/{appointment:int}/horarios")
async def times_to_move(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    exam = await agenda.appointment(staff, appointment)
    moving = await agenda.standing_visit(staff, exam) if form["whole_visit"] else [exam]
    same = {"insurance": exam.insurance, "plan": exam.plan, "twins": exam.twins}
    return await _free_times(request, staff, form, procedures=[each.procedure for each in moving], **same)


@routes.get("/{appointment:int}/cancelar")
async def cancelling_form(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    return await _about(request, staff, appointment, "agenda/cancel.html", form=form)


@routes.post("/{appointment:int}/cancelar")
async def cancel(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        cancelled = await agenda.cancel(staff, appointment, form.read(Cancellation))
        done = "Agendamento cancelado." if cancelled else "Já estava cancelado."
        return changed(await _details(request, staff, appointment, done))
    return await _about(request, staff, appointment, "agenda/cancel.html", 422, form=form)


@routes.post("/{appointment:int}/situacao")
async def mark(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        await agenda.mark(staff, appointment, form.read(Mark))
    return changed(await _details(request, staff, appointment, problem=form.problems.get("", "")))


def _procedures(form: Form) -> list[str]:
    return list(filter(None, [form["procedures"], form["second_procedure"]]))


async def _about(
    request: Request, staff: StaffContext, appointment: int, template: str, status: int = 200, **values: Any
) -> Response:
    exam = await agenda.appointment(staff, appointment)
    others = [each for each in await agenda.standing_visit(staff, exam) if each.id != exam.id]
    return fragment(request, template, status, exam=exam, others=others, **values)


async def _details(
    request: Request, staff: StaffContext, appointment: int, done: str = "", problem: str = ""
) -> Response:
    notice = await notices.latest(staff, await agenda.appointment(staff, appointment))
    history = await staff.log(subject=agenda.subject(appointment))
    values: dict[str, Any] = {"done": done, "problem": problem, "notice": notice, "history": history.items}
    return await _about(request, staff, appointment, "agenda/appointment.html", **values)


async def _free_times(request: Request, staff: StaffContext, form: Form, **wanted: object) -> Response:
    """The chosen day's or, when it has none, why not and the nearest."""
    day: date | None = None
    on_day = nearest = None
    with form.noting_problems():
        entry = form.read(WantedOn, date=form["start_day"] or None, **wanted)
        if day := entry.date:
            on_day = await agenda.free_times(staff, entry, day)
        if not (on_day and on_day.visits):
            nearest = await agenda.free_times(staff, entry, None)
    return fragment(request, "agenda/times.html", form=form, day=day, on_day=on_day, nearest=nearest)
