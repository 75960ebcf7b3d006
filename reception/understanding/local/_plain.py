"""Whether the local reader can account for every word of a message. Only then is it sure of its reading."""

from datetime import date

from language.facts import is_plainly_worded, plain_clauses, read_facts
from reception.understanding.local._message import LONGEST_REREAD, Heard


def is_plain(heard: Heard) -> bool:
    return not (heard.denied or heard.stated.when_is_unclear) and is_plainly_worded(heard.text, _names(heard))


def has_a_plain_wish(heard: Heard, today: date) -> bool:
    """Whether the message's days and hours all come from plain clauses: "minha médica pediu, prefiro de tarde"."""
    if is_plain(heard):
        return True
    if heard.stated.or_when or len(heard.text) > LONGEST_REREAD:
        return False
    clauses = plain_clauses(heard.text, _names(heard))
    return bool(clauses) and read_facts(", ".join(clauses), today).when == heard.stated.when


def has_a_doubtful_wish(heard: Heard) -> bool:
    """Whether words that name nothing we know may turn a day against her: "sexta tá osso"."""
    return heard.stated.when_is_unclear or not is_plainly_worded(heard.stated.beside_when, _names(heard))


def _names(heard: Heard) -> list[str]:
    identity = heard.stated.identity
    names = [identity.name, identity.guardian, *(heard.text[one.start : one.end] for one in heard.mentions)]
    return [name for name in names if name]
