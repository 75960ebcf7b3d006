"""What a recogniser gets wrong: it garbles words, and guesses at question marks."""

import re
from dataclasses import replace

from language import fold
from language.facts import Trouble, read_facts
from language.intent import QUESTIONS, ConsentAnswer, Intent, read_consent, read_intents
from language.speech import with_question_mark
from reception.state import Question, Turn
from reception.state.commands import Abandon, Affirm, Ask, Clarify, Command, Deny, Guess, NotUnderstood, SetWish, Tell
from reception.understanding.local import Reading

_AN_ANSWER, _A_NO = 6, 4
"""Words."""
_OPENS_A_QUESTION = re.compile(r"(?:pode|posso|e|tem|vai|faz|devo) \w+ \w")
_ONLY_A_NO = frozenset({"nao", "e", "esse", "essa", "isso", "outro", "errado", "ta", "esta", "senhora", "moca"})


def read_answer_to_a_guess(turn: Turn, text: str) -> tuple[str, list[Command]]:
    """Her yes names the insurer that we guessed. Her no does not mean that she has none."""
    call = turn.dialogue.call
    guessed, call.guessed_insurer = call.guessed_insurer, ""
    if not guessed or turn.dialogue.question is not Question.INSURANCE:
        return text, []
    words = text.replace("?", "")
    consent, intents = read_consent(words), read_intents(words).sure
    if consent is ConsentAnswer.NO or Intent.NO in intents:
        is_bare = set(re.findall(r"\w+", fold(words))) <= _ONLY_A_NO
        return text, [Clarify("insurance")] if is_bare else []
    return f"{guessed}, {words}" if consent is ConsentAnswer.YES or Intent.YES in intents else text, []


def without_an_invented_question(turn: Turn, reading: Reading) -> Reading:
    """A short answer is no question just for its mark. The mark stays in the text, so it is still no consent."""
    commands, words = reading.commands, _text(turn).replace("?", "")
    is_yes_or_no = Affirm() in commands or Deny() in commands
    is_an_answer = (is_yes_or_no or turn.dialogue.question is not Question.NOTHING) and len(words.split()) <= _AN_ANSWER
    if not is_an_answer or NotUnderstood(is_a_question=True) not in commands or "?" in with_question_mark(words):
        return reading
    if _OPENS_A_QUESTION.match(fold(words)) and not is_yes_or_no:
        return reading
    if read_intents(words).sure & {*QUESTIONS} or any(map(_has_a_subject, commands)):
        return reading
    rest: list[Command] = [each for each in commands if not isinstance(each, Ask | NotUnderstood)]
    return replace(reading, commands=rest if is_yes_or_no else [*rest, NotUnderstood()])


def keeping_the_offer(turn: Turn, reading: Reading) -> Reading:
    """A garbled answer that may be one of the times on offer is no wish for others."""
    wishes = [wish for each in reading.commands if isinstance(each, SetWish) for wish in each.wishes]
    is_garbled = any(wish.problem and wish.problem.trouble is Trouble.UNCLEAR for wish in wishes)
    if (
        not is_garbled
        or turn.dialogue.question not in (Question.OPTION, Question.NEAREST)
        or Deny() in reading.commands
    ):
        return reading
    when = read_facts(_text(turn), turn.today).when
    if not any(when.allows(visit.start) for visit in turn.draft.shown):
        return reading
    rest = [each for each in reading.commands if not isinstance(each, SetWish)]
    return replace(reading, commands=[*rest, NotUnderstood()])


def keeping_the_booking(turn: Turn, reading: Reading) -> Reading:
    """Asked what to change, her "não" opens a correction that we could not read, and gives nothing up."""
    is_unread = turn.dialogue.question is Question.CHANGE and Abandon(for_good=False) in reading.commands
    is_more_than_a_no = len(_text(turn).split()) > _A_NO
    return replace(reading, commands=[NotUnderstood()]) if is_unread and is_more_than_a_no else reading


def _has_a_subject(command: Command) -> bool:
    return isinstance(command, Tell | Guess) or (
        isinstance(command, Ask) and command.topic is not Intent.OTHER_QUESTION
    )


def _text(turn: Turn) -> str:
    return " ".join(said.text for said in turn.said if said.readable)
