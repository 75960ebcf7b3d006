"""What the operator lets clinic files reach. Nothing in a clinic file can widen it."""

import re
from typing import Annotated, NamedTuple

import httpx
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr

from integrations._errors import Forbidden


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, url: httpx.URL) -> "Origin":
        return cls(url.scheme, url.raw_host.decode().lower(), url.port or (443 if url.scheme == "https" else 80))


def _items(value: object) -> object:
    return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _url(text: str) -> httpx.URL:
    try:
        return httpx.URL(text)
    except httpx.InvalidURL as error:
        raise ValueError(f"cannot read {text!r}: {error}") from None


def _host(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}", text):
        raise ValueError(f"{text!r} is not a host; write crm.example.com, with no scheme, port, path or wildcard")
    return Origin.of(_url(f"https://[{text}]" if ":" in text else f"https://{text}")).host


def _origin(text: str) -> Origin:
    url = _url(text)
    if url.scheme not in ("http", "https") or not url.host or url.raw_path != b"/" or url.userinfo or "*" in text:
        raise ValueError(f"{text!r} is not an origin; write scheme, host and port, such as http://127.0.0.1:5232")
    return Origin.of(url)


_Hosts = Annotated[frozenset[Annotated[str, AfterValidator(_host)]], BeforeValidator(_items)]


class Binding(BaseModel):
    """The one clinic that may use a secret, and where it may be sent."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    clinic: str
    hosts: _Hosts


class Policy(BaseModel):
    """By default nothing is allowed. Each set may be given as comma-separated text."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    live_clinics: Annotated[frozenset[str], BeforeValidator(_items)] = frozenset()
    hosts: _Hosts = frozenset()
    """Reachable over public HTTPS on port 443."""
    origins: Annotated[frozenset[Annotated[Origin, BeforeValidator(_origin)]], BeforeValidator(_items)] = frozenset()
    """Exceptions, reachable as they are written: any port, plain HTTP, private addresses."""
    bindings: dict[str, Binding] = Field(default_factory=dict)
    secrets: dict[str, SecretStr] = Field(default_factory=dict)
    """By the variable's whole name, like the bindings."""

    def check(self, clinic_id: str, url: httpx.URL) -> None:
        """Raise `Forbidden` unless this clinic may call there. The addresses are checked later, on connecting."""
        origin = Origin.of(url)
        if clinic_id not in self.live_clinics:
            raise Forbidden(f"live calls are off for the clinic {clinic_id}; add it to OTIMUS_TOOL_LIVE_CLINICS")
        if origin in self.origins:
            return
        if (origin.scheme, origin.port) != ("https", 443):
            named = f"{url.scheme}://{url.netloc.decode()}"
            raise Forbidden(f"{named} is not HTTPS on port 443; to allow it, add it to OTIMUS_TOOL_ORIGINS")
        if origin.host not in self.hosts:
            raise Forbidden(f"{origin.host} is not in OTIMUS_TOOL_HOSTS")

    def secret(self, clinic_id: str, name: str, url: httpx.URL | str) -> str:
        """The value of a secret that this clinic may use with this address."""
        host = Origin.of(httpx.URL(url)).host
        binding = self.bindings.get(name)
        # One message for all three, so that a clinic cannot learn which names exist.
        if binding is None or binding.clinic != clinic_id or host not in binding.hosts:
            raise Forbidden(f"OTIMUS_TOOL_SECRET_BINDINGS does not bind {name} to the clinic {clinic_id} and {host}")
        if name not in self.secrets or not (value := self.secrets[name].get_secret_value().strip()):
            raise Forbidden(f"{name} is not set")
        return value

    def token(self, clinic_id: str, name: str, url: httpx.URL | str) -> str:
        """A secret that goes in a header as it is."""
        value = self.secret(clinic_id, name, url)
        if not (value.isascii() and value.isprintable()):
            raise Forbidden(f"{name} holds a line break or a character that a header cannot carry")
        return value
