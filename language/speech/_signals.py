"""What a caller says about the call itself: "alô?", "repete", "tchau", or half a sentence."""

import re
from enum import Enum, auto

from language._text import fold


class Signal(Enum):
    SLOWER = auto()
    REPEAT = auto()
    GOODBYE = auto()
    THAT_IS_ALL = auto()
    WHO_IS_IT = auto()
    HELLO = auto()
    HOLD_ON = auto()
    GO_ON = auto()


_CUES = {
    Signal.SLOWER: r"(?:mais )?(?:devagar(?:zinho|inho)?|pausad\w+|lento)|com calma|muito (?:rapido|depressa)",
    Signal.REPEAT: (
        r"h+a+n?|a+h?n+|hein|hem|^(?:como|o que|que)(?: e| que| foi| voce| a senhora| disse| falou)*$"
        r"|repet\w+|repita|(?<!obrigad[ao] )(?:de novo|outra vez|novamente|mais uma vez)|mais alto|perdao"
        r"|nao (?:(?:to|tou|estou|consegui|consigo|deu pra|deu para|da pra) )?(?:te |lhe )?"
        r"(?:entend|ouv|escut|compreend)\w+|(?:muito )?(?:baix|cortan|picot|falhan|chian)\w+|cortou|falhou"
    ),
    Signal.GOODBYE: (
        r"(?:tchau|xau|chau|txau|tchauzinho|adeus)|ate (?:logo|mais|breve|a proxima)"
        r"|(?:vou|pode|ja vou) deslig\w+|(?:fi(?:ca|que)|vai) com deus|passar bem|bom (?:trabalho|servico|descanso)"
        r"|(?:eu )?(?:ligo|volto a ligar|vou ligar) (?:depois|mais tarde|outra hora|outro dia|amanha)"
        r"|depois eu ligo"
    ),
    Signal.THAT_IS_ALL: r"(?:so|somente|era) isso|e so|mais nada|nada mais|nao precisa|por (?:hoje|enquanto)",
    Signal.WHO_IS_IT: (
        r"quem (?:fala|e|(?:ta|esta) falando)|(?:de onde|com quem) (?:fala|e|(?:eu )?falo|(?:ta|esta|to|estou) falando)"
        r"|d[ao] (?:clinica|consultorio|policlinica)"
    ),
    Signal.HELLO: r"alo+|oi|ola|(?:me )?(?:ouvindo|escutando|ouve|escuta)|tem alguem|(?:ta|esta) (?:ai|na linha)",
    Signal.HOLD_ON: (
        r"(?:es)?per[ae](?:i)?|calma|aguard[ae]|pare|^para$|(?:um |1 )?(?:moment|minut|instant|segund|pouqu)inho"
        r"|(?:um|1) (?:momento|minuto|instante|segundo|pouco)"
        r"|(?:vou|deixa eu|deixe eu|to|estou) (?:pega|busca|procura|acha|anota)\w+(?: (?:[ao]s?|uma?|meus?|minhas?))*"
        r"(?: (?:document|carteir|oculos|caneta|pape|pedido|dados|agenda|identidade|bolsa|cartao|guia|cpf|rg)\w*)?"
    ),
    Signal.GO_ON: r"continu\w+|prossiga|prosseguir|segue|siga|o resto|pode (?:falar|dizer)",
}
"""In an utterance with several, the first listed here wins."""
_FILLER = re.compile(
    r"a|ah|ai|aqui|amem|bem|bom|beijos?|abraco|certo|da|desculp[ae]|deus|abencoe|direito|diz|dizer"
    r"|e|eh|entao|esta|eu|fal[ae]|falar|falando|favor|filh[ao]|gentileza|hum|isso|la|ligacao|mais|me|meu|mesmo|mim"
    r"|minha|moc[ao]|muito|nada|nao|ne|o|obrigad[ao]|brigad[ao]|ok|para|pode|poderia|por|pouco|pra|querida|senhora"
    r"|so|ta|tudo|um|valeu|viu|voce|era|ja|ue|te|lhe|que|disse|falou"
)
_ANY_CUE = re.compile(r"\b(?:{})\b".format("|".join(f"(?P<{one.name}>{_CUES[one]})" for one in _CUES)))
_A_QUESTION = re.compile(
    r"^(?:(?:e|ah|mas|oi|ola|moca|escuta|olha|entao|por favor|bom dia|boa tarde|boa noite|me diz) )*"
    r"(?:qual|quais|quant[oa]s? (?!antes|mais)|a?onde|que (?:horas?|dia|convenio)|sera que|voces|da pra|tem como"
    r"|precisa|aceita|atende|quando (?:e|foi|fica|sera|que)|como (?:e|faco|funciona|que|chego|pego)"
    r"|tem (?!que|sim|nao))(?:s?\b|(?<= ))|\b(?:quando e|e quando|e quanto|fica quanto|e onde|fica onde|que horas)$"
)
_GREETING = re.compile(r"\bbo[am] (?:dia|tarde|noite)\b")
_LONGEST = 160
_LEADS_ON = re.compile(
    r"\b(?:mas|mais|porem|so|que|e|ou|se|porque|pois|quando|eu|o|a|os|as|de|do|da|em|no|na|para|pra|pro|por|com|sem"
    r"|meu|minha|(?<!\bda )(?<!\ba )uma|desde|tipo|sera|queria|acho)$"
)


def read_signal(text: str) -> Signal | None:
    """None unless the utterance says nothing else."""
    said = _plain(text)
    if len(said) > _LONGEST or not all(map(_FILLER.fullmatch, _GREETING.sub(" ", _ANY_CUE.sub(" ", said)).split())):
        return None
    found = {cue.lastgroup for cue in _ANY_CUE.finditer(said)}
    return next((signal for signal in _CUES if signal.name in found), None)


def is_unfinished(text: str) -> bool:
    """Whether it stops in mid-sentence, as "sim, só que eu" does."""
    said = _plain(text)
    is_whole = re.search(r"\b(?:sou eu|ate mais|nada mais|e so|o que)$", said) or said == "e"
    return text.rstrip().endswith(("...", "…", "-", "—")) or (bool(_LEADS_ON.search(said)) and not is_whole)


def with_question_mark(text: str) -> str:
    """Some recognisers write no punctuation, and the readers know a question by its mark."""
    return f"{text.rstrip(' .')}?" if "?" not in text and _A_QUESTION.search(_plain(text)) else text


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", fold(text)))
