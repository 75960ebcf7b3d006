"""Whose appointment a sentence speaks of."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from language.claims._clauses import HEARSAY, Clause, respell
from language.claims._mentions import Mention
from language.claims._words import cue
from language.facts._vocabulary import FIRST_NAMES

_AS_A_PATIENT = re.compile(r"(?<!\bcom )(?<!\bsou )\b(?:[ao]|d[aeo]|para|paciente|filh[ao]) $")
_AS_A_SUBJECT = re.compile(r" (?:ja |tambem |ainda |nao )*(?:tem|esta|vem|faz)\b|:")
_HER_OWN = re.compile(r", (?:o |a )?(?:seu (?:exame|horario|ultrassom)|sua consulta)\b")
_NOT_TOLD = cue("""
    podem?, posso, podemos, quer\\w*, prefer\\w+, junto, acompanh\\w+, tenho, temos, livres?, marcar, agendar, busc\\w+,
    procur\\w+, sei, mesmo dia, nasc\\w+, aniversario, pedido, precisa, custa, valor, preparo, dura,
    disponive\\w+, para [ao] \\w+,? (?:tem|ha) (?:um )?horarios?(?! marcado)
""")
_BOOKED = cue("""
    (?:esta|ficou|foi|segue|continua) (?:\\w+ )?(?:agendad|marcad|confirmad)[oa],
    (?:tem|ha|consta|encontrei) (?:\\w+ ){0,3}(?:agendamentos?|(?:agendad|marcad)[oa]s?),
    tem (?:sim )?(?:uma? )?(?:exame|consulta|horario)
""")


@dataclass(frozen=True)
class PatientMention(Mention):
    name: str
    is_addressed: bool
    """As in "Ana, seu exame é amanhã", which is also said to a mother of her child's."""


def first_names(reply: str, known: Collection[str]) -> dict[str, str]:
    """Each first name that the reply may use, respelled, with the known name that it stands for, or else itself."""
    names = {name: name for name in map(respell, known)}
    others = {word for word in map(respell, re.findall(r"\b[A-ZÀ-Ú]\w+", reply)) if word in FIRST_NAMES}
    # "Gabi" is Gabriela, but Mariana is not Marina.
    return {
        word: next((name for name in names if len(word) <= 4 and name.startswith(word[:3])), word) for word in others
    } | names


def find_patients(sentence: str, names: dict[str, str]) -> list[PatientMention]:
    """Leaves out a name that only greets her, or that follows a title or another name."""
    found = []
    for word in re.finditer(r"\w+", sentence):
        if word[0] not in names:
            continue
        lead, end = sentence[: word.start()], word.end()
        opens = not lead or lead.endswith((", ", "; ", " e "))
        is_addressed = opens and bool(_HER_OWN.match(sentence, end))
        if is_addressed or _AS_A_PATIENT.search(lead) or (opens and _AS_A_SUBJECT.match(sentence, end)):
            found.append(PatientMention(*word.span(), names[word[0]], is_addressed))
    return found


def tells_of_an_appointment(clause: Clause) -> bool:
    """False for a question, a wish, an offer of a time, or talk of who comes along."""
    so_far = clause.before + clause.text
    return not (
        clause.asked or clause.supposed_at(len(clause.text)) or _NOT_TOLD.search(so_far) or HEARSAY.search(so_far)
    )


def says_is_booked(clause: Clause) -> bool | None:
    """Whether the clause says that someone has an appointment, or has none at all. None when it says neither."""
    booked = _BOOKED.search(clause.text)
    if not booked:
        return None
    if not clause.negated_at(booked.end()):
        return True
    return None if re.search(r"\b(?:outr[oa]s?|mais|nov[oa]|alem|n?es[st][ea]|com|em|n[oa])\b", clause.text) else False
