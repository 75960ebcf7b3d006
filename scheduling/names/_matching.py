"""From what someone typed to the clinic file's names.

Every answer is a tuple of exact names: none, one, or several between which the patient must choose.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache

from scheduling.clinic._catalogue import CatalogueItem
from scheduling.clinic._clinic import Clinic
from scheduling.names import _terms
from scheduling.names._doctors import DoctorNames
from scheduling.names._words import CONNECTORS, Vocabulary, Word, clause_after, clause_before, split
from scheduling.names.procedures import NEAREST, Catalogue, find_requests
from spelling import fold_name

_Found = Iterator[tuple[int, int, tuple[str, ...]]]

_PAYS = re.compile(
    r"\b(?:(?:sem|(?:nao|n) (?:tenho|possuo|uso|temos|vou usar)(?: mais| nenhum)?"
    r"|(?:sem|(?:nao|n) (?:vou|quero)) (?:usar|passar)(?: o| meu| pelo| no)*) (?:conv\w{0,5}|plano)\b"
    r"(?! com\b)"
    r"|(?<!quanto )(?<!quanto eu )(?<!como )(?<!como eu )(?<!nao )(?<!que )"
    r"(?:vou|vamos|prefiro|eu mesm[ao] vou) pagar\b"
    r"(?! (?:quanto|alg|coparticipacao|taxa|a diferenca))"
    r"|(?:(?:nao|n) (?:e|eh|sera|vai ser|quero)|sem ser) (?:pel[oa]|por|no|de) (?:conv\w{0,5}|plano)\b(?! d[aoe]\b)"
    r"|(?:por )?fora do (?:conv\w{0,5}|plano)\b"
    r"|(?<!como )(?<!se )(?<!quanto )(?:pago|pagarei|pagamento)"
    r" (?:a vista|em dinheiro|no (?:pix|dinheiro|cartao|debito|credito))\b"
    r"|(?:do|no) (?:meu |proprio )?bolso\b|por conta propria\b|pagando\b(?! (?:o|meu) (?:plano|convenio)))"
)
_DENIAL = re.compile(
    r"\b(?:(?:nao|n(?= \w))(?: (?:e|eh|era|sera|seja|for|vai|vou|quero|queria|tenho|uso|sou|preciso|mais))*"
    r"(?: fazer| marcar| ser| usar)?"
    r"|sem(?: ser)?|(?<!pelo )(?<!ou )menos|exceto|nem"
    r"|tira\w*(?! uma?\b)|esquece|desisti|(?:em|ao|no) (?:vez|inves|lugar))"
    r"(?: (?:a|o|d[aeo]|com|c|pel[ao]|n[ao]|em|uma?))*$"
)
_NOT_WANTED = re.compile(r"(?:eu )?(?:nao|n) (?:quero|preciso)(?: mais| nao)?")
_OVERDUE = re.compile(
    r"\b(?:tempo|tempao|anos?|meses|seculos?) (?:que |q )?(?:eu )?(?:nao|n|sem)\b"
    r"|\b(?:fi(?:cou|quei|camos)|estou|esta|to|ta) sem$"
)
"""As in "faz anos que não vou ao ginecologista", which rules nothing out."""
_STEM = 6
"""Letters."""
_PLACE_CUES = frozenset(["unidade", "clinica", "no", "na", "em", "pro", "pra", "para", "prefiro", "quero", "ser", "ou"])


class Kind(StrEnum):
    DOCTOR = "doctor"
    PROCEDURE = "procedure"
    UNKNOWN_PROCEDURE = "unknown procedure"
    """A service that the clinic's list lacks. Its names are those of the nearest on the list, if any."""
    INSURANCE = "insurance"
    PLAN = "plan"
    UNIT = "unit"


@dataclass(frozen=True)
class NameMention:
    kind: Kind
    names: tuple[str, ...]
    """Several when it is ambiguous."""
    start: int
    end: int
    """Where it stands in the text."""
    negated: bool = False
    """As in "não tenho Unimed" or "menos o Dr. Caio"."""
    words: str = ""
    """As she wrote it."""
    concepts: frozenset[str] = frozenset()
    """Of a procedure: what her words say of it, such as "ultrassom" and "joelho"."""


def match_doctor(clinic: Clinic, name: str) -> tuple[str, ...]:
    return _exact(clinic.doctors, name) or _index(clinic).doctors.match(name)


def match_procedure(clinic: Clinic, name: str) -> tuple[str, ...]:
    return _exact(clinic.procedures, name) or _index(clinic).procedures.match(name)


def match_speciality(clinic: Clinic, text: str) -> tuple[str, ...]:
    """The specialities that a sentence names and does not rule out, as "tem médico do coração?" does."""
    catalogue, sentence = _index(clinic).procedures, f" {fold_name(text)} "
    mentions = [one for one in find_mentions(clinic, text) if one.concepts]
    refused = {name for one in mentions if one.negated for name in catalogue.specialities(one.concepts)}
    named = [name for one in mentions if not one.negated for name in catalogue.specialities(one.concepts)]
    written = [name for name in clinic.specialities if f" {fold_name(name)} " in sentence and name not in refused]
    return tuple(dict.fromkeys(named or written))


def match_insurance(clinic: Clinic, name: str) -> tuple[str, ...]:
    """The insurers that the text names. Extra words are allowed, as in "Unimed Campinas Nacional"."""
    mentioned = (m.names for m in find_mentions(clinic, name) if m.kind is Kind.INSURANCE and not m.negated)
    index = _index(clinic)
    return (
        _exact(clinic.insurances, name)
        or _terms.match(index.insurances, index.vocabulary.keys(name))
        or tuple(dict.fromkeys(found for names in mentioned for found in names))
    )


def match_plan(clinic: Clinic, insurance: str, name: str) -> tuple[str, ...]:
    index = _index(clinic)
    said = index.vocabulary.keys(name) - index.vocabulary.keys(insurance)
    return _exact(clinic.insurance(insurance).plans, name) or _terms.match(index.plans[insurance], said)


def match_unit(clinic: Clinic, name: str) -> tuple[str, ...]:
    index = _index(clinic)
    return _exact(clinic.units, name) or _terms.match(index.units, index.vocabulary.keys(name))


def find_mentions(clinic: Clinic, text: str, among: Sequence[str] = ()) -> list[NameMention]:
    """Everything that a patient's sentence names, in order. Of two that overlap, the longer stays.

    `among` are the procedures that she was asked to choose from, so that "do joelho" may name one.
    """
    index = _index(clinic)
    words = index.vocabulary.read(text)
    insurers = [*_terms.find(index.insurances, words), *_paying(clinic, words)]
    found = {
        Kind.DOCTOR: index.doctors.find(words),
        Kind.INSURANCE: iter(insurers),
        Kind.PLAN: _plans(index, words, {name for _, _, names in insurers for name in names}),
        Kind.UNIT: _units(index, words),
    }
    named = [_mention(text, words, kind, *span) for kind, each in found.items() for span in each]
    mentions, used = [], set[int]()
    for one in sorted(
        [*named, *_procedures(index.procedures, text, among, named)], key=lambda one: one.start - one.end
    ):
        # It may stand inside a service's name: "otorrino particular para adulto".
        if used.isdisjoint(range(one.start, one.end)) or (
            one.kind is Kind.INSURANCE and fold_name(one.words) == "particular"
        ):
            used.update(range(one.start, one.end))
            mentions.append(one)
    return sorted(mentions, key=lambda mention: mention.start)


def find_services(text: str) -> list[NameMention]:
    """The services that a sentence names, whatever the clinic."""
    return list(_procedures(_no_procedures(), text, (), ()))


class _Index:
    def __init__(self, clinic: Clinic) -> None:
        plans = [plan for insurance in clinic.insurances for plan in insurance.plans]
        items: list[CatalogueItem] = [*clinic.insurances, *plans, *clinic.units]
        names = [name for item in items for name in (item.name, *item.aliases)]
        self.vocabulary = vocabulary = Vocabulary([*names, _terms.FILLERS])
        self.doctors = DoctorNames(clinic.doctors)
        self.procedures = Catalogue(clinic.procedures, clinic.name)
        self.insurances = _terms.TermIndex(_terms.plain_term(vocabulary, insurance) for insurance in clinic.insurances)
        self.plans = {i.name: [_terms.plain_term(vocabulary, plan) for plan in i.plans] for i in clinic.insurances}
        self.units = _terms.TermIndex(_terms.plain_term(vocabulary, unit) for unit in clinic.units)


_index = lru_cache(maxsize=1024)(_Index)


def _exact(items: Iterable[CatalogueItem], name: str) -> tuple[str, ...]:
    wanted = fold_name(name)
    return tuple(item.name for item in items if wanted in map(fold_name, (item.name, *item.aliases)))


@cache
def _no_procedures() -> Catalogue:
    return Catalogue(())


def _mention(
    text: str, words: Sequence[Word], kind: Kind, first: int, last: int, names: tuple[str, ...]
) -> NameMention:
    negated = _denied_before(words, first) or _denied_after(text, words, last)
    start, end = words[first].start, words[last].end
    return NameMention(kind, names, start, end, negated, text[start:end])


def _procedures(
    catalogue: Catalogue, text: str, among: Sequence[str], others: Sequence[NameMention]
) -> Iterator[NameMention]:
    words = split(text)
    taken = {place for one in others for place in range(one.start, one.end)}
    for request in find_requests(catalogue, words, catalogue.shared(among)):
        names = catalogue.meant(request.concepts, request.hints)
        names = tuple(name for name in names if name in among) or names
        unread = words[request.last + request.unread]
        # "Coronariana" does not narrow a name that has "coronárias".
        repeats = any(unread.text[:_STEM] in fold_name(name) for name in names[:NEAREST])
        is_another = request.unread and unread.start not in taken and len(names) <= NEAREST and not repeats
        kind = Kind.UNKNOWN_PROCEDURE if is_another or not names else Kind.PROCEDURE
        names = names or catalogue.nearest(request.concepts)
        last = request.last + (request.unread if is_another else 0)
        yield replace(_mention(text, words, kind, request.first, last, names), concepts=request.concepts)


def _paying(clinic: Clinic, words: Sequence[Word]) -> _Found:
    if clinic.private:
        sentence = "".join(("," if word.after_pause else " ") + word.text.replace(" ", "") for word in words)
        for match in _PAYS.finditer(sentence):
            first = sentence.count(" ", 0, match.start()) + sentence.count(",", 0, match.start()) - 1
            yield first, first + match[0].count(" "), (clinic.private.name,)


def _plans(index: _Index, words: Sequence[Word], insurers: set[str]) -> _Found:
    """Plans have everyday names, so one counts beside its insurer, after "plano", or as a short answer."""
    plans = [plan for name, terms in index.plans.items() if name in insurers or not insurers for plan in terms]
    for first, last, names in _terms.find(_terms.TermIndex(plans), words):
        if insurers or len(words) <= 4 or any(word.text == "plano" for word in words[max(0, first - 3) : last]):
            yield first, last, tuple(dict.fromkeys(names))


def _units(index: _Index, words: Sequence[Word]) -> _Found:
    """Units are named after districts, which are also surnames and where people live."""
    for first, last, names in _terms.find(index.units, words):
        before = clause_before(words, first)
        cued = (len(before) <= 1 and set(before) <= CONNECTORS) or not _PLACE_CUES.isdisjoint(before[-2:])
        if (cued or words[first].text in _PLACE_CUES) and not {"moro", "mora", "trabalho"} & set(before[-3:]):
            yield first, last, names


def _denied_before(words: Sequence[Word], first: int) -> bool:
    before = " ".join(clause_before(words, first))
    return bool(_DENIAL.search(before)) and not _OVERDUE.search(before)


def _denied_after(text: str, words: Sequence[Word], last: int) -> bool:
    """True of "Unimed não, Bradesco" and "DIU eu não quero", but not of "tem pela Unimed não?" or "Unimed, não"."""
    if _NOT_WANTED.fullmatch(" ".join(clause_after(words, last))):
        return True
    following = words[last + 1 : last + 3]
    if not following or following[0].text != "nao" or following[0].after_pause:
        return False
    return all(word.after_pause for word in following[1:]) and not text[following[0].end :].lstrip().startswith("?")
