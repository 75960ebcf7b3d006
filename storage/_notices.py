"""Messages that the clinic starts: reminders, news of what the staff changed, and the waitlist's offers."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Table, Text

from storage._schema import Instant, Serial, metadata

notices = Table(
    "notices",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("key", Text, nullable=False, unique=True, doc="Two workers that queue the same reminder queue one."),
    Column("clinic_id", Text, nullable=False),
    Column(
        "appointment_id", ForeignKey("appointments.id", ondelete="CASCADE"), doc="The first exam. An offer has none."
    ),
    Column("visit_id", Text, nullable=False),
    Column("starts_at", Instant, nullable=False, doc="The time that it told her."),
    Column("kind", Text, nullable=False, doc="reminder, booked, moved, cancelled, absence, kept, pending or offer."),
    Column("contact_key", Text, nullable=False),
    Column("outbox_id", ForeignKey("outbox.id", ondelete="CASCADE")),
    Column("sms_id", BigInteger, doc="The outbox row of the one SMS that stands in for it."),
    Column("created_at", Instant, nullable=False),
    Column("asked_at", Instant, doc="When she was asked which of several reminders she meant."),
    Column("answer", Text, doc="yes or no."),
    Index("notices_by_visit", "clinic_id", "visit_id"),
    Index("notices_by_contact", "contact_key", "starts_at"),
    Index("notices_by_appointment", "appointment_id"),
    Index("notices_by_outbox", "outbox_id"),
    Index("notices_by_sms", "sms_id"),
)

opt_outs = Table(
    "opt_outs",
    metadata,
    Column("clinic_id", Text, primary_key=True),
    Column("contact_key", Text, primary_key=True, doc="Wants no reminders."),
    Column("since", Instant, nullable=False),
)
