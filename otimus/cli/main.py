"""The `otimus` command. A subcommand's module is imported only when it is used, so that `otimus --help` is quick."""

import sys
from pkgutil import resolve_name
from typing import Any

from typer import Typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_group

# Each name has its function or group in `otimus.cli`, and its line in the list of commands.
_COMMANDS = {
    "demo": ("demo:demo", "Chat with the assistant as a patient."),
    "init": ("setup:init", "Write a clinic file and a .env to start from."),
    "import": ("importing:import_sheet", "Update a clinic file from a spreadsheet."),
    "check": ("setup:check", "Try each part of the set-up."),
    "connect": ("setup:connect", "Have WTS send its events to this service."),
    "sandbox": ("demo:sandbox", "Play WTS and a patient's phone, for a rehearsal."),
    "serve": ("serve:serve", "Run the webhook, the console and a worker."),
    "worker": ("serve:worker", "Run only a worker, beside `otimus serve --web-only`."),
    "calls": ("calls:calls", "Answer the phone, or rehearse a call in text."),
    "backup": ("backup:backup", "Copy the SQLite database."),
    "restore": ("backup:restore", "Replace the SQLite database with a backup."),
    "replay": ("replay:replay", "Play conversation scripts."),
    "eval": ("eval:evaluate", "Grade the assistant on simulated patients."),
    "slots": ("slots:slots", "Show the free times, or why a time is not offered."),
    "schema": ("slots:schema", "Print the clinic file's JSON Schema."),
    "outbox": ("outbox:outbox", "See and retry what could not be delivered."),
    "patient": ("patient:patient", "Export or erase a patient's data."),
    "tools": ("tools:tools", "Run a clinic's functions, or export the model's tools."),
    "user": ("user:user", "Manage who may sign in to the console."),
}


class _LazyGroup(TyperGroup):
    """Lists placeholders, and loads the one command that is asked for."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for name, (_, summary) in _COMMANDS.items():
            self.add_command(TyperCommand(name, help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        _, _, rest = super().resolve_command(ctx, args)
        name, holder = args[0], Typer()
        found = resolve_name(f"otimus.cli.{_COMMANDS[name][0]}")
        if isinstance(found, Typer):
            holder.add_typer(found, name=name)
        else:
            holder.command(name)(found)
        return name, get_group(holder).commands[name], rest


# A pretty traceback would print local variables, and patients' data with them.
cli = Typer(cls=_LazyGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@cli.callback()
def _otimus() -> None:
    """A WhatsApp receptionist for Brazilian clinics."""


def main() -> None:
    try:
        cli()
    except Exception as error:
        from otimus.settings import StartError
        from scheduling import FileError

        if isinstance(error, StartError | FileError):
            sys.exit(str(error))
        raise
