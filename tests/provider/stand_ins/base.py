"""What every Chat Completions server has in common, and the receptionist that answers behind each."""

import json
import re
import uuid
from collections import deque
from typing import NamedTuple

import httpx2

from otimus.testing.scripted_model import Call, ScriptedModel, completion, without_notes

EXAM = {"nome_medico": "", "nome_procedimento": "Ultrassom de mamas", "nome_convenio": "PARTICULAR"}
ASKS_FOR_EXAM = "Qual exame você procura?"


class Cut(NamedTuple):
    """An answer that ends early, for Chat Completions' `reason`."""

    answer: object
    reason: str


class Refusal(Exception):
    def __init__(self, message, status=400, **fields):
        self.message, self.status, self.fields = message, status, fields


def receptionist(messages):
    """Books 05/03 at ten, knowing only what it is sent.

    Each call is wrong at first and mended on its result, as only a bad call brings a model a result within a turn.
    """
    messages = without_notes([message for message in messages if message["role"] != "system"])
    said = [one["content"] for one in messages if one["role"] == "user"]
    is_mending = messages[-1]["role"] == "tool"
    if is_mending and not messages[-1]["content"].startswith("DADOS_INVALIDOS"):
        return "Que outro dia fica bom?"
    if who := re.search(r"([^,\n]+), (\[CPF_1\]), 20/05/1990", said[-1]):
        patient = {"nome_completo": who[1], "cpf": who[2], "data_nascimento": "1990-05-20"}
        start = {"data_exame": "2027-03-05", "hora_exame": "10:00" if is_mending else "às dez"}
        return Call("agendar_consulta", patient | EXAM | start)
    if "mamas" not in said[-1]:
        return ASKS_FOR_EXAM
    day = re.search(r"dia (\d\d)/(\d\d)/(\d{4})", " ".join(said))
    wish = {"data_interesse": "-".join(reversed(day.groups())) if day else "", "quando": "" if is_mending else "logo"}
    return Call("consultar_horarios", EXAM | wish)


def text_of(content):
    return "".join(part["text"] for part in content) if isinstance(content, list) else content or ""


def since_the_last_user(messages):
    return messages[max(place for place, one in enumerate(messages) if one.get("role") == "user") + 1 :]


class StandIn(httpx2.AsyncBaseTransport):
    """Takes a step of `script` for each request that it accepts: an answer, a `Cut`, a response or an exception."""

    base_url = None
    model = None
    key = "right-key"

    def __init__(self, **settings):
        self.settings = {"openai_api_key": self.key, "openai_base_url": self.base_url}
        self.settings |= ({"model": self.model} if self.model else {}) | settings
        self.script = deque()
        self.accepted, self.refused, self.paths = [], [], []

    async def handle_async_request(self, request):
        root = (self.settings["openai_base_url"] or "https://api.openai.com/v1").rstrip("/")
        path = str(request.url).removeprefix(f"{root}/")
        try:
            if request.headers["authorization"] != f"Bearer {self.key}":
                raise self.wrong_key(request.headers["authorization"])
            if request.method == "GET":
                return httpx2.Response(200, json=self.record(path.removeprefix("models/")))
            self.paths.append(path)
            return await self.post(path, json.loads(await request.aread()))
        except Refusal as refusal:
            self.refused.append(refusal.message)
            return httpx2.Response(refusal.status, json=self.error(refusal))

    async def post(self, path, body):
        if path != "chat/completions":
            raise Refusal("Not Found", 404)
        self.check(body)
        pairing = await ScriptedModel("").handle_async_request(httpx2.Request("POST", "http://x.invalid", json=body))
        if pairing.is_error:
            raise Refusal("Messages with role 'tool' must be a response to a preceding message with 'tool_calls'.")
        messages = self.read([one | {"content": text_of(one["content"])} for one in body["messages"]], body["tools"])
        step = self.next_step(body, messages)
        if isinstance(step, httpx2.Response):
            return step
        answer = completion(step.answer if isinstance(step, Cut) else step)
        if isinstance(step, Cut):
            answer["choices"][0]["finish_reason"] = step.reason
        answer["usage"] = {"prompt_tokens": self.tokens(messages, body["tools"]), "completion_tokens": 20}
        self.mark(answer["choices"][0]["message"])
        return httpx2.Response(200, json=answer)

    def next_step(self, body, messages):
        self.accepted.append(body)
        step = self.script.popleft() if self.script else receptionist(messages)
        if isinstance(step, Exception):
            raise step
        return step

    def check(self, body):
        """Raises `Refusal`."""

    def read(self, messages, tools):
        """The messages that reach the model."""
        return messages

    def mark(self, message):
        """Adds the provider's own fields to an answer."""

    def record(self, model):
        return {"id": model, "object": "model"}

    def wrong_key(self, header):
        return Refusal(f"Incorrect API key provided: {header}.", 401, code="invalid_api_key")

    def error(self, refusal):
        return {"error": {"message": refusal.message, "type": "invalid_request_error", **refusal.fields}}

    @staticmethod
    def tokens(messages, tools):
        return len(json.dumps([messages, tools], ensure_ascii=False)) * 10 // 35

    @staticmethod
    def secret():
        return uuid.uuid4().hex
