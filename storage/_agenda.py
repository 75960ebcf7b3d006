"""The built-in agenda, which also mirrors bookings made in outside calendars.

The database refuses rows that overlap for a doctor or a room, but for the seats of a class or of a period by order of
arrival. Migration 0009 has the whole rule.
"""

from sqlalchemy import JSON, Boolean, Column, Date, Index, Integer, Table, Text, UniqueConstraint, false

from storage._schema import Instant, Serial, metadata

appointments = Table(
    "appointments",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("clinic_id", Text, nullable=False),
    Column("visit_id", Text, nullable=False),
    Column("position", Integer, nullable=False, server_default="0"),  # within the visit
    # Or "block", time that the staff keep free; or "hold", time that is on offer to someone on the waitlist.
    Column("kind", Text, nullable=False, server_default="exam"),
    Column("status", Text, nullable=False, server_default="booked"),
    Column("source", Text, nullable=False),  # "agent" or "staff"
    Column("starts_at", Instant, nullable=False),
    Column("ends_at", Instant, nullable=False),
    Column("busy_until", Instant, nullable=False),  # the end plus the gap; at most a day after the start
    Column("doctor", Text, nullable=False, server_default=""),
    Column("unit", Text, nullable=False, server_default=""),
    Column("room", Text, nullable=False, server_default=""),
    Column("procedure", Text, nullable=False, server_default=""),
    Column("insurance", Text, nullable=False, server_default=""),
    Column("plan", Text, nullable=False, server_default=""),
    Column("price_cents", Integer),
    Column("twins", Boolean, nullable=False, server_default=false()),
    Column("remote", Boolean, nullable=False, server_default=false()),
    Column("follow_up", Boolean, nullable=False, server_default=false()),
    Column("price_from", Boolean, nullable=False, server_default=false()),
    Column("by_arrival", Boolean, nullable=False, server_default=false()),  # the times are the period's
    Column("seat", Integer, nullable=False, server_default="1"),  # from 1 to `capacity`
    Column("capacity", Integer, nullable=False, server_default="1"),  # as the clinic file had it at the booking
    Column("series_id", Text, nullable=False, server_default=""),
    Column("patient_name", Text, nullable=False, server_default=""),
    Column("search_name", Text, nullable=False, server_default=""),  # in lower case, without accents
    Column("cpf", Text, nullable=False, server_default=""),
    Column("cpf_is_guardians", Boolean, nullable=False, server_default=false()),
    Column("birth_date", Date),
    Column("guardian", Text, nullable=False, server_default=""),
    Column("contact_key", Text, nullable=False, server_default=""),
    Column("phone", Text, nullable=False, server_default=""),
    Column("conversation_id", Text),
    Column("external_id", Text),
    Column("external_key", Text, nullable=False, server_default=""),  # what we called it there, if we moved it
    Column("approval", Text, nullable=False, server_default=""),  # pending, accepted or rejected, if it needed one
    Column("approval_untold", Boolean, nullable=False, server_default=false()),  # she has yet to hear the answer
    Column("replaces", Integer),  # on a block: the exam that an outside calendar is moving to this time
    Column("note", Text, nullable=False, server_default=""),
    Column("overridden", Text, nullable=False, server_default=""),  # the rules that the staff knowingly broke
    Column("overridden_by", Text, nullable=False, server_default=""),
    Column("displaced", JSON),  # of a block: the ids of the exams that it was put over
    Column("created_at", Instant, nullable=False),
    Column("moved_at", Instant),
    UniqueConstraint("clinic_id", "visit_id", "position", name="appointments_visit"),
    # The last three let the staff's search pass over rows without reading them.
    Index("appointments_by_start", "clinic_id", "starts_at", "search_name", "cpf", "contact_key"),
    Index("appointments_by_contact", "clinic_id", "contact_key", "starts_at"),
    Index("appointments_by_cpf", "clinic_id", "cpf", "starts_at"),
    Index("appointments_by_doctor", "clinic_id", "doctor", "starts_at"),
    Index("appointments_by_room", "clinic_id", "room", "starts_at"),
    Index("appointments_by_replaces", "clinic_id", "replaces"),
)
