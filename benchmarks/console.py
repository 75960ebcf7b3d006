"""How the console's pages slow down as the database grows: `python -m benchmarks.console`."""

import asyncio
import secrets
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from time import process_time

from sqlalchemy import select

import otimus
from otimus.console.pages.access import COOKIE, csrf_token
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.testing.stage import open_stage
from scheduling import load_clinic
from storage import appointments, conversations, inbox, turns
from tests.web import web_client

SIZES = (2_000, 100_000)
ROUNDS = 9
CONVERSATIONS_A_DAY = 50
PAGES = {
    "agenda, a day": ("/agenda/eventos", None),
    "agenda, a week": ("/agenda/eventos?ver=semana", None),
    "search that finds nobody": ("/agenda/busca", {"text": "zuleide"}),
    "transfers": ("/transferencias", None),
    "conversations": ("/conversas", None),
    "conversation search that finds nobody": ("/conversas", {"text": "zuleide"}),
    "dashboard, 30 days": ("/painel?de=2027-02-01&ate=2027-03-02", None),
}


async def main():
    clinic = load_clinic(Path(otimus.__file__).with_name("example_clinic.yaml"))
    now = datetime(2027, 3, 2, 9, tzinfo=clinic.zone)
    async with AsyncExitStack() as stack:
        browsers = [await _signed_in(stack, clinic, now, size) for size in SIZES]
        print(f"Median ms of CPU, with {SIZES[0]:,} and {SIZES[1]:,} appointments, and as many conversations")
        for name, (address, form) in PAGES.items():
            times = [[await _time(browser, address, form) for browser in browsers] for _ in range(ROUNDS)]
            small, large = map(median, zip(*times, strict=True))
            print(f"{name:40}{small:7.0f}{large:7.0f}   {large / small:.1f}x")


async def _time(browser, address, form):
    started = process_time()
    (await browser.request("POST" if form else "GET", address, data=form)).raise_for_status()
    return (process_time() - started) * 1000


async def _signed_in(stack, clinic, now, size):
    stage = await stack.enter_async_context(open_stage(clinic, now=now))
    await stage.say(stage.wts.open_chat(name="Maria Souza"), "quero marcar ultrassom de mamas particular")
    await stage.database.write(_fill, clinic, now, size)
    accounts = Accounts(stage.database)
    await accounts.add(User("bench", "", clinic.id, Role.MANAGER), secrets.token_urlsafe())
    await web_client(stage).get(f"/entrar/{await accounts.link_for('bench', now)}")
    web_client(stage).headers["X-CSRF-Token"] = csrf_token(web_client(stage).cookies[COOKIE])
    return web_client(stage)


def _fill(connection, clinic, now, size):
    """Full days and one-turn conversations, back from this week, so that both sizes show the same pages."""
    rows = []
    for number in range(size):
        slot, doctor = divmod(number, len(clinic.doctors))
        start = clinic.moment(now.date() + timedelta(5 - slot // 20), 480 + slot % 20 * 30)
        times = {"starts_at": start, "ends_at": start + timedelta(minutes=30), "created_at": now}
        who = {"patient_name": "Maria Souza", "search_name": "maria souza", "doctor": clinic.doctors[doctor].name}
        key = {"clinic_id": clinic.id, "visit_id": str(number), "source": "staff", "busy_until": times["ends_at"]}
        rows.append(times | who | key)
    connection.execute(appointments.insert(), rows)
    moments = {str(number): now - timedelta(days=number / CONVERSATIONS_A_DAY) for number in range(size)}
    first = connection.execute(select(conversations)).one()._asdict()
    connection.execute(
        conversations.insert(), [first | {"id": id, "last_inbound_at": at} for id, at in moments.items()]
    )
    for table, column in ((inbox, "written_at"), (turns, "at")):
        sample = connection.execute(select(table)).one()._asdict()
        del sample["id"]
        connection.execute(table.insert(), [sample | {"conversation_id": id, column: at} for id, at in moments.items()])


if __name__ == "__main__":
    asyncio.run(main())
