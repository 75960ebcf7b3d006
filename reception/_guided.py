"""Guided mode: a rule-based policy that takes the model's place, and calls the same three tools."""

from langchain_core.messages import AIMessage

from language.intent import Intent
from reception._answers import answer
from reception._calls import call_transfer
from reception._courtesies import farewell
from reception._errands import run_errand
from reception._facts import Question
from reception._next_step import after_search, next_step
from reception._questions import gave_a_cpf, private_instead
from reception._strangers import names_another_doctor, names_another_exam, names_another_insurer
from reception._topics import answer_questions
from reception._turn import Turn
from scheduling import Reason

MAX_MISSES = 2
_SHORT_ANSWER = 4
"""Words. A longer message that starts with "não" and answers no question is about something else."""
_OFFERS = (
    Question.START,
    Question.PRIVATE,
    Question.OTHER_DOCTOR,
    Question.FIT_IN,
    Question.STAFF,
    Question.APPOINTMENT,
)
_LEAD_TO_A_BOOKING = {Intent.PRICE, Intent.COVERAGE, Intent.EXAMS, Intent.DOCTORS, Intent.BARGAIN}
_WAIT = (
    r"(um|1|so um) (minut\w+|moment\w+|instant\w+|segund\w+|pouc\w+|pouquinho)|per[ae]\w*|espera|aguard[ae]|calma"
    r"|(vou|deixa eu|preciso|tenho que) (ver|pensar|confirmar|olhar|checar|verificar|falar|perguntar|pegar|conversar)"
    r"|ja (volto|te (falo|digo|aviso|mando|passo))|(te|depois) (aviso|retorno|confirmo|falo)"
)


def guide(turn: Turn) -> AIMessage | None:
    """Returns the next call, or settles the turn."""
    work, turn.guided = turn.work, True
    if work.result:
        return after_search(turn)
    if work.guiding:  # a tool refused guided mode's own call
        return call_transfer(Reason.STALLED, "o assistente não conseguiu continuar o agendamento.")
    work.guiding = True
    turn.facts.draft.uninsured |= names_another_insurer(turn)
    if (transfer := run_errand(turn)) or turn.settled:
        return transfer
    if _steps_back(turn):
        return None
    understood = _is_understood(turn)
    if not (work.answered_first or answer_questions(turn, understood=understood) or understood):
        return _miss(turn)
    turn.facts.misses = 0
    return _go_on(turn)


def _steps_back(turn: Turn) -> bool:
    """She gives up, declines an offer or asks for time."""
    facts, heard, progressed = turn.facts, turn.work.heard, turn.work.progressed
    quits = Intent.GIVE_UP in heard.intents or (Intent.CANCEL in heard.intents and facts.draft.wanted)
    declines = heard.no and facts.question in (*_OFFERS, Question.CHANGE) and not heard.asks
    second_person = heard.no and facts.question is Question.SAME_EXAM and heard.says(r"obrigad\w|precisa|so isso")
    if (quits or declines or second_person) and not (progressed and facts.draft.wanted):
        was_booking = facts.draft.wanted
        if facts.question is Question.STAFF and was_booking and facts.draft.shown and not facts.draft.choice:
            return False
        # After a no, she may still come round: "então particular mesmo".
        resting = facts.draft.model_copy(update={"wanted": False, "shown": (), "choice": None, "read_back": None})
        facts.start_over(facts.draft.what_lasts() if quits else resting)
        turn.settle(turn.text("gave_up" if was_booking else "anything_else"))
    elif (heard.says(_WAIT) or _thanks_and_leaves(turn)) and not (progressed or heard.asks):
        turn.settle(
            turn.text("take_your_time"),
            question=facts.question if facts.question is not Question.READ_BACK else Question.NOTHING,
        )
    return turn.settled


def _thanks_and_leaves(turn: Turn) -> bool:
    is_waiting = turn.facts.draft.wanted and turn.facts.question not in (Question.READ_BACK, Question.PRIVATE)
    return (
        is_waiting and Intent.THANKS in turn.work.heard.intents and turn.work.heard.says(r"\w*brigad\w+|obg\w*|valeu")
    )


def _is_understood(turn: Turn) -> bool:
    facts, heard = turn.facts, turn.work.heard
    stated, question = heard.stated, facts.question
    if heard.topics and not (turn.work.progressed and facts.draft.wanted):
        return False
    return bool(
        turn.work.progressed
        or not heard.text
        or heard.intents & {Intent.GREETING, Intent.THANKS, Intent.REPEAT, Intent.CANNOT_ATTEND}
        or (Intent.BOOK in heard.intents and question is not Question.EXAM)
        or (stated.identity or stated.when or stated.chosen or stated.for_whom)
        or (heard.mentions and question is not Question.EXAM and not heard.asks)
        or (
            (heard.yes or heard.no)
            and (question is not Question.NOTHING or len(heard.text.split()) <= _SHORT_ANSWER)
            and question not in (Question.EXAM, Question.PLAN, Question.GESTATION)
            and not heard.asks
        )
        or (question is Question.INSURANCE and heard.says(r"conv\w+|plano"))
        or gave_a_cpf(turn)
        or names_another_insurer(turn)
        or names_another_doctor(turn)
        or (names_another_exam(turn) and not facts.draft.exams)
        or _announces_a_question(turn)
    )


def _announces_a_question(turn: Turn) -> bool:
    heard = turn.work.heard
    return len(heard.text) < 60 and heard.says(
        r"(umas?|algumas?|tenho|tirar) (duvidas?|perguntas?|informac\w+)|me ajud\w+"
    )


def _miss(turn: Turn) -> AIMessage | None:
    facts, heard = turn.facts, turn.work.heard
    facts.misses += 1
    if facts.misses >= MAX_MISSES and facts.question is Question.GESTATION:
        return call_transfer(Reason.GESTATIONAL_WINDOW, "não soube dizer de quanto tempo está.")
    if facts.misses >= MAX_MISSES:
        return call_transfer(
            Reason.UNANSWERED if heard.asks else Reason.STALLED, "o assistente não entendeu duas vezes."
        )
    if not facts.draft.wanted:
        if heard.asks:
            turn.settle(f"{turn.text('cannot_answer')} {turn.text('offer_staff')}", question=Question.STAFF)
        else:
            turn.settle(f"{turn.text('not_understood') if facts.greeted else ''} {turn.text('what_i_do')}")
            facts.misses -= not facts.last_reply  # an opening line is not an answer that we failed to understand
        return None
    if heard.asks:
        turn.work.preface.append(f"{turn.text('cannot_answer')} {turn.text('staff_on_request')}")
    elif facts.question is Question.PLAN:
        turn.work.preface.append(turn.text("plan_on_card"))
    elif facts.question is Question.EXAM and heard.says("sei|lembro") and facts.draft.unclear_exams:
        turn.work.preface.append(turn.text("exam_on_order"))
    elif facts.question is Question.READ_BACK:
        turn.work.preface.append(turn.text("not_booked_yet"))
    elif facts.question not in (Question.EXAM, Question.INSURANCE, Question.GESTATION):
        turn.work.preface.append(turn.text("not_understood"))
    return next_step(turn)


def _go_on(turn: Turn) -> AIMessage | None:
    facts, work, draft = turn.facts, turn.work, turn.facts.draft
    if _announces_a_question(turn) and not (work.preface or work.progressed):
        turn.settle(turn.text("go_ahead"))
    elif draft.wanted or (not work.preface and _has_begun(turn)):
        draft.wanted = True
        return next_step(turn)
    elif work.needs_an_exam:
        turn.settle(turn.text("ask_about_exam"), question=Question.ABOUT_EXAM)
    elif names_another_insurer(turn) and draft.exams and turn.clinic.private:
        say, question = private_instead(turn)
        turn.settle(say, question=question)
    elif work.answered & _LEAD_TO_A_BOOKING and not work.appointments and facts.question is not Question.START:
        turn.settle(turn.text("offer_booking"), question=Question.START)
    elif work.preface:
        turn.settle(question=Question.START if facts.question is Question.START else Question.NOTHING)
    elif Intent.REPEAT in work.heard.intents and facts.last_reply:
        repeated = answer(turn, Intent.OWN_APPOINTMENT) if facts.last_exams else ""
        turn.settle(repeated or facts.last_reply, question=facts.question)
    elif (
        Intent.THANKS in work.heard.intents
        or work.heard.no
        or not work.heard.text
        or (work.heard.yes and facts.last_exams)
    ):
        turn.settle(farewell(turn))
    else:
        turn.settle(turn.text("what_i_do"))
    return None


def _has_begun(turn: Turn) -> bool:
    """She gave something that only a booking needs."""
    stated = turn.work.heard.stated
    return bool(
        stated.when or stated.for_whom or stated.gestation or turn.work.heard.mentions or names_another_exam(turn)
    )
