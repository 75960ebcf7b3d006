"""Whether each day or hour that is named is wanted, ruled out, or taken back."""

import re
from dataclasses import dataclass, field

from language.facts._grammar import BREAK, ParsedMessage, words
from language.facts._tokens import Token

_DAYS = words("DAYS|WEEKDAYS|PROBLEM")
_HOURS = words("TIME|HOURS")
_JOINERS = words("e|ou|nem|de|da|do|das|a|as|o|ao|na|no|nas|nos|aos|pela|pelo|parte|periodo|turno|em|dia|/|-")
_FILLER = (
    "ser|ir|vir|marcar|fazer|para|mim|eu|de|da|do|das|a|as|o|ao|aos|na|no|nas|nos|pela|em|dia|mais|muito|nada|toda|"
    "todo|que|seja|for|horario|parte|periodo|ja|tambem|nem|infelizmente|como|comparecer|sair|esse|essa|me|vou|vai|e|"
    "sempre|ela|ele|gente|dias|os|inteiro|inteira|bom|legal|possivel|disponivel|livre|cidade|aqui|disponibilidade"
)
_CANNOT = (
    "nao|nunca vou|vai|me|eu|ia* posso|pode|consigo|consegue|da|dar|daria|quero|queria|poder|conseguir|rola|serve|"
    "gosto|poderei|estarei|estou|estar|seja|for|sendo|ser|ajuda|fica|tenho|podemos|conseguimos|vou|e"
)
_BUSY = (
    "trabalho|trabalhando|trabalha|trabalhar|estudo|estuda|viajo|viajando|viajar|ocupada|ocupado|aula|plantao|"
    "compromisso|faculdade|reuniao|escola|curso|fora"
)
_BAD = "ruim|dificil|complicado|complica|impossivel|pessimo|inviavel|apertado|corrido|TOO"
_NEEDS = "ser|so|exame|nada|algo|tem|teria|preciso|queria|quero|prefiro|fazer|marcar|posso|consigo"
_ANCHORS = words("DATE|TIME|SHIFT|segunda|terca|quarta|quinta|sexta|sabado|domingo")


@dataclass
class WhenMention:
    """Days and hours named in one breath: "terça ou quinta de manhã"."""

    days: list[Token] = field(default_factory=list)
    hours: list[Token] = field(default_factory=list)
    alternatives: bool = False
    """Whether "ou" stands between two of its days."""


def anchor_limits(sentence: ParsedMessage) -> None:
    """Turns "viajo dia 15, tem que ser antes" into "antes 15"."""
    sentence.take(f"ou so antes|depois [{BREAK}]")
    sentence.rewrite(
        "LIMIT",
        lambda word: word,
        "(antes|depois) disso|dessa|desse data|dia|horario?",
        f"[{_NEEDS}] (antes|depois) [{BREAK}]",
    )
    if not sentence.has("LIMIT"):
        return
    tokens = sentence.tokens
    limit = next(token for token in tokens if token.word == "LIMIT")
    anchors = [token for token in tokens if token.word in _ANCHORS and token.start < limit.start]
    if not anchors:
        return
    dropped = words(f"{_BUSY}|ate|LIMIT")
    before = [token for token in tokens if token.start < anchors[-1].start and token.word not in dropped]
    rest = [token for token in tokens[1:] if token.start >= anchors[-1].start and token is not limit]
    sentence.replace([*(before or tokens[:1]), Token(limit.value, limit.start, limit.end), *rest])


def read_mentions(sentence: ParsedMessage) -> tuple[list[WhenMention], list[WhenMention]]:
    """What is wanted and what is ruled out, once corrections have been applied."""
    _gather(sentence)
    if sentence.has("PLACE"):  # In "o 2, porque de tarde eu trabalho" the reason is no new wish.
        sentence.take("porque|pois ... MENTION")
    if "?" in sentence.text:
        _put_questions_aside(sentence)
    _put_free_time_aside(sentence)
    _mark_refusals(sentence)
    _mark_corrections(sentence)
    wanted: list[WhenMention] = []
    correcting = False
    for token in sentence.tokens:
        correcting = correcting or token.word == "CORRECTION"
        if token.word == "MENTION":
            if correcting or _is_starred(sentence, token):
                _take_back(wanted, token.value)
            wanted.append(token.value)
            correcting = False
    return wanted, sentence.values("REFUSED")


def _gather(sentence: ParsedMessage) -> None:
    tokens, gathered = sentence.tokens, list[Token]()
    last = 0  # where the latest mention stands in `gathered`
    for at, token in enumerate(tokens):
        if token.word not in _DAYS | _HOURS:
            gathered.append(token)
            continue
        between = {one.word for one in gathered[last + 1 : last + 7]}
        is_listed = between == {","} and tokens[at + 1].word in {"e", "ou", "nem"}
        if last and len(gathered) - last < 6 and (between <= _JOINERS or is_listed):
            del gathered[last + 1 :]
        else:
            last, between = len(gathered), set()
            gathered.append(Token("MENTION", token.start, token.end, WhenMention()))
        mention, gathered[last].end = gathered[last].value, token.end
        if "ou" in between and not (mention.days if token.word in _DAYS else mention.hours):
            continue  # "Depois das 17h ou sábado" is not both at once, and the first is tried first
        mention.alternatives |= "ou" in between and token.word in _DAYS
        (mention.days if token.word in _DAYS else mention.hours).append(token)
    sentence.replace(gathered)


def _put_questions_aside(sentence: ParsedMessage) -> None:
    # "Não pode ser sexta?" and "tem sexta não?" ask for Friday.
    sentence.take("[!MENTION] nao pode|da|daria|consegue|rola [ser|para|MENTION|de|na|no]")
    if sentence.has("tem|teria ... MENTION nao") or re.search(r"(?i)\b(?:n[aã]o|n) ?\?", sentence.text):
        sentence.take(f"[MENTION] nao [{BREAK}]")
    # "O 2 é com qual médico?" chooses nothing.
    if not sentence.has("pode marcar|agendar|reservar [¶|.]"):
        sentence.take("MENTION|PLACE e|seria com|qual|onde|quem|aonde|particular")


def _put_free_time_aside(sentence: ParsedMessage) -> None:
    """Drops the phrases that say she is off work or the doctor is working, which rule nothing out."""
    sentence.take(
        f"nao vou|vai|tenho|tem|estou|estarei|estar* {_BUSY}",
        "doutora|doutor|medica|medico|ginecologista|gineco|clinica|voce|voces|quem ... trabalha|trabalhando|trabalhar",
        "folga|ferias|licenca|saio|sair|chego|volto de|do|da trabalho|plantao|faculdade|aula|escola|curso",
    )


def _mark_refusals(sentence: ParsedMessage) -> None:
    sentence.rewrite(
        "REFUSED",
        lambda mention: mention,
        f"[!pelo|ou|ao] menos|exceto|tirando|evitar|evita|salvo|sem {_FILLER}* (MENTION)",
        f"[{BREAK}|SAID] fora|nem {_FILLER}* (MENTION)",
        f"[!tem|teria|ha|mais] nada {_FILLER}* (MENTION)",
        f"vez|inves|lugar {_FILLER}* (MENTION)",
        f"melhor do? que {_FILLER}* (MENTION)",
        f"[MENTION] ,? mas|e nao {_FILLER}* (MENTION)",
        f"(MENTION) {_FILLER}* {_CANNOT} {_FILLER}* nao? [{BREAK}]",
        f"(MENTION) ,? mas {_FILLER}* {_CANNOT} dar|poder|conseguir|mais* [{BREAK}|entao]",
        f"{_CANNOT} {_FILLER}* (MENTION)",
        f"(MENTION) {_FILLER}* {_CANNOT}",
        f"(MENTION) {_FILLER}|fica|esta|acho|meio* {_BAD}",
        f"[!so|quero|prefiro|ser] (MENTION) {_FILLER}|tenho|tem|estou|estarei|estar* {_BUSY} [!MENTION]",
        f"[!do|no] {_BUSY} {_FILLER}* (MENTION)",
        f"mas|so nao {_FILLER}* (MENTION)",
        f"(MENTION) tambem|e|que|eu* nao [{BREAK}|prefiro|so|quero|pode|porque|mas|MENTION|de|a|na|as]",
        f"[REFUSED] ,? nem {_FILLER}* (MENTION)",
    )


def _mark_corrections(sentence: ParsedMessage) -> None:
    sentence.take("muda|mudar|troca|trocar|passa|passar|altera|alterar de|do|da|das|o|a* MENTION [para|por]")
    sentence.mark(
        "CORRECTION",
        True,
        f"nao [{BREAK}|MENTION|PLACE]",
        "alias|digo|ops|opa|errei|corrigindo|correcao|perdao|desculpa|desculpe|esquece|enganei|confundi|pera|perai",
        "na verdade|real",
        "quer|quis dizer",
        "pensando bem|melhor",
        f"[{BREAK}|ou] melhor",
        "mudei de ideia",
        "[MENTION|PLACE] ,? mas prefiro|quero|vou",
    )


def _is_starred(sentence: ParsedMessage, token: Token) -> bool:
    """Whether a star marks a correction, as in "sexta*". A pair of stars is bold."""
    beside = sentence.text[token.start - 1 : token.start] + sentence.text[token.end : token.end + 1]
    return "*" in beside and sentence.text.count("*") == 1


def _take_back(earlier: list[WhenMention], correction: WhenMention) -> None:
    """A new day replaces the days and a new hour the hours. The rest stands, as does the week around a weekday."""
    only_weekdays = all(token.word == "WEEKDAYS" for token in correction.days)
    for mention in earlier:
        if correction.days:
            weeks = [one for one in mention.days if one.word == "DAYS" and one.value.first != one.value.last]
            mention.days = weeks if only_weekdays else []
        if correction.hours:
            mention.hours = []
