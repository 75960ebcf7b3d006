"""Providers at the HTTP transport, which refuse what the real ones refuse.

They follow the `openai` package's types, providers' docs and errors that users have reported. None was compared with a
live service.
"""

from tests.provider.stand_ins.base import Cut, StandIn
from tests.provider.stand_ins.compatible import DeepSeek, Gemini, Mistral, Ollama
from tests.provider.stand_ins.openai_api import Azure, ChatGateway, OpenAI

__all__ = ["Azure", "ChatGateway", "Cut", "DeepSeek", "Gemini", "Mistral", "Ollama", "OpenAI", "StandIn"]
