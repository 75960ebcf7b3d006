"""Who took a chat, the message that a transfer is about, retries, and the words by which the staff search."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from spelling import fold_name

revision = "0012"
down_revision = "0011"

_SERIAL = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_WORD = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
_RETRIED = sa.text("retried_at IS NOT NULL")

# A phone is found from its country code, its area code, its ninth digit, or its last eight or four digits.
_PHONE = [
    *(f"substr(NEW.contact_key, {start})" for start in (2, 4, 6)),
    *(f"substr(NEW.contact_key, length(NEW.contact_key) - {count - 1})" for count in (8, 4)),
]
_CPF = ["NEW.cpf", "substr(NEW.cpf, 4)"]  # a masked one shows from its fourth digit

_SQLITE_WORDS = """
SELECT NEW.id, value FROM (
    SELECT value FROM json_each('[' || replace(json_quote({name}), ' ', '","') || ']')
    UNION SELECT value FROM json_each(json_array({numbers}))
) WHERE value <> ''
"""
_POSTGRES_WORDS = """
SELECT DISTINCT NEW.id, value FROM unnest(string_to_array({name}, ' ') || ARRAY[{numbers}]) AS value
WHERE value <> ''
"""
_INDEXES_BY_CLINIC = """
SELECT source.name, listed.name, (SELECT count(*) FROM pragma_index_info(listed.name)), listed."unique"
FROM sqlite_master AS source, pragma_index_list(source.name) AS listed, pragma_index_info(listed.name) AS first
WHERE source.type = 'table' AND NOT listed.partial AND first.seqno = 0 AND first.name = 'clinic_id'
"""


def upgrade() -> None:
    for name in ("search_name", "taken_by"):
        op.add_column("conversations", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.add_column("transfers", sa.Column("message_id", _SERIAL))
    op.add_column("outbox", sa.Column("retried_at", sa.DateTime(timezone=True)))
    op.create_index("outbox_retried", "outbox", ["retried_at"], sqlite_where=_RETRIED, postgresql_where=_RETRIED)
    for name, table, order, which in (
        ("conversations_with_staff", "conversations", "last_inbound_at", sa.text("owner <> 'agent'")),
        ("waitlist_open", "waitlist", "id", sa.text("closed_at IS NULL")),
    ):
        op.create_index(name, table, ["clinic_id", order], sqlite_where=which, postgresql_where=which)
    _fold_contact_names()
    _index_words("conversations", "conversation_words", sa.Text(), ["search_name", "contact_key"], _PHONE)
    _index_words("appointments", "appointment_words", _SERIAL, ["search_name", "contact_key", "cpf"], _PHONE + _CPF)
    if op.get_bind().dialect.name == "sqlite":
        _describe_indexes()


def _describe_indexes() -> None:
    """SQLite assumes that an index's first column picks ten rows, so it would read a whole clinic to save a sort.

    Fixed statistics tell it that `clinic_id` picks nearly all: sqlite.org/lang_analyze.html#statanal
    """
    op.execute("ANALYZE sqlite_master")  # creates sqlite_stat1
    indexes = op.get_bind().exec_driver_sql(_INDEXES_BY_CLINIC).all()
    for table, index, columns, is_unique in indexes:
        rows = [1_000_000, 500_000, *range(10, 11 - columns, -1)]
        if is_unique:
            rows[-1] = 1
        stat = " ".join(map(str, rows))
        op.get_bind().exec_driver_sql("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", (table, index, stat))
    op.execute("ANALYZE sqlite_master")  # loads them


def _name() -> str:
    """Its words, and those with an apostrophe joined: "d avila" is also "davila"."""
    joined = "' ' || NEW.search_name"
    for particle in ("d", "o", "sant", "dell", "dall"):
        joined = f"replace({joined}, ' {particle} ', ' {particle}')"
    return f"NEW.search_name || {joined}"


def _fold_contact_names() -> None:
    chats = op.get_bind().execute(sa.text("SELECT id, contact_name FROM conversations WHERE contact_name <> ''"))
    if folded := [{"id": chat, "name": fold_name(name)} for chat, name in chats]:
        op.get_bind().execute(sa.text("UPDATE conversations SET search_name = :name WHERE id = :id"), folded)


def _index_words(source: str, table: str, key: Any, columns: list[str], numbers: list[str]) -> None:
    """Creates a table of `source`'s words, fills it, and has triggers keep it true."""
    op.create_table(
        table,
        sa.Column("row_id", key, sa.ForeignKey(f"{source}.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("word", _WORD, primary_key=True),
        sqlite_with_rowid=False,
    )
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    words = (_SQLITE_WORDS if is_sqlite else _POSTGRES_WORDS).format(name=_name(), numbers=", ".join(numbers))
    rewrite = f"DELETE FROM {table} WHERE row_id = NEW.id; INSERT INTO {table} (row_id, word) {words};"
    if is_sqlite:
        action = f"BEGIN {rewrite} END"
    else:
        body = f"BEGIN {rewrite} RETURN NULL; END"
        op.execute(f"CREATE OR REPLACE FUNCTION {table}() RETURNS trigger LANGUAGE plpgsql AS $$ {body} $$")
        action = f"EXECUTE FUNCTION {table}()"

    def on(name: str, event: str, condition: str = "") -> None:
        op.execute(f"CREATE TRIGGER {table}_{name} AFTER {event} ON {source} FOR EACH ROW {condition} {action}")

    on("fill", "UPDATE")
    op.execute(f"UPDATE {source} SET search_name = search_name")
    op.execute(f"DROP TRIGGER {table}_fill" + ("" if is_sqlite else f" ON {source}"))
    on("insert", "INSERT")
    differs = " OR ".join(f"NEW.{column} <> OLD.{column}" for column in columns)
    on("update", f"UPDATE OF {', '.join(columns)}", f"WHEN ({differs})")
    op.create_index(f"{table}_by_word", table, ["word"])
