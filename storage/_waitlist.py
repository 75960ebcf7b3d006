"""Patients who wait for a time, and the times offered to them. Doctors, exams and places are stored by id."""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text

from storage._schema import Instant, Serial, metadata

waitlist = Table(
    "waitlist",
    metadata,
    Column("id", Serial, primary_key=True, doc="Her place in the line."),
    Column("clinic_id", Text, nullable=False),
    Column("contact_key", Text, nullable=False),
    Column("phone", Text, nullable=False),
    Column("patient_name", Text, nullable=False),
    Column("cpf", Text, nullable=False),
    Column("cpf_is_guardians", Boolean, nullable=False),
    Column("birth_date", Date),
    Column("guardian", Text, nullable=False),
    Column("wanted", JSON, nullable=False, doc="The request, her wishes and the appointments that she keeps."),
    Column("keeps_at", Instant, doc="When those appointments were due as she joined."),
    Column("added_by", Text, nullable=False, doc="Empty when she joined by herself."),
    Column("created_at", Instant, nullable=False),
    Column("expires_at", Instant, nullable=False),
    Column("due_at", Instant, doc="When to look for a time again. Null once it is closed."),
    Column("closed_at", Instant),
    Column("outcome", Text, doc="Why it was closed."),
    Index("waitlist_due", "due_at"),
    Index("waitlist_by_contact", "clinic_id", "contact_key"),
)

waitlist_offers = Table(
    "waitlist_offers",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("entry_id", ForeignKey("waitlist.id", ondelete="CASCADE"), nullable=False),
    Column("clinic_id", Text, nullable=False),
    Column("outbox_id", ForeignKey("outbox.id", ondelete="SET NULL")),
    Column("visit", JSON, nullable=False),
    Column("starts_at", Instant, nullable=False),
    Column("price_cents", Integer),
    Column("held", JSON, nullable=False, doc="The rows of the agenda that hold the time."),
    Column("created_at", Instant, nullable=False),
    Column("held_until", Instant, nullable=False),
    Column("ended_at", Instant),
    Column("outcome", Text, doc="taken, declined, lapsed or withdrawn. Null while the time is held."),
    Index("waitlist_offers_by_entry", "entry_id"),
    Index("waitlist_offers_by_outbox", "outbox_id"),
    Index("waitlist_offers_by_end", "clinic_id", "ended_at"),
)
