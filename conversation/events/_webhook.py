"""Notifications as Standard Webhooks (standardwebhooks.com). A repeat has the same `webhook-id`."""

import json

import httpx
from standardwebhooks.webhooks import EmptyWebhookSecretError, Webhook

from conversation._parcel import Failed, Outcome, Parcel, Retry, Sent
from conversation._services import Services
from scheduling.functions import Forbidden, OutboundError

_GONE = 410
"""How a receiver says that it wants no more."""


async def send_webhook(services: Services, parcel: Parcel) -> Outcome:
    clinic, url = parcel.tenant.clinic, parcel.row.payload["to"]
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
        response = await services.outbound.send(clinic.id, _request(services, parcel, signer))
    except OutboundError as error:
        return (Failed if isinstance(error, Forbidden) else Retry)(str(error))
    if response.is_success:
        return Sent()
    cause, asked = (
        f"{response.request.url.host} answered HTTP {response.status_code}",
        response.headers.get("retry-after", ""),
    )
    return Failed(cause) if response.status_code == _GONE else Retry(cause, float(asked) if asked.isdecimal() else 0)


def _request(services: Services, parcel: Parcel, signer: Webhook) -> httpx.Request:
    payload, now = parcel.row.payload, services.clock()
    happened = parcel.row.created_at.astimezone(parcel.tenant.clinic.zone).isoformat(timespec="seconds")
    body = json.dumps({"type": payload["event"], "timestamp": happened, "data": payload["data"]})
    headers = {
        "content-type": "application/json",
        "webhook-id": payload["id"],
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(payload["id"], now, body),
    }
    return httpx.Request("POST", payload["to"], headers=headers, content=body)
