"""Reads an answer against the question that we asked, for what the grammar did not find in it."""

from dataclasses import replace

from language.facts import Alternative, Facts, ForWhom, Gender, When
from language.intent import Detail, Intent, read_details
from reception.state import Question, Turn
from reception.understanding.local._errands import ERRANDS
from reception.understanding.local._message import Heard

_ABOUT_A_TIME = (Question.OPTION, Question.NEAREST, Question.DAY)
_CHECKING = (Question.READ_BACK, Question.CHANGE)
_MEANS = {
    Detail.FOR_SELF: ((Question.RETURNING,), Facts(for_whom=ForWhom.SELF)),
    Detail.FOR_ANOTHER: ((Question.RETURNING,), Facts(for_whom=ForWhom.OTHER)),
    Detail.WOMAN_DOCTOR: ((*_ABOUT_A_TIME, *_CHECKING, Question.DOCTOR), Facts(doctor_gender=Gender.WOMAN)),
    Detail.MORE_TIMES: (_ABOUT_A_TIME, Facts(When(move=Alternative.MORE))),
    Detail.SOONEST: (_ABOUT_A_TIME, Facts(When(soonest=True))),
    Detail.ANY_TIME: (_ABOUT_A_TIME, Facts(When(no_preference=True))),
    Detail.TWINS: ((Question.GESTATION, *_CHECKING), Facts(twins=True)),
    Detail.NO_CPF: ((Question.IDENTITY,), Facts(identity=replace(Facts().identity, no_cpf=True))),
    Detail.PAYS_PRIVATELY: ((Question.INSURANCE, Question.PRIVATE), Facts()),
}
"""For each detail, the questions that it answers and the fact that it states."""


def with_details(turn: Turn, heard: Heard) -> Heard:
    wanted = [detail for detail, (questions, _) in _MEANS.items() if turn.dialogue.question in questions]
    surer = replace(heard.stated, when_is_unclear=False, doctor_gender=None)  # "com homem não dá" names a man
    has_facts = surer != Facts() or heard.mentions
    if not wanted or has_facts or heard.intents & {*ERRANDS, Intent.PERSON, Intent.GIVE_UP, Intent.WAIT}:
        return heard
    read = read_details(heard.text)
    detail = next((one for one in wanted if one in read), None)
    if detail is None:
        return heard
    pays, stated = detail is Detail.PAYS_PRIVATELY, _MEANS[detail][1]
    return replace(heard, intents=heard.intents & {Intent.PRICE}, possible=(), stated=stated, pays=pays)
