"""The client of an OpenAI-compatible provider: its two APIs, what each server refuses, and why a call failed."""

from model_client._dialect import OPENAI_URL, is_openai
from model_client._failure import Cause, Failure, Streak
from model_client._model import Model, ModelError, Tool
from model_client._shutdown import read_shutdown_date

__all__ = ["OPENAI_URL", "Cause", "Failure", "Model", "ModelError", "Streak", "Tool", "is_openai", "read_shutdown_date"]
