"""The routes that WTS and the phone worker call: authenticate, parse, store, answer."""

from webhooks._calls import calls_router
from webhooks._routes import webhook_router

__all__ = ["calls_router", "webhook_router"]
