"""Her answer to the list of exams that were read in her order: "só o primeiro", "tira o de mamas", "falta um"."""

import re
from dataclasses import replace

from language import fold
from reception.state import Question, Said, Turn
from reception.state.commands import SetExams
from reception.understanding.local._message import Heard

_ORDINALS = ("primeir", "segund", "terceir", "quart", "quint")
_PLACE = rf"(?:n?[oa]\s)?(?:n[uú]mero\s|item\s)?(?:(?:{'|'.join(_ORDINALS)}|[uú]ltim)[oa]|\d\d?[oaºª°]?)\b(?:\sexame)?"
_PICK = re.compile(
    rf"""\W*(?:(?:sim|n[aã]o|isso|ok|eu|quero|queria|vou|preciso|pode|marcar?|fazer|ser|[ée]|eh|todos|tudo|agora|mas
               |por\ enquanto|de|d?[oa]s|s[oó]|somente|apenas|menos|exceto|tira\w*|sem)\b\W*)*
    (?: (?P<two>(?:dois|duas|2)\ (?:primeir|[uú]ltim)[oa]s)
      | (?P<places>{_PLACE}(?:(?:\s*,\s*|\s+e\s+|\s+){_PLACE})*) (?![/:]|\W?(?:feira|h\b|hora|trim|semana|de\ )) )
    (?:\s*(?:eu\ )?(?:j[aá]\ fiz|n[aã]o(?:\ quero|\ precis[oa])?\b(?!\ \w)))?""",
    re.IGNORECASE | re.VERBOSE,
)
_ALL = re.compile(
    r"(?i)\W*(?:(?:sim|isso|quero|pode|marcar?|fazer|ser)\b\W*)*"
    r"(?:tod[oa]s|tudo|amb[oa]s|[oa]s (?:dois|duas|tr[eê]s|\d))"
    r"\b(?!\W*(?:menos|exceto|primeir|[uú]ltim|errad|bem|bom|os dias))"
)
_LEAVES = re.compile(r"\b(menos|exceto|tira\w*|ja fiz|nao (quero|precis[oa]|vou))\b|\w nao\W*$")
_WEEKDAY = re.compile(r"(?<!so )(?<!menos )(?<!tira )\b(n?a |(?<!a ))(segunda|quarta|quinta)$")
_PICKING = re.compile(r"sim|isso|quero|queria|pode|marcar?|fazer|somente|apenas|mesmo|por|favor|d[oa]s|exame")
_SHORT_ANSWER = 8
"""Words."""


def read_pick(turn: Turn) -> tuple[SetExams, list[Said]] | None:
    """Returns the exams that she keeps, and her messages without the words that picked them."""
    if turn.dialogue.question is not Question.ORDER or turn.order:
        return None
    for said in turn.said:
        kept, end = _kept(turn, said.text)
        if end:
            rest = [replace(one, text=one.text[end:]) if one is said else one for one in turn.said]
            return SetExams(kept), [one for one in rest if re.search(r"\w", one.text)]
    return None


def replaces_the_order(turn: Turn, heard: Heard) -> bool:
    """Whether the exams that she names are all that she wants, and not what we failed to read."""
    was_invited = turn.text("order_partly_read") in turn.dialogue.last_reply and not heard.says(r"nao|n|so|apenas")
    return not (heard.says(r"falt\w+|tambem|tbm?|mais|esquec\w+") or (was_invited and not _names_one(turn, heard.text)))


def named_by_a_word(turn: Turn, heard: Heard) -> list[tuple[str, ...]]:
    """The exams of the list that a part of her answer names and says no more of: "tireoide e joelho"."""
    text = fold(heard.text)
    if turn.dialogue.question is not Question.ORDER or heard.denied or _LEAVES.search(text) or _ALL.match(text):
        return []
    named = []
    for part in re.split(r"[,.;+/!\n]|\be\b", text):
        said = _stems(part)
        fitting = [names for names in turn.draft.candidates if said and said <= _stems(names[0])]
        named += fitting if len(fitting) == 1 else []
    return named


def _stems(text: str) -> set[str]:
    return {word.rstrip("s")[:5] for word in re.findall(r"\w{3,}", fold(text)) if not _PICKING.fullmatch(word)}


def _kept(turn: Turn, text: str) -> tuple[tuple[tuple[str, ...], ...], int]:
    """The exams, and where the words that pick them end: at 0 if there are none."""
    listed = turn.draft.candidates
    if found := _ALL.match(text):
        before = ((exam,) for exam in turn.dialogue.exams_before_order if exam not in turn.draft.exams)
        return (*before, *listed), found.end()
    if (found := _PICK.match(text)) and (places := _places(found, len(listed))):
        leaves = bool(_LEAVES.search(words := fold(found[0])) or "sem " in words)
        return tuple(names for place, names in enumerate(listed, 1) if (place in places) != leaves), found.end()
    is_one_clause = len(text.split()) <= _SHORT_ANSWER and "," not in text[len("não,") :]
    if is_one_clause and _LEAVES.search(fold(text)) and (unwanted := _names_one(turn, text)):
        return tuple(names for names in listed if names != unwanted), len(text)
    return (), 0


def _places(found: re.Match[str], count: int) -> set[int]:
    """Empty when the words are a day, as "na segunda" and "o 15" are."""
    if found["two"]:
        return {count - 1, count} if "ltim" in found["two"].lower() else {1, 2}
    words = fold(found["places"])
    if _WEEKDAY.search(fold(found[0])) and len(words.split()) <= 2:
        return set()
    places = {int(number) for number in re.findall(r"\d+", words)}
    places |= {place for place, ordinal in enumerate(_ORDINALS, 1) if ordinal in words}
    places |= {count} if "ultim" in words else set()
    return places if places <= set(range(1, count + 1)) else set()


def _names_one(turn: Turn, text: str) -> tuple[str, ...]:
    """The one exam of the list that shares most words with the text, other than its first."""
    said = {word[:4] for word in re.findall(r"\w{4,}", fold(text))}
    shared = {
        names: len(said & {word[:4] for word in fold(names[0]).split()[" " in names[0] :]})
        for names in turn.draft.candidates
    }
    best = [names for names, count in shared.items() if count and count == max(shared.values())]
    return best[0] if len(best) == 1 else ()
