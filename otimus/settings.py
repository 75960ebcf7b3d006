"""The settings, and the only place that reads the environment."""

import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    AnyUrl,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    Json,
    PostgresDsn,
    RedisDsn,
    SecretStr,
    UrlConstraints,
    ValidationError,
)

from integrations import Policy
from wts_client import FILE_ORIGINS

MAIN_ACCOUNT = "main"
EXAMPLE_CLINIC = Path(__file__).with_name("example_clinic.yaml")
"""For commands that can do without OTIMUS_CLINIC."""
_SECRET_PREFIX = "OTIMUS_TOOL_SECRET_"
_POLICY = {
    "OTIMUS_TOOL_LIVE_CLINICS": "live_clinics",
    "OTIMUS_TOOL_HOSTS": "hosts",
    "OTIMUS_TOOL_ORIGINS": "origins",
    "OTIMUS_TOOL_SECRET_BINDINGS": "bindings",
}
_TRACING = (
    *(f"{family}_{name}" for family in ("LANGSMITH", "LANGCHAIN") for name in ("TRACING", "TRACING_V2")),
    "LANGCHAIN_HANDLER",
    "LANGSMITH_GATEWAY",
)


class StartError(Exception):
    """The program cannot go on. The message is all that the operator needs to see."""


def _fits_a_header(secret: SecretStr) -> SecretStr:
    if not (secret.get_secret_value().isascii() and secret.get_secret_value().isprintable()):
        raise ValueError("it holds a character that a header cannot carry; copy it again")
    return secret


def _fits_a_path(secret: SecretStr) -> SecretStr:
    if set(secret.get_secret_value()) & set("/?#% "):
        raise ValueError("it is part of a URL, so it cannot hold a space or any of / ? # %")
    return secret


def _variable(field: str) -> str:
    return field.upper() if field.startswith(("wts_", "openai_", "redis_", "livekit_")) else f"OTIMUS_{field.upper()}"


_Token = Annotated[SecretStr, AfterValidator(_fits_a_header)]
_WebhookSecret = Annotated[_Token, AfterValidator(_fits_a_path)]
_Number = Annotated[float, BeforeValidator(lambda value: str(value).replace(",", ".")), Field(allow_inf_nan=False)]
_Lower = BeforeValidator(lambda value: str(value).lower())
_Commas = BeforeValidator(lambda value: value.replace(",", " ").split() if isinstance(value, str) else value)
_Place = Annotated[Path, AfterValidator(Path.expanduser)]
_WTS = AnyHttpUrl("https://api.wts.chat")


class Account(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    token: _Token
    webhook_secret: _WebhookSecret
    base_url: AnyHttpUrl = _WTS
    clinics: tuple[str, ...]


class Settings(BaseModel):
    """Built from field names, or by `load_settings` from variables. docs/settings.md explains each."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=_variable, populate_by_name=True)

    clinic: _Place | None = None
    data_dir: _Place = Path("data")
    database_url: PostgresDsn | None = None
    redis_url: RedisDsn | None = None
    admin_token: _Token | None = None
    calls_token: _Token | None = None
    console_url: AnyHttpUrl | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _Lower] = "info"

    debounce_seconds: _Number = Field(3, ge=0, le=60)
    lease_seconds: _Number = Field(15, ge=1, le=600)
    concurrency: int = Field(60, ge=1, le=1000)

    openai_api_key: _Token | None = None
    openai_base_url: AnyHttpUrl | None = None
    model: str = "gpt-6-luna"
    model_timeout_seconds: _Number = Field(20, gt=0, le=3600)
    model_retries: int = Field(1, ge=0, le=5)
    model_temperature: Annotated[_Number, Field(ge=0, le=2)] | None = None
    model_reasoning_effort: Annotated[str, _Lower] | None = None
    model_api: Annotated[Literal["chat", "responses"], _Lower] | None = None
    model_strict: bool = True

    wts_base_url: AnyHttpUrl = _WTS
    wts_token: _Token | None = None
    wts_webhook_secret: _WebhookSecret | None = None
    wts_accounts: Json[dict[str, Account]] = Field(default_factory=dict, alias="OTIMUS_WTS_ACCOUNTS")
    wts_calls_per_5_minutes: int = Field(1000, ge=1, alias="OTIMUS_WTS_CALLS_PER_5_MINUTES")
    wts_calls_per_5_seconds: int = Field(200, ge=1, alias="OTIMUS_WTS_CALLS_PER_5_SECONDS")
    wts_file_origins: Annotated[tuple[AnyHttpUrl, ...], _Commas] = Field(
        tuple(map(AnyHttpUrl, FILE_ORIGINS)), alias="OTIMUS_WTS_FILE_ORIGINS"
    )

    transcriber: Annotated[Literal["openai", "local"], _Lower] | None = None
    transcriber_model: str | None = None
    transcriber_base_url: AnyHttpUrl | None = None
    transcriber_api_key: _Token | None = None

    calls_service_url: AnyHttpUrl = AnyHttpUrl("http://127.0.0.1:8000")
    livekit_url: Annotated[AnyUrl, UrlConstraints(allowed_schemes=["wss", "ws", "https", "http"])] | None = None
    livekit_api_key: str | None = None
    livekit_api_secret: _Token | None = None
    speech: Annotated[Literal["openai", "local"], _Lower] = "openai"
    speech_api_key: _Token | None = None
    speech_base_url: AnyHttpUrl | None = None
    speech_transcriber: str | None = None
    speech_model: str = "gpt-4o-mini-tts"
    speech_voice: str = "coral"

    smtp_url: SecretStr | None = None
    smtp_from: str = ""

    tools: Policy = Policy()

    @property
    def accounts(self) -> dict[str, Account]:
        """The main one, if it is set, serves every clinic that no other lists."""
        if not (self.wts_token and self.wts_webhook_secret):
            return self.wts_accounts
        main = Account(
            token=self.wts_token, webhook_secret=self.wts_webhook_secret, base_url=self.wts_base_url, clinics=()
        )
        return {MAIN_ACCOUNT: main, **self.wts_accounts}

    @property
    def webhook_secrets(self) -> dict[str, str]:
        return {name: account.webhook_secret.get_secret_value() for name, account in self.accounts.items()}


VARIABLES = (*(str(field.alias) for name, field in Settings.model_fields.items() if name != "tools"), *_POLICY)


class _Bindings(BaseModel):
    bindings: Json[Any] = {}


def load_settings() -> Settings:
    """From the environment, and from `.env` in the current folder. An empty value counts as unset."""
    _refuse_tracing()
    try:
        written = dotenv_values(".env", encoding="utf-8-sig", interpolate=False)
    except (OSError, UnicodeError) as error:
        raise StartError(f".env cannot be read as UTF-8 text: {error}") from None
    given = {name.upper(): value.strip() for name, value in (written | os.environ).items() if value and value.strip()}
    secrets = {name: given.pop(name) for name in list(given) if name.startswith(_SECRET_PREFIX) and name not in _POLICY}
    _refuse_other_routes(given)
    _refuse_misspelt([name for name in given if name not in VARIABLES])
    policy: dict[str, Any] = {field: given.pop(name) for name, field in _POLICY.items() if name in given}
    try:
        tools = policy | {"bindings": _Bindings.model_validate(policy).bindings, "secrets": secrets}
        return Settings.model_validate({name: given[name] for name in VARIABLES if name in given} | {"tools": tools})
    except ValidationError as error:
        raise StartError("\n".join(_explain(each["loc"], each["msg"]) for each in error.errors())) from None


def _refuse_tracing() -> None:
    """LangChain reads these by itself, and would send every conversation to LangSmith."""
    for name in _TRACING:
        if os.environ.get(name, "") not in ("", "0", "false", "False"):
            raise StartError(f"{name} is set, which would send patients' messages to LangSmith. Unset it.")


def _refuse_other_routes(given: dict[str, str]) -> None:
    """Whoever sets LangChain's names for an address or a proxy does not expect messages to go straight to OpenAI."""
    if "OPENAI_API_KEY" not in given:
        return
    if "OPENAI_API_BASE" in given and "OPENAI_BASE_URL" not in given:
        raise StartError(
            "OPENAI_API_BASE is not read, so patients' messages would go to OpenAI. Set OPENAI_BASE_URL to the address."
        )
    if "OPENAI_PROXY" in given:
        raise StartError(
            "OPENAI_PROXY is not read, so patients' messages would bypass the proxy. Unset it, and set HTTPS_PROXY "
            "(HTTP_PROXY for an http:// provider) in the process's environment: only compose takes those from .env."
        )


def _refuse_misspelt(unknown: list[str]) -> None:
    """Only near misses: other programs share these prefixes, and Kubernetes sets OTIMUS_PORT by itself."""
    for name in unknown:
        if name.startswith(("OTIM", "WTS_")) and (meant := get_close_matches(name, VARIABLES, 1, cutoff=0.85)):
            raise StartError(f"{name}: there is no such setting; did you mean {meant[0]}?")


def _explain(place: tuple[int | str, ...], cause: str) -> str:
    first, *rest = (str(part) for part in place if part != "tools")
    variable = next((name for name, field in _POLICY.items() if field == first), first)
    return f"{'.'.join([variable, *rest])}: {cause.removeprefix('Value error, ')}"
