"""`otimus replay`."""

import asyncio
import logging
from pathlib import Path
from textwrap import indent
from typing import Annotated

from typer import Argument, Exit, Option, echo, style

from scheduling import FileError, load_clinic


def replay(
    scripts: Annotated[list[Path], Argument(help="Scripts, or folders of *.replay.yaml.")],
    clinic: Annotated[Path | None, Option(help="A clinic file. Default: the script's own, or the example.")] = None,
    show: Annotated[bool, Option("--show", help="Print the conversations that pass too.")] = False,
) -> None:
    """Play conversation scripts through the real webhook, and exit with 1 if any goes otherwise.

    No real agenda, calendar, model or WTS account is touched.
    """
    from otimus.testing.replay import find_scripts

    files = find_scripts(scripts)
    if clinic:
        load_clinic(clinic)  # or every script would report the same mistake
    logging.disable(logging.WARNING)  # what the agent would log is in the transcript
    passed = [each for file in files for each in _replay(file, clinic, show)]
    echo(f"\n{sum(passed)} passed, {passed.count(False)} failed")
    raise Exit(0 if all(passed) else 1)


def _replay(file: Path, chosen: Path | None, show: bool) -> list[bool]:
    """Whether it passed, for each of its modes."""
    from otimus.testing.replay import clinic_of, play, read_script

    try:
        script = read_script(file)
        clinic = clinic_of(script, file, chosen)
        outcomes = {mode: asyncio.run(play(script, clinic, mode)) for mode in script.played_in}
    except FileError as error:
        _tell(str(file), str(error), passed=False)
        return [False]
    for mode, outcome in outcomes.items():
        _tell(f"{file} [{mode}]", str(outcome) if show or outcome.differences else "", passed=not outcome.differences)
    return [not outcome.differences for outcome in outcomes.values()]


def _tell(name: str, details: str, *, passed: bool) -> None:
    echo(f"{style('passed', fg='green') if passed else style('FAILED', fg='red')}  {name}")
    if details:
        echo(f"\n{indent(details, '    ')}\n")
