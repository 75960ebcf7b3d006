"""A name as a recogniser writes it, and as she spells or corrects it."""

import re

from language.facts import Asked, read_facts
from language.intent import Intent, read_intents
from language.speech import is_a_part_of, is_pronounceable, is_spelling, respell, without_spelling
from reception.state import Question, Turn
from reception.state.commands import Command, Set, Spelled

_ABOUT_HER = (Question.IDENTITY, Question.GUARDIAN, Question.READ_BACK, Question.CHANGE, Question.PHONE)
_A_PAUSE_IN_A_NAME = re.compile(r"\b([A-ZÀ-Ú][a-zà-ú]+)[.,]+(?= (?:[Dd][aeo]s? )?[A-ZÀ-Ú][a-zà-ú]+\b)")
_A_SURNAME_WITH_A_PARTICLE = re.compile(r"(?i)(?:[ée] )?(d[aeo]s? [^\W\d]+(?: [^\W\d]+){0,3})[.!]?")
_A_WORD = re.compile(r"(?:[Éé] )?([A-ZÀ-Ú][a-zà-ú]+)[.!?]?")
_LETTERS_RUN_TOGETHER = re.compile(r"\b(?!CPF)[A-Z]{3,}\b")


def read_spelling(turn: Turn, text: str) -> tuple[str, list[Command]]:
    """Returns the text with a name that she gives spelled as she said, and the commands that mend one given before."""
    question, patient = turn.dialogue.question, turn.draft.patient
    if question not in _ABOUT_HER:
        return text, []
    field = "guardian" if question is Question.GUARDIAN else "name"
    if question in (Question.IDENTITY, Question.GUARDIAN) and not getattr(patient, field):
        said = _LETTERS_RUN_TOGETHER.sub(lambda run: run[0] if is_pronounceable(run[0]) else "", text)
        if not re.search(r"\w", said := _with_the_name_spelled(turn, said.strip())):
            return text, [Spelled("")] if re.search(r"\w", text) else []
        text = said
        if (first := turn.draft.first_name) and (surname := _lone_surname(turn, text)):
            return f"{first} {surname}", []
        return _A_PAUSE_IN_A_NAME.sub(r"\1", text), []
    if patient.returning:  # her name is as it is on file
        return text, []
    for field in ("name", "guardian"):
        if (name := getattr(patient, field)) and (mended := respell(name, text)):
            return text, [Set({"patient": patient.model_copy(update={field: mended.name})}), Spelled(mended.word)]
    return text, [Spelled("")] if patient.name and is_spelling(text) else []


def _lone_surname(turn: Turn, text: str) -> str:
    """One that is a name only after her first name: "da Luz", or an everyday word such as "Sola"."""
    if found := _A_SURNAME_WITH_A_PARTICLE.fullmatch(text):
        return found[1]
    if not (found := _A_WORD.fullmatch(text)) or read_intents(text).sure - {Intent.NONE, Intent.OFF_TOPIC}:
        return ""
    alone, joined = (
        read_facts(one, turn.today, Asked.IDENTITY).identity for one in (text, f"{turn.draft.first_name} {found[1]}")
    )
    return found[1] if joined.name and not alone else ""


def _with_the_name_spelled(turn: Turn, text: str) -> str:
    plain = without_spelling(text)
    if plain == text.strip():
        return text
    opening, _, last = plain.rpartition(",")
    if is_a_part_of(opening, last):  # "Thaís Melo, Thaís com TH"
        plain = opening
    identity = read_facts(_A_PAUSE_IN_A_NAME.sub(r"\1", plain), turn.today, Asked.IDENTITY).identity
    mended = respell(identity.name or identity.first_name or "", text)
    if mended is None:
        return plain if identity.name or is_spelling(text) else text
    return ", ".join([mended.name, *([f"{identity.birth_date:%d/%m/%Y}"] if identity.birth_date else [])])
