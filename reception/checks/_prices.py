"""Prices that are not the clinic's for that exam, and bargains that nobody offered."""

import re
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

from language import claims
from language.claims import (
    AmountMention,
    Clause,
    attached,
    counts_of,
    cue,
    find_amounts,
    read_sentences,
    respell,
)
from language.facts import write_money
from prompts import write_prices
from reception.checks._arithmetic import is_worked_out
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._evidence import Evidence, Objection
from reception.checks._subject import her_message, meanings
from reception.checks._tariff import Terms, prices, terms_of

_MOST_EXAMS_IN_A_SUM = 4
_WORDS_IN_A_QUOTE = 5
_DEAREST_IN_A_SUM = Decimal(50_000)
_SUM = cue("""
    tota\\w+, junt[oa]s, (?:os|as|pel[oa]s|d[oa]s) (?:dois|duas|tres), amb[oa]s, soma\\w*, ao todo,
    (?:um|uma) \\w+ (?:para )?cada, tudo, duas \\w+, dois \\w+
""")
_DIFFERENCE = cue("diferenca, economi\\w+, a mais, a menos, acrescimo, adicional, mais (?:car|barat)[oa]")
_AGREEING = cue(
    "sim, claro, pode ser, fechado, combinado, isso, exat\\w+, faco, fazemos, consigo, esta bom, ok, aceito"
)


def check_prices(text: str, evidence: Evidence) -> Objection | None:
    catalogue = catalogue_of(evidence.clinic)
    if _agrees_to_her_price(text, evidence):
        return Objection("wrong_price", "Não aceite o valor que a paciente propôs. Diga o preço dos dados da clínica.")
    topic: list[Name] = []
    sentences, reply = read_sentences(text), respell(text)
    for at, sentence in enumerate(sentences):
        amounts = find_amounts(sentence.text) or claims.echoed_amounts(sentence.text, evidence.patient_words)
        exams = catalogue.procedures.find(sentence.text)
        for clause in sentence.clauses:
            for amount in (amount for amount in amounts if clause.holds(amount.start)):
                named = attached(amount, amounts, exams, sentence.text) or exams or topic
                terms = terms_of(amount, clause, sentences[:at], reply, evidence)
                if not claims.is_refused(amount, clause) and not _is_right(
                    amount, named, clause, terms, reply, evidence
                ):
                    return _objection(amount, named, evidence)
        topic = exams or topic
    return None


def _agrees_to_her_price(reply: str, evidence: Evidence) -> bool:
    """A plain yes that names no price, to a message that proposes one which the clinic does not have."""
    message, spelled = respell("".join(evidence.patient_words[-1:])), respell(reply)
    if not _AGREEING.match(spelled) or find_amounts(spelled) or "nao" in spelled.split() or "troco" in message:
        return False
    everything = {exam.name for exam in evidence.clinic.procedures}
    proposed = {amount.value for amount in find_amounts(message)} - prices(everything, Terms(), evidence)
    return bool(proposed) and not _are_sums(proposed, [], evidence)


def _is_right(
    amount: AmountMention, named: list[Name], clause: Clause, terms: Terms, reply: str, evidence: Evidence
) -> bool:
    catalogue = catalogue_of(evidence.clinic)
    if _was_given(amount, named, clause, terms, evidence):
        return True
    everything = {exam.name for exam in evidence.clinic.procedures}
    asked_about = catalogue.procedures.find(her_message(evidence))
    meant = [name.meanings for name in named or asked_about] or [frozenset(evidence.exams or everything)]
    if named and min(name.start for name in named) > amount.end and len(find_amounts(clause.sentence)) > 1:
        # In "R$ 120 cada, depois da avaliação, que custa R$ 150" the first is of what she asked about.
        theirs = {exam for doctor in terms.doctors for exam in evidence.clinic.doctor(doctor).procedures}
        lead = clause.sentence[amount.end : min(name.start for name in named)]
        meant = [exams | (theirs or meanings(asked_about)) for exams in meant] if re.search(r",|r\$", lead) else meant
    each = [prices(exams, terms, evidence) for exams in meant]
    if _DIFFERENCE.search(clause.text):
        known = prices(everything, Terms(), evidence)
        return amount.value in known or any(amount.value + price in known for price in known)
    priced = ((exam, price) for exam in frozenset().union(*meant) for price in prices([exam], terms, evidence))
    counts = _sessions(reply, evidence)
    if (len(each) == 1 or counts) and is_worked_out(amount, clause, priced, catalogue, counts):
        return True
    if (len(named) > 1 or _adds_up(clause, evidence)) and _is_a_total(amount, clause, meant, terms, reply, evidence):
        return True
    is_for_all = _SUM.search(clause.text) or len(find_amounts(clause.sentence)) == 1
    if len(named) > 1 and is_for_all and catalogue.procedures.find(clause.sentence):
        return all(amount.value in own for own in each)
    return any(amount.value in own for own in each)


def _is_a_total(
    amount: AmountMention, clause: Clause, meant: list[frozenset[str]], terms: Terms, reply: str, evidence: Evidence
) -> bool:
    if _is_the_sum_of_the_rest(amount, clause, reply):
        return True
    find = catalogue_of(evidence.clinic).procedures.find
    named, asked = ({name.meanings for name in find(text)} for text in (reply, her_message(evidence)))
    exams = named | asked if len(named) < 2 <= len(asked) else named
    is_of_one = len(exams) < 2 and len(meant) == 1
    if is_of_one and (_sessions(reply, evidence) or amount.value in prices(meant[0], Terms(), evidence)):
        return False  # almost any amount is the sum of some three prices
    any_doctor = replace(terms, doctors=frozenset(), may_vary=True)
    return _are_sums({amount.value}, [prices(names, any_doctor, evidence) for names in exams], evidence)


def _sessions(reply: str, evidence: Evidence) -> set[int]:
    """The numbers of sessions that have been spoken of."""
    return set(
        counts_of(
            "sessoes|aulas|somam|ficam|saem|custam|dao|fisios|(?:x|vezes) r", f"{reply} . {her_message(evidence)}"
        )
    )


def _is_the_sum_of_the_rest(amount: AmountMention, clause: Clause, reply: str) -> bool:
    """Of amounts that the reply gives, and that are each checked by themselves."""
    others = [one.value for one in find_amounts(reply) if one.value < amount.value][: 2 * _MOST_EXAMS_IN_A_SUM]
    sums = (sum(parts) for size in (2, 3) for parts in combinations(others, size))
    return bool(_SUM.search(clause.sentence)) and amount.value in sums


def _was_given(amount: AmountMention, named: list[Name], clause: Clause, terms: Terms, evidence: Evidence) -> bool:
    """By a tool or by the clinic's own texts, and not for an exam other than the one that the reply gives it to."""
    catalogue = catalogue_of(evidence.clinic)
    exams = catalogue.procedures.find
    priced = claims.priced_things(named, exams(clause.sentence), clause)
    # A sentence taken from the FAQ is not about the exam of the sentence before it.
    is_long = len(re.findall(r"[a-z]{2,}", clause.sentence)) >= _WORDS_IN_A_QUOTE
    stands_alone = is_long and not exams(clause.sentence) and catalogue.is_quoted(clause.sentence, 0.8)
    if claims.is_a_threshold(amount, clause.sentence) and amount.value in _thresholds(catalogue.text):
        return True
    for written in catalogue.texts:
        its_exams = {name for one in exams(written) for name in one.meanings}
        if _states(written, amount) and (stands_alone or all(one.meanings & its_exams for one in priced)):
            return True
    if any(
        amount.value in prices([exam], Terms(twins=terms.twins), evidence) - prices([exam], terms, evidence)
        for exam in meanings(named) or evidence.exams
    ):
        return False  # a result may well hold it, but for another doctor or kind of visit
    totals = (result for result in evidence.tool_results if "total de" in result)
    for result in map(respell, evidence.tool_results if priced else (*evidence.new_results, *totals)):
        # A result of several exams gives their total, which is the price of none.
        its_exams = {exam.name for exam in evidence.clinic.procedures if respell(exam.name) in result}
        if _states(result, amount) and all(len(its_exams) == 1 and one.meanings & its_exams for one in priced):
            return True
    return False


def _thresholds(text: str) -> set[Decimal]:
    return {amount.value for amount in find_amounts(text) if claims.is_a_threshold(amount, text)}


def _states(text: str, amount: AmountMention) -> bool:
    return any(amount.value == other.value for other in find_amounts(text))


def _adds_up(clause: Clause, evidence: Evidence) -> bool:
    """Whether the amount may be a total: it is called one, follows its parts, or is the one price of several exams."""
    exams = catalogue_of(evidence.clinic).procedures.find
    follows_its_parts = len(find_amounts(clause.sentence)) > max(2, len(exams(clause.sentence)))
    is_shared = len(find_amounts(clause.text)) == 1 < len({name.meanings for name in exams(clause.text)})
    return bool(_SUM.search(clause.sentence)) or follows_its_parts or is_shared


def _are_sums(values: set[Decimal], named: list[set[Decimal]], evidence: Evidence) -> bool:
    """Of two or more of the exams that the reply names; when it names fewer, of any, or of one taken twice."""
    everything = {exam.name for exam in evidence.clinic.procedures}
    parts = named if len(named) > 1 else [*named, *[prices(everything, Terms(), evidence)] * (3 - len(named))]
    # Bit n stands for n cents. As sets, the sums of a few hundred prices would take seconds.
    singles, sums, largest = 0, 0, min(max(values), _DEAREST_IN_A_SUM)
    for own in parts[: 2 * _MOST_EXAMS_IN_A_SUM]:
        totals = singles | sums
        for cents in (int(price * 100) for price in own if 0 < price <= largest):
            sums |= totals << cents
            singles |= 1 << cents
    return all(sums >> int(value * 100) & 1 for value in values)


def _objection(amount: AmountMention, named: list[Name], evidence: Evidence) -> Objection:
    exams = sorted(meanings(named))[:_MOST_EXAMS_IN_A_SUM]
    right = "".join(
        f" {exam}: {told}."
        for exam in exams
        if (told := write_prices(evidence.clinic, evidence.clinic.procedure(exam)))
    )
    return Objection(
        "wrong_price",
        f"{write_money(amount.value)} não é o preço da clínica para isso.{right} Diga só os valores dos dados da "
        "clínica, com o médico, o “a partir de”, o vídeo ou o retorno a que valem, e não aceite um proposto por ela.",
    )
