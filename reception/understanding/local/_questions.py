"""Which questions a message holds, and whether the FAQ or the rest of the clinic file answers each."""

import re
from collections.abc import Iterator
from dataclasses import replace

from language import fold
from language.intent import QUESTIONS, Intent
from reception.state import Question, Turn
from reception.state.commands import Ask, Command, Guess, Named, NotUnderstood, SetExams, Tell
from reception.understanding.local._changes import meant
from reception.understanding.local._faq import asks_for_more, find_entries, is_in_the_preparation, nearest_entry
from reception.understanding.local._message import Heard
from reception.wording import answer
from scheduling import Kind, match_complaint

_MAY_CLARIFY_AN_EXAM = (Question.ABOUT_EXAM, Question.EXAM, Question.GESTATION)
_A_VISIT = re.compile(r"\b(?:consulta|avaliacao|sessao|atendimento)\b")
_ONLY_REFUSED = (Intent.BARGAIN, Intent.MEDICAL_ADVICE)
_ASK_FOR_A_DOCTOR = (Intent.WHICH_DOCTOR, Intent.DOCTORS, Intent.EXAMS)
_STILL_STANDS = r"continua|mantid[oa]|de pe|valendo|saiu da agenda"
_HER_HOUR = r"(que|q) horas?|posso chegar"
_HER_DOCTOR = (
    r"com quem|quem (e )?(que )?(vai|ira|me)|(qual|quem) (e |era |sera |vai ser )?(mesmo )?([oa] )?(meu |minha )?"
    r"(nome d[oa] )?(medic[oa]|doutora?|profissional)"
)
_ABOUT_HER_HOUR = (Intent.ARRIVAL, Intent.WALK_IN, Intent.OTHER_QUESTION)
_ELLIPTIC = 5
"""Words."""
_BY_EXAM = (Intent.PRICE, Intent.PREPARATION, Intent.DURATION, Intent.DOCTORS)


def read_questions(turn: Turn, heard: Heard, *, understood: bool) -> Iterator[Command]:
    topics = _in_context(turn, heard) or heard.topics or _implied(turn, heard)
    if _has_no_time_of_her_own(turn, heard) and (Intent.ARRIVAL in topics or (heard.asks and heard.says(_HER_HOUR))):
        topics = [Intent.WALK_IN, *(one for one in topics if one not in _ABOUT_HER_HOUR)]
    if Intent.DOCTORS in topics and _asks_for_her_own_doctor(turn, heard):
        topics = list(dict.fromkeys(Intent.OWN_APPOINTMENT if one is Intent.DOCTORS else one for one in topics))
    if Intent.BOOK in heard.intents and (turn.draft.exams or turn.draft.unclear_exams):  # the search answers these
        topics = [topic for topic in topics if topic not in (Intent.EXAMS, Intent.OPENING_HOURS)]
    second = (one for one in heard.possible[:1] if topics and one in QUESTIONS and one not in topics)
    topics += [one for one in second if find_entries(turn, heard, one)]
    named = _named(turn, heard)
    if is_referred := _needs_a_speciality(turn, heard, named):
        topics = [*(topic for topic in topics if topic not in _ASK_FOR_A_DOCTOR), Intent.WHICH_DOCTOR]
        if exams := _first_visits(turn, named.specialities):
            yield SetExams((exams,))
    commands = [command for topic in topics for command in _read_question(turn, heard, Ask(topic, named))]
    yield from commands
    if understood or is_referred:
        return
    yield NotUnderstood(is_a_question=heard.asks)
    if not topics and (entries := find_entries(turn, heard, Intent.OTHER_QUESTION)):
        yield Tell(entries[0].answer)
        return
    is_unanswered = not any(isinstance(each, Tell) or _is_in_the_file(turn, each) for each in commands)
    if heard.asks and is_unanswered and (entry := nearest_entry(turn, heard)):
        yield Guess(Intent.OTHER_QUESTION, entry.question)


def _needs_a_speciality(turn: Turn, heard: Heard, named: Named) -> bool:
    """Whether she tells of a complaint, and nothing says whom she wants to see."""
    clinic, draft = turn.clinic, turn.draft
    if not clinic.specialities or named.doctors or heard.candidates(Kind.UNKNOWN_PROCEDURE):
        return False
    wanted = [*named.exams, *([draft.exams, *draft.unclear_exams] if draft.wanted else [])]
    has_chosen = any(len({clinic.procedure(name).speciality for name in names}) == 1 for names in wanted)
    complains = named.specialities or heard.intents & {Intent.SYMPTOM, Intent.WHICH_DOCTOR}
    is_of_her_visit = heard.intents & {Intent.OWN_APPOINTMENT, Intent.NOT_EMERGENCY, Intent.SEEKING_CARE}
    return bool(complains) and not (has_chosen or is_of_her_visit or (draft.wanted and draft.exams))


def _first_visits(turn: Turn, specialities: tuple[str, ...]) -> tuple[str, ...]:
    """What a complaint is booked as: the speciality's consultation, and never an exam chosen for her."""
    theirs = (one.name for one in turn.clinic.procedures if one.speciality in specialities and not one.requires)
    return tuple(name for name in theirs if _A_VISIT.search(fold(name)) or name in specialities)


def _read_question(turn: Turn, heard: Heard, ask: Ask) -> Iterator[Command]:
    topic = ask.topic
    if topic is Intent.PREREQUISITE and not ask.named.exams:  # "avaliação pro pilates" is no service, but is near one
        ask = Ask(topic, replace(ask.named, exams=tuple(filter(None, heard.candidates(Kind.UNKNOWN_PROCEDURE)))))
    is_by_arrival = topic is Intent.WALK_IN and answer(turn, ask)  # the shifts are more exact than a general entry
    entries = () if is_by_arrival else find_entries(turn, heard, topic)
    if not (entries or _is_in_the_file(turn, ask)) and is_in_the_preparation(turn.clinic, heard, topic):
        ask = Ask(Intent.PREPARATION, ask.named)
    is_exact = topic in (Intent.ADDRESS, Intent.PAYMENT) or (topic in _BY_EXAM and ask.named.exams)
    if not entries or (is_exact and answer(turn, ask)):
        yield ask
    yield from (Tell(entry.answer) for entry in entries)
    asks_of_a_fee = topic is Intent.CANCEL_POLICY and not entries and heard.says(r"multa|taxa|cobr\w+|pag\w+|perco")
    if asks_of_a_fee or (entries and asks_for_more(turn.clinic, heard, topic, entries[0])):
        yield Ask(Intent.OTHER_QUESTION, ask.named)


def _is_in_the_file(turn: Turn, command: Command) -> bool:
    if not isinstance(command, Ask) or command.topic in _ONLY_REFUSED:
        return False
    return command.topic is Intent.PRICE or bool(answer(turn, command))


def _named(turn: Turn, heard: Heard) -> Named:
    return Named(
        exams=tuple(heard.candidates(Kind.PROCEDURE)),
        insurances=heard.named(Kind.INSURANCE),
        doctors=heard.named(Kind.DOCTOR),
        units=heard.named(Kind.UNIT),
        appointments=meant(turn, heard),
        wants_all_insurers=heard.says("quais|que"),
        days=heard.stated.when.days,
        remote=heard.stated.remote,
        follow_up=heard.stated.follow_up,
        sessions=heard.stated.series.sessions if heard.stated.series else None,
        specialities=match_complaint(turn.clinic, heard.text),
    )


def _in_context(turn: Turn, heard: Heard) -> list[Intent]:
    """What the conversation makes of a question: after a price, "e por vídeo?" asks for one."""
    if turn.work.appointments and not turn.draft.wanted and heard.says(_STILL_STANDS) and heard.asks:
        return [Intent.OWN_APPOINTMENT]
    is_of_a_kind = heard.stated.remote is not None or heard.stated.follow_up
    is_elliptic = heard.says(r"^\W*e") and len(heard.text.split()) <= _ELLIPTIC
    return [Intent.PRICE] if is_of_a_kind and is_elliptic and Intent.PRICE.name in turn.dialogue.topics else []


def _asks_for_her_own_doctor(turn: Turn, heard: Heard) -> bool:
    hers = {one.procedure for one in turn.work.appointments or ()}
    if turn.draft.wanted or not hers or heard.says(r"outr[oa]s?|mais|faz|atende|posso|marcar|agendar"):
        return False
    return heard.says(_HER_DOCTOR) and all(hers.intersection(one.names) for one in heard.mentions)


def _has_no_time_of_her_own(turn: Turn, heard: Heard) -> bool:
    visits = [turn.draft.chosen] if turn.draft.chosen else turn.draft.shown or meant(turn, heard)
    return bool(visits) and all(one.by_arrival for one in visits)


def _implied(turn: Turn, heard: Heard) -> list[Intent]:
    """Returns the topics that a message asks about only in context, such as the price in "e o de tireoide?"."""
    dialogue = turn.dialogue
    if Intent.WILL_ATTEND in heard.intents and not (turn.draft.wanted or turn.reminder_answer):
        return [Intent.OWN_APPOINTMENT]
    asks_of_a_day = heard.stated.when and heard.asks and not turn.draft.wanted  # "e sábado?"
    if asks_of_a_day and {"OPENING_HOURS", "HOLIDAYS"} & set(dialogue.topics):
        return [Intent.OPENING_HOURS]
    dates_it = dialogue.question is Question.START and bool(heard.stated.gestation)
    names_the_exam = (dialogue.question in _MAY_CLARIFY_AN_EXAM or dates_it) and turn.work.progressed
    asks_again = heard.mentions and heard.says(r"^\W*e") and Intent.BOOK not in heard.intents
    if asks_again and dialogue.topics and heard.named(Kind.INSURANCE) and not heard.says("particular"):
        return [Intent.COVERAGE]
    if dialogue.topics and (names_the_exam or asks_again):
        return [Intent[name] for name in dialogue.topics]
    if turn.draft.shown and not turn.work.progressed and heard.says(r"outr[ao]s? (medic[ao]s?|doutora?|profissional)"):
        return [Intent.DOCTORS]
    if heard.asks and heard.named(Kind.INSURANCE) and not (turn.draft.wanted or Intent.BOOK in heard.intents):
        return [Intent.COVERAGE]
    if heard.asks and Intent.SYMPTOM in heard.intents and not (heard.mentions or Intent.BOOK in heard.intents):
        return [Intent.MEDICAL_ADVICE]
    if heard.asks and heard.candidates(Kind.PROCEDURE) and not turn.draft.wanted:  # naming one starts no booking
        may_want_it = {Intent.BOOK, Intent.NONE, Intent.SYMPTOM} & {*heard.intents, *heard.possible}
        return [Intent.EXAMS if may_want_it else Intent.OTHER_QUESTION]
    return []
