"""Gathers the days and hours named in one breath, and gives each such mention the stance of its clause."""

from dataclasses import replace
from itertools import takewhile

from language.facts._grammar import BREAK, ParsedMessage, either, words
from language.facts._tokens import Token
from language.facts.when._clauses import CLAUSE_ENDS, bind_cues
from language.facts.when._cues import mark_cues
from language.facts.when._doubt import has_unread_words
from language.facts.when._parts import DAY_SYMBOLS, HOUR_SYMBOLS, WISHED, Limit, Mention, Part, Side

_SYMBOLS = DAY_SYMBOLS | HOUR_SYMBOLS | {"LIMIT"}
_OPENERS = either(sorted(_SYMBOLS), ("antes", "depois", "apos", "quando"))
_JOINERS = words(
    "e|ou|de|da|do|das|a|as|o|ao|na|no|nas|nos|aos|pela|pelo|parte|periodo|turno|em|dia|/|-|la|por|logo|bem"
)


def read_mentions(sentence: ParsedMessage) -> tuple[list[Mention], bool]:
    """The mentions in order, and whether words about time were left unread.

    In the sentence, each becomes MENTION if she wants it and otherwise REFUSED.
    """
    if not sentence.has(_OPENERS):
        _mark_corrections(sentence)
        return [], has_unread_words(sentence)
    clauses = sentence.copy()
    _mark_limits(clauses)
    _gather(clauses)
    has_unread = has_unread_words(clauses)
    _put_questions_aside(clauses)
    clauses.mark("CORRECTION", True, "[MENTION] ,? mas prefiro|quero [!MENTION|de|a|que]")
    clauses.mark("CORRECTION", True, "entao [so]", "quer dizer")
    clauses.mark("CORRECTION", True, "entao tem que ser")
    mark_cues(clauses)
    _mark_corrections(clauses)
    mentions = _give_stances(clauses)
    starts = {token.start for token in clauses.tokens if token.word == "MENTION" and token.value.stance in WISHED}
    _gather(sentence)
    for token in sentence.tokens:
        if token.word == "MENTION" and token.start not in starts:
            token.word = "REFUSED"
    sentence.replace(sentence.tokens)
    _mark_corrections(sentence)
    return mentions, has_unread


def _mark_limits(sentence: ParsedMessage) -> None:
    def side(word: str) -> Side:
        return {"antes": Side.BEFORE, "partir": Side.FROM}.get(word, Side.AFTER)

    that = "disso|dessa|desse|dai|isso|esse|essa|dela|dele"
    when = "data|dia|dias|horario|periodo|h|semana"
    sentence.take(
        f"ou so antes|depois [{BREAK}]",
        "fiz|fui|feito|vim|tive|consultei|nunca ... antes",
        "antes de mais nada|tudo",
        "antes que",
        "[:] ou",
        "[¶|,|.|e|que|porque] depois eu|ele|ela|ja* tem|tenho|vou|vai|trabalho|viajo [!vaga|horario|.|¶|algum|alguma]",
        "antes eu|ele|ela [ia|vinha|fazia|costumava|podia|era]",
        "depois eu|te* aviso|falo|mando|vejo|passo|envio|confirmo|pago|marco|março",
    )
    sentence.rewrite("LIMIT", lambda word: Limit(side(word)), f"(antes|depois|apos|partir) de? {that} {when}?")
    sentence.mark("LIMIT", Limit(Side.FROM), f"{that} {when}? em|para diante|frente")
    sentence.mark("LIMIT", Limit(Side.BEFORE), "ate la [!DAYS|TIME|HOURS|pelas|pelo]")
    sentence.rewrite(
        "LIMIT",
        lambda word: Limit(side(word), True),
        "(antes|depois|apos) de|da|do|das|dos|que|a|o meu|minha|eu|o|a* _",
    )
    sentence.rewrite("LIMIT", lambda word: Limit(side(word)), "(antes|depois) [!de|da|do|das|dos|NUMBER]")
    sentence.mark(
        "LIMIT",
        Limit(Side.AFTER, True),
        "quando eu? voltar|sair|chegar|receber|acabar|terminar",
        "assim que eu? voltar|sair|chegar",
        "na volta",
    )
    sentence.mark(
        "LIMIT", Limit(Side.AFTER), "[!DAYS|WEEKDAYS|logo] logo? em seguida", "dia seguinte em|para diante|frente"
    )
    sentence.mark("LIMIT", Limit(Side.BEFORE), "ate|maximo a|na vespera")
    sentence.mark(
        "LIMIT",
        Limit(Side.SAME),
        f"nesse|nessa|nesses|neste|nessas|esses mesmo|mesma? {when}",
        "no mesmo dia",
        "nesse|neste intervalo|meio tempo?",
        f"num|numa|NUMBER desses|dessas|deles|delas [{BREAK}]",
        "[para] esse|essa dia|data",
        "num|NUMBER desses dias",
    )
    sentence.mark(
        "LIMIT",
        Limit(Side.OTHER),
        f"esquece|esqueca|fugir|evitar|evita esse|esses|desse|desses {when}",
        "nos|os|qualquer outro|outros|demais dia|dias?",
        "o|no resto|restante",
        "no que sobra|sobrar",
        "fora|tirando disso|isso|esses|deles|desse|desses horario|horarios|dias?",
        "OTHER_DAY",
    )


def _gather(sentence: ParsedMessage) -> None:
    gathered: list[Token] = []
    last = 0  # where the latest mention stands in `gathered`
    for token in sentence.tokens:
        if token.word not in _SYMBOLS:
            gathered.append(token)
            continue
        between = {one.word for one in gathered[last + 1 : last + 7]}
        if token.word == "LIMIT" and token.value.side is Side.OTHER:
            last = 0  # It is never one with the days that it is other than.
        is_its_hour = last and token.word in HOUR_SYMBOLS and gathered[last].value.parts[-1].symbol in DAY_SYMBOLS
        link = "ou" if "ou" in between or ("/" in between and not is_its_hour) else "e" if "e" in between else ""
        if (
            last
            and len(gathered) - last < 6
            and between <= _JOINERS
            and (link or not _starts_anew(gathered[last], token))
        ):
            del gathered[last + 1 :]
        else:
            last, link = len(gathered), ","
            gathered.append(Token("MENTION", token.start, token.end, Mention()))
        gathered[last].end = token.end
        gathered[last].value.parts.append(Part(token.word, token.value, link))
    sentence.replace(gathered)


def _starts_anew(mention: Token, token: Token) -> bool:
    """Whether a comma is missing, as in "trabalho de manhã de tarde posso"."""
    before: Part = mention.value.parts[-1]
    if before.symbol == token.word == "HOURS":
        return bool(before.value.last < token.value.first or token.value.last < before.value.first)
    return any(isinstance(one, Limit) and not one.names_a_thing for one in (before.value, token.value))


def _put_questions_aside(sentence: ParsedMessage) -> None:
    if sentence.has("PLACE"):  # In "o 2, porque de tarde eu trabalho" the reason is no new wish.
        sentence.take("porque|pois ... MENTION")
    if "?" in sentence.text and not sentence.has("pode marcar|agendar|reservar [¶|.]"):
        sentence.take("MENTION e|seria com|qual|onde|quem|aonde|particular")
    sentence.take("nao precisa|necessariamente ser|necessariamente|de|na|no|a|para* MENTION")
    sentence.take("muda|mudar|troca|trocar|passa|passar|altera|alterar de|do|da|das|o|a* MENTION [para|por]")


def _mark_corrections(sentence: ParsedMessage) -> None:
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


def _give_stances(sentence: ParsedMessage) -> list[Mention]:
    bind_cues(sentence.tokens)
    mentions: list[Mention] = []
    gap: list[Token] = []
    for at, token in enumerate(sentence.tokens):
        if token.word != "MENTION":
            gap.append(token)
            continue
        mention: Mention = token.value
        said = [one.word for one in gap if one.word not in CLAUSE_ENDS and one.word != "CUE"]
        opening = takewhile(lambda word: word not in CLAUSE_ENDS, (one.word for one in reversed(gap)))
        after = {one.word for one in sentence.tokens[at + 1 : at + 3]}
        if "ou" in said[:1] + said[-4:] or "tambem" in after or "tambem" in opening:
            mention.parts[0] = mention.parts[0]._replace(link="ou")
        mention.corrects = any(one.word == "CORRECTION" for one in gap) or _is_starred(sentence, token)
        mentions += _split(mention)
        gap = []
    return mentions


def _split(mention: Mention) -> list[Mention]:
    if not mention.last_stance:
        return [mention]
    cut = max(at for at, part in enumerate(mention.parts) if part.link == "e")
    return [replace(mention, parts=mention.parts[:cut]), Mention(mention.parts[cut:], mention.last_stance)]


def _is_starred(sentence: ParsedMessage, token: Token) -> bool:
    """Whether a star marks a correction, as in "sexta*". A pair of stars is bold."""
    beside = sentence.text[token.start - 1 : token.start] + sentence.text[token.end : token.end + 1]
    return "*" in beside and sentence.text.count("*") == 1
