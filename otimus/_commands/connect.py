"""`otimus connect`."""

import asyncio
from typing import Annotated

from typer import Argument, echo

from otimus._settings import load_settings


def connect(
    address: Annotated[str, Argument(help="This service's public address. Default: OTIMUS_CONSOLE_URL.")] = "",
) -> None:
    """Have WTS send its events to this service. Running it again changes only what is wrong."""
    from otimus._going_live import subscription

    async def run() -> None:
        async for news in subscription.connect(load_settings(), address):
            echo(news)

    asyncio.run(run())
