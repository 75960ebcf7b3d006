"""The clinic file's `notifications` section."""

from email.errors import MessageError
from email.headerregistry import Address
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, model_validator

from scheduling.clinic._problems import Misplaced
from scheduling.clinic._values import Flag, Many, SecretName, Url, spelled
from scheduling.clinic._yaml import Section

NotifiedEvent = Literal["booked", "cancelled", "moved", "transferred", "emergency", "alert"]


def _address(text: str) -> str:
    try:
        if len(text) <= 254 and text.isascii() and "." in Address(addr_spec=text).domain:
            return text
    except (ValueError, IndexError, AttributeError, MessageError):  # the parser has no single error for bad input
        pass
    raise ValueError(f"cannot read {text[:80]!r} as an e-mail address; write recepcao@example.com")


EmailAddress = Annotated[str, AfterValidator(_address)]


def _split(value: object) -> object:
    return [part for part in value.replace(";", ",").split(",") if part.strip()] if isinstance(value, str) else value


class Notification(Section):
    """Who is told of which events: some e-mail addresses, or one signed webhook."""

    email: Annotated[Many[EmailAddress], BeforeValidator(_split)] = ()
    webhook: Url | None = None
    secret_env: SecretName | None = None
    """The variable that holds the webhook's signing key."""
    on: Many[Annotated[NotifiedEvent, spelled(NotifiedEvent, "event")]]
    include_cpf: Flag = False

    @model_validator(mode="after")
    def _one_target(self) -> Self:
        if bool(self.email) == bool(self.webhook):
            raise ValueError("give either 'email' or 'webhook'")
        if bool(self.webhook) != bool(self.secret_env):
            raise Misplaced(("secret_env",), "a webhook needs this key, and an e-mail has no use for it")
        if not self.on:
            raise Misplaced(("on",), "list at least one event")
        return self
