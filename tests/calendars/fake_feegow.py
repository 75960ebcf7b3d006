"""Feegow's API v1 as its reference and its public clients describe it."""

import json
import re
from datetime import date, datetime, time, timedelta

import httpx

from tests.calendars.systems import PASSWORD
from tests.calendars.wire import SECRET
from tests.scheduling.setting import ANA, BETO, NOW

DOCTORS = {ANA: 0, BETO: 22}
ROOMS = {0: 0, 22: 4}
TIMES = [f"{hour:02}:{minute}:00" for hour in range(7, 19) for minute in ("00", "30")]


def refusal(text):
    return httpx.Response(409, json={"success": False, "content": text})


def _php(mapping):
    """A mapping whose keys are 0, 1... comes out as a list."""
    return list(mapping.values()) if list(mapping) == list(range(len(mapping))) else mapping


def _day(text):
    day, month, year = re.fullmatch(r"(\d\d)-(\d\d)-(\d{4})", text).groups()
    return date(int(year), int(month), int(day))


def _when(start):
    return {"data": f"{start:%d-%m-%Y}", "horario": f"{start:%H:%M:%S}"}


class Feegow:
    hosts, origins, secret = ["api.feegow.com"], (), PASSWORD

    def __init__(self):
        self.transport = httpx.MockTransport(self._answer)
        self.appointments, self.patients = [], []
        self.after_rescheduling = None
        """What it does then is not documented: a status for the same row, or "new row"."""
        procedures = {"Consulta": 0, "Transvaginal": 7, "Morfológico": 8}
        calendar = {
            "kind": "feegow",
            "secret_env": SECRET,
            "doctors": DOCTORS,
            "procedures": {name: {"id": number, "specialty": 3} for name, number in procedures.items()},
            "insurances": {"UNIMED": 0, "PORTO SAÚDE": 5},
        }
        self.keys = {"calendar": calendar}

    def is_write(self, request):
        return request.url.path.endswith(("/new-appoint", "/reschedule"))

    def is_cancellation(self, request):
        return request.url.path.endswith("/cancel-appoint")

    def occupy(self, doctor, start, **more):
        self._add({"profissional_id": DOCTORS[doctor], "paciente_id": -1, "procedimento_id": 0} | _when(start) | more)

    def ours(self):
        return [row for row in self._standing() if "notas" in row]

    def places(self):
        doctors = {number: name for name, number in DOCTORS.items()}
        return [
            (
                doctors[row["profissional_id"]],
                datetime.combine(_day(row["data"]), time.fromisoformat(row["horario"]), NOW.tzinfo),
            )
            for row in self.ours()
        ]

    def cancel(self, row):
        row["status_id"] = 11

    def move(self, row, start):
        row.update(_when(start))

    def _answer(self, request):
        if request.headers.get("x-access-token") != PASSWORD:
            return httpx.Response(403)
        route = getattr(self, "_" + re.sub(r"\W", "_", request.url.path.removeprefix("/v1/api/")))
        content = route(dict(request.url.params) if request.method == "GET" else json.loads(request.content))
        return (
            content
            if isinstance(content, httpx.Response)
            else httpx.Response(200, json={"success": True, "content": content})
        )

    def _standing(self):
        return [row for row in self.appointments if row["status_id"] not in (11, 15, 16, 22)]

    def _taken(self):
        return {(row["profissional_id"], _day(row["data"]), row["horario"]) for row in self._standing()}

    def _add(self, row):
        self.appointments.append({"agendamento_id": len(self.appointments), "status_id": 1} | row)
        return {"agendamento_id": len(self.appointments) - 1}

    def _appoints_available_schedule(self, query):
        assert (query["tipo"], query["unidade_id"]) == ("P", "0")
        first, taken = _day(query["data_start"]), self._taken()
        # Unsorted, and with a day past the end.
        days = [first + timedelta(ahead) for ahead in range((_day(query["data_end"]) - first).days + 1, -1, -1)]

        def diary(doctor):
            free = {day.isoformat(): [each for each in TIMES if (doctor, day, each) not in taken] for day in days}
            return {"local_id": _php({ROOMS[doctor]: free}), "age_restriction": None}

        return {"profissional_id": _php({doctor: diary(doctor) for doctor in ROOMS})}

    def _appoints_new_appoint(self, body):
        needed = "local_id paciente_id profissional_id especialidade_id procedimento_id data horario valor plano"
        if missing := [name for name in needed.split() + ["convenio_id"] * body["plano"] if name not in body]:
            return httpx.Response(422, json={name: ["obrigatório"] for name in missing})
        if (body["profissional_id"], _day(body["data"]), body["horario"]) in self._taken():
            return refusal("Já existe um agendamento para esse horario")
        ahead = [row for row in self._standing() if row["status_id"] not in (3, 6)]  # assumed: past visits do not count
        if any(all(row[key] == body[key] for key in ("paciente_id", "profissional_id")) for row in ahead):
            return refusal("Paciente já possui um agendamento nessa agenda")
        return self._add(body)

    def _appoints_confirm(self, body):
        if body["agendamento_id"] not in range(len(self.appointments)):
            return refusal("Agendamento não encontrado")
        self.appointments[body["agendamento_id"]]["status_id"] = 7
        return "Agendamento confirmado com sucesso"

    def _appoints_cancel_appoint(self, body):
        if refused := self._cannot_change(body):
            return refused
        self.cancel(self.appointments[body["agendamento_id"]])
        return "Agendamento cancelado"

    def _appoints_reschedule(self, body):
        if refused := self._cannot_change(body, "data", "horario"):
            return refused
        row, when = self.appointments[body["agendamento_id"]], {key: body[key] for key in ("data", "horario")}
        if (row["profissional_id"], _day(body["data"]), body["horario"]) in self._taken():
            return refusal("Horário ocupado")
        if self.after_rescheduling == "new row":
            self._add(row | when | {"agendamento_id": len(self.appointments), "status_id": 1})
            row["status_id"] = 15
        else:
            row.update(when, status_id=self.after_rescheduling or row["status_id"])
        return "Agendamento remarcado"

    def _appoints_statusUpdate(self, body):
        self.appointments[body["AgendamentoID"]]["status_id"] = body["StatusID"]
        return "Agendamento alterado com sucesso"

    def _cannot_change(self, body, *needed):
        missing = [name for name in ("agendamento_id", "motivo_id", *needed) if name not in body]
        if invalid := missing + [name for name, value in body.items() if value == ""]:
            return httpx.Response(422, json={name: ["obrigatório"] for name in invalid})
        if not any(row["agendamento_id"] == body["agendamento_id"] for row in self._standing()):
            return refusal("Agendamento não encontrado")
        return None

    def _appoints_search(self, query):
        filters = query.keys() & {"agendamento_id", "paciente_id"}
        rows = [row for row in self.appointments if all(str(row[key]) == query[key] for key in filters)]
        if "agendamento_id" in query and not rows:
            return refusal("Agendamento não existe")
        return rows[int(query["start"]) :][: int(query["offset"])]

    def _patient_list(self, query):
        rows = [{"patient_id": number} for number, each in enumerate(self.patients) if each["cpf"] == query["cpf"]]
        return rows[int(query["offset"]) :][: int(query["limit"])]

    def _patient_create(self, body):
        self.patients.append(body)
        return {"paciente_id": len(self.patients) - 1}

    def _patient_search(self, query):
        patient = self.patients[int(query["paciente_id"])]
        born = f"{date.fromisoformat(patient['data_nascimento']):%d-%m-%Y}"
        return {"nome": patient["nome_completo"], "nascimento": born, "documentos": {"cpf": patient["cpf"]}}
