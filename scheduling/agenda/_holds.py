"""Times that are kept for one patient while she is asked. Each function runs in its caller's transaction.

A hold is busy to everyone else, counts towards the insurer's quota, names nobody, and is never an appointment.
"""

from collections.abc import Collection
from datetime import datetime
from uuid import uuid4

from sqlalchemy import Connection, delete, insert

from scheduling.agenda import _rows
from scheduling.agenda._admission import seated
from scheduling.agenda._rows import ROW
from scheduling.availability._visits import Visit, Why
from scheduling.clinic._clinic import Clinic
from storage import appointments


def hold_visit(connection: Connection, clinic: Clinic, visit: Visit, now: datetime) -> tuple[int, ...]:
    """Holds the visit's time, or one seat of it, and returns the rows' ids. There are none if it is not free."""
    _rows.lock(connection, clinic)
    if isinstance(fitted := seated(connection, clinic, visit), Why):
        return ()
    shared = {"clinic_id": clinic.id, "visit_id": uuid4().hex, "kind": "hold", "source": "agent", "created_at": now}
    rows = [
        shared | _rows.slot_columns(clinic, fitted, slot) | {"position": position}
        for position, slot in enumerate(fitted.slots)
    ]
    return tuple(sorted(connection.scalars(insert(appointments).returning(ROW.id), rows)))


def release_holds(connection: Connection, clinic_id: str, ids: Collection[int]) -> None:
    """Frees the time. Ids that are gone, or that are not holds, are passed over."""
    if ids:
        _rows.lock_id(connection, clinic_id)
        connection.execute(delete(appointments).where(ROW.clinic_id == clinic_id, ROW.kind == "hold", ROW.id.in_(ids)))
