"""A referring doctor or an exam already done is named like a request. Only the words around it tell."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from language._classifier import Classifier
from language.services._features import features, list_around
from scheduling import Clinic, Kind, NameMention, find_mentions

CLASSIFIER = Classifier(Path(__file__).with_name("weights.npz"))
WANTED = "wanted"

_SERVICES = (Kind.PROCEDURE, Kind.UNKNOWN_PROCEDURE)
_LIKELY, _DOUBTFUL, _POSSIBLE = 0.8, 0.4, 0.2
"""She seldom writes without wanting any, so the likeliest need only be possible."""
_VAGUE = frozenset({"avaliacao", "eco"})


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
    kept = _choose(distinct, listed)
    return [kept.get(one, one) for one in mentions if one in kept or one not in chances]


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
    beside_it = {one for one in listed if best in listed and chances.get(one, 0) >= _DOUBTFUL}
    kept = {one: one for one, chance in chances.items() if chance >= _LIKELY or one is best or one in beside_it}
    doubtful = [one for one, chance in chances.items() if one not in kept and chance >= _DOUBTFUL]
    if others := [name for one in doubtful if one.kind is Kind.PROCEDURE and len(one.names) == 1 for name in one.names]:
        names = (*best.names, *others) if best.kind is Kind.PROCEDURE else (*others, *best.names)
        kept[best] = replace(best, names=tuple(dict.fromkeys(names)))
    return kept
