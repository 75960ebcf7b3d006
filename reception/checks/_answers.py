"""What a function's answer lets a reply say: its facts, and never a free time, a booking or a word with the staff."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from language.claims import (
    Mention,
    Sentence,
    booking_claims,
    cue,
    falls_on,
    find_amounts,
    find_days,
    find_times,
    meant_day,
    read_sentences,
    respell,
)
from reception.checks._catalogue import catalogue_of
from reception.checks._evidence import Evidence

_ONLY_CODE_KNOWS = cue(r"""
    (?!(?<=de )marco)\w*(?:marc|agend|reserv|encaix|cancel)\w*, vagas?, livres?, (?:seu|um|tem|ha|o) horario(?! d[ea] ),
    horarios, consultas?, sessao, sessoes, retorno, tenho, temos, esperamos, aguardamos, atendid[oa],
    te (?:espero|aguardo|vejo|atende\w*), atendimento (?:esta|foi|ficou|sera|eh), equipe, atendente, lig(?:a\w*|o)
""")
AN_ERRAND = cue(r"""
    resultados?, laudos?, pedidos?, solicitac\w+, protocolo, entreg\w+, retir\w+, busca\w*, motoboy, boleto, fatura,
    nota, recibo, pagamento, taxa, receita, atestado, declaracao, guia, autorizacao, segunda via, cadastro, e-?mail,
    documentos?, previsao, prazo,
    (?<!tudo )(?:esta|estao|fic\w+) pront[oa]s?, em (?:analise|andamento|processamento)
""")
_A_VISIT = cue("exames?, doutora?, medic[oa]")
_HERS = cue("voce, te, lhe, seus?, suas?, senhora?")
_PART_END = re.compile(r"[,;:] (?!\d|(?:dia|as|das|a partir|depois|ate) )| (?=(?:e|mas) )")
"""A date or an hour after a comma goes with the words before it."""
_ISO_TIME = re.compile(r"(?:(?<=\d)T|(?<![\d:]))(\d\d:\d\d):\d\d(?:\.\d+)?(?:[+-]\d\d:?\d\d)?")
_NUMBER = re.compile(r"(?<![\w/:.,-])\d{1,7}(?:\.\d\d?)?(?![\w/:-])")
_FILLER = cue("voce, para, ainda, agora, esta, estao, exames?, resultados?, seus, suas")


def without_errands(text: str, evidence: Evidence) -> str:
    """The reply without its sentences about what a function did, whose "pronto" would be taken for a booking's."""
    if not evidence.answers:
        return text
    return _joined((one, one.text) for one in read_sentences(text) if not _is_of_an_errand(one, text, evidence))


def without_answered(text: str, evidence: Evidence) -> str:
    """The reply without the facts that a function answered, which would be taken for inventions."""
    if not evidence.answers:
        return text
    answers = respell(_ISO_TIME.sub(r" \1", "\n".join(evidence.answers)))

    def rest(sentence: Sentence) -> str:
        if not _is_of_an_errand(sentence, text, evidence):
            return sentence.text
        parts = _PART_END.split(sentence.text)
        kept = [part for part in parts if not _was_answered(part, answers, evidence.now.date())]
        return sentence.text if kept == parts else ", ".join(kept)

    return _joined((one, rest(one)) for one in read_sentences(text))


def _is_of_an_errand(sentence: Sentence, reply: str, evidence: Evidence) -> bool:
    """Whether she could not take it for news of a visit. The nearer a booking is, the more clearly it must say so."""
    catalogue = catalogue_of(evidence.clinic)
    rest = ",".join(part for part in _PART_END.split(sentence.text) if not AN_ERRAND.search(part))
    names_a_visit = _A_VISIT.search(rest) or catalogue.procedures.find(rest) or catalogue.find_doctors(rest)
    is_for_her = _HERS.search(rest) or find_days(rest) or find_times(rest)
    books = is_for_her and any(booking_claims(read_sentences(rest)))
    if names_a_visit or books or _ONLY_CODE_KNOWS.search(sentence.text):
        return False
    if evidence.offers or not evidence.answers_now:
        return bool(AN_ERRAND.search(sentence.text)) and not find_days(rest)
    return bool(AN_ERRAND.search(respell(reply))) or not (find_days(sentence.text) or find_times(sentence.text))


def _was_answered(part: str, answers: str, today: date) -> bool:
    """Whether the answers hold all its days, times, amounts and numbers or, when it has none, most of its words."""
    days = {day for mention in find_days(answers) if (day := meant_day(mention, today))}
    minutes = {minute for one in find_times(answers) for minute in (one.minute, one.until) if minute}
    amounts = {one.value for one in find_amounts(answers)} | set(map(Decimal, _NUMBER.findall(answers)))
    figures: list[tuple[Mention, bool]] = [
        *((one, any(falls_on(one, day, today) for day in days)) for one in find_days(part)),
        *((one, {one.minute, one.until or one.minute} <= minutes) for one in find_times(part)),
        *((one, one.value in amounts) for one in find_amounts(part)),
    ]
    numbers = {
        number[0]
        for number in re.finditer(r"\d+", part)
        if not any(one.start <= number.start() < one.end for one, _ in figures)
    }
    if not (all(is_given for _, is_given in figures) and numbers <= set(re.findall(r"\d+", answers))):
        return False
    stems = _stems(part)
    return bool(figures) or len(stems & _stems(answers)) > len(stems) / 2


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{4,}", _FILLER.sub("", text))}


def _joined(sentences: Iterator[tuple[Sentence, str]]) -> str:
    return " ".join(words + ("?" if one.asked else ".") for one, words in sentences if words)
