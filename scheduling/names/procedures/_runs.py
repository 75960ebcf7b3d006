"""Which neighbouring terms make one name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scheduling.names._words import Word, clause_after
from scheduling.names.procedures._catalogue import Catalogue, without
from scheduling.names.procedures._terms import LINKS, Term
from scheduling.names.procedures._vocabulary import HEADS, OBJECTS, VISIT, Concepts, Role, vocabulary

_FOR = (
    "pra para pro p por causa que q ver olhar fazer saber procurar investigar fica medindo mede cuida trata mexe atende"
)
_PURPOSE = frozenset(_FOR.split())
_PASSED_OVER = "particular aquele aquela so mesmo mesma tipo aqui ai lado dois duas"
ASIDES = frozenset(_PASSED_OVER.split())
ARTICLES = frozenset({"o", "a", "um", "uma"})
OF = frozenset({"de", "do", "da", "dos", "das", "contra"})
_INSIDE_A_NAME = LINKS | _PURPOSE | ASIDES | OF | {"e", "sem"}
_REFUSES = re.compile(r"(?:eu )?(?:nao|n)(?:$| (?:quero|uso|gosto|serve|consigo|posso)\b)")
_WIDEST_GAP = 4
_OPENERS = frozenset({"exame", VISIT, "remover", "tratamento", "limpeza", "cauterizacao", "manutencao"})


@dataclass(frozen=True)
class Run:
    """Words that belong together, and may name a service."""

    first: int
    last: int
    concepts: Concepts
    is_named: bool = True
    """False while it has only words such as "joelho" or "exame", which name no service by themselves."""
    hints: Concepts = frozenset()
    """Said near it. They help to choose, and rule nothing out."""
    unread: int = 0
    """How many words after it say which one it is in a way that we cannot read: "biópsia DE SINÓVIA"."""


def find_runs(catalogue: Catalogue, words: Sequence[Word], terms: Sequence[Term]) -> Iterator[Run]:
    run, is_opened = None, False
    for term in terms:
        if run and not _begins_anew(words, run, term) and (longer := _joined(catalogue, words, run, term)):
            run = replace(longer, is_named=True) if is_opened and _completes_an_opener(longer) else longer
            continue
        if run:
            yield run
        run, is_opened = Run(term.first, term.last, term.concepts, term.role in HEADS), term.role is Role.OPENER
    if run:
        yield run


def is_refused(words: Sequence[Word], last: int) -> bool:
    """Whether she turns down what ends at this word: "online não"."""
    return bool(_REFUSES.match(" ".join(clause_after(words, last))))


def _begins_anew(words: Sequence[Word], run: Run, term: Term) -> bool:
    """True of "jejum pro de CARÓTIDAS" and of "psiquiatra, ONLINE não"."""
    if words[term.first].after_pause:
        return is_refused(words, term.last)
    is_the_one_of = words[term.first - 1].text in OF and words[term.first - 2].text in ("o", "a", "pro", "pra", "no")
    return is_the_one_of and not vocabulary().essential(run.concepts) and run.concepts.isdisjoint(_OPENERS)


def _completes_an_opener(run: Run) -> bool:
    vocab = vocabulary()
    essential = vocab.essential(vocab.combine(run.concepts))
    return bool(
        vocab.having(essential, Role.SPECIALITY)
        if VISIT in essential
        else essential - vocab.having(essential, Role.KIND)
    )


def _joined(catalogue: Catalogue, words: Sequence[Word], run: Run, term: Term) -> Run | None:
    """Returns the run with the term in it, or None if the term begins another name."""
    between = {word.text for word in words[run.last + 1 : term.first]}
    if term.first - run.last - 1 > _WIDEST_GAP or not between <= _INSIDE_A_NAME:
        return None
    vocab, said = vocabulary(), run.concepts
    if "sem" in between:
        return replace(run, last=term.last, concepts=said | without(term)) if run.is_named else None
    longer = replace(run, last=term.last, concepts=said | term.concepts, is_named=run.is_named or term.role in HEADS)
    fits = catalogue.has(longer.concepts)
    if term.role in HEADS and vocab.having(said, Role.OWN) and not run.is_named and fits:
        belongs = True  # "Painel de trombofilia"
    elif term.role is Role.OPENER:
        is_idle = "exame" in term.concepts or ("remover" in term.concepts and said & {"cirurgia", "laser"})
        says_what_for = is_idle and between & _PURPOSE and vocab.is_only_a_kind(said - {"laser"})
        if says_what_for and run.is_named and VISIT not in said:  # "ultrassom para PESQUISA de endometriose"
            return replace(run, last=term.last)
        belongs = term.concepts <= said or (fits and not between and VISIT not in term.concepts)
    elif "e" in between or any(word.after_pause for word in words[run.last + 1 : term.first + 1]):
        # "Mamas e axilas" is one name only where the clinic has it as one.
        adds = not vocab.is_only_a_kind(said) and not vocab.essential(term.concepts) <= said
        # An exam answers to its speciality, but "cardiologista e eletro" are two.
        has_one_speciality = bool(vocab.having(said, Role.SPECIALITY)) != (term.role is Role.SPECIALITY)
        if VISIT in term.concepts - said:
            fits = any(VISIT in catalogue.concepts(name) for name in catalogue.meant(vocab.combine(longer.concepts)))
        elif has_one_speciality and term.role in HEADS:
            fits = catalogue.is_a_name(vocab.combine(longer.concepts))
        belongs = run.is_named and adds and fits and (term.role not in HEADS or "e" in between)
    elif term.role in HEADS:
        # "Gineco com preventivo" is two, unless one procedure is both.
        is_added = between & {"com", "c"} and term.role is Role.SERVICE and vocab.having(said, Role.SPECIALITY)
        is_two = is_added and not catalogue.is_a_name(vocab.combine(longer.concepts))
        belongs = not is_two and _is_one_service(run, term, between, fits=fits)
    elif _is_only_a_hint(run, term, between, fits=fits):
        return replace(run, last=term.last, hints=run.hints | term.concepts)
    else:  # "os exames na mão" names none
        belongs = run.is_named or "exame" not in said or between.isdisjoint({"no", "na", "em"})
    return longer if belongs else None


def _is_only_a_hint(run: Run, term: Term, between: set[str], *, fits: bool) -> bool:
    """Whether the term says what the service is for, or with whom, and not which it is."""
    is_purpose = bool(between & _PURPOSE or run.hints)
    if VISIT in run.concepts:
        if term.concepts & {"mulher", "homem"}:  # "médica de mulher" is a speciality, and "médica mulher" a wish
            return between.isdisjoint(OF)
        if term.role is Role.OWN and not fits:
            return True
        if run.is_named and term.role in (Role.HINT, Role.GRADE) and is_purpose:
            return True
    return is_purpose and not vocabulary().is_only_a_kind(run.concepts)


def _is_one_service(run: Run, term: Term, between: set[str], *, fits: bool) -> bool:
    """Whether a name is a part of the one before: "ultrassom com doppler", but not "ultrassom com o gineco"."""
    vocab, said = vocabulary(), run.concepts
    is_bare, is_a_speciality = vocab.is_only_a_kind(said), bool(vocab.having(said, Role.SPECIALITY))
    is_how = term.role is Role.TECHNIQUE and between <= {"com", "c", "a", "de", "por"}
    if not run.is_named:
        is_opened = is_bare and bool(said & _OPENERS) and (VISIT not in said or term.role is Role.SPECIALITY)
        return is_opened or (is_how and bool(vocab.having(said, *OBJECTS))) or (fits and not between)
    if term.role is Role.SPECIALITY and between & {"com", "c"} and VISIT not in said:
        return False
    both = said | term.concepts
    if fits or vocab.combine(both) - {VISIT} != both - {VISIT}:
        return True
    if is_how:
        return not is_a_speciality
    if VISIT in said and is_bare:
        return term.role is not Role.KIND or VISIT in term.concepts
    if VISIT in term.concepts:
        return is_a_speciality and not between
    return (is_bare and between <= OF | ARTICLES) or (term.role is Role.SPECIALITY and not between)
