"""Whether each day or hour that is named is wanted, ruled out, or taken back."""

from dataclasses import dataclass, field

from language.facts._grammar import BREAK, Sentence
from language.facts._tokens import Token

_DAYS = frozenset({"DAYS", "WEEKDAYS", "PROBLEM"})
_HOURS = frozenset({"TIME", "HOURS"})
_JOINERS = frozenset(
    "e ou nem de da do das a as o ao na no nas nos aos pela pelo parte periodo turno em dia / -".split()
)
_FILLER = (
    "ser|ir|vir|marcar|fazer|para|mim|eu|de|da|do|das|a|as|o|ao|aos|na|no|nas|nos|pela|em|dia|mais|muito|nada|toda|todo|"
    "que|seja|for|horario|parte|periodo|ja|tambem|nem|infelizmente|como|comparecer|sair|esse|essa|me|vou|vai|e|sempre"
)
_ABLE = "posso|pode|consigo|consegue|da|dar|quero|queria|poder|conseguir|rola|serve|gosto|poderei|estarei|estou|estar|seja|for|sendo|ser|atende|ajuda"
_BUSY = "trabalho|trabalhando|trabalha|estudo|estuda|viajo|viajando|viajar|ocupada|ocupado|aula|plantao|compromisso|faculdade|reuniao"
_BAD = "ruim|dificil|complicado|complica|impossivel|pessimo|inviavel|apertado|corrido"


@dataclass
class Mention:
    """Days and hours named in one breath: "terça ou quinta de manhã"."""

    days: list[Token] = field(default_factory=list)
    hours: list[Token] = field(default_factory=list)
    alternatives: bool = False
    """Whether "ou" stands between two of its days."""


def read_mentions(sentence: Sentence) -> tuple[list[Mention], list[Mention]]:
    """What is wanted and what is ruled out, once corrections have been applied."""
    _gather(sentence)
    _mark_refusals(sentence)
    sentence.mark(
        "CORRECTION",
        True,
        f"nao [{BREAK}|MENTION]",
        "alias|digo|ops|opa|errei|corrigindo|correcao|perdao|desculpa|esquece|enganei|confundi|pera|perai",
        "na verdade|real",
        "quer|quis dizer",
        "pensando bem|melhor",
        f"[{BREAK}|ou] melhor",
        "mudei de ideia",
    )
    wanted: list[Mention] = []
    correcting = False
    for token in sentence.tokens:
        correcting = correcting or token.word == "CORRECTION"
        if token.word == "MENTION":
            if correcting:
                _take_back(wanted, token.value)
            wanted.append(token.value)
            correcting = False
    return wanted, sentence.values("REFUSED")


def _take_back(earlier: list[Mention], correction: Mention) -> None:
    """A new day replaces the days and a new hour the hours. The rest stands."""
    only_weekdays = all(token.word == "WEEKDAYS" for token in correction.days)
    for mention in earlier:
        if correction.days:
            weeks = [one for one in mention.days if one.word == "DAYS" and one.value.first != one.value.last]
            mention.days = weeks if only_weekdays else []
        if correction.hours:
            mention.hours = []


def _gather(sentence: Sentence) -> None:
    tokens, gathered = sentence.tokens, list[Token]()
    last = -1  # where the latest mention stands in `gathered`
    for at, token in enumerate(tokens):
        if token.word not in _DAYS | _HOURS:
            gathered.append(token)
            continue
        between = {one.word for one in gathered[last + 1 :]} if last >= 0 and len(gathered) - last < 6 else {"far"}
        is_listed = between == {","} and tokens[at + 1].word in {"e", "ou", "nem"}
        if between <= _JOINERS or is_listed:
            del gathered[last + 1 :]
        else:
            last, between = len(gathered), set()
            gathered.append(Token("MENTION", token.start, token.end, Mention()))
        mention, gathered[last].end = gathered[last].value, token.end
        mention.alternatives |= "ou" in between and token.word in _DAYS
        (mention.days if token.word in _DAYS else mention.hours).append(token)
    sentence.replace(gathered)


def _mark_refusals(sentence: Sentence) -> None:
    if "?" in sentence.text:  # "Não pode ser sexta?" asks for Friday.
        sentence.take("[!MENTION] nao pode|da|consegue|rola [ser|para|MENTION|de|na|no]")
    if sentence.has("tem|teria ... MENTION nao"):  # So does "tem sexta não?".
        sentence.take(f"[MENTION] nao [{BREAK}]")
    cannot = f"nao|nunca vou|vai|me|eu* {_ABLE}"
    sentence.rewrite(
        "REFUSED",
        lambda mention: mention,
        f"[!pelo|ou|ao] menos|exceto|tirando|fora|evitar|salvo|sem|nada {_FILLER}* (MENTION)",
        f"vez|inves|lugar {_FILLER}* (MENTION)",
        f"(MENTION) {_FILLER}* {cannot} {_FILLER}|so* [{BREAK}]",
        f"{cannot} {_FILLER}* (MENTION)",
        f"(MENTION) {_FILLER}* {cannot}",
        f"(MENTION) {_FILLER}|fica|esta|acho|meio* {_BAD}",
        f"[!so|quero|prefiro|ser] (MENTION) {_FILLER}|tenho|tem|estou|estarei|estar* {_BUSY} [!MENTION]",
        f"[!do|no] {_BUSY} {_FILLER}* (MENTION)",
        f"(MENTION) tambem|e|que* nao [{BREAK}|prefiro|so|quero|pode|porque|mas|MENTION]",
        f"mas|e nao {_FILLER}* (MENTION)",
    )
