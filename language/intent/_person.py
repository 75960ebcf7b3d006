"""Whether the patient asks for a person, as opposed to mentioning one."""

from language.intent._context import Mention
from language.intent._lexicon import pattern
from language.intent._spelling import spell


def wants_person(text: str) -> bool:
    said = pattern("elsewhere").sub("_", spell(text))
    return (
        bool(pattern("tired_of_bots").search(said))
        or bool(_meant("request", said))
        or any(not pattern("told_of_staff").search(one.clause) for one in _meant("staff", said))
    )


def _meant(name: str, said: str) -> list[Mention]:
    mentions = map(Mention.of, pattern(name).finditer(said))
    return [one for one in mentions if not pattern("set_aside").search(one.before)]
