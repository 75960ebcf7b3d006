"""Tells whoever runs a command on a clinic file that patients get something else."""

import asyncio
from pathlib import Path

from typer import echo

from otimus.settings import Settings, StartError
from scheduling import ClinicFileError


def note_console_edits(settings: Settings, file: Path) -> None:
    """For a command that takes the file as it is written. It says nothing of a file that is not served."""
    from otimus.clinics.naming import named
    from otimus.deployment.known_clinics import look_up_clinics

    if settings.clinic is None or settings.clinic.resolve() not in (file.resolve(), file.parent.resolve()):
        return
    try:
        known = asyncio.run(look_up_clinics(settings))
    except (StartError, ClinicFileError) as error:
        echo(f"Note: patients may get another version than {file}, which could not be checked: {error}", err=True)
        return
    if (clinic := named(known.clinics, file.stem)) and (unlike := known.unlike_file(clinic)):
        echo(f"Note: {unlike} This command takes the file as it is.", err=True)
