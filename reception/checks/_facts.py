"""Amenities, ways to pay, services, documents, rules and result times that nothing in the clinic file supports."""

from language.claims import Offering, Rule, TopicKind, offerings, other_offerings, read_sentences, written_offerings
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._rules import uses

_RULES = {
    Rule.VIDEO: "teleconsulta",
    Rule.RETURN: "direito a retorno",
    Rule.BY_ARRIVAL: "ordem de chegada",
    Rule.GROUP: "turma turmas aulas",
}
"""The topics that `check_rules` judges where the file has their keys."""
_LIMITS = {"vezes", "pessoas"}
"""Who takes three instalments also takes two."""


def check_facts(text: str, evidence: Evidence) -> Objection | None:
    sentences, catalogue = read_sentences(text), catalogue_of(evidence.clinic)
    exams = {name for one in sentences for named in catalogue.procedures.find(one.text) for name in named.meanings}
    orders = {exam.medical_order for exam in evidence.clinic.procedures if not exams or exam.name in exams}
    told = [*evidence.tool_results, *("Pedido médico" if needed else "Sem pedido médico" for needed in orders)]
    # A result may repeat the name of a service in order to say that there is none.
    known = [one for result in told for one in written_offerings(result) if one.topic.kind is not TopicKind.SERVICE]
    stated = offerings(sentences, "".join(evidence.patient_words[-1:]))
    others = list(other_offerings(sentences))
    ruled = [words for rule, words in _RULES.items() if (stated or others) and uses(evidence.clinic, rule)]
    ruled += ["lista de espera"] if evidence.clinic.waitlist else []
    stated = [one for one in stated if not any(map(one.topic.words.search, ruled))]
    ruled_words = set(" ".join(ruled).split())
    unsupported = [
        *(one.clause for one in stated if not _is_supported(one, [*catalogue.offerings, *known])),
        *(clause for clause, words in others if not catalogue.has_any(words) and ruled_words.isdisjoint(words)),
    ]
    if not unsupported:
        return None
    return Objection(
        "unsupported_fact",
        f"Os dados da clínica não dizem isto: “{unsupported[0].strip()}”. Diga só o que está neles. "
        "O que não está, não afirme nem negue: diga que não sabe e ofereça a equipe.",
    )


def _is_supported(said: Offering, known: list[Offering]) -> bool:
    written, kind = [one for one in known if one.topic is said.topic], said.topic.kind
    if not written:
        # What a complete list leaves out may be denied.
        lists_payments = kind is TopicKind.PAYMENT and any(one.topic.kind is kind for one in known)
        return said.denied and (lists_payments or kind in {TopicKind.SERVICE, TopicKind.DISCOUNT})
    if (said.is_plain or kind is TopicKind.DOCUMENT) and all(one.denied != said.denied for one in written):
        return False
    given = {quantity for one in written for quantity in one.quantities}
    return said.denied or all(
        any(unit == own and (count == most or (unit in _LIMITS and count < most)) for own, most in given)
        for unit, count in said.quantities
    )
