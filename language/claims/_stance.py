"""What a clause says about the times and days in it: that they are free, taken, or just opening hours."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from language.claims._clauses import Clause, Sentence
from language.claims._words import cue


class Stance(Enum):
    FREE = auto()
    TAKEN = auto()
    HOURS = auto()
    """When the clinic or a doctor works, which says nothing of what is free."""
    CLOSED = auto()
    NONE = auto()


_HAVING = cue("""
    tenho, temos, tem, ha, existem?, teria, teriamos, tera, encontr\\w+, achei, consig\\w+, consegu\\w+,
    rest(?:a|am|ou), sobr(?:ou|aram), abriu, surgiu, vagou, apareceu, apareceram, disponi\\w+, livres?, vag[oa]s?,
    abert[oa]s?, liberad[oa]s?, possivel, sem (?:reserva|dono|dona|ninguem), pode(?:m|ria)? ser, que tal, serve,
    da (?:sim|certo|para), nao da, oferec\\w+, opc(?:ao|oes),
    (?:posso|podemos|pode) (?:te |lhe )?(?:marcar|agendar|encaixar|atender|receber|vir|colocar|reservar)
""")
_FULL = cue("""
    ocupad[oa]s?, lotad[oa]s?, lotou, chei[oa]s?, preenchid[oa]s?, esgot\\w+, indisponive\\w+, tomad[oa]s?,
    sem (?:vagas?|horarios?)
""")
_WORKING = cue("""
    (?<!seu )(?<!proximo )atend(?:e|em|emos|imentos?)(?! (?:voce|bem|melhor)), funciona\\w*, abr(?:e|imos|em),
    fech(?:a|amos|ad[oa]s?), expediente, dra? (?:\\w+ ){1,2}comeca, trabalha\\w*, encerra\\w*,
    (?:esta|estamos|fica|ficamos) (?:abert[oa]s?|na clinica|aqui), turno, plantao, so (?:faz|vem)
""")
_ROOM = cue("""
    horarios?(?! de (?:atendimento|funcionamento|preferencia)), horarinho, vagas?, vaguinha, disponibilidade, encaixes?,
    agenda
""")
_VACANT = cue("livres?, disponive(?:l|is), vagos?, nada")
_THE_PATIENTS = re.compile(r"\b(?:voce|senhora|seu|sua)\b(?! (?:pediu|queria|quer|escolheu))")
_UNCERTAIN = cue("""
    ver, verific\\w+(?<!ei), consult(?:ar|o), busc(?:ar|o), procur(?:ar|o), chec(?:ar|o), conferir, confiro, vejo,
    olh(?:ar|o), mostr(?:ar|o), saber, sei, garantir, dizer, digo, informar, passar, passo, escolh(?:a|er), qual, quais,
    depend\\w+, segurar, acesso, como, podem? (?:mudar|acabar|ficar)
""")
_HAS_A_VERB = cue("eh, esta, estao, sao, fica, prefere, quer, pediu, chegue, chegar, dura, custa, termina, nao, voce")


def stances(sentence: Sentence) -> list[tuple[Clause, Stance]]:
    """A clause with no verb of its own, such as an item of a list, goes on saying what the one before it said."""
    read: list[tuple[Clause, Stance]] = []
    for clause in sentence.clauses:
        stance = _stance(clause)
        if stance is Stance.NONE and read and not _HAS_A_VERB.search(clause.text):
            is_turn = re.match(r" ?(?:mas|porem|so|apenas|somente)\b", clause.text)
            stance = _OPPOSITE.get(read[-1][1], read[-1][1]) if is_turn else read[-1][1]
        elif stance is Stance.NONE and read and clause.text.endswith(" nao"):
            stance = Stance.CLOSED if read[-1][1] is Stance.HOURS else Stance.TAKEN
        read.append((clause, stance))
    # "Na quarta, às 11h, não tenho": what comes before the verb belongs to it.
    for index in reversed(range(len(read) - 1)):
        clause, stance = read[index]
        if stance is Stance.NONE and not _HAS_A_VERB.search(clause.text):
            read[index] = clause, read[index + 1][1]
    return read


def offers_times(sentences: Sequence[Sentence]) -> bool:
    return any(
        stance is Stance.FREE and re.search(r"\d", clause.text) for one in sentences for clause, stance in stances(one)
    )


_OPPOSITE = {Stance.TAKEN: Stance.FREE, Stance.CLOSED: Stance.HOURS}


def _stance(clause: Clause) -> Stance:
    text = clause.text
    if full := _FULL.search(text):
        return Stance.FREE if clause.negated_at(full.start()) else Stance.TAKEN
    if (working := _WORKING.search(text)) and not re.search(r"\b(?:livres?|vagas?)\b", text):
        return Stance.CLOSED if clause.negated_at(working.start()) or "fechad" in working[0] else Stance.HOURS
    if having := list(_HAVING.finditer(text)):
        return Stance.TAKEN if clause.negated_at(having[-1].end()) else Stance.FREE
    return (
        Stance.TAKEN
        if clause.negated_at(len(text)) and re.search(r"\b(?:esta|estao|consta|entre)\b", text)
        else Stance.NONE
    )


def speaks_of_the_agenda(clause: Clause, names_a_day: bool) -> bool:
    """Whether the clause itself states that there is room, or that there is none, as only a search can tell."""
    text = clause.text
    verb = _FULL.search(text) or _HAVING.search(text)
    if not verb or clause.asked or clause.supposed_at(verb.end()):
        return False
    if (
        _UNCERTAIN.search(text)
        or _THE_PATIENTS.search(text[: verb.start()])
        or re.search(r"marcad|agendad|reserv", text)
    ):
        return False
    if re.fullmatch(r"(?:os|dos|nos) horarios (?:livres|disponiveis)", text.strip()):
        return False
    states = re.search(
        r"\b(?:tenho|te(?:m|mos)|ha|exist\w+|encontr\w+|achei|est\w+|rest\w+|sobr\w+|abriu|surgiu|sem|lotou)\b", text
    )
    return bool(
        states
        and (
            _ROOM.search(text)
            or (names_a_day and (_VACANT.search(text) or _FULL.search(text) or len(text.split()) < 7))
        )
    )
