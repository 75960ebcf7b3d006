"""A CPF never reaches the model: it sees a placeholder, and the booking tool puts the digits back."""

import re
from collections.abc import Callable

from language import fold
from language.facts import find_cpfs, is_valid_cpf, replace_cpfs, write_masked_cpf
from reception.state._contacts import PHONE
from reception.state._dialogue import Dialogue

MAX_CPFS = 12
_PLACEHOLDER = re.compile(r"\[?CPF[_ ](\d{1,4})\]|\bCPF_(\d{1,4})\b", re.IGNORECASE)
_DIGIT_WORDS = ("zero", "um", "dois", "tres", "quatro", "cinco", "seis", "meia", "sete", "oito", "nove")
_DIGITS = dict(zip(_DIGIT_WORDS, "01234566789", strict=True))
_SPOKEN_DIGIT = f"(?:{'|'.join(_DIGIT_WORDS)}|três)"
# Part of a CPF sent over several messages. Six or eight digits together are left, as they may be a birth date.
_PIECE = re.compile(
    r"(?<![\d/.,:-])(?<!\$ )(?:\d{3}(?:[. ]\d{3}){1,2}(?:-\d\d?)?|\d{3,6}-\d\d|\d{5}|\d{7}|\d{9})(?![\d/]|[,.-]\d)"
    rf"|\b{_SPOKEN_DIGIT}(?:[ ,.]+{_SPOKEN_DIGIT}){{4,}}\b",
    re.IGNORECASE,
)


def placeholder(dialogue: Dialogue, cpf: str) -> str:
    return next((f"[CPF_{number}]" for number, digits in dialogue.cpfs.items() if digits == cpf), "[CPF]")


def mask(dialogue: Dialogue, text: str) -> str:
    """The text with a placeholder for each CPF. One that the patient never gave gets none that can be used."""
    return _replace_pieces(replace_cpfs(text, lambda cpf: placeholder(dialogue, cpf)), lambda _: "[CPF]")


def mask_given(dialogue: Dialogue, text: str) -> str:
    """Masks the patient's own words, and stores each CPF in `dialogue.cpfs` so that its placeholder can be used."""

    def keep(cpf: str) -> str:
        if cpf not in dialogue.cpfs.values():
            number = max(dialogue.cpfs, default=0) + 1
            dialogue.cpfs = dict([*dialogue.cpfs.items(), (number, cpf)][-MAX_CPFS:])
        return placeholder(dialogue, cpf)

    def keep_piece(piece: str) -> str:
        return next(map(keep, find_cpfs(f"cpf {piece}")), "[CPF]")

    return _replace_pieces(replace_cpfs(text, keep), keep_piece)


def _replace_pieces(text: str, replacement: Callable[[str], str]) -> str:
    """Replaces each fragment of a CPF. Digits inside a phone number are left, so that it can be masked whole."""
    phones = list(PHONE.finditer(text))

    def replace(piece: re.Match[str]) -> str:
        around = (phone for phone in phones if phone.start() <= piece.start() and piece.end() <= phone.end())
        return piece[0] if any(phone[0] != piece[0] for phone in around) else replacement(piece[0])

    return _PIECE.sub(replace, text)


def pieces_in(text: str) -> list[str]:
    """What `mask` would take for a fragment of a CPF, in digits."""
    return [
        piece if piece[0].isdigit() else "".join(_DIGITS[word] for word in re.findall(r"\w+", fold(piece)))
        for piece in _PIECE.findall(text)
    ]


def with_first_piece(dialogue: Dialogue, text: str) -> str:
    """Returns the text with the start of a CPF from an earlier message put before it, if the text holds the rest."""
    start = next(reversed(dialogue.cpfs.values()), "")
    if not 0 < len(start) < 11:
        return text
    joined = f"cpf {start} {text}"
    return joined if any(cpf.startswith(start) and is_valid_cpf(cpf) for cpf in find_cpfs(joined)) else text


def given_cpf(dialogue: Dialogue, argument: str) -> str | None:
    """The digits that a tool's argument stands for, if the patient gave them."""
    if found := _PLACEHOLDER.search(argument):
        return dialogue.cpfs.get(int(found[1] or found[2]))
    digits = re.sub(r"\D", "", argument)
    return digits if digits in dialogue.cpfs.values() else None


def without_placeholders(dialogue: Dialogue, reply: str) -> str:
    """Replaces each CPF placeholder with the partly hidden CPF, for a text that a person will read."""

    def show(found: re.Match[str]) -> str:
        cpf = dialogue.cpfs.get(int(found[1] or found[2]), "")
        return write_masked_cpf(cpf) if len(cpf) == 11 else "informado"

    return _PLACEHOLDER.sub(show, reply)
