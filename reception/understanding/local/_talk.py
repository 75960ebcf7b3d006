"""What a message does to the dialogue itself: a yes or a no, a greeting, giving up, or what must be asked again."""

from collections.abc import Iterator

from language.facts import Hint, read_hints
from language.intent import Intent
from reception.state import Question, Turn
from reception.state.commands import Abandon, Affirm, Chat, Clarify, Command, Deny, Set, Unknown
from reception.understanding.local._exams import exams_asked_about
from reception.understanding.local._message import Heard
from reception.understanding.local._unknown_names import (
    names_another_doctor,
    names_another_exam,
    names_another_insurer,
    unknown_exams,
)

_SHORT_ANSWER = 4
"""Words. A longer message that starts with "não" and answers no question is about something else."""
_OFFERS = (
    Question.START,
    Question.PRIVATE,
    Question.OTHER_DOCTOR,
    Question.FIT_IN,
    Question.STAFF,
    Question.APPOINTMENT,
    Question.CHANGE,
    Question.INSTEAD,
    Question.WAITLIST,
    Question.ANOTHER_DAY,
)
_CHATS = {
    Intent.GREETING: Chat("greeting"),
    Intent.THANKS: Chat("thanks"),
    Intent.GOODBYE: Chat("goodbye"),
    Intent.REPEAT: Chat("repeat"),
    Intent.WILL_ASK: Chat("will_ask"),
    Intent.SYMPTOM: Chat("complaint"),
    Intent.STAFF: Chat("for_the_staff"),
}
_NAMES_NO_INSURER = "ta|ok|pode|sim|sei|ver|isso|como|assim|entendi"


def read_talk(turn: Turn, heard: Heard) -> Iterator[Command]:
    choosing = turn.dialogue.question in (Question.OPTION, Question.NEAREST)
    if heard.no or (choosing and Intent.CANNOT_ATTEND in heard.intents):
        yield Chat("guessed_wrong") if turn.dialogue.question is Question.MEANT else Deny()
    elif heard.yes:
        yield Affirm()
    yield from _stepping_back(turn, heard)
    yield from (chat for intent, chat in _CHATS.items() if intent in heard.intents)
    if not heard.text:
        yield Chat("nothing")
    elif heard.yes and turn.dialogue.question is Question.NOTHING and len(heard.text.split()) == 1:
        yield Chat("goodbye")  # an "ok" or a 👍 that answers nothing
    yield from _to_ask_again(turn, heard)
    yield from _unknown(turn, heard)


def is_understood(turn: Turn, heard: Heard) -> bool:
    """Whether the local reader made something of the message, apart from its questions."""
    stated, question = heard.stated, turn.dialogue.question
    if heard.topics and not (turn.work.progressed and turn.draft.wanted):
        return False
    answers_yes_or_no = (
        (heard.yes or heard.no)
        and (question is not Question.NOTHING or len(heard.text.split()) <= _SHORT_ANSWER)
        and question not in (Question.EXAM, Question.PLAN, Question.GESTATION)
        and not heard.asks
    )
    return bool(
        turn.work.progressed
        or not heard.text
        or heard.intents & {*_CHATS, Intent.SEEKING_CARE, Intent.CANNOT_ATTEND, Intent.NOT_EMERGENCY}
        or (Intent.BOOK in heard.intents and question is not Question.EXAM)
        or (stated.identity or stated.when or stated.chosen or stated.for_whom)
        or (turn.draft.moving and Intent.RESCHEDULE in heard.intents)
        or (heard.mentions and question is not Question.EXAM and not heard.asks)
        or answers_yes_or_no
        or (question is Question.INSURANCE and heard.says(r"conv\w+|plano"))
        or _gave_a_cpf(turn)
        or names_another_insurer(heard)
        or names_another_doctor(heard)
        or (names_another_exam(heard) and not (turn.draft.exams and heard.asks))
    )


def has_begun(heard: Heard) -> bool:
    """Whether the message gives something that only a booking needs, such as a day or an exam."""
    stated = heard.stated
    gave = stated.when or stated.for_whom or stated.gestation or heard.mentions
    return bool(gave) and not heard.intents & {Intent.GIVE_UP, Intent.WILL_ASK, Intent.OFF_TOPIC, Intent.STAFF}


def _stepping_back(turn: Turn, heard: Heard) -> Iterator[Command]:
    """Yields `Abandon` if the patient gives up or declines an offer, and `Chat("wait")` if she asks for time."""
    draft, question, progressed = turn.draft, turn.dialogue.question, turn.work.progressed
    hints = read_hints(heard.text) if draft.moving else frozenset()
    if Hint.KEEP in hints and Hint.SAME_HOUR not in hints and not heard.mentions and not heard.stated.chosen:
        yield Abandon()
        return
    quits = Intent.GIVE_UP in heard.intents or (Intent.CANCEL in heard.intents and draft.wanted)
    was_offered_others = not (draft.unclear_exams or heard.mentions) and bool(exams_asked_about(turn))
    no_thanks = heard.no and heard.says("obrigad[ao]|obg") and not draft.offers
    declines = heard.no and (question in _OFFERS or was_offered_others) and not heard.asks
    no_second_person = heard.no and question is Question.SAME_EXAM and heard.says(r"obrigad\w|precisa|so isso")
    if (quits or declines or no_thanks or no_second_person) and not (progressed and draft.wanted):
        is_still_choosing = question is Question.STAFF and draft.wanted and draft.shown and not draft.choice
        if not is_still_choosing:
            yield Abandon(for_good=quits)
        return
    is_waited_for = draft.wanted and question not in (Question.READ_BACK, Question.PRIVATE)
    thanks_and_leaves = is_waited_for and Intent.THANKS in heard.intents
    if (Intent.WAIT in heard.intents or thanks_and_leaves) and not (progressed or heard.asks):
        yield Chat("wait")


def _to_ask_again(turn: Turn, heard: Heard) -> Iterator[Clarify]:
    identity = heard.stated.identity
    if identity.invalid_cpf or (_gave_a_cpf(turn) and not identity.cpf):
        yield Clarify("cpf")
    if identity.invalid_birth_date:
        yield Clarify("birth_date")
    if heard.stated.gestation.doubt:
        yield Clarify("gestation")
    if turn.dialogue.question is Question.EXAM and turn.draft.unclear_exams and Intent.DONT_KNOW in heard.intents:
        yield Clarify("exam")
    if heard.says(r"conv\w+|plano") and not (turn.draft.insurance or names_another_insurer(heard)):
        yield Clarify("insurance")


def _unknown(turn: Turn, heard: Heard) -> Iterator[Command]:
    # Asked for her insurer, she answers with a word that means nothing else.
    was_asked = turn.dialogue.question in (Question.INSURANCE, Question.PRIVATE) and not turn.draft.insurance
    may_name_one = was_asked and heard.says("[a-z]{3,}") and not heard.says(rf"conv\w+|plano|{_NAMES_NO_INSURER}")
    if names_another_insurer(heard):
        yield Set({"uninsured": True})
        yield Unknown("insurance")
    elif may_name_one and not (heard.topics or is_understood(turn, heard)):
        yield Unknown("insurance")
    yield from unknown_exams(heard)
    if names_another_doctor(heard):
        yield Unknown("doctor")


def _gave_a_cpf(turn: Turn) -> bool:
    """Whether the patient answered our request for her data with a CPF, whole or not."""
    return turn.dialogue.question is Question.IDENTITY and "[CPF_" in turn.work.transcript
