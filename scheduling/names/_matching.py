"""From what someone typed to the clinic file's names.

Every answer is a tuple of exact names: none, one, or several between which the patient must choose.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from scheduling.clinic._catalogue import CatalogueItem
from scheduling.clinic._clinic import Clinic
from scheduling.names import _terms
from scheduling.names._doctors import DoctorNames
from scheduling.names._words import CONNECTORS, TRIMESTER, Vocabulary, Word, key_of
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
    r"|sem(?: ser)?|(?<!pelo )(?<!ou )menos|exceto|nem|tira\w*|esquece|(?:em|ao|no) (?:vez|inves|lugar))"
    r"(?: (?:a|o|d[aeo]|com|c|pel[ao]|n[ao]|em|uma?))*$"
)
_OVERDUE = re.compile(r"\b(?:tempo|tempao|anos?|meses|seculos?) (?:que |q )?(?:eu )?(?:nao|n|sem)\b")
"""As in "faz anos que não vou ao ginecologista", which rules nothing out."""
_REFERRER = re.compile(
    r"^(?:(?:que|q|ja|me|tinha) )*(?:pediu|pedido|solicitou|passou|mandou|indicou|receitou|encaminhou|recomendou)\b"
)
_ELSEWHERE = re.compile(
    r"\b(?:(?:levar|mostrar|entregar|apresentar)(?: \w+){0,3} (?:n[ao]|pr[ao]|para|p|ao)|antes d[ao]"
    r"|(?:pedido|guia|encaminhamento|indicacao) d[ao]|(?:fui|passei|estive) (?:n[ao]|ao|em|com)|ultima)"
    r"(?: (?:a|o|minha|meu))*$"
)
# What narrows "ultrassom" or "consulta" to something that this clinic, having no such name, does not offer.
_SPECIALTY = re.compile(
    r"\w+(?:logista|logia|logic[ao]|iatra|iatric[ao]|pedista|pedic[ao])|cardio|dermato|endocrino|oftalmo|otorrino"
    r"|nutri\w*|dentista|clinico|joelhos?|ombros?|punhos?|cotovelos?|tornozelos?|quadril|pes?|maos?|pernas?|bracos?"
    r"|pescoco|cervical|coluna|rins?|renal|figado|vesicula|prostata|bexiga|vias|carotidas?|venoso|arterial|olhos?"
    r"|mamas?|mamari[ao]|axilas?|tireoide|abdom\w+|pelvic[ao]|obstetric[ao]|transvaginal|doppler|[34]d|testiculos?"
)
_PLACE_CUES = frozenset(["unidade", "clinica", "no", "na", "em", "pro", "pra", "para", "prefiro", "quero", "ser", "ou"])
_DONE = re.compile(
    r"(?<!nao )(?<!nunca )\b(?:fiz|fez|fizemos|(?:resultado|laudo)s? d[ao]|mostrar|levar)(?: (?:a|o|uma?|minha|meu))*$"
)


class Kind(StrEnum):
    DOCTOR = "doctor"
    PROCEDURE = "procedure"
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


def match_doctor(clinic: Clinic, name: str) -> tuple[str, ...]:
    return _exact(clinic.doctors, name) or _index(clinic).doctors.match(name)


def match_procedure(clinic: Clinic, name: str) -> tuple[str, ...]:
    index = _index(clinic)
    return _exact(clinic.procedures, name) or _terms.match(index.procedures, index.vocabulary.keys(name))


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


def find_mentions(clinic: Clinic, text: str) -> list[NameMention]:
    """Everything of the clinic's that a patient's sentence names, in order. Of two that overlap, the longer stays."""
    index = _index(clinic)
    words = index.vocabulary.read(text)
    insurers = [*_terms.find(index.insurances, words), *_paying(clinic, words)]
    found = {
        Kind.DOCTOR: index.doctors.find(words),
        Kind.PROCEDURE: _procedures(index, words),
        Kind.INSURANCE: iter(insurers),
        Kind.PLAN: _plans(index, words, {name for _, _, names in insurers for name in names}),
        Kind.UNIT: _units(index, words),
    }
    spans = [(first, last, kind, names) for kind, each in found.items() for first, last, names in each]
    mentions, used = [], set[int]()
    for first, last, kind, names in sorted(spans, key=lambda span: span[0] - span[1]):
        if used.isdisjoint(range(first, last + 1)):
            used.update(range(first, last + 1))
            negated = _denied_before(words, first) or _denied_after(text, words, last)
            mentions.append(NameMention(kind, names, words[first].start, words[last].end, negated))
    return sorted(mentions, key=lambda mention: mention.start)


class _Index:
    def __init__(self, clinic: Clinic) -> None:
        plans = [plan for insurance in clinic.insurances for plan in insurance.plans]
        items: list[CatalogueItem] = [*clinic.procedures, *clinic.insurances, *plans, *clinic.units]
        names = [name for item in items for name in (item.name, *item.aliases)]
        lay_names = [name for procedure in clinic.procedures for name in procedure.lay_names]
        self.vocabulary = vocabulary = Vocabulary([*names, *lay_names, _terms.FILLERS])
        self.doctors = DoctorNames(clinic.doctors)
        self.procedures = _terms.TermIndex(
            _terms.procedure_term(vocabulary, procedure) for procedure in clinic.procedures
        )
        self.insurances = _terms.TermIndex(_terms.plain_term(vocabulary, insurance) for insurance in clinic.insurances)
        self.plans = {i.name: [_terms.plain_term(vocabulary, plan) for plan in i.plans] for i in clinic.insurances}
        self.units = _terms.TermIndex(_terms.plain_term(vocabulary, unit) for unit in clinic.units)


_index = lru_cache(maxsize=1024)(_Index)


def _exact(items: Iterable[CatalogueItem], name: str) -> tuple[str, ...]:
    wanted = fold_name(name)
    return tuple(item.name for item in items if wanted in map(fold_name, (item.name, *item.aliases)))


def _procedures(index: _Index, words: Sequence[Word]) -> _Found:
    named = list(_terms.find(index.procedures, words))
    found = [one for one in named if not _is_another_visit(words, *one[:2], alone=len(named) == 1)]
    starts = {first for first, _, _ in found}
    while found:
        first, last, names = found.pop(0)
        merged = {names}
        while found and _describes(words, last, found[0][0]):
            _, last, others = found.pop(0)
            if words[first].text == "consulta":
                names = others
            elif others not in merged:
                merged.add(others)
                names = tuple(dict.fromkeys(names + others))
        if not _narrowed_to_something_else(words, last, starts):
            yield first, last, names


def _is_another_visit(words: Sequence[Word], first: int, last: int, *, alone: bool) -> bool:
    """Named only as background: "minha gineco pediu", "pra levar na consulta", "já fiz o transvaginal"."""
    is_a_doctor = bool(re.fullmatch(r"gin\w+|\w+(?:ista|etra|iatra)", words[first].text))
    if is_a_doctor and _REFERRER.search(" ".join(word.text for word in words[last + 1 : last + 4])):
        return True
    is_a_visit = is_a_doctor or words[first].text == "consulta"
    before = " ".join(_clause_before(words, first))
    return not alone and bool(_DONE.search(before) or (is_a_visit and _ELSEWHERE.search(before)))


def _describes(words: Sequence[Word], last: int, following: int) -> bool:
    """Whether two names make one exam, "pélvico transvaginal" or "consulta pro transvaginal", rather than a list."""
    between = [word.text for word in words[last + 1 : following]]
    if any(word.after_pause for word in words[last + 1 : following + 1]):
        return False
    if between in (["com"], ["c"]) and words[following].key == key_of("doppler"):
        return True
    return not between or (words[last].text == "consulta" and set(between) <= CONNECTORS - {"com", "c"} | {"fazer"})


def _narrowed_to_something_else(words: Sequence[Word], last: int, starts: set[int]) -> bool:
    """Whether it goes on as "ultrassom DE JOELHO" or "morfológico DO 2º TRIMESTRE" where the clinic has none."""
    for index, word in enumerate(words[last + 1 : last + 4], last + 1):
        if word.after_pause or index in starts or word.text in ("pra", "para", "pro", "por"):
            break
        if word.text not in CONNECTORS:
            if word.key.isdigit():
                return words[last].key == "morfolog" and any(w.key == TRIMESTER for w in words[index + 1 : index + 2])
            return words[last].key in _terms.KINDS_OF_EXAM and bool(_SPECIALTY.fullmatch(word.text))
    return False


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
        before = _clause_before(words, first)
        cued = (len(before) <= 1 and set(before) <= CONNECTORS) or not _PLACE_CUES.isdisjoint(before[-2:])
        if (cued or words[first].text in _PLACE_CUES) and not {"moro", "mora", "trabalho"} & set(before[-3:]):
            yield first, last, names


def _denied_before(words: Sequence[Word], first: int) -> bool:
    before = " ".join(_clause_before(words, first))
    return bool(_DENIAL.search(before)) and not _OVERDUE.search(before)


def _denied_after(text: str, words: Sequence[Word], last: int) -> bool:
    """True of "Unimed não, Bradesco", but not of "tem pela Unimed não?" or "Unimed, não"."""
    following = words[last + 1 : last + 3]
    if not following or following[0].text != "nao" or following[0].after_pause:
        return False
    return all(word.after_pause for word in following[1:]) and not text[following[0].end :].lstrip().startswith("?")


def _clause_before(words: Sequence[Word], index: int) -> list[str]:
    first = index
    while not words[first].after_pause and index - first < 7:
        first -= 1
    return [word.text for word in words[first:index]]
