"""Feegow Clinic as a calendar: it lists free times and refuses a taken one, but has no key to make a retry safe."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time
from typing import Any

from scheduling.availability._calendar import Appointment, Availability, CalendarError, FreeStart, Status
from scheduling.calendars._feegow._api import FeegowApi, FeegowRefusal, all_pages, pairs, read_day, write_day
from scheduling.calendars._feegow._patients import find_or_create_patient, find_patient, local_phone
from scheduling.calendars._link import Link
from scheduling.calendars._remote import (
    Rejected,
    RemoteAppointment,
    Taken,
    Uncertain,
    WantedExam,
    reading,
    together,
    units_at,
)
from scheduling.clinic._calendar_settings import FeegowSettings
from scheduling.clinic._clinic import Clinic

# The ids of /appoints/status. With any other, only the staff can tell whether and when the patient is expected.
# That includes 15, "rescheduled", whose row does not say where the appointment went.
_UNCONFIRMED, _CONFIRMED, _RESCHEDULED = 1, 7, 15
_AT_THE_CLINIC = {2, 4, 5, 101, 103, 105}
_STANDING = {_UNCONFIRMED, _CONFIRMED, 208, *_AT_THE_CLINIC}  # 208 awaits payment
_MISSED = 6
_ENDED = {3: Status.ATTENDED, _MISSED: Status.NO_SHOW}
_CANCELLED = {11, 16, 22}
_HER_REQUEST = {"motivo_id": 1, "obs": "A pedido da pessoa, pela assistente no WhatsApp."}  # an empty `obs` is refused
_SECOND_APPOINTMENT = "O Feegow informa que esta pessoa já tem um agendamento com o mesmo profissional."

_Rooms = dict[tuple[int, datetime], int]
"""The room of each free start, by professional and time."""


class Feegow:
    """It implements `Remote` and `Rescheduler`."""

    repeats_safely = False

    def __init__(self, clinic: Clinic, settings: FeegowSettings, link: Link) -> None:
        self._clinic = clinic
        self._ids = settings
        self._doctors = {number: name for name, number in settings.doctors.items()}
        self._api = FeegowApi(settings, link)

    async def availability(
        self, wanted: Sequence[WantedExam], first: date, last: date, but: Sequence[Appointment] = ()
    ) -> Availability:
        # One unit at a time, as the answer does not say where a time is.
        asked = sorted({(each.procedure, each.insurance, unit) for each in wanted for unit in self._ids.units or [""]})
        answers = await together(self._free(*each, first, last) for each in asked)
        named = {(each.doctor, each.procedure, each.insurance) for each in wanted}
        starts = (
            FreeStart(doctor, procedure, start)
            for (procedure, insurance, unit), rooms in zip(asked, answers, strict=True)
            for number, start in rooms
            if (doctor := self._doctors.get(number, ""), procedure, insurance) in named
            and unit in units_at(self._clinic, doctor, start)
        )
        return Availability(starts=frozenset(starts))

    async def create(self, exam: Appointment) -> RemoteAppointment:
        doctor, day = self._ids.doctors[exam.doctor], exam.start.date()
        rooms = await self._free(exam.procedure, exam.insurance, self._unit_of(exam), day, day)
        if (doctor, exam.start) not in rooms:
            raise Taken
        procedure, insurer = self._ids.procedures[exam.procedure], self._insurer(exam.insurance)
        try:
            number = await self._api.create(
                "/appoints/new-appoint",
                "agendamento_id",
                paciente_id=await find_or_create_patient(self._api, exam.patient, exam.phone),
                local_id=rooms[doctor, exam.start],
                profissional_id=doctor,
                especialidade_id=procedure.specialty,
                procedimento_id=procedure.id,
                data=write_day(day),
                horario=f"{exam.start:%H:%M:%S}",
                valor=int((exam.price or 0) * 100) if insurer is None else 0,
                plano=int(insurer is not None),
                convenio_id=insurer,
                canal_id=self._ids.channel,
                celular=local_phone(exam.phone),
                notas=_notes(exam),
            )
        except FeegowRefusal as refusal:
            raise _refused(refusal) from None
        return RemoteAppointment(str(number), exam.doctor, exam.start)

    async def look_up(self, exam: Appointment) -> RemoteAppointment | None:
        row = await self._row(exam)
        return None if row is None else self._entry(row, exam)

    async def has_overlap(self, exam: Appointment, but: Sequence[Appointment] = ()) -> bool:
        return False

    async def cancel(self, exam: Appointment) -> None:
        try:
            await self._api.post("/appoints/cancel-appoint", agendamento_id=await self._hers(exam), **_HER_REQUEST)
        except FeegowRefusal as refusal:
            raise Rejected(str(refusal), f"O Feegow recusou: {refusal.text}") from None

    def reschedules(self, old: Appointment, new: Appointment) -> bool:
        """The call takes a day and a time, and nothing else."""

        def terms(exam: Appointment) -> object:
            return exam.doctor, self._unit_of(exam), exam.insurance, exam.price, _notes(exam)

        return terms(old) == terms(new)

    async def reschedule(self, old: Appointment, new: Appointment) -> None:
        number, when = await self._hers(old), {"data": write_day(new.start), "horario": f"{new.start:%H:%M:%S}"}
        try:
            with suppress(Uncertain):
                await self._api.post("/appoints/reschedule", agendamento_id=number, **when, **_HER_REQUEST)
        except FeegowRefusal as refusal:
            raise _refused(refusal) from None
        # Nothing says which status the row has afterwards. At its new time it stands, and she has not confirmed it.
        with suppress(CalendarError, Rejected, Uncertain):
            for row in await self._same_as(new):
                if int(row["agendamento_id"]) == number and _status(row) in (_CONFIRMED, _RESCHEDULED):
                    reset = {"AgendamentoID": number, "StatusID": _UNCONFIRMED, "Obs": _HER_REQUEST["obs"]}
                    await self._api.post("/appoints/statusUpdate", **reset)

    async def confirm(self, exam: Appointment) -> None:
        # Read first: nothing says that confirming would not undo a cancellation or a check-in.
        if (row := await self._row(exam)) is None or _status(row) == _MISSED:
            raise CalendarError("the appointment is cancelled or marked as missed in Feegow")
        entry = self._entry(row, exam)
        if (entry.doctor, entry.start) != (exam.doctor, exam.start):
            raise CalendarError("the appointment was moved in Feegow after the patient confirmed it")
        if _status(row) == _UNCONFIRMED:
            try:
                await self._api.post("/appoints/confirm", agendamento_id=int(entry.id))
            except (Rejected, Uncertain) as error:
                raise CalendarError(str(error)) from None

    async def _hers(self, exam: Appointment) -> int:
        """Its id, if it is still this patient's. The calls that change an appointment never ask whose it is."""
        try:
            rows = await self._same_as(exam)
        except CalendarError as error:
            raise Rejected(str(error)) from None
        if not any(str(row["agendamento_id"]) == exam.external_id for row in rows):
            raise Rejected("the appointment is not this patient's", "No Feegow, o agendamento não é dessa pessoa.")
        return int(str(exam.external_id))

    async def _row(self, exam: Appointment) -> dict[str, Any] | None:
        """None if it is cancelled or absent. Of several rows at one time, a standing one is preferred."""
        if exam.external_id:
            rows = await self._search(agendamento_id=exam.external_id)
            rows = [row for row in rows if str(row["agendamento_id"]) == exam.external_id]
        else:
            rows = await self._same_as(exam)
        rows = [row for row in rows if _status(row) not in _CANCELLED]
        return max(rows, key=lambda row: _status(row) in _STANDING, default=None)

    async def _free(self, procedure: str, insurance: str, unit: str, first: date, last: date) -> _Rooms:
        with reading("the clinic file's Feegow ids"):
            ids = {"procedimento_id": self._ids.procedures[procedure].id, "convenio_id": self._insurer(insurance)}
        content = await self._api.get(
            "/appoints/available-schedule",
            tipo="P",
            unidade_id=self._ids.units.get(unit, self._ids.unit),
            data_start=write_day(first),
            data_end=write_day(last),
            **ids,
        )
        with reading("Feegow's free times"):
            return {
                (int(doctor), self._moment(day, clock)): int(room)
                for doctor, hers in ([] if content in (None, []) else pairs(content["profissional_id"]))
                for room, days in pairs(hers["local_id"])
                for day, clocks in pairs(days)
                for _, clock in pairs(clocks)
                if first <= read_day(day) <= last  # it sends days that were not asked for
            }

    async def _same_as(self, exam: Appointment) -> list[dict[str, Any]]:
        """Her appointments with that professional at that time. Filters are checked again: some are ignored."""
        if (patient := await find_patient(self._api, exam.patient)) is None:
            return []
        day = write_day(exam.start)
        rows = await self._search(paciente_id=patient, data_start=day, data_end=day)
        with reading("Feegow's appointments"):
            return [
                row
                for row in rows
                if (int(row["paciente_id"]), self._doctors.get(int(row["profissional_id"]))) == (patient, exam.doctor)
                and self._moment(row["data"], row["horario"]) == exam.start
            ]

    async def _search(self, **filters: object) -> list[dict[str, Any]]:
        try:
            return await all_pages(
                # Here `offset` is the size of the page.
                lambda skip, size: self._api.get("/appoints/search", start=skip, offset=size, **filters),
                "agendamento_id",
            )
        except FeegowRefusal as refusal:
            if refusal.says("agendamento nao existe", "agendamento nao encontrado"):
                return []
            raise

    def _entry(self, row: dict[str, Any], exam: Appointment) -> RemoteAppointment:
        status = _status(row)
        if status in _ENDED:
            return RemoteAppointment(str(row["agendamento_id"]), exam.doctor, exam.start, _ENDED[status])
        if status not in _STANDING:
            raise CalendarError(f"the appointment has status {status} in Feegow, which only the staff can interpret")
        with reading("Feegow's appointment"):
            doctor = self._doctors.get(int(row["profissional_id"]))
            if doctor is None or int(row["procedimento_id"]) != self._ids.procedures[exam.procedure].id:
                raise CalendarError("the appointment was changed in Feegow in a way that only the staff can tell")
            return RemoteAppointment(str(row["agendamento_id"]), doctor, self._moment(row["data"], row["horario"]))

    def _unit_of(self, exam: Appointment) -> str:
        """A video visit has no unit of ours, and goes in the diary of the one where the doctor is."""
        return exam.unit or next(iter(units_at(self._clinic, exam.doctor, exam.start)), "")

    def _insurer(self, name: str) -> int | None:
        return None if self._clinic.insurance(name).private else self._ids.insurances[name]

    def _moment(self, day: str, clock: str) -> datetime:
        return datetime.combine(read_day(day), time.fromisoformat(clock), self._clinic.zone)


def _status(row: dict[str, Any]) -> int:
    with reading("the status of Feegow's appointment"):
        return int(row["status_id"])


def _refused(refusal: FeegowRefusal) -> Taken | Rejected:
    if refusal.says("ja possui um agendamento"):
        return Rejected("Feegow refuses this patient a second appointment", _SECOND_APPOINTMENT)
    if refusal.says("horario ocupado", "ja existe um agendamento para esse horario"):
        return Taken()
    return Rejected(str(refusal), f"O Feegow recusou: {refusal.text}")


def _notes(exam: Appointment) -> str:
    notes = [
        "Agendado pela assistente no WhatsApp.",
        exam.plan and f"Plano: {exam.plan}.",
        exam.patient.guardian and f"Responsável: {exam.patient.guardian}.",
        "Retorno." if exam.follow_up else "",
        "Teleconsulta, por vídeo." if exam.remote else "",
        "O valor é o mínimo (a partir de)." if exam.price_from else "",
        "Gestação gemelar." if exam.twins else "",
    ]
    return " ".join(filter(None, notes))
