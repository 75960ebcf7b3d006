"""A phone number or an e-mail address that someone types in the chat never reaches the model."""

import re

_PHONE = re.compile(
    r"(?<!\d)(?<!\d/)(?:"
    r"\+\d(?:[ ().|-]{0,2}\d){7,14}"  # from any country
    r"|(?:55\W{0,2})?\(?0?[1-9]\d\)?[ .-]{0,2}(?:9[ .]?)?[2-9]\d{3}[ .-]?\d{4}"  # with its area code
    r"|9[ .]?\d{4}[ .-]?\d{4}"
    r"|[2-9]\d{3}[ .-]?(?!19\d\d|20[0-4]\d)\d{4}"  # eight digits that end in a year may be a birth date
    r")(?![\d/])"
)
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")


def mask_contacts(text: str) -> str:
    return _PHONE.sub("[TELEFONE]", _EMAIL.sub("[E-MAIL]", text))
