"""The prices that a reply may give an exam, for the doctor and the kind of visit that it speaks of."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import product

from language.claims import (
    IN_PERSON,
    RETURN,
    VIDEO,
    AmountMention,
    Clause,
    Sentence,
    attached,
    cue,
    find_amounts,
    find_days,
    find_times,
    respell,
)
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence
from reception.checks._patients import fits
from reception.checks._subject import her_message, meanings, surroundings, visits_at_hand
from scheduling import Clinic, VisitRequest, prices_by_doctor

_EITHER, _YES, _NO = frozenset({False, True}), frozenset({True}), frozenset({False})
_TWINS = cue("geme\\w+, dois bebes")
_THE_LEAST = re.compile(r"\b(?:(?:a partir|parte) d\w+|comeca\w* (?:em|por|a partir de)|desde|no minimo) (?:r\$ ?)?$")
_MAY_COST_MORE = cue(r"""
    a partir, parte de, comeca\w*, desde, minimo, inicial, varia\w*, depend\w+, conforme, (?:de|entre) r\$ ?\S+ [ae],
    r\$ ?\S+ (?:a|ate|ou|-) r, outr[oa]s? (?:medic[oa]s?|profissiona\w+|\w+istas?), os demais
""")
_TOO_LATE = cue("nao, depois, apos, fora, passad[oa]s?, se passar")
_APART_FROM = re.compile(r"\b(?:exceto|menos|que|salvo) (?:com )?(?:[ao] )?(?:dra?|doutora?)? ?$")
_AT_THE_CLINIC = re.compile(rf"{IN_PERSON.pattern}|\bna clinica\b")
_RETURN_BESIDES = re.compile(r"\b(?:com|inclu\w+|direito a|mais|sem) (?:um |o )?retorno|retorno (?:\w+ )?inclu")


@dataclass(frozen=True)
class Terms:
    """Each set holds the readings that the words allow."""

    twins: frozenset[bool] = _EITHER
    remote: frozenset[bool] = _EITHER
    follow_up: frozenset[bool] = _EITHER
    doctors: frozenset[str] = frozenset()
    may_vary: bool = True
    """The reply shows that it may cost otherwise, which a price that differs by doctor or has no ceiling needs."""
    is_the_least: bool = False


def prices(exams: Collection[str], terms: Terms, evidence: Evidence) -> set[Decimal]:
    clinic, found = evidence.clinic, set[Decimal]()
    theirs = {exam for doctor in terms.doctors for exam in clinic.doctor(doctor).procedures}
    for name, kind in product(theirs.intersection(exams) or exams, product(terms.twins, terms.remote, terms.follow_up)):
        exam, by_doctor = clinic.procedure(name), _by_doctor(clinic, name, *kind)
        own = {by_doctor[doctor] for doctor in terms.doctors if doctor in by_doctor}
        charged = sorted(price for price in own or set(by_doctor.values()) if price is not None)
        is_open = len(charged) > 1 or (exam.price_from and not (kind[2] and exam.follow_up))
        if terms.may_vary or not is_open:
            found.update(charged[:1] if terms.is_the_least else charged)
    return found


@lru_cache(maxsize=8192)
def _by_doctor(clinic: Clinic, exam: str, twins: bool, remote: bool, follow_up: bool) -> dict[str, Decimal | None]:
    request = VisitRequest((exam,), "", twins=twins, remote=remote, follow_up=follow_up)
    return prices_by_doctor(clinic, request, clinic.procedure(exam))


def terms_of(
    amount: AmountMention, clause: Clause, earlier: Sequence[Sentence], reply: str, evidence: Evidence
) -> Terms:
    """`reply` is respelled."""
    doctors = _doctors(amount, find_amounts(clause.sentence) or [amount], clause, earlier, evidence)
    has_several = len({one.value for one in find_amounts(reply)}) > 1
    compares_doctors = has_several and catalogue_of(evidence.clinic).find_doctors(reply)
    return Terms(
        twins=_twins(clause, reply, evidence),
        remote=_remote(clause, reply, evidence),
        follow_up=_follow_up(clause, reply, evidence),
        doctors=doctors,
        may_vary=bool(_MAY_COST_MORE.search(reply) or compares_doctors),
        is_the_least=bool(_THE_LEAST.search(clause.sentence[: amount.start])) and not doctors,
    )


def _twins(clause: Clause, reply: str, evidence: Evidence) -> frozenset[bool]:
    is_of_one_exam = len(catalogue_of(evidence.clinic).procedures.find(clause.sentence)) == 1
    if _TWINS.search(clause.text) and is_of_one_exam and _is_plain(clause):
        return _YES
    return _EITHER if any(map(_TWINS.search, (reply, *map(respell, evidence.patient_words)))) else _NO


def _remote(clause: Clause, reply: str, evidence: Evidence) -> frozenset[bool]:
    heading = clause.before if len(clause.before.split()) <= 3 and not find_amounts(clause.before) else ""
    for text in (clause.text, heading):
        if said := {kind for kind, words in ((True, VIDEO), (False, _AT_THE_CLINIC)) if words.search(text)}:
            return frozenset(said) if _is_plain(clause) and "que" not in text.split() else _EITHER
    at_hand, hers = {one.remote for one in visits_at_hand(evidence)}, her_message(evidence)
    if IN_PERSON.search(f"{reply} {hers}"):
        return _EITHER
    if evidence.remote or at_hand == {True}:
        return _YES
    if VIDEO.search(reply) or True in at_hand:
        return _EITHER
    return _YES if VIDEO.search(hers) else _NO


def _follow_up(clause: Clause, reply: str, evidence: Evidence) -> frozenset[bool]:
    is_a_return = RETURN.search(clause.text) and not _RETURN_BESIDES.search(clause.text)
    if is_a_return and _is_plain(clause) and not _TOO_LATE.search(clause.sentence):
        return _YES
    is_spoken_of = RETURN.search(f"{reply} {her_message(evidence)}")
    return _EITHER if is_spoken_of or any(one.follow_up for one in visits_at_hand(evidence)) else _NO


def _is_plain(clause: Clause) -> bool:
    return len(find_amounts(clause.text)) == 1 and not clause.negated_at(len(clause.text))


def _doctors(
    amount: AmountMention, amounts: list[AmountMention], clause: Clause, earlier: Sequence[Sentence], evidence: Evidence
) -> frozenset[str]:
    catalogue, text = catalogue_of(evidence.clinic), clause.sentence
    named = [one for one in catalogue.find_doctors(text) if ";" not in text[amount.end : one.start]]
    # In "R$ 350, contra R$ 500 do Dr. Otávio" he has only the second.
    if named and not any(amount.end < other.start < named[0].start for other in amounts):
        counted = [one for one in named if not _APART_FROM.search(text[: one.start]) or one.end < amount.start]
        own = [one for one in counted if clause.holds(one.start)] if len(find_amounts(clause.text)) == 1 else []
        return meanings(own or attached(amount, amounts, counted, text))
    if _MAY_COST_MORE.search(text):
        return frozenset()
    for around in surroundings(clause, earlier, evidence)[2:]:
        if doctors := meanings(catalogue.find_doctors(around)):
            return doctors if len(doctors) == 1 else frozenset()
    visits = visits_at_hand(evidence)
    for around in (text, her_message(evidence)):  # "o de quinta"
        for detail in (*find_days(around), *find_times(around)):
            visits = tuple(one for one in visits if fits(detail, one, evidence)) or visits
    doctors = frozenset([evidence.doctor] if evidence.doctor else (one.doctor for one in visits))
    return doctors & {one.name for one in evidence.clinic.doctors} if len(doctors) == 1 else frozenset()
