"""How a clinic file names an outside address, a credential and a fixed choice."""

import re
from typing import Annotated, Any, get_args
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

from scheduling._text import choose

SECRET_PREFIX = "OTIMUS_TOOL_SECRET_"


def _url(text: str) -> str:
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not text.isprintable() or " " in parts.netloc:
        raise ValueError("write a whole address, such as https://crm.example.com/leads")
    if "@" in parts.netloc:
        raise ValueError("an address may not hold a user or a password; name the credential in secret_env")
    return text


def _secret_name(name: str) -> str:
    # The error does not quote the value: people paste the secret itself here.
    if not re.fullmatch(rf"{SECRET_PREFIX}[A-Z0-9_]{{1,80}}", name) or name == f"{SECRET_PREFIX}BINDINGS":
        raise ValueError(f"write the name of a variable, such as {SECRET_PREFIX}CRM, and never the secret itself")
    return name


def spelled(literal: Any, what: str) -> BeforeValidator:
    """Takes a Literal's values in any letter case."""
    return BeforeValidator(lambda text: choose(text, get_args(literal), what))


Url = Annotated[str, Field(max_length=2000), AfterValidator(_url)]
SecretName = Annotated[str, AfterValidator(_secret_name)]
