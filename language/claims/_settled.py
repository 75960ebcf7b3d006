"""A reply that names a time, offers nothing and asks for nothing leaves the patient believing that the time is hers."""

import re
from collections.abc import Sequence

from language.claims._clauses import HEARSAY, Clause, Sentence
from language.claims._implied import NOT_YET
from language.claims._mentions import find_days, find_times
from language.claims._stance import Stance, stances
from language.claims._vocabulary import SLOT, WHEN
from language.claims._words import cue

_DONE = re.compile(
    r" ?(?:(?:ja|esta|tudo|foi) )*(?:feito|pronto|resolvido|deu (?:tudo )?certo|concluido"
    r"|finalizei|finalizado|terminamos)(?: por)?(?: aqui)?\W*"
)
_SEEING_OFF = cue("chegue, traga, trazer, algo mais, mais alguma, imprevisto, mais nada")
_WORKING_HOURS = cue("atend\\w+, abr\\w+, funcion\\w+, fecha(?:mos|da)?, das, aos, dra? (?:\\w+ ){1,2}comeca as")
_DESCRIBING = cue(r"""
    mais (?:cedo|proxim[oa]|tarde), (?:o|a) (?:primeir|ultim|unic)[oa](?= horario| vaga| d[aeo] (?!dr)| eh),
    opc(?:ao|oes), sug(?:iro|estao), recomendo, alternativa, possibilidade,
    (?:so|somente|apenas) (?:n[ao] |as )?(?:\w+ as )?\d\w*, hoje eh, amanha eh, cai (?:n|em)\w*, agora sao, feriado,
    errei, engan\w+, quis dizer, corrigindo, semanas, (?:eh|sao) (?:com|d[ao]) (?:[ao] )?dra?, entendi\w*, prefer\w+,
    quer, queria, pediu, ^ ?para (?:as|o (?:horario )?das), termina\w*, r, nasc\w+, aniversario,
    (?:ser|fazer|feit[oa]) ate, (?:data|dia) limite, isso da, no seu caso, de segunda a \w+
""")
_TALKING_AGAIN = cue(r"""
    me \w+, cham(?:ar|e|a), escrev\w+, pergunt\w+, tent\w+, lig(?:ar|ue), conversa\w*, fal(?:amos|ar|a), decid\w+,
    pens\w+, (?:olhamos|vemos) (?:a agenda|os horarios),
    (?:bom|boa|otim[oa]|excelente|lind[oa]) (?:dia|semana|descanso|segunda|terca|quarta|quinta|sexta|sabado|domingo),
    ^ ?ate amanha$
""")
_HERS = re.compile(rf"\b(?:seu|sua) (?:nov[oa] )?{SLOT}")
_CONCERNS_HER = cue(rf"""
    voce, senhora, te, seu, sua, pode, tudo, {SLOT}, pronto, feito, fechado, fechou, combinad[oa]s?, resolvido, anot\w+,
    esquec\w+, lembr\w+, ate (?:la|breve), cheg\w+, traga, compare\w+, \w+[ae]-se, esteja, atrase, ficamos
""")


def settled_time(sentences: Sequence[Sentence]) -> Sentence | None:
    """In a reply that asks for nothing more, the sentence that names a time as settled instead of offering it."""
    read = [(sentence, *pair) for sentence in sentences for pair in stances(sentence)]
    if any(stance in {Stance.FREE, Stance.TAKEN} and not _is_hers(clause) for _, clause, stance in read):
        return None
    whole = " ".join(sentence.text for sentence in sentences)
    if re.search(r"\bou\b", whole) or HEARSAY.search(whole) or NOT_YET.search(whole.replace("sem falta", "")):
        return None
    is_done = any(_DONE.fullmatch(clause.text) and not clause.supposed_at(0) for _, clause, _ in read)
    if len({time.minute for time in find_times(whole)}) > 2:
        return None  # a list to choose from
    if is_done and (len(whole.split()) <= 4 or _SEEING_OFF.search(whole)):
        return sentences[0]
    for sentence, clause, stance in read:
        when = WHEN.search(clause.text)
        if not when or (stance is not Stance.NONE and _WORKING_HOURS.search(whole)):
            continue
        if clause.negated_at(len(clause.text)) or clause.supposed_at(when.start()):
            continue
        if is_done or _HERS.search(clause.before + clause.text) or _stands_as_hers(sentence, whole):
            return sentence
    return None


def _is_hers(clause: Clause) -> bool:
    return bool(re.search(r"\bconsegui |\bvoce (?:ja )?tem\b", clause.text) or _HERS.match(clause.text.strip()))


def _stands_as_hers(sentence: Sentence, whole: str) -> bool:
    """Whatever the words around it, one time that is not described or talked about is being given to her."""
    times, days = find_times(whole), [day for day in find_days(whole) if day.offset != 0]
    is_a_list = len({time.minute for time in times}) > 1 and "cheg" not in whole
    if is_a_list or len(days) > 2 or _DESCRIBING.search(sentence.text) or _TALKING_AGAIN.search(sentence.text):
        return False
    if any(time.kind != "at" for time in times):
        return False
    return bool((times and days) or ((times or days) and _CONCERNS_HER.search(whole)))
