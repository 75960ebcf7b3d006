"""JSON logs that hold nothing about a patient."""

import logging
import traceback
from pathlib import Path
from typing import Any

from pythonjsonlogger.json import JsonFormatter

from conversation.jobs import current_job

_OURS = (
    "otimus",
    "calls",
    "webhooks",
    "conversation",
    "agent",
    "reception",
    "scheduling",
    "integrations",
    "model_client",
    "wts_client",
    "storage",
)


class _Formatter(JsonFormatter):
    def formatException(self, info: Any) -> str:
        """Where it was raised, without its message: that can quote anything a patient wrote."""
        frames = traceback.extract_tb(info[2])[-12:]
        places = [f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} {frame.name}" for frame in frames]
        return " > ".join([*places, getattr(info[0], "__name__", "")])

    def add_fields(self, fields: dict[str, Any], record: logging.LogRecord, message: dict[str, Any]) -> None:
        super().add_fields(fields, record, message)
        if record.name.startswith(("livekit", "asyncio")):
            _keep_only_what_happened(fields)
        fields.pop("color_message", None)
        if job := current_job.get():
            fields.setdefault("conversation" if job.kind == "turn" else "delivery", job.row)


def _keep_only_what_happened(fields: dict[str, Any]) -> None:
    """LiveKit adds the room, named after the caller's number. After a colon, it and asyncio quote errors' messages."""
    for name in set(fields) - {"time", "level", "logger", "message", "error"}:
        del fields[name]
    fields["message"] = fields["message"].partition(": ")[0]
    if isinstance(error := fields.get("error"), Exception):
        fields["error"] = f"{type(error).__name__} {getattr(error, 'status', '')}".strip()


def configure_logs(level: str, handler: logging.Handler | None = None) -> None:
    """Libraries stay at warnings whatever the level, because below that they log URLs and bodies."""
    handler = handler or logging.StreamHandler()
    names = {"levelname": "level", "name": "logger", "exc_info": "error"}
    handler.setFormatter(_Formatter(["levelname", "name", "message"], rename_fields=names, timestamp="time"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name in _OURS:
        logging.getLogger(name).setLevel(level.upper())
