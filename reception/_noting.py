"""Takes down what the patient says. It runs on every turn, whoever then answers."""

import asyncio
import re
from dataclasses import replace
from datetime import date

from language.facts import Asked, Identity, read_facts
from language.facts import Facts as Stated
from reception._facts import Draft, Facts, Question
from reception._heard import LONGEST_REREAD, Heard, hear
from reception._noting_patient import note_patient
from reception._noting_request import note_request
from reception._noting_time import note_time
from reception._turn import Turn

_ASKED = {
    Question.OPTION: Asked.OPTION,
    Question.NEAREST: Asked.OPTION,
    Question.DAY: Asked.DAY,
    Question.GESTATION: Asked.GESTATION,
    Question.RETURNING: Asked.IDENTITY,
    Question.IDENTITY: Asked.IDENTITY,
    Question.GUARDIAN: Asked.GUARDIAN,
}


async def take_notes(turn: Turn) -> None:
    """Reads the messages in order, so that a correction later in a burst wins."""
    facts, before = turn.facts, turn.facts.draft.model_copy()
    for said in turn.said:
        if not said.readable:
            continue
        heard = _read(turn, said.text, said.written_at.astimezone(turn.now.tzinfo).date(), _asked(facts, before))
        note_patient(turn, heard)
        note_request(turn, heard)
        note_time(turn, heard)
        turn.work.heard = turn.work.heard.then(heard)
        await asyncio.sleep(0)  # other chats go on between the messages of a burst
    turn.work.progressed = facts.draft != before
    if turn.work.progressed:
        facts.draft.read_back = None
    turn.work.noted = facts.draft.model_copy()


def _asked(facts: Facts, before: Draft) -> Asked:
    if facts.draft.choice != before.choice and facts.draft.choice:
        return Asked.IDENTITY  # she chose earlier in this burst, and what follows is her data
    return _ASKED.get(facts.question, Asked.NOTHING)


def _read(turn: Turn, text: str, written_on: date, asked: Asked) -> Heard:
    options = [visit.start for visit in turn.facts.draft.shown]
    stated = read_facts(text, written_on, asked, options)
    may_choose = bool(options) and len(text.split()) > 1 and len(text) <= LONGEST_REREAD
    if asked is Asked.IDENTITY and may_choose and not (stated.identity or stated.chosen):
        stated = replace(stated, chosen=read_facts(text, written_on, Asked.OPTION, options).chosen)  # "prefiro o 2"
    if asked is Asked.IDENTITY and not stated.identity and re.fullmatch(r"\D{0,12}(\d\d){1,2}\W*", text):
        stated = _with_the_day_before(turn, text, written_on) or stated
    return hear(turn.clinic, text, stated)


def _with_the_day_before(turn: Turn, year: str, written_on: date) -> Stated | None:
    """A year of birth sent after its day and month."""
    earlier = "".join(turn.facts.words[-2:-1])
    lacked_it = read_facts(earlier, written_on, Asked.IDENTITY).identity.invalid_birth_date
    whole = read_facts(f"{earlier}, ano {year}", written_on, Asked.IDENTITY).identity.birth_date
    return Stated(identity=Identity(birth_date=whole)) if lacked_it and whole else None
