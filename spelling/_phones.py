"""The ways in which WTS writes a phone number."""

import re

_WRITTEN = re.compile(r"\+?[1-9][\d|() -]{7,20}", re.ASCII)
_MOBILE_WITHOUT_NINTH_DIGIT = re.compile(r"(\+55\d\d)([6-9]\d{7})")


def e164(address: str) -> str:
    """`+55|11900000001` and `5511900000001` become `+5511900000001`. An id that is no phone stays as it is."""
    return "+" + re.sub(r"\D", "", address) if _WRITTEN.fullmatch(address) else address


def contact_key(address: str) -> str:
    """One key for a mobile with and without its ninth digit. Landlines start with 2 to 5 and never gain one."""
    phone = e164(address)
    short = _MOBILE_WITHOUT_NINTH_DIGIT.fullmatch(phone)
    return f"{short[1]}9{short[2]}" if short else phone
