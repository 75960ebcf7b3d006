"""Runs the LiveKit worker with the speech that the settings name."""

import gc
import shutil
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from conversation.voice import LocalWhisper
from model_client import OPENAI_URL, is_openai
from otimus.service.logs import configure_logs
from otimus.settings import Settings, StartError

if TYPE_CHECKING:
    from calls import Speech

_Value = TypeVar("_Value")


async def run_calls(settings: Settings, host: str, port: int) -> None:
    if find_spec("livekit") is None:
        raise StartError("otimus calls needs otimus installed with its extra: pip install '.[calls]'")
    token = _required("OTIMUS_CALLS_TOKEN", settings.calls_token).get_secret_value()
    url = str(_required("LIVEKIT_URL", settings.livekit_url))
    key = _required("LIVEKIT_API_KEY", settings.livekit_api_key)
    secret = _required("LIVEKIT_API_SECRET", settings.livekit_api_secret).get_secret_value()

    from calls import Worker

    worker = Worker(str(settings.calls_service_url), token, choose_speech(settings))
    configure_logs(settings.log_level)
    gc.freeze()  # or each full collection walks all that was imported, and every call stutters
    try:
        await worker.serve(url, key, secret, host=host, port=port)
    except OSError as error:
        raise StartError(f"The health check cannot start: {error.strerror}. Choose another --port.") from None
    except RuntimeError as error:
        raise StartError(f"{error}. Check LIVEKIT_URL, LIVEKIT_API_KEY and LIVEKIT_API_SECRET.") from None


def choose_speech(settings: Settings) -> "Callable[[], Speech]":
    from calls import hosted_speech, local_speech

    if settings.speech == "local":
        if find_spec("faster_whisper") is None or shutil.which("espeak-ng") is None:
            raise StartError("OTIMUS_SPEECH=local needs the program espeak-ng, and pip install '.[calls,whisper]'")
        return partial(local_speech, LocalWhisper(settings.speech_transcriber or "base"))
    # A key of its own, so that no caller's voice goes to a provider that was only meant to read chats.
    key = _required("OTIMUS_SPEECH_API_KEY", settings.speech_api_key).get_secret_value()
    address = str(settings.speech_base_url or OPENAI_URL)
    transcriber = settings.speech_transcriber or ("gpt-transcribe" if is_openai(address) else "whisper-1")
    model, voice = settings.speech_model, settings.speech_voice
    return partial(hosted_speech, base_url=address, key=key, transcriber=transcriber, model=model, voice=voice)


def _required(name: str, value: _Value | None) -> _Value:
    if value is None:
        raise StartError(f"otimus calls needs {name}: see docs/calls.md. To rehearse with no account, add --text.")
    return value
