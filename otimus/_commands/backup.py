"""`otimus backup`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from otimus._going_live.backup import back_up
from otimus._settings import load_settings


def backup(target: Annotated[Path, Argument(help="A new file, or a folder for one named by the time.")]) -> None:
    """Copy the SQLite database, also while the service runs. The copy holds patients' data."""
    if target.is_dir():
        target /= f"otimus-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db"
    back_up(load_settings(), target)
    echo(target)
