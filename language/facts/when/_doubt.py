"""Whether words about time were left unread. A question is better than times that do not suit her."""

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import MONTH
from language.facts._vocabulary import ORDINALS, WEEKDAYS

_WANTS = (
    "so|somente|posso|pode|ser|consigo|quero|queria|prefiro|preferencia|preciso|marcar|agendar|para|particular|tem|"
    "menos"
)
_ORDINAL = either(ORDINALS)
_UNITS = "semana|mes|meses|quinzena|bimestre|semestre|dias"


def mark_unreadable(sentence: ParsedMessage) -> None:
    """Leaves UNREAD for phrases that we do not read, and of which a part would be taken for something else."""
    sentence.mark(
        "UNREAD",
        True,
        f"vigesimo|trigesimo|decimo {_ORDINAL}? dia",
        f"{_ORDINAL}|NUMBER dia do|da|de ciclo|DUM",
        "em|daqui|dentro a|de|umas* TIME [!ponto]",
        "SAID do|desse|deste ano",
        f"de {either(WEEKDAYS)} feira? a NUMBER [{BREAK}]",
        "na|no da|do semana|outra|outro|mes",
    )
    sentence.rewrite(  # days or hours?
        "UNREAD",
        lambda first, last: (not 6 <= first < 10 and 12 < last < 22) or None,
        "[!semana] de (NUMBER) a (NUMBER) [!de|do|anos]",
    )
    sentence.rewrite("UNREAD", lambda year: 2025 < year < 2100 or None, "[em|para] (NUMBER)")


def has_unread_words(sentence: ParsedMessage) -> bool:
    """Call it once every phrase that we know has been folded."""
    is_her_own = sentence.has("na|no|nas minha|meu|minhas? folga|intervalo|ferias", "pico|recesso")
    if is_her_own and not sentence.has("MENTION"):
        return True
    return sentence.has(
        "UNREAD|NEXT|LENGTH|diante|vespera|quinzena|quinzenas|feriadao|uteis|semestre|daqui|contraturno|emenda|"
        "alternados|alternadas|penultima|penultimo|retrasada",
        "ponte do|de MENTION",
        "daquela|naquela|daquele|naquele|mesma semana|mes",
        "[!as|o|a|opcao] NUMBER , NUMBER ou MENTION",
        "MENTION e|ou a|o|na|no proxima|seguinte [!vaga|horario]",
        "folgas|folga|folgo ... NUMBER ,|e|ou|COMMA NUMBER",
        "MENTION e meio|meia",
        "MENTION ou no|na|o|a? dia|semana? anterior",
        "MENTION sim ,|e? outro|outra nao",
        "NUMBER em NUMBER|MENTION",
        f"em|esperar|aguardar|passados NUMBER ou|a? NUMBER? {_UNITS} [!de]",
        "antes que ... acabe|termine|vire|comece",
        f"{_WANTS}|no|num|do|de feriado|feriados",
        f"{_WANTS}|na|no|numa|nessa|nesse|da|do|em|proxima|outra|outro|mesma a|o|da|de|do|essa|esse|NUMBER|"
        "primeira|ultima* semana|mes [!passada|passado|de]",
        f"{_WANTS} em|no|na|nos|nas|de|para* {MONTH}|estacao|verao|inverno|outono|primavera",
        f"proxima|primeiros NUMBER? {_UNITS}",
        "as|das|dia|dias|pelas NUMBER",
        "entre NUMBER e NUMBER",
        "MENTION ou|a|ate|ao NUMBER [!MENTION]",
        "dia|semana sim ,|e? dia|semana|outro|outra nao",
        "antes|depois|apos|partir de|do|da|das|o|a|as* MENTION [!MENTION]",
        "inicio|comeco|fim|final|meio|meados|metade|primeira|ultima|penultima de|do|da MENTION",
    )
