"""`otimus patient`: a patient's rights over her data."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import BadParameter, Option, Typer, confirm, echo

from otimus.settings import StartError, load_settings
from scheduling import Clinic

if TYPE_CHECKING:
    from conversation.privacy import Records, Subject
    from storage import Database

_ACTOR = "terminal"

T = TypeVar("T")
Cpf = Annotated[str, Option(help="Finds her on whatever phone she used.")]
Phone = Annotated[str, Option(help="Finds only what came from this phone.")]
Name = Annotated[str, Option(help="Her full name, when several people share the phone or the CPF.")]
ClinicId = Annotated[str, Option(help="The clinic file's name, when there are several.")]

patient = Typer(help="Export or erase all that a clinic holds on a patient.", no_args_is_help=True)


@patient.command()
def export(cpf: Cpf = "", phone: Phone = "", name: Name = "", clinic: ClinicId = "") -> None:
    """Write her data as JSON to standard output."""
    from conversation.privacy import export_patient
    from otimus.wiring import wall_clock

    subject, chosen = _subject(cpf, phone, name), _clinic(clinic)
    records, reference = _find(chosen, subject), _new_reference(chosen)

    async def work(database: "Database") -> str:
        await _record_export(database, chosen, wall_clock(), reference)
        return await export_patient(database, chosen, records, wall_clock())

    echo(_with_database(work).encode(), nl=False)
    echo("\n".join(_summary(chosen, records, wall_clock())), err=True)
    echo(f"In the audit log: {reference}", err=True)
    if records.shared:
        echo(f"Withheld, as they may tell of someone else: {len(records.shared)} of the conversations.", err=True)


@patient.command()
def erase(
    cpf: Cpf = "",
    phone: Phone = "",
    name: Name = "",
    clinic: ClinicId = "",
    with_upcoming: Annotated[bool, Option("--with-upcoming", help="Also appointments still to come.")] = False,
    with_opt_out: Annotated[bool, Option("--with-opt-out", help="Also her wish for no reminders.")] = False,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Show what is held on her, ask, and erase it for good."""
    from conversation.privacy import NotErased, erase_patient
    from otimus.wiring import wall_clock

    subject, chosen = _subject(cpf, phone, name), _clinic(clinic)
    found = _find(chosen, subject)
    echo("\n".join(_summary(chosen, found, wall_clock())))
    if found.upcoming(wall_clock()) and not with_upcoming:
        raise StartError(f"Nothing was erased: {NotErased('upcoming')}. Cancel it first, or give --with-upcoming.")
    if found.open_requests:
        links = ", ".join(f"/conversas/{chat}" for chat in sorted(found.open_requests))
        raise StartError(f"Nothing was erased: {NotErased('open_request')}. Have it answered and completed: {links}")
    if not (found.is_erasable or (with_opt_out and found.opt_outs - found.shared_phones)):
        _say_what_stays(chosen, found, "Nothing was erased. This stays", with_opt_out=with_opt_out)
        return
    if not yes:
        _say_what_stays(chosen, found, "This will stay", with_opt_out=with_opt_out)
        confirm("Erase her appointments and conversations for good?", abort=True)

    reference = _new_reference(chosen)

    async def work(database: "Database") -> "Records":
        wishes = {"with_upcoming": with_upcoming, "with_opt_out": with_opt_out}
        return await erase_patient(
            database, chosen.id, subject, wall_clock(), actor=_ACTOR, reference=reference, **wishes
        )

    try:
        erased = _with_database(work)
    except NotErased as error:
        raise StartError(f"Nothing was erased: {error}.") from None
    echo("Erased. WTS, backups and the clinic's other systems keep their own copies.")
    echo(f"In the audit log: {reference}")
    _say_what_stays(chosen, erased, "This stays", with_opt_out=with_opt_out)


def _subject(cpf: str, phone: str, name: str) -> "Subject":
    from conversation.privacy import Subject

    if bool(cpf) == bool(phone):
        raise BadParameter("give either --cpf or --phone")
    try:
        return Subject.of_cpf(cpf, name) if cpf else Subject.of_phone(phone, name)
    except ValueError as error:
        raise BadParameter(str(error), param_hint="--cpf" if cpf else "--phone") from None


def _clinic(named: str) -> Clinic:
    from otimus.deployment.known_clinics import look_up_clinics

    return asyncio.run(look_up_clinics(load_settings())).choose(named)


def _find(clinic: Clinic, subject: "Subject") -> "Records":
    from conversation.privacy import find_patient

    if records := _with_database(lambda database: find_patient(database, clinic.id, subject)):
        return records
    sys.exit(f"{clinic.name} holds nothing under this {'CPF; try her phone too' if subject.cpf else 'phone'}.")


def _summary(clinic: Clinic, records: "Records", now: datetime) -> Iterator[str]:
    yield f"{clinic.name}: {'; '.join(records.names) or 'no name was given'}"
    yield f"Appointments: {len(records.appointments)} ({len(records.upcoming(now))} still to come)"
    yield f"Conversations: {len(records.conversations)} ({len(records.shared)} may also tell of someone else)"


def _say_what_stays(clinic: Clinic, records: "Records", heading: str, *, with_opt_out: bool) -> None:
    from otimus.console.staff.kept import explain

    if kept := records.kept(with_opt_out=with_opt_out):
        echo(f"{heading}, in the words that the staff read:")
    for each in kept:
        links = "".join(f" /conversas/{chat}" for chat in each.conversations if each.why != "no_clinic")
        echo(f"- {explain(clinic, each).explanation}{links}")
        for phone in each.phones:
            shared = phone in records.shared_phones
            echo(f"  A relative shares {phone}." if shared else f"  To remove it: --phone {phone} --with-opt-out")


def _new_reference(clinic: Clinic) -> str:
    from otimus.console.staff.patients import new_reference
    from otimus.wiring import wall_clock

    return f"Protocolo {new_reference(wall_clock().astimezone(clinic.zone).date())}"


async def _record_export(database: "Database", clinic: Clinic, now: datetime, reference: str) -> None:
    from storage import write_audit

    await database.write(write_audit, clinic.id, _ACTOR, "export_patient", now, detail=reference)


def _with_database(work: Callable[["Database"], Awaitable[T]]) -> T:
    from conversation.privacy import WhichPerson
    from otimus.wiring import open_database

    async def run() -> T:
        async with open_database(settings) as database:
            return await work(database)

    settings = load_settings()
    if not settings.database_url and not settings.data_dir.exists():  # an empty one would say that nothing is held
        raise StartError(f"OTIMUS_DATA_DIR ({settings.data_dir}): there is no database here")
    try:
        return asyncio.run(run())
    except WhichPerson as error:
        raise BadParameter(str(error), param_hint="--name") from None
