"""Whether the local reader can account for every word of a message. Only then is it sure of its reading."""

import re
from datetime import date

from language import fold
from language.facts import read_facts
from reception.understanding.local._message import Heard

# Negations, "ou", "mas" and "antes disso" are left out on purpose: they are where a reading goes wrong.
_ORDINARY = frozenset(
    """
    oi ola bom boa por favor pf pfv obrigada obrigado ok ta certo beleza blz otimo perfeito entao sim isso claro
    eu me meu minha mim pra para pro o a os as um uma de da do das dos d em no na e eh ai esse essa este esta
    mesmo mesma medica medico mulher homem unidade
    quero queria gostaria preciso prefiro pode podia ser seria fica fico vou querer tem teria ha so posso consigo
    marcar agendar fazer exame consulta horario horarios vaga vagas opcao numero pelo pela com convenio plano
    primeiro primeira segundo terceiro ultimo ultima outro outros outra outras mais melhor qualquer tanto faz
    hoje amanha dia dias semana proxima proximo que vem mes depois antes apos ate partir entre
    manha tarde noite cedo cedinho fim final inicio comeco meio meia almoco h hs hr hrs hora horas
    segunda terca quarta quinta sexta sabado domingo feira segundas tercas quartas quintas sextas sabados
    janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
    nome completo sou chamo cpf nasci nascimento nasc data estou to semanas
    """.split()  # noqa: SIM905
)
_REFUSAL = re.compile(r"\W*(nao|n|nenhum( deles)?)(\W+obrigad[ao])?\W*")


def is_plain(heard: Heard) -> bool:
    return bool(_REFUSAL.fullmatch(fold(heard.text))) or (not heard.denied and _is_explained(heard.text, heard))


def has_a_plain_wish(heard: Heard, today: date) -> bool:
    """Whether the message's days and hours all come from plain clauses: "minha médica pediu, prefiro de tarde"."""
    if is_plain(heard):
        return True
    clauses = [each for each in re.split(r"[,;!?\n]|\.(?!\d)", heard.text) if _is_explained(each, heard)]
    return bool(clauses) and read_facts(", ".join(clauses), today).when == heard.stated.when


def _is_explained(text: str, heard: Heard) -> bool:
    identity = heard.stated.identity
    names = [identity.name, identity.guardian, *(heard.text[one.start : one.end] for one in heard.mentions)]
    explained = set(re.findall(r"[a-z]+", fold(" ".join(filter(None, names)))))
    return set(re.findall(r"[a-z]+", fold(text))) <= _ORDINARY | explained
