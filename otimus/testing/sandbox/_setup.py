"""What the sandbox's account is set up with: all that the clinic files name, and webhook subscriptions."""

import uuid
from typing import Any

import httpx

from otimus.testing.sandbox._chat import channel_id
from scheduling import Clinic

_SUBSCRIPTIONS = "/core/v1/webhook/subscription"


class AccountSetup:
    def __init__(self, clinics: list[Clinic]) -> None:
        self._clinics = clinics
        self.subscriptions: dict[str, dict[str, Any]] = {}

    def listeners(self, event: str) -> list[str]:
        return [each["url"] for each in self.subscriptions.values() if each["enabled"] and event in each["events"]]

    def answer(self, request: httpx.Request, body: dict[str, Any]) -> Any:
        """None for a route that is not one of these."""
        folder, _, last = request.url.path.rpartition("/")
        if request.method == "PUT" and folder == _SUBSCRIPTIONS and last in self.subscriptions:
            self.subscriptions[last] |= {field.lower(): body[field.lower()] for field in body["fields"]}
            return self._listed(last)
        if request.url.path == _SUBSCRIPTIONS and request.method == "POST":
            self.subscriptions[id_ := str(uuid.uuid4())] = {"enabled": False} | body
            return self._listed(id_)
        match request.method, request.url.path:
            case "GET", "/core/v1/webhook/subscription":
                return [self._listed(id_) for id_ in self.subscriptions]
            case "GET", "/core/v2/department":
                return [{"id": id_, "name": f"Equipe {n}"} for n, id_ in enumerate(sorted(self.departments), 1)]
            case "GET", "/chat/v1/template":
                return {"items": self._templates(request.url.params.get("ChannelId")), "hasMorePages": False}
        return None

    @property
    def departments(self) -> set[str]:
        transfers = [clinic.transfer for clinic in self._clinics]
        return {each for transfer in transfers for each in (transfer.department_id, *transfer.departments.values())}

    def _listed(self, id_: str) -> dict[str, Any]:
        stored = self.subscriptions[id_]
        return stored | {"id": id_, "events": [{"event": event, "description": ""} for event in stored["events"]]}

    def _templates(self, channel: str | None) -> list[dict[str, Any]]:
        return [
            {"id": template.id, "name": name, "params": [{"name": each} for each in template.parameters]}
            for clinic in self._clinics
            if channel_id(clinic.channel) == channel
            for name, template in (
                ("lembrete", clinic.reminders and clinic.reminders.template),
                ("aviso", clinic.change_template),
                ("vaga", clinic.waitlist and clinic.waitlist.template),
            )
            if template
        ]
