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
            if any(_vouches(turn, visit, for_a_cpf=bool(cpfs)) for visit in await turn.calendar.history(patient)):
                proved.add(patient.cpf)
    return bool(proved) and cpfs <= proved


def _vouches(turn: Turn, visit: Appointment, *, for_a_cpf: bool) -> bool:
    """Anyone can book under another's CPF and stay away, so only a visit that the staff booked or marked proves one."""
    is_known = visit.source == "staff" or visit.status is Status.ATTENDED
    is_past = visit.end <= turn.now and visit.is_open and not visit.is_pending
    return visit.contact_key == turn.contact.key and (is_known or (is_past and not for_a_cpf))
