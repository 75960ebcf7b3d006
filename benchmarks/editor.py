"""How the editor's pages slow down as the database grows: `python -m benchmarks.editor`."""

import asyncio
import secrets
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from statistics import median
from time import process_time
from zoneinfo import ZoneInfo

from sqlalchemy import select

from otimus.clinics.editing import edit
from otimus.console.editor.topics import digest
from otimus.console.staff import StaffContext, drafts
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.settings import EXAMPLE_CLINIC
from otimus.testing.stage import open_stage
from storage import appointments, clinic_versions, clinics, turns
from tests.web import web_client

SIZES = (2_000, 100_000)
ROUNDS = 9
DAYS_AHEAD = 5
NOW = datetime(2027, 3, 2, 9, tzinfo=ZoneInfo("America/Sao_Paulo"))


async def main():
    async with AsyncExitStack() as stack:
        stages = [await _filled(stack, size) for size in SIZES]
        [tenant] = stages[0].program.services.tenants.values()
        doctor = f"/profissionais/{digest((tenant.clinic.doctors[0].name, 0))}"
        print(f"Median ms of CPU, with {SIZES[0]:,} and {SIZES[1]:,} appointments and turns, and 40 and 2,000 versions")
        for page in (
            "",
            "/procedimentos",
            doctor,
            "/perguntas",
            "/revisar",
            "/versoes",
            "/versoes/2",
            "/versoes/1/restaurar",
        ):
            times = [[await _time(stage, f"/clinica{page}") for stage in stages] for _ in range(ROUNDS)]
            small, large = map(median, zip(*times, strict=True))
            print(f"{'/clinica' + page:45}{small:7.0f}{large:7.0f}   {large / small:.1f}x")


async def _time(stage, address):
    started = process_time()
    (await web_client(stage).get(address)).raise_for_status()
    return (process_time() - started) * 1000


async def _filled(stack, size):
    """With a draft that closes a full day, and a manager who is signed in."""
    stage = await stack.enter_async_context(open_stage(now=NOW, clinic=EXAMPLE_CLINIC))
    [tenant] = stage.program.services.tenants.values()
    stage.wts.clinics.append(tenant.clinic)
    await stage.say(stage.wts.open_chat(), "Vocês têm fraldário?")
    await stage.database.write(_fill, tenant.clinic, size)
    draft = await drafts.read(staff := StaffContext(stage.program, tenant, "bench"))
    await drafts.save(staff, draft, edit(draft.source, {("closed", "dates"): [NOW.date() + timedelta(1)]}), "")
    accounts = Accounts(stage.database)
    await accounts.add(User("bench", "", tenant.clinic.id, Role.MANAGER), secrets.token_urlsafe())
    await web_client(stage).get(f"/entrar/{await accounts.link_for('bench', NOW)}")
    return stage


def _fill(connection, clinic, size):
    """Full days, back from this week, so that both sizes show the same pages."""
    rows = []
    for number in range(size):
        slot, place = divmod(number, len(clinic.doctors))
        start, doctor = (
            clinic.moment(NOW.date() + timedelta(DAYS_AHEAD - slot // 20), 480 + slot % 20 * 30),
            clinic.doctors[place],
        )
        times = {"starts_at": start, "created_at": NOW} | dict.fromkeys(
            ("ends_at", "busy_until"), start + timedelta(minutes=30)
        )
        what = {
            "doctor": doctor.name,
            "procedure": doctor.procedures[0],
            "insurance": "PARTICULAR",
            "unit": doctor.hours[0].unit,
        }
        rows.append(times | what | {"clinic_id": clinic.id, "visit_id": str(number), "source": "staff"})
    connection.execute(appointments.insert(), rows)
    turn = connection.execute(select(turns)).one()._asdict()
    connection.execute(turns.insert(), [turn | {"id": id, "unanswered": id % 10 == 0} for id in range(2, size)])
    first = connection.execute(select(clinic_versions)).one()._asdict()
    connection.execute(clinic_versions.insert(), [first | {"id": id} for id in range(2, size // 50 + 1)])
    connection.execute(clinics.update().values(version=size // 50))


if __name__ == "__main__":
    asyncio.run(main())
