import html
import re
import uuid
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import httpx
from pydantic import TypeAdapter

from conversation import conversation_id
from otimus.settings import MAIN_ACCOUNT
from otimus.testing.stage import ADMIN_TOKEN
from scheduling import Clinic, load_clinic
from tests.web import web_client

FILE = Path(__file__).with_name("clinic.yaml")
MONDAY = datetime(2027, 3, 1, 9, 0, tzinfo=ZoneInfo("America/Sao_Paulo"))
PASSWORD = "um cavalo no telhado"
CPF, PHONE = "52998224725", "+5511987650001"
ANA, BETO, BREASTS = "Dra. Ana Lins", "Dr. Beto Reis", "Ultrassom de mamas"
WITH_WAITLIST = {
    name: TypeAdapter(Clinic.model_fields[name].annotation).validate_python(section)
    for name, section in {"waitlist": {}, "self_service": {"cancel": True, "until_hours_before": 4}}.items()
}


def clinic(name="clinic", **changes):
    loaded = load_clinic(FILE).model_copy(update=changes)
    loaded._id = name
    return loaded


def id_of(chat):
    return conversation_id(MAIN_ACCOUNT, chat.id)


def words_of(response):
    """What a person reads."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def csrf_of(response):
    return re.search(r'name="csrf" content="(\w+)"', response.text)[1]


def visitor(stage, address="127.0.0.1"):
    transport = httpx.ASGITransport(web_client(stage)._transport.app, client=(address, 1))
    return httpx.AsyncClient(transport=transport, base_url="http://stage.invalid")


def api(stage, clinic="clinic"):
    async def name_the_clinic(request):
        request.url = request.url.copy_set_param("clinic", clinic)

    client = visitor(stage)
    client.headers["Authorization"] = f"Bearer {ADMIN_TOKEN}"
    client.event_hooks["request"].append(name_the_clinic)
    return client


async def try_password(client, login, password=PASSWORD, **fields):
    form = {"csrf": csrf_of(await client.get("/")), "login": login, "password": password}
    return await client.post("/", data=form | fields)


async def signed_in(stage, login):
    client = visitor(stage)
    assert (await try_password(client, login)).status_code == 303
    client.headers["X-CSRF-Token"] = csrf_of(await client.get("/simulador"))
    return client


async def book(client, **changes):
    """Through the console's form, for Wednesday at 09:00."""
    form = {
        "key": uuid.uuid4().hex,
        "procedures": BREASTS,
        "insurance": "PARTICULAR",
        "doctor": ANA,
        "start_day": "2027-03-03",
        "start_time": "09:00",
        "patient_name": "Márcia Souza Prado",
        "cpf": CPF,
        "birth_date": "1990-05-17",
        "phone": "(11) 98765-0001",
        "sent": "true",
    }
    return await client.post("/agenda/novo", data=form | changes)


BOOKING_TALK = (
    "Quero marcar ultrassom de mamas particular",
    "1",
    "Márcia Souza Prado, CPF 529.982.247-25, nascida em 17/05/1990",
    "sim",
)


async def talk(stage, *texts, phone=None, name="Márcia", channel=None):
    chat = stage.wts.open_chat(phone, name=name, channel=channel)
    for text in texts:
        await stage.say(chat, text)
    return chat
