"""One conversation with the agent, on a real agenda, without the webhook and the outbox around it."""

from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from agent import Agent
from model_client import Model
from otimus.testing.scripted_model import Call, ScriptedModel
from reception import Contact, Dialogue, Said, Transfer, Turn
from scheduling import Agenda, load_clinic

CLINIC_FILE = Path(__file__).with_name("clinic.yaml")
CLINIC = load_clinic(CLINIC_FILE)
GENERAL = load_clinic(Path(__file__).with_name("general_clinic.yaml"))
MONDAY = datetime(2026, 10, 5, 13, tzinfo=ZoneInfo("America/Sao_Paulo"))
CPF, OTHER_CPF = "52998224725", "11144477735"
IDENTITY = "Renata Alves Pires, 529.982.247-25, 17/08/1990"
OTHER_IDENTITY = "Carlos Eduardo Lima, 111.444.777-35, 02/03/1975"
CONFIRMED = "Agendamento confirmado"
EXAM = {"nome_medico": "", "nome_procedimento": "Consulta ginecológica", "nome_convenio": "UNIMED"}
OFFER = "1. terça-feira, 06/10, às 08:00"


def searches(**changes):
    return Call("consultar_horarios", EXAM | {"data_interesse": "2026-10-06"} | changes)


def books(**changes):
    who = {"nome_completo": "Renata Alves Pires", "cpf": "[CPF_1]", "data_nascimento": "1990-08-17"}
    return Call("agendar_consulta", who | EXAM | {"data_exame": "2026-10-06", "hora_exame": "08:00"} | changes)


class Crash(BaseException):
    """The process dies."""


class FrontDesk:
    def __init__(self, database, clinic=CLINIC, *, with_model=False, phone="+5511900000001"):
        self.clinic, self.calendar, self.now = clinic, Agenda(database, clinic), MONDAY
        self.contact = Contact(f"session{phone}", phone, phone, "Rê")
        self.dialogue, self.history, self.replied_at = Dialogue(), [], None
        self.transfers, self.outcome, self.stored, self.overtaken = [], Transfer.ACCEPTED, None, False
        self.model = ScriptedModel()
        settings = {
            "api_key": "none",
            "base_url": "http://model.invalid",
            "name": "scripted",
            "timeout": 60,
            "retries": 0,
        }
        self.agent = Agent(Model(**settings, transport=self.model, clock=self.clock) if with_model else None)

    def clock(self):
        return self.now

    def new_turn(self, *said):
        self.now += timedelta(seconds=10)
        said = [Said(one, "text", self.now) if isinstance(one, str) else one for one in said]
        dialogue = Dialogue.model_validate(self.dialogue.model_dump(mode="json"))
        self.turn = Turn(
            self.clinic,
            self.calendar,
            self._transfer,
            self._write_ahead,
            self.contact,
            self.now,
            dialogue,
            said,
            self.replied_at,
        )
        return self.turn

    async def say(self, *said, model=()):
        """One burst. `model` is what the model answers."""
        self.model.script.clear()
        self.model.script.extend(model)
        return await self.run(self.new_turn(*said))

    async def talk(self, *messages):
        """One turn for each. Returns the last reply."""
        return [await self.say(message) for message in messages][-1]

    async def book(self, request, identity=IDENTITY):
        """Takes the first time offered, and agrees to all that is asked."""
        reply = await self.say(request)
        for _ in range(6):
            if CONFIRMED in reply:
                return reply
            reply = await self.say(identity if "o CPF" in reply else "1" if "\n1. " in reply else "sim")
        raise AssertionError(reply)

    async def starts(self):
        return [f"{one.start:%d/%m %H:%M}" for one in await self.calendar.upcoming(self.contact.key, self.now)]

    async def recover(self):
        """What the next worker does after a crash."""
        intent, self.dialogue = self.stored
        self.turn = replace(self.new_turn(*self.turn.said), unfinished=intent)
        return await self.run(self.turn)

    async def appointments(self):
        return await self.calendar.upcoming(self.contact.key, MONDAY)

    @property
    def results(self):
        """Those of the last turn's tools."""
        return [step["result"] for step in self.turn.trace if step["step"] == "tool"]

    async def run(self, turn):
        self.history += await self.agent.answer(turn, self.history)
        self.dialogue, self.replied_at = turn.dialogue, self.now
        return turn.reply

    async def _write_ahead(self, intent):
        self.stored = self.stored or (intent, self.turn.dialogue.model_copy(deep=True))
        return not self.overtaken

    async def _transfer(self, department_id):
        self.transfers.append(department_id)
        return self.outcome
