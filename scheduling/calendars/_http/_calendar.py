"""A calendar served by a clinic's own HTTP functions. docs/calendars.md has the contract."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta
from typing import Any

import httpx

from integrations import build_request, live_token, reports_error, validate
from scheduling.availability._calendar import Appointment, Availability, CalendarError, FreeStart, Status
from scheduling.calendars._http._answers import HttpAnswer, Times, read_answer
from scheduling.calendars._http._text_times import read_times
from scheduling.calendars._link import Link, refusals, status_of, succeeded
from scheduling.calendars._remote import (
    Rejected,
    RemoteAppointment,
    Taken,
    Uncertain,
    WantedExam,
    key_of,
    reading,
    shifts_on,
    together,
)
from scheduling.clinic._calendar_settings import HTTP_FIELDS, HttpSettings
from scheduling.clinic._clinic import Clinic
from spelling import fold_name

_MAX_PAGES = 20
_ENDED = {"compareceu": Status.ATTENDED, "faltou": Status.NO_SHOW}


class HttpCalendar:
    """It implements `Remote`."""

    repeats_safely = False  # `chave` is sent, but nothing says that the other side honours it

    def __init__(self, clinic: Clinic, settings: HttpSettings, link: Link) -> None:
        self._clinic = clinic
        self._settings = settings
        self._link = link
        named = {function.name: function for function in clinic.functions}
        self._functions = {role: named[name] for role in HTTP_FIELDS if (name := getattr(settings, role))}
        self._unused = _unused_fields(clinic)

    async def availability(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment] = ()
    ) -> Availability:
        days = [first + timedelta(ahead) for ahead in range((last - first).days + 1)]
        found = await together(self._starts(each, days) for each in wanted)
        starts = (
            FreeStart(each.doctor, each.procedure, start)
            for each, hers in zip(wanted, found, strict=True)
            for start in hers
            if first <= start.date() <= last
        )
        return Availability(starts=frozenset(starts))

    async def create(self, exam: Appointment) -> RemoteAppointment:
        key = key_of(self._clinic, exam)
        response = await self._link.write(self._request("book", self._fields(exam), key))
        answer = _answer(response)
        if answer.status == "indisponivel":
            raise Taken
        if answer.status == "recusado":
            raise Rejected("the calendar refused the booking", answer.reason and f"A agenda recusou: {answer.reason}")
        if not response.is_success:
            raise Rejected(status_of(response))
        if not self._says_booked(answer):
            raise Uncertain("the answer to the booking says neither that it was made nor that it was refused")
        if (answer.data_exame or exam.start.date(), answer.hora_exame or exam.start.time()) != (
            exam.start.date(),
            exam.start.time(),
        ):
            raise Uncertain("the calendar booked another time than the one asked for")
        return RemoteAppointment(answer.id or key, exam.doctor, exam.start)

    async def look_up(self, exam: Appointment) -> RemoteAppointment | None:
        response = await self._link.read(self._request("look_up", self._fields(exam)))
        answer = _answer(response)
        if answer.status == "nao_encontrado" and response.status_code in (200, 404):
            return None
        succeeded(response)
        if answer.status == "cancelado":
            return None
        its_id = answer.id or exam.external_id or key_of(self._clinic, exam)
        if answer.status in _ENDED:
            return RemoteAppointment(its_id, exam.doctor, exam.start, _ENDED[answer.status])
        if answer.status != "agendado" or answer.data_exame is None or answer.hora_exame is None:
            raise CalendarError("the look-up's answer needs a known status, and data_exame and hora_exame if agendado")
        start = datetime.combine(answer.data_exame, answer.hora_exame, self._clinic.zone)
        doctor = self._doctor(answer.nome_medico) if answer.nome_medico else exam.doctor
        return RemoteAppointment(its_id, doctor, start)

    async def has_overlap(self, exam: Appointment, but: Sequence[Appointment] = ()) -> bool:
        return False

    async def cancel(self, exam: Appointment) -> None:
        key = f"{key_of(self._clinic, exam)}-cancel"
        response = await self._link.write(self._request("cancel", self._fields(exam), key))
        answer = _answer(response)
        if answer.status == "recusado":
            raise Rejected("the calendar refused to cancel", answer.reason and f"A agenda recusou: {answer.reason}")
        if not response.is_success:
            raise Rejected(status_of(response))
        if answer.status != "cancelado":
            raise Uncertain("the calendar did not say that it cancelled")

    async def confirm(self, exam: Appointment) -> None:
        return  # the contract has no such call

    async def _starts(self, wanted: WantedExam, days: Sequence[date]) -> list[datetime]:
        """One request for the range if the endpoint says that it covered it, and otherwise one for each working day."""
        left = [day for day in days if shifts_on(self._clinic, wanted.doctor, day)]
        starts: list[datetime] = []
        while left:
            found, whole_range = await self._ask(wanted, left[0], left[-1])
            starts += found
            left = [] if whole_range else left[1:]
        return starts

    async def _ask(self, wanted: WantedExam, first: date, last: date) -> tuple[list[datetime], bool]:
        names = {"nome_medico": wanted.doctor, "nome_procedimento": wanted.procedure, "nome_convenio": wanted.insurance}
        query = names | {"data_interesse": first.isoformat(), "data_final": last.isoformat(), "pagina": ""}
        taken = self._functions["free_times"].pick(query)
        starts: list[datetime] = []
        for _ in range(_MAX_PAGES):
            response = succeeded(await self._link.read(self._request("free_times", query)))
            with reading("the free times"):
                body = read_answer(response)
                if reports_error(body):
                    raise CalendarError("the calendar answered the search with an error")
                if "horarios" not in body and isinstance(body.get("result"), str):
                    return read_times(body["result"], self._clinic, wanted, first), False
                page = Times.model_validate(body)
            hers = (each for each in page.horarios if self._doctor(each.nome_medico or wanted.doctor) == wanted.doctor)
            starts += [datetime.combine(each.data_exame, each.hora_exame, self._clinic.zone) for each in hers]
            if not page.proxima_pagina:
                return starts, "data_final" in taken
            if "pagina" not in taken:
                raise CalendarError("the free times have a next page, but the function's schema has no 'pagina'")
            query["pagina"] = page.proxima_pagina
        raise CalendarError(f"the free times go on for more than {_MAX_PAGES} pages")

    def _says_booked(self, answer: HttpAnswer) -> bool:
        if answer.status or answer.result is None:
            return answer.status == "agendado"
        return self._settings.success_text is not None and answer.result.startswith(self._settings.success_text)

    def _doctor(self, name: str) -> str:
        for doctor in self._clinic.doctors:
            if fold_name(name) in map(fold_name, (doctor.name, *doctor.aliases)):
                return doctor.name
        raise CalendarError(f"the calendar names a doctor {name[:60]!r} whom the clinic file lacks; add an alias")

    def _fields(self, exam: Appointment) -> dict[str, str]:
        patient = exam.patient
        return {
            "nome_completo": patient.name,
            "cpf": "" if patient.cpf_is_guardians else patient.cpf,
            "cpf_responsavel": patient.cpf if patient.cpf_is_guardians else "",
            "data_nascimento": patient.birth_date.isoformat() if patient.birth_date else "",
            "nome_medico": exam.doctor,
            "data_exame": exam.start.date().isoformat(),
            "hora_exame": f"{exam.start:%H:%M}",
            "nome_procedimento": exam.procedure,
            "nome_convenio": exam.insurance,
            "telefone": exam.phone,
            "plano": exam.plan,
            "unidade": exam.unit,
            "responsavel": patient.guardian,
            "gemelar": "sim" if exam.twins else "nao",
            "teleconsulta": "sim" if exam.remote else "nao",
            "retorno": "sim" if exam.follow_up else "nao",
            "valor": "" if exam.price is None else f"{exam.price:.2f}",
            "chave": key_of(self._clinic, exam),
            "id_agendamento": exam.external_id or "",
        }

    def _request(self, role: str, fields: Mapping[str, Any], key: str | None = None) -> httpx.Request:
        function = self._functions[role]
        unwanted = self._unused - {*function.fields, *function.parameters.get("required", ())}
        values = function.pick({name: fields[name] for name in HTTP_FIELDS[role] if name not in unwanted})
        with refusals():
            validate(function, values)
            token = live_token(self._link.outbound, self._clinic, function)
            return build_request(function, values, token=token, key=key)


def _unused_fields(clinic: Clinic) -> set[str]:
    """Those of rules that the clinic does not have. A system may refuse a field that it does not know."""
    remote = [procedure.remote for procedure in clinic.procedures if procedure.remote]
    returns = any(procedure.follow_up for procedure in clinic.procedures)
    has_own_prices = any(doctor.prices for doctor in clinic.doctors)
    in_use = {
        "cpf_responsavel": bool(clinic.booking.guardian_cpf_under_years),
        "teleconsulta": bool(remote),
        "retorno": returns,
        "valor": has_own_prices or returns or any(option.price is not None for option in remote),
    }
    return {field for field, is_used in in_use.items() if not is_used}


def _answer(response: httpx.Response) -> HttpAnswer:
    """An empty one when it cannot be read, or claims a booking and an error at once."""
    try:
        body = read_answer(response)
        answer = HttpAnswer.model_validate(body)
    except (ValueError, RecursionError):
        return HttpAnswer()
    return HttpAnswer() if reports_error(body) and answer.status in ("", "agendado", "cancelado") else answer
