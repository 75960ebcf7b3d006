"""Runs a turn's commands. What can happen in any flow is handled here, once.

A correction is a command that fills the draft again. A question is answered first, and the flow under way then asks its
own again. Giving up, asking for time and not being understood are below.
"""

from collections.abc import Sequence

from language.speech import spell_out
from reception.flows import booking
from reception.flows._caller import answer_a_wrong_date, ask_for_a_birth_date, needs_a_birth_date, take_number
from reception.flows._change import confirm_cancelling, start_change, write_kept
from reception.flows._emergency import give_caution, give_guidance
from reception.flows._handover import hand_over, run_handover
from reception.flows._line import answer_dictating, answer_on_the_line
from reception.flows._order import confirm_order
from reception.flows._question import answer_questions, follow_up
from reception.flows._small_talk import small_talk
from reception.flows._tries import is_no_try, was_the_last_try
from reception.flows._waitlist import run_waitlist
from reception.state import Proposal, Question, Reply, Turn, Write
from reception.state.commands import (
    Abandon,
    Affirm,
    Alarm,
    Ask,
    BirthDate,
    Caution,
    Chat,
    Clarify,
    Command,
    Consent,
    Deny,
    Dictating,
    Filling,
    Guess,
    HandOver,
    NotUnderstood,
    OnTheLine,
    PhoneNumber,
    Spelled,
    Tell,
    Waitlist,
)
from reception.wording import write_guess, write_not_done_yet, write_offer_again, write_short_read_back
from scheduling import Reason

_MAX_MISSES = 2
_QUESTIONS_FOR_THE_STAFF = (Reason.UNANSWERED, Reason.PERSON)
_MAX_REPEATS = 5
_YES_OR_NO = {
    Question.START,
    Question.SAME_EXAM,
    Question.ORDER,
    Question.PRIVATE,
    Question.OTHER_DOCTOR,
    Question.FIT_IN,
    Question.STAFF,
    Question.RETURNING,
    Question.READ_BACK,
    Question.MEANT,
    Question.INSTEAD,
    Question.WAITLIST,
    Question.ANOTHER_DAY,
    Question.CANCEL,
}


async def decide(turn: Turn, commands: Sequence[Command]) -> None:
    """Runs the commands and sets the turn's reply."""
    turn.work.commands = list(commands)
    if alarm := turn.command(Alarm):
        give_guidance(turn, alarm)
        return
    if caution := turn.command(Caution):
        give_caution(turn, caution)
    asked, preface, is_a_try = turn.dialogue.question, list(turn.work.preface), turn.on_a_call and not is_no_try(turn)

    async def unless_stuck(reply: Reply) -> Reply:
        if not (is_a_try and was_the_last_try(turn, asked, reply)):
            return reply
        turn.work.preface = preface
        return await run_handover(turn, HandOver(Reason.STALLED, "o assistente não entendeu a resposta três vezes."))

    if turn.on_a_call and (reply := await _on_a_call(turn)):
        still_asks = turn.dialogue.model_asked and bool(turn.command(OnTheLine) or turn.command(Dictating))
        turn.say(await unless_stuck(reply))
        turn.dialogue.model_asked = still_asks and not turn.handover
        return
    for command in commands:
        if isinstance(command, Filling):
            turn.fill(command)
    told = turn.command(Tell)
    if told and told.is_the_reply and not turn.order:
        await _let_the_model_speak(turn, told.text)
    else:
        turn.say(await unless_stuck(await _run(turn)))


async def finish(turn: Turn, write: Write) -> None:
    """Completes the write that a crashed process had begun, and sets the turn's reply."""
    if write.action != "transfer":
        turn.say(await booking.resume_after_a_crash(turn, Proposal.model_validate(write.data)))
    else:
        request = HandOver(Reason(write.data["reason"]), write.data["detail"], why=write.data["why"])
        turn.say(await hand_over(turn, request, in_doubt=True))


async def _on_a_call(turn: Turn) -> Reply | None:
    """The reply to what only a caller says, or the question that must come before the flows run."""
    if turn.work.commands == [Chat("repeat")] and turn.dialogue.call.last_said:
        turn.work.commands = [OnTheLine("repeat")]
    if signal := turn.command(OnTheLine):
        if turn.dialogue.idle >= _MAX_REPEATS and signal.kind != "goodbye":
            return await run_handover(turn, HandOver(Reason.STALLED, "não conseguiu ouvir ou entender o assistente."))
        return answer_on_the_line(turn, signal)
    if part := turn.command(Dictating):
        return answer_dictating(turn, part)
    if given := turn.command(BirthDate):
        return await answer_a_wrong_date(turn, given)
    if number := turn.command(PhoneNumber):
        return await take_number(turn, number)
    if spelled := turn.command(Spelled):
        if not spelled.word:
            asked = turn.dialogue.question
            return Reply(turn.text("call_spell_it"), Question.CHANGE if asked is Question.READ_BACK else asked)
        turn.work.preface.append(turn.text("call_spelled", word=spelled.word, letters=spell_out(spelled.word)))
    await turn.recall()
    return await ask_for_a_birth_date(turn) if needs_a_birth_date(turn, turn.work.commands) else None


async def _run(turn: Turn) -> Reply:
    dialogue = turn.dialogue
    if (request := turn.command(HandOver)) and not _waits_for_the_booking(turn, request):
        if not booking.is_self_service(turn.clinic, request.reason):
            return await run_handover(turn, request)
        answer_questions(turn)
        return await start_change(turn, request)
    dialogue.errand = None
    if waitlist := turn.command(Waitlist):
        answer_questions(turn)
        return await run_waitlist(turn, waitlist)
    # After "vou pensar", her yes gets the read-back again, or she would believe that it is cancelled.
    is_late_yes = turn.draft.read_back and turn.draft.read_back.cancels and turn.has(Affirm())
    if (dialogue.question is Question.CANCEL or is_late_yes) and (reply := await _answer_to_cancelling(turn)):
        return reply
    if abandon := turn.command(Abandon):
        return _give_up(turn, abandon)
    if reply := await confirm_order(turn) or _instead_of_an_answer(turn):
        return reply
    answered = answer_questions(turn)
    if (miss := turn.command(NotUnderstood)) and not answered:
        return await _not_understood(turn, miss)
    dialogue.misses = 0
    if turn.has(Chat("will_ask")) and not (answered or turn.work.progressed):
        return Reply(turn.text("go_ahead"))
    if turn.has(Chat("for_the_staff")) and not (turn.draft.wanted and turn.work.progressed):
        return Reply(f"{turn.text('for_the_staff')} {turn.text('offer_staff')}", Question.STAFF)
    if dialogue.question is Question.READ_BACK and turn.has(Chat("goodbye"), Chat("thanks")):
        turn.work.preface.append(write_not_done_yet(turn))
    if turn.draft.wanted:
        return await booking.run(turn)
    return follow_up(turn) or small_talk(turn)


def _waits_for_the_booking(turn: Turn, request: HandOver) -> bool:
    """Puts off a question for the staff that came with a yes, or she would be transferred with nothing booked."""
    draft = turn.draft
    agrees = draft.read_back and not draft.read_back.change and Affirm() in turn.work.local
    if not agrees or draft.for_the_staff or turn.author != "model" or request.reason not in _QUESTIONS_FOR_THE_STAFF:
        return False
    draft.set({"for_the_staff": request.detail or "-"})
    turn.work.preface.append(turn.text("staff_after_booking"))
    return True


async def _answer_to_cancelling(turn: Turn) -> Reply | None:
    """Cancels after her yes, and asks again after a question. Returns None if she has turned to something else."""
    proposal = turn.draft.read_back
    if proposal is None or turn.has(Chat("wait")):
        turn.work.preface.append(write_not_done_yet(turn))
        return None
    visits = proposal.replaces
    if not turn.has(Consent()):  # she is about to be told of them, and may have come back days later
        await turn.recall()
        visits = turn.appointments_with(tuple(one.id for one in visits))
    if len(visits) < len(proposal.replaces):
        turn.dialogue.start_over(turn.draft.at_rest())
        return Reply(turn.text("changed_meanwhile" if turn.work.appointments is not None else "calendar_is_down"))
    if turn.has(Deny()) or turn.command(Abandon):
        turn.dialogue.start_over(turn.draft.at_rest())
        return Reply(write_kept(turn, visits))
    answer_questions(turn)
    return await confirm_cancelling(turn, visits)


def _instead_of_an_answer(turn: Turn) -> Reply | None:
    """The reply when she asks for time, has just had an emergency's guidance, or must be asked what she meant."""
    dialogue = turn.dialogue
    if turn.has(Chat("wait")):
        return Reply(turn.text("take_your_time"), dialogue.standing_question)
    is_about_something = turn.author == "model" or turn.draft.exams or turn.command(Ask) or turn.command(Tell)
    if dialogue.is_alarmed(turn.now) and not is_about_something:
        return Reply(turn.text("after_guidance"))
    if guess := turn.command(Guess):
        dialogue.guess, dialogue.guessed_faq = guess.intent, guess.faq_question
        return Reply(write_guess(turn, guess), Question.MEANT)
    return None


async def _let_the_model_speak(turn: Turn, text: str) -> None:
    """Sends the model's text as the reply. If the text asks anything, the patient's answer goes back to the model."""
    dialogue = turn.dialogue
    draft = turn.draft
    asks = "?" in text
    turn.author = "model"
    dialogue.misses = 0
    dialogue.errand = None
    if abandon := turn.command(Abandon):
        _give_up(turn, abandon)
    elif dialogue.question in (Question.READ_BACK, Question.CANCEL) and not asks and not turn.has(Chat("wait")):
        # Or she might leave believing that it is done.
        turn.work.preface.append(text)
        proposal = draft.read_back
        again = proposal and proposal.heard and Reply(write_short_read_back(turn, proposal), dialogue.question)
        turn.say(again or (await booking.run(turn) if draft.wanted else Reply(write_not_done_yet(turn))))
        return
    turn.say(Reply(text, Question.NOTHING if dialogue.question in _YES_OR_NO else dialogue.question))
    dialogue.model_asked = asks


def _give_up(turn: Turn, abandon: Abandon) -> Reply:
    draft, moving = turn.draft, turn.moving
    is_over = abandon.for_good or turn.dialogue.question is Question.ANOTHER_DAY
    turn.dialogue.start_over(draft.what_lasts() if is_over else draft.at_rest())
    return Reply(write_kept(turn, moving) if moving else turn.text("gave_up" if draft.wanted else "anything_else"))


async def _not_understood(turn: Turn, miss: NotUnderstood) -> Reply:
    dialogue = turn.dialogue
    # An opening line is not an answer that we failed to understand.
    if dialogue.last_reply or turn.draft.wanted or miss.is_a_question:
        dialogue.misses += 1
    if dialogue.misses >= _MAX_MISSES:
        if dialogue.question is Question.GESTATION:
            return await run_handover(
                turn, HandOver(Reason.GESTATIONAL_WINDOW, "não soube dizer de quanto tempo está.")
            )
        reason = Reason.UNANSWERED if miss.is_a_question else Reason.STALLED
        return await run_handover(turn, HandOver(reason, "o assistente não entendeu duas vezes."))
    is_choosing = dialogue.question in (Question.OPTION, Question.NEAREST) and len(turn.draft.shown) > 1
    if turn.on_a_call and is_choosing and not (miss.is_a_question or turn.work.progressed):
        return Reply(write_offer_again(turn), dialogue.question)
    if turn.draft.wanted:
        turn.work.preface.append(_hint(turn, miss))
        return await booking.run(turn)
    if miss.is_a_question:
        return Reply(f"{turn.text('cannot_answer')} {turn.text('offer_staff')}", Question.STAFF)
    return Reply(f"{turn.text('not_understood') if dialogue.greeted else ''} {turn.text('what_i_do')}")


def _hint(turn: Turn, miss: NotUnderstood) -> str:
    """Returns a sentence that helps the patient answer the question that is about to be asked again."""
    question = turn.dialogue.question
    if miss.is_a_question:
        return f"{turn.text('cannot_answer')} {turn.text('staff_on_request')}"
    if turn.has(Clarify("exam")):
        is_a_visit = booking.specialities_among(turn, turn.draft.unclear_exams[0])
        return turn.text("staff_on_request" if is_a_visit else "exam_on_order")
    if question in (Question.EXAM, Question.INSURANCE, Question.GESTATION):
        return ""  # these are asked in other words the second time
    return write_not_done_yet(turn) or turn.text("plan_on_card" if question is Question.PLAN else "not_understood")
