"""Reads a turn's messages into commands, and says how sure it is."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from language.facts import Asked, StatedIdentity, read_facts
from language.facts import Facts as Stated
from language.intent import ConsentAnswer as Answer
from language.intent import Intent, read_intents
from reception.state import Draft, Question, Said, Turn, Work
from reception.state.commands import (
    Affirm,
    Chat,
    Command,
    Consent,
    Filling,
    HandOver,
    NotUnderstood,
    SetExams,
    Start,
    Tell,
)
from reception.understanding.local._consent import is_in_time, read_answer
from reception.understanding.local._details import with_details
from reception.understanding.local._doubt import confirmed_guess, guess
from reception.understanding.local._errands import asks_for_something, read_errand
from reception.understanding.local._exams import exams_asked_about
from reception.understanding.local._invitations import is_invited, read_invitation
from reception.understanding.local._message import LONGEST_REREAD, Heard, hear, hear_alone
from reception.understanding.local._order import read_pick
from reception.understanding.local._patient import read_patient
from reception.understanding.local._plain import is_plain
from reception.understanding.local._questions import read_questions
from reception.understanding.local._request import read_request
from reception.understanding.local._talk import has_begun, is_understood, read_talk
from reception.understanding.local._time import read_time
from scheduling import Kind, Reason

_MAX_IDLE = 5
_SMALL_TALK_LENGTH = 12
_A_BORROWED_PHRASE = 2
"""Words: "ok, thanks" is no change of language."""
_ONLY_AN_ANSWER = 5
"""Words. A longer yes may also ask for something."""
_IN_A_BOOKING = {Intent.BOOK, Intent.YES, Intent.NO, Intent.NONE, Intent.OWN_APPOINTMENT}
_ASKED = {
    Question.OPTION: Asked.OPTION,
    Question.NEAREST: Asked.OPTION,
    Question.DAY: Asked.DAY,
    Question.GESTATION: Asked.GESTATION,
    Question.RETURNING: Asked.IDENTITY,
    Question.IDENTITY: Asked.IDENTITY,
    Question.GUARDIAN: Asked.GUARDIAN,
    Question.SESSIONS: Asked.SESSIONS,
}


@dataclass(frozen=True)
class Reading:
    commands: list[Command]
    is_plain: bool = False
    """Every word is accounted for."""
    is_certain: bool = True
    """The model could add nothing, and is not asked."""


async def read(turn: Turn) -> Reading:
    """Returns the commands that the turn's messages mean, and leaves the dialogue unchanged.

    They are tried on a copy of the draft, since what a word means depends on those before it.
    """
    pick = read_pick(turn)
    return await (_read_beside(turn, *pick) if pick else _read(turn))


async def _read(turn: Turn) -> Reading:
    answer = read_answer(turn)
    is_overtaken = turn.offer_withdrawn or any(one.offer and one.offer.is_latest for one in turn.waitlist)
    if answer is Answer.YES and not (is_overtaken or any(one.is_latest for one in turn.absences)):
        return Reading([Consent() if is_in_time(turn) else Affirm()])
    if is_invited(turn) and (reading := await _read_invitation(turn)):
        return reading
    confirmed = confirmed_guess(turn)
    if confirmed and turn.dialogue.guessed_faq:
        return Reading([Tell(one.answer) for one in turn.clinic.faq if one.question == turn.dialogue.guessed_faq])
    if confirmed and len(turn.dialogue.words) > len(turn.said):
        earlier = replace(turn.said[-1], text=turn.dialogue.words[-len(turn.said) - 1])
        turn = replace(turn, said=[earlier, *(said for said in turn.said if asks_for_something(said.text))])
    if _ASKED.get(turn.dialogue.question) in (Asked.IDENTITY, Asked.GUARDIAN) or not _may_be_small_talk(turn):
        await turn.recall()  # a name may be a returning patient's
    trial, heard, fillings, plain = await fill_a_copy(turn, confirmed)
    if Intent.FOREIGN in read_intents(heard.text).sure and len(heard.text.split()) > _A_BORROWED_PHRASE:
        return Reading([HandOver(Reason.UNANSWERED, "escreveu em outro idioma.", why="why_language")], is_certain=False)
    if staff := _for_the_staff(trial, heard):
        return Reading([*fillings, staff])
    talk = list(read_talk(trial, heard))
    if not (trial.draft.wanted or turn.work.preface) and _is_only_courtesy(trial, talk):
        return Reading(talk)
    await turn.recall()
    trial.work.appointments = turn.work.appointments
    trial.work.patients = turn.work.patients
    if answer is Answer.UNSURE and not (trial.work.progressed or heard.topics):
        return Reading([Affirm()], is_certain=len(heard.text.split()) <= _ONLY_AN_ANSWER)
    errand = read_errand(trial, heard)
    if not errand and (doubt := guess(trial, heard)):
        return Reading([doubt], is_certain=False)
    if isinstance(errand, HandOver) and errand.about and errand.reason in (Reason.CANCEL, Reason.RESCHEDULE):
        plain = plain or (turn.dialogue.question is Question.APPOINTMENT and errand.is_exact)
        trial.work.progressed = True
    commands = [*fillings, *talk, *([errand] if errand else _read_the_rest(trial, heard))]
    return Reading(commands, plain, bool(confirmed) or _is_certain(trial, heard, plain=plain))


async def _read_beside(turn: Turn, pick: SetExams, rest: list[Said]) -> Reading:
    """Her pick among the exams of her order, and whatever else she wrote."""
    if not rest:
        return Reading([pick])
    dialogue = turn.dialogue.model_copy(update={"draft": turn.draft.model_copy(), "question": Question.NOTHING})
    dialogue.draft.set_exams(pick.candidates)
    reading = await _read(replace(turn, said=rest, dialogue=dialogue))
    others = [each for each in reading.commands if each != NotUnderstood() and not isinstance(each, Chat)]
    return Reading([pick, *others], reading.is_plain, is_certain=reading.is_plain or not others)


async def _read_invitation(turn: Turn) -> Reading | None:
    await turn.recall()
    heard = hear_alone(turn, "\n".join(said.text for said in turn.said if said.readable))
    if not heard.text or (command := read_invitation(turn, heard)) is None:
        return None
    # A model could add only a better reading of her days, or an answer to her question.
    is_certain = not (isinstance(command, HandOver) and heard.stated.when and not is_plain(heard))
    return Reading([command, *read_questions(turn, heard, understood=True)], is_certain=is_certain)


async def fill_a_copy(turn: Turn, confirmed: Intent | None = None) -> tuple[Turn, Heard, list[Filling], bool]:
    """Applies the messages in order to a copy of the turn, so that a later correction wins.

    Returns the copy, the burst as heard, the commands applied, and whether every message was plain.
    """
    dialogue = turn.dialogue.model_copy(update={"draft": turn.draft.model_copy()})
    work = Work(turn.work.transcript, appointments=turn.work.appointments, patients=turn.work.patients)
    trial = replace(turn, dialogue=dialogue, work=work)
    burst = Heard()
    fillings = []
    plain = True
    for said in turn.said:
        if not said.readable:
            continue
        written_on = said.written_at.astimezone(turn.now.tzinfo).date()
        heard = _hear(trial, said.text, written_on, _asked(trial, turn.draft), confirmed)
        is_all_known = is_plain(heard)
        plain = plain and is_all_known
        heard = with_details(trial, _as_plain(heard) if is_all_known and not confirmed else heard)
        confirmed = None  # it is about the first message
        for reader in (read_patient, read_request, read_time):
            for filling in reader(trial, heard):
                fillings.append(filling)
                trial.fill(filling)
        burst = burst.then(heard)
        await asyncio.sleep(0)  # other chats go on between the messages of a burst
    return trial, burst, fillings, plain


def _as_plain(heard: Heard) -> Heard:
    """Names and times in the ordinary words of a booking are a booking's, whatever else they look like."""
    names = heard.mentions and "?" not in heard.text and not heard.candidates(Kind.UNKNOWN_PROCEDURE)
    if not (heard.stated.when or heard.stated.chosen or names):
        return heard
    return replace(heard, intents=heard.intents & _IN_A_BOOKING, possible=())


def _read_the_rest(trial: Turn, heard: Heard) -> Iterator[Command]:
    questions = list(read_questions(trial, heard, understood=is_understood(trial, heard)))
    yield from questions
    attached = not heard.text and any(said.kind in ("image", "document") for said in trial.said)
    if attached and any(Intent.PAID in read_intents(words).sure for words in trial.dialogue.words[-1:]):
        yield HandOver(Reason.PAYMENT)
    elif (attached and not trial.dialogue.last_exams) or (not questions and has_begun(heard)):
        yield Start()


def _for_the_staff(trial: Turn, heard: Heard) -> HandOver | None:
    if Intent.PERSON in heard.intents:
        return HandOver(Reason.PERSON)
    if any(said.kind == "video" for said in trial.said):
        return HandOver(Reason.UNANSWERED, "enviou um vídeo, que o assistente não consegue ver.")
    if trial.dialogue.idle >= _MAX_IDLE and not (trial.work.progressed or heard.asks):
        return HandOver(Reason.STALLED, "várias mensagens sem avançar.")
    return None


def _is_only_courtesy(trial: Turn, talk: list[Command]) -> bool:
    """Whether the message is a greeting or a farewell. After a question it is no farewell: a 👍 may be the answer."""
    closes = any(Chat(kind) in talk for kind in ("thanks", "goodbye", "nothing"))
    return Chat("greeting") in talk or (closes and "?" not in trial.dialogue.last_reply)


def _is_certain(trial: Turn, heard: Heard, *, plain: bool) -> bool:
    """Whether the model could add nothing to the local reading.

    That holds for a plain answer to a question that code asked, for a turn with no words, and once a patient who chose
    a time says that she has no CPF.
    """
    dialogue, draft = trial.dialogue, trial.draft
    if not heard.text or (draft.no_cpf and draft.chosen):
        return True
    if not plain or heard.topics:
        return False
    if dialogue.model_asked:
        return bool(draft.chosen and heard.stated.identity.cpf)
    if heard.yes and _ASKED.get(dialogue.question) is Asked.OPTION and draft.shown and not draft.chosen:
        return False  # a yes to a list, which does not say to which time
    return dialogue.question is not Question.NOTHING and (trial.work.progressed or heard.yes or heard.no)


def _may_be_small_talk(turn: Turn) -> bool:
    """Whether the messages are too short to name anyone, so that the calendar need not be asked first."""
    return sum(len(said.text) for said in turn.said) < _SMALL_TALK_LENGTH


def _asked(trial: Turn, before: Draft) -> Asked:
    if trial.draft.choice and trial.draft.choice != before.choice:
        return Asked.IDENTITY  # she chose earlier in this burst, and what follows is her data
    return _ASKED.get(trial.dialogue.question, Asked.NOTHING)


def _hear(turn: Turn, text: str, written_on: date, asked: Asked, confirmed: Intent | None) -> Heard:
    options = [visit.start for visit in turn.draft.shown]
    stated = read_facts(text, written_on, asked, options)
    may_choose = bool(options) and len(text.split()) > 1 and len(text) <= LONGEST_REREAD
    if asked is Asked.IDENTITY and may_choose and not (stated.identity or stated.chosen):
        stated = replace(stated, chosen=read_facts(text, written_on, Asked.OPTION, options).chosen)  # "prefiro o 2"
    if asked is Asked.IDENTITY and not stated.identity and re.fullmatch(r"\D{0,12}(\d\d){1,2}\W*", text):
        stated = _birth_date_from_year(turn, text, written_on) or stated
    if turn.dialogue.model_asked and not stated.when.times:
        stated = replace(stated, chosen=())  # her "o segundo" may count in a list of the model's
    return hear(turn, text, stated, exams_asked_about(turn), confirmed)


def _birth_date_from_year(turn: Turn, year: str, written_on: date) -> Stated | None:
    """Returns the birth date made of this year and the day and month of the previous message, or None."""
    earlier = "".join(turn.dialogue.words[-2:-1])
    lacked_it = read_facts(earlier, written_on, Asked.IDENTITY).identity.invalid_birth_date
    whole = read_facts(f"{earlier}, ano {year}", written_on, Asked.IDENTITY).identity.birth_date
    return Stated(identity=StatedIdentity(birth_date=whole)) if lacked_it and whole else None
