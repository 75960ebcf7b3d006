"""Guided mode: which questions a message holds, and whether the FAQ or the catalogue answers them."""

from language.intent import Intent
from reception._answers import NEED_AN_EXAM, answer, exams_in_question
from reception._facts import Question
from reception._faq import find_answer
from reception._strangers import names_another_exam
from reception._turn import Turn
from scheduling import Kind

_ABOUT_AN_EXAM = {*NEED_AN_EXAM, Intent.COVERAGE, Intent.EXAMS}
_YIELD_TO_THE_FAQ = {Intent.ADDRESS, Intent.EXAMS, Intent.DURATION, Intent.PREPARATION, Intent.PAYMENT, Intent.COVERAGE}


def answer_questions(turn: Turn, *, understood: bool) -> bool:
    """Opens the reply with what the clinic file says. False when it says nothing of what she asked."""
    facts, heard, work = turn.facts, turn.work.heard, turn.work
    topics = heard.topics or _implied(turn)
    faq = _faq(turn) if heard.asks or not understood else ""
    if faq and not (heard.says(r"endereco|onde fica\w*|jejum|preparo") or heard.mentions):
        topics = [topic for topic in topics if topic not in _YIELD_TO_THE_FAQ]
    elif faq and not (heard.says(r"endereco|onde") or heard.named(Kind.UNIT)):
        topics = [topic for topic in topics if topic is not Intent.ADDRESS]
    if Intent.BOOK in heard.intents and facts.draft.exams:  # the search itself answers these
        topics = [topic for topic in topics if topic not in (Intent.EXAMS, Intent.OPENING_HOURS)]
    waiting = [topic for topic in topics if topic in NEED_AN_EXAM and not exams_in_question(turn)]
    facts.topics = tuple(topic.name for topic in topics if topic in _ABOUT_AN_EXAM)
    work.answered, work.needs_an_exam = frozenset(topics), bool(waiting) and not names_another_exam(turn)
    answers = [answer(turn, topic) for topic in topics if topic not in waiting]
    if waiting and not work.needs_an_exam and Intent.EXAMS not in topics:
        answers.append(answer(turn, Intent.EXAMS))
    work.preface += dict.fromkeys(filter(None, [*answers, faq]))
    if not (all(answers) or faq) and (any(answers) or waiting or understood):
        lacking = turn.text("cannot_answer_rest" if any(answers) else "cannot_answer")
        work.preface.append(f"{lacking} {turn.text('staff_on_request')}")
    return bool(any(answers) or faq or waiting)


def _implied(turn: Turn) -> list[Intent]:
    """Questions that only the conversation so far makes clear."""
    facts, heard, draft = turn.facts, turn.work.heard, turn.facts.draft
    if (
        turn.work.appointments
        and not draft.wanted
        and heard.asks
        and heard.says(r"(confirm|marc|agend)ad[oa]|deu certo")
    ):
        return [Intent.OWN_APPOINTMENT]
    if draft.insurance and heard.says(r"(se|precisa\w*)( de)? autoriza\w+"):
        return [Intent.COVERAGE]
    if heard.says(r"outr[ao] (medic[ao]|doutora?)") and not (draft.doctor or draft.unclear_doctors):
        return [Intent.DOCTORS]
    names_the_exam = facts.question in (Question.ABOUT_EXAM, Question.EXAM) and turn.work.progressed
    asks_again = heard.mentions and heard.says(r"^\W*e") and Intent.BOOK not in heard.intents  # "e o de tireoide?"
    if asks_again and facts.topics and heard.named(Kind.INSURANCE) and not heard.says("particular"):
        return [Intent.COVERAGE]
    return [Intent[name] for name in facts.topics] if names_the_exam or asks_again else []


def _faq(turn: Turn) -> str:
    heard = turn.work.heard
    wonders = turn.facts.question is Question.IDENTITY and heard.asks and not (heard.topics or turn.work.progressed)
    if wonders and heard.says("cpf|dados|nascimento"):
        return turn.text("why_documents_are_needed")
    return find_answer(turn.clinic, heard.text)
