"""How long a pause must last before the caller is taken to have finished. The words so far decide."""

import re

from calls._service import Answer
from language import fold
from language.facts import find_cpfs, is_valid_cpf

_AFTER_A_SENTENCE = 0.8
_AFTER_A_READ_BACK = 1.5
"""A yes would book, so this leaves time for "mas espera"."""
_IN_MID_SENTENCE = 3.0

_UNFINISHED = re.compile(
    r"(\b(mas|porem|so que|porque|que|ou|de|do|dos|no|na|em|com|para|pra|pelo|pela|o|a|um|uma|meu|minha|dia|as"
    r"|espera|espere|pera|perai|calma|momento|momentinho|minutinho|deixa eu ver|cpf|traco|ponto|digito)|\w e)$"
)
_ENDS_IN_A_NUMBER = re.compile(
    r"(\d|\b(zero|um|dois|tres|quatro|cinco|seis|meia|sete|oito|nove|dez|\w+ze|dez[eo]\w+|vinte|cem|\w+ent(a|o|os)))$"
)
_ASKS_FOR_DIGITS = re.compile(r"\b(cpf|c p f|ce pe efe|telefone|celular)\b")
_ASIDE = re.compile(r"((a?ham|a?han|aha|uh?um|hu?m+|ah+|eh+|ta|sim|sei|certo|ok|isso|entendi|alo|oi) ?)*")


def pause_after(words: str, reply: Answer) -> float:
    """In seconds. `reply` is what she was last told."""
    said = _plain(words)
    if _UNFINISHED.search(said) or words.endswith((",", "...", "…")):
        return _IN_MID_SENTENCE
    is_dictating = _ENDS_IN_A_NUMBER.search(said) and _ASKS_FOR_DIGITS.search(f"{_plain(reply.say)} {said}")
    if is_dictating and not any(map(is_valid_cpf, find_cpfs(words))):
        return _IN_MID_SENTENCE
    return _AFTER_A_READ_BACK if reply.awaits_consent else _AFTER_A_SENTENCE


def is_aside(words: str) -> bool:
    """Whether this is no more than a listener's "aham", which is no reason to stop talking."""
    return _ASIDE.fullmatch(_plain(words)) is not None


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))
