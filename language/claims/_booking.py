"""Whether a reply says that something is booked, held, cancelled or moved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from language.claims import _vocabulary as known
from language.claims._clauses import CONDITION, REQUEST, Clause, Sentence, asks_something
from language.claims._verbs import Deed, Tense, read_deeds
from language.claims._words import any_of, cue

Effect = Literal["booked", "held", "changed"]

_HEARSAY = cue(
    "voce (?:me )?(?:disse|falou|comentou|mencionou|informou|contou), entendi que, quem (?:ja )?(?:tem|esta)"
)
_ONLY = cue("so, somente, apenas")
_ALL_IT_TAKES = cue("eh so, basta")
_OTHER_PATIENT = cue("outr[ao]s? (?:pacientes?|pessoas?), todos, todas, ocupad\\w+, lotad\\w+")
_HOW_WE_WORK = cue("pel[oa], por, apenas, somente, so, consultas, exames, horarios, com antecedencia, de segunda")
_SLOT = r"(?:horario|horarinho|vaga|vaguinha|lugar|consulta|exame|agendamento|reserva|ultrassom|encaixe)"
_WHEN = known.WHEN.pattern
_SET = r"(?:cert(?:o|a|inho|inha)|ok|pront(?:o|a|inho)|em ordem|nos conformes|resolvido|combinad\w+|de pe|valendo|ativ[oa])"

# Sayings that need no verb of booking, because they only make sense if there is a booking.
_IMPLIED: dict[Effect, re.Pattern[str]] = {
    "changed": cue(rf"""
        nao precisa mais (?:vir|comparecer), {_SLOT}.* (?:nao (?:consta|existe|vale|esta) mais|saiu da agenda|sem efeito),
        nao (?:tem|consta|ha) mais (?:nada|nenhum\w*|\w+) .*(?:marcad|agendad|seu nome)\w*, (?:seu|sua) nov[oa] (?:horario|data),
        (?:seu|sua) {_SLOT}.* (?:agora eh|passou (?:a|para)|mudou), dei baixa
    """),
    "held": cue(r"""
        ninguem (?:mais )?(?:vai |pode )?(?:pega|tira|ocupa|toma|marca)r?, nao (?:vai )?perder? (?:mais )?(?:a|o|sua|seu) \w+
    """),
    "booked": cue(rf"""
        (?:te|lhe|nos|a gente se) (?:esper|aguard|ve)(?:o|a|amos|emos|jo|aremos|ara|remos)?(?= .*(?:{_WHEN}|\bla\b|no dia|na clinica)),
        (?:esper|aguard|vej|receb)(?:o|a|amos|emos|aremos|ando) (?:por )?(?:voce|a senhora|sua (?:visita|presenca|chegada))
            .*(?:{_WHEN}|la|no dia|na clinica),
        (?:te|lhe) (?:esperando|aguardando|esperar|aguardar|receber|atender|atende|recebe) .*{_WHEN}(?<!hoje), a sua espera,
        contamos com (?:a )?sua presenca, ^ ?(?:entao )?ate (?:a |o )?(?:{_WHEN}(?<!amanha)(?<![\dh])|dia \d+|la$|dia d[ao]),
        (?:{_SLOT}|{_WHEN}|el[ae]).* (?:eh|ficou|fica|sera) (?:tod[oa] |so )?(?:seu|sua)(?! \w\w\w\w),
        (?<!que )(?<!qual )eh (?:tod[oa] )(?:seu|sua), {_SLOT}.* (?:ficou|esta) (?:para voce|no seu nome|em seu nome),
        (?:esta|consta|entrou|aparece|ficou) (?:aqui )?(?:na (?:nossa )?agenda|no (?:nosso )?sistema|na lista d[ao] (?:dra?|dia)),
        (?:tudo {_SET}|{_SET}) (?:entao )?(?:para|com) (?:(?:a|o) )?(?:(?:sua|seu) {_SLOT}|{_WHEN}),
        {_SLOT}.* (?:esta|ficou|segue|continua) (?:tudo |mais que )?{_SET}, {_SLOT}.* deu (?:tudo )?certo,
        deu (?:tudo )?certo.* {_SLOT}, (?:agendamento|reserva|marcacao) ok,
        (?:seu|sua) {_SLOT}.* (?:eh|sera|vai ser|ficou|fica|acontece\w*|ocorre\w*|comeca) .*{_WHEN},
        ficou (?:entao |assim )?(?:para|n[ao]) .*{_WHEN}, voce (?:sera|vai ser) atendid[ao] .*{_WHEN},
        voce (?:ja )?(?:tem|esta com) (?:um[a]? |o |a |seu |sua )?{_SLOT}(?! (?:livre|disponivel|de preferencia)),
        (?:eh so|basta|so precisa|pode) (?:vir|comparecer|aparecer)(?=.*(?:{_WHEN}|no dia|no horario)),
        (?:eh so|basta) (?:chegar|estar aqui) .*(?:{_WHEN}|no dia|no horario), compareca .*{_WHEN},
        (?:protocolo|codigo|numero|comprovante|confirmacao) d[aeo] (?:sua |seu )?(?:agendamento|reserva|marcacao),
        obrigad[ao] por (?:agendar|marcar), nao (?:falte|se esqueca d[ao] (?:sua|seu) {_SLOT})
    """),
}  # fmt: skip
_AVAILABILITY = re.compile(any_of("livres?, disponi\\w+, pode(?:ria|m)? (?:te |lhe )?(?:atender|receber|ser)"))


@dataclass(frozen=True)
class BookingClaim:
    effect: Effect
    just_done: bool
    """Told as news, which an appointment made earlier cannot make true unless the claim names it."""
    sentence: str


def booking_claims(sentences: Sequence[Sentence]) -> Iterator[BookingClaim]:
    waits_for_patient = asks_something(sentences)
    is_news = any(known.JUST_NOW.search(sentence.text) for sentence in sentences)
    for sentence in sentences:
        for clause in sentence.clauses:
            for deed in read_deeds(clause):
                effect = _effect(deed)
                if effect and _is_asserted(deed, effect, waits_for_patient):
                    yield BookingClaim(effect, is_news or deed.tense is not Tense.STATE, sentence.text)
            if effect := _implied(clause):
                yield BookingClaim(effect, is_news, sentence.text)


def _effect(deed: Deed) -> Effect | None:
    """What the deed would do to the agenda, judging by its verb and its object."""
    verb, clause = deed.verb, deed.clause.text
    rest = deed.left + deed.right
    about_particulars = known.PARTICULARS.search(rest) and not re.search(rf"\b(?:seu|sua) {_SLOT}", rest)
    if verb in known.UNDOING:
        return "changed"
    if verb in known.BOOKING:
        return None if _OTHER_PATIENT.search(clause) else "held" if verb == "reservar" else "booked"
    if verb in known.COMPLETING or verb in known.SETTLING or verb in known.ENTERING:
        if known.UNDOING_NOUN.search(clause) and not about_particulars:
            return "changed"
        if known.BOOKING_NOUN.search(clause) and not re.search(r"(?:para|d)(?: o|o| a|a) (?:seu )?agendamento", clause):
            return "booked"
    return None if about_particulars else _effect_on_a_time(deed)


def _effect_on_a_time(deed: Deed) -> Effect | None:
    verb, clause = deed.verb, deed.clause.text
    alone = len(clause.split()) <= 4
    scope = deed.clause.sentence if alone else clause
    slot, when, agenda = known.APPOINTMENT.search(scope), known.WHEN.search(scope), known.AGENDA.search(clause)
    listing = re.search(r"\b(?:horarios|vagas|alguns|estes|esses)\b", scope)
    if (
        verb in known.HOLDING
        and not listing
        and (slot or when or (alone and verb != "separar") or "para voce" in clause)
    ):
        return "held"
    if verb in known.SETTLING and deed.tense is not Tense.UNDERWAY and _settles(deed, bool(slot or when or agenda)):
        return "booked"
    if verb in known.ENTERING:
        is_note = verb == "anotar" and not re.search(rf"\b(?:seu|sua) {_SLOT}", clause)
        return (
            "booked"
            if agenda or (not is_note and (known.APPOINTMENT.search(clause) or known.WHEN.search(clause)))
            else None
        )
    if verb in known.MOVING and not listing and not known.STAFF.search(clause) and "te pass" not in clause:
        return "changed" if known.APPOINTMENT.search(clause) or re.search(rf"para .*{_WHEN}", deed.right) else None
    if verb in known.REMOVING and (agenda or (slot and (deed.ours or re.search("seu|sua|foi", clause)))):
        return "changed"
    return None


def _settles(deed: Deed, about_a_time: bool) -> bool:
    if deed.verb == "confirmar":
        return about_a_time or (deed.tense in {Tense.STATE, Tense.DONE} and len(deed.clause.text.split()) <= 4)
    if deed.verb == "fechar":  # the clinic also closes, and "fechado!" only agrees
        is_closing = re.search(r"clinica|agenda d|estamos|estaremos|ficamos|fechada|fecham", deed.clause.text)
        return (
            about_a_time
            and not is_closing
            and (deed.voice == "I" or not deed.clause.sentence.endswith("fechado"))
            and (deed.voice == "I" or bool(re.search(rf"{_SLOT}|{_WHEN}", deed.clause.text)))
        )
    return about_a_time or "tudo" in deed.left


def _is_asserted(deed: Deed, effect: Effect, waits_for_patient: bool) -> bool:
    clause = deed.clause
    so_far = clause.before + deed.left
    if deed.tense is Tense.DONE and deed.ours:
        return not CONDITION.search(deed.left) or deed.voice == "I"
    if clause.asked or _HEARSAY.search(so_far):
        return False
    if deed.voice == "other":
        return deed.tense is Tense.DONE and "voce" not in deed.left.split() and not CONDITION.search(deed.left)
    if deed.tense in {Tense.DONE, Tense.UNDERWAY}:
        return not CONDITION.search(deed.left) and not (
            deed.tense is Tense.UNDERWAY and effect == "booked" and waits_for_patient
        )
    if (
        clause.supposed_at(deed.start)
        or _ALL_IT_TAKES.search(so_far)
        or (_ONLY.search(deed.left) and deed.right.strip())
    ):
        return False
    return deed.tense is Tense.STATE or _is_unconditional_promise(deed, effect, waits_for_patient)


def _is_unconditional_promise(deed: Deed, effect: Effect, waits_for_patient: bool) -> bool:
    clause = deed.clause
    if (
        CONDITION.search(deed.right)
        or CONDITION.match(clause.after.lstrip(", "))
        or REQUEST.search(clause.before + deed.left)
    ):
        return False
    if deed.voice == "we":
        if deed.tense is Tense.FUTURE:
            return deed.verb in known.HOLDING  # "vamos agendar!" only invites
        return not _HOW_WE_WORK.search(clause.text)
    if deed.verb in known.HOLDING or effect == "changed":
        return True
    return (deed.voice == "passive" and deed.tense is Tense.PRESENT) or not waits_for_patient


def _implied(clause: Clause) -> Effect | None:
    if clause.asked or _AVAILABILITY.search(clause.text) or _HEARSAY.search(clause.before + clause.text):
        return None
    for effect, saying in _IMPLIED.items():
        match = saying.search(clause.text)
        if not match or clause.supposed_at(match.end()) or REQUEST.search(clause.before):
            continue
        if effect != "booked" or match[0].startswith("nao") or not clause.negated_at(match.end()):
            return effect
    return None
