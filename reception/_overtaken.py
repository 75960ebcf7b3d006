"""WTS can deliver a message after a later one was answered. The older never overrides the newer."""

from dataclasses import replace

from language.intent import Intent, wants_person
from reception._cpfs import mask, without_placeholders
from reception._facts import Draft, Person, Question
from reception._noting import take_notes
from reception._turn import Said, Turn, Work

_QUOTED = 80
_SMALL_TALK = {Intent.GREETING, Intent.THANKS}


async def set_overtaken_aside(turn: Turn) -> None:
    """One that only adds to what is known is read as any other. She is told of the rest, and can say it again."""
    aside = []
    for said in [each for each in turn.said if each.overtaken and each.readable]:
        trial = replace(turn, facts=turn.facts.model_copy(deep=True), said=[said], work=Work())
        await take_notes(trial)
        if not _only_adds(turn, trial):
            turn.said.remove(said)
            aside += [said] if trial.work.progressed or not trial.work.heard.intents & _SMALL_TALK else []
    if aside:
        turn.work.preface.append(turn.text("overtaken", words=_quoted(turn, aside[-1])))
    if not turn.said:
        asked = turn.facts.question
        # The question stands, but a yes counts only after the read-back itself.
        turn.settle(question=Question.NOTHING if aside and asked is Question.READ_BACK else asked)


def _only_adds(turn: Turn, trial: Turn) -> bool:
    before, after, heard = turn.facts.draft, trial.facts.draft, trial.work.heard
    if wants_person(heard.text):
        return True
    if not trial.work.progressed:
        return heard.asks or (turn.facts.stage == "greeted" and not heard.intents & _SMALL_TALK)
    if not before.wanted and turn.facts.reached != "greeted":  # she has since booked, or given up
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
    words = " ".join(without_placeholders(turn.facts, mask(turn.facts, said.text)).split())
    return words if len(words) <= _QUOTED else f"{words[:_QUOTED]}…"
