"""A CPF never reaches the model: it sees a placeholder, and the booking tool puts the digits back."""

import re

from language.facts import replace_cpfs, write_masked_cpf
from reception._facts import Facts

MAX_CPFS = 12
_PLACEHOLDER = re.compile(r"\[?CPF[_ ](\d{1,4})\]|\bCPF_(\d{1,4})\b", re.IGNORECASE)


def placeholder(facts: Facts, cpf: str) -> str:
    return next((f"[CPF_{number}]" for number, digits in facts.cpfs.items() if digits == cpf), "[CPF]")


def mask(facts: Facts, text: str) -> str:
    """The text with a placeholder for each CPF. One that the patient never gave gets none that can be used."""
    return replace_cpfs(text, lambda cpf: placeholder(facts, cpf))


def mask_given(facts: Facts, text: str) -> str:
    """`mask` for the patient's own words, whose CPFs are kept."""

    def keep(cpf: str) -> str:
        if cpf not in facts.cpfs.values():
            facts.cpfs = dict([*facts.cpfs.items(), (max(facts.cpfs, default=0) + 1, cpf)][-MAX_CPFS:])
        return placeholder(facts, cpf)

    return replace_cpfs(text, keep)


def given_cpf(facts: Facts, argument: str) -> str | None:
    """The digits that a tool's argument stands for, if the patient gave them."""
    if found := _PLACEHOLDER.search(argument):
        return facts.cpfs.get(int(found[1] or found[2]))
    digits = re.sub(r"\D", "", argument)
    return digits if digits in facts.cpfs.values() else None


def without_placeholders(facts: Facts, reply: str) -> str:
    """For a reply in which the model repeated one."""

    def show(found: re.Match[str]) -> str:
        cpf = facts.cpfs.get(int(found[1] or found[2]), "")
        return write_masked_cpf(cpf) if len(cpf) == 11 else "informado"

    return _PLACEHOLDER.sub(show, reply)
