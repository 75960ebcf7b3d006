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
_DAY = either(("DATE", "SHIFT", "semana", "mes"), WEEKDAYS, MONTHS)
_HAPPENED = "fiz|fez|fui|foi|estive|liguei|passei|falei|mandei|descobri|consultei|tentei|comecou|desde|operei|tive"
_ABOUT_IT = "SAID|NUMBER|o|a|no|na|em|dia|ai|aqui|com|voces|exame|consulta|ultrassom|teste|mensagem|gravidez|ligar"
_BOTHERING = "incomodar|incomodo|mandar|mandando|escrever|chamar|responder"
_SO_LATE = "msg|mensagem|tao|so|no|num|em|pleno|a|de|essa|h|da|assim"
_HER_OWN = "chego|volto|recebo|vence|termina|acaba|embarco"
_GETS_BACK = "aviso|falo|chamo|respondo|vejo|ligo|mando|decido|envio"


def put_aside(sentence: ParsedMessage) -> None:
    sentence.take(
        "boa|b .? tarde|noite|semana",
        "[¶] tarde|noite . [tem|queria|quero|gostaria|tudo|preciso]",
        "bom|otimo dia",
        f"[{BREAK}] feliz|boa|bom|otima|otimo {either(WEEKDAYS)} feira? [.]",
        f"desculpa|desculpe|perdao por|pelo|te|estar* {_BOTHERING} {_SO_LATE}* tarde|cedo|noite|sabado|domingo",
        "bom|otimo fim|final de semana",
        "hoje em dia",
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
        "[!/|dia|opcao] NUMBER dia|dias antes|depois [!de|da|das|do]",
        f"{_ORDINAL} e|ou do|o? {_ORDINAL} trimestre",
        f"[!na|de|nessa|nesta|proxima] {_ORDINAL} {_COUNTED}",
        f"{_ORDINAL} trimestre|vez|via|gravidez|gestacao",
        f"morfologico|morfologica|morfo de|do {_ORDINAL}",
        f"{_ORDINAL} nome",
        f"rua|r|av|avenida|praca|travessa .? NUMBER de {either(MONTHS)}",
        f"[{BREAK}] segundo o|a|meu|minha medico|medica|doutor|doutora|ultrassom|exame|pedido",
        "ultimo|ultima ultrassom|exame|consulta|vez|ultra",
    )
    sentence.rewrite("SAID", _is_a_count, f"[!dia|as|opcao|/|:|DOT|DASH|NUMBER] (NUMBER) {_COUNTED}|vaga|vagas")
    sentence.rewrite(
        "SAID", lambda size: size in {2, 3, 4, 5} or None, "[!semana|s|sem|e|+|daqui] (NUMBER) d [!manha|tarde]"
    )


def _is_a_count(number: Number) -> bool | None:
    """Not the end of a date, as in "3 de abril de 1991 consulta"."""
    return (number < 1900 and number.digits[0] != "0") or None


def put_other_times_aside(sentence: ParsedMessage) -> None:
    """Days on which something else happened or will happen: "fiz em janeiro", "te aviso amanhã"."""
    sentence.take(f"[{BREAK}] SHIFT e {_DAY} feira? [ne|certo]")
    if sentence.has("DATE"):  # "Hoje eu queria marcar pro dia 17"
        sentence.rewrite("SAID", lambda shift: shift == 0 or None, f"[{BREAK}] (SHIFT) eu? queria|gostaria|vim|quero")
    if len(sentence.values("DATE")) > 1:  # "Chego dia 11 e queria o dia 12"
        sentence.take(f"{_HER_OWN} ... DATE [!ou|a|ate]")
    sentence.rewrite("SOONEST", lambda shift: shift < 0 or None, "para (SHIFT)")
    sentence.rewrite("SAID", lambda shift: shift < 0 or None, "(SHIFT)")
    sentence.take(
        f"{_DAY} feira? passada|passado",
        "estava trabalhando|ocupada|ocupado|dormindo|dirigindo de|a|pela|SHIFT* manha|tarde|noite|cedo",
        f"{_HAPPENED} {_ABOUT_IT}* {_DAY}|SAID feira? de|a|pela|mais* manha|tarde|noite|cedo",
        f"{_HAPPENED} {_ABOUT_IT}* {_DAY} feira? [!tem|teria|pode]",
        f"{_HAPPENED} de|a|pela|mais* manha|tarde|noite|cedo",
        f"pedido|guia|receita e|esta|de|do|com|data|datado* {_DAY}",
        f"{_GETS_BACK} te|voce|voces|para|ate|a|na|resposta|mais* {_DAY}|tarde [¶|.]",
        f"mais? {_DAY}|tarde eu|te|gente|a* {_GETS_BACK}",
        f"mais? {_DAY}|tarde eu|te confirmo",
    )
