"""Every clinic that was ever served, so that its data does not depend on how its file is named or spelled."""

from sqlalchemy import JSON, Column, Table, Text

from storage._schema import Instant, metadata

clinics = Table(
    "clinics",
    metadata,
    Column("id", Text, primary_key=True, doc="Its file's first name. The other tables hold it as clinic_id."),
    Column("stems", JSON, nullable=False, doc="The names that its file has had, with the present one first."),
    Column("channel", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("source", Text, nullable=False, doc="The text of the last version that was accepted."),
    Column("ids", JSON, nullable=False, doc="Those of its doctors, procedures, insurers, units and rooms."),
    Column("missing_since", Instant),
    Column("alerted", Text, nullable=False, default="", doc="Names the trouble that the operator was last told of."),
)
