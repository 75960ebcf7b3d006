"""One spelling for the many ways in which people type a word on a phone."""

import re
from functools import lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from language._text import fold
from language.intent._lexicon import WORDS

_SOUNDS = [
    (re.compile(written), heard)
    for written, heard in [
        ("[cs]h", "x"),
        ("(?<![ln])h", ""),
        ("[sx]?c(?=[ei])|z", "s"),
        ("qu?|c", "k"),
        ("g(?=[ei])", "j"),
        ("y", "i"),
        ("(?<=[aei])ndo$", "no"),
        ("ou", "o"),
        ("m(?![aeiou])", "n"),
        ("l(?![aeiouh])|w|o$", "u"),
        ("e$", "i"),
        (r"(.)\1+", r"\1"),
    ]
]
_DISGUISES = [("4", "a"), ("3", "e"), ("1", "i"), ("0", "o")]  # "m4tar", as typed to get past filters
_SIGNS = [
    (re.compile(written), meant)
    for written, meant in [
        (r"[\U0001f3fb-\U0001f3ff]", ""),
        (r"[^\W\da-z_]+(?: [^\W\da-z_]+)*", "§"),  # Other scripts: one ligature can unfold into a sentence.
        (r"[:;=]-?[)d]+(?!\w)|<3|\^\^", " 🙂 "),
        (r"[:=]-?[(/\\|](?![\w/])", " 😕 "),
        *((rf"(?<=[a-z]){digit}(?=[a-z]{{3}})(?!hor|sem|mes|min|dia|ano)", vowel) for digit, vowel in _DISGUISES),
        (r"(?<=\b[a-z])-(?=[a-z]\b)", ""),  # "a-t-e-n-d-e-n-t-e"
        (r"\bs/(?!n)", "sem "),
        (r"\b([pc])/", r"\1 "),
        (r"\b(dra?|sra?)\.", r"\1 "),
        (r"\.{2,}", " … "),
    ]
]
_TOKEN = re.compile(r"\d{1,20}(?:[:/.,-]\d{1,20}){0,5}|[a-z]{1,40}|\n|[^\s*_\"'“”‘’()\-–—]")
_STOPS = {"\n": ".", "!": ".", ";": ",", ":": ",", "…": ", …", "❓": "?", "❔": "?", "¿": "?"}
_LAUGH = re.compile(r"k{2,}|(?:rs)+r?|a?(?:h[aeiu]){2,}h?")
_SHORTEST_MENDED = 6


def _sound(word: str) -> str:
    for written, heard in _SOUNDS:
        word = written.sub(heard, word)
    return word


def _listed(name: str) -> str:
    return re.sub("#.*", "", files(__package__).joinpath(name).read_text(encoding="utf-8"))


_EXPANSIONS: dict[str, str] = {
    short: full for full, shorts in re.findall("(.+):(.+)", _listed("short_forms.txt")) for short in shorts.split()
}
_KEY_WORDS = _listed("key_words.txt").split()
_KNOWN = frozenset(_KEY_WORDS + _listed("lookalikes.txt").split()) | WORDS
_BY_SOUND = {_sound(word): word for word in _KEY_WORDS}
_BY_INITIAL = {
    initial: [word for word in _KEY_WORDS if word[0] == initial and len(word) >= _SHORTEST_MENDED]
    for initial in {word[0] for word in _KEY_WORDS}
}
_PART = "|".join(_KEY_WORDS)
_RUN_TOGETHER = re.compile(f"({_PART}|estou|nao|tudo)(com|de)?({_PART})")


@lru_cache(maxsize=64)  # Every reader spells the same message.
def spell(text: str) -> str:
    """Words, numbers, emoji and the marks `,` `.` `?`, one space apart, with short forms and typos mended."""
    folded = fold(text)
    for written, meant in _SIGNS:
        folded = written.sub(meant, folded)
    tokens = (
        _spell_word(token) if "a" <= token[0] <= "z" else _STOPS.get(token, token) for token in _TOKEN.findall(folded)
    )
    return re.sub(r"([,.?])(?: \1(?!\S))+", r"\1", " ".join(tokens)).strip(" .,")


@lru_cache(maxsize=4096)
def _spell_word(word: str) -> str:
    if _LAUGH.fullmatch(word) and word not in _EXPANSIONS:
        return "kkk"
    unstretched = re.sub(r"(.)\1{2,}", r"\1", word)
    single = re.sub(r"(.)\1+", r"\1", word)
    for form in (word, unstretched, single):
        if form in _EXPANSIONS:
            return _EXPANSIONS[form]
        if form in _KNOWN:
            return form
    if parts := _RUN_TOGETHER.fullmatch(word):
        return " ".join(filter(None, parts.groups()))
    return _BY_SOUND.get(_sound(word)) or _mend(unstretched)


def _mend(word: str) -> str:
    """The key word that is one slip of the finger away. Another ending is grammar, and no slip."""
    found = process.extractOne(word, _BY_INITIAL.get(word[0], []), scorer=OSA.distance, score_cutoff=1)
    if not found or re.sub("[aeiou]?[msru]?$", "", word) == re.sub("[aeiou]?[msru]?$", "", found[0]):
        return word
    return found[0]
