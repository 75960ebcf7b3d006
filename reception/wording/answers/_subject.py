"""What a question is about: what it names, or else what is being booked, or else what is already booked."""

from collections.abc import Sequence
from dataclasses import replace

from language.facts import write_list
from reception.state import Turn
from reception.state.commands import Named
from scheduling import Appointment, Procedure, VisitRequest

_COMPARED_AT_MOST = 3
LISTED_AT_MOST = 6
_SAID_AT_MOST = 8


def exams_in_question(turn: Turn, named: Named) -> tuple[str, ...]:
    """Empty when her words may mean too many."""
    clinic, draft = turn.clinic, turn.draft
    booked = tuple(dict.fromkeys(one.procedure for one in named.appointments))
    unclear = tuple(name for names in draft.unclear_exams for name in names)
    if not draft.wanted:  # after a booking, "a consulta" is that one
        unclear = _among(unclear, booked)
    theirs = tuple(dict.fromkeys(name for doctor in named.doctors for name in clinic.doctor(doctor).procedures))
    hers = draft.exams or unclear or booked
    if theirs and not named.exams:
        hers = tuple(name for name in hers if name in theirs) or theirs
    series = [one.name for one in clinic.procedures if one.series] if named.sessions else []
    narrowed = [_among(_among(_among(names, theirs), series), hers) for names in named.exams]
    exams = tuple(dict.fromkeys(name for names in narrowed for name in names)) or _among(hers or series, series)
    is_vague = len(exams) > _COMPARED_AT_MOST and not set(exams) <= {*draft.exams, *sure_exams(named)}
    known = {exam.name for exam in clinic.procedures}
    return () if is_vague else tuple(exam for exam in exams if exam in known)


def procedures_in_question(turn: Turn, named: Named) -> list[Procedure]:
    return [turn.clinic.procedure(exam) for exam in exams_in_question(turn, named)]


def request_in_question(turn: Turn, named: Named, exam: str) -> VisitRequest:
    """With whom and in what way she would have the exam."""
    draft = turn.draft
    request = draft.request(turn.today)
    booked = appointment_in_question(turn, named, exam)
    chosen = next((one for one in draft.chosen.slots if one.procedure == exam), None) if draft.chosen else None
    if booked:
        request = replace(request, doctor=booked.doctor, remote=booked.remote, follow_up=booked.follow_up)
    elif exam not in draft.exams:
        request = replace(request, remote=False, follow_up=False)
    elif chosen:
        request = replace(request, doctor=chosen.doctor)
    if named.doctors:
        request = replace(request, doctor=named.doctors[0] if len(named.doctors) == 1 else "")
    return replace(
        request,
        remote=request.remote if named.remote is None else named.remote,
        follow_up=request.follow_up if named.follow_up is None else named.follow_up,
    )


def appointment_in_question(turn: Turn, named: Named, exam: str) -> Appointment | None:
    """Her own, unless she is booking another, or asks of another doctor or kind of visit."""
    for one in () if turn.draft.wanted else named.appointments:
        is_its_kind = named.remote in (None, one.remote) and named.follow_up in (None, one.follow_up)
        if one.procedure == exam and is_its_kind and set(named.doctors) <= {one.doctor}:
            return one
    return None


def sure_exams(named: Named) -> tuple[str, ...]:
    return tuple(names[0] for names in named.exams if len(names) == 1)


def write_some(turn: Turn, names: Sequence[str], most: int = LISTED_AT_MOST) -> str:
    most = min(most, _SAID_AT_MOST) if turn.on_a_call else most
    return write_list(names) if len(names) <= most else turn.text("among_others", names=", ".join(names[:most]))


def _among(names: Sequence[str], likelier: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name in likelier) or tuple(names)
