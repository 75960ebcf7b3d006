"""One appointment in the drawer: booking, moving, correcting, cancelling and marking it."""

import uuid
from collections.abc import Sequence
from datetime import date
from typing import Any
from urllib.parse import parse_qsl

from fastapi import Request, Response
from starlette.datastructures import ImmutableMultiDict

from otimus.console.pages.access import Staff
from otimus.console.pages.forms import Form, Typed, changed
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import page_routes
from otimus.console.staff import StaffContext, agenda, free_times, notices, words
from otimus.console.staff.inputs import (
    Cancellation,
    Correction,
    ElsewhereOn,
    Mark,
    NewAppointment,
    NewTime,
    WantedAt,
    WantedOn,
)
from otimus.console.staff.sittings import Sitting, sittings_of
from scheduling import Appointment, Hold, NotFound, StaffSearch, Status, Visit, sessions_after, visits_of

routes = page_routes("/agenda")

_NO_PHONE = "A confirmação não foi enviada: não há telefone."
_EXAM_FIELDS = ("procedures", "second_procedure", "third_procedure", "fourth_procedure")
_CORRECTABLE = (
    "patient_name",
    "cpf",
    "cpf_is_guardians",
    "birth_date",
    "guardian",
    "phone",
    "insurance",
    "plan",
    "note",
)


@routes.get("/novo")
async def booking_form(request: Request, _: Staff, form: Typed) -> Response:
    return fragment(request, "agenda/book.html", form=form, key=uuid.uuid4().hex)


@routes.post("/novo")
async def book(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        entry = form.read(NewAppointment, procedures=_procedures(form), **_when(form), **_decisions(form))
        booked = await agenda.book(staff, entry)
        first, sessions = booked.exams[0], len(visits_of(booked.exams))
        done = f"{sessions} sessões agendadas." if sessions > 1 else "Agendamento feito."
        problem = _NO_PHONE if entry.tell and not first.phone else ""
        return changed(await _details(request, staff, first.id, done, problem, booked.skipped))
    return fragment(request, "agenda/book.html", 422, form=form, key=form["key"])


@routes.post("/novo/horarios")
async def times_to_book(request: Request, staff: Staff, form: Typed) -> Response:
    with form.noting_problems():
        entry = form.read(WantedOn, date=form["start_day"] or None, procedures=_procedures(form))
        return await _free_times(request, form, free_times.to_book(staff, entry), entry.date)
    return fragment(request, "agenda/times.html", form=form)


@routes.post("/novo/sessoes")
async def sessions_to_book(request: Request, staff: Staff, form: Typed) -> Response:
    series = None
    with form.noting_problems():
        entry = form.read(WantedAt, procedures=_procedures(form), **_when(form))
        series = await free_times.sessions_to_book(staff, entry) if entry.sessions > 1 else None
    return fragment(request, "agenda/sessions.html", form=form, series=series)


@routes.get("/{appointment:int}")
async def show(request: Request, staff: Staff, appointment: int) -> Response:
    return await _details(request, staff, appointment)


@routes.get("/{appointment:int}/turma")
async def show_sitting(request: Request, staff: Staff, appointment: int) -> Response:
    if not (sitting := await _sitting(staff, await agenda.appointment(staff, appointment))):
        raise NotFound(appointment)
    return fragment(request, "agenda/sitting.html", sitting=sitting)


@routes.get("/{appointment:int}/remarcar")
async def moving_form(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    return await _about(request, staff, appointment, "agenda/move.html", form=form)


@routes.post("/{appointment:int}/remarcar")
async def move(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        moved = await agenda.move(staff, appointment, form.read(NewTime, **_when(form), **_decisions(form)))
        done = "Já estava nesse horário. Nada mudou." if moved.repeated else "Agendamento remarcado."
        return changed(await _details(request, staff, appointment, done, skipped=moved.skipped))
    return await _about(request, staff, appointment, "agenda/move.html", 422, form=form)


@routes.post("/{appointment:int}/horarios")
async def times_to_move(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    exam = await agenda.appointment(staff, appointment)
    with form.noting_problems():
        entry = form.read(ElsewhereOn, date=form["start_day"] or None)
        search = await free_times.to_move(staff, exam, entry)
        return await _free_times(request, form, search, entry.date, exam.procedure)
    return fragment(request, "agenda/times.html", form=form)


@routes.post("/{appointment:int}/sessoes")
async def sessions_to_move(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    exam, series = await agenda.appointment(staff, appointment), None
    with form.noting_problems():
        series = await free_times.sessions_to_move(staff, exam, form.read(NewTime, **_when(form), **_decisions(form)))
    return fragment(request, "agenda/sessions.html", form=form, series=series)


@routes.get("/{appointment:int}/corrigir")
async def correcting_form(request: Request, staff: Staff, appointment: int) -> Response:
    exam = await agenda.appointment(staff, appointment)
    stored = vars(exam) | vars(exam.patient) | {"patient_name": exam.patient.name, "phone": words.phone(exam.phone)}
    shown = {name: str(stored[name] or "") for name in _CORRECTABLE}
    form = Form(ImmutableMultiDict(shown | {f"was_{name}": value for name, value in shown.items()}))
    return await _about(request, staff, appointment, "agenda/correct.html", form=form, correctable=_CORRECTABLE)


@routes.post("/{appointment:int}/corrigir")
async def correct(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        # Only what she changed, so that an old form does not undo a colleague's correction.
        typed: dict[str, Any] = {name: form[name] for name in _CORRECTABLE}
        typed |= {"birth_date": form["birth_date"] or None, "cpf_is_guardians": bool(form["cpf_is_guardians"])}
        given = {name: value for name, value in typed.items() if str(value or "") != form[f"was_{name}"]}
        entry = Correction.model_validate(given | {"override": form.override, "tell": bool(form["tell"])})
        exams = await agenda.correct(staff, appointment, entry)
        done = "Dados corrigidos." if exams else "Nada mudou, e nada foi enviado."
        problem = _NO_PHONE if entry.tell and exams and not exams[0].phone else ""
        return changed(await _details(request, staff, appointment, done, problem))
    return await _about(request, staff, appointment, "agenda/correct.html", 422, form=form, correctable=_CORRECTABLE)


@routes.get("/{appointment:int}/cancelar")
async def cancelling_form(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    return await _about(request, staff, appointment, "agenda/cancel.html", form=form)


@routes.post("/{appointment:int}/cancelar")
async def cancel(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        visits = len(visits_of(await agenda.cancel(staff, appointment, form.read(Cancellation))))
        done = {0: "Já estava cancelado.", 1: "Agendamento cancelado."}.get(visits, f"{visits} sessões canceladas.")
        return changed(await _details(request, staff, appointment, done))
    return await _about(request, staff, appointment, "agenda/cancel.html", 422, form=form)


@routes.post("/{appointment:int}/situacao")
async def mark(request: Request, staff: Staff, appointment: int, form: Typed) -> Response:
    with form.noting_problems():
        await agenda.mark(staff, appointment, form.read(Mark))
    taken = "O horário já foi dado a outra pessoa. Faça um novo agendamento." if form.refused else ""
    return changed(await _details(request, staff, appointment, problem=form.problems.get("", taken)))


@routes.post("/{appointment:int}/telefonei")
async def note_phoned(staff: Staff, appointment: int) -> Response:
    await notices.note_phoned(staff, appointment)
    return changed(Response(status_code=204))


def _procedures(form: Form) -> list[str]:
    return [form[name] for name in _EXAM_FIELDS if form[name]]


def _when(form: Form) -> dict[str, object]:
    times = {weekday: form[f"time_{weekday}"] for weekday in range(7) if form[f"time_{weekday}"]}
    return {"start": form.moment("start"), "rhythm": {"times": times, "every_weeks": form["every_weeks"] or 1}}


def _decisions(form: Form) -> dict[str, object]:
    return {"doctors": dict(parse_qsl(form["doctors"])), "override": form.override}


async def _about(
    request: Request, staff: StaffContext, appointment: int, template: str, status: int = 200, **values: Any
) -> Response:
    exam = await agenda.appointment(staff, appointment)
    others = [each for each in await agenda.standing_visit(staff, exam) if each.id != exam.id]
    series = await staff.agenda_reader.series(exam.series_id)
    later = sessions_after(exam, series)
    values |= {"sessions": visits_of(series), "later": visits_of(later), "rhythm": free_times.rhythm_of(exam, series)}
    return fragment(request, template, status, exam=exam, others=others, **values)


async def _details(
    request: Request,
    staff: StaffContext,
    appointment: int,
    done: str = "",
    problem: str = "",
    skipped: Sequence[object] = (),
) -> Response:
    exam = await agenda.appointment(staff, appointment)
    blocks = await staff.agenda_reader.blocks(exam.start.date(), exam.start.date())
    notice, phoned = await notices.latest(staff, exam), (await notices.phoned_at(staff, [exam])).get(exam.id)
    values: dict[str, Any] = {
        "notice": notice,
        "phoned": phoned and not (notice and notice.at > phoned),
        "history": (await staff.log(subject=agenda.subject(appointment))).items,
        "block": next((each for each in blocks if exam.is_open and each.covers(exam)), None),
        "sitting": await _sitting(staff, exam),
    }
    template = "agenda/appointment.html"
    return await _about(request, staff, appointment, template, done=done, problem=problem, skipped=skipped, **values)


async def _sitting(staff: StaffContext, exam: Appointment) -> Sitting | None:
    reader, day = staff.agenda_reader, exam.start.date()
    if exam.status is Status.CANCELLED or not sittings_of(staff.clinic, [exam]):
        return None
    entries: list[Appointment | Hold] = [
        *await reader.between(day, day, doctor=exam.doctor),
        *await reader.holds(day, day),
    ]
    return next((each for each in sittings_of(staff.clinic, entries) if exam in each.exams), None)


async def _free_times(
    request: Request, form: Form, search: StaffSearch, day: date | None, anchor: str = ""
) -> Response:
    """The chosen day's or, when it has none, why not and the nearest. Each shows the time of the exam `anchor`."""
    on_day = await search.on_day(day) if day else None
    nearest = None if on_day and on_day.visits else await search.nearest(day)
    by_hand = not all(request.state.staff.clinic.procedure(name).minutes for name in search.request.procedures)
    shown = {"on_day": on_day, "nearest": nearest, "anchor": anchor, "by_hand": by_hand, "team": _team}
    return fragment(request, "agenda/times.html", form=form, **shown)


def _team(visit: Visit) -> dict[str, str]:
    return {slot.procedure: slot.doctor for slot in visit.slots}
