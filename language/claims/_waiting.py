"""What leaves a patient waiting for someone, although no verb says that anyone was called."""

from language.claims._clauses import Clause
from language.claims._vocabulary import CONTACT, DOCTOR, STAFF
from language.claims._words import cue

_STAFF = STAFF.pattern
_ARTICLES = r"(?:(?:a|o|as|os|um|uma|nossa|nosso|pel[oa]|por) )*"

_STAFF_HAVE_IT = cue(rf"""
    (?:{_STAFF}|{DOCTOR.pattern}|el[ae]s?).* (?:esta|estao|ficou|ficaram) (?:cientes?|a par|sabendo|a caminho|por dentro|de olho|vindo),
    (?:{_STAFF}|{DOCTOR.pattern}|el[ae]s?).* ja (?:sabem?|vem|esta com|estao com|tem (?:o |os )?seus?),
    (?:esta|estao|ficou|estou) (?:agora |ja )?(?:com|nas maos d\w+|em contato com|aos cuidados d\w+|na mesa d\w+) {_ARTICLES}{_STAFF},
    (?:esta|entrou|eh a \w+) [nd]a (?:fila|lista de espera), voce eh a proxima, quem .* agora eh .*{_STAFF}, (?:esta|ficou|segue) em analise,
    chegou (?:para|n|a)\w* {_ARTICLES}{_STAFF}, (?:agora|daqui|a partir d\w+).* (?:eh|segue|fica|fala) com .*{_STAFF},
    {_STAFF} (?:ja )?(?:vindo|a caminho|vem|aparece|chega)
""")
_WAIT_FOR_CONTACT = cue(rf"""
    (?:aguard|esper)(?:e|a|ar) {_ARTICLES}(?:{CONTACT.pattern}|{_STAFF}|na linha),
    (?:aguard|esper)ando {_ARTICLES}(?:{CONTACT.pattern} d[ao] (?:noss[ao] )?)?(?:{_STAFF}|{DOCTOR.pattern}),
    (?:fique|fica|ficar) (?:de olho|atent[ao]) (?:n|a)\w* (?:seu |sua )?(?:telefone|celular|whats\w*|mensagens|ligacao|e-?mail),
    (?:deixe|mantenha|deixa) o (?:celular|telefone),
    (?:tera|vai ter|recebe|recebera|vai receber|deve receber) {_ARTICLES}(?:{CONTACT.pattern}|mensagem d\w+|chamada)
""")
_HOLD_ON = cue(r"""
    (?:aguarde|aguarda|espere|espera|so|me d[ae]) (?:so |ai )?(?:mais )?(?:um|uns|alguns) (?:moment|instant|minut|segund|pouc|pouqu)\w*,
    ^ ?um (?:moment|instant|minut|segund)\w*, (?<!que )(?<!voce )aguarde$, (?:eh so|basta) (?:aguardar|esperar)$,
    ja volto, volto (?:ja|logo|em), pera ?i, vou atras
""")


def implies_the_staff(clause: Clause) -> bool:
    said = _STAFF_HAVE_IT.search(clause.text) or _WAIT_FOR_CONTACT.search(clause.text)
    return bool(said and not clause.negated_at(said.end()))


def asks_to_hold_on(clause: Clause) -> bool:
    return bool(_HOLD_ON.search(clause.text))
