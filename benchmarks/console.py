"""How the console's pages slow down as the database grows: `python -m benchmarks.console [TEXT...]`.

With texts, it times only the pages whose address has one of them. It fails if a page takes over twice as long.
"""

import asyncio
import re
import secrets
import sys
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from time import process_time

from fastapi.routing import iter_route_contexts
from sqlalchemy import select

import otimus
from conversation import conversation_id
from otimus.console.pages.access import COOKIE, csrf_token
from otimus.console.staff.accounts import Accounts, Role, User
from otimus.settings import MAIN_ACCOUNT
from otimus.testing.stage import ADMIN_TOKEN, open_stage
from scheduling import load_clinic
from storage import appointments, audit, conversations, inbox, notices, outbox, transfers, turns, waitlist
from tests.web import web_client

SIZES = (2_000, 100_000)
ROUNDS = 9
CONVERSATIONS_A_DAY = 50
NOT_PAGES = re.compile(r"/(api|static|entrar|healthz|metrics|openapi|clinica)|/$")  # the editor: benchmarks.editor
PATIENT = {"patient_name": "Maria Souza", "phone": "+5515987650001", "insurance": "PARTICULAR"}
# Every GET route is timed as it stands. These are timed as well.
VARIANTS = [
    ("/agenda?ver=lista", None),
    ("/agenda/eventos?ver=semana", None),
    ("/painel?de=2027-02-01&ate=2027-03-02", None),
    *(
        (search, {"text": text})
        for search in ("/agenda/busca", "/conversas")
        for text in ("zuleide", "maria", "maria zuleide", "19 98888-0029", "90000-0042")
    ),
    *(("/conversas", {"kind": kind}) for kind in ("staff", "booked", "transferred")),
]


async def main():
    clinic = load_clinic(Path(otimus.__file__).with_name("general_clinic.yaml"))
    now = datetime(2027, 3, 2, 9, tzinfo=clinic.zone)
    async with AsyncExitStack() as stack:
        consoles = [await _signed_in(stack, clinic, now, size) for size in SIZES]
        print(f"Median ms of CPU, with {SIZES[0]:,} and {SIZES[1]:,} appointments, and as many conversations")
        worst = 0
        for address, form in _pages(consoles[0][0]):
            if sys.argv[1:] and not any(text in address for text in sys.argv[1:]):
                continue
            times = [[await _time(*console, address, form) for console in consoles] for _ in range(ROUNDS)]
            small, large = map(median, zip(*times, strict=True))
            worst = max(worst, large / small)
            print(f"{' '.join([address, *(form or {}).values()]):48}{small:7.0f}{large:7.0f}   {large / small:.1f}x")
    return worst > 2


def _pages(browser):
    routes = iter_route_contexts(browser._transport.app.routes)
    paths = [route.path for route in routes if "GET" in route.methods and not NOT_PAGES.match(route.path)]
    return [(path.replace(":int", ""), None) for path in paths] + VARIANTS


async def _time(browser, ids, address, form):
    days = {"first": "2027-03-01", "last": "2027-03-05"} if address == "/agenda/planilha" else None
    started = process_time()
    response = await browser.request("POST" if form else "GET", address.format(**ids), data=form, params=days)
    response.raise_for_status()
    return (process_time() - started) * 1000


async def _signed_in(stack, clinic, now, size):
    stage = await stack.enter_async_context(open_stage(clinic, now=now))
    browser, ids = web_client(stage), await _one_of_each(stage, clinic)
    await stage.database.write(_fill, clinic, now, size)
    accounts = Accounts(stage.database)
    await accounts.add(User("bench", "", clinic.id, Role.MANAGER), secrets.token_urlsafe())
    await browser.get(f"/entrar/{await accounts.link_for('bench', now)}")
    browser.headers["X-CSRF-Token"] = csrf_token(browser.cookies[COOKIE])
    return browser, ids


async def _one_of_each(stage, clinic):
    """Makes a record of each kind as the product does, and returns the ids that addresses need."""

    async def post(address, **body):
        headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        return (await web_client(stage).post(f"/api/{address}", json=body, headers=headers)).raise_for_status().json()

    chat, doctor = stage.wts.open_chat(PATIENT["phone"], name="Maria Souza"), clinic.doctors[0]
    await stage.say(chat, "quero falar com uma atendente")
    wanted = PATIENT | {"procedures": [doctor.procedures[0]], "doctor": doctor.name}
    await post("appointments", **wanted, key="first", start="2027-03-15T09:00", tell=True)
    in_class = PATIENT | {"procedures": ["Pilates em grupo"], "doctor": "Dandara Luz"}
    await post("appointments", **in_class, key="class", start="2027-03-16T07:00")
    await post("waitlist", **wanted)
    block = await post("blocks", start="2027-03-17T08:00", end="2027-03-17T09:00", doctor=doctor.name)
    await stage.settle()
    _, exam = await stage.appointments()
    chat_id = conversation_id(MAIN_ACCOUNT, chat.id)
    return {"appointment": exam.id, "block_id": block["items"][0]["id"], "conversation": chat_id}


def _fill(connection, clinic, now, size):
    """Copies of those records, back from this week, so that both sizes show the same pages. All of it is settled."""

    def copy(table, changes, *which):
        sample = connection.execute(select(table).where(*which).order_by(table.c.id)).first()._asdict()
        del sample["id"]
        connection.execute(table.insert(), [sample | changes(number) for number in range(size)])

    def exam(number):
        slot, doctor = divmod(number, len(clinic.doctors))
        start = clinic.moment(now.date() + timedelta(5 - slot // 20), 480 + slot % 20 * 30)
        end, name = start + timedelta(minutes=30), clinic.doctors[doctor].name
        times = {"starts_at": start, "ends_at": end, "busy_until": end}
        return times | phone(number) | {"id": key(number), "visit_id": str(number), "doctor": name}

    def key(number):
        return 1000 + number

    def phone(number):
        return dict.fromkeys(("phone", "contact_key"), f"+55159{number:08}")

    def at(number):
        return now - timedelta(days=number / CONVERSATIONS_A_DAY)

    def chat(number, *moments):
        return {"conversation_id": str(number)} | dict.fromkeys(moments, at(number))

    def notice(number):
        about = {"appointment_id": key(number), "outbox_id": key(number), "starts_at": exam(number)["starts_at"]}
        return about | {"key": str(number), "visit_id": str(number), "contact_key": phone(number)["phone"]}

    copy(appointments, exam, appointments.c.kind == "exam")
    copy(conversations, lambda n: phone(n) | {"id": str(n), "last_inbound_at": at(n), "owner": "agent"})
    copy(inbox, lambda n: chat(n, "written_at"))
    copy(turns, lambda n: chat(n, "at") | {"booked": n % 3 == 0})
    copy(transfers, lambda n: chat(n, "created_at", "closed_at"))
    copy(outbox, lambda n: {"id": key(n), "created_at": at(n)}, outbox.c.kind == "notice")
    status = {True: "dropped", False: "sent"}
    copy(outbox, lambda n: chat(n, "created_at") | {"status": status[n % 100 == 0]}, outbox.c.kind == "message")
    copy(notices, notice)
    copy(audit, lambda n: {"at": at(n), "subject": f"appointment:{key(n)}"})
    copy(waitlist, lambda n: phone(n) | {"closed_at": at(n), "due_at": None, "outcome": "expired"})


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
