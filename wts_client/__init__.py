"""The WTS REST client and its payload models."""

from wts_client._allowance import Allowance
from wts_client._client import CALL_SECONDS, WtsClient
from wts_client._errors import WtsBusy, WtsError, WtsRefused, WtsThrottled, WtsUnknown
from wts_client._files import FILE_ORIGINS, Files, FileTooLarge
from wts_client._models import ChatbotStep, Message, Receipt, Session
from wts_client._setup import ApprovedTemplate, NamedItem, Subscription, WtsSetup

__all__ = [
    "CALL_SECONDS",
    "FILE_ORIGINS",
    "Allowance",
    "ApprovedTemplate",
    "ChatbotStep",
    "FileTooLarge",
    "Files",
    "Message",
    "NamedItem",
    "Receipt",
    "Session",
    "Subscription",
    "WtsBusy",
    "WtsClient",
    "WtsError",
    "WtsRefused",
    "WtsSetup",
    "WtsThrottled",
    "WtsUnknown",
]
