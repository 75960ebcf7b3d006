"""A service account's access token: a signed JWT, traded at Google's token endpoint."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta

import httpx
import jwt
from pydantic import BaseModel, Field

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._link import Link, status_of
from scheduling.calendars._remote import reading

# Fixed, although the key names its own `token_uri`: the operator's list of hosts should not depend on a secret.
_TOKEN_URL = "https://oauth2.googleapis.com/token"
_SCOPE = "https://www.googleapis.com/auth/calendar"
_LIFETIME = timedelta(hours=1)
_EARLY = timedelta(minutes=2)


class _Account(BaseModel):
    client_email: str
    private_key: str


class _Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: int = Field(ge=0, le=24 * 3600)


class GoogleLogin:
    def __init__(self, link: Link, secret_env: str, clock: Callable[[], datetime]) -> None:
        self._link = link
        self._secret_env = secret_env
        self._clock = clock
        self._lock = asyncio.Lock()
        self._token = ""
        self._renew_at = clock()

    async def token(self, url: str, *, refused: str = "") -> str:
        """One for this address, other than the one that it has just refused."""
        self._link.secret(self._secret_env, url)  # the token is worth the key, so it goes only where the key may
        async with self._lock:
            if self._token == refused or not self._token or self._clock() >= self._renew_at:
                grant = await self._grant()
                self._token = grant.access_token
                self._renew_at = self._clock() + timedelta(seconds=grant.expires_in) - _EARLY
            return self._token

    async def _grant(self) -> _Grant:
        now = self._clock()
        with reading(f"the service account's key in {self._secret_env}"):
            account = _Account.model_validate_json(self._link.secret(self._secret_env, _TOKEN_URL))
        claims = {"iss": account.client_email, "scope": _SCOPE, "aud": _TOKEN_URL, "iat": now, "exp": now + _LIFETIME}
        try:
            assertion = await asyncio.to_thread(jwt.encode, claims, account.private_key, "RS256")
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            raise CalendarError(f"the private_key in {self._secret_env} is not an RSA private key") from None
        form = {"grant_type": "urn:ietf:params:oauth:grant-type:jwt-bearer", "assertion": assertion}
        response = await self._link.read(httpx.Request("POST", _TOKEN_URL, data=form))
        if not response.is_success:
            raise CalendarError(f"Google gave no token for the service account: {status_of(response)}")
        with reading("Google's token"):
            return _Grant.model_validate_json(response.content)
