"""The ways in which WTS and a phone trunk write a number."""

import re

import phonenumbers

_WRITTEN = re.compile(r"\+?[1-9][\d|() -]{7,20}", re.ASCII)
_MOBILE = re.compile(r"\+55\d\d9\d{8}")
_MOBILE_WITHOUT_NINTH_DIGIT = re.compile(r"(\+55\d\d)([6-9]\d{7})")


def e164(address: str) -> str:
    """`+55|11900000001` and `5511900000001` become `+5511900000001`. An id that is no phone stays as it is."""
    return "+" + re.sub(r"\D", "", address) if _WRITTEN.fullmatch(address) else address


def contact_key(address: str) -> str:
    """One key for a mobile with and without its ninth digit. Landlines start with 2 to 5 and never gain one."""
    phone = e164(address)
    short = _MOBILE_WITHOUT_NINTH_DIGIT.fullmatch(phone)
    return f"{short[1]}9{short[2]}" if short else phone


def phone_from_trunk(written: str) -> str:
    """A number as a Brazilian trunk gives it, in E.164. Empty for "anonymous", and for all else that is no phone."""
    try:
        number = phonenumbers.parse(written, "BR")
    except phonenumbers.NumberParseException:
        return ""
    phone = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return phone if phonenumbers.is_valid_number(phonenumbers.parse(contact_key(phone))) else ""


def is_mobile(address: str) -> bool:
    """Whether it is a Brazilian mobile number."""
    return bool(_MOBILE.fullmatch(contact_key(address)))
