"""`otimus patient`: a patient's rights over her data."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import BadParameter, Option, Typer, confirm, echo

from otimus._settings import StartError, load_settings
from scheduling import Clinic

if TYPE_CHECKING:
    from conversation.privacy import Records, Subject
    from storage import Database

T = TypeVar("T")
Cpf = Annotated[str, Option(help="One person, from whatever phone she was booked.")]
Phone = Annotated[str, Option(help="One phone, with everyone who was booked from it.")]
ClinicId = Annotated[str, Option(help="The clinic file's name, when there are several.")]

patient = Typer(help="Export or erase all that a clinic holds on a patient.", no_args_is_help=True)


@patient.command()
def export(cpf: Cpf = "", phone: Phone = "", clinic: ClinicId = "") -> None:
    """Write her data as JSON to standard output."""
    from conversation.privacy import export_patient
    from otimus._wiring import wall_clock

    subject, chosen = _subject(cpf, phone), _clinic(clinic)
    records = _find(chosen, subject)

    async def work(database: "Database") -> str:
        await _record(database, chosen, "export_patient", wall_clock())
        return await export_patient(database, chosen, records, wall_clock())

    echo(_with_database(work).encode(), nl=False)
    echo("\n".join(_summary(chosen, records, wall_clock())), err=True)
    if records.shared:
        echo(f"Withheld, as they may tell of someone else: {len(records.shared)} of the conversations.", err=True)


@patient.command()
def erase(
    cpf: Cpf = "",
    phone: Phone = "",
    clinic: ClinicId = "",
    with_upcoming: Annotated[bool, Option("--with-upcoming", help="Also appointments still to come.")] = False,
    with_opt_out: Annotated[bool, Option("--with-opt-out", help="Also her wish for no reminders.")] = False,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Show what is held on her, ask, and erase it for good."""
    from conversation.privacy import NotErased, erase_patient
    from otimus._wiring import wall_clock

    subject, chosen = _subject(cpf, phone), _clinic(clinic)
    found = _find(chosen, subject)
    echo("\n".join(_summary(chosen, found, wall_clock())))
    if found.upcoming(wall_clock()) and not with_upcoming:
        raise StartError(f"Nothing was erased: {NotErased('upcoming')}. Cancel it first, or give --with-upcoming.")
    if not yes:
        confirm("Erase all this for good?", abort=True)

    async def work(database: "Database") -> "Records":
        wishes = {"with_upcoming": with_upcoming, "with_opt_out": with_opt_out}
        erased = await erase_patient(database, chosen.id, subject, wall_clock(), **wishes)
        await _record(database, chosen, "erase_patient", wall_clock())
        return erased

    try:
        erased = _with_database(work)
    except NotErased as error:
        raise StartError(f"Nothing was erased: {error}.") from None
    echo("Erased. WTS, backups and the clinic's other systems keep their own copies.")
    for kept in sorted(erased.opt_outs & erased.shared_phones if with_opt_out else erased.opt_outs):
        remedy = "a relative shares it" if kept in erased.shared_phones else f"see --phone {kept} --with-opt-out"
        echo(f"{kept} stays on the list of phones that want no reminders ({remedy}).")


def _subject(cpf: str, phone: str) -> "Subject":
    from conversation.privacy import Subject

    if bool(cpf) == bool(phone):
        raise BadParameter("give either --cpf or --phone")
    try:
        return Subject.of_cpf(cpf) if cpf else Subject.of_phone(phone)
    except ValueError as error:
        raise BadParameter(str(error), param_hint="--cpf" if cpf else "--phone") from None


def _clinic(named: str) -> Clinic:
    from otimus._wiring import read_clinics

    clinics = read_clinics(load_settings())
    if named not in clinics and (named or len(clinics) > 1):
        raise BadParameter(f"choose from {', '.join(clinics)}", param_hint="--clinic")
    return clinics[named or next(iter(clinics))]


def _find(clinic: Clinic, subject: "Subject") -> "Records":
    from conversation.privacy import find_patient

    if records := _with_database(lambda database: find_patient(database, clinic.id, subject)):
        return records
    sys.exit(f"{clinic.name} holds nothing under this {'CPF; try her phone too' if subject.cpf else 'phone'}.")


def _summary(clinic: Clinic, records: "Records", now: datetime) -> Iterator[str]:
    yield f"{clinic.name}: {'; '.join(records.names) or 'nobody was booked'}"
    yield f"Appointments: {len(records.appointments)} ({len(records.upcoming(now))} still to come)"
    yield f"Conversations: {len(records.conversations)}"


async def _record(database: "Database", clinic: Clinic, action: str, now: datetime) -> None:
    from storage import audit

    entry = {"clinic_id": clinic.id, "at": now, "actor": "terminal", "action": action, "subject": "", "detail": ""}
    await database.write(lambda connection: connection.execute(audit.insert(), entry))


def _with_database(work: Callable[["Database"], Awaitable[T]]) -> T:
    from otimus._wiring import open_database

    async def run() -> T:
        async with open_database(settings) as database:
            return await work(database)

    settings = load_settings()
    if not settings.database_url and not settings.data_dir.exists():  # an empty one would say that nothing is held
        raise StartError(f"OTIMUS_DATA_DIR ({settings.data_dir}): there is no database here")
    return asyncio.run(run())
