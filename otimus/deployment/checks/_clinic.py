"""What one clinic's file relies on, other than WTS."""

from collections.abc import Iterator

import httpx

from conversation.channels.protocol import ChannelError
from conversation.sms import Twilio
from integrations import Forbidden, Outbound, OutboundError, check_tool
from otimus.clinics.files import clinic_place
from otimus.deployment.checks._finding import CheckResult, CheckResults
from otimus.deployment.known_clinics import open_existing_database, read_known
from otimus.settings import Settings
from otimus.wiring import wall_clock
from scheduling import CalendarError, Clinic, Function, SmsSettings
from scheduling.calendars import check_calendar
from scheduling.registry import FileTrouble, orphan_trouble


async def check_files(settings: Settings) -> tuple[list[Clinic], list[CheckResult]]:
    """The clinics as they would be served, and what the database has against their files. It changes no record."""
    async with open_existing_database(settings) as database:
        known = await read_known(database, clinic_place(settings))
        troubles = [verdict.trouble for verdict in known.review.verdicts if verdict.served] + [*known.review.troubles]
        troubles += [await database.read(orphan_trouble, clinic, wall_clock()) for clinic in known.clinics]
    findings = [_finding(trouble) for trouble in troubles if trouble]
    for unlike in filter(None, map(known.unlike_file, known.clinics)):
        mend = "The checks below judge what patients get. To keep the file in step, see docs/editing.md."
        findings.append(CheckResult("warning", "clinic file", unlike, mend))
    for verdict in (each for each in known.review.verdicts if each.overruled):
        text = f"{verdict.record.stems[0]}: the changed file will overrule the console: {'; '.join(verdict.overruled)}"
        findings.append(CheckResult("warning", "clinic file", text, "Undo that in the file, unless it is meant."))
    return known.clinics, findings


def _finding(trouble: FileTrouble) -> CheckResult:
    match trouble.kind:
        case "refused":
            mend = "Mend that. Until then the service keeps the file's last accepted version, if it has one."
            return CheckResult("failed", "clinic file", trouble.text, mend)
        case "missing":
            return CheckResult("warning", "clinic file", trouble.text, "Put the file back, unless the clinic has left.")
        case "orphans":
            return CheckResult("warning", "agenda", trouble.text, "See Renaming and removing, in docs/clinic-file.md.")


async def check_clinic(settings: Settings, clinic: Clinic, outbound: Outbound) -> CheckResults:
    yield await _calendar(clinic, outbound)
    if clinic.sms:
        yield await _sms(clinic, clinic.sms, outbound)
    for obstacle in dict.fromkeys(_obstacles(settings, clinic, outbound)):
        mend = "Mend that in .env: see docs/notifications.md and docs/functions.md."
        yield CheckResult("failed", "events", f"{clinic.stem}: {obstacle}", mend)
    for function in clinic.functions:
        if function.mcp_tool and function.status == "active":
            yield await _mcp_tool(clinic, function, outbound)
    if unset := [name for name, days in clinic.retention if days is None]:
        mend = f"Under `retention`, set {' and '.join(unset)}: see docs/privacy.md."
        yield CheckResult("warning", "retention", f"{clinic.stem}: patients' data is kept for good", mend)
    if clinic.pilot:
        text = f"{clinic.stem}: most patients are left to the staff"
        yield CheckResult(
            "warning",
            "pilot",
            text,
            "When it is ready, end the pilot in its file or in the console.",
        )


async def _calendar(clinic: Clinic, outbound: Outbound) -> CheckResult:
    try:
        await check_calendar(clinic, outbound, wall_clock)
    except CalendarError as error:
        mend = f"Compare `calendar` and the OTIMUS_TOOL_ settings with docs/calendars.md, under {clinic.calendar.kind}."
        return CheckResult("failed", "calendar", f"{clinic.stem}: {error}", mend)
    state = (
        f"{clinic.calendar.kind} gave a week of each doctor's calendar"
        if clinic.calendar.outside
        else "the built-in agenda"
    )
    return CheckResult("ok", "calendar", f"{clinic.stem}: {state}")


async def _mcp_tool(clinic: Clinic, function: Function, outbound: Outbound) -> CheckResult:
    name = f"{clinic.stem}.{function.name}"
    try:
        problems = await check_tool(outbound, clinic, function)
    except OutboundError as error:
        mend = "Compare its `url` and the OTIMUS_TOOL_ settings with docs/functions.md."
        return CheckResult("failed", "MCP", f"{name}: {error}", mend)
    if problems:
        return CheckResult("failed", "MCP", f"{name}: {'; '.join(problems)}", "Make the function agree with the tool.")
    return CheckResult("ok", "MCP", f"{name}: the server has {function.mcp_tool}, and the schemas agree")


async def _sms(clinic: Clinic, sms: SmsSettings, outbound: Outbound) -> CheckResult:
    try:
        await Twilio(outbound, clinic.id, sms).check()
    except ChannelError as error:
        mend = "Compare `sms` and the OTIMUS_TOOL_ settings with docs/sms.md."
        return CheckResult("failed" if sms.status == "active" else "warning", "SMS", f"{clinic.stem}: {error}", mend)
    if sms.status == "draft":
        mend = "Read them in the console's Envios. To send them, set `status: active` under `sms`."
        return CheckResult("warning", "SMS", f"{clinic.stem}: Twilio answers, but the SMS are only drafted", mend)
    return CheckResult("ok", "SMS", f"{clinic.stem}: the Twilio account is active")


def _obstacles(settings: Settings, clinic: Clinic, outbound: Outbound) -> Iterator[str]:
    """Those that show without sending anything."""
    if settings.smtp_url is None and any(each.email for each in clinic.notifications):
        yield "e-mails need OTIMUS_SMTP_URL and OTIMUS_SMTP_FROM"
    targets = [(each.webhook, each.secret_env) for each in clinic.notifications if each.webhook]
    targets += [
        (each.url, each.secret_env) for each in clinic.functions if each.status == "active" and not each.mcp_tool
    ]
    for url, secret in targets:
        try:
            outbound.policy.check(clinic.id, httpx.URL(url))
            if secret:
                outbound.policy.secret(clinic.id, secret, url)
        except Forbidden as refusal:
            yield str(refusal)
