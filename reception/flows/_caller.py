"""Who is calling. Caller ID can be forged or hidden, so a birth date comes before any word about a visit on file."""

from collections.abc import Sequence

from language.facts import write_date
from language.intent import Intent
from reception.flows import booking
from reception.flows._handover import run_handover
from reception.state import Question, Reply, Turn, mask
from reception.state.commands import Affirm, Ask, BirthDate, Command, Deny, HandOver, PhoneNumber, Waitlist
from scheduling import Reason

_MAX_MISSES = 3
_CHANGES = (Reason.CANCEL, Reason.RESCHEDULE)


def needs_a_birth_date(turn: Turn, commands: Sequence[Command]) -> bool:
    """Whether the commands are about a visit on file, and she has yet to show whose."""
    if not turn.on_a_call or turn.work.has_just_given_birth_date:
        return False
    is_booking = bool(turn.draft.chosen) and not turn.draft.moving
    is_about_one = any(
        (isinstance(each, HandOver) and each.reason in _CHANGES)
        or (isinstance(each, Ask) and each.topic is Intent.OWN_APPOINTMENT and not is_booking)
        or (isinstance(each, Waitlist) and each.action != "join")
        for each in commands
    )
    return is_about_one and (not turn.has_an_open_file or (turn.work.speaks_of_another and not turn.is_hidden))


async def ask_for_a_birth_date(turn: Turn) -> Reply:
    """The question is the same whether or not this phone has anything on file."""
    dialogue, call = turn.dialogue, turn.dialogue.call
    call.request = " ".join(said.text for said in turn.said)
    if turn.is_hidden or call.is_locked:
        return await _to_the_staff(turn, "why_hidden_number" if turn.is_hidden else "why_not_identified")
    call.request_answers = dialogue.question
    dialogue.words = dialogue.words[: -len(turn.said)]  # they are read again after the date
    turn.work.progressed = True
    return Reply(turn.text("call_ask_birth_date"), Question.BIRTH_DATE)


async def answer_a_wrong_date(turn: Turn, given: BirthDate) -> Reply:
    dialogue = turn.dialogue
    dialogue.words = dialogue.words[:-1]
    dialogue.misses += 1
    if turn.work.recalled and turn.work.appointments is None:
        return await _to_the_staff(turn, "why_failure")
    if given.is_repeated or dialogue.call.is_locked or dialogue.misses >= _MAX_MISSES:
        return await _to_the_staff(turn, "why_not_identified")
    if given.day is None:
        return Reply(turn.text("birth_date_invalid"), Question.BIRTH_DATE)
    return Reply(turn.text("call_wrong_birth_date", birth_date=write_date(given.day)), Question.BIRTH_DATE)


async def _to_the_staff(turn: Turn, why: str) -> Reply:
    call = turn.dialogue.call
    detail = "Falou de um agendamento, e a identidade NÃO foi conferida: confiram antes de informar ou mudar algo."
    if call.request not in turn.dialogue.words:
        turn.dialogue.words = (*turn.dialogue.words, mask(turn.dialogue, call.request))
    call.request = ""
    return await run_handover(turn, HandOver(Reason.UNANSWERED, detail, why=why))


async def take_number(turn: Turn, given: PhoneNumber) -> Reply:
    """A hidden caller's number is read back, since her confirmation will be sent to it."""
    dialogue, call = turn.dialogue, turn.dialogue.call
    unconfirmed, call.unconfirmed_number = call.unconfirmed_number, given.number
    if given.number:
        turn.work.progressed = True
        return Reply(turn.text("call_confirm_number", number=given.number), Question.PHONE)
    if unconfirmed and turn.has(Affirm()):
        call.number = unconfirmed
    else:
        dialogue.misses += 1
        if dialogue.misses < _MAX_MISSES and (unconfirmed or not turn.has(Deny())):
            return Reply(turn.text("call_ask_number_again"), Question.PHONE)
        call.has_no_number = True
    dialogue.misses = 0
    turn.work.commands = []
    if dialogue.transferred:
        return Reply(turn.text("call_number_noted" if call.number else "call_no_number"))
    if call.number:
        return await booking.run(turn)
    dialogue.start_over(turn.draft.at_rest())
    return await run_handover(turn, HandOver(Reason.UNANSWERED, "Quer marcar, sem telefone.", why="why_no_number"))
