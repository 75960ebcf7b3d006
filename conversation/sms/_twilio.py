"""Twilio's Messages API, with a channel's errors. Twilio's own words quote the phone, so only its code is kept."""

from base64 import b64encode
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Annotated, Any, TypeVar

import httpx
from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from conversation.channels.protocol import ChannelRefused, OutcomeUnknown, TryLater
from integrations import Forbidden, NotSent, Outbound, OutboundError
from scheduling import SmsSettings

M = TypeVar("M", bound=BaseModel)

_ACCOUNTS = "https://api.twilio.com/2010-04-01/Accounts/"
_VALID_SECONDS = 600
"""Twilio would otherwise keep it queued for up to ten hours, by when it may be false, or night."""


class TwilioMessage(BaseModel):
    sid: str = Field(pattern=r"^\w+$")
    status: str
    body: str
    date_created: Annotated[datetime, BeforeValidator(lambda text: parsedate_to_datetime(str(text)))]
    error_code: int | None = None


class _Messages(BaseModel):
    messages: list[TwilioMessage]


class _Account(BaseModel):
    status: str
    type: str


class _Numbers(BaseModel):
    incoming_phone_numbers: list[dict[str, Any]]


class _Refusal(BaseModel):
    code: int


class Twilio:
    """One clinic's account. A call raises only `ChannelError`."""

    def __init__(self, outbound: Outbound, clinic_id: str, settings: SmsSettings) -> None:
        self._outbound = outbound
        self._clinic_id = clinic_id
        self._settings = settings

    async def send(self, phone: str, text: str) -> TwilioMessage:
        """It takes no idempotency key, so a second call is a second SMS."""
        sender = self._settings.sender
        form = {"MessagingServiceSid" if sender.startswith("MG") else "From": sender, "To": phone, "Body": text}
        return await self._call(TwilioMessage, "POST", "/Messages", data=form | {"ValidityPeriod": _VALID_SECONDS})

    async def message(self, sid: str) -> TwilioMessage:
        return await self._call(TwilioMessage, "GET", f"/Messages/{sid}")

    async def latest_to(self, phone: str) -> list[TwilioMessage]:
        return (await self._call(_Messages, "GET", "/Messages", params={"To": phone, "PageSize": 50})).messages

    async def check(self) -> None:
        """Raises `ChannelRefused` if the account could not reach patients. Nothing is sent."""
        account, sender = await self._call(_Account, "GET", ""), self._settings.sender
        if account.status != "active":
            raise ChannelRefused(f"the Twilio account is {account.status}")
        if account.type == "Trial":
            raise ChannelRefused("the Twilio account is a trial, which reaches only verified phones")
        if sender.startswith("+"):
            found = await self._call(_Numbers, "GET", "/IncomingPhoneNumbers", params={"PhoneNumber": sender})
            if not any(each.get("capabilities", {}).get("sms") for each in found.incoming_phone_numbers):
                raise ChannelRefused(f"the Twilio account has no number {sender} that can send SMS")

    async def _call(self, answer: type[M], method: str, path: str, **parts: Any) -> M:
        url = f"{_ACCOUNTS}{self._settings.account}{path}.json"
        try:
            token = self._outbound.policy.secret(self._clinic_id, self._settings.secret_env, url)
            login = b64encode(f"{self._settings.account}:{token}".encode()).decode()
            request = httpx.Request(method, url, headers={"authorization": f"Basic {login}"}, **parts)
            response = await self._outbound.send(self._clinic_id, request)
        except Forbidden as error:
            raise ChannelRefused(str(error)) from None
        except OutboundError as error:
            raise (TryLater if isinstance(error, NotSent) else OutcomeUnknown)(str(error)) from None
        cause = f"Twilio answered HTTP {response.status_code}"
        if response.is_client_error:
            raise (TryLater if response.status_code == 429 else ChannelRefused)(cause + _code_of(response))
        try:
            return answer.model_validate_json(response.content if response.is_success else "")
        except ValidationError:
            raise OutcomeUnknown(f"{cause}, which cannot be read as a success") from None


def _code_of(response: httpx.Response) -> str:
    try:
        return f", error {_Refusal.model_validate_json(response.content).code}"
    except ValidationError:
        return ""
