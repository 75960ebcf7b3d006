"""Services that she describes or points back at, and does not name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from scheduling.names._words import Word
from scheduling.names.procedures._catalogue import Catalogue
from scheduling.names.procedures._runs import ASIDES, Run
from scheduling.names.procedures._vocabulary import VISIT, vocabulary

_MOST_RUNS, _MOST_WORDS = 12, 80
_DONE_TO = frozenset({"remover", "troca", "manutencao", "cauterizacao", "lavagem", "limpeza", "preenchimento"})
_AFTER_A_VERB = ASIDES | {"ele", "ela", "eles", "elas", "lo", "la", "los", "isso", "agora", "logo", "quanto", "qual"}
_NEGATED = re.compile(r" (?:nao|n|sem|nem)(?: (?:e|quero|de|d?[oa]))*$")


def with_described(
    catalogue: Catalogue, words: Sequence[Word], named: Sequence[Run], loose: Sequence[Run]
) -> list[Run]:
    """Returns the named runs, with the one service that her other words stand for, if any."""
    for found, places in _descriptions(words[:_MOST_WORDS]):
        names = set(catalogue.meant(found.concepts))
        if vague := next((run for run in named if _explains(catalogue, found, names, run)), None):
            return [replace(run, concepts=found.concepts, unread=0) if run is vague else run for run in named]
        borrows = any(run.first <= at <= run.last and catalogue.meant(run.concepts) for run in named for at in places)
        if not borrows and _is_new(catalogue, found, named):
            return sorted([*named, found], key=lambda run: run.first)
    verb = next((run for run in _pointed_at(words, named, loose) if _is_new(catalogue, run, named)), None)
    return sorted([*named, verb], key=lambda run: run.first) if verb else list(named)


def _descriptions(words: Sequence[Word]) -> list[tuple[Run, list[int]]]:
    """Returns those that the sentence fits, the fullest first, with the places of their words."""
    sentence = "".join(f" {word.text.replace(' ', '')}" for word in words)
    found = []
    for concepts, groups in vocabulary().descriptions:
        starts = [match.start() for match in takewhile(bool, (group.search(sentence) for group in groups)) if match]
        if len(starts) == len(groups) and not any(_NEGATED.search(sentence[:start]) for start in starts):
            places = [sentence.count(" ", 0, start) for start in starts]
            found.append((Run(places[0], places[0], vocabulary().combine(concepts)), places))
    return sorted(found, key=lambda one: -len(one[1]))


def _explains(catalogue: Catalogue, found: Run, names: set[str], run: Run) -> bool:
    """Whether the description says which service a name is: "CIRURGIA pra largar os óculos"."""
    vocab, before = vocabulary(), set(catalogue.meant(run.concepts, run.hints))
    if names and names < before:
        return True
    if found.first != run.first:
        return False
    if not names:
        return vocab.is_only_a_kind(run.concepts)
    return not before or vocab.is_only_a_kind(run.concepts) or vocab.essential(run.concepts) < found.concepts


def _is_new(catalogue: Catalogue, found: Run, named: Sequence[Run]) -> bool:
    """Whether it is one of ours that she has not named as well."""
    if any(run.first <= found.first <= run.last for run in named):
        return False
    meant = (catalogue.meant(run.concepts) for run in named)
    return bool(set(catalogue.meant(found.concepts)) - {names[0] for names in meant if len(names) == 1})


def _pointed_at(words: Sequence[Word], named: Sequence[Run], loose: Sequence[Run]) -> Iterator[Run]:
    """Yields a verb with each thing before it, the nearest first: "coloquei o DIU e quero TIRAR"."""
    vocab, runs = vocabulary(), sorted([*named, *loose], key=lambda run: run.first)[:_MOST_RUNS]
    for verb in (run for run in loose[:_MOST_RUNS] if run.concepts & _DONE_TO and vocab.is_only_a_kind(run.concepts)):
        if all(word.after_pause or word.text in _AFTER_A_VERB for word in words[verb.last + 1 : verb.last + 2]):
            things = (run.concepts for run in reversed(runs) if run.last < verb.first and VISIT not in run.concepts)
            for thing in things:
                whole = vocab.combine(verb.concepts | vocab.essential(thing))
                if not vocab.is_only_a_kind(whole) and vocab.essential(whole) != vocab.essential(thing):
                    yield Run(verb.first, verb.last, whole)
