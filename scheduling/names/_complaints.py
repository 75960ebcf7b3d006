"""Finds a clinic's own list of complaints in what a patient describes. It knows grammar, and no medicine."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product

from scheduling.clinic._clinic import Clinic
from scheduling.names._matching import find_services
from scheduling.names._words import CONNECTORS, Word, clause_after, clause_before, mistyped, sound, split
from scheduling.names.procedures import is_known_word

_FAMILIES = """
dor dores dorzinha doi doe doem doia doeu doer doendo dueno duendo dolorido dolorida doloridos doloridas
queda cai caem cair caiu caindo
alto alta altos altas altissimo altissima elevado elevada subiu subindo
baixo baixa baixos baixas
coceira coceiras coca cocam cocar cocando
ansiedade ansioso ansiosa
estresse stress estres stresse
torcao torcoes torci torceu
tosse tusso
tontura tonturas tonteira tonto tonta
cansaco canseira cansado cansada
depressao deprimido deprimida
inchaco inchado inchada inchados inchadas inchou inchando
ardencia ardor arde ardendo
enjoo enjoos enjoado enjoada
perda perder perdi perdeu perdendo
ganho ganhar
pe pes
mao maos
rim rins
"""
"""Forms of one word that removing an ending does not bring together."""
_FAMILY = {word: line.split()[0] for line in _FAMILIES.splitlines() for word in line.split()}
_ENDING = re.compile(r"(?<=.{4})(?:[ai]mento|[aei]ndo|[ai]d[ao]|(?<!esp)inh[ao]|[aei]r|ou|ei|[aeo])$")
_SMALL = CONNECTORS | {"nos", "nas", "ao", "e", "meu", "minha", "meus", "minhas"}
_BETWEEN = """
que q ta to tah esta estao tao anda andam vive fica ficou tem sempre ainda so vem continua comecou deu veio me dele dela
muito mto mt muita bem meio bastante demais tanto pouco forte fortes horrivel terrivel insuportavel chata leve constante
cronica intensa aqui la direito direita esquerdo esquerda dois duas lado atras toda todo regiao parte mais
filho filha pai mae marido esposo esposa mulher avo vo bebe matando incomodando
"""
_MAY_STAND_BETWEEN = _SMALL | frozenset(_BETWEEN.split())
_GOES_ON = re.compile(r"\b(?:nao|n) para\b")
_LISTED = re.compile(r"(?:\w+ ){0,6}(?:e|ou|,) (?:tambem )?(?:n[ao]s?|d[aeo]s?|em)")
"""What stands between the words of "DOR no ombro e no JOELHO"."""
_DENIED = re.compile(
    r"\b(?:nao|n|nunca|nem|sem)"
    r"(?: (?:tenho|tem|tive|teve|estou|esta|to|ta|sinto|sente|senti|sentindo|sofro|sou|e|eh|era|quero|preciso|me"
    r"|com|de|mais|nenhuma?|qualquer|uma?|[ao]|por|causa|d[ao]|pra|para))*$"
)
_OVER = re.compile(r"(?:eu )?(?:nao|n)(?: (?:tenho|sinto|e)(?: mais| nao)?)?|(?:que )?(?:ja )?(?:passou|sarou|sumiu)")
_FIGURATIVE = re.compile(r"(?:(?:de|pra|para|por) \w+[aei]r|pel[ao]s?)\b.*")
"""After the adjective of "cansada de esperar" and "ansiosa pelo resultado"."""
_MOST_WORDS, _MOST_REPEATS, _SHORTEST_MISTYPED = 200, 3, 5


def match_complaint(clinic: Clinic, text: str) -> tuple[str, ...]:
    """The specialities to which the clinic sends what she describes, in the file's order."""
    listed, spellings = _complaints(clinic)
    if not listed:
        return ()
    words = split(text)[:_MOST_WORDS]
    places: dict[str, list[int]] = {}
    vaccines = [one for one in find_services(text) if "vacina" in one.concepts]  # "vacina da gripe" is no flu
    for index, word in enumerate(words):
        if not any(one.start <= word.start < one.end for one in vaccines):
            places.setdefault(_corrected(word.text, spellings), []).append(index)
    found = [
        (speciality, set(chosen))
        for speciality, stems in listed
        for chosen in product(*(places.get(stem, [])[:_MOST_REPEATS] for stem in stems))
        if _is_said(words, sorted(chosen))
    ]
    # Where the list has both "dor" and "dor no joelho", the fuller one counts.
    return tuple(dict.fromkeys(name for name, at in found if not any(at < other for _, other in found)))


@lru_cache(maxsize=1024)
def _complaints(clinic: Clinic) -> tuple[list[tuple[str, frozenset[str]]], dict[str, str]]:
    """Each complaint's speciality and stems, and the stem of each word by its sound."""
    listed = [
        (name, list(_telling(wording)))
        for name, complaints in clinic.complaints.items()
        for one in complaints
        for wording in (one, one.replace("-", ""))
    ]
    spellings = {sound(word): _stem(word) for _, words in listed for word in words}
    spellings |= {sound(word): _stem(word) for word in _FAMILY if _stem(word) in spellings.values()}
    return [(name, frozenset(map(_stem, words))) for name, words in listed if words], spellings


def _telling(complaint: str) -> Iterator[str]:
    return (word.text for word in split(complaint) if word.text not in _SMALL)


def _stem(word: str) -> str:
    word = _FAMILY.get(word, word)
    singular = re.sub(r"(?<=...)oes$", "ao", word).removesuffix("s") if len(word) > 4 else word
    return sound(_ENDING.sub("", singular))


def _corrected(word: str, spellings: dict[str, str]) -> str:
    stem = _stem(word)
    if stem in spellings.values() or is_known_word(word) or word.endswith(("ar", "er", "ir")):
        return stem
    near = {spellings[one] for one in mistyped(sound(word), spellings, shortest=_SHORTEST_MISTYPED)}
    return near.pop() if len(near) == 1 and len(word) >= _SHORTEST_MISTYPED else stem


def _is_said(words: Sequence[Word], places: Sequence[int]) -> bool:
    """Whether the words at these places are said of each other, and affirmed."""
    after = " ".join(clause_after(words, places[-1]))
    before = " ".join(clause_before(words, places[0]))
    if _DENIED.search(_GOES_ON.sub("", before)) or _OVER.fullmatch(after):
        return False
    if words[places[-1]].text.endswith(("ado", "ada", "oso", "osa")) and _FIGURATIVE.fullmatch(after):
        return False
    if len(places) == 1 and (before == "que" or before.rpartition(" ")[2] in ("na", "no")):
        return False  # "que estresse!", "dor na espinha"
    return all(_are_linked(words, first, last) for first, last in pairwise(places))


def _are_linked(words: Sequence[Word], first: int, last: int) -> bool:
    between = " ".join(", " * word.after_pause + word.text for word in words[first + 1 : last])
    if words[last].after_pause:
        return False
    if _LISTED.fullmatch(between):
        return _MAY_STAND_BETWEEN.issuperset(between.split()[:1])
    return (_MAY_STAND_BETWEEN - {"e"}).issuperset(_GOES_ON.sub("", between).split())
