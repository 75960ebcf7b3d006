"""`otimus sandbox`."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from itertools import takewhile
from typing import Annotated

from typer import Option

from otimus._demo.terminal import prepare_terminal
from otimus._settings import load_settings


def sandbox(clinic: Annotated[str, Option(help="The clinic to write to. Default: the first.")] = "") -> None:
    """Play the WTS account at WTS_BASE_URL, with a chat in which you are the patient. See `otimus init --sandbox`."""
    from anyio.from_thread import start_blocking_portal

    from otimus._demo.screen import Screen
    from otimus._going_live.chat import Chat
    from otimus._going_live.rehearsal import open_rehearsal

    prepare_terminal()
    screen = Screen()
    opening = open_rehearsal(load_settings(), clinic, partial(screen.say, style="yellow"))
    with suppress(KeyboardInterrupt), start_blocking_portal() as portal, ExitStack() as stack:
        chat = Chat(stack.enter_context(portal.wrap_async_context_manager(opening)), screen)
        stack.callback(portal.start_task_soon(chat.watch).cancel)
        chat.welcome()
        with suppress(KeyboardInterrupt):
            for line in takewhile(lambda line: line.lower() != "/quit", filter(None, map(str.strip, sys.stdin))):
                if not sys.stdin.isatty():
                    screen.say(f"\nYou: {line}")
                portal.call(chat.take, line)
