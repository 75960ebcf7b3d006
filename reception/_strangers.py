"""Whether a message names an insurer, an exam or a doctor that this clinic does not have."""

from reception._turn import Turn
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


def names_another_insurer(turn: Turn) -> bool:
    heard = turn.work.heard
    if any(one.kind in (Kind.INSURANCE, Kind.PLAN) for one in (*heard.mentions, *heard.denied)):
        return False
    in_the_clinics_name = heard.says(f"clinica ({_INSURERS})")
    return (heard.says(_INSURERS) and not in_the_clinics_name and not heard.stated.identity.name) or heard.says(
        r"(convenio|plano)( de saude)? (e|eh|chama) (d?[oa] )?(?!que|qual|aceit|atend|cobr|particular|bom)[a-z]{3,}"
    )


def names_another_exam(turn: Turn) -> bool:
    heard = turn.work.heard
    return heard.says(_EXAMS) and not any(one.kind is Kind.PROCEDURE for one in (*heard.mentions, *heard.denied))


def names_another_doctor(turn: Turn) -> bool:
    heard = turn.work.heard
    wanted = heard.says(
        r"com ([ao] )?(dra?\.?|doutora?) (?!que|de|do|da|mulher|homem|mais|mesm|pel|pra|para|n[ao]\b)[a-z]{3,}"
    )
    return wanted and not any(one.kind is Kind.DOCTOR for one in (*heard.mentions, *heard.denied))
