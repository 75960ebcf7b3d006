"""Brings the names in a stored conversation up to date with the clinic file."""

from dataclasses import replace

from reception.state._draft import Draft
from reception.state._proposal import Proposal
from reception.state._turn import Turn
from scheduling import Clinic, Visit


def update_names(turn: Turn) -> None:
    """Replaces the former names in the dialogue and in an unfinished booking with the clinic file's current ones.

    Call it before anything reads the dialogue. A proposal keeps its id, which is the booking's key.
    """
    clinic, dialogue = turn.clinic, turn.dialogue
    dialogue.last_exams = _exams(clinic, dialogue.last_exams)
    dialogue.exams_before_order = _exams(clinic, dialogue.exams_before_order)
    dialogue.draft = _draft(clinic, dialogue.draft)
    dialogue.waiting = tuple(_draft(clinic, each) for each in dialogue.waiting)
    if turn.unfinished and turn.unfinished.action in ("book", "change"):
        booking = _proposal(clinic, Proposal.model_validate(turn.unfinished.data))
        turn.unfinished = turn.unfinished.model_copy(update={"data": booking.model_dump(mode="json")})


def _draft(clinic: Clinic, draft: Draft) -> Draft:
    names = {
        "exams": _exams(clinic, draft.exams),
        "unclear_exams": tuple(_exams(clinic, names) for names in draft.unclear_exams),
        "later_exams": _exams(clinic, draft.later_exams),
        "companions_exams": _exams(clinic, draft.companions_exams),
        "insurance": clinic.current_name("insurance", draft.insurance),
        "companions_insurance": clinic.current_name("insurance", draft.companions_insurance),
        "doctor": clinic.current_name("doctor", draft.doctor),
        "unclear_doctors": tuple(dict.fromkeys(clinic.current_name("doctor", name) for name in draft.unclear_doctors)),
        "unit": draft.unit and clinic.current_name("unit", draft.unit),  # here, empty means any
        "offers": tuple(renamed_visit(clinic, visit) for visit in draft.offers),
        "shown": tuple(renamed_visit(clinic, visit) for visit in draft.shown),
        "read_back": draft.read_back and _proposal(clinic, draft.read_back),
    }
    return draft.model_copy(update=names)


def _exams(clinic: Clinic, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(clinic.current_name("procedure", name) for name in names))


def _proposal(clinic: Clinic, proposal: Proposal) -> Proposal:
    later = tuple(renamed_visit(clinic, visit) for visit in proposal.later)
    return proposal.model_copy(update={"visit": renamed_visit(clinic, proposal.visit), "later": later})


def renamed_visit(clinic: Clinic, visit: Visit) -> Visit:
    slots = tuple(
        replace(
            slot,
            procedure=clinic.current_name("procedure", slot.procedure),
            doctor=clinic.current_name("doctor", slot.doctor),
            room=clinic.current_name("room", slot.room, unit=visit.unit),
        )
        for slot in visit.slots
    )
    insurance = clinic.current_name("insurance", visit.insurance)
    unit = clinic.current_name("unit", visit.unit)
    return replace(visit, slots=slots, insurance=insurance, unit=unit)
