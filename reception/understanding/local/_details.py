"""Reads an answer against the question that we asked, where the grammar found nothing in it."""

from dataclasses import replace

from language.facts import Alternative, Facts, ForWhom, When
from language.intent import Detail, Intent, read_details
from reception.state import Question, Turn
from reception.understanding.local._message import Heard
from scheduling import Kind

_ABOUT_A_TIME = (Question.OPTION, Question.NEAREST, Question.DAY)
_MEANS = {
    Detail.FOR_SELF: ((Question.RETURNING,), Facts(for_whom=ForWhom.SELF)),
    Detail.FOR_ANOTHER: ((Question.RETURNING,), Facts(for_whom=ForWhom.OTHER)),
    Detail.MORE_TIMES: (_ABOUT_A_TIME, Facts(When(move=Alternative.MORE))),
    Detail.SOONEST: (_ABOUT_A_TIME, Facts(When(soonest=True))),
    Detail.ANY_TIME: (_ABOUT_A_TIME, Facts(When(no_preference=True))),
    Detail.TWINS: ((Question.GESTATION, Question.READ_BACK, Question.CHANGE), Facts(twins=True)),
    Detail.PAYS_PRIVATELY: ((Question.INSURANCE, Question.PRIVATE), Facts()),
}
"""For each detail, the questions that it answers and the fact that it states."""


def with_details(turn: Turn, heard: Heard) -> Heard:
    wanted = [detail for detail, (questions, _) in _MEANS.items() if turn.dialogue.question in questions]
    if not wanted or replace(heard.stated, when_is_unclear=False) != Facts() or heard.candidates(Kind.INSURANCE):
        return heard
    read = read_details(heard.text)
    detail = next((one for one in wanted if one in read), None)
    if detail is None:
        return heard
    intents = heard.intents & {Intent.PERSON, Intent.PRICE, Intent.GIVE_UP}
    return replace(heard, intents=intents, possible=(), stated=_MEANS[detail][1], pays=detail is Detail.PAYS_PRIVATELY)
