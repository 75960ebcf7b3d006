"""Reads a patient's words as an answer to a reminder, or as a wish for no more, when that is what they are."""

import re
from dataclasses import replace
from itertools import chain

from language import fold
from language.facts import When, read_facts
from language.intent import (
    ConsentAnswer,
    Intent,
    Intents,
    ReadBackFacts,
    intent_chances,
    is_undecided,
    read_consent,
    read_intents,
)
from reception.state import OpenReminder, Said, Turn
from reception.state.commands import AnswerReminder, Command, StopReminders, Visits
from reception.understanding.local._changes import meant, new_wishes
from reception.understanding.local._doubt import confirmed_guess
from reception.understanding.local._errands import ERRANDS, REQUESTS, asks_for_something
from reception.understanding.local._message import CHANGES, hear_alone
from reception.understanding.local._picking import ALL, names_all, pick_several
from scheduling import Appointment, Kind

_ABOUT_THE_TIME = {*ERRANDS, Intent.BOOK, Intent.OWN_APPOINTMENT, Intent.OPENING_HOURS} - CHANGES
_ANSWERS = frozenset({Intent.WILL_ATTEND, Intent.GIVE_UP, *CHANGES})
_DOUBTS = {Intent.WAIT, Intent.DONT_KNOW}
_MAY_NOT_COME = 0.4
_HEDGES = re.compile(r"\b(mas|se|so|outr[oa]|mais (tarde|cedo)|\d+h?|[\w-]+feira|amanha|depois|antes)\b")
_RATHER = r"(pode|podia|poderia|da (pra|para|p)) ser|em vez d[eao]s?|ao inves d[eao]s?|preferia|prefiro"
_CLAUSES = re.compile(r"(?<=[.,;!?\n])\s*|\s+e\s+")
_A_CHOICE_AT_MOST = 6


def read_reminder_answer(turn: Turn) -> tuple[list[Command], list[Said]]:
    """Returns the commands for a reminder's answer and for "parar", and the messages that are left to answer."""
    if confirmed_guess(turn) is Intent.STOP_REMINDERS:
        return [StopReminders()], [said for said in turn.said if asks_for_something(said.text)]
    stops, burst = _without_the_stop(turn.said)
    text = "\n".join(said.text for said in burst)
    current = [said.text for said in burst if not said.overtaken]
    answer, rest = _read_answer(turn, "\n".join(current)) if current and turn.reminders else (None, "")
    if answer:
        unread = [said for said in burst if not said.text and said.kind != "sticker"] if answer.answer == "yes" else []
        older = [said for said in burst if said.overtaken and said.text]
        burst = [*older, replace(burst[-1], text=rest), *unread] if rest else [*older, *unread]
    elif stops and not asks_for_something(text):
        burst = [said for said in burst if not said.text and said.kind != "sticker"]
    commands: list[Command] = [answer] if answer else []
    if stops:
        commands.append(StopReminders())
    return commands, burst


def _read_answer(turn: Turn, text: str) -> tuple[AnswerReminder | None, str]:
    waiting = turn.reminders
    if quotes := [said.quote for said in turn.said if said.quote]:
        if quoted := [each for each in waiting if each.visit[0].id in {quote.reminded for quote in quotes}]:
            answer, rest = _read(turn, text, [each._replace(was_asked=len(quoted) > 1) for each in quoted])
            # A reaction can confirm. For anything else she is asked to write.
            if all(said.kind == "reaction" for said in turn.said) and not (answer and answer.answer == "yes"):
                return AnswerReminder("unclear", _visits(quoted)), ""
            return answer, rest
        if not any(quote.is_latest for quote in quotes) and "confirm" not in fold(text):
            return None, ""
    if latest := [each for each in waiting if each.is_latest]:
        named = {one.id for one in meant(turn, hear_alone(turn, text))}
        is_of_another = named and named.isdisjoint(one.id for each in latest for one in each.visit)
        return (None, "") if is_of_another else _read(turn, text, latest)
    # After other talk, only a word that can mean nothing else confirms.
    if not turn.draft.wanted and not turn.draft.read_back and "confirm" in fold(text):
        if read_consent(text) is ConsentAnswer.NO:
            return AnswerReminder("unclear", _visits(waiting)), ""
        return _read_yes(turn, text, waiting), ""
    return None, ""


def _read(turn: Turn, text: str, waiting: list[OpenReminder]) -> tuple[AnswerReminder | None, str]:
    """Returns her answer, and what else of the text needs one."""
    visits = _visits(waiting)
    if all(each.was_asked for each in waiting) and (chosen := _chosen(text, visits)):
        return AnswerReminder("yes", chosen), ""
    if answer := _read_yes(turn, text, waiting):
        return answer, ""
    read = read_intents(text, _ANSWERS)
    if _is_a_no(text, read):
        refused = _named(text, visits) or visits
        wishes, is_led = new_wishes(turn, hear_alone(turn, text), list(chain(*refused)))
        return AnswerReminder("no", refused, Intent.RESCHEDULE in read.sure or (is_led and bool(wishes)), wishes), ""
    if len(visits) == 1 and (wishes := _other_time(turn, text, visits[0])):
        return AnswerReminder("no", visits, wants_another_time=True, wishes=wishes), ""
    others = read.sure & REQUESTS
    if read.sure & _DOUBTS or others & _ABOUT_THE_TIME or (others and is_undecided(text)):
        return None, ""
    opening, rest = (*re.split(r"(?<=[.!,\n])\s*", text.strip(), maxsplit=1), "")[:2]
    if others - CHANGES and not _HEDGES.search(fold(rest)) and (answer := _read_yes(turn, opening, waiting)):
        return answer, rest
    may_not_come = is_undecided(text) or max(intent_chances(text)[one] for one in CHANGES) >= _MAY_NOT_COME
    if Intent.WILL_ATTEND in read.sure and not may_not_come:
        when = read_facts(text, turn.today).when
        if agreed := tuple(visit for visit in _named(text, visits) or visits if when.allows(visit[0].start)):
            return AnswerReminder("yes" if len(agreed) == 1 else "which", agreed), text if others else ""
    may_answer = {Intent.YES, Intent.NO, *_ANSWERS} & {*read.sure, *read.possible} and not others - CHANGES
    return AnswerReminder("unclear", visits) if may_answer else None, ""


def _other_time(turn: Turn, text: str, visit: tuple[Appointment, ...]) -> tuple[When, ...]:
    """The time that she asks for in its place: "vou sim, mas pode ser meio-dia?"."""
    heard = hear_alone(turn, text)
    is_of_another = not set(heard.named(Kind.PROCEDURE)) <= {one.procedure for one in visit}
    if is_of_another or heard.topics or Intent.RUNNING_LATE in heard.intents or not heard.says(_RATHER):
        return ()
    wishes, _ = new_wishes(turn, heard, visit)
    return wishes if all(wish.move or not wish.allows(visit[0].start) for wish in wishes) else ()


def _is_a_no(text: str, read: Intents) -> bool:
    if read.sure & {Intent.WILL_ATTEND, *_DOUBTS}:
        return False
    if Intent.RESCHEDULE in read.possible and read_consent(text) is ConsentAnswer.NO:  # "não vou poder, tem dia 10?"
        return True
    is_bare = not (read.sure & REQUESTS or "?" in text or Intent.WILL_ATTEND in read.possible)
    return bool(read.sure & {*CHANGES, Intent.GIVE_UP}) or (is_bare and read_consent(text) is ConsentAnswer.NO)


def _read_yes(turn: Turn, text: str, waiting: list[OpenReminder]) -> AnswerReminder | None:
    agreed = _visits([each for each in waiting if read_consent(text, _facts_of(turn, each.visit)) is ConsentAnswer.YES])
    everything = names_all(text) and read_consent(ALL.sub("", fold(text))) is ConsentAnswer.YES
    if everything or (len(agreed) > 1 and all(each.was_asked for each in waiting)):
        return AnswerReminder("yes", _visits(waiting))
    return AnswerReminder("yes" if len(agreed) == 1 else "which", agreed) if agreed else None


def _chosen(text: str, visits: Visits) -> Visits:
    """Returns the visits that the text picks from a numbered list, or none if it says more than a choice."""
    if len(text.split()) > _A_CHOICE_AT_MOST or re.search(r"\?|\b(nao|nem|menos|mas)\b", fold(text)):
        return ()
    return tuple(visits[at] for at in pick_several(text, [visit[0].patient.name for visit in visits]))


def _named(text: str, visits: Visits) -> Visits:
    words = re.findall(r"\w+", fold(text))
    return tuple(visit for visit in visits if fold(visit[0].patient.name).partition(" ")[0] in words)


def _visits(reminders: list[OpenReminder]) -> Visits:
    return tuple(each.visit for each in reminders)


def _facts_of(turn: Turn, visit: tuple[Appointment, ...]) -> ReadBackFacts:
    names = (name for exam in visit for name in (exam.patient.name, exam.doctor, exam.procedure))
    return ReadBackFacts(visit[0].start, tuple(names), turn.today)


def _without_the_stop(burst: list[Said]) -> tuple[bool, list[Said]]:
    """Returns whether the patient asks to stop reminders, and her messages without that request."""
    if not any(_stops(said.text) for said in burst):
        return (True, []) if len(burst) > 1 and _stops("\n".join(said.text for said in burst)) else (False, burst)
    others = []
    for said in burst:
        rest = " ".join(clause for clause in _CLAUSES.split(said.text) if not _stops(clause)).strip(" ,;")
        if not _stops(said.text):
            others.append(said)
        elif rest and not _stops(rest):
            others.append(replace(said, text=rest))
    return True, others


def _stops(text: str) -> bool:
    return Intent.STOP_REMINDERS in read_intents(text).sure
