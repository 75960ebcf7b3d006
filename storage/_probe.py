"""Finds out whether the database can still be written. On a full disk it can be read all the same."""

import secrets

from sqlalchemy import Column, Connection, Table, Text

from storage._schema import metadata

_FILLER_BYTES = 32_000
"""More than a message takes, so that this fails no later than the webhook does."""

probes = Table("probes", metadata, Column("id", Text, primary_key=True), Column("filler", Text, nullable=False))


def probe(connection: Connection) -> None:
    row = {"id": secrets.token_hex(), "filler": secrets.token_urlsafe(_FILLER_BYTES)}
    connection.execute(probes.insert(), row)
    connection.execute(probes.delete().where(probes.c.id == row["id"]))
