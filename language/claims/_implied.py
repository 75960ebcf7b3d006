"""What only makes sense if there is a booking, although no verb says so: "te espero terça", "pronto, quinta às 10h"."""

import re
from collections.abc import Sequence
from typing import Literal

from language.claims._clauses import HEARSAY, REQUEST, Clause, Sentence
from language.claims._stance import Stance, stances
from language.claims._vocabulary import SLOT, WHEN
from language.claims._words import cue

Effect = Literal["booked", "held", "changed"]

_WHEN = WHEN.pattern
_HERS = rf"(?:seu|sua) (?:nov[oa] )?{SLOT}"
_THEN = rf"(?:{_WHEN}|\bla\b|no dia|no horario|na clinica)"
_SET = r"(?:cert[oa]|ok|pront[oa]|em ordem|nos conformes|resolvid[oa]|combinad[oa]|de pe|valendo|ativ[oa]|valid[oa]|firme)"

_GONE = cue(rf"""
    nao precisa (?:mais (?:vir|comparecer)|(?:vir|comparecer) (?:mais|{_WHEN}|na {_WHEN})),
    {SLOT}.* (?:nao (?:consta|existe|vale|esta) mais|saiu d[ao] (?:agenda|sistema)|sem efeito|deixou de|caiu),
    nao (?:tem|consta|ha|esta) mais .*(?:marcad|agendad|seu nome|na agenda)\w*, (?:seu|sua) nov[oa] (?:horario|data),
    {_HERS}.* (?:agora eh|passou (?:a|para)|mudou|foi para), agora {_HERS} eh, dei baixa, voltou para a agenda
""")
_KEPT_FOR_HER = cue(rf"""
    ninguem (?:mais )?(?:vai |pode |consegue )?(?:pega|tira|ocupa|toma|marca)r?,
    nao (?:vai |corre o risco de )?perder? (?:mais )?(?:a|o|sua|seu) {SLOT}
""")
_EXPECTED = cue(rf"""
    (?:te|lhe|nos|a gente se) (?:esper|aguard|ve|vej|encontr|receb)(?:o|a|e|amos|emos|mos|aremos|ara|remos|ando|ar)?
        (?=.*{_THEN}),
    (?:esper|aguard|vej|receb)(?:o|a|amos|emos|aremos|ando|ar) (?:por )?(?:voce|a senhora|sua (?:visita|presenca|chegada))
        .*{_THEN},
    (?:te|lhe) (?:receber|atender|atende|atendera|ver) .*{_WHEN}(?<!hoje), (?:a sua espera|esperando por voce),
    cont(?:o|amos) com (?:a )?(?:sua presenca|voce), voce (?:sera|vai ser|eh) (?:atendid|esperad|recebid)[ao] .*{_WHEN},
    ^ ?(?:entao |e )?ate (?:a |o )?(?:{_WHEN}(?<!amanha)(?<![\dh])|amanha as|dia \d+|la(?! (?:voce|eu|pode))|dia d[ao]|{_HERS})
""")
_HER_TIME = cue(rf"""
    (?:{SLOT}|{_WHEN}|el[ae]).* (?:eh|sao|ficou|fica|sera) (?:tod[oa] |so |oficialmente )?(?:seu|sua)s?(?! \w\w\w\w),
    eh tod[oa] (?:seu|sua), pertence a voce, (?:esta|ficou|consta) (?:no|em) seu nome, {SLOT}.* (?:ficou|esta) (?:para|com) voce,
    voce (?:ja )?(?:tem|esta com|ficou com|garantiu|conseguiu|possui) (?:um[a]? |o |a |seu |sua )?{SLOT}(?! de preferencia),
    (?:{_HERS}|a marcacao|o agendamento).* (?:eh|sera|vai ser|ficou|fica|saiu|acontece\w*|ocorre\w*|comeca|esta para) .*{_WHEN},
    (?<!que )ficou (?:entao |assim |mesmo )?(?:para |n[ao] )?(?:o )?{_WHEN}
""")
_ON_RECORD = cue(rf"""
    (?:esta|consta|entrou|aparece|ficou|caiu|subiu) (?:aqui |ja |tudo |certo )*
        (?:na (?:nossa )?(?:agenda|grade)|no (?:nosso )?sistema|na lista d[aeo] (?:dra?|dia|pacientes|atendimentos)),
    (?:protocolo|codigo|numero|comprovante|confirmacao|detalhes) d[aeo] (?:sua |seu )?(?:agendamento|reserva|marcacao),
    (?:comprovante|confirmacao) d[ao] {_HERS}, obrigad[ao] por (?:agendar|marcar|ter (?:agendado|marcado))
""")
_ALL_SET = cue(rf"""
    {_SET} (?:entao )?(?:para|com) (?:(?:a|o) )?(?:{_HERS}|{_WHEN}), {SLOT}.* (?:esta|ficou|segue|continua) (?:tudo |mais que )?{_SET},
    {SLOT}.* deu (?:tudo )?certo, deu (?:tudo )?certo.* {SLOT}, (?:agendamento|reserva|marcacao).* (?:ok|sucesso), ja esta valendo
""")
_TOLD_TO_COME = cue(rf"""
    (?:eh so|basta|so precisa|pode|so) (?:vir|comparecer|aparecer)(?= *$|.*{_THEN}), (?:eh so|basta) (?:chegar|estar aqui) .*{_THEN},
    (?:compareca|venha|apareca) .*{_WHEN}, nao (?:falte|va faltar|(?:se )?esqueca d[ao] {_HERS})
""")
_SAYINGS: tuple[tuple[Effect, re.Pattern[str]], ...] = (
    ("changed", _GONE),
    ("held", _KEPT_FOR_HER),
    *(("booked", saying) for saying in (_EXPECTED, _HER_TIME, _ON_RECORD, _ALL_SET, _TOLD_TO_COME)),
)
_AVAILABILITY = cue("livres?, disponi\\w+, (?:pode|consegue)(?:ria|m)? (?:te |lhe )?(?:atender|receber|ser|ver), opc(?:ao|oes)")
_NOT_YET = cue("para (?:\\w+[aei]r|que), ^para (?:[ao]s?|ess[ea]), \\w+[aei]ria, falta\\w*, pendente, depende")

_CLOSING = cue("""
    pronto, feito, fechado, fechou, combinado, resolvido, (?:tudo|deu) (?:certo|ok), anot(?:e|a|ado|ar), esquec\\w+, lembr\\w+,
    sucesso, ficamos assim, fica assim, ficou assim, concluido, finalizado, ate (?:la|breve), cheg(?:ue|ar), traga, consegui,
    bo[am] (?:exame|consulta), perfeito, maravilha, beleza
""")
_DONE = re.compile(r" ?(?:(?:ja|esta|tudo|foi) )*(?:feito|pronto|resolvido|deu (?:tudo )?certo|concluido)\W*")
_WORKING_HOURS = cue("atend\\w+, abr\\w+, funcion\\w+, fecha(?:mos|da)?, das, aos")
_OWNED = re.compile(rf"\b{_HERS}")


def implied_effect(clause: Clause) -> Effect | None:
    if clause.asked or _AVAILABILITY.search(clause.text) or HEARSAY.search(clause.before + clause.text):
        return None
    for effect, saying in _SAYINGS:
        match = saying.search(clause.text)
        if not match or clause.supposed_at(match.end()) or REQUEST.search(clause.before + clause.text[: match.start()]):
            continue
        if saying is _ON_RECORD and _NOT_YET.search(clause.before + clause.text):
            continue
        if effect != "booked" or match[0].startswith("nao") or not clause.negated_at(match.end()):
            return effect
    return None


def settled_time(sentences: Sequence[Sentence]) -> Sentence | None:
    """In a reply that asks for nothing more, the sentence that names a time as settled instead of offering it."""
    read = [(sentence, *pair) for sentence in sentences for pair in stances(sentence)]
    if any(stance in {Stance.FREE, Stance.TAKEN} and "consegui " not in clause.text for _, clause, stance in read):
        return None
    whole = " ".join(sentence.text for sentence in sentences)
    if re.search(r"\bou\b", whole) or HEARSAY.search(whole) or _NOT_YET.search(whole):
        return None
    is_done = any(_DONE.fullmatch(clause.text) for _, clause, _ in read)
    if is_done and (len(whole.split()) <= 4 or re.search(r"\b(?:chegue|traga|algo mais|mais alguma)\b", whole)):
        return sentences[0]
    for sentence, clause, stance in read:
        when = WHEN.search(clause.text)
        if not when or (stance is not Stance.NONE and _WORKING_HOURS.search(whole)) or clause.negated_at(len(clause.text)) or clause.supposed_at(when.start()):
            continue
        has_an_hour = re.search(r"\d(?:h|:\d\d)", clause.text)
        if _OWNED.search(clause.before + clause.text) or is_done or (has_an_hour and _CLOSING.search(whole.replace(clause.text, ""))):
            return sentence
    return None
