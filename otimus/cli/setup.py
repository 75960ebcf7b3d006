"""`otimus init`, `check` and `connect`: the steps that set a deployment up."""

import asyncio
import logging
import re
from collections import Counter
from textwrap import indent
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option, echo, style

from otimus.cli.examples import EXAMPLES
from otimus.settings import Settings, load_settings

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}
_MARGIN = " " * 22


def init(
    clinic: Annotated[str, Argument(help="The clinic's id, which names its file.")] = "clinica",
    sandbox: Annotated[bool, Option("--sandbox", help="Set up a rehearsal, with no WTS account.")] = False,
    example: Annotated[str, Option(help="Start from a whole example, fetal or general, and not the short file.")] = "",
) -> None:
    """Write a commented clinic file, and a .env with fresh secrets. Files that exist are kept."""
    from otimus.deployment.starter import write_starter

    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", clinic):
        raise BadParameter("use up to 40 plain lower-case letters, digits and hyphens, as in santa-clara")
    if example and example not in EXAMPLES:
        raise BadParameter(f"write {' or '.join(EXAMPLES)}", param_hint="--example")
    for news in write_starter(clinic, sandbox=sandbox, example=EXAMPLES.get(example)):
        echo(news)
    echo("Next: run `otimus sandbox`." if sandbox else "Next: fill both in, and run `otimus check`.")
    echo("A manager can fill the clinic in from the console instead: see docs/editing.md.")


def check() -> None:
    """Try each part of the set-up, and say how to mend what fails. Nothing is sent to any patient."""
    logging.getLogger().addHandler(logging.NullHandler())  # the findings say it better
    verdicts = asyncio.run(_report(load_settings()))
    echo(f"\nFailed: {verdicts['failed']}. Warnings: {verdicts['warning']}.")
    raise Exit(1 if verdicts["failed"] else 0)


async def _report(settings: Settings) -> Counter[str]:
    from otimus.deployment import checks

    verdicts: Counter[str] = Counter()
    async for verdict, part, text, mend in checks.check(settings):
        verdicts[verdict] += 1
        lines = indent(f"{text}\n{mend}", _MARGIN).strip()
        echo(f"{style(f'{verdict:<9}', _COLOURS[verdict])}{part:<13}{lines}")
    return verdicts


def connect(
    address: Annotated[str, Argument(help="This service's public address. Default: OTIMUS_CONSOLE_URL.")] = "",
) -> None:
    """Have WTS send its events to this service. Running it again changes only what is wrong."""
    from otimus.deployment import subscription

    async def run() -> None:
        async for news in subscription.connect(load_settings(), address):
            echo(news)

    asyncio.run(run())
