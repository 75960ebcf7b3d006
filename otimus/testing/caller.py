"""A phone call as the worker reports it to the service, with text in place of speech."""

import uuid
from typing import Any, Self

import httpx

from conversation.calls import call_conversation
from conversation.outbox import Answer


class Caller:
    """`web` reaches the service, and carries OTIMUS_CALLS_TOKEN."""

    def __init__(self, web: httpx.AsyncClient) -> None:
        self._web = web
        self.id = uuid.uuid4().hex
        self.conversation = call_conversation(self.id)
        self.answers: list[Answer] = []

    async def dial(self, number: str, caller: str | None) -> Self:
        await self._post("/calls", id=self.id, dialled=number, caller=caller)
        return self

    async def say(self, text: str, *, heard: bool = True, id: str = "") -> Answer:
        return await self._post(f"/calls/{self.id}/utterances", id=id or uuid.uuid4().hex, text=text, heard=heard)

    async def stay_silent(self, id: str | None = None) -> Answer:
        return await self._post(f"/calls/{self.id}/silence", id=id)

    async def report_transfer(self, *, succeeded: bool) -> Answer:
        return await self._post(f"/calls/{self.id}/transfer", succeeded=succeeded)

    async def hang_up(self) -> Answer:
        return await self._post(f"/calls/{self.id}/end")

    async def _post(self, path: str, **body: Any) -> Answer:
        given = (await self._web.post(path, json=body)).raise_for_status().json()
        self.answers.append(Answer(given["say"], given["then"], given["transfer_to"], given["interruptible"]))
        return self.answers[-1]
