"""`otimus outbox`."""

import asyncio
from typing import Annotated, Any

from typer import Argument, BadParameter, Option, Typer, echo

outbox = Typer(help="See and retry what could not be delivered.", no_args_is_help=True)


@outbox.command("list")
def list_failed(
    dropped: Annotated[bool, Option("--dropped", help="List last week's outdated ones instead.")] = False,
) -> None:
    """List the deliveries that were given up."""
    rows = asyncio.run(_dropped() if dropped else _failed())
    for row in rows:
        echo(f"{row.id}\t{row.created_at:%Y-%m-%d %H:%M} UTC\t{row.clinic_id}\t{row.kind}\t{row.error}")
    if not rows:
        echo("No delivery was dropped." if dropped else "No delivery has failed.")


@outbox.command()
def retry(
    ids: Annotated[list[int] | None, Argument(help="From `otimus outbox list`.")] = None,
    every: Annotated[bool, Option("--all", help="Retry every failed delivery.")] = False,
) -> None:
    """Queue failed deliveries again. The running service sends those that are still true."""
    if bool(ids) == every:
        raise BadParameter("give some ids, or --all")
    failed = [row.id for row in asyncio.run(_failed())]
    if strangers := [str(each) for each in ids or [] if each not in failed]:
        raise BadParameter(f"no failed delivery has the id {', '.join(strangers)}")
    echo(f"Queued again: {asyncio.run(_retry(ids or failed))}.")


async def _failed() -> list[Any]:
    from conversation.operations import failed_deliveries
    from otimus.settings import load_settings
    from otimus.wiring import open_database

    async with open_database(load_settings()) as database:
        return await database.read(failed_deliveries)


async def _dropped() -> list[Any]:
    from conversation.operations import dropped_deliveries
    from otimus.settings import load_settings
    from otimus.wiring import open_database, wall_clock

    async with open_database(load_settings()) as database:
        return await database.read(lambda connection: list(connection.execute(dropped_deliveries(wall_clock()))))


async def _retry(ids: list[int]) -> int:
    from sqlalchemy import Connection

    from conversation.operations import failed_deliveries, retry_deliveries
    from otimus.settings import load_settings
    from otimus.wiring import open_database, wall_clock
    from storage import write_audit

    def retry(connection: Connection) -> int:
        failed = [row for row in failed_deliveries(connection) if row.id in ids]
        for row in failed:
            write_audit(connection, row.clinic_id, "terminal", "retry", wall_clock(), f"delivery:{row.id}")
        return len(retry_deliveries(connection, ids, wall_clock()))

    async with open_database(load_settings()) as database:
        return await database.write(retry)
