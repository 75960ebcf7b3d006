"""A folder of clinic files, and the service that serves it."""

import uuid
from contextlib import AsyncExitStack
from pathlib import Path

from otimus.testing.stage import open_stage
from storage import outbox
from tests.console.setting import api
from tests.delivery.setting import NOW, rows

IPE = Path(__file__).with_name("clinic.yaml").read_text(encoding="utf-8")
SUL = IPE.replace("Clínica Ipê", "Clínica Sul").replace("1111", "2222")
JOANA, BETO, EXAM = "Dra. Joana Prado", "Dr. Beto Reis", "Ultrassom de mamas"
PATIENT = {"patient_name": "Márcia Souza Prado", "cpf": "52998224725", "phone": "+5511987650001"}
BETO_LINES = IPE[IPE.index(f"  - name: {BETO}") : IPE.index("notifications:")]


def edited(*pairs, text=IPE):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def swapped(one, other, text=IPE):
    return edited(one, "\0", other, one, "\0", other, text=text)


MARRIED = edited(JOANA, f"{JOANA} Lins\n    aliases: {JOANA}")


class Site:
    def __init__(self, folder, database_url):
        self.folder = folder / "clinics"
        self.folder.mkdir()
        url = None if database_url.startswith("sqlite") else database_url
        self.settings = {"clinic": self.folder, "data_dir": folder, "database_url": url}
        self.variables = {f"OTIMUS_{name.upper()}": value and str(value) for name, value in self.settings.items()}
        self.running = AsyncExitStack()
        self.stage = None

    def write(self, **files):
        """None removes a file."""
        for stem, text in files.items():
            file = self.folder / f"{stem}.yaml"
            file.unlink() if text is None else file.write_text(text, encoding="utf-8")

    async def another_process(self, **settings):
        now = self.stage.clock() if self.stage else NOW
        stage = await self.running.enter_async_context(open_stage(now=now, **self.settings | settings))
        stage.wts.clinics[:] = [tenant.clinic for tenant in stage.program.services.tenants.values()]
        return stage

    async def start(self, settings=(), **files):
        """Stops the service, changes the files and starts it again."""
        await self.running.aclose()
        self.write(**files)
        self.stage = await self.another_process(**dict(settings))

    async def save(self, **files):
        """Changes the files under the running service."""
        self.write(**files)
        for _ in range(2):
            await self.stage.program.watch.look()

    @property
    def tenants(self):
        """By the file's name."""
        return {tenant.clinic.stem: tenant for tenant in self.stage.program.services.tenants.values()}

    async def call(self, method, address, body=None, clinic="ipe"):
        return await api(self.stage, clinic).request(method, f"/api/{address}", json=body)

    async def book(self, clinic="ipe", **changes):
        """For Wednesday at 08:00."""
        wish = {"procedures": [EXAM], "insurance": "UNIMED", "doctor": JOANA, "start": "2027-03-03T08:00"}
        return await self.call("POST", "appointments", wish | PATIENT | {"key": uuid.uuid4().hex} | changes, clinic)

    async def listed(self, *fields, clinic="ipe"):
        items = (await self.call("GET", "appointments?date=2027-03-03", clinic=clinic)).json()["items"]
        return [tuple(item[field] for field in fields) for item in items]

    async def events(self, name):
        payloads = [row.payload for row in await rows(self.stage, outbox) if row.kind == "email"]
        return [payload["data"] for payload in payloads if payload["event"] == name]

    async def alerts(self):
        """Those that the clinics were sent, as (clinic, alert, detail)."""
        return [(each["clinica"], each["alerta"], each["detalhe"]) for each in await self.events("alert")]
