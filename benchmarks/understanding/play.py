"""Plays each case as the first message of a new chat, with no model."""

import uuid
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from otimus.testing.sandbox import SandboxChat
from otimus.testing.stage import Stage, open_stage
from scheduling import Clinic, Patient, Refused, Reminders, StaffAgenda, VisitRequest, load_clinic

NOW = datetime.fromisoformat("2027-03-01 09:00")
HER_VISIT = datetime.fromisoformat("2027-03-04 10:00")
_WITH_A_VISIT = ("errand", "reminder")
_TEMPLATE = {"id": str(uuid.UUID(int=1)), "parameters": {"quando": "when"}}
_REMINDERS = Reminders.model_validate({"before": [{"hours": 24}], "template": _TEMPLATE})
_UNTIL_THE_REMINDER = timedelta(days=2, hours=2)


@dataclass(frozen=True)
class Case:
    kind: str
    expected: str
    message: str


@dataclass(frozen=True)
class Played:
    case: Case
    clinic: Clinic
    reply: str
    transfers: list[str]
    """Their reasons."""


def read_cases(folder: Path) -> list[Case]:
    lines = (folder / "cases.tsv").read_text(encoding="utf-8").splitlines()
    return [Case(*line.replace("\\n", "\n").split("\t")) for line in lines]


async def play(folder: Path, kind: str) -> list[Played]:
    """Plays the cases of one kind in a folder that holds `clinic.yaml` and `cases.tsv`."""
    clinic = load_clinic(folder / "clinic.yaml").model_copy(update={"reminders": _REMINDERS})
    cases = [case for case in read_cases(folder) if case.kind == kind]
    # Every patient with a visit has the same time, so each needs an agenda of her own.
    groups = [[case] for case in cases] if kind in _WITH_A_VISIT else [cases]
    played = []
    for group in groups:
        async with open_stage(clinic, now=NOW.replace(tzinfo=clinic.zone)) as stage:
            played += [await _play(stage, clinic, case, f"+55119{at:08}") for at, case in enumerate(group)]
    return played


async def _play(stage: Stage, clinic: Clinic, case: Case, phone: str) -> Played:
    chat = stage.wts.open_chat(phone)
    if case.kind in _WITH_A_VISIT:
        await _book_her_visit(stage, clinic, chat)
    if case.kind == "reminder":
        stage.clock.now += _UNTIL_THE_REMINDER
        await stage.advance(timedelta(minutes=30))
        if not chat.received:
            raise RuntimeError("No reminder was sent")
    reply = "\n".join(await stage.say(chat, case.message))
    return Played(case, clinic, reply, [row.reason for row in await stage.transfers(chat)])


async def _book_her_visit(stage: Stage, clinic: Clinic, chat: SandboxChat) -> None:
    procedure = clinic.procedures[0].name
    doctor = next(one.name for one in clinic.doctors if procedure in one.procedures)
    outcome = await StaffAgenda(stage.database, clinic).book(
        VisitRequest((procedure,), "PARTICULAR", "", doctor),
        HER_VISIT.replace(tzinfo=clinic.zone),
        Patient("Clarissa Nunes Prado", "", date(1990, 3, 12), ""),
        stage.clock(),
        key=uuid.uuid4().hex,
        phone=chat.phone,
    )
    if isinstance(outcome, Refused):
        raise RuntimeError(f"Her visit cannot be booked: {outcome.why}")
