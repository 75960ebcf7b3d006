"""The everyday things that a patient asks of a front desk."""

import re
from enum import Enum, auto

from language.intent._patterns import pattern
from language.intent._spelling import spell


class Intent(Enum):
    GREETING = auto()
    """A greeting and nothing else."""
    THANKS = auto()
    """Thanks, a goodbye or a thumbs-up, and nothing else."""
    BOOK = auto()
    CANCEL = auto()
    RESCHEDULE = auto()
    RESULTS = auto()
    INVOICE = auto()
    CERTIFICATE = auto()
    RUNNING_LATE = auto()
    FIT_IN = auto()
    PRIVACY = auto()
    STOP_REMINDERS = auto()
    CANNOT_ATTEND = auto()
    GIVE_UP = auto()
    REPEAT = auto()
    OWN_APPOINTMENT = auto()
    PRICE = auto()
    PAYMENT = auto()
    ADDRESS = auto()
    PREPARATION = auto()
    COVERAGE = auto()
    OPENING_HOURS = auto()
    DOCTORS = auto()
    DURATION = auto()
    EXAMS = auto()
    BARGAIN = auto()
    """Proposes a price or asks for a discount."""
    MEDICAL_ADVICE = auto()
    ABUSE = auto()
    SPAM = auto()
    IS_ROBOT = auto()
    QUESTION = auto()


_VISIT = r"(consultas?|exames?|horarios?|agendamento|ultrassom|marcacao|retorno)"
_HELLO = r"oi|oie|ola|ole|alo|opa|ei|hey|e ai|eai|salve|bom dia|boa tarde|boa noite|boa|bom|dia|tarde|noite|👋"
_THANKS = r"obrigada|agradeco|agradecid[oa]|valeu|gratidao|tchau|falou|beijo|abraco|ate (la|logo|mais|breve|amanha)|amem|deus (te |lhe )?abencoe|ok|beleza|combinado|perfeito|otimo|show|joia|certo|esta (bom|bem|certo|otimo)|(era |e )?so isso|[👍🙏👌❤🥰😊😘🙌]"
_PLEASANTRY = r"tudo (bem|bom|joia|certo)|como (vai|esta)|com voces?|(para |a )?voces?|muito|mesmo|viu|entao|tambem|e|eu que|por (tudo|favor|enquanto)|pela (ajuda|atencao)|pelo atendimento|(bom|otimo) trabalho|(tenha )?(um )?otimo dia|moc[oa]|querid[oa]|gente|pessoal|flor|doutora?|kkk|[^a-z\d ]"
_GREETS, _THANKFUL = pattern(f"{_HELLO}|tudo (bem|bom)"), pattern(_THANKS)
_SMALL_TALK = pattern(f"{_PLEASANTRY}\n{_THANKS}\n{_HELLO}")
_DECLINED = re.compile(r"\b(?:nao|nem|sem) (?:(?:quero|queria|precisa|preciso|vou|e|para|de|do|da|o|a|mais|pode) ){0,3}$")

_CUES = {
    Intent.BOOK: rf"""
        marcar|agendar|marca|agende|marque|agendamento(?= [,.?]|$| de| para)|marcacao|reservar|agenda (para|um|uma|ai)|como (marco|agendo)
        (quero|queria|preciso|gostaria|precisando|tenho que|vou precisar) (de )?(fazer|realizar|passar|consultar|(um|uma) ({_VISIT}|vaga|eco|morfologico|transvaginal))
        (tem|teria|ha|quais|qual|algum|alguma|ver) ~ (vagas?|disponibilidade|horarios? (livres?|disponive*|vagos?|para))|(tem|teria) (algum |um )?horarios?|medic[oa] (me )?(pediu|passou|solicitou)
    """,
    Intent.CANCEL: rf"cancel(a|e|ar|o|amento|em)|desmarc(a|ar|o)|desmarque|(tirar?|excluir|anular) ~ (meu|minha) ({_VISIT}|nome)",
    Intent.RESCHEDULE: rf"""
        remarc(a|ar|o|acao)|remarque|reagend(a|e|ar|amento)|adiar|antecipar
        (mudar?|trocar?|alterar?|passar|transferir|adiantar|jogar) ~ (meu|minha) {_VISIT}|(mudar?|trocar?|alterar?) (o|a) (dia|data|horario|hora) (d[oa]|que)
    """,
    Intent.RESULTS: r"resultados?|laudos?|(exame|ultrassom|biopsia) ~ (pront[oa]|saiu)|(pegar|buscar|retirar) (o |meu |as |os |meus )?(exames?|imagens)",
    Intent.INVOICE: r"notas? fisca(l|is)|nf|nfe|recibos?|reembolso|imposto de renda|(emit*|mand*|envi*|preciso d)a? (a )?nota|comprovante de pagamento",
    Intent.CERTIFICATE: r"atestados?|declaracao(?! d[eo] imposto)|comprovante de comparecimento|relatorio medico|(renovar|segunda via d)a? (a |minha )?receita",
    Intent.RUNNING_LATE: r"""
        (vou|vamos|devo|posso|irei) (me |nos )?atrasar|me atrasei|(estou|estamos|chegar|chego) ~ atrasad*|(pequeno|um) atraso(?! menstrual)
        (pres[oa]|parad[oa]) no transito|engarrafamento|vou chegar ~ (tarde|depois)|(chego|chegando) em \S+ minutos|estou a caminho
    """,
    Intent.FIT_IN: r"encaix(e|es|ar|a|inho)|(lista|fila) de espera|desistencia|se (alguem )?(desistir|desmarcar|cancelar|vagar|abrir (uma )?vaga)",
    Intent.PRIVACY: r"""
        lgpd|privacidade|protecao de dados|dados pessoais
        (apag*|exclu*|delet*|remov*|elimin*|copia|acess*|export*|guard*|armazen*|compartilh*|vend*|fazem com|usam) ~ (meus dados|meu cadastro|minhas informacoes|meu cpf|meu historico)
        (quais|que) (dados|informacoes) ~ (meus|minhas|sobre mim|guardam)|(meus dados|meu cpf) ~ (segur*|guardad*|apagad*|protegid*|exclu*)
    """,
    Intent.STOP_REMINDERS: r"""
        ^(por favor (, )?)?(parar|pare|parem|stop|sair|descadastrar)( [,.])?( por favor| obrigada)?$|descadastr*
        (par(a|e|ar|em) de|nao (quero|desejo) (mais )?|nao (me |precisa (me |mais )?)?)\ ?(me )?(mand|envi|receb)* (mais )?(ess[ea]s? |os |as |nenhuma? )?(mensage*|lembretes?|avisos?|notific*|nada|isso)
        (cancel*|desativ*|parar?|pare|chega|sem|tir*|nao quero( mais)?) (com |de )?(ess[ea]s |os |o )?(lembretes?|notificacoes|avisos)|(tir|remov)* ~ (da|dessa) lista(?! de espera)
    """,
    Intent.CANNOT_ATTEND: r"""
        nao (vou|vamos|vai|irei) (mais )?(poder|conseguir|dar)(?! (pagar|levar|fazer (o )?jejum))|nao (poderei|conseguirei|irei|comparecerei)
        nao (posso|consigo|da para|tenho como|vou) (mais )?(ir|comparecer)|(vou|terei que|ter que) faltar|imprevisto|nao vou( mais| nao)?(?= [,.]|$)|vou poder nao
    """,
    Intent.GIVE_UP: r"""
        desist(o|i)|deixa (para (la|depois|outra hora|a proxima)|quieto)|esquece(?= [,.]| isso| entao|$)|nao (quero|vou|preciso) mais( marcar| agendar| nada)?(?= [,.]| obrigada|$)
        nao (quero|vou) (marcar|agendar)(?= [,.]| agora| nada| mais| por|$)|(marco|vejo|agendo|procurar|marcar|marquei) (em )?(outr[oa] (lugar|clinica))|depois eu (marco|vejo|volto|agendo)|nao precisa mais|nao tenho (mais )?interesse|fica para (a )?proxima
    """,
    Intent.REPEAT: r"repet(e|ir)(?! (o|um|a) (exame|ultrassom))|repita|nao entendi|como assim|(mand*|fal*|envi*|mostr*|diz|explic*) ~ (de novo|novamente)|quais eram|^(ha|hein|o que|como) \?$|^\?$",
    Intent.OWN_APPOINTMENT: rf"""
        (quando|que horas?|que dia|qual|onde|esqueci|lembr*|confirmar|saber) ~ (meu|minha) (proxim[oa] )?{_VISIT}|(meu|minha) {_VISIT} ~ (quando|que horas?|que dia|marcad[oa]|agendad[oa]|confirmad[oa]|de pe|(hoje|amanha) \?)
        tenho ~ (marcad|agendad)[oa]s? ... \?|tenho (algo|algum\w* \S+) (marcad|agendad)*|(quando|que horas?|que dia) ~ (marquei|agendei|ficou)
    """,
    Intent.PRICE: r"precos?|valor|valores|custa|custam|custo|orcamento|quanto (e|fica|sai|esta|cobra*|seria|da|vou pagar|que)|(sai|fica|e|esta) (por )?quanto(?! tempo)",
    Intent.PAYMENT: r"pix|cartao(?! d[oe] (convenio|plano|sus|gestante|pre))|credito|debito|parcel*|dinheiro|boleto|pagamento|(como|onde|quando) ~ (pago|pagar|paga)|divide em",
    Intent.ADDRESS: r"endereco|localiza*|(onde|aonde) (fica|ficam|e|voces|esta|estao)|(fica|ficam|e) (onde|aonde)|como (chego|chegar|faco para chegar)|estacion*|(qual|que) (e )?(a |o )?(rua|bairro|andar|sala|local)|ponto de referencia|mapa",
    Intent.PREPARATION: r"prepar(o|os|acao|ar)|jejum|bexiga|(beber|tomar) agua|(posso|pode) (comer|beber|tomar cafe|fazer menstruada)|(que|precisa|preciso|devo|tem que) levar|que (eu )?levo|(precisa|preciso) de (pedido|guia|encaminhamento)|(quais|que) documentos?",
    Intent.COVERAGE: r"""
        (quais|que|qual) (os |sao os )?(convenios|planos)|cobre|cobertura|cobert[oa]|credenciad*|conveniad*|(trabalham?|atendem?) (com|por|pel[oa]) (o |a )?(convenio|plano|sus)
        (aceitam?|atendem?|pegam?) (o |a |meu |pel[oa] )?(convenios?|planos?|sus|particular|unimed|amil|bradesco|sulamerica|sul america|hapvida|cassi|ipe|geap|notre*|porto)
        aceitam? (?!(o |a )?(pix|cartao|credito|debito|dinheiro|boleto|cheque|parcel|pagamento|pedido|crianca|acompanhante|\d))\w+
    """,
    Intent.OPENING_HOURS: r"horarios? de (funcionamento|atendimento)|funcionam?(?= (de|a[os]?|n[oa]s?|ate|hoje|amanha|sabado|domingo|em|que) )|expediente|abre|abrem|abert[oa]s?|(horas?|quando) ~ fecham?|fecham? (que|as|para)|ate que horas?|(voces )?atendem (de |a[os]+ |n[oa]s? |em )?(sabados?|domingos?|feriados?|fim de semana|noite)",
    Intent.DOCTORS: r"(quais|que|quem) (sao )?(os |as )?(medic[oa]s|doutor[ea]s|profissionais|especialistas)|(qual|que) (e )?(o |a )?medic[oa]|quem (faz|atende|realiza|e o medico|e a medica)|tem (medica|medico|doutora)|corpo clinico",
    Intent.DURATION: r"quanto tempo (dura|demora|leva|de (exame|consulta))(?! (para |o )+(sair|result|laudo|ficar))|(dura|demora|leva) (quanto|muito \?)|duracao|e (demorado|rapido)",
    Intent.EXAMS: r"(quais|que) (sao )?(os |tipos de )?(exames|procedimentos|servicos|especialidades|ultrassons)|voces (fazem|realizam)|(fazem|realizam) \w+ ... \?|lista de exames",
    Intent.BARGAIN: r"desconto|descontinho|mais barato|mais em conta|precinho|promocao|negoci(ar|a)|(faz|fazer|faria|deixa|fecha|fecho|sai) por (r \$ )?\d\S*|(pago|dou|so tenho|posso pagar) (so )?(r \$ )?\d\S*|(abaix|baix|melhor)a*r? o (preco|valor)",
    Intent.MEDICAL_ADVICE: r"""
        (e|isso e|sera que e|seria) (normal|grave|perigoso)|(posso|devo|pode) (tomar|usar|parar) (?!agua|cafe|banho|o convenio|o plano|meu|cartao)\w+|(que|qual) (remedio|medicamento|pomada|dose)
        o que (significa|quer dizer|pode ser|eu tomo|tomar)|faz mal|(qual|que) exame ~ (devo|recomend*|indic*|melhor)|sera que (estou|tenho)|devo me preocupar
    """,
    Intent.ABUSE: r"idiota|imbecil|burr[oa]|otari[oa]|babaca|arrombad[oa]|desgracad[oa]|vagabund[oa]|retardad[oa]|fdp|vsf|vtnc|tnc|filh[oa] da puta|(se|te) f[ou]der|foda se|tomar no cu|(a|para a) merda|(sua|seu) (puta|vaca|lixo|merda|bosta|inutil|corno)|nudes?|gostosa",
    Intent.SPAM: r"ganhe|renda extra|clique (aqui|no link)|emprestimo|consignado|bitcoin|cripto*|apostas?|cassino|tigrinho|(foi|voce foi) (sortead|contemplad|selecionad)*|seguidores|trafego pago|marketing digital|oferta imperdivel|repasse (essa|esta)|proposta comercial",
    Intent.IS_ROBOT: r"(voce|isso|aqui|isto) (e|eh) (um |uma )?(robo|bot|ia|maquina|human[oa]|pessoa|gente|real|de verdade|inteligencia|automatic[oa]|atendente)|^e (um |uma )?(robo|bot|ia|human[oa]|pessoa)|(falando|falo|conversando) com (um |uma )?(robo|bot|ia|maquina|pessoa|human[oa]|gente|quem)|com quem (eu )?(falo|estou)|robo \?",
    Intent.QUESTION: r"\?|^(qual|quais|quanto|quantos|quando|onde|aonde|como|quem|sera|porque|o que|voces)|(queria|gostaria de|quero|preciso) saber|(uma|tenho|tirar) duvida",
}
_PATTERNS = {intent: pattern(cue) for intent, cue in _CUES.items()}
_OVERRULED = {
    Intent.STOP_REMINDERS: {Intent.CANCEL, Intent.GIVE_UP},
    Intent.FIT_IN: {Intent.CANCEL},
    Intent.GIVE_UP: {Intent.BOOK},
    Intent.INVOICE: {Intent.PAYMENT},
}
"""Where two share their words, the more particular one stands: "cancela os lembretes" cancels no appointment."""


def read_intents(text: str) -> frozenset[Intent]:
    said = spell(text)
    if not _SMALL_TALK.sub("", said).strip():
        if _THANKFUL.search(said.replace("tudo certo", "")) and "?" not in said:
            return frozenset({Intent.THANKS})
        if _GREETS.search(said):
            return frozenset({Intent.GREETING})
    found = {intent for intent, cue in _PATTERNS.items() if _asked(cue, said)}
    return frozenset(found.difference(*(_OVERRULED.get(intent, ()) for intent in found)))


def _asked(cue: re.Pattern[str], said: str) -> bool:
    """False for "não quero cancelar". A question keeps its topic: "não precisa de jejum?"."""
    return any(
        "?" in said[found.end() : found.end() + 2] or not _DECLINED.search(said[max(found.start() - 40, 0) : found.start()])
        for found in cue.finditer(said)
    )
