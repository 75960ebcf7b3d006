"""What patients ask whether a clinic has, takes or allows. Each line is one topic, in all the ways it is said."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from language.claims import _specialities
from language.claims._words import cue


class TopicKind(Enum):
    AMENITY = auto()
    """Also a rule of the house, or a paper that the clinic issues."""
    PAYMENT = auto()
    DISCOUNT = auto()
    SERVICE = auto()
    DOCUMENT = auto()
    """One that the patient must bring."""
    RESULT = auto()


@dataclass(frozen=True)
class Topic:
    kind: TopicKind
    words: re.Pattern[str]


_RESULT = r"(?:laudos?|resultados?)"
_KIN = r"(?:marido|espos[oa]|mae|pai|namorad[oa]|companheir[oa]|parceir[oa]|familia\w*|amig[oa]|alguem)"
_LISTINGS = {
    TopicKind.AMENITY: rf"""
        wi-? ?fi, (?<!sua )internet(?! banking), rede sem fio
        estacion\w+, garagem, (?:parar|deixar|guardar) o carro, vagas? (?:na rua|para (?:o )?carros?), zona azul
        manobristas?, valet
        bicicletario, paraciclo
        elevador\w*
        rampas?, acessibilidade, (?<!preco )(?<!valor )(?<!mais )acessive(?:l|is), cadeirantes?, cadeiras? de rodas,
            adaptad[oa]s?
        fraldario, trocador, trocar (?:a )?fralda
        brinquedo\w*, (?:espaco|area|cantinho) (?:kids|infantil|para (?:as )?criancas)
        (?:sala|espaco|cantinho) (?:de|para) amament\w+
        lanchonete, cantina, cafeteria, restaurante
        ar[- ]condicionado, climatizad[oa]
        libras, interpretes?, tradutor\w*
        (?<!\d )metro, estacao
        (?:pontos?|paradas?|linhas?) de onibus
        vans?, traslado, transporte (?:gratuito|proprio)
        animais, animal, pets?, cachorr\w+, cao, caes, gat(?:o|inho)s?
        acompanhantes?, (?:vir|ir|entrar) acompanhad[oa], (?:levar|trazer|(?:vir|entrar) com) (?:\w+ ){{0,2}}{_KIN},
            {_KIN} (?:nao )?podem? (?:entrar|assistir|acompanhar)
        film\w+, grav(?:ar|amos|acao|ad[oa]), (?<!por )(?<!chamada de )videos?(?! ?chamada), fotograf\w+,
            tirar fotos?(?! d[oa] (?:pedido|guia|cart))
        pen ?drive, dvd, cd
        toler\w+, (?:minutos|min) de atraso, (?:pode|se) atrasar
        multas?, taxas?(?! de (?!cancel|falta|remarc|agend|reserv)),
            cobr\w+ (?:\w+ ){{0,2}}(?:falta|cancelamento|remarcacao)
        ordem de chegada, sem (?:hora marcada|agendar|agendamento previo)
        cheg\w+ (?:\w+ ){{0,5}}(?:(?:minutos|min|hora|pouco) antes|antecedencia|mais cedo)
        retorno (?:\w+ ){{0,4}}\d+ dias, \d+ dias (?:\w+ ){{0,3}}retorno, direito a (?:um )?retorno
        atestados?, declarac(?:ao|oes), comprovante de comparecimento
        notas? fisca(?:l|is), nfs?-?e?
        recibos?, reembols\w+
        (?:por|pelo|no|via) (?:seu )?e-?mail
        (?:aplicativo|app)(?! d[eo] (?!paciente)), portal, site,
            {_RESULT} (?:\w+ ){{0,4}}(?:on-?line|internet)
        {_RESULT} (?:\w+ ){{0,4}}(?:whats\w*|zap), (?:envi|mand)\w+ (?:\w+ ){{0,2}}{_RESULT} por aqui
    """,
    TopicKind.PAYMENT: r"""
        pix
        dinheiro, especie
        cart(?:ao|oes)(?! d[aeo] (?!credito|debito)| nacional), credito, debito, maquininha
        boletos?
        cheques?
        transferencia bancaria, ted, deposito
        vale[- ](?:alimentacao|refeicao), ticket
        picpay, paypal, mercado pago, bitcoin, cripto\w*, dolar\w*, euros?
        parcel\w+, divid\w+ (?:\w+ ){0,3}em, em (?:ate )?\w+ ?(?:x|vezes)
        sem juros
        (?:pag|cobr|ped)\w+ (?:\w+ ){0,3}(?:antecipad\w+|adiantado|sinal), caucao
    """,
    TopicKind.DISCOUNT: r"""
        descont\w+, abatimento, precinho, (?:preco|valor) (?:especial|social), metade do (?:preco|valor), promoc\w+
        pacotes?, combos?
    """,
    TopicKind.SERVICE: r"""
        domicili\w+, em casa, home care
        teleconsultas?, telemedicina, on-?line, a distancia, video ?chamada, por video, remot[oa]
        pronto[- ](?:socorro|atendimento), plantao
        laborator\w+, coletas?, exames? de (?:sangue|urina), hemograma, analises clinicas
        vacin\w+, imuniz\w+
        ultrass\w+, ultra-som, ecografias?, usg?
        raios?[- ]?x, radiografias?, rx
        mamografias?
        ressonancias?, rm
        tomografias?, tc
        eletrocardiogramas?, ecg, eletro
        papanicolau, preventivo, citologia
        partos?, cesar\w+
    """.rstrip()
    + _specialities.LISTING,
    TopicKind.DOCUMENT: r"""
        (?<!ser )(?<!foi )(?<!mesmo com o )pedidos?(?: medicos?)?, encaminhamento, requisicao,
            (?:solicitacao|prescricao) medica, guia
        comprovante de (?:residencia|endereco)
        certidao
        (?:carteira|cartao|caderneta) de vacin\w+
        cartao (?:do sus|nacional)
    """,
    TopicKind.RESULT: f"{_RESULT}, exames? fica\\w* prontos?",
}
TOPICS = tuple(
    Topic(kind, cue(listing))
    for kind, listings in _LISTINGS.items()
    for listing in re.split(r"(?<!,)\n", listings.strip())
)
