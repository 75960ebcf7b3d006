"""Whether a danger sign is reported as real and current, or is denied, long past, supposed or a figure of speech."""

import re
from dataclasses import dataclass

from language.intent._patterns import pattern

_REACH = 160
_COUNT = r"(\d+|uns|umas|alguns|algumas|um|dois|duas|tres|quatro|cinco|seis|sete|oito|nove|dez|muitos|varios)"
_FEELING = r"(rir|vergonha|fome|sede|sono|saudades?|medo|calor|frio|vontade|curiosidade|ansiedade|raiva|preguica|tedio|amor|amores|alegria|felicidade|emocao|inveja|cansaco|cansad[oa]|trabalhar|esperar|susto|pressa|nervoso|fofura|orgulho)"
_MONEY = r"(preco|precos|valor|valores|conta|orcamento|boleto|caro|reais|mensalidade)"

_HARMLESS = pattern(rf"""
    (exames?|coletas?|testes?|tipo|banco|doacao|doador|doadora|resultados?|beta|amostra|tipagem|fluxo|circulacao) (d[eo] )?sangue\w*|(tirar?|tirei|colher|colhe|colhem|colhi|coletar?|coletam|doar|doei|tiram) (o )?sangue|sangue (oculto|bom|frio|ferv*|de barata|[abo]+ (positivo|negativo)|e [abo]+)
    (dei|dando|dar|suei|suando|suar) (o )?(meu )?sangue|sangue de (jesus|cristo)|sangria desatada|(bolso|coracao|olhos?|carteira) ~ sangr*|gengiva ~ sangr*
    (quero |vou |estou |quase )?(morr*|mort[oa]|desmai*|infart*|enfart*|(me |se )?mat(ar|a|ando|ei|ou)|sumir|sem ar|passando mal|passei mal|sufocad[oa]|engasg*|chorando) (aqui )?de (tant[oa] )?{_FEELING}
    (infart*|enfart*|desmai*|avc|ataque cardiaco|ataque do coracao|treco|piripaque|sem ar|passei mal|morr*|engasg*|cai para tras) ~ (com|quando (eu )?(vi|soube|ouvi|falou|falaram)|ao ver|de ver|so de) ~ {_MONEY}
    {_MONEY} ... (infart*|enfart*|(quase|vou) (desmai*|tive um \S+|morr*)|me mat(a|ar|ando)|facada|sangr(a|ar|ou))(?= [,.]| kkk|$)|(e|que|foi) uma facada
    (vai|vao|ia|quer|querem) me matar (se|de|quando|kkk)|(chefe|mae|patroa|patrao|medica|medico|doutora|transito|calor|ansiedade|espera|curiosidade|trabalho|fila|demora) ~ me (mata|matar|matando|sufocando)|me matando (de|para|n[oa])
    (da|dar|dando|deu|der|evitar|que|foi|virou|maior|e uma|foi uma|baita) (uma |muita |tanta |essa |a maior |baita |maior )?dor de cabeca(?! (forte|muito|horr|que nao|insup))|dor de (cabeca|barriga) ~ (convenio|plano|burocracia|marcar|agendar|resolver)|(convenio|plano|burocracia) ~ dor de cabeca( \S+)?
    (dor|doi|doendo|doeu|doer|aperto) (muito |ate )?n[oa] (bolso|consciencia|alma)|dor de cotovelo|(dor|aperto|doi) no coracao (de|ter|em|por)|coracao (apertado|na mao)|(e|foi|que|sendo|um) (um )?parto
    (exame|ultrassom|transvaginal|procedimento|mamografia|biopsia|isso|preventivo) (\S+ )?(doi|vai doer|causa dor|da dor|machuca)( muito| demais)?|(doi|vai doer|doer)( muito)? (para )?(fazer|o exame|esse exame|\?)
    (bolsa|mochila) ... (ziper|alca|couro)|(ziper|alca) ~ bolsa( \S+)?|bolsa de (estudos?|valores)|(cano|pia|torneira|chuveiro|caixa|teto|carro|radiador|geladeira|garrafa|bebedouro) ... (vaz*|escorr*)( agua)?
    (celular|telefone|app|aplicativo|site|sistema|carro|computador|tela|bateria|internet|luz|link|mensagem|conversa) ~ (morr*|apag*|desmai*|engasg*|caiu|cai)( n[oa] \S+)?|(foto|imagem|pedido|letra) ~ (embac*|borrad*|apagad*|escur*)
    (contato|telefone|numero|reserva|saida) de emergencia|(transito|parad[oa]|pres[oa]|engarraf*) ... acidente( de \S+)?|acidente ~ (avenida|rodovia|estrada|pista|marginal|caminho|br|ponte|via)|emergencia (no trabalho|no servico|familiar|de trabalho|na familia|em casa e nao)
    (trabalho|trabalha|plantao|enfermeir[oa]|motorista|tecnic[oa]) ~ (samu|ambulancia|emergencia)|(rua|avenida|bairro|perpetuo|capela do|em|de) socorro|socorro ~ (que|como) ~ (caro|calor|demora|lind[oa]|fof[oa])|socorro (, )?kkk|derrame (articular|no joelho|pleural)
    nao (sei|consigo|estou conseguindo|posso|pode|quero|precisa|vou) mexer|nao (mexe|mexa|mexer) (n[oa]|em)|(agenda|clinica|rua|dia|semana) ~ moviment*|sumir (com|d[oa] (grupo|trabalho))|nao consigo (levantar|acordar) (tao )?cedo
""")
_FILLER = r"(estou|esta|estava|estao|estive|tenho|tem|tive|teve|tinha|tendo|tido|sinto|senti|sente|sentiu|sentindo|houve|ha|e|foi|era|com|de|mais|nenhuma?|qualquer|nada|sinal|sinais|sintomas?|tipo|um|uma|o|a|eu|ela|ele|me|se|vi|notei|apresent*|cheguei|chegou|quero|vou|penso|pensei|pensando|em|perda|perdi|perdendo|saiu|saindo|caso|episodio|risco|fico|fiquei|sofri|fui|vontade|intencao|precis*|chamar|entrei)"
_SYMPTOM = r"(dor|dores|febre|colicas?|sangramento|sangue|contrac\w+)"
_DENIED_BEFORE = re.compile(
    pattern(rf"(nao|nem|sem|nunca|jamais|nenhuma?|nada de|zero|parei de|descart*)( {_FILLER}){{0,5}}( {_SYMPTOM} (ou|e nem))?").pattern + " $"
)
_DENIED_AFTER = pattern(r"(eu )?(nao|nenhuma?|zero|nunca)( (tive|tenho|teve|tem|senti|sinto|houve)( mais| nao)?)?(?= [,.]|$)")
_DEGREE = pattern(r"^(\S+ ){0,2}(assim|tao|tanto|igual|dessas?|desse jeito)|^muito|^forte")
_NEGATIVE = pattern("nao|nem|sem|mal|nada|nunca")
_BREAK = pattern(r"[,.?]|mas|porem|so que|porque|pois|e(?= (agora|hoje|estou|esta|ontem|desde|nao|comec*|acabei|acabou))")
_NOW = pattern(r"estou|esta|estao|estamos|sinto|agora|hoje|ontem|anteontem|desde|acab(ei|ou) de|continu*|ainda|madrugada|ha pouco|nao para|comecou|sangrando")
_RECENT = pattern(r"agora(?! (ja )?(estou|esta) (tudo )?(bem|otim)| quero| preciso| gostaria)|(hoje|ontem)(?! (em dia|estou (bem|otim)|esta (tudo )?bem|quero))|agorinha|madrugada|ha pouco")
_AGAIN = pattern(r"(?<!nao )(voltou|voltaram|voltei a|piorou|piorando|continua)|(acontecendo|comecou|aconteceu|hoje|agora|sentindo|estou|esta) ~ (de novo|novamente|outra vez|igual\w*|mesm[oa]s? (coisa|jeito|sintomas?|dor))|nao (parou|passou|melhorou)|ate (hoje|agora)")
_LONG_AGO = pattern(rf"""
    (?<!desde o )(?<!desde a )(?<!desde )(ano|mes|semana) (passad[oa]|retrasad[oa])|(anos?|mes|meses|semanas|tempo) atras|(em|de) (19|20)\d\d
    (ha|faz|tem|a) (mais de |quase |uns |umas )?({_COUNT} )?(anos?|mes|meses|muito tempo|um tempo|tempos)(?! de (idade|vida|gest|grav))(?= [,.]|$| e | mas | que| eu| tive| ja)|(ha|faz) {_COUNT} (anos?|mes|meses|semanas)
    (outra|primeira|ultima|segunda) (gravidez|gestacao|vez)|(gravidez|gestacao|gestacoes|parto) (anterior|anteriores|passad[oa])|(n[oa]|d[oa]) (parto|gravidez|gestacao) d[oa]|(primeiro|ultimo|outro) (parto|filho)
    quando (eu |ela |ele )?(era|tinha|nasceu)|na (infancia|adolescencia|epoca|pandemia)|antigamente|no passado|(comeco|inicio) d[ao] (gravidez|gestacao|ano)|primeiro trimestre|(?<=ja )(tive|teve|sofri|tentei)
    em (janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro)
""")
_SETTLED = pattern(r"""
    (ja |hoje |agora )(estou|esta) (tudo )?(bem|otim[oa]|boa|bom|recuperad[oa]|curad[oa])|(tive|teve|recebi|recebeu|ganhei|deram) alta|(ja )?(fui|foi) (atendid|avaliad|liberad|medicad|tratad)*
    ja (fui|foi|passei|passou) (n[oa]|a|ao|pel[oa]|para o|para a) (medic[oa]|hospital|pronto|upa|maternidade|obstetra|ps|emergencia)|(ja )?(resolveu|resolvido|tratei|sarou|superei|recuperou|recuperei)
""")
_PAST = pattern(r"tive|teve|tinha|tiveram|estava|era|foi|fui|fiquei|houve|sofri|senti|sentia|perdi|cai|bati|\w{3,}(ei|ou|eu|iu|ava)")
_SUPPOSED = pattern(r"""
    (?<!sei )(?<!ver )(se|caso|quando) (por acaso )?(eu |ela |ele |a |o |voce |alguem |minha |meu |um dia |algum dia )?((paciente|pessoa|bolsa|bebe|gestante|pressao|barriga|mae|filh[oa]) )?(nao )?(me |se )?(tiver|tivesse|houver|der|for|estiver|vier|tenha|sinta|ocorra|aconteca|haja|sangre|estoure|rompa|entre|comece|(?!puder|quiser|matar|cortar|mexer|machucar|jogar|dor)\w{3,}(ar|er|ir|sse))
    em caso de|(?<!um )(?<!e )casos? de|(pode|podem|costuma|chega a|vai|exame) (me )?(causar?|dar?|provocar?|ter|haver|ocorrer|sangrar|doer)|(risco|chance|perigo|medo|receio) de(?! (estar|ser|que))|prevenir|prevencao|evitar|(quais|qual) ~ (sinais|sintomas)|como (saber|sei|identificar)|sonhei|li (que|sobre)|(curso|palestra|pesquisa|materia) (de|sobre)
    (voces )?(atendem?|fazem|tratam?|trabalham com)(?! (agora|hoje))
""")
_ON_RECORD = pattern(r"""
    historico|antecedentes?|sequelas?|rastre*|investig*|acompanh(ar|amento)|controle|tratamento|trato|retorno|revisao|pos|recuperando|faleceu|morreu|descartar|detecta*|diagnostico|indicacao|cid|hipotese
    (pediu|solicitou|passou|encaminhou|pedido) ... (por causa|por conta|devido|avaliar|causa)|(pedido|guia) ~ (diz|escrito|consta)|(remedio|exame|doppler|ultrassom|teste) (para|de)
""")
_SLIGHT = pattern(r"leve|levinh[oa]|fraquinh[oa]|de vez em quando|as vezes|de treinamento|normal da|cronic[oa]|controlad[oa]|menstrua(l|is)|quando menstruo")


def without_figures(said: str) -> str:
    """Blanks figures of speech, and the everyday senses of words such as "sangue" and "bolsa"."""
    return _HARMLESS.sub("_", said)


@dataclass(frozen=True)
class Mention:
    """A danger sign with the words around it."""

    sign: str
    before: str
    """From the start of its clause."""
    after: str
    """To the end of its clause."""
    around: str
    """The neighbouring clauses too."""

    @classmethod
    def of(cls, found: re.Match[str]) -> "Mention":
        left = found.string[max(found.start() - _REACH, 0) : found.start()]
        right = found.string[found.end() : found.end() + _REACH]
        return cls(found[0], _BREAK.split(left)[-1], _BREAK.split(right)[0].strip(), left + found[0] + right)

    @property
    def clause(self) -> str:
        return f"{self.before}{self.sign} {self.after}".strip()

    @property
    def denied(self) -> bool:
        if _NEGATIVE.match(self.sign):
            return False
        if denial := _DENIED_BEFORE.search(self.before):
            # "Nunca senti uma dor assim" and "não estou sangrando muito" both admit it.
            return not (_DEGREE.search(self.after) or ("nunca" in denial[0] and " tao " in self.sign))
        return bool(_DENIED_AFTER.match(self.after))

    @property
    def over(self) -> bool:
        if _AGAIN.search(self.around) or _NOW.search(self.before + self.sign):
            return False
        told_as_past = _PAST.search(self.clause)
        if not told_as_past or (_RECENT.search(self.clause) and not _LONG_AGO.search(self.clause)):
            return False
        if _LONG_AGO.search(self.clause) or _SETTLED.search(self.around):
            return True
        return bool(_LONG_AGO.search(self.around.partition(self.sign)[0])) and not _RECENT.search(self.around)

    @property
    def supposed(self) -> bool:
        return self._led_by(_SUPPOSED)

    @property
    def on_record(self) -> bool:
        """Named as history, or as what an exam was ordered for."""
        return self._led_by(_ON_RECORD) and not _NOW.search(self.after) and not _AGAIN.search(self.around)

    @property
    def slight(self) -> bool:
        return bool(_SLIGHT.search(self.clause))

    def _led_by(self, cues: re.Pattern[str]) -> bool:
        lead = self.before + self.sign
        return any(
            cue.start() <= len(self.before) and not _NOW.search(lead[cue.end() :].replace("sangrando", ""))
            for cue in cues.finditer(lead)
        )
