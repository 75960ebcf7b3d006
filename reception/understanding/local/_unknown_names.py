"""Whether a message names an insurer, an exam or a doctor that this clinic does not have."""

import re

from language import fold
from reception.understanding.local._message import Heard
from scheduling import Kind

_INSURERS = (
    r"unimed|amil|bradesco|sul ?america|hapvida|notre ?dame|intermedica|gndi|cassi|geap|ipe|ipergs|iamspe"
    r"|ipasgo|ipsemg|planserv|porto( seguro| saude)?|prevent( senior)?|golden cross|allianz|omint|care ?plus"
    r"|mediservice|petrobras|fusex|postal saude|saude caixa|assim saude|medsenior|cabesp|economus|sus|cartao de todos"
)
_EXAMS = (
    r"raio.?x|rx|radiografia|ressonancia|tomografia|mamografia|densitometria|\w+scopia|eletro\w*|hemograma|papanicolau"
    r"|preventivo|vacinas?|cirurgia|biopsia|exames? de (sangue|urina|fezes)|\w+(logista|iatra|pedista)|dentista"
    r"|nutri\w*|cardio|dermato|endocrino|oftalmo|otorrino|ultrass?om|ultrass?onografia|usg|ecografia"
)
_WITH_DOCTOR = re.compile(r"\bcom (?:[ao] )?(?:(?P<short>dra?)\.?|doutora?) (?P<name>[^\W\d]{3,})", re.IGNORECASE)
_NO_NAME = (
    r"que|mulher|homem|mais|mesm[ao]|pel[ao]|pr[ao]|para|por|dia|hoje|amanha|depois|semana|ainda|ess[ae]|est[ae]|ness[ae]"
    r"|segunda|terca|quarta|quinta|sexta|sabado|domingo|urgente|disponivel|tenho|sou|meu|minha|convenio|plano|qualquer"
)


def names_another_insurer(heard: Heard) -> bool:
    if any(one.kind in (Kind.INSURANCE, Kind.PLAN) for one in (*heard.mentions, *heard.denied)):
        return False
    in_the_clinics_name = heard.says(f"clinica ({_INSURERS})")
    return (heard.says(_INSURERS) and not in_the_clinics_name and not heard.stated.identity.name) or heard.says(
        r"(convenio|plano)( de saude)? (e|eh|chama) (d?[oa] )?(?!que|qual|aceit|atend|cobr|particular|bom)[a-z]{3,}"
    )


def names_another_exam(heard: Heard) -> bool:
    return heard.says(_EXAMS) and not any(one.kind is Kind.PROCEDURE for one in (*heard.mentions, *heard.denied))


def names_another_doctor(heard: Heard) -> bool:
    """Whether the message asks for a doctor whom the clinic does not have.

    The name needs a capital or "dr" before it, because "com a doutora amanhã" names nobody.
    """
    if any(one.kind is Kind.DOCTOR for one in (*heard.mentions, *heard.denied)):
        return False
    return any(
        (found["name"].istitle() or found["short"])
        and not re.fullmatch(_NO_NAME, fold(found["name"]))
        and not any(one.start <= found.start("name") < one.end for one in heard.mentions)
        for found in _WITH_DOCTOR.finditer(heard.text)
    )
