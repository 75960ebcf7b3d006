"""Whether the transcriber takes a recording, and whether its shutdown is announced."""

import math
import struct
import wave
from contextlib import aclosing
from io import BytesIO

import httpx

from conversation.voice import NotHeard, RemoteTranscriber
from otimus.deployment.checks._finding import CheckResult, CheckResults
from otimus.providers import open_transcriber
from otimus.settings import Settings, StartError

_PART = "voice notes"
_RATE = 16_000


async def check_transcriber(settings: Settings, transport: httpx.AsyncBaseTransport | None) -> CheckResults:
    if settings.transcriber is None:
        text = "unless WTS transcribes one, the patient is asked to write"
        yield CheckResult("warning", _PART, text, "Set OTIMUS_TRANSCRIBER: see docs/settings.md.")
        return
    try:
        async with aclosing(open_transcriber(settings, transport)) as transcriber:
            await transcriber.transcribe(_tone(), "Queria marcar um exame.")
            yield CheckResult("ok", _PART, f"{transcriber.name} took a second of test sound, with no speech in it")
            if isinstance(transcriber, RemoteTranscriber) and (day := await transcriber.shutdown_date()):
                mend = "Set OTIMUS_TRANSCRIBER_MODEL to a current model before then."
                yield CheckResult("warning", _PART, f"{transcriber.name} shuts down on {day}", mend)
    except StartError as error:
        yield CheckResult("failed", _PART, "no audio could be tried", f"{error}.")
    except NotHeard as error:
        yield CheckResult("failed", _PART, str(error), error.remedy)


def _tone() -> bytes:
    samples = (int(8000 * math.sin(2 * math.pi * 440 * step / _RATE)) for step in range(_RATE))
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, _RATE, "NONE", ""))
        sound.writeframes(struct.pack(f"<{_RATE}h", *samples))
    return file.getvalue()
