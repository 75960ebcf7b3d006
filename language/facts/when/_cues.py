"""The words that say how a day or an hour stands for her: "só posso", "não dá", "trabalho". Leaves CUE."""

import re
from typing import NamedTuple

from language.facts._grammar import BREAK, ParsedMessage, words
from language.facts._tokens import Token
from language.facts.when._parts import TURNING, Stance


class Cue(NamedTuple):
    stance: Stance
    reach: int = 8
    """How many words, other than fillers, may stand between it and a mention that follows."""
    looks_back: bool = True
    """Whether it may be about the mention before it."""
    is_weak: bool = False
    """Whether it gives way to any other cue."""
    is_negated: bool = False


EXCEPT = Cue(Stance.REFUSED, 0, looks_back=False)
FILLERS = words(
    "de|da|do|das|dos|a|as|o|os|ao|aos|na|no|nas|nos|em|pela|pelo|para|dia|dias|parte|periodo|turno|horario|horarios|h|"
    "eu|mim|me|ela|ele|gente|que|ja|ainda|tambem|sempre|mais|muito|meio|bem|toda|todo|todas|todos|inteiro|inteira|e|"
    "esse|essa|nesse|nessa|ser|seja|for|sendo|seria|ir|vir|ter|vou|vai|ia|estou|esta|estar|estarei|fica|ficar|tenho|como|"
    "geralmente|normalmente|infelizmente|acho|la|ai|aqui|nada|chegar|comparecer|dou|mesmo|feira|NUMBER|SAID|minha|meu|se"
)
_CAN = (
    "posso|pode|podia|poderia|podemos|poderei|poder|puder|consigo|consegue|conseguir|conseguimos|conseguiria|dar|daria|"
    "der|rola|serve|servem|quero|queria|quer|gostaria|gosto|prefiro|prefere|preferia|preferencia|preferencialmente|"
    "melhor|ideal|bom|boa|otimo|perfeito|legal|possivel|disponivel|disponibilidade|tempo|sobra|resta|tranquilo|ok|"
    "sobram|restam|aproveitar|funciona|funcionam|ajuda|condicao|condicoes|sim|carona"
)
_ASKING = (
    "marcar|marca|marque|marquem|agendem|reserve|reserva|reservar|bote|desejo|aceito|agendar|agenda|agende|"
    "remarcar|repor|encaixar|encaixe|encaixa|bota|coloca|deixa|cabe|preciso|precisa|precisava|vaga|"
    "precisaria|solicito|vagas|vaguinha|horariozinho|combinei|combinamos"
)
_WORK = (
    "trabalho|trabalhando|trabalha|trabalhar|trabalhamos|servico|expediente|estudo|estuda|estudando|aula|aulas|plantao|"
    "plantoes|faculdade|facul|escola|colegio|creche|curso|estagio|emprego|escritorio|loja|firma|empresa|academia|"
    "reuniao|reunioes|compromisso|compromissos|culto|missa|igreja|rodizio|leciono|obra|roca"
)
_AWAY = (
    "viajando|viagem|ocupada|ocupado|ocupadas|ocupados|ausente|embarcado|embarcada|durmo|dorme|dormindo|cuido|cuidando|"
    "preso|presa"
)
_EVENTS = "cirurgia|operacao|retorno|casamento|pericia|admissao|posse|concurso|voo|prazo|internacao|formatura"
_RIDES = "onibus|van|carro|conducao|transporte|lotacao|barco|lancha|balsa"
_LEXICON = {
    word: cue
    for group, cue in (
        (_CAN, Cue(Stance.WANTED)),
        (f"{_ASKING}|tem|teria|tiver|atende|atendem", Cue(Stance.WANTED, 99)),
        ("so|somente|apenas|unico|unica", Cue(Stance.WANTED, looks_back=False)),
        (
            "livre|livres|folga|folgo|folgas|folgar|ferias|desocupada|desocupado|liberada|liberado|liberou|intervalo|janela|"
            "janelas|brecha|abono|teletrabalho",
            Cue(Stance.FREE),
        ),
        (
            "ruim|dificil|complicado|complicada|complica|impossivel|pessimo|inviavel|apertado|corrido|corrida|correria|"
            "TOO|indisponivel|lotado|lotada|cheio|cheia|atrapalha|odeio|detesto|horrivel|descarta|descartado|"
            "descartada|impossibilitada|impossibilitado|enrolada|enrolado|pior|puxado|pesado|sufoco",
            Cue(Stance.REFUSED, 1),
        ),
        ("menos|exceto|tirando|salvo|excecao", EXCEPT),
        ("sem|inves|nem", Cue(Stance.REFUSED, 0, looks_back=False)),
        ("evitar|evita|evite|evitando|tira|pula|fugir", Cue(Stance.REFUSED, 1, looks_back=False)),
        (f"{_WORK}|{_AWAY}|fora", Cue(Stance.BUSY, 5)),
        (
            "entro|entra|pego|busco|buscar|comeco|comeca|comecam|abro",
            Cue(Stance.STARTS, 5),
        ),
        ("saio|sai|chega|sair|largo|larga|termino|termina|acaba|acabo|fecho|deixo|saindo|libero", Cue(Stance.ENDS, 5)),
        ("viajo|viajar|viaja|viajamos|embarco|embarca|embarcamos|embarcar", Cue(Stance.LEAVES, 5)),
        ("chego|regresso|volto|volta|voltar|voltamos|voltando|recebo|desembarco|desembarca", Cue(Stance.ARRIVES, 4)),
        ("opero|operar|vence|vencer|expira|casar", Cue(Stance.EVENT, 5)),
        (
            "fiz|fez|fui|foi|tive|estive|operei|passei|faltei|perdi|comecou|desde|tomei|senti",
            Cue(Stance.PAST, 3, False),
        ),
        (
            "dor|dores|doi|doendo|sinto|sente|sentindo|tosse|febre|tontura|enjoo|acordo|acordei|acordou|acorda|dormir|"
            "tomo|toma|piora|coceira|azia|ronco|ronca|incha|urinar|colica|crise|crises|insonia",
            Cue(Stance.STORY, 5),
        ),
    )
    for word in group.split("|")
}
_NOUNS = words(f"{_WORK}|viagem|ferias")
_NEGATIONS = words("nao|nunca|jamais|nada")
_NARRATES = re.compile(
    r"(?!pedi|mand|pass|solicit|indic|fal|liber|marc|sobr|receit|recomend|sugeri|orient|encaminh|precis|quer|quand|pag"
    r"|est|comec|inici|cheg|termin|pod)"
    r"(?:[a-z]{3,}(?:ei|ou|eu|iu|aram|eram|ando|endo|indo)|teve|caiu)"
)
"""A verb in the past or the gerund, other than those with which an exam is ordered."""
_POLITE = words("pode|poderia|da|daria|consegue|rola|tem|teria|teriam")
_NEGATED = {
    Stance.WANTED: Stance.REFUSED,
    Stance.FREE: Stance.REFUSED,
    Stance.REFUSED: Stance.WANTED,
    Stance.BUSY: Stance.FREE,
    Stance.ENDS: Stance.REFUSED,
    Stance.ARRIVES: Stance.REFUSED,
    Stance.STARTS: Stance.FREE,
    Stance.LEAVES: Stance.FREE,
}
_COMMITMENTS = words("tenho|faco|fico|levo")
_ACTIVITY = re.compile(
    r"\w*(terapia|dialise|ista)|fisio|fono|quimio|radio|pilates|hidro\w*|natacao|ingles|bale|ballet|futebol|judo|"
    r"[iy]oga|treino|ginastica|danca|prova|provas|audiencia|faxina|diaria|entrega|entregas|cliente|clientes|"
    r"paciente|pacientes|catequese|ensaio|psicolog[ao]|festa|aniversario|evento|congresso|treinamento|curativo|"
    r"bico|hora|outr[ao]|casa|neto|neta|netos"
)
"""These fill her time: "terça tenho fisioterapia". Of any other thing that she has, we cannot tell."""
_CIRCUMSTANCES = words("eu|ele|ela|estou|estarei|vou|meu|minha")
_BEFORE_A_NOUN = words("com|meu|minha|meus|o|a|os|as|em|no|na|de|para|estar|NUMBER")
_NO_COMMITMENT = words(
    "pagar|pago|fazer|passar|querer|precisar|precisando|querendo|pensando|procurando|nome|filho|filha|mae|pai|"
    "pedido|guia|plano|convenio|interesse|pressa|urgencia|encaminhamento|receita|particular|questao|exame|consulta"
)


def mark_cues(sentence: ParsedMessage) -> None:
    _mark_phrases(sentence)
    tokens, marked, at = sentence.tokens, list[Token](), 0
    while at < len(tokens):
        token = tokens[at]
        cue, last = _negated(tokens, at) if token.word in _NEGATIONS else (_cue(tokens, at, marked), at)
        marked.append(Token("CUE", token.start, tokens[last].end, cue) if cue else token)
        at = last + 1
    sentence.replace(marked)


def _mark_phrases(sentence: ParsedMessage) -> None:
    sentence.take(
        "nao tem|ha|vejo problema",
        "sem problema|problemas|falta",
        "- me|se|lo|los|lhe|nos",
        "nao sei se?",
        "se nao for incomodo|pedir|atrapalhar|problema",
        "nao e? urgente",
        "pelo|ao|ou menos",
        f"ou nao [{BREAK}]",
        "nem que",
        "desde que",
        f"nao essa|esta|esse|este [{BREAK}]",
        "por volta",
        "so que",
        "fora do expediente [:|,]",
        "de|sou de? fora [!MENTION]",
        "em|de jejum",
        "[marcar|agendar|remarcar|repor|quero|queria|teria] a|as|essa|minha|minhas|NUMBER? aula|aulas",
        "[¶|voces] tem aula|aulas [MENTION|na|no|de|a|as]",
    )
    sentence.mark("nem", True, "nem? muito menos", "nem? tampouco")
    sentence.mark("CUE", EXCEPT, "a nao ser", "que nao seja|for|caia", "longe [de|do|da|das]")
    sentence.mark(
        "ou", True, "se|caso nao tiver|tenha|der|puder|houver|for|rolar possivel|vaga?", "senao", "[,|.|ou] se nao"
    )
    _drop_polite_negations(sentence)
    if "?" in sentence.text:  # She asks about our agenda, and does not tell of hers.
        sentence.mark("CUE", Cue(Stance.WANTED), "[MENTION] esta|estaria livre [.]")
    sentence.mark("CUE", Cue(Stance.PAST, 3, looks_back=False), "ia|vinha|fazia|costumava [de|na|no|aos|as|MENTION]")
    if sentence.has("livre|brecha|janela|enquanto|quando"):  # The child's school hours are the mother's free ones.
        sentence.mark("CUE", Cue(Stance.FREE), "fica|ficam|esta|estao|tao na|no escola|creche|colegio|escolinha")
    sentence.mark("CUE", Cue(Stance.BUSY, 4), "[KIN|ele|ela] faz _ [MENTION|de|na|as|toda|nas]")
    sentence.mark("CUE", EXCEPT, "[MENTION] fora [MENTION]")
    sentence.mark("CUE", Cue(Stance.UNKNOWN, 3, looks_back=False), "ia|iria pedir|marcar|agendar|querer")
    if sentence.has("num|nao tem|teria ... ... MENTION nao"):  # "Não tem vaga sexta não"
        sentence.take(f"[MENTION] nao [{BREAK}]")
    for stance, patterns in {
        Stance.REFUSED: (
            "nao tem|tenho|ha como|jeito|condicao|condicoes|chance",
            "sem chance|condicao|condicoes",
            "nem pensar",
            "nao tem|tenho quem|ninguem",
            "de jeito nenhum",
            "fora de cogitacao|questao",
            "nao dou conta",
            "nao vai? da|poco",
            "estou|fico|estar|estarei sem [!MENTION|tempo]",
            "sem tempo",
            "tenho? medo|receio de sair|andar|dirigir|ir",
            "[MENTION] esquece|esqueca",
            "prefiro|melhor|acho que? nao [¶|.|,]",
        ),
        Stance.FREE: (
            "nao tem|tenho|tera|havera aula|escola|expediente",
            "faco|estou|fico|trabalho de|em? home office",
        ),
        Stance.WANTED: (
            "nao tem|teria|teriam|haveria|ha [!aula|escola|expediente]",
            "doutora|doutor|medica|medico|clinica|voce|voces|quem ... trabalha|trabalhando|trabalhar|trabalham",
            "[MENTION|so|me|ja|ai|que] da [!MENTION|minha|semana|clinica]",
            "da [para|certo]",
            "fico|ficarei [MENTION]",
            "tem|teria|tenho que ser",
            "vou? estou|estarei|estar|fico|ficar na cidade|capital",
            "estou? a disposicao",
            "so sai|saio de casa",
            "tenho quem",
            f"[KIN|e|vai|que] me leva|levar|traz|trazer|acompanha|acompanhar [{BREAK}|MENTION]",
            "estar|estarei|estaremos|venho|passo por? ai na? cidade?",
            "levo ele|ela [MENTION|na|no]",
            "tenho NUMBER? opcao|opcoes|datas",
            "me deu|deram [MENTION]",
        ),
        Stance.STARTS: (
            "preciso|que estar saindo",
            "sair dai",
            "preciso|que|devo de? sair|terminar|acabar|voltar|estar",
            f"chego|chegar|vou|ir|saio no|na|para|ao o|a? {_WORK}",
            "que termine|acabe",
            "ter saido|terminado|acabado",
            "bato|bater o? ponto",
            "que pegar",
            f"{_RIDES} ... volta|retorna",
            "me pega|busca",
            "preciso|que estar livre|liberada|liberado",
        ),
        Stance.BUSY: ("[e] vou [MENTION]",) if sentence.has("pego|entro|comeco") else (),
        Stance.LEAVES: ("saio de viagem", "vou embora", "me mudo"),
        # To be free, or to be away? To be here, or elsewhere?
        Stance.UNKNOWN: ("saio|entro|sai|entra de ferias", "ferias comeca|comecam|acabam|terminam", "fico em [!casa]"),
        Stance.ARRIVES: (
            "retorno de|da|das viagem|ferias",
            "[so|e|eu] retorno",
            "de volta",
            "exame|exames|resultado|resultados|laudo so? sai|saem",
            "fica|ficam|ficar pronto|pronta|prontos",
            "chega|chegamos em _",
            "salario|pagamento|dinheiro|beneficio|aposentadoria so? cai|sai|entra",
            "cartao so? vira",
            "tenho|terei|ter o? dinheiro",
        ),
        Stance.EVENT: (
            f"minha|meu|tenho|o|a|NUMBER {_EVENTS} ... e|sera|marcada|marcado|agendada|agendado|ficou",
            f"tenho|minha|meu|fazer|faco NUMBER|a|o? {_EVENTS}",
            "minha|meu consulta|viagem|medico ... e|sera|marcada|marcado|agendada|agendado",
            "tenho NUMBER? consulta|medico",
            "para o|a|minha|meu? cirurgia|casamento|concurso|viagem|prova|pericia [do|de|da]",
            "vale|valido|valida|validade",
            "levar|mostrar|apresentar no|na|para|ao o|a|meu|minha? medico|medica|doutor|doutora [MENTION|no|na]",
            "ver o|os resultado|resultados|laudo [MENTION|no|na|ate]",
            "remedio|remedios|receita|medicacao acaba|acabam|termina",
        ),
    }.items():
        sentence.mark("CUE", Cue(stance, 6), *patterns)
    sentence.mark(
        "CUE", Cue(Stance.REFUSED, 0, looks_back=False), "em|no vez|lugar", "melhor do? que", f"[{BREAK}|SAID|mas] fora"
    )


def _cue(tokens: list[Token], at: int, marked: list[Token]) -> Cue | None:
    word = tokens[at].word
    if word in _NOUNS and not _is_her_occupation(marked):
        return None
    if word == "tem" and ((what := _unknown_object(tokens, at)) or tokens[at + 1].word == "feira"):
        if tokens[at - 1].word in {"ele", "ela", "KIN"}:
            return Cue(Stance.BUSY if _ACTIVITY.fullmatch(what) else Stance.UNKNOWN, 4)
        if tokens[at - 1].word == "MENTION":  # "Quinta tem ultrassom?" asks, and "quinta tem novena" tells.
            return None
    if word in _LEXICON:
        return _LEXICON[word]
    if _NARRATES.fullmatch(word):
        return Cue(Stance.STORY, 4, looks_back=False)
    if word not in _COMMITMENTS | _CIRCUMSTANCES or not (what := _unknown_object(tokens, at)):
        return None
    if word in _COMMITMENTS:
        return Cue(Stance.BUSY if word != "tenho" or _ACTIVITY.fullmatch(what) else Stance.UNKNOWN, 4)
    return Cue(Stance.UNKNOWN, 3, is_weak=word in {"meu", "minha"})


def _unknown_object(tokens: list[Token], at: int) -> str:
    what = next((token.word for token in tokens[at + 1 : at + 4] if token.word not in _BEFORE_A_NOUN), "")
    return what if _is_unknown(what) and what not in _NO_COMMITMENT else ""


def _is_her_occupation(before: list[Token]) -> bool:
    """Whether the noun that comes next is one. It is not in "saio do trabalho" or "exame para a empresa"."""
    *earlier, link = [token.word for token in before[-4:] if token.word not in {"meu", "minha", "o", "a"}] or [""]
    if link in {"de", "do", "da", "das"}:
        return earlier[-1:] in (["horario"], ["h"], ["dia"], ["estou"], ["estar"], ["estarei"], ["MENTION"])
    is_going = any(token.word == "CUE" and token.value.stance in TURNING for token in before[-4:])
    return link != "para" and not (link in {"no", "na"} and (is_going or earlier[-1:] == ["CUE"]))


def _drop_polite_negations(sentence: ParsedMessage) -> None:
    """ "Não pode ser sexta?" and "tem sexta não?" ask for Friday."""
    if "?" not in sentence.text:
        return
    tokens, kept, is_asked = sentence.tokens, [], False
    for at in reversed(range(len(tokens))):
        word = tokens[at].word
        if word in words(f"{BREAK}|mas|porque"):
            is_asked = "?" in sentence.text[tokens[at].start : tokens[at].end + 2] and word == "."
        is_polite = word == "nao" and (
            tokens[at + 1].word == "." or (tokens[at + 1].word in _POLITE and tokens[at - 1].word != "MENTION")
        )
        if not (is_asked and is_polite):
            kept.append(tokens[at])
    sentence.replace(kept[::-1])


def _is_unknown(word: str) -> bool:
    return word.islower() and word not in FILLERS and word not in _LEXICON and word not in _NEGATIONS


def _opposite(cue: Cue) -> Cue:
    stance = _NEGATED.get(cue.stance, cue.stance)
    return Cue(stance, 3, is_negated=stance is Stance.REFUSED)


def _negated(tokens: list[Token], at: int) -> tuple[Cue | None, int]:
    """What a negation makes of the verbs after it ("não vou poder sair"), and where they end."""
    cue, last = None, at
    for ahead, token in enumerate(tokens[at + 1 : at + 8], at + 1):
        found = token.value if token.word == "CUE" else _LEXICON.get(token.word)
        is_an_exception = found is EXCEPT or token.word in {"so", "somente", "apenas", "nem"}
        if is_an_exception or (cue and token.word in {"e", "prefiro", "quero", "pode"}):
            break
        if found and not (cue and found.stance is Stance.STORY):
            cue, last = cue or _opposite(found), ahead
        elif found or token.word not in FILLERS:
            # "Não tenho convênio" is about something else, and a bare "não" is about the mention beside it.
            is_about_a_word = token.word.islower() and token.word not in {
                "porque",
                "mas",
                "pois",
                "entao",
                "por",
                "viu",
            }
            if not cue and is_about_a_word:
                is_vague = token.word not in _NO_COMMITMENT and tokens[at].word == "nao"
                return Cue(Stance.UNKNOWN, 2, is_negated=True) if is_vague else None, at
            break
    if cue or tokens[at].word != "nada":
        return cue or Cue(Stance.REFUSED, 0), last
    asks = tokens[at - 1].word in {"CUE", "tem", "teria", "mais"}  # "não tem nada de tarde?"
    return None if asks else Cue(Stance.REFUSED, 0, looks_back=False), at
