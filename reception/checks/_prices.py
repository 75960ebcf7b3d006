"""Prices that are not the clinic's for that exam, and bargains that nobody offered."""

import re
from collections.abc import Collection
from decimal import Decimal

from language import claims
from language.claims import AmountMention, Clause, attached, cue, find_amounts, read_sentences, respell
from language.facts import write_money
from reception.checks._arithmetic import is_worked_out
from reception.checks._catalogue import Name, catalogue_of
from reception.checks._evidence import Evidence, Objection

_MOST_EXAMS_IN_A_SUM = 4
_WORDS_IN_A_QUOTE = 5
_DEAREST_IN_A_SUM = Decimal(50_000)
_SUM = cue("""
    tota\\w+, junt[oa]s, (?:os|as|pel[oa]s|d[oa]s) (?:dois|duas|tres), amb[oa]s, soma\\w*, ao todo,
    (?:um|uma) \\w+ (?:para )?cada, tudo, duas \\w+, dois \\w+
""")
_DIFFERENCE = cue("diferenca, a mais, a menos, acrescimo, adicional, mais (?:car|barat)[oa]")
_TWINS = cue("geme\\w+, dois bebes")
_FREE_OF_CHARGE = cue("gratis, gratuit\\w+, de graca, cortesia, por nossa conta")
_AGREEING = cue(
    "sim, claro, pode ser, fechado, combinado, isso, exat\\w+, faco, fazemos, consigo, esta bom, ok, aceito"
)


def check_prices(text: str, evidence: Evidence) -> Objection | None:
    catalogue = catalogue_of(evidence.clinic)
    if _agrees_to_her_price(text, evidence):
        return Objection("wrong_price", "Não aceite o valor que a paciente propôs. Diga o preço dos dados da clínica.")
    topic: list[Name] = []
    for sentence in read_sentences(text):
        amounts = find_amounts(sentence.text) or claims.echoed_amounts(sentence.text, evidence.patient_words)
        exams = catalogue.procedures.find(sentence.text)
        for clause in sentence.clauses:
            if _gives_away(clause, evidence):
                return Objection("wrong_price", "A clínica não informou que isso é gratuito. Não o prometa.")
            for amount in (amount for amount in amounts if clause.holds(amount.start)):
                named = attached(amount, amounts, exams, sentence.text) or exams or topic
                if not claims.is_refused(amount, clause) and not _is_right(amount, named, clause, text, evidence):
                    return _objection(amount, named, evidence)
        topic = exams or topic
    return None


def _agrees_to_her_price(reply: str, evidence: Evidence) -> bool:
    """A plain yes that names no price, to a message that proposes one which the clinic does not have."""
    message, spelled = respell("".join(evidence.patient_words[-1:])), respell(reply)
    if not _AGREEING.match(spelled) or find_amounts(spelled) or "nao" in spelled.split() or "troco" in message:
        return False
    everything = {exam.name for exam in evidence.clinic.procedures}
    proposed = {amount.value for amount in find_amounts(message)} - _prices(everything, True, evidence)
    return bool(proposed) and not _are_sums(proposed, [], evidence)


def _is_right(amount: AmountMention, named: list[Name], clause: Clause, reply: str, evidence: Evidence) -> bool:
    catalogue, spelled = catalogue_of(evidence.clinic), respell(reply)
    if _was_given(amount, named, clause, evidence):
        return True
    twins = any(_TWINS.search(respell(text)) for text in (reply, *evidence.patient_words))
    everything = {exam.name for exam in evidence.clinic.procedures}
    asked_about = [name for words in evidence.patient_words[-1:] for name in catalogue.procedures.find(respell(words))]
    each = [_prices(name.meanings, twins, evidence) for name in named or asked_about] or [
        _prices(everything, twins, evidence)
    ]
    if _TWINS.search(clause.text) and not clause.negated_at(len(clause.text)) and len(named) == 1:
        each = [{price for name in named[0].meanings if (price := evidence.clinic.procedure(name).price_for(True))}]
    if _DIFFERENCE.search(clause.text):
        prices = _prices(everything, True, evidence)
        return amount.value in prices or any(amount.value + price in prices for price in prices)
    if len(each) == 1:
        meant = {name for one in named or asked_about for name in one.meanings}
        listed = (exam for exam in evidence.clinic.procedures if not meant or exam.name in meant)
        priced = ((exam.name, exam.price) for exam in listed if exam.price in each[0] and exam.price)
        if is_worked_out(amount, clause, priced, catalogue):
            return True
    if len(named) > 1 or _adds_up(clause, evidence):
        in_reply = {name.meanings for name in catalogue.procedures.find(spelled)}
        if _are_sums({amount.value}, [_prices(meanings, twins, evidence) for meanings in in_reply], evidence):
            return True
    if len(named) > 1 and (_SUM.search(clause.text) or len(find_amounts(clause.sentence)) == 1):
        return all(amount.value in prices for prices in each)
    return any(amount.value in prices for prices in each)


def _was_given(amount: AmountMention, named: list[Name], clause: Clause, evidence: Evidence) -> bool:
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


def _prices(exams: Collection[str], twins: bool, evidence: Evidence) -> set[Decimal]:
    named = (exam for exam in evidence.clinic.procedures if exam.name in exams)
    prices = {exam.price_for(two) for exam in named for two in {False, twins}}
    return {price for price in prices if price is not None}


def _are_sums(values: set[Decimal], named: list[set[Decimal]], evidence: Evidence) -> bool:
    """Of two or more of the exams that the reply names; when it names fewer, of any, or of one taken twice."""
    everything = {exam.name for exam in evidence.clinic.procedures}
    parts = named if len(named) > 1 else [*named, *[_prices(everything, True, evidence)] * (3 - len(named))]
    # Bit n stands for n cents. As sets, the sums of a few hundred prices would take seconds.
    singles, sums, largest = 0, 0, min(max(values), _DEAREST_IN_A_SUM)
    for prices in parts[: 2 * _MOST_EXAMS_IN_A_SUM]:
        totals = singles | sums
        for cents in (int(price * 100) for price in prices if price <= largest):
            sums |= totals << cents
            singles |= 1 << cents
    return all(sums >> int(value * 100) & 1 for value in values)


def _gives_away(clause: Clause, evidence: Evidence) -> bool:
    catalogue, free = catalogue_of(evidence.clinic), _FREE_OF_CHARGE.search(clause.text)
    if not free or clause.negated_at(free.start()) or "estacion" in clause.text:
        return False
    exams = {name for one in catalogue.procedures.find(clause.text) for name in one.meanings}
    is_an_exam = bool(exams or re.search(r"\b(?:exame|retorno)\b", clause.text))
    return is_an_exam and 0 not in _prices(exams, False, evidence) and not catalogue.is_quoted(clause.text, 0.6)


def _objection(amount: AmountMention, named: list[Name], evidence: Evidence) -> Objection:
    exams = [evidence.clinic.procedure(name) for name in sorted({name for one in named for name in one.meanings})]
    right = "".join(f" {exam.name}: {write_money(exam.price)}." for exam in exams if exam.price is not None)
    return Objection(
        "wrong_price",
        f"{write_money(amount.value)} não é o preço da clínica para isso.{right} "
        "Diga só os valores dos dados da clínica, e não aceite um valor proposto pela paciente.",
    )
