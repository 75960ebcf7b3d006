"""`otimus calls`: answers the phone, or rehearses a call in the terminal."""

import sys
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from otimus.cli.examples import clinic_file
from otimus.cli.terminal import prepare_terminal
from otimus.settings import EXAMPLE_CLINIC, StartError, load_settings
from scheduling import load_clinic


def calls(
    clinic: Annotated[
        Path | None, Argument(help="With --text: a clinic file, or an example: fetal (the default) or general.")
    ] = None,
    text: Annotated[
        bool, Option("--text", help="Rehearse a call with no account or audio: one utterance a line.")
    ] = False,
    host: Annotated[str, Option(help="The address of the worker's health check.")] = "127.0.0.1",
    port: Annotated[int, Option(min=1, max=65535)] = 8081,
) -> None:
    """Answer the phone, or rehearse a call in text. See docs/calls.md."""
    if text:
        _rehearse(clinic_file(clinic or EXAMPLE_CLINIC))
    elif clinic:
        raise StartError("A clinic is named only with --text. On a real call, the dialled number picks it.")
    else:
        _answer(host, port)


def _answer(host: str, port: int) -> None:
    import asyncio

    from otimus.service.calls import run_calls

    asyncio.run(run_calls(load_settings(), host, port))


def _rehearse(file: Path) -> None:
    from anyio.from_thread import start_blocking_portal

    from otimus.demo.call import open_text_call
    from otimus.demo.screen import Screen

    prepare_terminal()
    screen = Screen()
    opening = open_text_call(load_settings(), load_clinic(file), file, screen)
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(opening) as call,
        suppress(KeyboardInterrupt),
    ):
        portal.call(call.welcome)
        for line in takewhile(lambda line: line.lower() != "/quit", filter(None, map(str.strip, sys.stdin))):
            if not sys.stdin.isatty():
                screen.say(f"\nYou: {line}")
            portal.call(call.take, line)
        portal.call(call.hang_up)
