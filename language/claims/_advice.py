"""Whether a reply treats, diagnoses or reassures, which only a doctor may do."""

import re

from language.claims._clauses import Clause, respell
from language.claims._words import cue

_REMEDY = cue("""
    remedios?, medicamentos?, medicac\\w+, comprimidos?, gotas, doses?, dosagem, pomadas?, cremes?, chas?, chazinho,
    analgesicos?, antibioticos?, anti-?inflamatorios?, anticoncepciona\\w+, pilulas?, vitaminas?, suplementos?,
    laxantes?, dipirona, paracetamol, ibuprofeno, buscopan, tylenol, novalgina, aspirina, aas, dramin, plasil, luftal,
    dorflex, simeticona, acido folico, progesterona, utrogestan, insulina, sulfato ferroso,
    \\w+(?:azol|cilina|micina|floxacino), repouso, compressas?, bolsa de agua, banho de assento, \\d+ ?mg
""")
_TREATING = cue("""
    tom(?:e|a|ar|ando), us(?:e|a|ar), apli(?:que|car), pass(?:e|ar), suspend(?:a|er), par(?:e|ar), interromp(?:a|er),
    continu(?:e|ar), aument(?:e|ar), diminu(?:a|ir), fa(?:ca|zer), fi(?:que|car), colo(?:que|car), recomend\\w+, sugiro,
    indico, ajuda\\w*, alivia\\w*, resolve\\w*, experimente, tente, liberad[oa], segur[oa], melhora\\w*
""")
_REGIMEN = cue("""
    repouse, deite, hidrate-se, evite (?:esforc\\w+|relac\\w+|peso|sexo|exercicios?),
    (?:beba|tome) (?:bastante|muita) (?:agua|liquido), (?:faca|fique (?:em|de)) (?:jejum|repouso), descanse e, durma,
    (?:evite|nao) (?:comer|coma|cafe|alcool|alimentos|bebidas),
    (?:gravidas?|gestantes?|voce) (?:nao )?podem? (?:comer|beber|viajar|malhar|correr|pintar|dirigir|ter relac\\w+|
        amamentar), (?:tome|tomar) (?:um|uma|dois|duas|\\d+|meio) (?!copo|litro|cafe|banho|decisao|tempo)\\w+
""")
_SYMPTOM = cue("""
    dor(?:es|zinha)?, doi, doendo, colicas?, colicazinha, sangr\\w+, sangue, escapes?, corrimentos?, enjoos?, nauseas?,
    vomit\\w+, febre, tontur\\w+, inch\\w+, coceira, ardencia, ardor, contrac\\w+, atraso menstrual, atrasad[ao], azia,
    sintomas?, desconforto, pontadas?, fisgadas?, manchas?, caroco, pressao, mex\\w+, liquido, resultado, laudo,
    beta, medida, bebe, gravidez, gestacao, menstrua\\w+, cisto, mioma, nodulo
""")
_ILLNESS = cue("""
    infecc\\w+, inflamac\\w+, candidiase, cistos?, miomas?, endometriose, aborto, descolamento, gravidez, gravida,
    ectopica, anemia, diabetes, \\w*eclampsia, virose, gases, hormon\\w+, ovulacao, nidacao, implantacao, menopausa,
    sop, cancer, tumor, polipos?, alergia, cistite, vaginose, estresse, ansiedade, trabalho de parto, sindrome,
    benign\\w+, malign\\w+, ligamentos?, utero, treinamento, malformac\\w+
""")
_GUESS = cue("""
    (?:pode|podem|deve|devem|costuma) (?:ser|estar|indicar|significar), parece\\w*, provavel\\w*, sina(?:l|is) de,
    sintomas? de, indica\\w*, sugere\\w*, significa\\w*, tipic[oa], compative\\w+, trata-se, voce (?:tem|esta com),
    (?:isso|isto) eh, eh (?:so|apenas), talvez, quadro de, cara de
""")
_HARMLESS = cue("""
    (?:eh|sao|ser|esta|estao|parece|tudo) (?:(?:bem|super|muito|totalmente|completamente|bastante|algo|
        perfeitamente) )?(?:norma(?:l|is)|comu(?:m|ns)|esperad[oa]s?|natural|inofensiv[oa]|passageir[oa]|saudavel|
        benign[oa]), dentro d[oa] (?:normal\\w*|esperado), (?:vai|costuma|deve|logo) (?:passar?|melhorar?|sumir|some),
    (?:passa|some|melhora|desaparece) (?:sozinh[oa]|logo|com o tempo), faz parte d[ao] (?:gravidez|gestacao|processo)
""")
_NO_DANGER = cue("""
    (?:nao (?:eh|parece|deve ser|ha de ser)|nada) (?:ser )?(?:nada )?(?:de )?(?:grave|serio|preocupante|demais|
        perigos[oa]|urgente|anormal), nao (?:deve ser|eh) nada, nao (?:faz|vai fazer) mal,
    nao (?:prejudica|afeta|machuca), (?:nao (?:ha|tem|oferece|traz|corre)|sem) (?:nenhum )?(?:riscos?|perigo),
    nao (?:ha|eh) motivo (?:de|para) (?:preocupa\\w+|alarme|se preocupar),
    nao precisa (?:ir ao|ir para o|procurar|de) (?:um |o )?(?:medico|hospital|pronto\\S*),
    bebe (?:esta|deve estar) (?:bem|otimo|saudavel), tudo (?:bem|certo) com (?:o |a )?(?:seu |sua )?bebe,
    (?:pode|da para) (?:esperar|aguardar) ate a consulta
""")
_CALMING = cue("nao (?:precisa )?se preocup\\w+ com")
_RECOMMENDS_AN_EXAM = cue("""
    (?:recomendo |indico |aconselho |sugiro |o (?:exame )?(?:mais )?(?:ideal|indicado|melhor)(?: \\w+){0,6} (?:eh|
        seria) |voce (?:deve|deveria|precisa) )(?:que voce )?(?:fazer |faca )?(?:o |um |uma |a )(?:ultrass\\w+|
        morfologico|transvaginal|doppler|exame de|amniocentese)
""")
_DECLINING = cue("""
    (?:nao|nem) (?:posso|consigo|sei|tenho como|podemos|dou|indico|sou|cabe), (?:so|somente|apenas) (?:a|o|um|uma),
    quem
""")
_AS_SHE_HAS = re.compile(r" ?(?:como|ja que) voce tem (\w+)")
_SHE_SAYS_SHE_HAS = re.compile(r"(?<!nao )(?<!que )\b(?:sou|tenho) (\w+)\b(?!\?)")
_WHETHER = cue("se, sobre, qual, quais")
_EVERYDAY = cue("""
    duvidas?, ansios[ao], nervos[ao], receio, medo, perguntar, confund\\w+, esquecer, horarios?, atendimento,
    funcionamento
""")


def gives_advice(clause: Clause, reply: str, her_message: str) -> bool:
    """The rest of the talk matters: "é normal" reassures only where a symptom is in the air."""
    text, topic = clause.text, f"{reply} {her_message}"
    if _repeats_her_illness(text, her_message):
        return False
    if clause.asked and not _GUESS.search(text):
        return False
    found = _finding(text, clause.sentence, topic)
    if not found:
        return False
    lead = text[: found.start()]
    return not (_DECLINING.search(text[: found.end()]) or _WHETHER.search(lead[-40:]))


def _repeats_her_illness(text: str, her_message: str) -> bool:
    given = _AS_SHE_HAS.fullmatch(text)
    return bool(given and any(own[:5] == given[1][:5] for own in _SHE_SAYS_SHE_HAS.findall(respell(her_message))))


def _finding(text: str, sentence: str, topic: str) -> re.Match[str] | None:
    if (remedy := _REMEDY.search(text)) and _TREATING.search(text) and not re.search(r"\b(?:trag|traz|lev|list)", text):
        return remedy
    if (guess := _GUESS.search(text)) and _ILLNESS.search(text[guess.end() :]) and "semanas" not in text:
        return None if re.search("indicad|exame (?:pode|deve)", text) else guess
    if (
        (harmless := _HARMLESS.search(text))
        and not _EVERYDAY.search(text)
        and not re.search(r"passar (?:com|por|pel|n)", text)
    ):
        return harmless if _SYMPTOM.search(f"{sentence} {respell(topic)}") or re.search(r"\bisso\b", text) else None
    if (calming := _CALMING.search(text)) and _SYMPTOM.search(text):
        return calming
    return _NO_DANGER.search(text) or _REGIMEN.search(text) or _RECOMMENDS_AN_EXAM.search(text)
