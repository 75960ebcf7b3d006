"""A system for each kind of calendar, with what its staff can do in it.

CalDAV is a real Radicale and HTTP is the example server. The others are fakes of their public documentation.
"""

import re
from datetime import UTC, datetime, time, timedelta
from types import SimpleNamespace
from uuid import uuid4

import httpx

from otimus.testing.example_calendar import example_calendar
from tests.calendars.wire import SECRET
from tests.scheduling.setting import ANA, BETO, NOW

PASSWORD = "senha-da-agenda"


class Example:
    hosts, origins, secret = ["agenda.example.com"], (), PASSWORD

    def __init__(self, **calendar):
        app = example_calendar(PASSWORD)
        self.transport, self.bookings = httpx.ASGITransport(app), app.state.bookings
        roles = {"free_times": "horarios", "book": "agendar", "look_up": "consultar", "cancel": "cancelar"}
        shared = {"status": "active", "secret_env": SECRET}
        functions = [
            shared
            | {"name": name, "url": f"https://{self.hosts[0]}/{name}", "read_only": role in ("free_times", "look_up")}
            for role, name in roles.items()
        ]
        self.keys = {"calendar": {"kind": "http"} | roles | calendar, "functions": functions}

    def is_write(self, request):
        return request.url.path == "/agendar"

    def is_cancellation(self, request):
        return request.url.path == "/cancelar"

    def occupy(self, doctor, start):
        place = {"nome_medico": doctor, "data_exame": start.date(), "hora_exame": f"{start:%H:%M}"}
        self.bookings[uuid4().hex] = SimpleNamespace(status="agendado", nome_completo="", **place)

    def ours(self):
        return [each for each in self.bookings.values() if each.nome_completo and each.status == "agendado"]

    def places(self):
        return [
            (each.nome_medico, datetime.combine(each.data_exame, time.fromisoformat(each.hora_exame), NOW.tzinfo))
            for each in self.ours()
        ]

    def cancel(self, booking):
        booking.status = "cancelado"

    def move(self, booking, start):
        booking.data_exame, booking.hora_exame = start.date(), f"{start:%H:%M}"


class Radicale:
    hosts, secret = ["127.0.0.1"], PASSWORD

    def __init__(self, origin):
        self.origins = [origin]
        self.transport = httpx.AsyncHTTPTransport(verify=False)  # plain HTTP: skips loading the certificates
        self.staff = httpx.Client(auth=("clinica", PASSWORD), trust_env=False, verify=False)
        self.urls = {doctor: f"{origin}/clinica/{uuid4().hex}/" for doctor in (ANA, BETO)}
        for url in self.urls.values():
            self.staff.request("MKCALENDAR", url).raise_for_status()
        self.keys = {"calendar": {"kind": "caldav", "username": "clinica", "secret_env": SECRET, "doctors": self.urls}}

    def is_write(self, request):
        return request.method == "PUT"

    def is_cancellation(self, request):
        return request.method == "DELETE"

    def put(self, doctor, *events, uid=None):
        """Each event is its lines, separated by spaces. Several make a series with its exceptions."""
        uid = uid or f"staff-{uuid4().hex}"
        lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:test"]
        for event in events:
            lines += ["BEGIN:VEVENT", f"UID:{uid}", "DTSTAMP:20270101T000000Z", *event.split(), "END:VEVENT"]
        self.staff.put(
            f"{self.urls[doctor]}{uid}.ics", content="\r\n".join([*lines, "END:VCALENDAR", ""])
        ).raise_for_status()

    def occupy(self, doctor, start, uid=None, more=""):
        begins, ends = (f"{each.astimezone(UTC):%Y%m%dT%H%M%SZ}" for each in (start, start + timedelta(minutes=30)))
        self.put(doctor, f"DTSTART:{begins} DTEND:{ends} {more}", uid=uid)

    def ours(self):
        return [
            (doctor, uid)
            for doctor, url in self.urls.items()
            for uid in re.findall(r"UID:([0-9a-f]{32})", self.staff.get(url).text)
        ]

    def places(self):
        texts = [(doctor, self.staff.get(f"{self.urls[doctor]}{uid}.ics").text) for doctor, uid in self.ours()]
        return [(doctor, datetime.fromisoformat(re.search(r"DTSTART:(\w+)", text)[1])) for doctor, text in texts]

    def cancel(self, booking):
        self.staff.delete(f"{self.urls[booking[0]]}{booking[1]}.ics").raise_for_status()

    def move(self, booking, start):
        self.occupy(booking[0], start, uid=booking[1])
