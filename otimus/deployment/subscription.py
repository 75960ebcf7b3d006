"""The webhook subscription by which WTS tells this deployment of messages."""

from collections.abc import AsyncIterator

import httpx
from pydantic import AnyHttpUrl, ValidationError

from otimus.deployment.account import LOOPBACK, NO_ACCOUNT, advise, is_rehearsal, open_account
from otimus.settings import Account, Settings, StartError
from wts_client import Subscription, WtsError, WtsSetup

EVENTS = ("MESSAGE_RECEIVED", "MESSAGE_SENT", "MESSAGE_UPDATED", "SESSION_COMPLETE")
ROUTE = "/webhooks/wts/"


def address_of(subscription: Subscription) -> str:
    """The subscription's address without its secret, so that it can be shown."""
    return subscription.url.partition(ROUTE)[0]


def has_secret(subscription: Subscription, account: Account) -> bool:
    return subscription.url.endswith(ROUTE + account.webhook_secret.get_secret_value())


def other_deployments(listed: list[Subscription], ours: list[Subscription]) -> list[str]:
    """Other deployments of otimus on the account. Two that serve one channel would both answer."""
    return [address_of(each) for each in listed if each.enabled and ROUTE in each.url and each not in ours]


async def connect(
    settings: Settings, address: str, transport: httpx.AsyncBaseTransport | None = None
) -> AsyncIterator[str]:
    """Subscribes each account, and says what it does."""
    if not settings.accounts:
        raise StartError(NO_ACCOUNT)
    public = _public(address or str(settings.console_url or ""), all(map(is_rehearsal, settings.accounts.values())))
    for name, account in settings.accounts.items():
        async with open_account(name, account, transport) as wts:
            try:
                async for news in _subscribe(wts, account, public):
                    yield f"{name}: {news}"
            except WtsError as error:
                raise StartError(f"{name}: WTS failed ({error}). {advise(name, account, error)}") from None


async def _subscribe(wts: WtsSetup, account: Account, public: str) -> AsyncIterator[str]:
    url = public + ROUTE + account.webhook_secret.get_secret_value()
    listed = await wts.subscriptions()
    # Ours, after a change of address or of secret. The name is not enough: a test deployment has the same.
    ours = [each for each in listed if has_secret(each, account) or each.url.startswith(public + ROUTE)]
    ours.sort(key=lambda each: (each.url != url, not each.enabled))
    if not ours:
        await wts.subscribe("otimus", url, EVENTS)
        yield f"subscribed {public}."
    elif ours[0].url != url or not ours[0].enabled or ours[0].lacks(EVENTS):
        await wts.change_subscription(ours[0].id, url=url, events=EVENTS, enabled=True)
        yield f"updated the subscription, which now calls {public}."
    else:
        yield f"{public} is subscribed already."
    for spare in ours[1:]:
        if spare.enabled:
            await wts.change_subscription(spare.id, enabled=False)
            yield f"switched off a second subscription, to {address_of(spare)}."
    for rival in other_deployments(listed, ours):
        yield f"{rival} is subscribed too. If it is an old deployment, switch it off in WTS."


def _public(address: str, rehearsal: bool) -> str:
    if not address:
        raise StartError("Give this service's public address, or set OTIMUS_CONSOLE_URL: https://otimus.example.com")
    try:
        url = AnyHttpUrl(address)
    except ValidationError:
        url = None
    if url is None or url.query or url.fragment or url.username or ROUTE in f"{url}/":
        raise StartError("Write the address as in https://otimus.example.com. The webhook's path is added to it.")
    if not rehearsal and (url.scheme != "https" or url.host in LOOPBACK):
        raise StartError("WTS needs a public https:// address: patients' messages and the secret travel to it.")
    return str(url).rstrip("/")
