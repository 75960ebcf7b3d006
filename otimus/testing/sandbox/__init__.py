"""A local stand-in for a WTS account, with the quirks that integrators report."""

from otimus.testing.sandbox._account import InjectedFault, Quirks, Sandbox
from otimus.testing.sandbox._chat import Event, SandboxChat, SandboxMessage
from otimus.testing.sandbox._web import sandbox_app

__all__ = ["Event", "InjectedFault", "Quirks", "Sandbox", "SandboxChat", "SandboxMessage", "sandbox_app"]
