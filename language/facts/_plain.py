"""Whether a message holds only words that our reading accounts for. Only then is that reading sure."""

import re
from collections.abc import Iterable

from language._text import fold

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
    retorno sessao sessoes teleconsulta online video presencial
    nome completo sou chamo cpf nasci nascimento nasc data estou to semanas
    """.split()  # noqa: SIM905
)
_REFUSAL = re.compile(r"\W*(nao|n|nenhum( deles)?)(\W+obrigad[ao])?\W*")


def is_plainly_worded(text: str, names: Iterable[str]) -> bool:
    """`names` are the people, exams and insurers that were found in it."""
    return bool(_REFUSAL.fullmatch(fold(text))) or _words(text) <= _ORDINARY | _words(" ".join(names))


def plain_clauses(text: str, names: Iterable[str]) -> list[str]:
    known = _ORDINARY | _words(" ".join(names))
    return [clause for clause in re.split(r"[,;!?\n]|\.(?!\d)", text) if _words(clause) <= known]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z]+", fold(text)))
