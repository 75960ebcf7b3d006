"""Whether the patient asks for a person."""

from language._text import fold


def wants_person(text: str) -> bool:
    return "atendente" in fold(text)
