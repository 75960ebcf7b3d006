"""What a column holds, by its heading."""

import re
from enum import StrEnum

from spelling import fold_name

WEEKDAYS = ("seg", "ter", "qua", "qui", "sex", "sab", "dom")


class Column(StrEnum):
    """Each value matches the headings that mean it, once they are folded."""

    PROCEDURE = (
        r"(nome |descricao )?(procedimento|exame|servico|procedure)s?( (ou )?(procedimento|exame|servico|consulta)s?)?"
        r"( realizados| que (faz|realiza))?|consultas? (ou )?exames?"
    )
    DOCTOR = r"(nome )?(medic[oa]|profissiona(l|is)|doutor|doctor|dentista|especialista)(e?s)?( a| responsavel)?"
    INSURER = r"(nome )?(convenio|operadora|plano saude|insurance)"
    INSURERS = r"(convenios|convenio s|operadoras|planos( saude)?|insurances)( aceitos| atendidos| que atende)?"
    NAME = r"nome|name|descricao|item|atendimento"
    PRICE = (
        r"(preco|valor|price)(e?s)?(?!.* (retorno|convenio|repasse|custo|teleconsulta|online|video))( .*)?|particular"
    )
    MINUTES = r"(duracao|tempo)( (medi[ao]|consulta|exame|atendimento|procedimento))?( (min|minutos))?|min|minut[oe]s"
    SPECIALITY = r"especialidades?|speciality"
    PREPARATION = r"preparo|preparacao|preparation"
    BRING = r"(que )?(levar|trazer)|documentos|bring"
    DAYS = r"dias?( semana| atendimento)?|days"
    TIMES = r"horarios?( atendimento)?|times"
    START = r"(hora |horario )?(inicio|entrada)|das"
    END = r"(hora |horario )?(fim|termino|saida)|ate"
    UNIT = r"unidade|unit"


_SMALL_WORDS = re.compile(r"\b(?:d[aeo]|em|e|o|r|rs|reais)\b")
_WEEKDAY = re.compile(r"(segunda|terca|quarta|quinta|sexta|sabado|domingo|seg|ter|qua|qui|sex|sab|dom)( feira)?")


def column_of(heading: str) -> Column | None:
    words = " ".join(_SMALL_WORDS.sub("", fold_name(heading)).split())
    return next((column for column in Column if re.fullmatch(column, words)), None)


def weekday_of(heading: str) -> int | None:
    match = _WEEKDAY.fullmatch(fold_name(heading))
    return WEEKDAYS.index(match[0][:3]) if match else None


def recognised(heading: str) -> bool:
    return column_of(heading) is not None or weekday_of(heading) is not None
