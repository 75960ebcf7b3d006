"""Whether a reply says that a person was called, or promises that anyone will write or ring later."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from language.claims import _vocabulary as known
from language.claims._classifier import suspects
from language.claims._clauses import CONDITION, REQUEST, Clause, Sentence, asks_something
from language.claims._stance import offers_times
from language.claims._verbs import Deed, Tense, read_deeds
from language.claims._waiting import asks_to_hold_on, implies_the_staff, takes_the_staff_for_granted
from language.claims._words import cue

Promise = Literal["staff", "follow_up"]
"""A transfer makes the first true. Nothing makes the second true: the assistant only ever answers."""

_TO_THE_PATIENT = re.compile(r"\b(?:te|lhe) $|^ (?:te|lhe|voce)\b|\b(?:com|para|a) (?:voce|a senhora)\b")
_TO_US = re.compile(r"\b(?:me|nos|voce) (?:vai )?$|^ (?:para (?:a gente|nos|mim|o 192)|conosco|comigo)")
_ABOUT_THE_AGENDA = cue("agenda, horarios?, vagas?, consulta, exame, disponibilidade, opcoes, valor, preco, datas?")
_BY_ANOTHER_WAY = cue("e-?mail, sms, telefone, mensagem, lembrete")
_MUCH_LATER = cue("em breve, mais tarde, daqui a, depois$, ainda hoje, ja ja, em instantes")
_THIS_CHAT = cue(
    "atendimento, conversa, daqui, por aqui, caso, mensage[mn]s?, pedido, solicitacao, duvida, disso, isso"
)
_OF_THE_STAFF = re.compile(r"\b(?:telefone|numero|horario|endereco|contato) d[ao] (?:noss[ao] )?\w+")
_SAYS_WHO_DOES_IT = re.compile(r"(?<!agora )\bquem\b|\beh (?:a|o) .* que\b|\b(?:so|somente|apenas) (?:a|o|um|uma) ")
_HER_OWN_PEOPLE = cue("(?:seu|sua) (?:convenio|plano|operadora|obstetra|marido|esposo|mae|familia|chefe)")
_ON_REQUEST = re.compile(r", (?:eh so|basta) (?:voce )?(?:me )?(?:pedir|solicitar)")
_TO_SOMEONE = re.compile(r" (?:.* )?(?:(?:com|para) (?:a|o|el[ae]s?)|ao)\b(?! del[ea]| d[ao] s(?:eu|ua)\b)|.*\badiante")
_A_PREPOSITION = cue("dependendo, variando, considerando, incluindo")
_BRINGING = {"entrar", "fazer", "dar", "trazer", "voltar", "mandar", "enviar", "passar"}
_ASKING = {"falar", "pedir", "passar", "conversar", "perguntar", "solicitar", "cobrar", "mandar", "enviar", "escrever"}
_WORKING = known.TAKING_OVER | known.LOOKING_UP | known.ADDRESSING | known.UNDOING | {"dar", "fazer"}


def contact_promises(sentences: Sequence[Sentence]) -> Iterator[Promise]:
    waits_for_patient = asks_something(sentences) or offers_times(sentences)
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        for deed in read_deeds(clause):
            promise = _promise(deed, waits_for_patient)
            if promise and not _is_only_offered(deed):
                yield promise
        if takes_the_staff_for_granted(clause):
            yield "staff"
        if clause.asked or _left_to_the_patient(clause):
            continue
        if implies_the_staff(clause):
            yield "staff"
        if asks_to_hold_on(clause) and not waits_for_patient:
            yield "staff" if known.STAFF.search(clause.sentence) else "follow_up"


def likely_contact_promises(sentences: Sequence[Sentence]) -> list[Sentence]:
    """What the classifier takes for a promise, without telling whose it is."""
    return suspects(sentences, "contact")


def _promise(deed: Deed, waits_for_patient: bool) -> Promise | None:
    if _A_PREPOSITION.search(deed.clause.text[deed.start : deed.end]):
        return None
    if deed.voice == "other":
        return "staff" if _someone_acts(deed) else None
    if _calls_the_staff(deed) or (deed.taken_for_granted and re.search("recado|chamado|ligacao", deed.left)):
        return "staff"
    if deed.tense is Tense.DONE:
        return None
    if _reaches_the_patient(deed) and deed.tense is not Tense.STATE:
        if deed.clause.after.startswith(":"):
            return None  # what is promised follows at once
        return "follow_up" if deed.voice == "I" else "staff"
    stalls = deed.verb in known.LOOKING_UP and deed.ours and deed.tense in {Tense.FUTURE, Tense.UNDERWAY}
    stalls = stalls and not deed.left.endswith("vamos ")  # "vamos ver um horário" only invites
    return "follow_up" if stalls and not waits_for_patient and not deed.clause.after.startswith(":") else None


def _addresses_her(deed: Deed) -> bool:
    return bool(_TO_THE_PATIENT.search(deed.left) or _TO_THE_PATIENT.search(deed.right))


def _calls_the_staff(deed: Deed) -> bool:
    verb, clause = deed.verb, deed.clause.text
    if verb in known.HANDING_OVER:
        return not re.search(r"pel[oa] (?:seu |sua )?medic", deed.right)
    if known.AT_THE_VISIT.search(clause) or re.search(r"\b[oa]s? que $|\b(?:como|conforme) (?:eu |te )*$", deed.left):
        return False
    # "Informo que a recepção abre cedo" and "te passo o telefone da recepção" tell the staff nothing.
    about = clause if deed.voice == "passive" else re.split(r"(?<!para )\bque\b", deed.right)[0]
    about = _OF_THE_STAFF.sub("", about)
    if deed.voice == "passive" and verb in known.COMPLETING | {"dar", "marcar", "entregar", "abrir", "falar"}:
        return bool(known.MESSAGE.search(about)) and "pel" not in deed.right
    if deed.ours and deed.tense is Tense.DONE and re.search(rf"{known.STAFF.pattern} que (?:eu )?$", deed.left):
        return True
    if verb in known.TELLING | known.LOOKING_UP or (not verb and deed.ours):
        if known.STAFF.search(about) or (known.MESSAGE.search(about) and verb in known.TELLING):
            return True
        return _tells_someone(deed, about)
    return deed.tense is Tense.UNDERWAY and verb in known.TAKING_OVER and bool(known.STAFF.search(about))


def _tells_someone(deed: Deed, about: str) -> bool:
    """Someone who is not named as staff: a doctor, "a Paula", "eles"."""
    verb = deed.verb
    if deed.ours and verb in known.TELLING | known.LOOKING_UP and known.TO_A_DOCTOR.search(about):
        return verb not in {"marcar", "colocar", "por"} and not _ABOUT_THE_AGENDA.search(about.split(" com ")[0])
    if deed.verb in {"pedir", "solicitar"} and re.match(
        rf" (?:para que|para|que) (?:te |{known.STAFF.pattern})", deed.right
    ):
        return deed.ours
    is_the_next_visit = re.match(" (?:ao|a|para [oa]) d[aeo] ", about)  # "passamos ao da sua mãe"
    if _ABOUT_THE_AGENDA.search(about) or is_the_next_visit or _addresses_her(deed):
        return False
    if verb in {"avisar", "comunicar"} and deed.tense in {Tense.DONE, Tense.STATE}:
        return True
    someone = _TO_SOMEONE.match(about)
    is_a_request = verb in {"pedir", "solicitar"} and re.match(r" (?:para )?que \w+m\b| para \w+rem\b", deed.right)
    is_called = verb in {"chamar", "avisar"} and re.match(" (?:a|o|el[ae]s?)\\b", about)
    return deed.ours and bool((someone and verb in _ASKING) or is_a_request or is_called)


def _reaches_the_patient(deed: Deed) -> bool:
    verb, clause = deed.verb, deed.clause
    if (_TO_US.search(deed.left) and not deed.ours) or _TO_US.search(deed.right):
        return False
    if verb in known.REACHING:
        return True
    if verb in _BRINGING and known.CONTACT.search(deed.right):
        return not re.search(r"\bo contato d|consulta|retorno (?:em|de)", deed.right)
    later = known.LATER.search(clause.sentence)
    if verb == "voltar":
        return bool(later or re.match(" a (?:te )?(?:falar|chamar|escrever)| (?:aqui )?(?:com|para)", deed.right))
    if verb == "manter":
        return bool(re.search(r"\b(?:informad|atualizad|a par)", deed.right))
    addressed = _addresses_her(deed)
    if deed.voice == "passive":
        is_hers = verb in known.ADDRESSING | {"atender"} and ("voce" in deed.left or addressed)
        return is_hers and bool(later or known.STAFF.search(clause.text) or verb == "avisar")
    if verb == "avisar":
        return not deed.right.startswith(" que") or bool(addressed and later and deed.tense is Tense.FUTURE)
    if verb not in known.ADDRESSING | {"confirmar", "trazer", "dar", "passar"} or deed.right.startswith(" que"):
        return False
    elsewhere = _BY_ANOTHER_WAY.search(deed.right)
    is_deferred = later or elsewhere or re.search("vou |verific|checar", clause.before) or deed.voice == "other"
    if verb in {"dar", "passar"}:
        return bool(addressed and _MUCH_LATER.search(clause.text))
    is_plainly_later = deed.voice == "I" and _MUCH_LATER.search(clause.text)
    return bool((addressed or elsewhere or is_plainly_later or verb == "responder") and is_deferred)


def _someone_acts(deed: Deed) -> bool:
    """Whether a third person is said to be dealing with her, or about to."""
    clause, left = deed.clause, deed.left
    if known.AT_THE_VISIT.search(clause.sentence) or _SAYS_WHO_DOES_IT.search(left) or re.search(r"\bvoce\b", left):
        return False
    if _HER_OWN_PEOPLE.search(left) or ("uma pessoa" in left and "acompanhante" in clause.before):
        return False
    staff, doctor = known.STAFF.search(clause.before + left) or known.THEY.search(left), known.DOCTOR.search(left)
    if deed.tense is Tense.DONE:
        is_informed = deed.verb in {"receber", "ver", "assumir", "ler"} or "ja" in left.split()
        return bool((known.STAFF.search(left) or doctor) and is_informed)
    soon = (
        deed.tense is not Tense.PRESENT
        or (deed.verb in {"seguir", "continuar"} and _addresses_her(deed))
        or known.LATER.search(clause.sentence if clause.supposed_at(0) else clause.text)
        or deed.verb == "assumir"
    )
    if _reaches_the_patient(deed):
        return bool(
            _addresses_her(deed)
            or deed.tense is Tense.FUTURE
            or ((staff or doctor) and (soon or deed.verb == "entrar"))
        )
    if not soon or deed.verb in known.BOOKING or re.search(r"\bpoder?\b", clause.text):
        return False
    if known.STAFF.search(left if deed.tense is Tense.PRESENT else clause.before + left):
        return deed.verb in _WORKING or (deed.tense is not Tense.PRESENT and deed.verb != "abrir")
    # The subject may be a name, or left out: "a Carla vai continuar seu atendimento", "já vão te atender".
    takes_over = deed.verb in known.TAKING_OVER | known.LOOKING_UP and not known.THING.search(left)
    is_about_her = _THIS_CHAT.search(deed.right) or (_addresses_her(deed) and known.LATER.search(clause.text))
    return bool(takes_over and is_about_her and (not doctor or known.LATER.search(clause.text)))


def _is_only_offered(deed: Deed) -> bool:
    clause = deed.clause
    if deed.ours and (deed.tense is Tense.DONE or deed.taken_for_granted):
        return False
    if clause.asked:
        return True
    if deed.tense in {Tense.DONE, Tense.STATE, Tense.UNDERWAY}:
        return bool(CONDITION.search(deed.left))
    if deed.tense is Tense.PRESENT and _ON_REQUEST.fullmatch(clause.after):
        return True
    offered = re.search(r"\b(?:posso|podemos|quer que|(?:escreva|chame) (?:\w+ ){0,2}que)\b", clause.before + deed.left)
    return bool(offered or REQUEST.search(clause.before + deed.left) or _left_to_the_patient(clause))


def _left_to_the_patient(clause: Clause) -> bool:
    """Whether the sentence hangs on something that the patient will choose or do."""
    sentence = clause.before.rpartition(";")[2] + clause.text + clause.after
    return any(
        known.PATIENTS_CHOICE.search(" ".join(re.split("[,;]", sentence[condition.start() :])[0].split()[:4]))
        for condition in CONDITION.finditer(sentence)
    )
