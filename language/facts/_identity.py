"""Name, CPF and birth date, in any order and with or without labels."""

from dataclasses import replace
from datetime import date
from typing import TypeVar

from language.facts._cpf import is_valid_cpf
from language.facts._grammar import ParsedMessage
from language.facts._names import PersonName, read_names
from language.facts._notation import Written
from language.facts._types import Asked, StatedIdentity

_T = TypeVar("_T")
_OLDEST = 120
_RANKS = {"NAME": 1, "PATIENT": 2, "CORRECTION": 3}
"""Whose name it is when there are several: "meu nome é Ana, é pra minha filha Lia Reis"."""


def mark_birth_dates(sentence: ParsedMessage, today: date, asked: Asked) -> None:
    """A date is a birth date by its label, by lying years back, or by being past when one is expected."""
    expected = asked in {Asked.IDENTITY, Asked.AGE} or sentence.has("CPF")

    def unlabelled(written: Written) -> Written | None:
        if written.year is None:
            return None
        day = written.nearest(today, 1)
        if day is None:
            return written if expected or 1900 <= written.year < today.year - 1 else None
        # Two digits that lie a few years ahead are last century's.
        is_old = day.year < today.year - 1 or (written.year < 100 and day.year > today.year + 1)
        return written if is_old or (expected and day < today) else None

    if expected or sentence.has("nasc|nascimento"):
        _join_a_distant_year(sentence, today)
    sentence.rewrite("BIRTH", lambda written: written, "[nasc|nascimento] :|-|.|,|e|em|no|dia|foi|dela|dele|¶* (DATE)")
    sentence.rewrite("BIRTH", unlabelled, "(DATE)")
    if asked is Asked.IDENTITY and not sentence.has("BIRTH"):
        sentence.rewrite("BIRTH", lambda written: written, "[¶|,|CPF] (DATE) [¶|,|.|CPF|cpf]")


def _join_a_distant_year(sentence: ParsedMessage, today: date) -> None:
    """As in "sou de 91, 3 de abril" and "3 de abril, o ano é 1991"."""
    dates: list[Written] = sentence.values("DATE")
    if any(one.year for one in dates) or sum(one.month is not None for one in dates) != 1:
        return
    sentence.rewrite("YEAR", lambda year: year if 1900 < year <= today.year else None, "(NUMBER)")
    sentence.rewrite(
        "YEAR",
        lambda year: year if len(year.digits) == 2 else None,
        "sou de (NUMBER)",
        "[nasc] em (NUMBER)",
        "ano :|de|e|foi* (NUMBER)",
    )
    for year in sentence.values("YEAR")[:1]:
        sentence.rewrite("DATE", lambda written, year=year: written.month and written._replace(year=year), "(DATE)")


def read_identity(sentence: ParsedMessage, today: date, asked: Asked) -> StatedIdentity:
    cpfs: list[str] = sentence.values("CPF")
    births = [_birth_date(written, today) for written in sentence.values("BIRTH")]
    lacks_cpf = _lacks_cpf(sentence, asked)
    no_cpf = lacks_cpf and not cpfs
    names = read_names(sentence)
    expected = asked in {Asked.IDENTITY, Asked.GUARDIAN} or bool(cpfs or births) or no_cpf
    guardians = [name for name in names if name.label == "GUARDIAN"]
    patients = [name for name in names if name.label != "GUARDIAN" and _is_credible(name, expected)]
    if asked is Asked.GUARDIAN:
        guardians, patients = guardians + patients, []
    name = _patient_name(patients)
    whole = [one for one in patients if one.is_full]
    companion = None
    if len(whole) == len(cpfs) == len(births) == 2:  # two people, each with her own data
        name = whole[0]
        companion = StatedIdentity(whole[1].text, cpf=cpfs[1] if is_valid_cpf(cpfs[1]) else None, birth_date=births[1])

    # With several people named, the first one's data stay together. Otherwise a second value corrects the first.
    several = sum(one.is_full for one in patients + guardians) > 1

    def pick(values: list[_T]) -> _T | None:
        return values[0 if several else -1] if values else None

    cpf = pick(cpfs if several else [one for one in cpfs if is_valid_cpf(one)] or cpfs)
    birth = pick(births)
    return StatedIdentity(
        name=name.text if name and name.is_full else None,
        name_is_doubtful=bool(name and name.is_doubtful),
        first_name=name.text if name and not name.is_full else None,
        cpf=cpf if cpf and is_valid_cpf(cpf) else None,
        invalid_cpf=cpf if cpf and not is_valid_cpf(cpf) else None,
        no_cpf=no_cpf,
        cpf_is_guardians=bool(cpfs) and _lends_a_cpf(sentence, lacks_cpf),
        birth_date=birth,
        invalid_birth_date=bool(births) and birth is None,
        guardian=next((one.text for one in guardians if one.is_full), None),
        companion=companion,
    )


def _lends_a_cpf(sentence: ParsedMessage, patient_has_none: bool) -> bool:
    guardian = "mae|pai|responsavel"
    return sentence.has(f"cpf e? da|do {guardian} :|e? CPF") or (patient_has_none and sentence.has(f"meu|{guardian}"))


def _patient_name(names: list[PersonName]) -> PersonName | None:
    if len(names) == 2 and _is_split(*names):
        return replace(names[0], text=f"{names[0].text} {names[1].text}", is_full=True)
    if len(names) == 2 and _is_inverted(*names):
        return replace(names[1], text=f"{names[1].text} {names[0].text}", is_full=True)
    return max(
        names, key=lambda one: (one.is_full, _RANKS.get(one.label, 0), one.is_familiar, one.is_likely), default=None
    )


def _is_split(given: PersonName, surnames: PersonName) -> bool:
    """As in a form, with the first name and the surnames apart."""
    if all(not one.is_full and (one.is_a_line or one.label == "NAME") for one in (given, surnames)):
        return True
    is_alike = given.label == surnames.label == "NAME" or not (given.is_full or given.label or surnames.label)
    return is_alike and given.is_familiar and not surnames.is_familiar and given.stands_alone and surnames.stands_alone


def _is_inverted(surnames: PersonName, given: PersonName) -> bool:
    """As in "Souza Lima, Marina"."""
    is_bare = surnames.stands_alone and given.stands_alone and not given.label
    return is_bare and given.is_familiar and not (given.is_full or surnames.is_familiar)


def _is_credible(name: PersonName, expected: bool) -> bool:
    if name.label == "NAME":
        return name.is_familiar or name.stands_alone or name.is_full
    if name.is_familiar:
        return expected or name.label in {"INTRODUCTION", "PATIENT"}
    if name.is_full:
        return expected and (name.stands_alone or name.is_beside_data or name.is_likely)
    return expected and name.is_a_line


def _birth_date(written: Written, today: date) -> date | None:
    day = written.exact(today.year)
    return day if day and day <= today and today.year - day.year <= _OLDEST else None


def _lacks_cpf(sentence: ParsedMessage, asked: Asked) -> bool:
    refusal = "nao vou|quero|queria|posso|gostaria|irei? de? te|lhe? passar|informar|dar|fornecer|mandar|enviar|dizer"
    lack = "nao me? tenho|tem|possuo|possui|sei|lembro|tirei|tirou|tiramos|passo|informo|dou"
    filler = "o|meu|um|NUMBER|numero|do|de|ainda|aqui|agora"
    if sentence.has(
        "pera|perai|calma|minutinho", "vou|deixa eu? pegar|buscar|procurar|olhar", "ja te? mando|passo|envio"
    ):
        return False  # she is fetching it
    if sentence.take(
        f"{refusal} {filler}|meus|os* cpf|documento|documentos|dados",
        f"{lack} {filler}* cpf",
        f"sem {filler}* cpf",
        "so|apenas tenho|tem? o? passaporte|rne|crnm",
        f"cpf :|,|eu|ela|ele|dela|dele|ainda|prefiro* {lack}",
        f"cpf :|,|eu|prefiro* {refusal}",
    ):
        return True
    return asked is Asked.IDENTITY and sentence.take(f"{refusal} [¶|.|,]", "nao tenho|tem|possuo ainda? [¶|.]")
