"""Phrases that only look like dates, times or choices. They are put aside before anything is read."""

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._tokens import Number
from language.facts._vocabulary import MONTHS, ORDINALS, WEEKDAYS

_ORDINAL = either(ORDINALS)
_COUNTED = (
    "trimestre|tri|trim|vez|vezes|via|consulta|consultas|exame|exames|ultrassom|ultrassons|ultra|gravidez|gestacao|"
    "filho|filhos|filha|filhas|andar|dose|parcelas|x|%|duvida|duvidas|pergunta|coisa|kg|quilos|cm|mm|litros|copos|"
    "minutinho|momento|instante|morfologico|acompanhante|acompanhantes|opiniao|informacao|ajuda"
)
_NO_COUNT = "dia|h|as|das|pelas|opcao|/|:|DOT|DASH|NUMBER"
_BOTHERING = "incomodar|incomodo|mandar|mandando|escrever|chamar|responder"
_SO_LATE = "msg|mensagem|tao|so|no|num|em|pleno|a|de|essa|h|da|assim"


def put_aside(sentence: ParsedMessage) -> None:
    _mark_travel(sentence)
    sentence.take(
        "boa|b .? tarde|noite|semana",
        "[¶] tarde|noite . [tem|queria|quero|gostaria|tudo|preciso]",
        "bom|otimo dia",
        f"[{BREAK}] feliz|boa|bom|otima|otimo {either(WEEKDAYS)} feira? [.]",
        f"desculpa|desculpe|perdao por|pelo|te|estar* {_BOTHERING} {_SO_LATE}* tarde|cedo|noite|sabado|domingo",
        "bom|otimo fim|final de semana",
        "hoje em dia",
        "e o seguinte",
        "todo santo dia",
        "de NUMBER em NUMBER dias|semana|meses",
        "pois nao",
        "moro|mora fora",
        "rio de janeiro",
        "[obrigada|tchau|valeu] ,|.|e? ate amanha|mais tarde?",
        "r? $ NUMBER DOT|COMMA? NUMBER? COMMA NUMBER",
        "r? $ NUMBER DOT|COMMA NUMBER",
        "r? $ NUMBER",
        "NUMBER COMMA NUMBER reais",
        "NUMBER reais|real|conto|contos",
        "[custa|valor|preco|paguei|pago|cobra|cobram] e|de|uns* NUMBER",
        "NUMBER h daqui|dai",
        "NUMBER h de viagem|distancia|carro|onibus",
        "atrasada|atrasou|atraso ha|a|faz|de|umas* NUMBER semana|dias",
        "NUMBER semana|dias de? atraso|atrasada",
        "jejum de? NUMBER h",
        "NUMBER h de jejum|antecedencia",
        "demora|dura|leva|levar|atrasar umas|uns|mais|de|quase* NUMBER h|minutos",
        "[!as|das] NUMBER h antes",
        "[!/|dia|opcao] NUMBER dia|dias antes|depois [!de|da|das|do|disso]",
        "pre|pos -? natal",
        "NUMBER h por dia",
        "NUMBER vez|vezes|x|sessoes|sessao|dias na|por|ao|no semana|mes",
        "NUMBER x|por NUMBER [!h|/]",
        f"{_ORDINAL} e|ou do|o? {_ORDINAL} trimestre",
        f"[!na|de|nessa|nesta|proxima|ou|e|a|ate] {_ORDINAL} {_COUNTED}",
        f"primeiro|primeira|terceiro|terceira {_COUNTED} [!do]",
        f"{_ORDINAL} trimestre|vez|via|gravidez|gestacao|dose|opiniao",
        f"morfologico|morfologica|morfo de|do {_ORDINAL}",
        f"{_ORDINAL} nome",
        f"rua|r|av|avenida|praca|travessa .? NUMBER de {either(MONTHS)}",
        f"[{BREAK}] segundo o|a|meu|minha medico|medica|doutor|doutora|ultrassom|exame|pedido",
        "ultimo|ultima ultrassom|exame|consulta|vez|ultra",
    )
    sentence.rewrite("SAID", _is_a_count, f"[!{_NO_COUNT}] (NUMBER) {_COUNTED}|vaga|vagas")
    sentence.rewrite(
        "SAID", lambda size: size in {2, 3, 4, 5} or None, "[!semana|s|sem|e|+|daqui] (NUMBER) d [!manha|tarde]"
    )


def _is_a_count(number: Number) -> bool | None:
    """Not the end of a date, as in "3 de abril de 1991 consulta"."""
    return (number < 1900 and number.digits[0] != "0") or None


def _mark_travel(sentence: ParsedMessage) -> None:
    """Leaves TRAVEL: the minutes that she takes to get here."""

    def minutes(count: int | str, unit: str, more: int | str | None = None) -> int | None:
        total = (0.5 if isinstance(count, str) else count) * (60 if unit == "h" else 1)
        total += 30 if isinstance(more, str) else more or 0
        return int(total) if 0 < total <= 240 else None

    takes = "levo|demoro|gasto|leva|demora|preciso|sao|mais uns|umas|de|mais|quase|cerca|pelo|menos*"
    if sentence.has("chegar|chego|transito|onibus|caminho|trajeto|deslocamento|ai"):
        sentence.rewrite(
            "TRAVEL",
            minutes,
            f"{takes} (NUMBER) (h) e? (NUMBER|meia) minutos?",
            f"{takes} (NUMBER|meia) (h|minutos)",
            "(NUMBER|meia) (minutos) [para|de|ate]",
        )
