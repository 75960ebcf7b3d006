"""The `otimus` command."""

import sys

from typer import Typer

from otimus.cli.backup import backup, restore
from otimus.cli.calls import calls
from otimus.cli.demo import demo, sandbox
from otimus.cli.eval import evaluate
from otimus.cli.importing import import_sheet
from otimus.cli.outbox import outbox
from otimus.cli.patient import patient
from otimus.cli.replay import replay
from otimus.cli.serve import serve, worker
from otimus.cli.setup import check, connect, init
from otimus.cli.slots import schema, slots
from otimus.cli.tools import tools
from otimus.cli.user import user
from otimus.settings import StartError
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
cli.command("import")(import_sheet)
cli.command()(check)
cli.command()(connect)
cli.command()(sandbox)
cli.command()(serve)
cli.command()(worker)
cli.command()(calls)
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
