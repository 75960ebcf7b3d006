"""A phone number or an e-mail address that someone types in the chat never reaches the model."""

import re

_NOT_IN_A_DATE = r"(?<!\b\d/)(?<!\b\d\d/)"
_YEAR = r"(?:19\d\d|20[0-4]\d)"
_BIRTH_DATE_OR_YEARS = rf"(?:2\d|3[01])(?:0[1-9]|1[0-2])[ .]?{_YEAR}|{_YEAR}[ .-]?{_YEAR}"
_LAST_FOUR = r"(?: ?[-–] ?|[ .])?\d{4}"
PHONE = re.compile(
    r"(?<!\d)(?:"
    rf"{_NOT_IN_A_DATE}(?:\+?55\W{{0,2}})?\(?0?[1-9]\d\)?[ ./-]{{0,3}}(?:9[ .-]?)?[2-9]\d{{3}}{_LAST_FOUR}"  # area code
    r"|\+\d(?:[ ().|-]{0,2}\d){7,14}(?!/\d\d?\b)"  # from any country, and not into a date that follows
    rf"|9[ .]?\d{{4}}{_LAST_FOUR}"
    rf"|{_NOT_IN_A_DATE}(?!{_BIRTH_DATE_OR_YEARS})[2-9]\d{{3}}{_LAST_FOUR}"
    r")(?!\d)"
)
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")


def mask_contacts(text: str) -> str:
    return PHONE.sub("[TELEFONE]", EMAIL.sub("[E-MAIL]", text))
