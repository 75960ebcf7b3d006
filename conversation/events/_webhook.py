"""Notifications as Standard Webhooks (standardwebhooks.com). A repeat has the same `webhook-id`."""

import json
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import httpx
from standardwebhooks.webhooks import EmptyWebhookSecretError, Webhook

from conversation._attempt import Failed, Outcome, Retry, Sent
from conversation._services import Services
from integrations import Forbidden, OutboundError
from scheduling import Clinic

_GONE = 410
"""How a receiver says that it wants no more."""


async def send_webhook(services: Services, clinic: Clinic, payload: Mapping[str, Any], happened: datetime) -> Outcome:
    url = payload["to"]
    secret_env = next((each.secret_env for each in clinic.notifications if each.webhook == url), None)
    if secret_env is None:
        return Failed("the clinic file no longer has this webhook")
    try:
        signer = Webhook(services.outbound.policy.secret(clinic.id, secret_env, url))
    except Forbidden as error:
        return Failed(str(error))
    except (ValueError, EmptyWebhookSecretError):
        return Failed(f"{secret_env} is not a signing key; write whsec_ and then base64")
    try:
        request = _request(payload, happened.astimezone(clinic.zone), services.clock(), signer)
        response = await services.outbound.send(clinic.id, request)
    except OutboundError as error:
        return (Failed if isinstance(error, Forbidden) else Retry)(str(error))
    if response.is_success:
        return Sent()
    cause = f"{response.request.url.host} answered HTTP {response.status_code}"
    asked = response.headers.get("retry-after", "")
    return Failed(cause) if response.status_code == _GONE else Retry(cause, float(asked) if asked.isdecimal() else 0)


def _request(payload: Mapping[str, Any], happened: datetime, now: datetime, signer: Webhook) -> httpx.Request:
    timestamp = happened.isoformat(timespec="seconds")
    body = json.dumps({"type": payload["event"], "timestamp": timestamp, "data": payload["data"]})
    headers = {
        "content-type": "application/json",
        "webhook-id": payload["id"],
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(payload["id"], now, body),
    }
    return httpx.Request("POST", payload["to"], headers=headers, content=body)
