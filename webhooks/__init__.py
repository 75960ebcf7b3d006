"""The routes that WTS calls: authenticate, parse, store, acknowledge."""

from webhooks._routes import webhook_router

__all__ = ["webhook_router"]
