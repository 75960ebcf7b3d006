"""Where a sentence names services, and which words belong to each name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scheduling.names._words import Word, clause_before
from scheduling.names.procedures._catalogue import Catalogue, without
from scheduling.names.procedures._terms import LINKS, Term
from scheduling.names.procedures._vocabulary import HEADS, VISIT, Concepts, Role, vocabulary

_PURPOSE = frozenset({"pra", "para", "pro", "p", "ver", "olhar", "fazer", "por", "causa", "que", "q", "fica", "medindo", "mede"})
_ASIDES = frozenset({"particular", "aquele", "aquela", "so", "mesmo", "mesma", "tipo", "aqui", "ai", "lado", "dois", "duas"})
_AND = frozenset({"e", "mais", "tambem", "tb", "tbm", "outro", "outra", "ou"})
_THAT_OF = re.compile(r"(?:^|\b(?:[oae]|eh|so|mas|agora|seria|era) )(?:d[aeo]s?|com)$|^(?:(?:e|eh|so|mas) )?[oa]$")
"""Before the rest of a name that is not repeated: "dessa vez é o do pescoço"."""
_NEGATIONS = frozenset({"nao", "n", "sem", "nem"})
_OF = frozenset({"de", "do", "da", "dos", "das", "contra"})


@dataclass(frozen=True)
class Request:
    """One service that a sentence names."""

    first: int
    last: int
    concepts: Concepts
    hints: Concepts = frozenset()
    """Said near it. They help to choose, and rule nothing out."""
    is_named: bool = True
    """False while it has only words such as "joelho" or "exame", which name no service by themselves."""


def find_requests(catalogue: Catalogue, words: Sequence[Word], asked: Concepts = frozenset()) -> list[Request]:
    """Returns the services that the words name. `asked` is what the options of our question have in common."""
    terms = catalogue.reader.read(words)
    terms = sorted([*terms, *catalogue.reader.unknown_services(words, terms)], key=lambda term: term.first)
    requests: list[Request] = []
    loose = Concepts()
    for run in _runs(catalogue, words, terms):
        request = _completed(catalogue, words, run, requests[-1] if requests else None, asked)
        if request.is_named:
            requests.append(request)
        elif _NEGATIONS.isdisjoint(clause_before(words, run.first)[-4:]):
            loose |= run.concepts | run.hints
        else:
            loose |= {f"-{concept}" for concept in vocabulary().having(run.concepts, Role.QUALIFIER, Role.VARIANT)}
    hints = loose - {VISIT, "remover", "-vacina"}
    return [replace(request, hints=request.hints | hints) for request in requests]


def _runs(catalogue: Catalogue, words: Sequence[Word], terms: Sequence[Term]) -> Iterator[Request]:
    """Joins the terms that make one name."""
    run, opened = None, False
    for term in terms:
        if run and (longer := _joined(catalogue, words, run, term)):
            is_named = longer.is_named or (opened and _completes_an_opener(longer))
            run = replace(longer, is_named=is_named)
            continue
        if run:
            yield run
        run, opened = Request(term.first, term.last, term.concepts, is_named=term.role in HEADS), term.role is Role.OPENER
    if run:
        yield run


def _completes_an_opener(run: Request) -> bool:
    words = vocabulary()
    essential = words.essential(words.combine(run.concepts))
    return bool(words.having(essential, Role.SPECIALITY) if VISIT in essential else essential - {"remover"})


def _joined(catalogue: Catalogue, words: Sequence[Word], run: Request, term: Term) -> Request | None:
    """Returns the run with the term in it, or None if the term begins another name."""
    between = {word.text for word in words[run.last + 1 : term.first]}
    if term.first - run.last > 5 or not between <= LINKS | _PURPOSE | _ASIDES | _OF | {"e", "sem"}:
        return None
    vocab, said = vocabulary(), run.concepts
    longer = replace(run, last=term.last, concepts=said | term.concepts, is_named=run.is_named or term.role in HEADS)
    hinted = replace(run, last=term.last, hints=run.hints | term.concepts)
    essential = vocab.essential(said)
    is_bare = essential <= vocab.having(said, Role.KIND, Role.VARIANT) and essential != {"retorno"}
    fits = catalogue.has(longer.concepts)
    if "sem" in between:
        return replace(run, last=term.last, concepts=said | without(term)) if run.is_named else None
    if term.role is Role.OPENER:
        return longer if term.concepts <= said or (fits and not between and VISIT not in term.concepts) else None
    if "e" in between or any(word.after_pause for word in words[run.last + 1 : term.first + 1]):
        adds = essential and not is_bare and not vocab.essential(term.concepts) <= said
        return longer if run.is_named and adds and fits and (term.role not in HEADS or "e" in between) else None
    if term.role in HEADS:
        return longer if _is_one_service(run, term, between, is_bare=is_bare, fits=fits) else None
    is_a_visit = bool(vocab.having(said, Role.SPECIALITY))
    is_purpose = not between.isdisjoint(_PURPOSE)
    if is_purpose and VISIT in said and not run.is_named:
        return longer if term.role is Role.SITE else None
    if (is_purpose and not is_bare) or (term.role is Role.OWN and (is_a_visit or VISIT in said) and not fits):
        return hinted
    if is_purpose and term.role is Role.HINT and VISIT in said:  # "consulta pra mulher" may be with anyone
        return hinted
    return longer


def _is_one_service(run: Request, term: Term, between: set[str], *, is_bare: bool, fits: bool) -> bool:
    """Whether a name that follows another is a part of it: "ultrassom com doppler", but not "ultrassom com o gineco"."""
    vocab, said = vocabulary(), run.concepts
    both = said | term.concepts
    if not run.is_named:
        is_opener = is_bare and bool(said & {"exame", VISIT, "remover", "tratamento", "limpeza", "cauterizacao"})
        return (is_opener and (VISIT not in said or term.role is Role.SPECIALITY)) or (fits and not between)
    if term.role is Role.SPECIALITY and between & {"com", "c"} and VISIT not in said:
        return False
    if fits or vocab.combine(both) - {VISIT} != both - {VISIT}:
        return True
    if term.role is Role.TECHNIQUE and between <= {"com", "c", "a", "de", "por"}:
        return not vocab.having(said, Role.SPECIALITY)
    if VISIT in said and is_bare:
        return term.role is not Role.KIND or VISIT in term.concepts
    if VISIT in term.concepts:
        return not between and bool(vocab.having(said, Role.SPECIALITY))
    return (is_bare and between <= _OF | {"o", "a", "um", "uma"}) or (not between and term.role is Role.SPECIALITY)


def _completed(
    catalogue: Catalogue, words: Sequence[Word], run: Request, previous: Request | None, asked: Concepts
) -> Request:
    """Gives a run what it leaves unsaid, from the name before it or from our question."""
    vocab = vocabulary()
    said = vocab.combine(run.concepts)
    essential = vocab.essential(said)
    if not run.is_named and essential and not essential <= {VISIT, "remover"}:
        if previous and (inherited := _inherited(words, run, previous)):
            return replace(run, concepts=vocab.combine(inherited | run.concepts), is_named=True)
        is_own = vocab.having(said, Role.OWN) and any(len(concept) >= 7 for concept in essential)
        is_own = is_own and len(catalogue.meant(said)) == 1 and words[run.first].text.startswith(catalogue.meant(said)[0][:3].lower())
        run = replace(run, is_named=catalogue.is_a_name(said) or bool(is_own))
    if asked and essential - {VISIT, "remover"}:
        kept = asked - {concept[1:] for concept in said | run.hints if concept.startswith("-")}
        kinds = vocab.having(kept, *HEADS, Role.VARIANT)
        for context in (kept, kinds):
            if catalogue.has(context | said):
                return replace(run, concepts=vocab.combine(context | said), is_named=True)
        is_an_answer = len(words) <= run.last - run.first + 4 or _THAT_OF.search(" ".join(clause_before(words, run.first)))
        if kinds and is_an_answer and vocab.having(said, *HEADS - {Role.SPECIALITY}) <= kinds:
            return replace(run, concepts=vocab.combine(kinds | said), is_named=True)
    return replace(run, concepts=said)


def _inherited(words: Sequence[Word], run: Request, previous: Request) -> Concepts:
    """Returns what "ultrassom de mamas e TIREOIDE" or "não a simples, A COM CONTRASTE" takes from the name before it."""
    vocab = vocabulary()
    between = {word.text for word in words[previous.last + 1 : run.first]}
    ends_clause = run.last + 1 == len(words) or words[run.last + 1].after_pause or words[run.last + 1].text in _AND | _ASIDES
    is_listed = between <= LINKS | _AND | _ASIDES and (ends_clause or bool(between & _AND and between & _OF))
    if not (is_listed or _THAT_OF.search(" ".join(clause_before(words, run.first)))) or VISIT in previous.concepts:
        return Concepts()
    if vocab.having(run.concepts, Role.SITE):
        kinds = vocab.having(previous.concepts, Role.KIND)
        return kinds or (vocab.having(previous.concepts, *HEADS) if is_listed else Concepts())
    if vocab.having(run.concepts, Role.QUALIFIER, Role.VARIANT):
        return previous.concepts - vocab.having(previous.concepts, Role.QUALIFIER, Role.GRADE, Role.HINT)
    return Concepts()
