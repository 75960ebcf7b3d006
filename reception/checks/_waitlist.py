"""What a reply says of her place on the waitlist, which only the flows give or take."""

import re

from language.claims import Sentence, cue, find_days, read_sentences
from reception.checks._evidence import Evidence, Objection

_LIST = r"(?:nossa )?(?:lista|fila|espera)\b(?! d[eao]s? (?!espera|desist))"
_JUST_DONE = cue(rf"""
    (?:coloquei|inclui|pus|botei|adicionei|inscrevi|anotei|cadastrei|deixei|tirei|retirei|removi|exclui)
        (?: \w+){{0,4}} [nda]a? {_LIST},
    (?:voce|nome) (?:ja )?(?:foi \w+d[oa]|entrou|saiu) [nda]a? {_LIST}
""")
_IS_ON_IT = cue(rf"(?:esta|continua|segue|consta|permanece) (?:sim |mais |ainda )?na {_LIST}")
_WHEN_ONE_IS_FREED = cue(r"""
    (?:se|quando|assim que|caso|sempre que) (?:\w+ ){0,3}(?:vag(?:ar|ue|a)|abr(?:ir|a|e)|sur(?:gir|ja|ge)|liber\w+|
        desist\w+|cancel(?:ar|e|a)|desmar\w+|aparec\w+|houver)
""")
_ONLY_IF_SHE_JOINS = cue(r"""
    (?:quer|gostaria de|deseja|se quiser|se preferir|posso)\W+(?:\w+ ){0,4}
        (?:entrar|colo\w+|inclu\w+|ponha|por|ficar|deix\w+),
    quem (?:esta|entra), (?:voce entra|entrando|estando) na lista
""")


def check_waitlist(text: str, evidence: Evidence) -> Objection | None:
    clauses = (clause for sentence in read_sentences(text) for clause in sentence.clauses if not clause.asked)
    for clause in clauses:
        done = _JUST_DONE.search(clause.text)
        state = _IS_ON_IT.search(clause.text) if evidence.clinic.waitlist else None  # or it is the staff's queue
        if done and "fila" in done[0] and evidence.transferred and not evidence.clinic.waitlist:
            continue
        if not (said := done or state) or clause.supposed_at(said.start()) or "quem" in clause.text:
            continue
        is_denied = clause.negated_at(said.end())
        if (not is_denied) if done else is_denied == evidence.waits:
            return Objection(
                "false_contact",
                f"Nada mudou na lista de espera, e ela {'continua' if evidence.waits else 'não está'} nela. Para pôr "
                'ou tirar, chame transferir_atendimento com o motivo "Lista de espera:" ou "Sair da lista:".',
            )
    return None


def tells_of_the_waitlist(sentence: Sentence, reply: str, evidence: Evidence) -> bool:
    """Whether it says truly that she is on the list, or how a freed time reaches those who are."""
    if not evidence.clinic.waitlist or re.search("equipe|atendente|lig(?:a|amos|o)\\b|cancelei|marquei", sentence.text):
        return False
    if _IS_ON_IT.search(sentence.text):
        return True  # `check_waitlist` has judged it
    is_for_her = evidence.waits or (_ONLY_IF_SHE_JOINS.search(reply) and not find_days(sentence.text))
    return bool(is_for_her and _WHEN_ONE_IS_FREED.search(sentence.text))
