"""A name that a caller spells, or corrects by a letter: "M de Maria, E, L, O", "é Melo com um L só"."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from language._text import fold
from language.facts import tidy_name

_NAMES = {
    "a": "á", "b": "bê", "c": "cê", "d": "dê", "e": "é", "f": "éfe", "g": "gê", "h": "agá", "i": "i", "j": "jota",
    "k": "cá", "l": "éle", "m": "eme", "n": "ene", "o": "ó", "p": "pê", "q": "quê", "r": "érre", "s": "ésse",
    "t": "tê", "u": "u", "v": "vê", "w": "dáblio", "x": "xis", "y": "ípsilon", "z": "zê",
}  # fmt: skip
_LETTERS = {fold(name): letter for letter, name in _NAMES.items()} | {letter: letter for letter in _NAMES}
_LETTERS |= {"ka": "k", "dabliu": "w", "ipsilom": "y", "ipsilone": "y", "ypsilon": "y", "cedilha": "ç"}
_ALSO_WORDS = frozenset({"a", "e", "o", "de", "ele", "esse", "que", "te", "ve", "ce", "ca", "pe"})
_LETTER = "|".join(sorted(_LETTERS, key=len, reverse=True))
_SPELLED = re.compile(
    rf"\b(?:(?P<two>dois|2) )?(?P<letter>{_LETTER})(?(two)s?)\b"
    rf"(?:,? (?:de|como em|como) (?!(?:{_LETTER})\b)(?P<example>[a-z]{{3,}}))?"
)
_HINT = re.compile(
    rf"\b(?:(?P<how>com|sem|e) (?:so )?(?:a letra |o )?|(?=um |dois |[12] ))(?P<count>(?:um|dois|[12]) )?(?:so )?"
    rf"(?P<letters>(?:t|te) (?:h|aga)|th|ph|ch|ll|ss|tt|nn|rr|{_LETTER})(?(count)s?)\b"
    r"(?: so\b)?(?P<place> n[oa] (?:final|fim|comeco|inicio|frente))?"
)
_SOUNDS_LIKE = {
    "z": "s", "s": "z|ç|c(?=[ei])", "ss": "ç|c(?=[ei])|z|s", "ç": "ss|s", "y": "i", "i": "y|e$", "e": "i$", "k": "qu|c",
    "c": "k|ss|s(?=[ei])", "w": "v|^u", "v": "w", "j": "g(?=[ei])", "g": "j", "x": "ch|sh", "ch": "x|sh", "f": "ph",
    "ph": "f", "th": "t", "m": "n$|^n", "n": "m$|^m", "u": "l$|o$|w", "l": "u$", "o": "u$", "b": "p", "p": "b",
    "d": "t", "t": "th|d",
}  # fmt: skip
_ONSET = "(?:s?ch|[sz])?(?:[bcdfgkptv]h?[lrw]?|[lnrw]h|ps|t[sz]|cz|dj|^ng|[^aeiouy])?"
"""The consonants that may open a syllable, and those that may close one."""
_CODA = "[hlmnrw]?(?:s?cht?|[cgnpst]h|ck|[dt]t|t?z|ff|pp|[dgkt]?s|(?<![hmnw])[^aeiouy]|[cdgknt]|(?<=m)[bmp])?"
_SHORTEST, _ALIKE, _NEAR = 3, 70, 50
_LONGEST = 400


@dataclass(frozen=True)
class Respelled:
    name: str
    word: str
    """The part that she spoke of, as it now stands."""


def spell_out(word: str) -> str:
    """As in "eme, é, éle, ó"."""
    return ", ".join("cê cedilha" if char == "ç" else _NAMES.get(fold(char), char) for char in word.lower())


def is_spelling(text: str) -> bool:
    """Whether she spells, or speaks of a letter in words that can mean nothing else."""
    return bool(_runs(text)) or any(_is_sure(hint) for hint in _hints(text))


def is_pronounceable(word: str) -> bool:
    """Whether its consonants can open and close syllables, as those of Schmidt can. Misheard letters seldom do."""
    first, *others = re.split("[aeiouy]+", fold(word))
    if not others:
        return False
    is_whole = re.fullmatch(_ONSET, first) and re.fullmatch(_CODA, others[-1])
    return bool(is_whole) and all(re.fullmatch(_CODA + _ONSET, one) for one in others[:-1])


def is_a_part_of(name: str, text: str) -> bool:
    """Whether the text only says a word of the name again."""
    said = re.findall(r"[^\W\d_]{3,}", text)
    return len(said) == 1 and any(_likeness(said[0], word) >= _ALIKE for word in name.split())


def without_spelling(text: str) -> str:
    spans = [(start, end) for start, end, _ in _runs(text)] or [hint.span() for hint in _hints(text)]
    for start, end in reversed(spans):
        text = f"{text[:start].rstrip(' ,')} {text[end:].lstrip(' ,.')}"
    return text.strip()


def respell(name: str, text: str) -> Respelled | None:
    """The name with her spelling. None if the text holds none that can be said, or does not show of which part."""
    words, said = name.split(), re.findall(r"[^\W\d_]{3,}", without_spelling(text))
    places = range(1 if "sobrenome" in fold(text) and len(words) > 1 else 0, len(words))
    named = [at for word in said for at in places if _likeness(word, words[at]) >= _ALIKE]
    changed = None
    known = set(map(fold, (*words, *said)))
    for _, _, spelled in _runs(text):
        if not (ways := [way for way in spelled if is_pronounceable(way) or way in known]):
            return None
        if not name:
            words.append(ways[-1])
            changed = -1
        elif found := _spelled_place(words, places, ways, named, text):
            changed, letters = found
            words[changed] = words[changed] if fold(words[changed]) == fold(letters) else letters
    for hint in () if _runs(text) else _hints(text):
        before = re.findall(r"[^\W\d_]{3,}", without_spelling(text[: hint.start()]))[-1:]
        meant = [at for word in before for at in places if _likeness(word, words[at]) >= _ALIKE]
        if meant:
            changed = max(meant, key=lambda at: _likeness(before[0], words[at]))
            is_hers = fold(before[0]) != fold(words[changed]) and hint.start() == _hints(text)[0].start()
            words[changed] = _with_hint(before[0] if is_hers else words[changed], hint)
        elif _is_sure(hint):
            open_to_it = [at for at in named or places if _with_hint(words[at], hint) != words[at].lower()]
            if len(open_to_it := [at for at in open_to_it if len(words[at]) >= _SHORTEST]) == 1:
                changed = open_to_it[0]
                words[changed] = _with_hint(words[changed], hint)
    return None if changed is None else Respelled(tidy_name(" ".join(words)), tidy_name(words[changed]))


def _spelled_place(
    words: list[str], places: range, ways: list[str], named: list[int], text: str
) -> tuple[int, str] | None:
    """Which word she spelled, and its letters."""
    likeness, at, letters = max((_likeness(way, words[at]), at, way) for way in ways for at in places)
    if likeness >= _NEAR:
        return at, letters
    if named:
        return named[-1], ways[-1]
    return (len(words) - 1, ways[-1]) if "sobrenome" in fold(text) else None


def _likeness(one: str, other: str) -> float:
    return fuzz.ratio(fold(one), fold(other))


def _folded(text: str) -> str:
    """Folded letter by letter, so that places in it are places in the text."""
    return "".join(fold(char)[:1] or " " for char in text[:_LONGEST])


def _runs(text: str) -> list[tuple[int, int, list[str]]]:
    """Each spelled word: where it starts and ends, and its letters with and without an opening "é" or "é o"."""
    folded = _folded(text)
    groups: list[list[re.Match[str]]] = []
    for one in _SPELLED.finditer(folded):
        if groups and not folded[groups[-1][-1].end() : one.start()].strip(" ,.-;"):
            groups[-1].append(one)
        else:
            groups.append([one])
    runs = []
    for group in groups:
        letters = [(one["example"] or _LETTERS[one["letter"]])[0] * (2 if one["two"] else 1) for one in group]
        sure = sum(bool(one["example"]) or one["letter"] not in _ALSO_WORDS for one in group)
        is_a_hint = folded[: group[0].start()].endswith(("com ", "sem ", "um "))
        if len(group) >= _SHORTEST and sure and not is_a_hint:
            word = "".join(letters).replace("cç", "ç")
            opens = text[group[0].start() :][:2].lower() == "é " and len(word) > _SHORTEST
            runs.append((group[0].start(), group[-1].end(), [word, word[1:]] if opens else [word]))
    return runs


def _hints(text: str) -> list[re.Match[str]]:
    """In "com o doutor" and "e a data", the article is no letter."""
    folded = _folded(text)
    hints: list[re.Match[str]] = []
    for hint in _HINT.finditer(folded):
        ends_there = hint["how"] in ("com", "sem") and not re.match(r" \w", folded[hint.end() :])
        if (_is_sure(hint) or ends_there) and (hint["how"] != "e" or hint["count"] or hints):  # "com K e Y"
            hints.append(hint)
    return hints


def _is_sure(hint: re.Match[str]) -> bool:
    return bool(hint["place"]) or hint["letters"] not in _ALSO_WORDS or bool(hint["count"] and hint["how"] == "com")


def _with_hint(word: str, hint: re.Match[str]) -> str:
    word, count = word.lower(), (hint["count"] or "").strip()
    letters = "".join(_LETTERS.get(part, part) for part in hint["letters"].split())
    letters *= 2 if count in ("dois", "2") and len(letters) == 1 else 1
    if hint["how"] == "sem":
        return word.replace(letters, letters[0] if len(letters) > 1 else "")
    if count in ("um", "1") and letters * 2 in word:
        return word.replace(letters * 2, letters)
    alike = _SOUNDS_LIKE.get(letters, letters[0])
    if place := hint["place"]:
        if place.endswith(("final", "fim")):
            return word if word.endswith(letters) else re.sub(f"(?:{alike})?$", letters, word, count=1)
        return word if word.startswith(letters) else re.sub(f"^(?:{alike})?", letters, word, count=1)
    if letters == "h" and "h" not in word:
        return word.replace("t", "th", 1) if "t" in word else f"h{word}" if fold(word[0]) in "aeiou" else word
    if letters in word[1:] or (letters in word and letters not in "sz"):
        return word
    found = list(re.finditer(alike, word))
    inner = [one for one in found if one.start()] or (found if len(set(letters)) == len(letters) else [])
    if not inner or (letters in "sz" and not inner[-1].start()):
        return word
    at = found[0] if letters in ("th", "ph", "k", "w", "j", "g") else inner[-1]
    return word[: at.start()] + letters + word[at.end() :]
