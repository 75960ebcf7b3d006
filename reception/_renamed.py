"""Brings the names in a stored conversation up to date with the clinic file."""

from dataclasses import replace

from reception._facts import ReadBack
from reception._turn import Turn
from scheduling import Clinic, Visit


def update_names(turn: Turn) -> None:
    """Call it before anything reads the turn's facts. A read-back keeps its id, which is the booking's key."""
    clinic, facts, draft = turn.clinic, turn.facts, turn.facts.draft

    def exams(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(clinic.current_name("procedure", name) for name in names)

    facts.last_exams, draft.exams = exams(facts.last_exams), exams(draft.exams)
    draft.unclear_exams = tuple(tuple(dict.fromkeys(exams(names))) for names in draft.unclear_exams)
    draft.insurance = clinic.current_name("insurance", draft.insurance)
    draft.doctor = clinic.current_name("doctor", draft.doctor)
    draft.unclear_doctors = tuple(dict.fromkeys(clinic.current_name("doctor", name) for name in draft.unclear_doctors))
    draft.unit = draft.unit and clinic.current_name("unit", draft.unit)  # here, empty means any
    draft.offers = tuple(_visit(clinic, visit) for visit in draft.offers)
    draft.shown = tuple(_visit(clinic, visit) for visit in draft.shown)
    draft.read_back = draft.read_back and _read_back(clinic, draft.read_back)
    if turn.unfinished and turn.unfinished.action == "book":
        booking = _read_back(clinic, ReadBack.model_validate(turn.unfinished.data))
        turn.unfinished = turn.unfinished.model_copy(update={"data": booking.model_dump(mode="json")})


def _read_back(clinic: Clinic, read_back: ReadBack) -> ReadBack:
    return read_back.model_copy(update={"visit": _visit(clinic, read_back.visit)})


def _visit(clinic: Clinic, visit: Visit) -> Visit:
    slots = tuple(
        replace(
            slot,
            procedure=clinic.current_name("procedure", slot.procedure),
            doctor=clinic.current_name("doctor", slot.doctor),
            room=clinic.current_name("room", slot.room, unit=visit.unit),
        )
        for slot in visit.slots
    )
    insurance, unit = clinic.current_name("insurance", visit.insurance), clinic.current_name("unit", visit.unit)
    return replace(visit, slots=slots, insurance=insurance, unit=unit)
