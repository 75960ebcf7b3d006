"""Reads a turn's photos and files as medical orders."""

import asyncio

from sqlalchemy import Connection

from conversation._slots import slot_freed
from conversation.turns._commit import Commit
from language.intent import read_emergency
from language.orders import Order
from reception import ATTACHMENTS, Turn
from storage import inbox

_MOST_IN_A_TURN = 6


async def read_orders(commit: Commit, turn: Turn) -> bool:
    """Leaves them in `turn.order`. Returns False if she wrote meanwhile, so that the turn will be dropped."""
    services, lease = commit.services, commit.lease
    fresh = {said.written_at for said in turn.said}
    files = [one for one in lease.unread if one.sender == "patient" and one.kind in ATTACHMENTS]
    files = [one for one in files if one.written_at in fresh]
    if not (files and (reader := services.order_reader)) or commit.must_commit or _may_be_urgent(turn):
        return True
    channel = services.channels[lease.row.account]
    unread = {one.id: one.media_url for one in files[:_MOST_IN_A_TURN] if one.media_url}
    async with slot_freed():
        orders = await asyncio.gather(*(reader.read(channel, address, turn.clinic) for address in unread.values()))
    read = dict(zip(unread, orders, strict=True))
    turn.order = Order.joined(read.get(one.id, Order.model_validate(one.ordered or {})) for one in files)

    def store(connection: Connection) -> bool:
        """So that the turn that follows a dropped one does not read them again."""
        is_current = lease.unchanged(connection)
        for row, order in read.items():
            waiting = inbox.update().where(inbox.c.id == row, inbox.c.media_url.is_not(None))
            connection.execute(waiting, {"ordered": order.model_dump(), "media_url": None})
        return is_current

    return await services.database.write(store)


def _may_be_urgent(turn: Turn) -> bool:
    """Even a doubtful emergency does not wait for a photo."""
    return any(read_emergency(said.text, pregnant=turn.dialogue.pregnant) for said in turn.said)
