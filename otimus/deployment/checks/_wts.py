"""Whether a WTS account has what the clinic files name, and reaches this service."""

from collections.abc import Iterable

import httpx

from otimus.deployment.account import advise
from otimus.deployment.checks._finding import CheckResult, CheckResults
from otimus.deployment.subscription import EVENTS, address_of, has_secret, other_deployments
from otimus.settings import Account
from scheduling import Clinic, Template
from spelling import contact_key
from wts_client import CALL_SECONDS, ApprovedTemplate, NamedItem, Subscription, WtsError, WtsSetup

_SHORTEST_SECRET = 20


async def check_account(
    wts: WtsSetup, name: str, account: Account, clinics: list[Clinic], web: httpx.AsyncBaseTransport | None
) -> CheckResults:
    try:
        channels = {contact_key(each.number): each.id for each in await wts.channels() if each.number}
    except WtsError as error:
        yield CheckResult(
            "failed", "WTS token", f"{name}: {account.base_url} failed ({error})", advise(name, account, error)
        )
        return
    yield CheckResult("ok", "WTS token", f"{name}: {account.base_url} takes it")
    parts = []
    for clinic in clinics:
        if channel := channels.get(contact_key(clinic.channel)):
            yield CheckResult("ok", "channel", f"{clinic.id}: {clinic.channel}")
            parts.append(("templates", _templates(wts, clinic, channel)))
        else:
            mend = f"Set `channel` to one of: {', '.join(channels) or 'none is connected'}."
            yield CheckResult("failed", "channel", f"{clinic.id}: the account has no {clinic.channel}", mend)
    for part, findings in [
        ("departments", _departments(wts, clinics)),
        *parts,
        ("webhook", _webhook(wts, account, web)),
    ]:
        try:
            async for finding in findings:
                yield finding
        except WtsError as error:
            yield CheckResult("failed", part, f"{name}: WTS failed ({error})", advise(name, account, error))


async def _departments(wts: WtsSetup, clinics: list[Clinic]) -> CheckResults:
    listed = await wts.departments()
    names = {each.id.lower(): each.name for each in listed}
    for clinic in clinics:
        wanted = sorted(
            {each.lower() for each in (clinic.transfer.department_id, *clinic.transfer.departments.values())}
        )
        if missing := [each for each in wanted if each not in names]:
            mend = f"Under `transfer`, use the id of one of: {_choices(listed)}."
            yield CheckResult("failed", "departments", f"{clinic.id}: the account has no {', '.join(missing)}", mend)
        else:
            yield CheckResult("ok", "departments", f"{clinic.id}: {', '.join(names[each] for each in wanted)}")


async def _templates(wts: WtsSetup, clinic: Clinic, channel: str) -> CheckResults:
    wanted = {"reminders.template": clinic.reminders.template} if clinic.reminders else {}
    wanted["change_template"] = clinic.change_template
    if clinic.waitlist:
        wanted["waitlist.template"] = clinic.waitlist.template
    approved = await wts.templates(channel)
    for key, template in wanted.items():
        yield _template(f"{clinic.id}: {key}", template, approved)


def _template(place: str, template: Template | None, approved: list[ApprovedTemplate]) -> CheckResult:
    choose = f"Have a template approved in WTS and give its id. Approved now: {_choices(approved)}."
    if template is None:
        text = f"{place} is not set, so such news reaches only patients who wrote in the last 24 hours"
        return CheckResult("warning", "templates", text, choose)
    found = next((each for each in approved if each.id.lower() == template.id.lower()), None)
    if found is None:
        return CheckResult("failed", "templates", f"{place}: {template.id} is not approved for this channel", choose)
    if found.file_type != "UNDEFINED":
        text = f"{place}: {found.name} needs a file ({found.file_type.lower()}), and otimus sends none"
        return CheckResult("failed", "templates", text, "Choose a template that has only text.")
    if (takes := {each.name for each in found.params}) != set(template.parameters):
        mend = f"Under `parameters`, name exactly these: {', '.join(sorted(takes)) or 'it has none; choose another'}."
        return CheckResult("failed", "templates", f"{place}: {found.name} takes other parameters", mend)
    return CheckResult("ok", "templates", f"{place}: {found.name}")


async def _webhook(wts: WtsSetup, account: Account, web: httpx.AsyncBaseTransport | None) -> CheckResults:
    listed = await wts.subscriptions()
    ours = [each for each in listed if has_secret(each, account)]
    if working := [each for each in ours if each.enabled and not each.lacks(EVENTS)]:
        yield await _knock(working[0], web)
    else:
        cause = "the subscription is switched off or lacks events" if ours else "no subscription has this secret"
        yield CheckResult("failed", "webhook", cause, "Run `otimus connect`.")
    for rival in other_deployments(listed, ours):
        yield CheckResult(
            "warning", "webhook", f"{rival} is subscribed with another secret", "If it is old, switch it off."
        )
    if len(account.webhook_secret.get_secret_value()) < _SHORTEST_SECRET:
        mend = f"Choose one of {_SHORTEST_SECRET} random characters or more, and run `otimus connect`."
        yield CheckResult("warning", "webhook", "its secret is short, and nothing else keeps forged messages out", mend)


async def _knock(subscription: Subscription, web: httpx.AsyncBaseTransport | None) -> CheckResult:
    """Checks that the address answers, by posting an event that the service acknowledges and ignores."""
    address = address_of(subscription)
    try:
        async with httpx.AsyncClient(transport=web, timeout=CALL_SECONDS) as client:
            response = await client.post(subscription.url, json={"eventType": "OTIMUS_CHECK"})
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        text = f"{address} is subscribed, but this machine gets no answer from it ({type(error).__name__})"
        return CheckResult("warning", "webhook", text, "Start `otimus serve`, and see to DNS, HTTPS and the proxy.")
    if response.status_code != httpx.codes.OK or response.content != b"{}":
        mend = "Restart `otimus serve` with this .env, and let the proxy pass /webhooks/ on to it."
        return CheckResult("failed", "webhook", f"{address} did not take an event (HTTP {response.status_code})", mend)
    return CheckResult("ok", "webhook", f"{address} is subscribed and takes events")


def _choices(listed: Iterable[NamedItem]) -> str:
    return ", ".join(f"{each.id} ({each.name})" for each in listed) or "none"
