"""The operator's mail server."""

from dataclasses import dataclass, field
from email.utils import parseaddr
from typing import Self
from urllib.parse import unquote, urlsplit

_PORTS = {"smtp": 587, "smtps": 465}


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    sender: str
    implicit_tls: bool = False
    username: str | None = None
    password: str | None = field(default=None, repr=False)

    @classmethod
    def from_url(cls, url: str, sender: str) -> Self:
        """Raises a ValueError that names the setting, and never quotes the address: it holds a password."""
        try:
            parts = urlsplit(url.strip())
            usual_port = _PORTS[parts.scheme]
            port = parts.port or usual_port
            if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
                raise ValueError
        except (ValueError, KeyError):
            example = "smtp://user:password@mail.example.com:587 or smtps://..., with the password percent-encoded"
            raise ValueError(f"OTIMUS_SMTP_URL: write {example}") from None
        if not sender.isprintable() or "@" not in parseaddr(sender)[1]:
            raise ValueError("OTIMUS_SMTP_FROM: write the sender's address, such as Otimus <avisos@example.com>")
        login = (part and unquote(part) for part in (parts.username, parts.password))
        return cls(parts.hostname, port, sender.strip(), parts.scheme == "smtps", *login)
