"""A referring doctor or an exam already done is named like a request. Only the words around it tell."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from language._classifier import Classifier
from language._text import fold
from language.services._features import features, list_around
from scheduling import Clinic, Kind, NameMention, find_mentions

CLASSIFIER = Classifier(Path(__file__).with_name("weights.npz"))
WANTED = "wanted"

_SERVICES = (Kind.PROCEDURE, Kind.UNKNOWN_PROCEDURE)
_LIKELY, _DOUBTFUL, _POSSIBLE, _UNLIKELY = 0.8, 0.4, 0.1, 0.02
"""She seldom writes without wanting any, so the likeliest need only be possible."""
_NEAR = 40
"""Characters."""
_VAGUE = frozenset({"avaliacao", "eco"})
_ORDERS = re.compile(r"\W*(?:que |q )?(?:me |ja )?(?:passou|pediu|solicitou|mandou|indicou|encaminhou|receitou)\b")
_ORDERED_BY = re.compile(r"\b(?:pedid[ao]|solicitad[ao]|passad[ao]|guia|encaminha\w+|indica\w+) (?:d|pel)[ao]\W*$")
_BUSY_WITH = re.compile(r"\b(?:tenho|terei|(?:vou|estou|estarei|to) (?:estar )?(?:ao|n[oa])) $")
_CLASHES = re.compile(r"\b(?:n?e(?:ss|st)[ea] (?:dia|hora)|(?:nao|n) (?:posso|da|consigo)\b)")
_DESCRIBES = re.compile(r" (?:de|tipo|que e|aquel[ea]|(?:pra|para|pro)(?: \w+r)?)(?: [ao]s?| uma?| d[aeo])? ")
_UNDECIDED = re.compile(
    r"\b(?:(?:nao|n) (?:sei se (?:e|eh|era|faco)|decidi)|(?:na|em) duvida (?:se|entre))\b"
    r"(?! (?:com|ai|aqui|por|pel[ao]|possivel|preciso|necessario)\b)"
)
_WITH = re.compile(r"\b(?:com|c)(?: [ao])?\W*$")
_WITH_THE_SAME = re.compile(r"\b(?:com|c) el[ae]\b|\bel[ae] mesm[ao]\b")


def read_mentions(clinic: Clinic, text: str, among: Sequence[str] = ()) -> list[NameMention]:
    """Returns what `find_mentions` finds, without the services that she neither wants nor rules out."""
    mentions = _without_the_denied(find_mentions(clinic, text, among))
    services = [one for one in mentions if one.kind in _SERVICES]
    chances = {
        one: CLASSIFIER.chances(features(text, services, at))[WANTED]
        for at, one in enumerate(services)
        if not one.negated
    }
    chances |= {one: 0.0 for one in chances if _keeps_her_busy(text, one)}
    listed = {one for at, one in enumerate(services) if len(set(list_around(text, services, at))) > 1}
    possible = {one.concepts - _VAGUE for one, chance in chances.items() if chance >= _POSSIBLE}
    distinct = {one: chance for one, chance in chances.items() if not _is_vaguer(one, possible, one in listed)}
    distinct = _narrowed(distinct, listed)
    exact = {one.names[0] for one in distinct if _is_one_of_ours(one) and chances[one] >= _DOUBTFUL}
    is_undecided = bool(_UNDECIDED.search(fold(text)))
    repeats = {one for one in distinct if len(one.names) > 1 and one.kind is Kind.PROCEDURE and exact & {*one.names}}
    if not is_undecided:
        distinct = {one: chance for one, chance in distinct.items() if one in listed or one not in repeats}
    kept = _choose(text, distinct, listed, is_undecided=is_undecided)
    if len(chances) == 1 and not kept:  # her only one, if we have it, takes strong evidence to be dropped
        ours = (one for one, chance in chances.items() if one.kind is Kind.PROCEDURE and chance >= _UNLIKELY)
        kept = {one: one for one in ours if not _ordered(text, one)}
    wants_an_exam = any("consulta" not in one.concepts for one in kept)
    mentions = [one for one in mentions if not (wants_an_exam and one.kind is Kind.DOCTOR and _ordered(text, one))]
    return [kept.get(one, one) for one in mentions if one in kept or one not in chances]


def _without_the_denied(mentions: list[NameMention]) -> list[NameMention]:
    """A vague name does not mean what she rules out: "extrair um dente, não é siso"."""
    denied = {one.names[0] for one in mentions if one.negated and _is_one_of_ours(one)}
    return [
        one if one.negated else replace(one, names=tuple(name for name in one.names if name not in denied) or one.names)
        for one in mentions
    ]


def _is_one_of_ours(one: NameMention) -> bool:
    return one.kind is Kind.PROCEDURE and len(one.names) == 1


def _keeps_her_busy(text: str, one: NameMention) -> bool:
    """Whether it is somewhere else that she has to be: "nesse dia tenho dentista"."""
    before = fold(text[max(0, one.start - _NEAR) : one.start])
    is_elsewhere = (one.kind is Kind.UNKNOWN_PROCEDURE and "consulta" in one.concepts) or _CLASHES.search(before)
    return bool(is_elsewhere and _BUSY_WITH.search(before))


def _ordered(text: str, one: NameMention) -> bool:
    """Whether it is the doctor who ordered an exam, and who need not be the one to do it."""
    before, after = fold(text[: one.start]), fold(text[one.end :])
    is_chosen = _WITH.search(before) or _WITH_THE_SAME.search(after)
    return bool(_ORDERED_BY.search(before) or _ORDERS.match(after)) and not is_chosen


def _is_vaguer(one: NameMention, others: set[frozenset[str]], is_listed: bool) -> bool:
    """Whether it only repeats another, as the second name of "quero um neuro, quanto é a consulta?" does."""
    bare = one.concepts - _VAGUE
    if len(bare) != 1:
        return False
    return any(bare < other or (bare == {"consulta"} != other and not is_listed) for other in others)


def _choose(
    text: str, chances: dict[NameMention, float], listed: set[NameMention], *, is_undecided: bool
) -> dict[NameMention, NameMention]:
    """Returns the wanted ones. A doubtful one becomes another name for the likeliest, so that she is asked which."""
    best = max(chances, key=chances.__getitem__, default=None)
    if best is None or chances[best] < _POSSIBLE:
        return {}
    beside_it = {one for one in listed if best in listed and chances.get(one, 0) >= _POSSIBLE}
    likely = {one for one, chance in chances.items() if chance >= _LIKELY and not _only_describes(text, one, best)}
    kept = {one: one for one in {best} | (set() if is_undecided else likely | beside_it)}
    # Before she is told that we lack it, any of ours that she named is worth a question.
    least = _UNLIKELY if is_undecided or best.kind is Kind.UNKNOWN_PROCEDURE else _DOUBTFUL
    doubtful = [one for one, chance in chances.items() if one not in kept and chance >= least]
    settled = {one.names[0] for one in kept if _is_one_of_ours(one) and one is not best}
    ours = (one for one in doubtful if _is_one_of_ours(one) or (is_undecided and one.kind is Kind.PROCEDURE))
    if others := [name for one in ours for name in one.names if name not in settled]:
        names = (*best.names, *others) if best.kind is Kind.PROCEDURE else (*others, *best.names)
        kept[best] = replace(best, names=tuple(dict.fromkeys(names)))
    return kept


def _narrowed(chances: dict[NameMention, float], listed: set[NameMention]) -> dict[NameMention, float]:
    """Drops a name if she goes on to say which, and we lack that: "ultrassom da próstata, tem que ser O TRANSRETAL"."""
    narrowed = dict(chances)
    for one, later in pairwise(chances):
        is_lacking = (one.kind, later.kind) == _SERVICES and later not in listed and chances[later] >= _POSSIBLE
        if is_lacking and one.concepts < later.concepts:
            narrowed[later] = max(chances[later], narrowed.pop(one))
    return narrowed


def _only_describes(text: str, one: NameMention, other: NameMention) -> bool:
    """Whether two names are said of one service, with no "e" or pause: "aparelho transparente de plaquinha"."""
    between = text[min(one.end, other.end) : max(one.start, other.start)]
    return len(between) < _NEAR and bool(_DESCRIBES.fullmatch(fold(between)))
