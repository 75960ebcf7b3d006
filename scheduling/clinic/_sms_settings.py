"""The clinic file's `sms` section."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from scheduling.clinic._values import Name, Phone, SecretName, spelled
from scheduling.clinic._yaml import Section

_Status = Literal["draft", "active"]


def _like(pattern: str, example: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"write {example}")  # without the text, which may be a token pasted by mistake
        return text

    return AfterValidator(check)


class SmsSettings(Section):
    """A Twilio account, for the reminders and notices that WhatsApp could not deliver."""

    status: Annotated[_Status, spelled(_Status, "status")] = "draft"
    """A draft shows in the console what it would send, and sends nothing."""
    name: Annotated[Name, Field(max_length=25)]
    """What the SMS calls the clinic. It may name no speciality, procedure or doctor."""
    phone: Phone | None = None
    """Where the patient can reach the clinic. When absent: `channel`."""
    account: Annotated[str, _like(r"AC[0-9a-fA-F]{32}", "the Account SID: AC and 32 hexadecimal digits")]
    sender: Annotated[
        str,
        _like(r"\+\d{8,15}|\d{5,6}|MG[0-9a-fA-F]{32}", "a number as +5511900000000, a short code or a service's MG..."),
    ]
    """A number or short code of the account, or the SID of a Messaging Service."""
    secret_env: SecretName
    """The variable that holds the account's auth token."""
