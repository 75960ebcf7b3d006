"""The general example clinic, and short ways to fill in the agenda's forms for it."""

import uuid
from pathlib import Path

import pytest

import otimus
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.testing.stage import open_stage
from scheduling import load_clinic
from tests.console.setting import CPF, MONDAY, PASSWORD, words_of

GENERAL = Path(otimus.__file__).with_name("general_clinic.yaml")
TERESA, AUGUSTO, NOEMI = "Dra. Teresa Figueira", "Dr. Augusto Meireles", "Dra. Noemi Barcelos"
GP, HEART, THERAPY = "Consulta de clínica geral", "Consulta de cardiologia", "Sessão de psicoterapia"
MARCIA = {"patient_name": "Márcia Souza Prado", "cpf": CPF, "phone": "(11) 98765-0001"}


@pytest.fixture
async def stage(database_url):
    clinic, url = load_clinic(GENERAL), None if database_url.startswith("sqlite") else database_url
    async with open_stage(clinic, now=MONDAY, database_url=url) as stage:
        await Accounts(stage.database).add(User("rita", "Rita", clinic.id, Role.RECEPTIONIST), PASSWORD)
        yield stage


def someone(number):
    return {"patient_name": f"Pessoa {'ABCDEFGH'[number]} Lima", "cpf": "", "phone": f"(11) 98765-010{number}"}


def at(moment):
    """From "03/03 09:00"."""
    return {"start_day": f"2027-{moment[3:5]}-{moment[:2]}", "start_time": moment[6:]}


async def book(client, procedure, moment, **more):
    """What the drawer then says."""
    form = {"key": uuid.uuid4().hex, "procedures": procedure, "insurance": "PARTICULAR", "sent": "true"}
    return await send(client, "novo", **form | MARCIA | at(moment) | more)


async def send(client, address, **form):
    response = await client.post(f"/agenda/{address}", data=form)
    assert response.status_code in (200, 204, 422), response.text
    return words_of(response)


async def read(client, address):
    return words_of((await client.get(f"/agenda{address}")).raise_for_status())


async def starts(stage):
    return [f"{each.start:%d/%m %H:%M}" for each in await stage.appointments()]
