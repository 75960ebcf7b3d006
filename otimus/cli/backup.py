"""`otimus backup` and `otimus restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from otimus.deployment.backup import back_up
from otimus.settings import load_settings


def backup(target: Annotated[Path, Argument(help="A new file, or a folder for one named by the time.")]) -> None:
    """Copy the SQLite database, also while the service runs. The copy holds patients' data."""
    if target.is_dir():
        target /= f"otimus-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db"
    back_up(load_settings(), target)
    echo(target)


def restore(file: Annotated[Path, Argument(help="A file that `otimus backup` wrote.")]) -> None:
    """Replace the SQLite database with a backup. Stop the service first. The present database is kept aside."""
    from otimus.deployment.restore import restore_backup

    replaced = restore_backup(load_settings(), file, datetime.now(UTC))
    echo(
        f"Restored {file}. What happened since that backup is missing, also what was published in the console, "
        "and patients erased since must be erased again."
    )
    if replaced:
        echo(
            f"The database that it replaced is {replaced}. It holds patients' data: delete its folder when all is well."
        )
