"""Portuguese on the phone: written text as it is said, and speech as a recogniser writes it."""

from language.speech._dictation import Dictated, read_birth_date, read_cpf, read_phone
from language.speech._saying import say
from language.speech._signals import Signal, is_unfinished, read_signal, with_question_mark
from language.speech._sounds import guess_insurer
from language.speech._spelling import (
    Respelled,
    is_a_part_of,
    is_pronounceable,
    is_spelling,
    respell,
    spell_out,
    without_spelling,
)

__all__ = [
    "Dictated",
    "Respelled",
    "Signal",
    "guess_insurer",
    "is_a_part_of",
    "is_pronounceable",
    "is_spelling",
    "is_unfinished",
    "read_birth_date",
    "read_cpf",
    "read_phone",
    "read_signal",
    "respell",
    "say",
    "spell_out",
    "with_question_mark",
    "without_spelling",
]
