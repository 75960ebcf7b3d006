"""A patient's data, whole and for a program to read."""

import json
from datetime import date, datetime
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Connection, Row, select

from conversation.privacy._records import KeptBecause, Records
from conversation.privacy._tables import rows_of
from scheduling import Clinic
from storage import Database, function_calls, opt_outs

_SURELY_ABOUT_HER = (KeptBecause.GUARDIAN, KeptBecause.SHARED_PHONE, KeptBecause.SHARED_CPF)
"""Even a count of the rest could tell her of a namesake, or tell a stranger of the owner of a CPF that he typed."""


async def export_patient(database: Database, clinic: Clinic, records: Records, now: datetime) -> str:
    """JSON: each table's rows, with times on the clinic's clock."""

    def write_moment(value: date) -> str:
        return (value.astimezone(clinic.zone) if isinstance(value, datetime) else value).isoformat()

    heading = {
        "clinic": clinic.name,
        "exported_at": now,
        "withheld_conversations": sorted(records.shared),
        "in_appointments_of_others": {
            each.why: len(each) for each in records.elsewhere if each.why in _SURELY_ABOUT_HER
        },
    }
    tables = await database.read(read_tables, records)
    for row in tables["appointments"]:
        row.update(clinic.ids.names(SimpleNamespace(**row))._asdict())
    return json.dumps(heading | tables, default=write_moment, ensure_ascii=False, indent=2) + "\n"


def read_tables(connection: Connection, records: Records) -> dict[str, list[dict[str, Any]]]:
    """All that may be shown to her, by table."""
    hers = rows_of(records.conversations - records.shared, records.appointment_ids, records.calls, records.entry_ids)
    hers[function_calls] &= function_calls.c.conversation_id.not_in(records.shared)
    hers[opt_outs] = (opt_outs.c.clinic_id == records.clinic_id) & opt_outs.c.contact_key.in_(records.opt_outs)
    return {
        table.name: [_copy(row) for row in connection.execute(select(table).where(rows).order_by(*table.primary_key))]
        for table, rows in reversed(hers.items())
    }


def _copy(row: Row[Any]) -> dict[str, Any]:
    """She may know where her data went, but the rest of a webhook's address can be the clinic's secret."""
    copy = row._asdict()
    if copy.get("kind") == "webhook":
        copy["payload"] |= {"to": urlsplit(copy["payload"]["to"]).hostname}
    return copy
