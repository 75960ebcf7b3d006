"""Finds the entry of the clinic's FAQ that answers a question: one on the same topic, and about the same thing."""

import re
from dataclasses import dataclass
from functools import lru_cache

from language.intent import QUESTIONS, SUBJECTS, Intent, intent_chances, subjects
from reception.state import Turn
from reception.understanding.local._message import Heard
from scheduling import Clinic, FaqEntry, Kind, NameMention, find_mentions

_VAGUE = {Intent.OTHER_QUESTION, Intent.PRICE, Intent.PREPARATION, Intent.EXAMS, Intent.DURATION}
_WIDE = {*_VAGUE, Intent.PAYMENT, Intent.COVERAGE, Intent.OPENING_HOURS, Intent.DOCTORS, Intent.OWN_APPOINTMENT}
_WIDE |= {Intent.MEDICAL_ADVICE, Intent.WHICH_DOCTOR, Intent.CONTACT}
"""Topics that hold many questions, so that an entry must also share the question's subject."""
_VARIED = {Intent.BARGAIN, Intent.DISCOMFORT, Intent.AFTERCARE, Intent.AMENITIES, Intent.ACCESSIBILITY, Intent.PARKING}
"""Topics on which an entry answers, unless she raises a subject that it lacks."""
_SAME_TOPIC, _NEAR, _UNRELATED = 0.3, 0.3, 0.02
_IN_THE_ANSWER, _SURELY_IN_THE_ANSWER = 0.4, 0.39
_MOST_SENTENCES = 6
_SHORT = 10


@dataclass(frozen=True)
class _Entry:
    entry: FaqEntry
    topics: dict[Intent, float]
    asked: frozenset[str]
    """The subjects of its question, apart from the clinic's names."""
    answered: frozenset[str]
    names: tuple[NameMention, ...]


def find_entries(turn: Turn, heard: Heard, topic: Intent) -> tuple[FaqEntry, ...]:
    """Returns the entry that answers the message's question on this topic, or two if nothing tells them apart."""
    return _find_entries(turn.clinic, heard, topic, _exams_in_question(turn, heard))


@lru_cache(maxsize=64)  # The reader of doubts and the reader of questions ask the same.
def _find_entries(clinic: Clinic, heard: Heard, topic: Intent, exams: frozenset[str]) -> tuple[FaqEntry, ...]:
    said = _subjects_of(heard)
    entries = (one for one in _entries(clinic) if topic is Intent.RETURN_POLICY or _is_about(one, heard, exams))
    fitting = [one for one in entries if _fits(one, topic, said, heard.named(Kind.PROCEDURE))]
    fitting.sort(key=lambda one: one.topics[topic] + _overlap(one, said), reverse=True)
    is_a_tie = all(one.topics[topic] > _IN_THE_ANSWER and not said & one.asked for one in fitting[:2])
    return tuple(one.entry for one in fitting[: 2 if is_a_tie else 1])


def nearest_entry(turn: Turn, heard: Heard) -> FaqEntry | None:
    """Returns an entry that is close enough to ask her about, but not to answer with."""
    said, topics, exams = _subjects_of(heard), intent_chances(heard.text), _exams_in_question(turn, heard)

    def nearness(one: _Entry) -> float:
        shared = sum(min(topics[topic], one.topics[topic]) for topic in QUESTIONS if topic not in _VAGUE)
        return shared + _overlap(one, said)

    nearest = max((one for one in _entries(turn.clinic) if _is_about(one, heard, exams)), key=nearness, default=None)
    return nearest.entry if nearest and nearness(nearest) >= _NEAR else None


def is_in_the_preparation(clinic: Clinic, heard: Heard, topic: Intent) -> bool:
    """Whether the preparation of an exam that she names speaks of her question: "venha com acompanhante"."""
    texts = [text for name in heard.named(Kind.PROCEDURE) if (text := clinic.procedure(name).preparation)]
    if any(_subjects_of(heard) & subjects(text) for text in texts):
        return True
    return topic not in _VAGUE and any(intent_chances(text)[topic] >= _SAME_TOPIC for text in texts)


def asks_for_more(clinic: Clinic, heard: Heard, topic: Intent, entry: FaqEntry) -> bool:
    """Whether a short question names the entry's subject, and a detail that it lacks: "a garagem tem câmera?"."""
    one, said = next(one for one in _entries(clinic) if one.entry is entry), _subjects_of(heard)
    if len(heard.text.split()) > _SHORT or not said & one.asked:
        return False
    details = (word for word in heard.text.split() if subjects(word) & said - one.asked - one.answered)
    return any(intent_chances(word)[topic] < _UNRELATED for word in details)


def _fits(one: _Entry, topic: Intent, said: frozenset[str], exams: tuple[str, ...]) -> bool:
    asked, answered = said & one.asked, said & (one.answered - one.asked)
    if len(asked) > len(one.asked) / 2 and len(asked | answered) > len(said) / 2:
        return True  # she all but repeats it
    unmet, raised = SUBJECTS & (one.asked - said), SUBJECTS & (said - one.asked - one.answered)
    is_its_subject = bool(SUBJECTS & asked and not unmet)
    if topic is Intent.OTHER_QUESTION:  # "vocês alugam muleta?" is not about the ramp
        return is_its_subject and len(asked | answered) > 1
    if one.topics[topic] < _SAME_TOPIC:
        return is_its_subject and topic is not Intent.PRICE
    if one.topics[topic] <= _IN_THE_ANSWER:  # its question is on another topic
        return bool(asked or answered or (topic not in _WIDE | _VARIED and one.topics[topic] > _SURELY_IN_THE_ANSWER))
    if topic in _WIDE:
        names_its_exam = topic is not Intent.PRICE and any(each.names == exams for each in one.names)
        return bool((asked or answered or names_its_exam or not one.asked) and not (unmet and (raised or not asked)))
    only_shares_a_word = asked - SUBJECTS and one.asked - said and said - one.asked - one.answered
    return topic not in _VARIED or not (only_shares_a_word or (unmet and raised))  # a student is not "idoso"


def _overlap(one: _Entry, said: frozenset[str]) -> float:
    return len(said & one.asked) / (len(one.asked) + 1) + len(said & one.answered - one.asked) / 4


def _subjects_of(heard: Heard) -> frozenset[str]:
    return subjects(_without(heard.text, heard.mentions))


def _exams_in_question(turn: Turn, heard: Heard) -> frozenset[str]:
    """Those that she names, or else those that the conversation is about."""
    named = frozenset(name for names in heard.candidates(Kind.PROCEDURE) for name in names)
    return named or frozenset(turn.draft.exams or turn.dialogue.last_exams)


def _is_about(one: _Entry, heard: Heard, exams: frozenset[str]) -> bool:
    """An entry about one exam or doctor does not answer for another."""
    for kind in (Kind.PROCEDURE, Kind.DOCTOR, Kind.INSURANCE):
        its = {name for mention in one.names if mention.kind is kind for name in mention.names}
        hers = exams if kind is Kind.PROCEDURE else {name for names in heard.candidates(kind) for name in names}
        if its and not its & hers and (hers or kind is not Kind.PROCEDURE):
            return False
    return True


@lru_cache(maxsize=256)
def _entries(clinic: Clinic) -> list[_Entry]:
    return [_read(clinic, entry) for entry in clinic.faq]


def _read(clinic: Clinic, entry: FaqEntry) -> _Entry:
    names = tuple(find_mentions(clinic, entry.question))
    asked = intent_chances(entry.question)
    told = [intent_chances(sentence) for sentence in re.split(r"(?<=[.!;]) ", entry.answer)[:_MOST_SENTENCES]]
    # An answer often settles a neighbouring topic: "É com hora marcada. Chegue 15 minutos antes."
    topics = {topic: max(asked[topic], *(_IN_THE_ANSWER * each[topic] for each in told)) for topic in QUESTIONS}
    return _Entry(entry, topics, subjects(_without(entry.question, names)), subjects(entry.answer), names)


def _without(text: str, mentions: tuple[NameMention, ...]) -> str:
    for mention in (one for one in mentions if one.kind is not Kind.UNKNOWN_PROCEDURE):
        text = f"{text[: mention.start]}{' ' * (mention.end - mention.start)}{text[mention.end :]}"
    return text
