"""A local stand-in for a WTS account, with the quirks that integrators report."""

from otimus.testing.sandbox._account import Fault, Quirks, Sandbox
from otimus.testing.sandbox._chat import Chat, Event, Line
from otimus.testing.sandbox._web import sandbox_app

__all__ = ["Chat", "Event", "Fault", "Line", "Quirks", "Sandbox", "sandbox_app"]
