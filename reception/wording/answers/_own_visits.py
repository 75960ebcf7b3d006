"""When and where her own visits are."""

from collections.abc import Iterator, Sequence

from language.facts import write_time, write_when
from reception.state import Turn, first_name
from reception.state.commands import Named
from reception.wording._visits import preparations, write_address, write_appointment, write_doctors
from scheduling import Appointment


def appointments(turn: Turn, named: Named) -> str:
    if turn.work.appointments is None:
        return ""
    if turn.on_a_call and turn.draft.chosen and not named.appointments:  # she asks of the one being booked
        return turn.text("not_booked_yet")
    earlier = [_write_earlier_today(turn, one) for one in turn.work.earlier_today]
    if not (hers := named.appointments):
        return "\n".join(earlier) or turn.text("no_appointment")
    places = _places(turn, [(one.unit, one.remote) for one in hers])
    return "\n".join(
        [*earlier, *_write_appointments(turn, hers), *places, *preparations(turn, [one.procedure for one in hers])]
    )


def _write_appointments(turn: Turn, hers: Sequence[Appointment]) -> Iterator[str]:
    """A line for each, but one for all that remains of a series."""
    for one in hers:
        series = [other for other in turn.work.appointments or () if one.series_id and other.series_id == one.series_id]
        if any(other.is_pending for other in series):
            yield write_appointment(turn, one)
        elif len(series) < 2 or not all(other in hers for other in series):
            yield write_appointment(turn, one) + (f" {turn.text('last_session')}" if series == [one] else "")
        elif one == series[0]:
            facts = {"exam": one.procedure, "doctor": write_doctors([one.doctor]), "count": len(series)}
            ends = {"next": write_when(one), "last": write_when(series[-1])}
            yield turn.text("own_series", name=first_name(one.patient.name), **facts, **ends)


def address(turn: Turn, named: Named) -> str:
    clinic, draft = turn.clinic, turn.draft
    hers = [draft.chosen] if draft.chosen else [] if draft.wanted else turn.work.appointments or []
    places = [(unit, False) for unit in named.units] or [(one.unit, one.remote) for one in hers]
    if named.remote or (draft.wanted and draft.remote and not named.units):
        places = [("", True)] if any(exam.remote for exam in clinic.procedures) else places
    places = places or [(unit.name, False) for unit in clinic.units]
    if not any(unit or remote for unit, remote in places):
        return turn.text("address", address=clinic.address)
    return "\n".join(_places(turn, places))


def _places(turn: Turn, places: list[tuple[str, bool]]) -> list[str]:
    """From each visit's unit, and whether it is by video."""
    by_video = f"{turn.text('no_address')} {turn.clinic.remote_instructions}".strip()
    lines = (
        by_video if remote else turn.text("line_address", address=write_address(turn.clinic, unit))
        for unit, remote in places
    )
    return list(dict.fromkeys(lines))


def _write_earlier_today(turn: Turn, one: Appointment) -> str:
    facts = {"exam": one.procedure, "time": write_time(one.start), "doctor": write_doctors([one.doctor])}
    return turn.text(
        "own_period_earlier" if one.by_arrival else "own_appointment_earlier",
        name=first_name(one.patient.name),
        **facts,
    )
