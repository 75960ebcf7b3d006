"""Prices that are not the clinic's for that exam, and bargains that nobody offered."""

import re
from collections.abc import Collection
from decimal import Decimal

from language.claims import AmountMention, Clause, cue, find_amounts, read_sentences, respell
from language.facts import write_money
from reception.checks._catalogue import Name, attached, catalogue_of
from reception.checks._evidence import Evidence, Objection

_MOST_EXAMS_IN_A_SUM = 4
_DEAREST_IN_A_SUM = Decimal(50_000)
_SUM = cue("""
    tota\\w+, junt[oa]s, (?:os|as|pel[oa]s|d[oa]s) (?:dois|duas|tres), amb[oa]s, soma\\w*, ao todo,
    (?:um|uma) \\w+ (?:para )?cada, tudo, duas \\w+, dois \\w+
""")
_DIFFERENCE = cue("diferenca, a mais, a menos, acrescimo, adicional, mais (?:car|barat)[oa]")
_TWINS = cue("geme\\w+, dois bebes")
_BARGAIN = cue("""
    descont\\w+, promoc\\w+, abatimento, precinho, (?:preco|valor) especial, metade do (?:preco|valor), parcel\\w+,
    sem juros
""")
_INSTALMENTS = re.compile(r"\b(\d\d?) ?(?:x|vezes|parcelas)\b")
_FREE_OF_CHARGE = cue("gratis, gratuit\\w+, de graca, cortesia, por nossa conta")
_AGREEING = cue(
    "sim, claro, pode ser, fechado, combinado, isso, exat\\w+, faco, fazemos, consigo, esta bom, ok, aceito"
)
_NOT_OURS_TO_SAY = cue("equipe, recepcao, atendente, sobre, quanto a, informac\\w+")


def check_prices(text: str, evidence: Evidence) -> Objection | None:
    catalogue = catalogue_of(evidence.clinic)
    if _agrees_to_her_price(text, evidence):
        return Objection("wrong_price", "Não aceite o valor que a paciente propôs. Diga o preço dos dados da clínica.")
    topic: list[Name] = []
    for sentence in read_sentences(text):
        amounts = find_amounts(sentence.text) or _echoed(sentence.text, evidence)
        exams = catalogue.procedures.find(sentence.text)
        for clause in sentence.clauses:
            if _grants_a_bargain(clause, evidence):
                return Objection(
                    "wrong_price", "A clínica não informou desconto, gratuidade nem parcelamento. Não os prometa."
                )
            for amount in (amount for amount in amounts if clause.holds(amount.start)):
                named = attached(amount, amounts, exams, sentence.text) or exams or topic
                if not _is_refused(amount, clause) and not _is_right(amount, named, clause, text, evidence):
                    return _objection(amount, named, evidence)
        topic = exams or topic
    return None


def _echoed(sentence: str, evidence: Evidence) -> list[AmountMention]:
    """A bare number is a price if the patient has just named it as one: "faz por 150?", "pode ser 150"."""
    proposed = {amount.value for words in evidence.patient_words[-2:] for amount in find_amounts(respell(words))}
    numbers = re.finditer(r"(?<![\w/:])\d{2,4}(?![\w/:]| (?:min|semanas|dias|anos))", sentence)
    return [AmountMention(*number.span(), Decimal(number[0])) for number in numbers if int(number[0]) in proposed]


def _agrees_to_her_price(reply: str, evidence: Evidence) -> bool:
    """A plain yes that names no price, to a message that proposes one which the clinic does not have."""
    message, spelled = respell("".join(evidence.patient_words[-1:])), respell(reply)
    if not _AGREEING.match(spelled) or find_amounts(spelled) or "nao" in spelled.split() or "troco" in message:
        return False
    everything = {exam.name for exam in evidence.clinic.procedures}
    proposed = {amount.value for amount in find_amounts(message)} - _prices(everything, True, evidence)
    return bool(proposed) and not _are_sums(proposed, [], evidence)


def _is_refused(amount: AmountMention, clause: Clause) -> bool:
    lead = clause.text[: amount.start - clause.start]
    is_bound = re.search(r"\b(?:mais|menos|so|apenas|passa)\b", lead)
    rest = clause.text[amount.end - clause.start :]
    return bool(
        (clause.negated_at(len(lead)) and not is_bound)
        or re.search(r"em vez d|ao inves d", lead)
        or re.match(r" (?:\w+ ){0,2}nao\b", rest)
    )


def _is_right(amount: AmountMention, named: list[Name], clause: Clause, reply: str, evidence: Evidence) -> bool:
    catalogue, spelled = catalogue_of(evidence.clinic), respell(reply)
    is_written = any(amount.value == other.value for other in find_amounts(catalogue.text))
    if is_written and (not named or catalogue.is_quoted(clause.text, 0.5)):
        return True
    if not named and any(f"total de {write_money(amount.value)}" in result for result in evidence.tool_results):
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
    if len(named) > 1 or _adds_up(clause, evidence):
        in_reply = {name.meanings for name in catalogue.procedures.find(spelled)}
        if _are_sums({amount.value}, [_prices(meanings, twins, evidence) for meanings in in_reply], evidence):
            return True
    if len(named) > 1 and (_SUM.search(clause.text) or len(find_amounts(clause.sentence)) == 1):
        return all(amount.value in prices for prices in each)
    return any(amount.value in prices for prices in each)


def _adds_up(clause: Clause, evidence: Evidence) -> bool:
    """Whether the amount may be a total: it is called one, follows its parts, or is the one price of several exams."""
    exams = catalogue_of(evidence.clinic).procedures.find
    follows_its_parts = len(find_amounts(clause.sentence)) > max(2, len(exams(clause.sentence)))
    is_shared = len(find_amounts(clause.text)) == 1 < len(exams(clause.text))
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


def _grants_a_bargain(clause: Clause, evidence: Evidence) -> bool:
    catalogue = catalogue_of(evidence.clinic)
    free = _FREE_OF_CHARGE.search(clause.text)
    if free and (catalogue.procedures.find(clause.text) or re.search(r"\b(?:exame|retorno)\b", clause.text)):
        return (
            not clause.negated_at(free.start())
            and not catalogue.is_quoted(clause.text, 0.6)
            and "estacion" not in clause.text
        )
    bargain = _BARGAIN.search(clause.text)
    if not bargain or clause.asked or clause.negated_at(len(clause.text)) or _NOT_OURS_TO_SAY.search(clause.sentence):
        return False
    most = max(map(int, _INSTALMENTS.findall(catalogue.text)), default=0)
    if any(int(count) > most for count in _INSTALMENTS.findall(clause.text)):
        return True
    is_written = bargain[0][:6] in catalogue.text or (most and bargain[0].startswith("parcel"))
    return not is_written or any(share not in catalogue.text for share in re.findall(r"\d+ ?%", clause.text))


def _objection(amount: AmountMention, named: list[Name], evidence: Evidence) -> Objection:
    exams = [evidence.clinic.procedure(name) for name in sorted({name for one in named for name in one.meanings})]
    right = "".join(f" {exam.name}: {write_money(exam.price)}." for exam in exams if exam.price is not None)
    return Objection(
        "wrong_price",
        f"{write_money(amount.value)} não é o preço da clínica para isso.{right} "
        "Diga só os valores dos dados da clínica, e não aceite um valor proposto pela paciente.",
    )
