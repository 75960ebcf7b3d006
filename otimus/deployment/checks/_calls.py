"""What phone calls rely on in the service: its token, and each clinic's numbers."""

from collections.abc import Iterator, Sequence

from otimus.deployment.checks._finding import CheckResult
from otimus.settings import Settings
from scheduling import Clinic
from spelling import contact_key

_SHORTEST_TOKEN = 20


def check_calls(settings: Settings, clinics: Sequence[Clinic]) -> Iterator[CheckResult]:
    """Says nothing where calls are not in use."""
    answering = [clinic for clinic in clinics if clinic.calls]
    token = settings.calls_token.get_secret_value() if settings.calls_token else ""
    new_token = "Set OTIMUS_CALLS_TOKEN to a long random text of its own, for the service and the worker."
    if answering and not token:
        yield CheckResult("failed", "calls", "no call can be answered, as the service has no token for them", new_token)
    elif token and settings.calls_token == settings.admin_token:
        yield CheckResult("failed", "calls", "the worker's token is the admin token, which opens all data", new_token)
    elif token and len(token) < _SHORTEST_TOKEN:
        yield CheckResult("warning", "calls", "the worker's token is short enough to guess", new_token)
    if token and clinics and not answering:
        mend = "List the dialled numbers under `calls` in the clinic file: see docs/calls.md."
        yield CheckResult("warning", "calls", "no clinic has a number, so every call is refused", mend)
    for clinic in answering:
        yield from _check_numbers(clinic, [other for other in answering if other is not clinic])


def _check_numbers(clinic: Clinic, others: Sequence[Clinic]) -> Iterator[CheckResult]:
    assert clinic.calls
    name, transfer_to = clinic.stem, clinic.calls.transfer_to
    if rival := next((other for other in others if other.dialled_numbers & clinic.dialled_numbers), None):
        text = f"{name}: {rival.stem} lists one of its numbers, so calls to that one are refused"
        yield CheckResult("failed", "calls", text, "Give each number in calls.numbers to one clinic.")
    else:
        yield CheckResult("ok", "calls", f"{name}: answered at {', '.join(clinic.calls.numbers)}")
    if transfer_to is None:
        text = f"{name}: no call is transferred, and the staff must call everyone back"
        yield CheckResult("warning", "calls", text, "Set calls.transfer_to to a number that rings at the desk.")
    elif rival := next((other for other in others if contact_key(transfer_to) in other.dialled_numbers), None):
        text = f"{name}: its transfers would be answered by the assistant of {rival.stem}"
        yield CheckResult("failed", "calls", text, "Set calls.transfer_to to a number that rings at the desk.")
    elif not clinic.transfer.hours:
        text = f"{name}: calls are transferred at any hour, also at night"
        yield CheckResult("warning", "calls", text, "Set transfer.hours, unless someone always answers.")
    if clinic.change_template is None:
        text = f"{name}: a caller gets no confirmation on WhatsApp, unless she wrote in the last 24 hours"
        yield CheckResult("warning", "calls", text, "Set change_template: see docs/reminders.md.")
