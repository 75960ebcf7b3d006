"""Days on which something else happened or will happen: "fiz em janeiro", "te aviso amanhã"."""

from language.facts._grammar import BREAK, ParsedMessage, either
from language.facts._notation import Clock
from language.facts._vocabulary import MONTHS, WEEKDAYS

_DAY = either(("DATE", "SHIFT", "semana", "mes"), WEEKDAYS, MONTHS)
_HAPPENED = "fiz|fez|fui|foi|estive|liguei|passei|falei|mandei|descobri|consultei|tentei|comecou|desde|operei|tive"
_ABOUT_IT = "SAID|NUMBER|o|a|no|na|em|dia|ai|aqui|com|voces|exame|consulta|ultrassom|teste|mensagem|gravidez|ligar"
_GETS_BACK = "aviso|falo|chamo|respondo|vejo|ligo|mando|decido|envio"


def put_lookalikes_aside(sentence: ParsedMessage) -> None:
    """With no times on offer, "uma hora" is an appointment and "as duas" are two exams."""
    sentence.rewrite(
        "SAID",
        lambda at: at == Clock(1) or None,
        "[quero|queria|desejo|marcar|agendar|marca|peco|apontar|arruma|arrumava|ve|tem|ver] (TIME) [!da|e|ou]",
    )
    sentence.rewrite(
        "SAID", lambda two: (two == 2 and two.spoken) or None, "[quero|agendar|marcar|fazer] as (NUMBER) [!da|e|ou|em]"
    )


def put_other_times_aside(sentence: ParsedMessage) -> None:
    sentence.take(f"[{BREAK}] SHIFT e {_DAY} feira? [ne|certo]")
    if sentence.has("DATE"):  # "Hoje eu queria marcar pro dia 17"
        sentence.rewrite("SAID", lambda shift: shift == 0 or None, f"[{BREAK}] (SHIFT) eu? queria|gostaria|vim|quero")
    sentence.rewrite(  # "Hoje" as in "nowadays"
        "SAID",
        lambda shift: shift == 0 or None,
        "[e] ate (SHIFT) [tenho|nao|sinto|estou]",
        "(SHIFT) ela|ele|ja? tem|com [YEARS]",
        "(SHIFT) eu|ela|ele? estou|esta [bem|boa|bom|otimo|otima|melhor]",
    )
    sentence.rewrite("SOONEST", lambda shift: shift < 0 or None, "para (SHIFT)")
    sentence.rewrite("SAID", lambda shift: shift < 0 or None, "(SHIFT)")
    sentence.take(
        f"{_DAY} feira? passada|passado",
        "a noite toda|inteira",
        "todo fim|final de tarde",
        "estava trabalhando|ocupada|ocupado|dormindo|dirigindo de|a|pela|SHIFT* manha|tarde|noite|cedo",
        f"{_HAPPENED} {_ABOUT_IT}* {_DAY}|SAID feira? de|a|pela|mais* manha|tarde|noite|cedo",
        f"{_HAPPENED} {_ABOUT_IT}* {_DAY} feira? [!tem|teria|pode]",
        f"{_HAPPENED} de|a|pela|mais* manha|tarde|noite|cedo",
        f"pedido|guia|receita e|esta|de|do|com|data|datado* {_DAY}",
        f"{_GETS_BACK} te|voce|voces|para|ate|a|na|resposta|mais* {_DAY}|tarde [¶|.]",
        f"mais? {_DAY}|tarde eu|te|gente|a* {_GETS_BACK}",
        f"mais? {_DAY}|tarde eu|te confirmo",
    )
