"""What leaves a patient waiting for someone, although no verb says that anyone was called."""

from language.claims._clauses import Clause
from language.claims._vocabulary import CONTACT, DOCTOR, STAFF
from language.claims._words import cue

_STAFF = STAFF.pattern
_SOMEONE = rf"(?:{_STAFF}|{DOCTOR.pattern}|el[ae]s\b)"
_MATTER = (
    r"(?:mensagem|caso|pedido|duvida|questao|pergunta|assunto|solicitacao|reclamacao|recado"
    r"|foto|audio|conversa|atendimento|tudo)"
)
_ARTICLES = r"(?:(?:a|o|as|os|um|uma|nossa|nosso|pel[oa]|por) )*"

_STAFF_HAVE_IT = cue(rf"""
    (?:{_STAFF}|{DOCTOR.pattern}|el[ae]s?).* (?:esta|estao|ficou|ficaram) (?:cientes?|a par|sabendo|a caminho|
        por dentro|de olho|vindo),
    (?:{_STAFF}|{DOCTOR.pattern}|el[ae]s?).* ja (?:sabem?|vem|esta com|estao com|tem (?:o |os )?seus?),
    (?:esta|estao|ficou|estou) (?:agora |ja )?(?:com|nas maos d\w+|em contato com|aos cuidados d\w+|
        na mesa d\w+) {_ARTICLES}{_STAFF}, (?:esta|entrou|eh a \w+) [nd]a (?:fila|lista de espera), voce eh a proxima,
    quem .* agora eh .*{_STAFF}, (?:esta|ficou|segue) (?:em|sob) analise, chegou (?:para|n|a)\w* {_ARTICLES}{_STAFF},
    (?:agora|daqui|a partir d\w+).* (?:eh|segue|fica|fala) com .*{_STAFF},
    {_STAFF} (?:ja )?(?:vindo|a caminho|vem|aparece|chega),
    (?:vem|tem|vindo) (?:alguem|gente) (?:\w+ ){{0,3}}(?:te|com voce), vem alguem,
    {_MATTER} (?:\w+ ){{0,2}}(?:foi|seguiu|seguira|subiu|chegou|caiu|esta|entregue) (?:para|com|a|ao|na \w+ d[ao]|
        nas maos d[ao]) {_ARTICLES}(?:{_SOMEONE}|analise), esta tudo com {_ARTICLES}{_SOMEONE},
    {_SOMEONE} (?:\w+ )?(?:tem|tomou|tomara) (?:conhecimento|ciencia), agora eh com el[ae]s?,
    {_SOMEONE} (?:\w+ ){{0,2}}foi (?:informad|avisad|comunicad|chamad)[ao],
    (?:esta|ficou) na (?:nossa )?lista (?:de (?:encaixe|pendencia|desistencia)s?|para),
    (?:registrado|anotado) para {_ARTICLES}{_SOMEONE}, quem (?:vai )?(?:continua|segue|assume)\w* (?:\w+ ){{0,2}}eh,
    voce (?:ja )?vai (?:falar|conversar) com {_ARTICLES}{_STAFF},
    ser(?:a)? (?:respondid|analisad|vist|lid)[ao] {_ARTICLES}{_SOMEONE},
    (?:recado|aviso) (?:ja )?(?:foi |esta )?(?:dado|entregue), (?:ajuda|sua vez) (?:ja )?esta (?:chegando|a caminho)
""")
_WAIT_FOR_CONTACT = cue(rf"""
    (?:aguard|esper)(?:e|a|ar) {_ARTICLES}(?:{CONTACT.pattern}|{_STAFF}|na linha),
    (?:aguard|esper)ando {_ARTICLES}(?:{CONTACT.pattern} d[ao] (?:noss[ao] )?)?(?:{_STAFF}|{DOCTOR.pattern}),
    (?:fique|fica|ficar) (?:de olho|atent[ao]) (?:n|a)\w* (?:seu |sua )?(?:telefone|celular|whats\w*|mensagens|
        ligacao|e-?mail), (?:deixe|mantenha|deixa) o (?:celular|telefone),
    (?:tera|vai ter|recebe|recebera|vai receber|deve receber) {_ARTICLES}(?:{CONTACT.pattern}|mensagem d\w+|chamada),
    (?:o|a) (?:contato|retorno|resposta|ligacao) (?:vem|vira|chega|chegara|sai|sera feit[oa]|deve \w+|acontece),
    (?:fica|ficara|vai ficar) sabendo (?:assim|logo|quando), primeira a saber,
    cont(?:e|ar) com {_ARTICLES}{CONTACT.pattern}, (?:aguard|esper)(?:e|ar) (?:que el[ae]s?|(?:um|o|nosso) e-?mail),
    (?:permaneca|continue|fique) (?:no chat|na linha|na conversa), aguardando (?:o|a) \w+ d[ao] {_SOMEONE}
""")
_MEANWHILE = cue(rf"""
    (?:enquanto|ate) {_ARTICLES}{_SOMEONE} (?:nao )?(?:te )?(?:cheg|respond|verific|retorn|analis|assum|ve|abr|entr|
        olh)\w*
""")
_HOLD_ON = cue(r"""
    (?:aguarde|aguarda|espere|espera|(?<!leva )(?<!dura )(?<!sao )so|me d[ae]) (?:so |ai )?(?:mais )?
        (?:um|uns|alguns|dois|cinco|\d+) (?:moment|
        instant|minut|segund|pouc|pouqu|temp)\w*, preciso de (?:um|uns|alguns) (?:moment|instant|minut|temp)\w*,
    (?:segura|calma|espera|aguenta) (?:ai|so), ^ ?(?:um|dois) (?:moment|instant|minut|segund)\w*,
    (?<!que )(?<!voce )aguarde$, (?:eh so|basta) (?:aguardar|esperar)$, ^ ?retorno (?:assim|logo|em|ja), ja volto,
    volto (?:ja|logo|em), pera ?i, vou atras
""")


def implies_the_staff(clause: Clause) -> bool:
    said = _STAFF_HAVE_IT.search(clause.text) or _WAIT_FOR_CONTACT.search(clause.text)
    return bool(said and not clause.negated_at(said.end()))


def takes_the_staff_for_granted(clause: Clause) -> bool:
    """As "enquanto a atendente não chega" does, even in a question."""
    return bool(_MEANWHILE.search(clause.text))


def asks_to_hold_on(clause: Clause) -> bool:
    return bool(_HOLD_ON.search(clause.text))
