"""Finds the entry of the clinic's FAQ that answers a question: one on the same topic, and about the same thing."""

import re
from dataclasses import dataclass
from functools import lru_cache

from language.intent import QUESTIONS, SUBJECTS, Intent, intent_chances, subjects
from reception.understanding.local._message import Heard
from scheduling import Clinic, FaqEntry, Kind, NameMention, find_mentions

_BROAD = {
    *(Intent.PRICE, Intent.BARGAIN, Intent.PAYMENT, Intent.COVERAGE, Intent.OPENING_HOURS, Intent.OWN_APPOINTMENT),
    *(Intent.EXAMS, Intent.DOCTORS, Intent.PREPARATION, Intent.DURATION, Intent.DISCOMFORT, Intent.AFTERCARE),
    *(Intent.AMENITIES, Intent.ACCESSIBILITY, Intent.CONTACT, Intent.MEDICAL_ADVICE, Intent.WHICH_DOCTOR),
}
"""Topics that hold many questions, so that an entry must also share the question's subject."""
_TOO_BROAD = {Intent.OTHER_QUESTION, Intent.PRICE, Intent.PREPARATION, Intent.EXAMS, Intent.DURATION}
_SAME_TOPIC, _NEAR, _UNRELATED = 0.3, 0.3, 0.02
_IN_THE_ANSWER = 0.4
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


def find_entry(clinic: Clinic, heard: Heard, topic: Intent) -> FaqEntry | None:
    """Returns the entry that answers the message's question on this topic, or None."""
    said = _subjects_of(heard)
    entries = (one for one in _entries(clinic) if _is_about_the_same(one, heard))
    exams = heard.named(Kind.PROCEDURE) if topic is not Intent.PRICE else ()
    fitting = [
        one for one in entries if _fits(one, topic, said, names_its_exam=any(each.names == exams for each in one.names))
    ]
    return max(fitting, key=lambda one: one.topics[topic] + _overlap(one, said)).entry if fitting else None


def nearest_entry(clinic: Clinic, heard: Heard) -> FaqEntry | None:
    """Returns an entry that is close enough to ask her about, but not to answer with."""
    said, topics = _subjects_of(heard), intent_chances(heard.text)

    def nearness(one: _Entry) -> float:
        shared = sum(min(topics[topic], one.topics[topic]) for topic in QUESTIONS if topic not in _TOO_BROAD)
        return shared + _overlap(one, said)

    nearest = max((one for one in _entries(clinic) if _is_about_the_same(one, heard)), key=nearness, default=None)
    return nearest.entry if nearest and nearness(nearest) >= _NEAR else None


def asks_for_more(clinic: Clinic, heard: Heard, topic: Intent, entry: FaqEntry) -> bool:
    """Whether a short question names the entry's subject, and a detail that it lacks: "a garagem tem câmera?"."""
    one, said = next(one for one in _entries(clinic) if one.entry is entry), _subjects_of(heard)
    if len(heard.text.split()) > _SHORT or not said & one.asked:
        return False
    details = (word for word in heard.text.split() if subjects(word) & said - one.asked - one.answered)
    return any(intent_chances(word)[topic] < _UNRELATED for word in details)


def _fits(one: _Entry, topic: Intent, said: frozenset[str], *, names_its_exam: bool) -> bool:
    asked, answered = said & one.asked, said & (one.answered - one.asked)
    if len(asked) > len(one.asked) / 2 and len(asked | answered) > len(said) / 2:
        return True  # she all but repeats it
    if topic is Intent.OTHER_QUESTION:
        return False
    # "Estudante tem desconto?" is not "Idoso tem desconto?".
    differs = SUBJECTS & (one.asked - said) and SUBJECTS & (said - one.asked - one.answered)
    if one.topics[topic] < _SAME_TOPIC:
        return bool(one.topics[Intent.OTHER_QUESTION] >= _SAME_TOPIC and SUBJECTS & asked and not differs)
    if one.topics[topic] <= _IN_THE_ANSWER:  # its question is on another topic
        return bool(asked or answered)
    return topic not in _BROAD or bool((asked or answered or names_its_exam or not one.asked) and not differs)


def _overlap(one: _Entry, said: frozenset[str]) -> float:
    return len(said & one.asked) / (len(one.asked) + 1) + len(said & one.answered - one.asked) / 4


def _subjects_of(heard: Heard) -> frozenset[str]:
    return subjects(_without(heard.text, heard.mentions))


def _is_about_the_same(one: _Entry, heard: Heard) -> bool:
    """An entry about one exam or doctor does not answer for another."""
    for kind in (Kind.PROCEDURE, Kind.DOCTOR, Kind.INSURANCE):
        its = {name for mention in one.names if mention.kind is kind for name in mention.names}
        hers = {name for names in heard.candidates(kind) for name in names}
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
