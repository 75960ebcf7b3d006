"""Whether an amount in a reply is given as a price, and of what."""

import re
from collections.abc import Sequence
from decimal import Decimal

from language.claims._attachment import M
from language.claims._clauses import Clause, respell
from language.claims._mentions import AmountMention, counts_of, find_amounts

_COMPLEMENT = re.compile(r"(?<!valor )(?<!preco )(?<!^)\b(?:com|para|antes d[ao])(?: [ao])?(?: seu| sua)? $")


def echoed_amounts(sentence: str, patient_words: tuple[str, ...]) -> list[AmountMention]:
    """A bare number is a price if the patient has just named it as one: "faz por 150?", "pode ser 150"."""
    proposed = {amount.value for words in patient_words[-2:] for amount in find_amounts(respell(words))}
    numbers = re.finditer(r"(?<![\w/:])\d{2,4}(?![\w/:]| (?:min|semanas|dias|anos))", sentence)
    return [AmountMention(*number.span(), Decimal(number[0])) for number in numbers if int(number[0]) in proposed]


def is_refused(amount: AmountMention, clause: Clause) -> bool:
    lead = clause.text[: amount.start - clause.start]
    is_bound = re.search(r"\b(?:mais|menos|so|apenas|passa)\b", lead)
    rest = clause.text[amount.end - clause.start :]
    return bool(
        (clause.negated_at(len(lead)) and not is_bound)
        or re.search(r"em vez d|ao inves d", lead)
        or re.match(r" (?:\w+ ){0,2}nao\b", rest)
    )


def is_a_threshold(amount: AmountMention, text: str) -> bool:
    """As in "parcelamos acima de R$ 300"."""
    return bool(re.search(r"acima de (?:r\$ ?)?$", text[: amount.start]) and re.search("parcel|divid|sem juros", text))


def units_priced(amount: AmountMention, clause: Clause, sessions: set[int]) -> set[int]:
    """How many sessions or people the amount may pay for. `sessions` are the numbers spoken of elsewhere."""
    said = clause.before + clause.text
    each_has = {1, *counts_of("sessoes|consultas|aulas", said)[-1:]}
    if re.search(r"\bpara cada uma?\b|\bpor pessoa", clause.text):
        return each_has
    if re.search(r"\bcada\b|\bpor (?:sessao|consulta)", clause.text):
        return {1}
    if re.search(r"\b(?:voces|os|as) (?:dois|duas)\b", said):
        return {2 * count for count in each_has}
    return set(counts_of("sessoes|consultas|aulas|pessoas", said)[-1:]) or {1, *sessions}


def instalments_of(amount: AmountMention, clause: Clause) -> int:
    """Into how many parts a total was cut to give the amount, as in "4x de R$ 50"."""
    is_each = re.match(r" (?:cada|por) (?:parcela|mes)", clause.sentence[amount.end :])
    link = "" if is_each else r"(?: sem juros)? de (?:r\$ ?)?$"
    return max([1, *counts_of(rf"(?:x|vezes|parcelas)\b{link}", clause.sentence[: amount.start])])


def priced_things(named: Sequence[M], things: Sequence[M], clause: Clause) -> list[M]:
    """In "o risco cirúrgico com o cardiologista" or "a avaliação para a cirurgia", the last name is not priced."""
    priced = [one for one in named if not _COMPLEMENT.search(clause.sentence[: one.start])]
    if priced or not named:
        return priced
    return [one for one in things if one.end < named[0].start and clause.holds(one.start)][-1:]
