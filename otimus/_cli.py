"""The `otimus` command."""

import sys

from typer import Typer

from otimus._commands.backup import backup, restore
from otimus._commands.check import check
from otimus._commands.connect import connect
from otimus._commands.demo import demo
from otimus._commands.eval import evaluate
from otimus._commands.init import init
from otimus._commands.outbox import outbox
from otimus._commands.patient import patient
from otimus._commands.replay import replay
from otimus._commands.sandbox import sandbox
from otimus._commands.serve import serve, worker
from otimus._commands.slots import schema, slots
from otimus._commands.tools import tools
from otimus._commands.user import user
from otimus._settings import StartError
from scheduling import FileError

# A pretty traceback would print local variables, and patients' data with them.
cli = Typer(
    help="A WhatsApp receptionist for Brazilian clinics.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.command()(demo)
cli.command()(init)
cli.command()(check)
cli.command()(connect)
cli.command()(sandbox)
cli.command()(serve)
cli.command()(worker)
cli.command()(backup)
cli.command()(restore)
cli.command()(replay)
cli.command("eval")(evaluate)
cli.command()(slots)
cli.command()(schema)
cli.add_typer(outbox, name="outbox")
cli.add_typer(patient, name="patient")
cli.add_typer(tools, name="tools")
cli.add_typer(user, name="user")


def main() -> None:
    try:
        cli()
    except (StartError, FileError) as error:
        sys.exit(str(error))
