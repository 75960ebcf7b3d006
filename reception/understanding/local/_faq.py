"""Finds the entry of the clinic's FAQ that answers a question: one on the same topic, and about the same thing."""

from dataclasses import dataclass
from functools import lru_cache

from language.intent import QUESTIONS, SUBJECTS, Intent, intent_chances, subjects
from reception.understanding.local._message import Heard
from scheduling import Clinic, FaqEntry, Kind, NameMention, find_mentions

_BROAD = {
    *(Intent.PRICE, Intent.BARGAIN, Intent.PAYMENT, Intent.COVERAGE, Intent.OPENING_HOURS, Intent.OWN_APPOINTMENT),
    *(Intent.EXAMS, Intent.DOCTORS, Intent.PREPARATION, Intent.DURATION, Intent.DISCOMFORT, Intent.AFTERCARE),
    *(Intent.AMENITIES, Intent.ACCESSIBILITY, Intent.CONTACT, Intent.MEDICAL_ADVICE, Intent.WHICH_DOCTOR),
    *(Intent.ADDRESS, Intent.OTHER_QUESTION),
}
"""Topics that hold many questions, so that an entry must also share the question's subject."""
_SAME_TOPIC = 0.3


@dataclass(frozen=True)
class _Entry:
    entry: FaqEntry
    topics: dict[Intent, float]
    asked: frozenset[str]
    """The subjects of its question, apart from the clinic's names."""
    answered: frozenset[str]
    names: tuple[NameMention, ...]


def find_entry(clinic: Clinic, heard: Heard, topic: Intent) -> FaqEntry | None:
    """Returns the best entry for this topic of the message, or None if none will do."""
    said = subjects(_without(heard.text, heard.mentions))
    scored = [(_score(one, topic, said), one.entry) for one in _entries(clinic) if _is_about_the_same(one, heard)]
    score, entry = max(scored, key=lambda pair: pair[0], default=(0, None))
    return entry if score else None


def _score(one: _Entry, topic: Intent, said: frozenset[str]) -> float:
    same_topic = one.topics[topic] >= _SAME_TOPIC
    asked, answered = len(said & one.asked), len(said & one.answered - one.asked)
    repeats_it = asked > len(one.asked) / 2 and asked + answered > len(said) / 2
    # "Estudante tem desconto?" is not "Idoso tem desconto?".
    differs = SUBJECTS & one.asked - said and SUBJECTS & said - one.asked - one.answered
    shares_its_subject = (asked or answered or not one.asked) and not differs
    fits = (same_topic and (topic not in _BROAD or shares_its_subject)) or repeats_it
    return one.topics[topic] + asked / (len(one.asked) or 1) + answered / 4 if fits else 0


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
    alone, whole = intent_chances(entry.question), intent_chances(f"{entry.question} {entry.answer}")
    topics = {topic: (3 * alone[topic] + whole[topic]) / 4 for topic in QUESTIONS}
    return _Entry(entry, topics, subjects(_without(entry.question, names)), subjects(entry.answer), names)


def _without(text: str, mentions: tuple[NameMention, ...]) -> str:
    for mention in mentions:
        text = f"{text[: mention.start]}{' ' * (mention.end - mention.start)}{text[mention.end :]}"
    return text
