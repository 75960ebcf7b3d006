"""A referring doctor or an exam already done is named like a request. Only the words around it tell."""

import re
from collections.abc import Sequence
from dataclasses import replace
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
_VAGUE = frozenset({"avaliacao", "eco"})
_ORDERS = re.compile(r"\W*(?:que |q )?(?:me |ja )?(?:passou|pediu|solicitou|mandou|indicou|encaminhou|receitou)\b")
_ORDERED_BY = re.compile(r"\b(?:pedid[ao]|solicitad[ao]|passad[ao]|guia|encaminha\w+|indica\w+) (?:d|pel)[ao]\W*$")
_WITH = re.compile(r"\b(?:com|c)(?: [ao])?\W*$")
_WITH_THE_SAME = re.compile(r"\b(?:com|c) el[ae]\b|\bel[ae] mesm[ao]\b")


def read_mentions(clinic: Clinic, text: str, among: Sequence[str] = ()) -> list[NameMention]:
    """Returns what `find_mentions` finds, without the services that she neither wants nor rules out."""
    mentions = find_mentions(clinic, text, among)
    services = [one for one in mentions if one.kind in _SERVICES]
    chances = {
        one: CLASSIFIER.chances(features(text, services, at))[WANTED]
        for at, one in enumerate(services)
        if not one.negated
    }
    listed = {one for at, one in enumerate(services) if len(set(list_around(text, services, at))) > 1}
    possible = {one.concepts - _VAGUE for one, chance in chances.items() if chance >= _POSSIBLE}
    distinct = {one: chance for one, chance in chances.items() if not _is_vaguer(one, possible, one in listed)}
    exact = {one.names[0] for one in distinct if _is_one_of_ours(one) and chances[one] >= _DOUBTFUL}
    repeats = {one for one in distinct if len(one.names) > 1 and one.kind is Kind.PROCEDURE and exact & {*one.names}}
    kept = _choose({one: chance for one, chance in distinct.items() if one in listed or one not in repeats}, listed)
    if len(chances) == 1 and not kept:  # her only one, if we have it, takes strong evidence to be dropped
        ours = (one for one, chance in chances.items() if one.kind is Kind.PROCEDURE and chance >= _UNLIKELY)
        kept = {one: one for one in ours if not _ordered(text, one)}
    wants_an_exam = any("consulta" not in one.concepts for one in kept)
    mentions = [one for one in mentions if not (wants_an_exam and one.kind is Kind.DOCTOR and _ordered(text, one))]
    return [kept.get(one, one) for one in mentions if one in kept or one not in chances]


def _is_one_of_ours(one: NameMention) -> bool:
    return one.kind is Kind.PROCEDURE and len(one.names) == 1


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


def _choose(chances: dict[NameMention, float], listed: set[NameMention]) -> dict[NameMention, NameMention]:
    """Returns the wanted ones. A doubtful one becomes another name for the likeliest, so that she is asked which."""
    best = max(chances, key=chances.__getitem__, default=None)
    if best is None or chances[best] < _POSSIBLE:
        return {}
    beside_it = {one for one in listed if best in listed and chances.get(one, 0) >= _POSSIBLE}
    kept = {one: one for one, chance in chances.items() if chance >= _LIKELY or one is best or one in beside_it}
    doubtful = [one for one, chance in chances.items() if one not in kept and chance >= _DOUBTFUL]
    if others := [name for one in doubtful if _is_one_of_ours(one) for name in one.names]:
        names = (*best.names, *others) if best.kind is Kind.PROCEDURE else (*others, *best.names)
        kept[best] = replace(best, names=tuple(dict.fromkeys(names)))
    return kept
