"""Records this version's databases, through conversations in guided mode. Everyone in it is invented.

Put the version's `ipe.yaml`, `general.yaml` and `calendars/` in a folder named after it, then run
`python -m tests.compatibility.record ipe`, and the same with `general`. That writes the SQLite files. Add the URL of an
empty PostgreSQL database to write its dump.
"""

import asyncio
import subprocess
import sys
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path

from otimus.console.staff.accounts import Accounts, Role, User
from otimus.deployment.backup import back_up
from otimus.testing.sandbox import SandboxChat
from otimus.testing.stage import open_stage
from scheduling import load_clinic
from tests.delivery.setting import at

PASSWORD = "um cavalo no telhado"
STOPPED_AT = at(2, "10:05")
_PHONES = {"booked": 1, "transferred": 2, "read-back": 3, "unanswered": 4}
GENERAL_PHONES = {"series": 1, "waiting": 2, "cancelling": 3}
CALLER = "+5519900000009"


def chats_of(stage, phones=_PHONES):
    """The same WTS sessions in every run."""
    channel = stage.wts.clinics[0].channel
    for session, number in phones.items():
        stage.wts.chats[session] = SandboxChat(stage.clock, channel, f"+551990000000{number}", id=session)
    return stage.wts.chats


async def record_ipe(folder, database_url=None):
    async with open_stage(load_clinic(folder / "ipe.yaml"), now=at(1, "09:00"), database_url=database_url) as stage:
        chats = chats_of(stage)

        async def talk(session, *texts):
            for text in texts:
                await stage.say(chats[session], text)

        await Accounts(stage.database).add(User("gil", "Gil Prado", "ipe", Role.MANAGER), PASSWORD)
        await talk("booked", "quero marcar ultrassom de tireoide particular dia 03/03", "às 10h")
        await talk("booked", "Ana Ribeiro Melo, 529.982.247-25, 20/05/1990", "sim")
        await stage.advance(STOPPED_AT - timedelta(minutes=2) - stage.clock())  # past her reminder
        await talk("transferred", "quero falar com uma atendente")
        await talk("read-back", "quero marcar ultrassom de tireoide particular dia 05/03", "às 11h")
        await talk("read-back", "Beatriz Souza Lima, 111.444.777-35, 02/01/1995")
        await stage.post(chats["unanswered"].patient_writes("qual o endereço?"))
        _save(stage, folder / "otimus", database_url)


async def record_general(folder, database_url=None):
    clinic = load_clinic(folder / "general.yaml")
    async with open_stage(clinic, now=STOPPED_AT - timedelta(minutes=5), database_url=database_url) as stage:
        chats = chats_of(stage, GENERAL_PHONES)

        async def talk(session, *texts):
            for text in texts:
                await stage.say(chats[session], text)

        await talk("series", "quero 3 sessões de psicoterapia por vídeo, particular, toda quinta às 15h", "1")
        await talk("series", "Ana Ribeiro Melo, 529.982.247-25, 20/05/1990", "sim")
        await talk("cancelling", "quero dermatologista particular dia 10/03 às 14h", "sim")
        await talk("cancelling", "Beatriz Souza Lima, 111.444.777-35, 02/01/1995", "sim")
        await talk("waiting", "quero dermatologista particular dia 10/03 às 14h", "me põe na lista de espera")
        await talk("waiting", "Carla Dias Prado, 390.533.447-05, 07/08/1985")
        await talk("cancelling", "preciso cancelar minha consulta")
        caller = await stage.call(CALLER)
        await caller.say("quanto custa a consulta de pediatria?")
        await caller.hang_up()
        _save(stage, folder / "general", database_url)


def _save(stage, file, database_url):
    if database_url:
        file.with_suffix(".sql").write_text(_dump(database_url), encoding="utf-8")
    else:
        back_up(stage.program.settings, file.with_suffix(".db"))


def _dump(database_url):
    """Plain SQL, without pg_dump's comments and the commands that only psql knows."""
    command = ["pg_dump", "--no-owner", "--no-privileges", "--no-comments", "--inserts", database_url]
    statements = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout.split("\n\n")
    return "\n".join(each.strip() for each in statements if each.strip() and each.strip()[0] not in "-\\") + "\n"


if __name__ == "__main__":
    record = {"ipe": record_ipe, "general": record_general}[sys.argv[1]]
    asyncio.run(record(Path(__file__).with_name(version("otimus")), *sys.argv[2:]))
