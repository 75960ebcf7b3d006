"""Phrases that only look like dates, times or choices. They are put aside before anything is read."""

from language.facts._grammar import BREAK, Sentence, either
from language.facts._vocabulary import ORDINALS

_ORDINAL = either(ORDINALS)
_COUNTED = (
    "trimestre|tri|trim|vez|vezes|via|consulta|consultas|exame|exames|ultrassom|ultrassons|ultra|gravidez|gestacao|"
    "filho|filhos|filha|filhas|andar|dose|parcelas|x|%|duvida|duvidas|pergunta|coisa|kg|quilos|cm|mm|litros|copos|"
    "minutinho|momento|instante|vaga|vagas|morfologico|nome|acompanhante|acompanhantes"
)


def put_aside(sentence: Sentence) -> None:
    sentence.take(
        "boa tarde|noite|semana",
        "bom|otimo dia",
        "bom|otimo fim|final de semana",
        "hoje em dia",
        "rio de janeiro",
        "[obrigada|tchau|valeu] ,|.|e? ate amanha|mais tarde?",
        "r? $ NUMBER DOT|COMMA? NUMBER? COMMA NUMBER",
        "r? $ NUMBER DOT|COMMA NUMBER",
        "r? $ NUMBER",
        "NUMBER COMMA NUMBER reais",
        "NUMBER reais|real|conto|contos",
        "[custa|valor|preco|paguei|pago|cobra|cobram] e|de|uns* NUMBER",
        "jejum de? NUMBER h",
        "NUMBER h de jejum|antecedencia",
        "demora|dura|leva|levar|atrasar umas|uns|mais|de|quase* NUMBER h|minutos",
        "[!as|das] NUMBER h antes",
        f"{_ORDINAL} e|ou do|o? {_ORDINAL} trimestre",
        f"[!na|de|nessa|nesta|proxima] {_ORDINAL} {_COUNTED}",
        f"{_ORDINAL} trimestre|vez|via|gravidez|gestacao",
        f"morfologico|morfologica|morfo de|do {_ORDINAL}",
        f"[!dia|as|opcao|/|:|DOT|DASH] NUMBER {_COUNTED}",
        f"[{BREAK}] segundo o|a|meu|minha medico|medica|doutor|doutora|ultrassom|exame|pedido",
        "ultimo|ultima ultrassom|exame|consulta|vez|ultra",
    )
    sentence.rewrite(
        "SAID", lambda size: size in {2, 3, 4, 5} or None, "[!semana|s|sem|e|+|daqui] (NUMBER) d [!manha|tarde]"
    )
