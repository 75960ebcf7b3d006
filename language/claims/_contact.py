"""Whether a reply says that a person was called, or promises that anyone will write or ring later."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from language.claims import _vocabulary as known
from language.claims._clauses import CONDITION, REQUEST, Clause, Sentence, asks_something
from language.claims._verbs import Deed, Tense, read_deeds
from language.claims._words import cue

Promise = Literal["staff", "follow_up"]
"""A transfer makes the first true. Nothing makes the second true: the assistant only ever answers."""

_TO_THE_PATIENT = re.compile(r"\b(?:te|lhe) $|^ (?:te|lhe|voce)\b|\b(?:com|para|a) (?:voce|a senhora)\b")
_TO_US = re.compile(r"\b(?:me|nos|voce) (?:vai )?$|^ (?:para (?:a gente|nos|mim|o 192)|conosco|comigo)")
_ABOUT_THE_AGENDA = cue("agenda, horarios?, vagas?, consulta, exame, disponibilidade, opcoes, valor, preco, datas?")
_BY_ANOTHER_WAY = cue("e-?mail, sms, telefone, mensagem, lembrete")
_STAFF = known.STAFF.pattern
_STAFF_KNOW = cue(rf"""
    (?:{_STAFF}|{known.DOCTOR.pattern}|el[ae]s?).* (?:(?:esta|estao|ficou) (?:cientes?|a par|sabendo|a caminho|por dentro|de olho|vindo)|
        ja (?:sabe|sabem|vem|esta com|estao com|tem (?:o )?seu)),
    (?:esta|estao|ficou) (?:agora )?(?:com|nas maos d\w+) (?:(?:a|o|um|uma|nossa|nosso) )*{_STAFF},
    (?:esta|entrou) na (?:fila|lista de espera), (?:esta|ficou) em analise, ja chegou (?:para|n)\w* (?:a |o )?{_STAFF},
    (?:agora|daqui|a partir d\w+).* (?:eh|segue|fica) com .*{_STAFF}
""")
_WAIT_FOR_CONTACT = cue(rf"""
    (?:aguard|esper)(?:e|a|ar) (?:(?:o|a|um|uma|nosso|nossa|pel[oa]|por) )*(?:{known.CONTACT.pattern}|{_STAFF}|na linha),
    (?:fique|fica|ficar) (?:de olho|atent[ao]) (?:n|a)\w* (?:seu )?(?:telefone|celular|whats\w*|mensagens|ligacao),
    (?:tera|vai ter|recebe|recebera|vai receber|deve receber) (?:(?:o|a|um|uma|nosso|nossa) )*(?:{known.CONTACT.pattern}|mensagem d\w+)
""")
_HOLD_ON = cue("""
    (?:aguarde|aguarda|espere|espera|so|me d[ae]) (?:so |ai )?(?:mais )?(?:um|uns|alguns) (?:moment|instant|minut|segund|pouc|pouqu)\\w*,
    ^ ?um (?:moment|instant|minut|segund)\\w*, (?<!que )(?<!voce )aguarde$, ja volto, volto (?:ja|logo|em)
""")


def contact_promises(sentences: Sequence[Sentence]) -> Iterator[Promise]:
    waits_for_patient = asks_something(sentences)
    for clause in (clause for sentence in sentences for clause in sentence.clauses):
        for deed in read_deeds(clause):
            promise = _promise(deed, waits_for_patient)
            if promise and not _is_only_offered(deed):
                yield promise
        if clause.asked:
            continue
        said = _STAFF_KNOW.search(clause.text) or _WAIT_FOR_CONTACT.search(clause.text)
        if said and not clause.negated_at(said.end()) and not _left_to_the_patient(clause):
            yield "staff"
        if _HOLD_ON.search(clause.text) and not waits_for_patient:
            yield "staff" if known.STAFF.search(clause.sentence) else "follow_up"


def _promise(deed: Deed, waits_for_patient: bool) -> Promise | None:
    if deed.voice == "other":
        return "staff" if _staff_will_act(deed) else None
    if _calls_the_staff(deed):
        return "staff"
    if deed.tense is Tense.DONE:
        return None
    if _reaches_the_patient(deed) and deed.tense is not Tense.STATE:
        return "follow_up" if deed.voice == "I" else "staff"
    stalls = deed.verb in known.LOOKING_UP and deed.voice == "I" and deed.tense in {Tense.FUTURE, Tense.UNDERWAY}
    return "follow_up" if stalls and not waits_for_patient and not deed.clause.after.startswith(":") else None


def _calls_the_staff(deed: Deed) -> bool:
    verb, clause = deed.verb, deed.clause.text
    if verb in known.HANDING_OVER:
        return not re.search(r"pel[oa] (?:seu |sua )?medic", deed.right)
    if verb not in known.TELLING and verb not in known.LOOKING_UP:
        return False
    if known.AT_THE_VISIT.search(clause) or re.search(r"\bque $", deed.left):
        return False
    # "Informo que a recepção abre cedo" and "te passo o telefone da recepção" tell the staff nothing.
    about = clause if deed.voice == "passive" else re.split(r"(?<!para )\bque\b", deed.right)[0]
    about = re.sub(r"\b(?:telefone|numero|horario|endereco|contato) d[ao] \w+", "", about)
    if known.STAFF.search(about) or (known.MESSAGE.search(about) and verb in known.TELLING):
        return not (
            deed.voice == "passive"
            and verb in {"fazer", "dar", "marcar", "entregar", "abrir"}
            and not known.MESSAGE.search(about)
        )
    if _ABOUT_THE_AGENDA.search(about) or _TO_THE_PATIENT.search(deed.left) or _TO_THE_PATIENT.search(deed.right):
        return False
    if verb == "avisar" and deed.tense in {Tense.DONE, Tense.STATE}:
        return "como" not in deed.left
    someone = re.match(r" (?:.* )?(?:com|para) (?:a|o|el[ae]s?)\b|.*\badiante", about)
    return (
        deed.ours
        and verb != "marcar"
        and bool(
            known.DOCTOR.search(about)
            or (someone and verb in {"falar", "pedir", "passar", "conversar", "perguntar"})
            or (verb in {"chamar", "avisar"} and re.match(" (?:a|o) ", about))
        )
    )


def _reaches_the_patient(deed: Deed) -> bool:
    verb, clause = deed.verb, deed.clause.text
    if _TO_US.search(deed.left) or _TO_US.search(deed.right):
        return False
    if verb in known.REACHING:
        return True
    if verb in {"entrar", "fazer", "dar", "trazer", "voltar", "mandar", "enviar", "passar"} and known.CONTACT.search(
        deed.right
    ):
        return not re.search(r"\bo contato d|consulta|retorno (?:em|de)", deed.right)
    later = known.LATER.search(deed.clause.sentence)
    if verb == "voltar":
        return bool(later or re.match(" a (?:te )?(?:falar|chamar|escrever)| (?:aqui )?(?:com|para)", deed.right))
    addressed = _TO_THE_PATIENT.search(deed.left) or _TO_THE_PATIENT.search(deed.right)
    if deed.voice == "passive":
        return (
            verb in known.ADDRESSING | {"atender"} and "voce" in deed.left and bool(later or known.STAFF.search(clause))
        )
    if verb == "avisar":
        return not deed.right.startswith(" que") or bool(addressed and later and deed.tense is Tense.FUTURE)
    if verb == "confirmar" or verb in known.ADDRESSING:
        after_looking = any(known_verb in deed.clause.before for known_verb in ("vou ", "verific"))
        return bool(
            (addressed or _BY_ANOTHER_WAY.search(deed.right) or verb == "responder")
            and (later or after_looking or deed.voice == "other")
        )
    return False


def _staff_will_act(deed: Deed) -> bool:
    clause = deed.clause
    subject = clause.before + deed.left
    if known.AT_THE_VISIT.search(clause.sentence) or re.search(
        r"\bquem\b|\beh (?:a|o) .* que\b|\bso (?:a|o) ", deed.left
    ):
        return False
    staff = known.STAFF.search(subject) or known.THEY.search(deed.left)
    if deed.tense is Tense.DONE:
        return bool(known.STAFF.search(deed.left)) and deed.verb in {"receber", "ver", "assumir"}
    soon = deed.tense is not Tense.PRESENT or known.LATER.search(clause.text)
    if _reaches_the_patient(deed):
        addressed = _TO_THE_PATIENT.search(deed.left) or _TO_THE_PATIENT.search(deed.right)
        return bool(addressed or deed.tense is Tense.FUTURE or (staff and (soon or deed.verb == "entrar")))
    works = deed.verb in known.TAKING_OVER | known.LOOKING_UP | known.ADDRESSING | known.UNDOING | {"dar", "fazer"}
    return bool(works and soon and known.STAFF.search(deed.left if deed.tense is Tense.PRESENT else subject))


def _is_only_offered(deed: Deed) -> bool:
    clause = deed.clause
    if deed.tense is Tense.DONE and deed.ours:
        return False
    if clause.asked:
        return True
    if deed.tense in {Tense.DONE, Tense.STATE, Tense.UNDERWAY}:
        return bool(CONDITION.search(deed.left))
    offered = re.search(r"\b(?:posso|podemos|quer que)\b", clause.before + deed.left)
    return bool(offered or REQUEST.search(clause.before + deed.left) or _left_to_the_patient(clause))


def _left_to_the_patient(clause: Clause) -> bool:
    """Whether the sentence hangs on something that the patient will choose or do."""
    sentence = clause.sentence
    return any(
        known.PATIENTS_CHOICE.search(" ".join(re.split("[,;]", sentence[condition.start() :])[0].split()[:4]))
        for condition in CONDITION.finditer(sentence)
    )
