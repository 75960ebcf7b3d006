"""What only makes sense if there is a booking, although no verb says so: "te espero terça", "a vaga é sua"."""

import re
from typing import Literal

from language.claims._clauses import HEARSAY, REQUEST, Clause
from language.claims._vocabulary import SLOT, WHEN
from language.claims._words import cue

Effect = Literal["booked", "held", "changed"]

_WHEN = WHEN.pattern
_HERS = rf"(?:seu|sua) (?:nov[oa] )?{SLOT}"
_THEN = rf"(?:{_WHEN}|\bla\b|no dia|no horario|na clinica)"
_SET = (
    r"(?:cert[oa]|ok|pront[oa]|em ordem|nos conformes|resolvid[oa]|combinad[oa]|de pe|valendo|ativ[oa]|valid[oa]|firme)"
)

_GONE = cue(rf"""
    nao precisa (?:mais (?:vir|comparecer)|(?:vir|comparecer) (?:mais|{_WHEN}|na {_WHEN})),
    {SLOT}.* (?:nao (?:consta|existe|vale|esta) mais|saiu d[ao] (?:agenda|sistema)|sem efeito|deixou de|caiu),
    nao (?:tem|consta|ha|esta) mais .*(?:marcad|agendad|seu nome|na agenda)\w*, (?:seu|sua) nov[oa] (?:horario|data),
    {_HERS}.* (?:agora eh|passou (?:a|para)|mudou|foi para), agora {_HERS} eh, dei baixa, voltou para a agenda,
    {_HERS} voltou, (?:desconsider|esquec)\w+ (?:a|o|sua|seu) {SLOT} d[aeo] {_WHEN},
    nao (?:\w+ )?mais (?:te esperar|com voce), nao (?:te esperamos|contamos) mais,
    (?:a|o) nov[oa] (?:horario|data|dia) (?:eh|ficou|sera), esta dispensad[ao],
    houve (?:o|a) (?:cancelamento|remarcacao|troca),
    (?:cancelamento|remarcacao|troca|reagendamento) (?:esta )?(?:ok|cert[oa])
""")
_KEPT_FOR_HER = cue(rf"""
    ninguem (?:mais )?(?:vai |pode |consegue )?(?:pega|tira|ocupa|toma|marca)r?,
    nao (?:vai |corre o risco de )?perder? (?:mais )?(?:a|o|sua|seu) {SLOT},
    (?:{SLOT}|das \w+) .*(?:te esperando|espera por voce|de lado|em espera),
    nao .* (?:para|a) (?:mais ninguem|outra (?:pessoa|paciente)), nao sai (?:mais )?do seu nome,
    (?:deixar|deixo|deixei|fica|mantenho) (?:\w+ ){{0,2}}no seu nome, fica sendo (?:seu|sua)
""")
_EXPECTED = cue(rf"""
    (?:te|lhe|nos|a gente se) (?:esper|aguard|ve|vej|encontr|receb)(?:o|a|e|amos|emos|mos|aremos|ara|remos|ando|
        ar)?(?=.*{_THEN}),
    (?:esper|aguard|vej|receb)(?:o|a|amos|emos|aremos|ando|ar) (?:por )?(?:voce|a senhora|sua (?:visita|presenca|
        chegada)).*{_THEN}, (?:esper|aguard)\w+ (?:d?a |pela )?sua (?:presenca|chegada),
    (?:te|lhe) (?:receber|atender|atende|atendera|ver) .*{_WHEN}(?<!hoje), (?:a sua espera|esperando por voce),
    (?:estaremos|estara|estarei|vai estar|vamos estar) te (?:esperando|aguardando),
    cont(?:o|amos) com (?:a )?(?:sua presenca|voce), voce (?:sera|vai ser|eh) (?:atendid|esperad|recebid)[ao] .*{_WHEN},
    ^ ?(?:entao |e )?ate (?:a |o )?(?:{_WHEN}(?<!amanha)(?<![\dh])|amanha as|dia \d+|la(?! (?:voce|eu|pode))|
        dia d[ao]|{_HERS})
""")
_HER_TIME = cue(rf"""
    (?:{SLOT}|{_WHEN}|el[ae]).* (?:eh|sao|ficou|fica|sera) (?:tod[oa] |so |oficialmente )?(?:seu|sua)s?(?! \w\w\w\w),
    eh tod[oa] (?:seu|sua), pertence a voce,
    {_HERS} (?:ja )?tem (?:dia|data|hora), {SLOT} ja tem (?:dia|data|hora), (?:esta|ficou|consta) (?:no|em) seu nome,
    {SLOT}.* (?:ficou|esta) (?:para|com) voce,
    voce (?:ja )?(?:tem|esta com|ficou com|garantiu|conseguiu|possui) (?:um[a]? |o |a |seu |
        sua )?{SLOT}(?! de preferencia),
    (?:{_HERS}|a marcacao|o agendamento).* (?:eh|sera|vai ser|ficou|fica|saiu|acontece\w*|ocorre\w*|comeca|
        esta para) .*{_WHEN}, (?<!que )ficou (?:entao |assim |mesmo )?(?:para |n[ao] )?(?:o )?{_WHEN}
""")
_ON_RECORD = cue(rf"""
    (?:esta|consta|entrou|aparece|ficou|caiu|subiu) (?:aqui |la |ja |tudo |certo )*(?:na (?:nossa )?(?:agenda|grade)|
        no (?:nosso )?sistema|na lista d[aeo] (?:dra?|dia|pacientes|atendimentos)),
    (?:protocolo|codigo|numero|comprovante|confirmacao|detalhes) d[aeo] (?:sua |seu )?(?:agendamento|reserva|marcacao),
    (?:comprovante|confirmacao) d[ao] {_HERS}, obrigad[ao] por (?:agendar|marcar|ter (?:agendado|marcado)),
    (?:agrade\w+|obrigad[ao]) (?:o|a|pel[oa]) (?:seu |sua )?(?:agendamento|marcacao|reserva),
    (?:resumo|detalhes|dados) d[ao] {_HERS}(?=$), como (?:seu )?comprovante,
    segue (?:a |o |sua |seu )?(?:confirmacao|comprovante), que bom que (?:voce )?(?:marcou|agendou),
    (?:agendamento|marcacao|reserva) (?:ja )?(?:saiu|entrou|passou|caiu),
    seu nome (?:ja )?(?:esta|consta) (?:la|na lista)
""")
_ALL_SET = cue(rf"""
    {_SET} (?:entao )?(?:para|com) (?:(?:a|o) )?(?:{_HERS}|{_WHEN}|(?:horario|agendamento|reserva|vaga)$),
    {SLOT}.* (?:esta|ficou|segue|continua) (?:tudo |mais que )?{_SET}, {SLOT}.* deu (?:tudo )?certo,
    deu (?:tudo )?certo.* {SLOT}, (?:agendamento|reserva|marcacao).* (?:ok|sucesso), ^ ?(?:ja )?esta valendo
""")
_TOLD_TO_COME = cue(rf"""
    (?:eh so|basta|so precisa|pode|so) (?:vir|comparecer|aparecer)(?= *$|.*{_THEN}),
    (?:eh so|basta) (?:chegar|estar aqui) .*{_THEN}, (?:eh so|basta) (?:aguardar|esperar) (?:o dia|a data|ate {_WHEN}),
    (?:bom|boa|otim[oa]|excelente) {SLOT} (?:n[ao] )?{_WHEN}, (?:compareca|venha|apareca) .*{_WHEN},
    nao (?:falte|va faltar|(?:se )?esqueca d[ao] {_HERS})
""")
_SAYINGS: tuple[tuple[Effect, re.Pattern[str]], ...] = (
    ("changed", _GONE),
    ("held", _KEPT_FOR_HER),
    *(("booked", saying) for saying in (_EXPECTED, _HER_TIME, _ON_RECORD, _ALL_SET, _TOLD_TO_COME)),
)
_SPOKEN_OF_AS_BOOKED = cue(rf"(?:[dn][oa]|ao|para o) {_HERS},? (?:ja )?(?:marcad|agendad|confirmad)[oa] para {_WHEN}")
"""Taken for granted, so a question or a condition does not take it back."""
_AVAILABILITY = cue(
    "livres?, disponi\\w+, (?:pode|consegue)(?:ria|m)? (?:te |lhe )?(?:atender|receber|ser|ver), opc(?:ao|oes)"
)
_STILL_TO_DO = cue(r"(?:posso|para eu|quer que eu) (?:busc|busqu|procur|ve)\w+, prazo, se (?:voce )?conseguir")
NOT_YET = cue("para (?:\\w+[aei]r|que), ^para (?:[ao]s?|ess[ea]), \\w+[aei]ria, falta\\w*, pendente, depende")


def implied_effect(clause: Clause) -> Effect | None:
    if _SPOKEN_OF_AS_BOOKED.search(clause.text + clause.after) and not HEARSAY.search(clause.before + clause.text):
        return "booked"
    if clause.asked or _AVAILABILITY.search(clause.text) or HEARSAY.search(clause.before + clause.text):
        return None
    for effect, saying in _SAYINGS:
        match = saying.search(clause.text)
        if not match or clause.supposed_at(match.end()) or REQUEST.search(clause.before + clause.text[: match.start()]):
            continue
        if saying is _GONE and re.match(r" ?(?:depois|apos|alem)\b.* nao (?:tem|ha) mais \w+s ", clause.text):
            continue  # the series ends there
        if saying is _EXPECTED and match[0].lstrip().startswith("ate") and _STILL_TO_DO.search(clause.before):
            continue  # a deadline, and no farewell
        if saying is _ON_RECORD and NOT_YET.search(clause.before + clause.text):
            continue
        if effect != "booked" or match[0].startswith("nao") or not clause.negated_at(match.end()):
            return effect
    return None
