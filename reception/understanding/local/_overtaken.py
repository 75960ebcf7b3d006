"""A message can be delivered after a later one was answered. The older never overrides the newer."""

from dataclasses import replace

from language.intent import Intent
from reception.state import Draft, Person, Said, Turn, mask, mask_contacts, without_placeholders
from reception.understanding.local._message import COURTESIES, Heard
from reception.understanding.local._reader import fill_a_copy

_QUOTED = 80


async def set_overtaken_aside(turn: Turn) -> str:
    """Removes from `turn.said` the late messages that do more than add to what is known.

    Returns the words of a removed message, to be quoted to the patient, or "".
    """
    words = ""
    for said in [each for each in turn.said if each.overtaken and each.readable]:
        trial, heard, _, _ = await fill_a_copy(replace(turn, said=[said]))
        if not _only_adds(turn, trial, heard):
            turn.said.remove(said)
            if trial.work.progressed or not heard.intents & COURTESIES:
                words = _quoted(turn, said)
    return words


def _only_adds(turn: Turn, trial: Turn, heard: Heard) -> bool:
    before, after = turn.draft, trial.draft
    if Intent.PERSON in heard.intents:
        return True
    if not trial.work.progressed:
        return heard.asks or (turn.dialogue.stage == "greeted" and not heard.intents & COURTESIES)
    if not before.wanted and turn.dialogue.reached != "greeted":  # she has since booked, or given up
        return False
    if (before.when or before.choice) and (before.when, before.choice) != (after.when, after.choice):
        return False
    blanks = ((Draft(), before, after), (Person(), before.patient, after.patient))
    return all(
        getattr(old, name) in (blank_value, getattr(new, name))
        for blank, old, new in blanks
        for name, blank_value in blank
        if name not in ("patient", "shown", "seen", "skipped")
    )


def _quoted(turn: Turn, said: Said) -> str:
    words = " ".join(without_placeholders(turn.dialogue, mask_contacts(mask(turn.dialogue, said.text))).split())
    return words if len(words) <= _QUOTED else f"{words[:_QUOTED]}…"
