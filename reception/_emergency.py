"""Emergencies get fixed guidance at once, whoever has the chat. Nothing here waits for a calendar or for WTS."""

from datetime import timedelta

from language.intent import Emergency, read_emergency
from reception._handover import absence, hand_over_later
from reception._turn import Turn
from scheduling import Reason

GUIDANCE = {
    Emergency.OBSTETRIC: "emergency_pregnancy",
    Emergency.GENERAL: "emergency",
    Emergency.SELF_HARM: "emergency_self_harm",
    Emergency.VIOLENCE: "emergency_violence",
}
_ONCE_IN = timedelta(hours=6)
"""With an attendant in the chat, the same guidance is not repeated within this time."""


def find_emergency(turn: Turn) -> Emergency | None:
    """A burst is read whole, as a sentence may be split, and then each message on its own."""
    texts = [said.text for said in turn.said if said.text]
    pregnant = turn.facts.pregnant or turn.facts.draft.last_period is not None
    readings = (read_emergency(text, pregnant=pregnant) for text in dict.fromkeys([" ".join(texts), *texts]))
    return next(filter(None, readings), None)


def give_guidance(
    turn: Turn, emergency: Emergency, detail: str = "", *, attended: bool = False, queued: bool = False
) -> None:
    facts, name = turn.facts, GUIDANCE[emergency]
    handover = hand_over_later(turn, Reason.EMERGENCY, f"{detail} Recebeu a orientação de procurar socorro.".strip())
    handover.accepted = attended or queued
    notice = turn.text("already_transferred" if handover.accepted else "transferring")
    facts.guidance, turn.work.preface = (name, turn.now), []
    facts.start_over(facts.draft.what_lasts())
    turn.settle(turn.text(name), "" if attended else f"{notice} {absence(turn)}", author="code", urgent=True)


async def answer_while_silent(turn: Turn, *, attended: bool) -> None:
    """For messages that are the staff's to answer: only an emergency gets a reply."""
    if emergency := find_emergency(turn):
        last = turn.facts.guidance
        if not (attended and last and last[0] == GUIDANCE[emergency] and turn.now - last[1] < _ONCE_IN):
            department, earlier = turn.clinic.transfer.department_for, turn.facts.transferred
            queued = earlier is not None and department(earlier) == department(Reason.EMERGENCY)
            give_guidance(turn, emergency, attended=attended, queued=queued)
