"""The numbers that she dictates: a CPF, a birth date, and a hidden caller's phone."""

import re
from datetime import date

from language import fold
from language.facts import Asked, read_facts, write_cpf
from language.intent import ConsentAnswer, Intent, read_consent, read_intents
from language.speech import Dictated, read_birth_date, read_cpf, read_phone
from reception.state import Question, Turn
from reception.state.commands import Affirm, BirthDate, Clarify, Command, Deny, Dictating, OnTheLine, PhoneNumber
from reception.understanding.local import asks_for_something

_LACK = r"(?:tenho|tem|sei|lembro|decorei|achei|trouxe|to com|estou com)"
_HAS_NONE = re.compile(
    rf"(?:(?:ah|ih|eu|ele|ela)\W+)*(?:nao (?:me )?{_LACK}|{_LACK} nao)"
    r"(?:\W+(?:nao|de cor|de cabeca|aqui|agora|ele))*\W*"
)
_SCATTERED_DIGITS = re.compile(r"\d+(?:[-.,] ?\d+){4}")
_A_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


async def read_details(turn: Turn, text: str) -> tuple[str, list[Command]]:
    """Returns the text with its numbers as they are typed, and any commands that settle the turn."""
    dialogue, patient = turn.dialogue, turn.draft.patient
    earlier, dialogue.call.dictated = dialogue.call.dictated, ""
    if dialogue.question is Question.PHONE:
        return _phone(turn, text, earlier)
    is_identity = dialogue.question is Question.IDENTITY and bool(patient.name)
    asks_the_date = dialogue.question is Question.BIRTH_DATE or (is_identity and not patient.birth_date)
    asks_the_date |= dialogue.model_asked and "nascimento" in dialogue.call.last_said
    asks_the_cpf = (
        is_identity or (dialogue.question is Question.GUARDIAN and bool(patient.guardian))
    ) and not patient.cpf
    asks_the_cpf |= dialogue.model_asked and "CPF" in dialogue.call.last_said
    if cpf := read_cpf(text, "" if asks_the_date else earlier, asked=asks_the_cpf and not asks_the_date):
        text = _with_the_cpf(cpf)
        if not (cpf.value or cpf.before or cpf.after):
            return text, [Dictating(cpf.so_far)]
        dialogue.call.dictated = cpf.so_far
    elif asks_the_cpf and not asks_the_date and _HAS_NONE.fullmatch(fold(text)):
        text = "não tenho CPF"
    elif asks_the_cpf and not asks_the_date and _SCATTERED_DIGITS.search(text):  # which hold no day or birth date
        return "[CPF]", [Clarify("cpf")]
    elif asks_the_date and (dictated := read_birth_date(text, earlier, turn.today)):
        if not dictated.value:
            return text, [Dictating(dictated.so_far, dictated.lacks)]
        text = text if read_facts(text, turn.today, Asked.IDENTITY).identity.birth_date else dictated.value
    born = read_facts(text, turn.today, Asked.IDENTITY if asks_the_date else Asked.NOTHING).identity.birth_date
    if dialogue.question is Question.BIRTH_DATE:
        return await _to_the_check(turn, text, born)
    is_of_the_past = any(int(year) < turn.today.year for year in _A_YEAR.findall(text))
    if is_identity and asks_the_date and is_of_the_past and not (born or cpf):  # "de junho de 1955" is no wish
        return text, [Clarify("birth_date")]
    if born:
        turn.work.has_just_given_birth_date = await turn.open_file(born)
    return text, []


def _with_the_cpf(cpf: Dictated) -> str:
    written = write_cpf(cpf.value) if len(cpf.value) == 11 else cpf.value[:14]
    label = "" if "cpf" in cpf.before[-25:].lower() else "CPF "
    return f"{cpf.before}{f'{label}{written}' if cpf.value else '[CPF]'}{cpf.after}"


async def _to_the_check(turn: Turn, text: str, born: date | None) -> tuple[str, list[Command]]:
    """After the right date, the request that waited for it is read again, now with her visits in view."""
    dialogue, call = turn.dialogue, turn.dialogue.call
    if born is None:
        intents = read_intents(text).sure
        if Intent.WAIT in intents:
            return text, [OnTheLine("hold_on")]
        if asks_for_something(text) or Intent.GIVE_UP in intents:
            dialogue.question, call.request = Question.NOTHING, ""
            return text, []
        return text, [BirthDate(None)]
    is_repeated = born in call.birth_dates
    if not await turn.open_file(born):
        return text, [BirthDate(born, is_repeated)]
    turn.work.has_just_given_birth_date = True
    turn.work.only_born_on = born
    await turn.recall(again=True)
    dialogue.question, dialogue.misses = Question(call.request_answers), 0
    request, call.request = call.request, ""
    return request, []


def _phone(turn: Turn, text: str, earlier: str) -> tuple[str, list[Command]]:
    if phone := read_phone(text, earlier):
        if not phone.value:
            return "[TELEFONE]", [Dictating(phone.so_far, phone.lacks)]
        return "[TELEFONE]", [PhoneNumber(phone.value if phone.value.startswith("+") else "")]
    consent, intents = read_consent(text), read_intents(text).sure
    if consent is ConsentAnswer.YES and turn.dialogue.call.unconfirmed_number:
        return text, [PhoneNumber(""), Affirm()]
    if Intent.WAIT in intents:
        return text, [OnTheLine("hold_on")]
    if consent is not ConsentAnswer.NO and (asks_for_something(text) or Intent.GIVE_UP in intents):
        return text, []
    return text, [PhoneNumber(""), *([Deny()] if consent is ConsentAnswer.NO or Intent.NO in intents else [])]
