"""Whether the patient asks for a person, as opposed to mentioning one."""

from language.intent._classifier import Classifier
from language.intent._context import SignMention
from language.intent._lexicon import pattern
from language.intent._spelling import spell

CLASSIFIER = Classifier(
    "person",
    themes="anyone bot talk hand_over phoning staff negative errand told_of_staff past someone attend_to_me summons",
)
_TO_ADD = 0.5
_TO_KEEP = 0.1
_TO_STAND_ALONE = 0.7


def wants_person(text: str) -> bool:
    """Whether she asks for a person. A low classifier score confirms a rule's match; alone, it needs more."""
    said = about_the_clinic(text)
    requests = _requests(said)
    if not requests and pattern("wants_nobody").search(said):
        return False
    if CLASSIFIER.read(said, at_least=_TO_KEEP if requests else _TO_ADD):
        return True
    # A request may be a small part of a message about something else.
    return any(CLASSIFIER.read(clause, at_least=_TO_STAND_ALONE) for clause in requests)


def about_the_clinic(text: str) -> str:
    """Spelled, with people who are not the clinic's, and other senses of the words for them, blanked."""
    return pattern("elsewhere").sub("_", spell(text))


def _requests(said: str) -> set[str]:
    """The clauses that the rules take for a request."""
    named = [one for one in _meant("staff", said) if not pattern("told_of_staff").search(one.clause)]
    weary = map(SignMention.of, pattern("tired_of_bots").finditer(said))
    return {one.clause for one in [*_meant("request", said), *weary, *named]}


def _meant(name: str, said: str) -> list[SignMention]:
    mentions = map(SignMention.of, pattern(name).finditer(said))
    return [one for one in mentions if not pattern("set_aside").search(one.before)]
