"""The tables behind a conversation."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, Table, Text, false, text

from storage._schema import Instant, Serial, metadata

_LOOSE = text("conversation_id IS NULL")
_RETRIED = text("retried_at IS NOT NULL")
_LIVE = text("call_ends_at IS NOT NULL")


def _conversation_id(*, nullable: bool = False) -> Column[str]:
    return Column("conversation_id", ForeignKey("conversations.id", ondelete="CASCADE"), nullable=nullable)


conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True, doc="Opaque, so that it can be logged."),
    Column("account", Text, nullable=False),
    Column("session_id", Text, nullable=False),
    Column("clinic_id", Text, doc="Null until the channel is known."),
    Column("phone", Text, nullable=False, default=""),
    Column("contact_key", Text, nullable=False, default=""),
    Column("contact_name", Text, nullable=False, default=""),
    Column("search_name", Text, nullable=False, server_default="", doc="In lower case, without accents."),
    Column("tags", JSON(none_as_null=True), doc="The contact's tags. Null until the session has been fetched."),
    Column("owner", Text, nullable=False, default="agent"),
    Column("owner_since", Instant),
    Column("taken_by", Text, nullable=False, server_default="", doc="Who took it in the console, while she has it."),
    Column("version", Integer, nullable=False, default=0, doc="Goes up with all that makes a running turn outdated."),
    Column("due_at", Instant, doc="When the next turn should run."),
    Column("burst_ends_at", Instant, doc="Further messages put the turn off no later than this."),
    Column("lease", Text, doc="Names the turn that is running."),
    Column("lease_ends_at", Instant),
    Column("attempts", Integer, nullable=False, default=0, doc="Turns begun since one last ended."),
    Column("intent", JSON(none_as_null=True), doc="The booking or transfer that the running turn began."),
    Column("facts", JSON, nullable=False, default=dict),
    Column("history", JSON, nullable=False, default=list, doc="A list of whole turns."),
    Column("last_reply_id", Serial, doc="The outbox row of the last turn's reply."),
    Column("created_at", Instant, nullable=False),
    Column("last_inbound_at", Instant),
    Column("call_state", Text, doc="A call's: open, transferring, put_through or ended. Null for a chat."),
    Column("caller", Text, doc="A call's caller id. When it is hidden, `phone` is the number that she said."),
    Column("call_ends_at", Instant, doc="When a call is ended, if nothing more is heard of it."),
    Index("conversations_live_calls", "call_ends_at", sqlite_where=_LIVE, postgresql_where=_LIVE),
    Index("conversations_due", "due_at"),
    Index("conversations_by_contact", "clinic_id", "contact_key"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", Serial, primary_key=True),
    _conversation_id(),
    Column("key", Text, nullable=False, doc="The message's id in WTS. A repeat changes nothing."),
    Column("sender", Text, nullable=False, doc="patient, attendant, or system for a hand-back."),
    Column("kind", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("media_url", Text, doc="A voice note, a photo or a file that waits to be read."),
    Column("ordered", JSON(none_as_null=True), doc="The exams read in a photo or a file, until it is answered."),
    Column("written_at", Instant, nullable=False),
    Column("received_at", Instant, nullable=False),
    Column("consumed_at", Instant),
    Column("left_to_staff", Boolean, nullable=False, default=False, doc="Consumed while the agent was silent."),
    Column("refers_to", Text, doc="WTS's id of the message that it quotes, edits or reacts to."),
    Column("edited_at", Instant),
    Column("urgent", Boolean, nullable=False, server_default=false(), doc="It reads as an emergency."),
    Index("inbox_once", "conversation_id", "key", unique=True),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Serial, primary_key=True),
    _conversation_id(nullable=True),
    Column("clinic_id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("payload", JSON, nullable=False),
    Column("status", Text, nullable=False, default="pending"),
    Column("attempts", Integer, nullable=False, default=0),
    Column("due_at", Instant, doc="Null once there is nothing left to do."),
    Column("created_at", Instant, nullable=False),
    Column("sent_at", Instant, doc="When the latest attempt began."),
    Column("remote_id", Text),
    Column("echo_id", Text, doc="An echo can carry another id than the send returned."),
    Column("error", Text, doc="What last went wrong, or why it was dropped."),
    Column("retried_at", Instant, doc="When a person last asked for it to be tried again."),
    Index("outbox_retried", "retried_at", sqlite_where=_RETRIED, postgresql_where=_RETRIED),
    Index("outbox_due", "due_at"),
    Index("outbox_by_conversation", "conversation_id", "id"),
    Index("outbox_by_status", "status"),
    Index("outbox_by_age", "clinic_id", "created_at", sqlite_where=_LOOSE, postgresql_where=_LOOSE),
    Index("outbox_by_remote_id", "remote_id"),
)

turns = Table(
    "turns",
    metadata,
    Column("id", Serial, primary_key=True),
    _conversation_id(),
    Column("clinic_id", Text, nullable=False),
    Column("at", Instant, nullable=False),
    Column("reply_id", Serial, doc="The outbox row, unless the turn was silent."),
    Column("author", Text, nullable=False),
    Column("stage", Text, nullable=False),
    Column("booked", Boolean, nullable=False),
    Column("change", Text, doc="cancelled or moved, when the turn did that to a visit."),
    Column("waited_seconds", Float, nullable=False, doc="From the last message to the commit."),
    Column("trace", JSON, nullable=False),
    Column("version", Integer, doc="The clinic's published version when the turn began."),
    Column("unanswered", Boolean, nullable=False, server_default=false(), doc="Its question waits for a manager."),
    Index("turns_unanswered", "clinic_id", "unanswered", "id"),
    Index("turns_by_conversation", "conversation_id", "at"),
    Index("turns_by_clinic", "clinic_id", "at"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("id", Serial, primary_key=True),
    _conversation_id(),
    Column("clinic_id", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("appointment_id", Serial),
    Column("message_id", Serial, doc="The outbox row with an emergency's guidance, or with a reply that was lost."),
    Column("created_at", Instant, nullable=False),
    Column("closed_at", Instant, doc="When it was concluded, alone or with its chat."),
    Index("transfers_by_conversation", "conversation_id"),
    Index("transfers_by_clinic", "clinic_id", "created_at"),
)

pauses = Table(
    "pauses",
    metadata,
    Column("clinic_id", Text, primary_key=True, doc="A clinic whose agent is switched off."),
    Column("since", Instant, nullable=False),
)
