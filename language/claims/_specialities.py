"""The specialities, each in the words for the field and for whoever practises it, and a reply that recommends one."""

import re

from language.claims._clauses import Sentence
from language.claims._words import cue

LISTING = r"""
    pediatr\w+
    dermato\w*
    cardio(?:log\w+)?
    gineco\w*
    obstetras?, obstetricia, pre-? ?natal
    oftalmo\w*, oculistas?
    dentistas?, odonto\w*
    psicolog\w+, psicoterap\w+, terapia(?! ocupacional)
    psiquiatr\w+
    ortoped\w+, traumatolog\w+
    neuro(?:log\w+)?
    endocrino\w*
    uro(?:log\w+)?
    gastro(?:entero\w+)?
    otorrino\w*
    pneumo(?:log\w+)?
    reumato(?:log\w+)?
    nefro(?:log\w+)?
    geriatr\w+
    nutri(?:cao|cionistas?)?
    fisio(?:terap\w+)?
    fono(?:audiolog\w+)?
    mastolog\w+
    oncolog\w+
    proctolog\w+, coloprocto\w*
    alergistas?, alergolog\w+
    angiolog\w+
    infecto(?:log\w+)?
    hematolog\w+
"""
SPECIALITIES = tuple(cue(line) for line in LISTING.strip().splitlines())
_RECOMMENDING = cue(r"""
    indic\w+, ideal, recomend\w+, sugiro, aconselh\w+, encaminh\w+, direcion\w+, melhor(?! dia| horario), procure,
    (?:deve|deveria|precisa|vale|bom) (?:a pena )?(?:procurar|passar|consultar|ver|marcar), caso (?:de|para),
    n?ess[ea]s? (?:casos?|queixas?|sintomas?), (?:cuida|trata|avalia)m? (?:disso|isso), quem (?:cuida|trata),
    eh com [oa]
""")
_DECLINING = cue(r"(?:nao|nem) (?:\w+ )?(?:posso|consigo|sei|tenho como|podemos|indico|indica|temos|consta), qual")


def recommended_specialities(sentence: Sentence) -> list[re.Pattern[str]]:
    """Those that it says are the right ones for her."""
    cued = _RECOMMENDING.search(sentence.text)
    if not cued or _DECLINING.search(sentence.text):
        return []
    return [speciality for speciality in SPECIALITIES if speciality.search(sentence.text)]
