"""What the classifier sees of a service that a message names: the words around it, and around the others."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from language._text import fold
from scheduling import NameMention

_WORD = re.compile(r"[a-z]+|\d+|[?,+]|[.!;:\n]+")
_ARTICLES = frozenset({"o", "a", "os", "as", "um", "uma"})
_PAUSES = frozenset(",.?")
_AND = re.compile(
    r"(?:e|mais|junto|\+|, outr[ao])(?: (?:mais|tambem|tb|tbm|com|de|da|do|no|na|outr[ao]|e|aproveit\w+(?: para)?"
    r"|ja(?= (?:faz|faco|colh|aprov))|fazer|faco|colher))*"
)
_LONGEST_LIST = 4
_REACH = 80
"""Characters on each side of a mention."""
_SHORT_FORMS = {"q": "que", "n": "nao", "pra": "para", "pro": "para", "p": "para", "qto": "quanto", "qnt": "quanto"}
# So that a verb seen once counts with its like.
_CLASSES = {
    "want": r"quer[oi]\w*|precis\w+|gostaria|desejo|prefiro|procur(?:o|ar|ando)|falta\w*|interess\w+",
    "book": r"marc(?:ar?|acao)|agend(?:ar?|amento)|horarios?|vagas?|encaix\w+|particular",
    "price": r"quanto|valor\w*|precos?|custa\w*|orcamento|cobram?",
    "ordered": r"(?:pedid|solicitad|indicad|prescrit|receitad|recomendad)[ao]s?",
    "by": r"pel[ao]",
    "also": r"tambem|tb|tbm|junt[oa]s?|aproveit\w+|alem|sequencia|seguida",
    "send": r"pedi[ud]\w*|pediram|solicit\w+|indic\w+|encaminh\w+|mand(?:ou|aram)|passou|recomend\w+|suger\w+|receit\w+"
    r"|exig\w+|prescrev\w+|orient(?:ou|ad\w)|quer|disse|falou|guia",
    "done": r"fiz|fez|fizemos|feit[ao]s?|fazia|fui|foi|tive|ja|deu|veio|vieram|passad[ao]|ontem|\w{3,}ei",
    "past": r"\w{2,}(?:ou|ava|aram|iu)",
    "not": r"nao|nem|sem|nunca|vez|inves|lugar|esquece|deixa",
    "turn": r"mas|agora|so|entao|porem|verdade|mesmo",
    "time": r"antes|depois|apos|ate|durante",
    "mine": r"m(?:eu|inha)s?",
    "advert": r"anuncio|propaganda|promocao|post|insta\w*|vi|site",
}
_CLASS = re.compile("|".join(f"(?P<{name}_>{words})" for name, words in _CLASSES.items()))


def features(text: str, services: Sequence[NameMention], at: int) -> Iterator[str]:
    """Yields the features of one of a text's services. Those of a list share the words around it."""
    first, last = list_around(text, services, at)
    start, end, sort = services[first].start, services[last].end, _sort(services[at])
    earlier, later = services[max(0, first - 2) : first], services[last + 1 : last + 3]
    before = _words(text, max(0, start - _REACH), start, earlier)[::-1]
    after = _words(text, end, end + _REACH, later)
    place = f"{bool(earlier):d}{bool(later):d}"
    yield from (f"place {place}", f"place {place} {sort}", f"name {fold(services[at].words).split()[0]}")
    yield from (f"listed {first < last}", f"around {' '.join(before[:1])} {' '.join(after[:1])}")
    for side, words, others in (("<", before, earlier), (">", after, later)):
        yield from (f"{side}{feature}" for feature in _side(words, sort, place))
        for other in others:
            yield f"{side}other {_sort(other)} {sort}"
            its_words = _clause(_words(text, max(0, other.start - _REACH), other.start, services[:at][-2:])[::-1])
            yield from (f"{side}other follows {_class(word)}" for word in its_words[:3])


def list_around(text: str, services: Sequence[NameMention], at: int) -> tuple[int, int]:
    """Returns the first and the last of the services that are joined to this one by an "e" or the like."""
    first = last = at
    while first > max(0, at - _LONGEST_LIST) and _are_listed(text, *services[first - 1 : first + 1]):
        first -= 1
    while last + 1 < min(len(services), at + _LONGEST_LIST) and _are_listed(text, *services[last : last + 2]):
        last += 1
    return first, last


def _side(words: list[str], sort: str, place: str) -> Iterator[str]:
    """Yields the features of the words on one side, given the nearest first."""
    near, clause = [*words, "|", "|", "|"], _clause(words)
    classes = [_class(word) for word in near[:3]]
    yield from (f"1 {near[0]}", f"1 {near[0]} {sort}", f"1 {near[0]} {place}", f"2 {near[0]} {near[1]}")
    yield from (f"c1 {classes[0]}", f"c1 {classes[0]} {sort}", f"c2 {' '.join(classes[:2])}", f"c3 {' '.join(classes)}")
    yield from (f"near {word[:4]}" for word in clause[:3])
    yield from (f"clause {word[:5]}" for word in clause)
    yield from (f"beyond {word[:5]}" for word in words[len(clause) : 10])
    cues = [cue for word in clause if (cue := _class(word)).endswith("_")]
    yield from (f"cue {cue} {place}" for cue in cues)
    yield from (
        f"first cue {cues[:1]}",
        f"first cue {cues[:1]} {sort}",
        f"first cue {cues[:1]} {place}",
        f"cues {cues[:2]}",
    )
    yield from (f"cue beyond {cue}" for word in words[len(clause) : 10] if (cue := _class(word)).endswith("_"))


def _clause(words: list[str]) -> list[str]:
    """Returns the words up to a pause or another service."""
    end = next((at for at, word in enumerate(words) if word in _PAUSES or word.isupper()), len(words))
    return words[: min(end, 8)]


@lru_cache(maxsize=4096)
def _class(word: str) -> str:
    found = _CLASS.fullmatch(word)
    return found.lastgroup or word if found else word


def _are_listed(text: str, one: NameMention, following: NameMention) -> bool:
    between = text[one.end : following.start]
    if (link := fold(between).strip()) in (",", "/", "com", "com o", "com a", "ja com", "ja com o", "ja com a"):
        firsts = ("EXAM", "DOCTOR") if "com" in link else ("EXAM",)
        return not (one.negated or following.negated) and _sort(one) in firsts and _sort(following) == "EXAM"
    return len(between) < _REACH and bool(_AND.fullmatch(" ".join(_split(between))))


def _sort(mention: NameMention) -> str:
    if "consulta" in mention.concepts:
        return "DOCTOR" if mention.concepts - {"consulta", "retorno", "avaliacao"} else "VISIT"
    return "SURGERY" if "cirurgia" in mention.concepts else "EXAM"


def _words(text: str, start: int, end: int, others: Sequence[NameMention]) -> list[str]:
    """Returns the words of a part of the text, with each other service as its sort."""
    words: list[str] = []
    for other in others:
        if start < other.end and other.start < end:
            words += [*_split(text[start : max(start, other.start)]), _sort(other)]
            start = other.end
    return [*words, *_split(text[start:end])]


def _split(text: str) -> list[str]:
    words = (word for word in _WORD.findall(fold(text)) if word not in _ARTICLES)
    return [_SHORT_FORMS.get(word, word) if word[0].isalnum() or word in ",?+" else "." for word in words]
