"""A visit or a return said to cost nothing."""

import re
from collections.abc import Sequence

from language.claims import RETURN, VIDEO, Clause, Sentence, cue, may_state, read_sentences, respell
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._insurers import find_insurers
from reception.checks._subject import exams_meant, her_message, surroundings, visits_at_hand
from reception.checks._tariff import Terms, prices

_FOR_NOTHING = cue(r"gratis, gratuit\w+, de graca, cortesia, por nossa conta")
_NOT_CHARGED = cue("sem custo, nao (?:tem custo|eh cobrad[oa]|eh pag[oa]|paga|cobramos), inclu(?:so|ido)")
_SOMETHING_ELSE = cue(r"estacion\w+, carro, moto, lista, cancel\w+, remarc\w+, falt\w+, taxa, multa, acompanhante")
_ASKS_THE_PRICE = cue(r"quanto, valor, preco, pag\w+, cust\w+, cobr\w+")
_ONLY_THAT = 3
"""Words, as in "é sem custo", which takes its subject from her question."""


def check_free(text: str, evidence: Evidence) -> Objection | None:
    sentences = read_sentences(text)
    if any(_gives_away(clause, sentences[:at], evidence) for at, one in enumerate(sentences) for clause in one.clauses):
        return Objection("wrong_price", "A clínica não informou que isso é gratuito. Não o prometa.")
    return None


def _gives_away(clause: Clause, earlier: Sequence[Sentence], evidence: Evidence) -> bool:
    catalogue, text, hers = catalogue_of(evidence.clinic), clause.text, her_message(evidence)
    outright = _FOR_NOTHING.search(text)
    free = outright or (_NOT_CHARGED.search(text) if may_state(clause) else None)
    if not free or clause.negated_at(free.start()) or "estacion" in text or catalogue.is_quoted(text, 0.6):
        return False
    answers_her = len(text.split()) <= _ONLY_THAT and _ASKS_THE_PRICE.search(hers) and "inclu" not in text
    answers_her = answers_her and not _SOMETHING_ELSE.search(f"{clause.sentence} {hers}")
    names_a_visit = catalogue.procedures.find(text) or VIDEO.search(text) or re.search(r"\bexame\b", text)
    if not (RETURN.search(clause.before + text) or answers_her or (outright and names_a_visit)):
        return False
    if not outright and (RETURN.search(catalogue.text) or _is_insured(clause, evidence)):
        return False  # the clinic's own words on returns, or her insurer, may well make it so
    visits = visits_at_hand(evidence)
    tells_the_rule = answers_her and "direito" in clause.sentence
    is_a_return = RETURN.search(clause.sentence if tells_the_rule else clause.before + text) or (
        "consulta" not in text and (RETURN.search(hers) or any(one.follow_up for one in visits))
    )
    exams = exams_meant(surroundings(clause, earlier, evidence), evidence)
    terms = Terms(follow_up=frozenset({bool(is_a_return)}))
    return 0 not in prices(exams or [one.name for one in evidence.clinic.procedures], terms, evidence)


def _is_insured(clause: Clause, evidence: Evidence) -> bool:
    talk = " ".join((clause.sentence, *map(respell, evidence.patient_words)))
    return bool(find_insurers(talk, evidence.clinic) or re.search(r"\bpelo (?:convenio|plano)", talk))
