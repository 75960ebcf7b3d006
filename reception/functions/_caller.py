"""Whether a function may be asked about a phone or a CPF. Caller ID can be forged, and a CPF is no secret."""

from contextlib import suppress
from typing import Any

from reception.functions._input import cpfs_in
from reception.state import Turn
from scheduling import Appointment, CalendarError, Status


async def is_hers(turn: Turn, values: dict[str, Any]) -> bool:
    """Whether the input names nobody, or only patients of this phone whose birth dates she has given."""
    cpfs = cpfs_in({name: value for name, value in values.items() if name != "telefone"})
    if not cpfs and "telefone" not in values:
        return True
    await turn.recall()
    proved = set()
    with suppress(CalendarError):
        for patient in turn.work.patients:
            if any(_vouches(turn, visit) for visit in await turn.calendar.history(patient)):
                proved.add(patient.cpf)
    return bool(proved) and cpfs <= proved


def _vouches(turn: Turn, visit: Appointment) -> bool:
    """Anyone can book in any name, so a visit counts only once it has taken place, or if the staff booked it."""
    has_come = visit.status is Status.ATTENDED or (visit.end <= turn.now and visit.status is not Status.NO_SHOW)
    return visit.contact_key == turn.contact.key and (has_come or visit.source == "staff")
