"""Whether a reply says that something is booked, held, cancelled or moved."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from language.claims import _vocabulary as known
from language.claims._classifier import suspects
from language.claims._clauses import CONDITION, HEARSAY, REQUEST, Sentence, asks_something
from language.claims._implied import Effect, implied_effect
from language.claims._settled import settled_time
from language.claims._specialities import SPECIALITIES
from language.claims._verbs import Deed, Tense, read_deeds
from language.claims._words import cue

_ONLY = cue("so, somente, apenas")
_ALL_IT_TAKES = cue("eh so, basta")
_OTHER_PATIENT = cue(
    "outr[ao]s? (?:pacientes?|pessoas?|horarios), (?:uma|cada) paciente, todos, todas, ocupad\\w+, lotad\\w+"
)
_HOW_WE_WORK = cue(
    "pel[oa], por, apenas, somente, so, consultas, exames, horarios, com antecedencia, de segunda, de cada vez"
)
_HERS = re.compile(rf"\b(?:seu|sua) {known.SLOT}")
_A_TIME_FIRST = re.compile(rf" ?(?:o|a|ess[ea]) {known.SLOT} (?:ja )?(?:foi|esta|ficou) ")
_IN_GENERAL = re.compile(
    r"\b(?:faco|fazemos|marco|marcamos|agendo|agendamos) (?:agendamentos|consultas|exames|marcacoes)\b"
)
_A_CHOICE = cue("horarios, vagas, alguns, algumas, estes, esses, dois, duas, tres, quatro, ou")
_FOR_A_BOOKING = re.compile(r"(?:para|d)(?: o|o| a|a) (?:seu )?agendamento")
_TO_ANOTHER_TIME = re.compile(rf"para .*(?:{known.WHEN.pattern}|{known.DOCTOR.pattern})")
_HANDS_HER = cue("(?:te|lhe) (?:passo|adianto), (?:passo|passei|corrigi) (?:o|a) (?:horario|dia) errad[oa]")
_CONDITION_ANSWERED = re.compile(
    r", (?:nao tem problema|sem problemas?|tudo bem|(?:me )?avise|fique tranquil[ao])[,:;]$"
)
_NO_LONGER = cue("nao (?:tem|esta|ha|consta|vale) mais(?! nada), livre")
_ANOTHERS = r"(?:\w+(?:mos|o) )?(?:para )?[ao] (?:d[aoe] (?:seu |sua |mais )?\w+|del[ea]s?|seu|sua|outr[ao])"
_IN_TURN = cue(rf"""
    (?<!\bo )(?<!no )(?<!do )(?<!seu )primeiro(?! horario| trimestre| dia), uma? (?:\w+ )?(?:de cada|por) vez,
    e,? (?:logo )?(?:depois|em seguida|na sequencia),? {_ANOTHERS}(?! \w)
""")
_ANNOUNCING = cue("pronto, feito, com sucesso, deu certo, tudo certo")
_PARTLY_DONE = cue("ja, agora, falt\\w+")
_ASKS_WHAT_TO_BOOK = cue("(?:qual|que) (?:eh |seria )?(?:[ao] )?(?:exame|consulta|especialidade)")
_SEEN_FROM_HERE = re.compile(r"\b(?:so|apenas|somente) (?:\w+ ){1,2}(?:o|os|as|\w+s) que (?:foi|foram) $")
_BY_THE_HOUR = re.compile(r"^ ?(?:[ao]s?|cada) (?!sua|seu|senhora)\w+ tem hora marcada$")
_FOR_HER = cue("eu, ja, para voce, te")
_CLOSING_TIME = cue("clinica, agenda d[aeo]\\w*, estamos, estaremos, ficamos, fechada, fecham\\w*, unidade")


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
                if effect == "booked" and _is_yet_to_begin(deed, sentences):
                    continue
                if effect and _is_asserted(deed, effect, waits_for_patient):
                    yield BookingClaim(effect, is_news or deed.tense is not Tense.STATE, sentence.text)
            if effect := implied_effect(clause):
                yield BookingClaim(effect, is_news, sentence.text)
    if not waits_for_patient and (settled := settled_time(sentences)):
        yield BookingClaim("booked", is_news, settled.text)


def likely_booking_claims(sentences: Sequence[Sentence]) -> Iterator[BookingClaim]:
    """What the classifier takes for a claim. It knows many more wordings than the rules, and errs more often."""
    is_news = any(known.JUST_NOW.search(sentence.text) for sentence in sentences)
    for sentence in suspects(sentences, "booking"):
        deeds = [deed for clause in sentence.clauses for deed in read_deeds(clause)]
        if deeds and all(_is_yet_to_begin(deed, sentences) for deed in deeds):
            continue
        is_a_change = any(map(_may_be_a_change, deeds)) or _NO_LONGER.search(sentence.text)
        yield BookingClaim("changed" if is_a_change else "booked", is_news, sentence.text)


def _is_yet_to_begin(deed: Deed, sentences: Sequence[Sentence]) -> bool:
    """In "marcamos primeiro a sua e depois a dele" the verb tells a plan, though it is spelled as the past."""
    whole = " . ".join(sentence.text for sentence in sentences)
    if deed.tense is not Tense.PRESENT or not deed.ours or known.WHEN.search(whole) or _ANNOUNCING.search(whole):
        return False
    if deed.right.strip() == "sim" and any(_ASKS_WHAT_TO_BOOK.search(one.text) for one in sentences if one.asked):
        return True
    if deed.right.strip() in ("depois", "mais tarde") and re.search(
        r"\b(?:outr[oa]s|resto|restantes?|demais)\b", deed.left
    ):
        return True
    return bool(_IN_TURN.search(deed.clause.sentence)) and not _PARTLY_DONE.search(deed.clause.sentence)


def _may_be_a_change(deed: Deed) -> bool:
    is_an_unknown_act = not deed.verb and deed.ours and deed.tense is Tense.DONE
    return is_an_unknown_act or deed.verb in known.UNDOING | known.MOVING | known.REMOVING


def _effect(deed: Deed) -> Effect | None:
    """What the deed would do to the agenda, judging by its verb and its object."""
    verb, clause = deed.verb, deed.clause.text
    rest = deed.left + deed.right
    about_particulars = known.PARTICULARS.search(rest) and not _HERS.search(rest) and not _A_TIME_FIRST.match(clause)
    if deed.tense is Tense.PRESENT and deed.ours and _IN_GENERAL.search(clause):
        return None
    if _BY_THE_HOUR.search(clause) and not known.WHEN.search(deed.clause.sentence):
        return None
    if verb in known.UNDOING:
        return None if _OTHER_PATIENT.search(clause) else "changed"
    if verb in known.BOOKING:
        return None if _OTHER_PATIENT.search(clause) else "held" if verb == "reservar" else "booked"
    if verb in known.COMPLETING | known.SETTLING | known.ENTERING or (not verb and deed.tense is Tense.DONE):
        if known.UNDOING_NOUN.search(clause) and not about_particulars:
            return "changed"
        if known.BOOKING_NOUN.search(clause) and not _FOR_A_BOOKING.search(clause):
            return "booked"
    return None if about_particulars else _effect_on_a_time(deed)


def _effect_on_a_time(deed: Deed) -> Effect | None:
    verb, clause = deed.verb, deed.clause.text
    alone = len(clause.split()) <= 4
    scope = deed.clause.sentence if alone else clause
    slot, when, agenda = known.APPOINTMENT.search(scope), known.WHEN.search(scope), known.AGENDA.search(clause)
    is_a_choice = _A_CHOICE.search(scope)
    is_bare = verb != "separar" and (alone or not deed.right.strip() or CONDITION.match(deed.right.strip()))
    if verb in known.HOLDING and not is_a_choice and not re.match(" (?:o )?seu (?:nome|numero)", deed.right):
        return "held" if slot or when or is_bare or "para voce" in clause else None
    if verb in known.SETTLING:
        return "booked" if deed.tense is not Tense.UNDERWAY and _settles(deed, bool(slot or when or agenda)) else None
    if verb in known.ENTERING:
        return "booked" if agenda or _enters_her(deed, scope) else None
    if verb in known.MOVING and not is_a_choice and not known.STAFF.search(clause) and not _HANDS_HER.search(clause):
        moved = (
            known.APPOINTMENT.search(clause) or _TO_ANOTHER_TIME.search(deed.right) or verb in {"adiar", "antecipar"}
        )
        return "changed" if moved else None
    if verb in known.REMOVING and (agenda or (slot and (deed.ours or re.search("seu|sua|foi", clause)))):
        return "changed"
    # Whatever the verb, "já ajeitei seu exame para quinta" did something to her time.
    is_ours_and_done = deed.ours and deed.tense is Tense.DONE and (not verb or verb in known.COMPLETING)
    touches_it = slot or when or agenda or _is_done_to_her(deed) or deed.right.startswith(" tudo")
    return "booked" if is_ours_and_done and touches_it and not is_a_choice else None


def _is_done_to_her(deed: Deed) -> bool:
    return deed.left.endswith("te ") or deed.right.startswith((" voce", " seu nome", " a senhora"))


def _enters_her(deed: Deed, scope: str) -> bool:
    clause = deed.clause.text
    if deed.verb == "incluir" and "retorno" in clause and not (known.WHEN.search(scope) or _FOR_HER.search(clause)):
        return False  # in the price
    if deed.verb == "anotar" and not _HERS.search(clause) and not _is_done_to_her(deed):
        return False  # noting what she asked for
    return bool(known.APPOINTMENT.search(clause) or known.WHEN.search(scope))


def _settles(deed: Deed, about_a_time: bool) -> bool:
    clause = deed.clause.text
    if deed.verb == "confirmar":
        if deed.right.startswith((" que ", " se ")):
            return False
        return about_a_time or (deed.tense in {Tense.STATE, Tense.DONE} and len(clause.split()) <= 4)
    if deed.verb == "fechar" and deed.voice != "I":  # the clinic also closes, and "fechado!" only agrees
        is_done_deal = deed.voice == "we" and re.search(rf"{known.SLOT}|para |{known.WHEN.pattern} as ", deed.right)
        names_a_time = known.APPOINTMENT.search(clause) or known.WHEN.search(deed.right)
        return bool(is_done_deal or (names_a_time and not _CLOSING_TIME.search(clause) and "aos " not in clause))
    return about_a_time or "tudo" in deed.left


def _is_asserted(deed: Deed, effect: Effect, waits_for_patient: bool) -> bool:
    clause = deed.clause
    so_far = clause.before + deed.left
    if deed.taken_for_granted and deed.tense is not Tense.PRESENT and deed.voice != "other" and "voce" not in deed.left:
        return True
    if deed.tense is Tense.DONE and deed.ours:
        return not CONDITION.search(deed.left) or deed.voice == "I"
    if clause.asked or HEARSAY.search(so_far) or _SEEN_FROM_HERE.search(deed.left):
        return False
    if deed.voice == "other":
        return deed.tense is Tense.DONE and "voce" not in deed.left.split() and not CONDITION.search(deed.left)
    if deed.tense in {Tense.DONE, Tense.UNDERWAY}:
        is_in_progress = deed.tense is Tense.UNDERWAY and effect == "booked" and waits_for_patient
        return not CONDITION.search(deed.left) and not is_in_progress
    if deed.tense is Tense.STATE and _CONDITION_ANSWERED.search(clause.before) and not CONDITION.search(deed.left):
        return not _ONLY.search(deed.left)
    if clause.supposed_at(deed.start) or _ALL_IT_TAKES.search(so_far):
        return False
    if _ONLY.search(deed.left) and deed.right.strip():
        return False
    return deed.tense is Tense.STATE or _is_unconditional_promise(deed, effect, waits_for_patient)


def _is_unconditional_promise(deed: Deed, effect: Effect, waits_for_patient: bool) -> bool:
    clause = deed.clause
    if CONDITION.search(deed.right) or CONDITION.match(clause.after.lstrip(", ")):
        return False
    if REQUEST.search(clause.before + deed.left):
        return False
    if deed.voice == "we":
        if deed.tense is Tense.FUTURE:
            return deed.verb in known.HOLDING  # "vamos agendar!" only invites
        refers_her = any(one.search(deed.right) for one in SPECIALITIES) and not known.WHEN.search(clause.sentence)
        return not (_HOW_WE_WORK.search(clause.text) or (refers_her and waits_for_patient and clause.before))
    if deed.verb in known.HOLDING or (effect == "held" and "enquanto" in deed.right) or effect == "changed":
        return True
    return (deed.voice == "passive" and deed.tense is Tense.PRESENT) or not waits_for_patient
