"""Every clinic that was ever served, with its versions. Its data does not depend on how its file is named."""

from sqlalchemy import JSON, Boolean, Column, Integer, Table, Text

from storage._schema import Instant, metadata

clinics = Table(
    "clinics",
    metadata,
    Column("id", Text, primary_key=True, doc="Its file's first name. The other tables hold it as clinic_id."),
    Column("stems", JSON, nullable=False, doc="The names that its file has had, with the present one first."),
    Column("channel", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("source", Text, nullable=False, doc="The text of the published version."),
    Column("ids", JSON, nullable=False, doc="Those of its doctors, procedures, insurers, units and rooms."),
    Column("missing_since", Instant),
    Column("alerted", Text, nullable=False, default="", doc="Names the trouble that the operator was last told of."),
    Column("version", Integer, nullable=False, server_default="1", doc="The published one."),
    Column("file", JSON, nullable=False, server_default="{}", doc="Its file, as it was last accepted."),
)

clinic_versions = Table(
    "clinic_versions",
    metadata,
    Column("clinic_id", Text, primary_key=True),
    Column("id", Integer, primary_key=True, autoincrement=False, doc="Each clinic counts its own, from 1."),
    Column("published_at", Instant, nullable=False),
    Column("published_by", Text, nullable=False),
    Column("origin", Text, nullable=False, doc="file, console or restore."),
    Column("restores", Integer, doc="The version that it publishes again."),
    Column("overrules", Boolean, nullable=False, doc="The file changed something that the console had changed too."),
    Column("source", Text, nullable=False),
)

clinic_drafts = Table(
    "clinic_drafts",
    metadata,
    Column("clinic_id", Text, primary_key=True),
    Column("base", Integer, nullable=False, doc="The version of which it is an edit."),
    Column("editors", JSON, nullable=False),
    Column("source", Text, nullable=False),
)
