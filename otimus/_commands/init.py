"""`otimus init`."""

import re
from typing import Annotated

from typer import Argument, BadParameter, Option, echo


def init(
    clinic: Annotated[str, Argument(help="The clinic's id, which names its file.")] = "clinica",
    sandbox: Annotated[bool, Option("--sandbox", help="Set up a rehearsal, with no WTS account.")] = False,
) -> None:
    """Write a commented clinic file, and a .env with fresh secrets. Files that exist are kept."""
    from otimus._going_live.starter import write_starter

    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", clinic):
        raise BadParameter("use up to 40 plain lower-case letters, digits and hyphens, as in santa-clara")
    for news in write_starter(clinic, sandbox=sandbox):
        echo(news)
    echo("Next: run `otimus sandbox`." if sandbox else "Next: fill both in, and run `otimus check`.")
