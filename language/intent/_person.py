"""Whether the patient asks for a person, as opposed to mentioning one."""

import re

from language.intent._patterns import pattern
from language.intent._spelling import spell

_REAL = r"(de verdade|real|reais|de carne e osso|viv[oa]|fisica|normal|human[oa])"
_STAFF = rf"(atendentes?|human[oa]s?|recepcionistas?|secretari[oa]s?|gerente|gerencia|supervisora?|operadora?(?! d[eo] (plano|saude|cartao))|funcionari[oa]s?|ouvidoria|sac|suporte|(pessoa|gente|alguem) {_REAL}|carne e osso)"
_ANYONE = rf"({_STAFF}|alguem|pessoas?|(?<!a )gente|recepcao|equipe|responsavel|moc[oa]|meninas?|rapaz|pessoal|don[oa]|chefe|coordena*|enfermeir[oa]|medic[oa]|doutora?|financeiro|setor|atendimento|administra*|direcao|superior|colaborador*|balcao|cristao|vivente|clinica)"
_BOT = r"(robos?|robozinho|bot|chatbot|maquinas?|ia|inteligencia artificial|computador|gravacao|(assistente|atendente|atendimento) (virtual|eletronic[oa])|automatic[oa]s?|automatizad[oa]|respostas? prontas?)"
_TALK = r"(falar?|falo|conversar?|converso|tratar|resolver|contato|prosear|teclar|explicar|reclamar|tirar ~ duvidas?)"

_REQUEST = pattern(rf"""
    {_TALK} ((direto|diretamente|logo|agora|aqui|so|e|mesmo|urgente|isso|rapidinho|um pouco|por telefone|pessoalmente|ai|hoje) ){{0,2}}(com|como?|para) ((o|a|um|uma|algum|alguma|as|os|outra|outro|qualquer|seu|sua|ser|a sua|o seu|minha|meu|propria) ){{0,2}}({_ANYONE}|quem)
    (pass(a|e|ar|em)|transf*|encaminh(a|e|ar)|direcion*|redirecion*|conect*|coloc(a|ar)|coloque|bota|poe|joga|manda) (me |eu |ai |logo |isso |a conversa |aqui |na linha |em contato )?(para|com|a|ao) ~ {_ANYONE}
    (cham(a|e|ar|em)|acion(a|e|ar)|cade|bota|poe|coloca|arruma|solicito|exijo) ((ai|la|logo|aqui|para mim|o|a|um|uma|algum|alguma|as|ser|seu|sua) ){{0,3}}{_ANYONE}
    (quero|queria|preciso|prefiro|preferia|gostaria|desejo|necessito|pedi|pedindo|aguardo|aguardando|esperando|esperar|aguardar) ((e|de|do|da|por|o|a|um|uma|ser|mesmo|muito|ajuda|so|algum|alguma|logo|urgente) ){{0,4}}({_STAFF}|alguem|pessoa|gente|recepcao|responsavel)(?! (para|que) (ir|me acompanh|entrar|acompanh|me lev))
    (atendid[oa]|atendimento|respondid[oa]) (por|com|pel[oa]) ((um|uma|ser|algum|alguma) ){{0,2}}({_STAFF}|alguem|pessoas?|gente)|atendimento (humano|humanizado|pessoal|personalizado|com pessoa|de verdade|real)|ajuda humana
    (tem|ha|existe|teria) ((um|uma|algum|alguma|ai|nenhum|nenhuma|ser) ){{0,2}}({_STAFF}|(alguem|ninguem|pessoa|gente)(?= \?|$| ai| aqui| disponivel| online| atendendo| lendo| d[ao] | n[ao] recepcao| nesse| para (me )?(atender|falar|ajudar|responder|conversar)| (com )?que* (eu )?(poss|me)))
    (alguem|{_STAFF}|uma pessoa|recepcao) ~ (me (atend(e|a|er)|respond(e|a|er)|ajud(a|e|ar)|lig(a|ue|ar)|cham(a|e|ar)|retorn(a|e|ar))|(falar?|fale) comigo|(entrar?|entre) em contato|assum*|(pode|para) (atender|responder))|alguem (ai|online|disponivel|na linha|por favor|da (clinica|equipe|recepcao)(?= [,.?]| por|$))
    me (lig(a|ue|uem|am|ar|arem|asse|assem)|telefon(a|e|em|ar))|lig(a|ue|uem|ar) (para|no) (mim|meu|eu)|(quero|prefiro|aguardo|receber|solicito) ~ ligacao|(falar|conversar|resolver|atendimento) (por|pelo|no) (telefone|ligacao|voz)|retorn* (a |minha )?ligacao
    me transf(ere|ira|erir)|^(pode |quero |favor )?transf(ere|erir|ira)(?= [,.?]| por| logo| ai|$)|ser transferid[oa]|transf* (o |meu |a |essa )?(atendimento|conversa)
    ^((oi|ola|ei|bom dia|boa tarde|boa noite|por favor|um|uma|o|a|ser|so|com|[,.]) ){{0,4}}(({_STAFF}|pessoa|alguem|recepcao|responsavel|atendimento)( [,.?…])? ?){{1,6}}((por favor|por gentileza|agora|ja|urgente|logo|ai|[^a-z\d ]) ?){{0,5}}$
""")
_NO_BOT = pattern(rf"""
    (nao (quero|gosto|aguento|vou|falo|converso|suporto|confio|sei|consigo)|chega|cansei|cansad[oa]|odeio|detesto|basta|sai|sair|desliga*|desativ*|tira|para de|recuso|saco cheio|farta) ~ {_BOT}
    (nao quero|cansei de|chega de|nao vou) (mais )?(ficar )?(falar|conversar|falando|ser atendid[oa]) (mais )?(com|por) (voce|(um |uma |esse |essa )?({_BOT}|sistema))|{_BOT} nao(?= [,.]|$| resolve| serve| me entende| ajuda)
    (alguem|pessoa|gente) que nao seja|(e )?nao (com |por )?(um |uma )?{_BOT}|so tem {_BOT}
""")
_SET_ASIDE = re.compile(
    pattern(r"""
    (nao|nem|sem) ((precis*|quero|queria|e|necessario|necessidade|faco questao|de|mais|me|ter|que|vou|pedi|para|ser) ){0,4}
    (dispenso|acabei de|ja|vou|irei|tenho que|tive que|consegui|fui|depois de|antes de|deixa eu|obrigada por|ficou de|ficaram de|se eu precisar|se precisar|qualquer coisa|caso precise|eu mesm[oa]|chegar|chegando) ((eu|de|la|ai|primeiro|so|,) ){0,2}
    """).pattern.removesuffix("(?![^ ])")
    + "$"
)
_ELSEWHERE = pattern(r"""
    (com|para) (o |a )?(meu|minha) (medic[oa]|chefe|gerente|secretari[oa]|supervisora?|doutora?)
    (para|de|e) outra pessoa(?= [,.?]|$)|(atendente|pessoal|alguem|moca|gerente|recepcao) d[oa] (meu |minha )?(plano|convenio|banco|trabalho|empresa|familia|unimed)
""")


def wants_person(text: str) -> bool:
    said = _ELSEWHERE.sub("_", spell(text))
    if _NO_BOT.search(said):
        return True
    return any(not _SET_ASIDE.search(said[max(found.start() - 60, 0) : found.start()]) for found in _REQUEST.finditer(said))
