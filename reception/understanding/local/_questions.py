"""Which questions a message holds, and whether the FAQ or the catalogue answers them."""

from collections.abc import Iterator

from language.intent import Intent
from reception.state import Question, Turn
from reception.state.commands import Ask, Command, Named, NotUnderstood, Tell
from reception.understanding.local._errands import meant
from reception.understanding.local._faq import find_answer
from reception.understanding.local._message import Heard
from scheduling import Kind

_YIELD_TO_THE_FAQ = {Intent.ADDRESS, Intent.EXAMS, Intent.DURATION, Intent.PREPARATION, Intent.PAYMENT, Intent.COVERAGE}
_MAY_CLARIFY_AN_EXAM = (Question.ABOUT_EXAM, Question.EXAM, Question.GESTATION)


def read_questions(turn: Turn, heard: Heard, *, understood: bool) -> Iterator[Command]:
    topics = heard.topics or _implied(turn, heard)
    faq = _faq(turn, heard) if heard.asks or not understood else ""
    if faq and not (heard.says(r"endereco|onde fica\w*|jejum|preparo") or heard.mentions):
        topics = [topic for topic in topics if topic not in _YIELD_TO_THE_FAQ]
    elif faq and not (heard.says(r"endereco|onde") or heard.named(Kind.UNIT)):
        topics = [topic for topic in topics if topic is not Intent.ADDRESS]
    if Intent.BOOK in heard.intents and turn.draft.exams:  # the search itself answers these
        topics = [topic for topic in topics if topic not in (Intent.EXAMS, Intent.OPENING_HOURS)]
    if topics:
        named = _named(turn, heard)
        yield from (Ask(topic, named) for topic in topics)
    if faq:
        yield Tell(faq)
    if not understood:
        yield NotUnderstood(is_a_question=heard.asks)


def _named(turn: Turn, heard: Heard) -> Named:
    return Named(
        exams=tuple(heard.candidates(Kind.PROCEDURE)),
        insurances=heard.named(Kind.INSURANCE),
        doctors=heard.named(Kind.DOCTOR),
        units=heard.named(Kind.UNIT),
        appointments=meant(turn, heard),
        wants_all_insurers=heard.says("quais|que"),
        authorization=heard.says(r"autoriza\w+"),
    )


def _implied(turn: Turn, heard: Heard) -> list[Intent]:
    """Returns the topics that a message asks about only in context, such as the price in "e o de tireoide?"."""
    dialogue, draft = turn.dialogue, turn.draft
    wonders = heard.asks and heard.says(r"(confirm|marc|agend)ad[oa]|deu certo")
    if wonders and turn.work.appointments and not draft.wanted:
        return [Intent.OWN_APPOINTMENT]
    if draft.insurance and heard.says(r"(se|precisa\w*)( de)? autoriza\w+"):
        return [Intent.COVERAGE]
    if heard.says(r"outr[ao] (medic[ao]|doutora?)") and not (draft.doctor or draft.unclear_doctors):
        return [Intent.DOCTORS]
    dates_it = dialogue.question is Question.START and bool(heard.stated.gestation)
    names_the_exam = (dialogue.question in _MAY_CLARIFY_AN_EXAM or dates_it) and turn.work.progressed
    asks_again = heard.mentions and heard.says(r"^\W*e") and Intent.BOOK not in heard.intents  # "e o de tireoide?"
    if asks_again and dialogue.topics and heard.named(Kind.INSURANCE) and not heard.says("particular"):
        return [Intent.COVERAGE]
    return [Intent[name] for name in dialogue.topics] if names_the_exam or asks_again else []


def _faq(turn: Turn, heard: Heard) -> str:
    wonders = turn.dialogue.question is Question.IDENTITY and heard.asks and not (heard.topics or turn.work.progressed)
    if wonders and heard.says("cpf|dados|nascimento"):
        return turn.text("why_documents_are_needed")
    return find_answer(turn.clinic, heard.text)
