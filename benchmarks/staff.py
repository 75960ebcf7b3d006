"""A receptionist who books, moves and cancels through the API during chaos, and what must hold of it afterwards."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import aiohttp

from benchmarks.world import ADMIN_TOKEN

_TIMES_A_DAY, _HALF_HOUR = 6, timedelta(minutes=30)
_DOCTOR = "Dr. Ivo Braga"


@dataclass
class Case:
    """One patient, who never writes, and what was done to her appointment."""

    chat: object
    id: int = 0
    changes: list = field(default_factory=list)


class Staff:
    def __init__(self, world, first_day, days):
        self.world, self.first_day, self.most = world, first_day, days * _TIMES_A_DAY
        self.cases = []
        self.changing = asyncio.Event()
        """Set while a change is on its way."""

    async def work(self, chance, enough):
        while not enough() and len(self.cases) < self.most:
            day, place = divmod(len(self.cases), _TIMES_A_DAY)
            start = datetime.combine(self.first_day + timedelta(days=day), datetime.min.time())
            start += timedelta(hours=13 + place)
            self.cases.append(case := Case(self.world.wts.open_chat()))
            for step in (self.book, self.move, self.cancel)[: chance.choice([2, 3, 3])]:
                await asyncio.sleep(chance.uniform(0.5, 3))
                while not await step(case, start):
                    await asyncio.sleep(0.5)

    async def book(self, case, start):
        visit = {"procedures": ["Ultrassom de mamas"], "insurance": "PARTICULAR", "doctor": _DOCTOR}
        patient = {"key": case.chat.id, "patient_name": "Rita Souza Lima", "phone": case.chat.phone}
        if booked := await self.change("appointments", visit | patient | {"start": start.isoformat()}):
            case.id = booked["items"][0]["id"]
            case.changes.append(("book", "marcado", start))
        return booked

    async def move(self, case, start):
        """After an error she looks before she tries again."""
        later = start + _HALF_HOUR
        if not (now := await self.call("GET", f"appointments/{case.id}")):
            return False
        done = now["start"].startswith(later.isoformat())
        if done := done or await self.change(f"appointments/{case.id}/move", {"start": later.isoformat()}):
            case.changes.append(("move", "remarcado", later))
        return done

    async def cancel(self, case, start):
        if done := await self.change(f"appointments/{case.id}/cancel", {}):
            case.changes.append(("cancel", "cancelado", start + _HALF_HOUR))
        return done

    async def change(self, path, body):
        self.changing.set()
        try:
            return await self.call("POST", path, body | {"tell": True})
        finally:
            self.changing.clear()

    async def call(self, method, path, body=None, **query):
        """None when the service was not there to answer."""
        url, headers = f"{self.world.url}/api/{path}", {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        query = {"clinic": self.world.wts.clinics[0].id, **query}
        try:
            async with self.world.http.request(method, url, json=body, headers=headers, params=query) as response:
                if 400 <= response.status < 500:
                    raise SystemExit(f"The API refused {method} {path}: {await response.text()}")
                return await response.json() if response.ok else None
        except (aiohttp.ClientError, TimeoutError):
            return None

    async def read_audit(self):
        entries, page = [], {"number": 0, "more": True}
        while page["more"]:
            page = await self.call("GET", "audit", page=page["number"] + 1)
            entries += page["items"]
        return entries[::-1]

    def problems(self, audit):
        """A notice may be dropped for a later one, but the last must arrive, and none twice or out of order."""
        for case in self.cases:
            recorded = [entry["action"] for entry in audit if entry["subject"] == f"appointment:{case.id}"]
            due = [f"[aviso] {word} | {start:%d/%m} | {start:%H:%M}" for _, word, start in case.changes]
            got = [text.removesuffix(f" – com {_DOCTOR}") for text in case.chat.received]
            checks = {
                "a change and its audit entry disagree": recorded != [action for action, *_ in case.changes],
                "a notice was doubled": len(set(got)) < len(got),
                "a notice was false or out of order": list(dict.fromkeys(got)) != [each for each in due if each in got],
                "the last notice was lost": due[-1] not in got,
            }
            yield from ((name, (recorded, due, got)) for name, failed in checks.items() if failed)
