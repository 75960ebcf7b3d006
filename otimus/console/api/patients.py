"""A patient's rights over her data. Each is a POST, so that no CPF or phone is part of an address."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fastapi import Response

from conversation.privacy import WhichPerson
from otimus.console.api.routing import CONFLICT, AtClinic, staff_routes
from otimus.console.staff import patients
from otimus.console.staff.patients import DataHeld, Erasure, Who
from scheduling import InvalidField

routes = staff_routes("privacy")


@routes.post("/patients/find")
async def find_patient(who: Who, staff: AtClinic) -> DataHeld:
    with _needing_a_name():
        return await patients.find(staff, who)


@routes.post("/patients/export", response_model=dict[str, Any])
async def export_patient(who: Who, staff: AtClinic) -> Response:
    """The header `X-Reference` has the code under which the audit log has it."""
    with _needing_a_name():
        reference, text = await patients.export(staff, who)
    return Response(text, media_type="application/json", headers={"X-Reference": reference})


@routes.post("/patients/erase", responses=CONFLICT)
async def erase_patient(who: Erasure, staff: AtClinic) -> DataHeld:
    """For good. Answers what was erased and, in `kept`, what stays and why."""
    with _needing_a_name():
        return await patients.erase(staff, who)


@contextmanager
def _needing_a_name() -> Iterator[None]:
    try:
        yield
    except WhichPerson as error:
        raise InvalidField("name", str(error)) from None
