"""`otimus check`."""

import asyncio
import logging
from collections import Counter
from textwrap import indent

from typer import Exit, echo, style

from otimus._settings import Settings, load_settings

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}
_MARGIN = " " * 22


def check() -> None:
    """Try each part of the set-up, and say how to mend what fails. Nothing is sent to any patient."""
    logging.getLogger().addHandler(logging.NullHandler())  # the findings say it better
    verdicts = asyncio.run(_report(load_settings()))
    echo(f"\nFailed: {verdicts['failed']}. Warnings: {verdicts['warning']}.")
    raise Exit(1 if verdicts["failed"] else 0)


async def _report(settings: Settings) -> Counter[str]:
    from otimus._going_live import checks

    verdicts: Counter[str] = Counter()
    async for verdict, part, text, mend in checks.check(settings):
        verdicts[verdict] += 1
        lines = indent(f"{text}\n{mend}", _MARGIN).strip()
        echo(f"{style(f'{verdict:<9}', _COLOURS[verdict])}{part:<13}{lines}")
    return verdicts
