"""Whether a message names an insurer, an exam or a doctor that this clinic does not have."""

import re
from collections.abc import Iterator

from language import fold
from reception.state.commands import Unknown
from reception.understanding.local._message import Heard
from scheduling import Kind

_MOST_NAMED = 3
_INSURERS = (
    r"unimed|amil|bradesco|sul ?america|hapvida|notre ?dame|intermedica|gndi|cassi|geap|ipe|ipergs|iamspe"
    r"|ipasgo|ipsemg|planserv|porto( seguro| saude)?|prevent( senior)?|golden cross|allianz|omint|care ?plus"
    r"|mediservice|petrobras|fusex|postal saude|saude caixa|assim saude|medsenior|cabesp|economus|sus|cartao de todos"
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
    return bool(heard.candidates(Kind.UNKNOWN_PROCEDURE))


def unknown_exams(heard: Heard) -> Iterator[Unknown]:
    """Yields one command for all the services that she wants and the clinic's list lacks."""
    if lacking := [one for one in heard.mentions if one.kind is Kind.UNKNOWN_PROCEDURE]:
        nearest = tuple(dict.fromkeys(name for one in lacking for name in one.names))
        yield Unknown("exam", tuple(dict.fromkeys(one.words for one in lacking))[:_MOST_NAMED], nearest[:_MOST_NAMED])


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
