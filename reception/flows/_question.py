"""Answers her questions from the clinic file, before whatever else the turn says."""

from language.intent import Intent
from reception.flows.booking import private_instead, unknown_exam, which_exam
from reception.state import Question, Reply, Turn
from reception.state.commands import Ask, NotUnderstood, Tell, Unknown
from reception.wording import answer, exams_in_question

_NEED_AN_EXAM = {Intent.PRICE, Intent.PREPARATION, Intent.DURATION}
_RULES = {Intent.REMOTE, Intent.RETURN_POLICY, Intent.PREREQUISITE, Intent.CLASS_SIZE, Intent.WALK_IN}
_ABOUT_AN_EXAM = {*_NEED_AN_EXAM, Intent.COVERAGE, Intent.EXAMS}
_ABOUT_A_DAY = {Intent.OPENING_HOURS, Intent.HOLIDAYS}
_LEAD_TO_A_BOOKING = {Intent.PRICE, Intent.COVERAGE, Intent.EXAMS, Intent.DOCTORS, Intent.BARGAIN, Intent.WHICH_DOCTOR}
_REMEMBERED = {*_ABOUT_AN_EXAM, *_ABOUT_A_DAY, *_RULES, Intent.DOCTORS}
_NEED_A_KNOWN_EXAM = {*_ABOUT_AN_EXAM, *_LEAD_TO_A_BOOKING}


def answer_questions(turn: Turn) -> bool:
    """Opens the reply with the answers. False when there is nothing to say of what she asked."""
    asks = _asks(turn)
    waiting = _waiting(turn)
    # Kept, so that the question is answered once she has said which exam, and again for "e o de tireoide?".
    turn.dialogue.topics = tuple(ask.topic.name for ask in asks if ask.topic in _REMEMBERED)
    answers = [answer(turn, ask) for ask in asks if ask not in waiting]
    told = [each.text for each in turn.work.commands if isinstance(each, Tell)]
    lines = [*answers, *told]
    if not all(answers) and (any(lines) or waiting or not turn.command(NotUnderstood)):
        lacking = turn.text("cannot_answer_rest" if any(lines) else "cannot_answer")
        lines.append(f"{lacking} {turn.text('staff_on_request')}")
    turn.work.preface += [line for line in dict.fromkeys(lines) if line and line not in turn.work.preface]
    return bool(any(answers) or told or waiting)


def follow_up(turn: Turn) -> Reply | None:
    """Returns the question to ask after the answers when no booking is under way, or None."""
    about_exams = [ask for ask in _asks(turn) if ask.topic in _NEED_A_KNOWN_EXAM]
    if about_exams and (lacking := unknown_exam(turn, has_others=any(ask.named.exams for ask in about_exams))):
        return lacking
    if _waiting(turn) and not turn.has(Unknown("exam")):
        return which_exam(turn) if turn.draft.unclear_exams else Reply(turn.text("ask_about_exam"), Question.ABOUT_EXAM)
    if any(answer(turn, ask).endswith(turn.text("depends_on_exam")) for ask in _asks(turn)):
        return Reply(question=Question.ABOUT_EXAM)
    if turn.has(Unknown("insurance")) and turn.draft.exams and turn.clinic.private:
        return private_instead(turn)
    may_book = any(ask.topic in _LEAD_TO_A_BOOKING or (ask.topic in _RULES and ask.named.exams) for ask in _asks(turn))
    if may_book and not turn.work.appointments and turn.dialogue.question is not Question.START:
        return Reply(turn.text("offer_booking"), Question.START)
    return None


def _asks(turn: Turn) -> list[Ask]:
    return [each for each in turn.work.commands if isinstance(each, Ask)]


def _waiting(turn: Turn) -> list[Ask]:
    """Returns the patient's questions that cannot be answered until she says which exam."""
    if turn.has(Unknown("exam")) and not any(ask.named.exams for ask in _asks(turn)):
        return [ask for ask in _asks(turn) if ask.topic in _NEED_A_KNOWN_EXAM]
    return [ask for ask in _asks(turn) if ask.topic in _NEED_AN_EXAM and not exams_in_question(turn, ask.named)]
