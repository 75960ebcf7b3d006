"""The services that a sentence names."""

from collections.abc import Sequence
from dataclasses import replace

from scheduling.names._words import Word
from scheduling.names.procedures._catalogue import Catalogue
from scheduling.names.procedures._descriptions import with_described
from scheduling.names.procedures._ellipsis import completed, listed_with
from scheduling.names.procedures._hints import with_hints
from scheduling.names.procedures._runs import OF, Run, find_runs
from scheduling.names.procedures._terms import ADJECTIVE
from scheduling.names.procedures._vocabulary import VISIT, Concepts, Role, vocabulary

_SHORTEST_UNREAD = 5
_NARROWS = frozenset({"com", "c", "pos", "protocolo", "tecnica", "metodo", "modalidade"})


def find_requests(catalogue: Catalogue, words: Sequence[Word], asked: Concepts) -> list[Run]:
    """`asked` is what the options of our last question have in common, if we asked one."""
    terms = catalogue.reader.read(words)
    terms = sorted([*terms, *catalogue.reader.unknown_services(words, terms)], key=lambda term: term.first)
    read = {index for term in terms for index in range(term.first, term.last + 1)}
    named: list[Run] = []
    loose: list[Run] = []
    for run in find_runs(catalogue, words, terms):
        whole = completed(catalogue, words, run, named[-1] if named else None, asked)
        if whole.is_named:
            named.append(replace(whole, unread=_unread(words, whole, read)))
        else:
            loose.append(run)
    listed = {run: name for run in loose if (name := listed_with(catalogue, words, run, named))}
    named = sorted([*named, *listed.values()], key=lambda run: run.first)
    loose = [run for run in loose if run not in listed]
    named = with_described(catalogue, words, named, loose)
    return with_hints(catalogue, words, named, loose) if named else []


def _unread(words: Sequence[Word], run: Run, read: set[int]) -> int:
    """Counts the words after a name up to one that seems to narrow it, and that the vocabulary lacks."""
    vocab, following = vocabulary(), words[run.last + 1 : run.last + 3]
    if not following or following[0].after_pause or VISIT in run.concepts:
        return 0
    link = following[0].text
    is_linked = link in (OF | {"no", "na"} if vocab.is_only_a_kind(run.concepts) else {"de"}) | _NARROWS
    word, count = (following[-1], len(following)) if is_linked else (following[0], 1)
    is_a_person = word.is_capitalised and is_linked and (link != "de" or bool(vocab.having(run.concepts, Role.SERVICE)))
    is_ordinary = len(word.text) < _SHORTEST_UNREAD or word.text.removesuffix("s") in vocab.ordinary
    if run.last + count in read or is_a_person or is_ordinary or word.after_pause or not word.text.isalpha():
        return 0
    if is_linked and (word.text.endswith(("ar", "er", "ir")) or vocab.having(run.concepts, Role.QUALIFIER)):
        return 0  # "plaquinha de dormir", "massagem redutora de medidas"
    return count if is_linked or ADJECTIVE.fullmatch(word.text) else 0
