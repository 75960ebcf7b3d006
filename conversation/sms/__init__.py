"""The one-way SMS that stands in for a reminder or a notice that WhatsApp did not deliver."""

from conversation.sms._sending import send_sms
from conversation.sms._twilio import Twilio

__all__ = ["Twilio", "send_sms"]
