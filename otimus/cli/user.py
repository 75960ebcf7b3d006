"""`otimus user`: the console's accounts."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from otimus.settings import StartError, load_settings
from scheduling import FileError

if TYPE_CHECKING:
    from otimus.console.staff.accounts import Accounts

T = TypeVar("T")
Login = Annotated[str, typer.Argument(help="What the person types to sign in: a name or an e-mail address.")]

user = typer.Typer(help="Manage who may sign in to the console.", no_args_is_help=True)


@user.command()
def add(
    login: Login,
    name: Annotated[str, typer.Option(help="As the console shows it.")] = "",
    manager: Annotated[bool, typer.Option("--manager", help="Also sees the dashboard and the audit log.")] = False,
    clinic: Annotated[str, typer.Option(help="The clinic file's name, when there are several.")] = "",
) -> None:
    """Create an account. The password is asked for, or read from standard input."""
    from otimus.console.staff.accounts import Role, User
    from otimus.deployment.known_clinics import look_up_clinics

    chosen = asyncio.run(look_up_clinics(load_settings(), register=True)).choose(clinic)
    person, secret = User(login, name, chosen.id, Role.MANAGER if manager else Role.RECEPTIONIST), _ask_password()
    _with_accounts(lambda accounts: accounts.add(person, secret), "add_user")
    typer.echo(f"{login} can sign in to {chosen.stem} as {person.role}.")


@user.command()
def password(login: Login) -> None:
    """Set a new password, end the person's sessions and lift a lock-out."""
    secret = _ask_password()
    _with_accounts(lambda accounts: accounts.set_password(login, secret), "set_password")
    typer.echo(f"{login} has a new password.")


@user.command()
def remove(login: Login) -> None:
    """Delete an account and end its sessions. Its entries stay in the audit log."""
    _with_accounts(lambda accounts: accounts.remove(login), "remove_user")
    typer.echo(f"{login} was removed.")


@user.command("list")
def list_accounts() -> None:
    """Show each account's clinic, login, role and name."""
    people = _with_accounts(lambda accounts: accounts.everyone())
    stems = asyncio.run(_stems())
    lines = [f"{stems.get(each.clinic_id, each.clinic_id)}\t{each.login}\t{each.role}\t{each.name}" for each in people]
    typer.echo("\n".join(lines) or "There is no account yet. Create one with `otimus user add`.")


async def _stems() -> dict[str, str]:
    """Each clinic's present name, by id. The list is also given where no clinic file can be read."""
    from otimus.deployment.known_clinics import look_up_clinics

    try:
        return {clinic.id: clinic.stem for clinic in (await look_up_clinics(load_settings())).clinics}
    except (StartError, FileError):
        return {}


def _ask_password() -> str:
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().rstrip("\r\n")


def _with_accounts(work: Callable[["Accounts"], Awaitable[T]], action: str = "") -> T:
    """`action` is what the audit log calls the change."""
    from sqlalchemy import Connection

    from otimus.console.staff.accounts import AccountError, Accounts, User
    from otimus.wiring import open_database, wall_clock
    from storage import write_audit

    def record(connection: Connection, person: User) -> None:
        write_audit(connection, person.clinic_id, "terminal", action, wall_clock(), detail=person.login)

    async def run() -> T:
        async with open_database(load_settings()) as database:
            return await work(Accounts(database, record))

    try:
        return asyncio.run(run())
    except AccountError as error:
        raise StartError(str(error)) from None
