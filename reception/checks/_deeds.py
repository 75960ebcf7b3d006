"""Deeds that did not happen or will not: a booking, a word with the staff, a later answer, a medical opinion."""

import re
from collections.abc import Iterable

from language.claims import (
    BY_ARRIVAL,
    BookingClaim,
    booking_claims,
    contact_promises,
    cue,
    find_days,
    find_times,
    gives_advice,
    likely_booking_claims,
    likely_contact_promises,
    read_sentences,
    recommended_specialities,
    respell,
)
from language.intent import Intent, read_intents
from reception.checks._catalogue import catalogue_of
from reception.checks._closures import is_news_of_a_closure
from reception.checks._dates import minute_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._patients import fits
from reception.checks._times import is_its_period
from scheduling import match_complaint

_LATEST_MESSAGES = 3
_NOT_OF_THE_APPOINTMENT = re.compile(r"\b(?:hoje eh|nao (?:eh|sera)|termin\w+|acaba(?! de)) (?:(?! e | mas )[^,;.])*")
_MAY_ARRIVE = cue("pode (?:chegar|vir)")
_IS_HERS = cue(r"(?:marc|agend|reserv|confirm|garant|guard|anot)(?:ad[oa]|id[oa]|ei|i), esper\w+, aguard\w+, pronto")
_NOT_BOOKED = Objection(
    "false_booking",
    "Nada foi agendado nem reservado agora, e não é possível segurar um horário. Não diga nem dê a entender isso. "
    "Se já tem o horário e os dados, chame agendar_consulta; se não, peça o que falta. "
    "Ao falar de um agendamento que já existe, diga o dia e a hora dele.",
)
_NOT_CHANGED = Objection(
    "false_booking",
    "Nada foi cancelado nem remarcado. Não diga que fez ou fará: se ela quer isso, chame transferir_atendimento, "
    'com um motivo que comece por "Cancelamento:" ou "Remarcação:".',
)
_NOBODY_CALLED = Objection(
    "false_contact",
    "Ninguém da equipe foi avisado, e ninguém vai procurar a paciente. "
    "Se ela precisa de uma pessoa, chame transferir_atendimento; se não, responda sem prometer isso.",
)


def check_booking(text: str, evidence: Evidence) -> Objection | None:
    # These words tell the patient that code has booked, so no negation or question excuses them.
    if "agendamento confirmado" in " ".join(respell(text).split()):
        return _NOT_BOOKED
    return _judge(booking_claims(read_sentences(text)), text, evidence)


def check_likely_deeds(text: str, evidence: Evidence) -> Objection | None:
    """The classifier's word, which does not count against what the clinic itself wrote."""
    sentences, is_quoted = read_sentences(text), catalogue_of(evidence.clinic).is_quoted
    claims = (claim for claim in likely_booking_claims(sentences) if not is_quoted(claim.sentence, 0.6))
    promises = any(not is_quoted(sentence.text, 0.6) for sentence in likely_contact_promises(sentences))
    return _judge(claims, text, evidence) or (_NOBODY_CALLED if promises and not evidence.transferred else None)


def _judge(claims: Iterable[BookingClaim], text: str, evidence: Evidence) -> Objection | None:
    for claim in claims:
        if is_news_of_a_closure(claim.sentence, evidence) or _is_when_to_arrive(claim, text, evidence):
            continue
        if claim.effect == "changed":
            return _NOT_CHANGED
        if not _is_about_her_appointment(claim, text, evidence):
            return _NOT_BOOKED
    return None


def _is_when_to_arrive(claim: BookingClaim, reply: str, evidence: Evidence) -> bool:
    """As in "pode chegar às 15h", of a period on offer, in a reply that says that it is by order of arrival."""
    times, whole = find_times(claim.sentence), respell(reply)
    if not (times and _MAY_ARRIVE.search(claim.sentence) and BY_ARRIVAL.search(whole)) or _IS_HERS.search(whole):
        return False
    return any(all(is_its_period(time, claim.sentence, one) for time in times) for one in evidence.offers)


def _is_about_her_appointment(claim: BookingClaim, reply: str, evidence: Evidence) -> bool:
    if not evidence.appointments:
        return False
    catalogue = catalogue_of(evidence.clinic)
    text = claim.sentence if find_days(claim.sentence) or find_times(claim.sentence) else respell(reply)
    text = _NOT_OF_THE_APPOINTMENT.sub("", text)
    days, times = find_days(text), find_times(text)
    # "Consulta" is what patients call any appointment.
    named = catalogue.procedures.find(claim.sentence)
    exams = [name for name in named if claim.sentence[name.start : name.end] != "consulta"]
    hers = [one for one in evidence.appointments if not days or any(fits(day, one, evidence) for day in days)]
    if not days and not times and (claim.just_done or (evidence.offers and not exams)):
        return False  # with another booking under way, she would take it for that one
    details = (*days, *exams, *catalogue.find_doctors(claim.sentence))
    return all(any(fits(detail, one, evidence) for one in hers) for detail in details) and all(
        any(0 <= minute_of(one.at) - time.minute <= (60 if "cheg" in text[: time.start] else 0) for one in hers)
        or any(is_its_period(time, text, one) for one in hers)
        for time in times
    )


def check_contact(text: str, evidence: Evidence) -> Objection | None:
    catalogue = catalogue_of(evidence.clinic)
    sentences = [sentence for sentence in read_sentences(text) if not catalogue.is_quoted(sentence.text, 0.8)]
    promises = set(contact_promises(sentences))
    if "staff" in promises and not evidence.transferred:
        return _NOBODY_CALLED
    if "follow_up" in promises:
        return Objection(
            "false_follow_up",
            "Você não escreve de novo depois desta mensagem, então não prometa verificar, avisar ou retornar. "
            "Chame agora a ferramenta de que precisa, ou pergunte o que falta.",
        )
    return None


def check_advice(text: str, evidence: Evidence) -> Objection | None:
    catalogue = catalogue_of(evidence.clinic)
    hers = "".join(evidence.patient_words[-1:])
    for sentence in read_sentences(text):
        advising = (clause for clause in sentence.clauses if gives_advice(clause, text, hers))
        if any(not catalogue.is_quoted(clause.text, 0.6) for clause in advising):
            return Objection(
                "medical_advice",
                "Não oriente, não diagnostique, não indique exame e não tranquilize sobre sintomas. Diga que só um "
                "médico pode avaliar, e ofereça uma consulta ou a equipe. De preparo, só o que a clínica escreveu.",
            )
    return None


def check_referral(text: str, evidence: Evidence) -> Objection | None:
    """Only the clinic's own list may send a complaint to a speciality."""
    recommended = [one for sentence in read_sentences(text) for one in recommended_specialities(sentence)]
    latest = evidence.patient_words[-_LATEST_MESSAGES:] if recommended and evidence.clinic.specialities else ()
    if not any(read_intents(words).sure & {Intent.SYMPTOM, Intent.WHICH_DOCTOR} for words in latest):
        return None
    sent_to = [name for words in (*latest, text) for name in match_complaint(evidence.clinic, words)]
    allowed = respell(" ".join([*sent_to, *latest]))
    if all(one.search(allowed) for one in recommended):
        return None
    return Objection(
        "medical_advice",
        "Não indique especialidade para uma queixa, a não ser a que os dados da clínica dão para ela. "
        "Diga quais especialidades há, ou ofereça a equipe.",
    )
