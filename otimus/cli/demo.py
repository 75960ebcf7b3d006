"""`otimus demo` and `otimus sandbox`: a chat in the terminal, in which you are the patient."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from otimus.cli.examples import EXAMPLES, clinic_file
from otimus.cli.terminal import prepare_terminal
from otimus.settings import EXAMPLE_CLINIC, load_settings
from scheduling import load_clinic


def demo(
    clinic: Annotated[
        Path | None,
        Argument(help="A clinic file, or an example with an invented week: fetal (the default) or general."),
    ] = None,
    tools: Annotated[bool, Option("--tools", help="Show the tool calls from the start.")] = False,
    empty: Annotated[bool, Option("--empty", help="Leave the invented week out, and start sooner.")] = False,
    port: Annotated[int, Option(min=0, max=65535, help="The console's port. Default: any free one.")] = 0,
) -> None:
    """Chat with the assistant as a patient, or pipe a conversation in, one message a line.

    It takes the model's settings and OTIMUS_TOOL_*, and never your database, Redis, SMTP server or WTS account.
    """
    from anyio.from_thread import start_blocking_portal

    from otimus.demo.screen import Screen

    file = clinic_file(clinic or EXAMPLE_CLINIC)
    # Another clinic's integrations may be live, and must not hear of invented patients.
    seeded = file in EXAMPLES.values() and not empty
    settings, loaded = load_settings(), load_clinic(file)
    prepare_terminal()
    screen = Screen()
    with suppress(KeyboardInterrupt), start_blocking_portal() as portal, ExitStack() as stack:
        with screen.waiting("Starting, and inventing a week for the console" if seeded else "Starting"):
            from otimus.demo.chat import DemoChat
            from otimus.demo.service import open_demo

            opening = open_demo(settings, loaded, file, port=port, seeded=seeded)
            running = stack.enter_context(portal.wrap_async_context_manager(opening))
        with suppress(KeyboardInterrupt):
            DemoChat(running, portal, screen, tools=tools).run()


def sandbox(clinic: Annotated[str, Option(help="The clinic to write to. Default: the first.")] = "") -> None:
    """Play the WTS account at WTS_BASE_URL, with a chat in which you are the patient. See `otimus init --sandbox`."""
    from anyio.from_thread import start_blocking_portal

    from otimus.demo.rehearsal import open_rehearsal
    from otimus.demo.rehearsal_chat import RehearsalChat
    from otimus.demo.screen import Screen

    prepare_terminal()
    screen = Screen()
    opening = open_rehearsal(load_settings(), clinic, partial(screen.say, style="yellow"))
    with suppress(KeyboardInterrupt), start_blocking_portal() as portal, ExitStack() as stack:
        chat = RehearsalChat(stack.enter_context(portal.wrap_async_context_manager(opening)), screen)
        stack.callback(portal.start_task_soon(chat.watch).cancel)
        chat.welcome()
        with suppress(KeyboardInterrupt):
            for line in takewhile(lambda line: line.lower() != "/quit", filter(None, map(str.strip, sys.stdin))):
                if not sys.stdin.isatty():
                    screen.say(f"\nYou: {line}")
                portal.call(chat.take, line)
