"""A one-exam clinic on a Monday morning, and short ways to get somewhere in it."""

import uuid
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select

from conversation.jobs import pending_jobs, run_job
from scheduling import Clinic, Patient, StaffAgenda, VisitRequest
from tests.files import yaml_data

FILE = Path(__file__).with_name("clinic.yaml")
EXAM, DOCTOR = "Ultrassom de mamas", "Dra. Lia Torres"
CONFIRMED = "Agendamento confirmado"
EMERGENCY = "estou grávida e sangrando muito"
PERSON = "quero falar com uma atendente"
ANA = Patient("Ana Ribeiro Melo", "52998224725", date(1990, 5, 20))
BIA = Patient("Beatriz Ribeiro Melo", "11144477735", date(1995, 1, 2))


def at(day, clock):
    """March 2027 starts on a Monday."""
    return datetime(2027, 3, day, *map(int, clock.split(":")), tzinfo=ZoneInfo("America/Sao_Paulo"))


NOW = at(1, "09:00")


def clinic_with(id="ipe", transfer=(), **keys):
    data = yaml_data(FILE)
    data["transfer"].update(transfer)
    clinic = Clinic.model_validate(data | keys)
    clinic._id = id
    return clinic


async def reach_read_back(stage, chat, patient=ANA):
    """In guided mode, for Friday at ten."""
    await stage.say(chat, "quero marcar ultrassom de mamas particular dia 05/03")
    await stage.say(chat, "às 10h")
    [read_back] = await stage.say(chat, f"{patient.name}, {patient.cpf}, {patient.birth_date:%d/%m/%Y}")
    assert "05/03" in read_back and "10:00" in read_back


def desk(stage):
    return StaffAgenda(stage.database, stage.program.services.tenants["ipe"].clinic)


async def book_at_the_desk(stage, chat, start, patient=ANA):
    request = VisitRequest((EXAM,), "PARTICULAR", doctor=DOCTOR)
    booked = await desk(stage).book(request, start, patient, stage.clock(), key=uuid.uuid4().hex, phone=chat.phone)
    return booked.appointments[0]


class Death(BaseException):
    """Ends a job as a kill would: nothing that follows it runs."""


async def write_and_die(stage, chat, text, patch, owner, step, *, after):
    """Her turn is killed just before, or just after, `owner.step`."""
    services, real = stage.program.services, getattr(owner, step)

    async def dying(*arguments):
        if after:
            await real(*arguments)
        raise Death

    stage.clock.now += timedelta(seconds=5)
    await stage.post(chat.patient_writes(text))
    stage.clock.now += services.debounce
    [job] = await stage.database.read(pending_jobs, stage.clock())
    with patch.context() as patched, pytest.raises(Death):
        patched.setattr(owner, step, dying)
        await run_job(services, job)


async def rows(stage, table):
    return await stage.database.read(lambda connection: connection.execute(select(table)).all())


def alerts(stage, name, clinic="ipe"):
    registry = stage.program.services.metrics.registry
    return registry.get_sample_value("otimus_alerts_total", {"clinic": clinic, "alert": name}) or 0


def heard(request):
    """All that a request told the model of the conversation."""
    return "\n".join(str(message["content"]) for message in request["messages"][1:])
