"""Video, returns, classes, order of arrival, prerequisites, series and cancelling, against the clinic file's keys."""

import re
from collections.abc import Iterator, Sequence

from language import claims
from language.claims import Clause, Rule, RuleClaim, Sentence, counts_of, cue, read_sentences
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._subject import exams_meant, her_message, surroundings
from scheduling import Clinic, Procedure, team_for

_OF_THE_OTHERS = cue(r"outr[oa]s?, algu(?:ns|mas?), demais, resto, depende\w*, consultas, varia")
_OF_ALL = cue("todas as (?:consultas|especialidades), qualquer (?:consulta|especialidade), todos os medicos")
_HER_VISIT = cue("(?:sua|seu) (?:consulta|sessao|atendimento|horario)")
_CHANGING = cue(r"cancel\w+, remarc\w+, desmarc\w+, reagend\w+")
_REMAINING = cue(r"falta\w*, resta\w*, ainda tem, voce tem")
_AT_ONCE = cue("de uma (?:so )?vez, por vez, no maximo, ate")


def check_rules(text: str, evidence: Evidence) -> Objection | None:
    sentences, catalogue = read_sentences(text), catalogue_of(evidence.clinic)
    false = [
        one.clause for one in claims.affirmed_rules(sentences, her_message(evidence)) if _is_false(one, [], evidence)
    ]
    for at, sentence in enumerate(sentences):
        earlier = sentences[:at]
        false += [one.clause for one in claims.rule_claims(sentence) if _is_false(one, earlier, evidence)]
        false += [one for one in sentence.clauses if not one.asked and _miscounts(one, earlier, evidence)]
    if wrong := next((clause for clause in false if not catalogue.is_quoted(clause.text, 0.8)), None):
        return Objection(
            "unsupported_fact",
            f"“{wrong.text.strip()}” não confere com os dados. Veja neles o que vale para cada procedimento: vídeo, "
            "retorno, turma, ordem de chegada, o que exige antes, sessões e prazos.",
        )
    return None


def _is_false(claim: RuleClaim, earlier: Sequence[Sentence], evidence: Evidence) -> bool:
    clinic, clause = evidence.clinic, claim.clause
    if not uses(clinic, claim.rule):  # then only the clinic's own words can tell, as `check_facts` has them
        return claim.rule is Rule.VIDEO and claim.holds and not claims.VIDEO.search(catalogue_of(clinic).everything)
    is_of_her_visit = _HER_VISIT.search(clause.text) and "pode" not in clause.text
    if claim.rule is Rule.VIDEO and is_of_her_visit and evidence.appointments and not evidence.exams:
        return all(one.remote != claim.holds for one in evidence.appointments)
    if _OF_ALL.search(clause.text) and claim.rule is Rule.VIDEO and claim.holds:
        return not all(exam.remote for exam in clinic.procedures if "consulta" in exam.name.lower())
    texts = surroundings(clause, earlier, evidence)
    exams = clinic.procedures if _OF_THE_OTHERS.search(clause.text) else _procedures(texts, evidence)
    if claim.rule is Rule.PREREQUISITE:  # the evaluation is named too, and is not what requires it
        firsts = {exam.name for exam in exams}
        exams = [one for one in clinic.procedures if one.requires and one.requires.procedure in firsts] or exams
        if not claim.holds and (
            evidence.earlier or not all(exam.requires for exam in _procedures_beside(clause, evidence))
        ):
            return False
    return not any(claim.holds in _ways(clinic, exam, claim.rule) for exam in exams)


def uses(clinic: Clinic, rule: Rule) -> bool:
    return any(True in _ways(clinic, exam, rule) for exam in clinic.procedures)


def _ways(clinic: Clinic, exam: Procedure, rule: Rule) -> set[bool]:
    """Whether the rule holds for it. Order of arrival may hold on one shift and not on another."""
    if rule is Rule.BY_ARRIVAL:
        shifts = (shift for doctor in team_for(clinic, exam.name) for shift in (*doctor.hours, *doctor.extra_days))
        return {bool(one.order_of_arrival) for one in shifts if exam.name in (one.procedures or [exam.name])} or {False}
    keys = {Rule.VIDEO: exam.remote, Rule.RETURN: exam.follow_up, Rule.PREREQUISITE: exam.requires}
    return {bool(keys.get(rule, exam.capacity > 1))}


def _procedures(texts: Sequence[str], evidence: Evidence) -> Sequence[Procedure]:
    return [evidence.clinic.procedure(name) for name in exams_meant(texts, evidence)] or evidence.clinic.procedures


def _procedures_beside(clause: Clause, evidence: Evidence) -> Iterator[Procedure]:
    """Those that the sentence and her message speak of, apart from the evaluation."""
    firsts = {exam.requires.procedure for exam in evidence.clinic.procedures if exam.requires}
    texts = [re.sub(r"avaliacao(?: de \w+)?", "", text) for text in (clause.sentence, her_message(evidence))]
    return (exam for exam in _procedures(texts, evidence) if exam.name not in firsts)


def _miscounts(clause: Clause, earlier: Sequence[Sentence], evidence: Evidence) -> bool:
    """Whether it gives a rule with a number other than the file's."""
    clinic, text = evidence.clinic, clause.text
    is_stated = not (clause.negated_at(len(text)) or clause.supposed_at(len(text)))
    if not (is_stated and re.search("dias|pessoas|alun|sessoes|aulas|antes|anteced", text)):
        return False
    texts = surroundings(clause, earlier, evidence)
    exams = _procedures(texts, evidence)
    limits: list[tuple[list[int], set[float]]] = []
    days = (
        []
        if re.search(r"\b(?:ha|faz|falta\w*|resta\w*|ainda|daqui|passa\w+|horarios?)\b", text)
        else counts_of("dias", text)
    )
    if claims.RETURN.search(clause.sentence) and uses(clinic, Rule.RETURN):
        limits.append((days, {exam.follow_up.within_days for exam in exams if exam.follow_up}))
    elif "avaliacao" in clause.sentence and re.search(r"\bval", text) and uses(clinic, Rule.PREREQUISITE):
        limits.append((days, {exam.requires.within_days or 0 for exam in clinic.procedures if exam.requires}))
    if re.search("turma|aula|grupo", " ".join(texts)) and uses(clinic, Rule.GROUP):
        limits.append(
            (counts_of("pessoas|alun[oa]s", text), {n for one in exams for n in (one.capacity, one.capacity - 1)})
        )
    if _REMAINING.search(text) and evidence.appointments and not re.search(r"direito|semana|mes\b", text):
        owners = [(one.procedure, one.patient) for one in evidence.appointments]
        counts = {len(owners), *map(owners.count, owners)}
        after_the_next = {count - 1 for count in counts if re.search("depois|alem|apos|outras", clause.sentence)}
        limits.append((counts_of("sessoes|aulas", text), {*counts, *after_the_next}))
    allowed = clinic.self_service
    if _CHANGING.search(text) and (allowed.cancel or allowed.reschedule) and re.search("antes|anteced", text):
        limits.append((claims.find_lengths(text), {allowed.until_hours_before * 60}))
    if _AT_ONCE.search(text) and (most := [exam.series.max for exam in clinic.procedures if exam.series]):
        limits.append((counts_of("sessoes", text), set(range(max(most) + 1))))
    return any(not right.issuperset(said) for said, right in limits)
