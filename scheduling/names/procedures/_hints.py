"""What the rest of a sentence tells of the service that it names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from scheduling.names._words import Word, clause_after, clause_before
from scheduling.names.procedures._catalogue import Catalogue
from scheduling.names.procedures._runs import Run, is_refused
from scheduling.names.procedures._vocabulary import OBJECTS, VISIT, Concepts, Role, vocabulary

_NEGATIONS = frozenset({"nao", "n", "sem", "nem"})
_DONE = frozenset({"fiz", "fizemos"})
_CHILD = re.compile(
    r"\b(?:filh|net|sobrinh|menin|entead|meu|minha|el)\w*(?: \w+)?? (?:de|tem|com) (?:(?:\d|1[0-2]) an|\d\d? mes)"
)
_PUTS_IN = re.compile(r"\b(?:pra|para|quero|queria|vou|decidi) por (?:o|a|um|uma)\b")
"""Without its accent, "pôr" is a small word."""
_WEEKS = re.compile(r"\b(\d\d?) sem")
_EARLY = 10
"""Weeks, before which a scan is the "obstétrico inicial"."""
_TRIMESTERS = {"primeiro_trimestre": range(14), "segundo_trimestre": range(18, 27)}
"""The weeks in which a woman can only mean that trimester's morphology scan."""


def with_hints(catalogue: Catalogue, words: Sequence[Word], named: Sequence[Run], loose: Iterable[Run]) -> list[Run]:
    """Returns the named runs, each with the hints that the loose ones and the others give."""
    sentence = " ".join(word.text for word in words)
    weeks, others = _WEEKS.search(sentence), Concepts().union(*(run.concepts for run in named))
    hints = {hint for run in loose for hint in _of_loose_words(words, run)}
    if _CHILD.search(sentence):
        hints.add("crianca")
    if _PUTS_IN.search(sentence):
        hints |= {"inserir", "-remover", "-manutencao"}
    if any(run.concepts == {VISIT, "avaliacao"} for run in named):
        hints.add("avaliacao")
    return [_settled(catalogue, run, run.hints.union(hints, _of_its_own(run, others, weeks))) for run in named]


def _of_loose_words(words: Sequence[Word], run: Run) -> Iterator[str]:
    before = clause_before(words, run.first)[-4:]
    if not _DONE.isdisjoint([*before, *clause_after(words, run.last)]):  # "a do primeiro trimestre eu já fiz"
        yield from vocabulary().having(run.concepts, *OBJECTS)
    elif _NEGATIONS.isdisjoint(before) and not is_refused(words, run.last):
        yield from (one for one in (run.concepts | run.hints) - {VISIT, "remover", "-vacina"} if not one.isdigit())
    else:
        yield from (f"-{one}" for one in vocabulary().having(run.concepts, Role.QUALIFIER, Role.VARIANT))


def _of_its_own(run: Run, others: Concepts, weeks: re.Match[str] | None) -> Iterator[str]:
    """Yields whose follow-up it is, which surgery a visit is for, which scan is due, or what it is to look at."""
    if "retorno" in run.concepts or run.concepts == {VISIT, "online"}:
        yield from vocabulary().having(others, Role.SPECIALITY)
    elif VISIT in run.concepts:
        yield from others & {"bariatrica", "implante"}
    elif "morfologico" in run.concepts and weeks:
        yield from (trimester for trimester, span in _TRIMESTERS.items() if int(weeks[1]) in span)
    elif "ultrassom" in run.concepts and weeks and int(weeks[1]) < _EARLY:
        yield "primeira_vez"
    elif vocabulary().is_only_a_kind(run.concepts):  # "fiz raio x da lombar, e agora pediram RESSONÂNCIA"
        yield from vocabulary().having(others, Role.SITE)


def _settled(catalogue: Catalogue, run: Run, hints: Concepts) -> Run:
    """A hint may also change the name, if we have what they make together: "fisioterapia, aquela na piscina"."""
    vocab, said = vocabulary(), run.concepts
    if vocab.essential(said) != {VISIT}:  # which doctor a complaint needs is not ours to say
        for hint in sorted(hints):
            if hint not in (whole := vocab.combine(said | {hint})) and catalogue.has(whole):
                said = whole
    sites = vocab.having(hints, Role.SITE)
    is_our_only = VISIT not in said and vocab.is_only_a_kind(said) and len(catalogue.meant(said)) == 1
    if is_our_only and not any(catalogue.has(said | {site}) for site in sites):
        said |= sites  # our one X-ray is of the chest, and it is her knee that hurts
    elif len(names := catalogue.meant(said, hints)) == 1 and catalogue.is_for_another(names[0], said, run.hints):
        said |= run.hints
    return replace(run, concepts=said, hints=hints)
