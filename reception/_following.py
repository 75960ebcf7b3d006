"""Reads the model's reply as the patient will: what it asks, and which options it lists.

Her next "o segundo" or "12" then means the same to code, and guided mode can take over at any point.
"""

import re

from langchain_core.messages import AIMessage

from language import fold
from language.claims import find_times, respell
from language.intent import Intent
from reception._booking_request import BookingRequest
from reception._facts import Question
from reception._noting_patient import first_name, known_patients
from reception._questions import identity
from reception._turn import Turn
from reception._wording import write_short_read_back
from scheduling import Visit

_DAY = re.compile(r"\b(\d\d?)/(\d\d?)\b")
_CLOSING_QUESTION = re.compile(
    r"(?:^|(?<=[.!\n]))[^.!?\n]*\b(?:(?:posso|podemos) (?:confirm|segu|pross|marc|agend)|confirm[oa]\b|sigo\b"
    r"|algo mais|mais alg)[^.!?\n]*\?\W*$",
    re.IGNORECASE,
)
"""Only code's own question counts as a read-back, so it takes this one's place."""
_CUES = {
    Question.FIT_IN: r"(quer|posso)(?![^.?]*\bou\b)[^.?]* encaixe[^.?]*\?\W*$",
    Question.STAFF: r"(quer que eu|posso)(?![^.?]*\bou\b)[^.?]* (equipe|atendente|recepcao)[^.?]*\?\W*$",
    Question.GUARDIAN: r"nome .*responsavel",
    Question.IDENTITY: r"cpf|nome completo|nascimento",
    Question.GESTATION: r"quantas semanas|menstruacao|\bdum\b|idade gestacional\b.*\?",
    Question.PLAN: r"qual .*\bplano\b|\bplano\b(?![^.?]*particular)[^.?]* ou [^.?]*\?",
    Question.INSURANCE: r"convenio[^.]*\?|particular ou",
    Question.PRIVATE: r"particular.*\?",
    Question.EXAM: r"(qual|que) .*(exame|ultrassom|procedimento|deles)[^.]*\?",
    Question.DAY: r"(qual|que) (outro )?(dia|data)[^.]*\?",
}


def follow(turn: Turn, reply: str) -> AIMessage | None:
    """Settles the turn with the model's reply, or returns the call that reads her booking back after it."""
    draft = turn.facts.draft
    question, listed = _question(turn, fold(reply)), _listed(turn, reply)
    if listed and question not in (Question.IDENTITY, Question.RETURNING) and not _restates_the_choice(turn, listed):
        draft.show(listed)
        question = Question.OPTION
    elif len(listed) == 1 and not draft.read_back:
        draft.choice = listed[0].start
    answer = _CLOSING_QUESTION.sub("", reply).strip()
    if not _awaits_her_yes(turn) or "?" in answer or question in (Question.IDENTITY, Question.GUARDIAN):
        turn.settle(reply, question=question, author="model")
    elif draft.read_back:
        turn.settle(answer, write_short_read_back(turn, draft.read_back), question=Question.READ_BACK, author="model")
    elif draft.chosen:
        turn.work.preface.append(answer)
        turn.guided = turn.work.guiding = True
        return BookingRequest.of(turn.facts, draft.chosen).as_call()
    return None


def _awaits_her_yes(turn: Turn) -> bool:
    """A reply that did not say so would let her leave believing that she has an appointment."""
    draft, heard = turn.facts.draft, turn.work.heard
    if heard.no or heard.intents & {Intent.GIVE_UP, Intent.CANCEL} or turn.work.result:
        return False
    was_read_back = turn.facts.question is Question.READ_BACK and bool(draft.chosen) and not identity(turn)
    return bool(draft.read_back) or (was_read_back and not draft.no_cpf)


def _restates_the_choice(turn: Turn, listed: tuple[Visit, ...]) -> bool:
    return [visit.start for visit in listed] == [turn.facts.draft.choice]


def _question(turn: Turn, reply: str) -> Question:
    draft, result = turn.facts.draft, turn.work.result
    if result and not result.options:
        return result.question
    names = "|".join(re.escape(fold(first_name(one.name))) for one in known_patients(turn))
    if (
        names
        and not draft.patient.name
        and re.search(rf"\b(para|pra) (voce,? |[ao] )?(mesm[ao],? )?({names})\b[^.]*\?", reply)
    ):
        return Question.RETURNING
    asked = next((question for question, cue in _CUES.items() if re.search(cue, reply)), None)
    return asked or (Question.OPTION if draft.shown and not draft.choice else Question.NOTHING)


def _listed(turn: Turn, reply: str) -> tuple[Visit, ...]:
    """The offers that the reply names, in its order. A time belongs to the date before it, or else the one after."""
    draft = turn.facts.draft
    offers = [visit for visit in reversed(draft.offers) if draft.is_served_by(visit)]
    text = respell(reply) if offers else ""
    days = [(found.start(), (int(found[1]), int(found[2]))) for found in _DAY.finditer(text)]
    listed: dict[Visit, None] = {}
    for time in find_times(text):
        near = [day for at, day in reversed(days) if at < time.start] or [day for _, day in days]
        fitting = [
            visit
            for visit in offers
            if divmod(time.minute, 60) == (visit.start.hour, visit.start.minute)
            and near[:1] in ([], [(visit.start.day, visit.start.month)])
        ]
        if time.kind == "at" and len({visit.start for visit in fitting}) == 1:
            listed[fitting[0]] = None
    return tuple(listed)
