"""The order of the checks. A part that fails hides only those that need it."""

from contextlib import aclosing
from typing import TYPE_CHECKING

import httpx

from integrations import Outbound
from otimus.clinics.naming import account_of, policy_by_id
from otimus.deployment.account import NO_ACCOUNT, open_account
from otimus.deployment.checks._calls import check_calls
from otimus.deployment.checks._clinic import check_clinic, check_files
from otimus.deployment.checks._finding import CheckResult, CheckResults
from otimus.deployment.checks._model import check_model
from otimus.deployment.checks._orders import check_orders
from otimus.deployment.checks._stores import check_database, check_redis
from otimus.deployment.checks._transcriber import check_transcriber
from otimus.deployment.checks._wts import check_account
from otimus.settings import Settings, StartError
from otimus.wiring import read_clinics, wire
from prompts import check_texts
from scheduling import Clinic, FileError

if TYPE_CHECKING:
    import httpx2


async def check(
    settings: Settings,
    *,
    wts_transport: httpx.AsyncBaseTransport | None = None,
    web_transport: httpx.AsyncBaseTransport | None = None,
    model_transport: "httpx2.AsyncBaseTransport | None" = None,
    transcriber_transport: httpx.AsyncBaseTransport | None = None,
    outbound: Outbound | None = None,
) -> CheckResults:
    clinics, files = _read(settings)
    yield files
    yield (database := await check_database(settings))
    if clinics and database.verdict != "failed":
        known, findings = await check_files(settings)
        clinics = {clinic.id: clinic for clinic in known}
        settings = settings.model_copy(update={"tools": policy_by_id(settings.tools, known)})
        for finding in findings:
            yield finding
    yield await check_redis(settings)
    if not settings.accounts:
        yield CheckResult("failed", "WTS token", "no account is set", NO_ACCOUNT)
    elif clinics and database.verdict != "failed":
        yield await _start(settings, clinics)
    for name, account in settings.accounts.items():
        served = [clinic for clinic in clinics.values() if account_of(settings, clinics.values(), clinic) == name]
        async with open_account(name, account, wts_transport) as wts:
            async for finding in check_account(wts, name, account, served, web_transport):
                yield finding
    async with aclosing(outbound or Outbound(settings.tools)) as outbound:
        for clinic in clinics.values():
            async for finding in check_clinic(settings, clinic, outbound):
                yield finding
    for finding in check_calls(settings, list(clinics.values())):
        yield finding
    async for finding in check_model(settings, list(clinics.values()), model_transport):
        yield finding
    async for finding in check_transcriber(settings, transcriber_transport):
        yield finding
    yield await check_orders()


def _read(settings: Settings) -> tuple[dict[str, Clinic], CheckResult]:
    try:
        clinics = read_clinics(settings)
        for clinic in clinics.values():
            check_texts(clinic)
    except (FileError, StartError) as error:
        mend = "Mend that and check again: channels, departments, templates and calendars were not tried."
        return {}, CheckResult("failed", "clinic file", str(error), mend)
    return clinics, CheckResult("ok", "clinic file", ", ".join(f"{id_} ({each.name})" for id_, each in clinics.items()))


async def _start(settings: Settings, clinics: dict[str, Clinic]) -> CheckResult:
    try:
        async with wire(settings, clinics=clinics):
            return CheckResult("ok", "settings", "the service can start")
    except StartError as error:
        return CheckResult("failed", "settings", str(error), "Mend that in .env: see docs/settings.md.")
