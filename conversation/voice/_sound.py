"""Whether a recording is worth transcribing. Whisper hears words in silence and in noise, a yes among them."""

from io import BytesIO
from typing import Literal

import numpy
import soundfile

LONGEST_SECONDS = 180
_FRAME_SECONDS = 0.03
_AUDIBLE = 0.005
_CONTRAST = 2.5
"""Speech rises and falls with its syllables. Steady noise does not."""
_SHORTEST_WORD_FRAMES = 4


def judge(audio: bytes) -> Literal["speech", "no speech", "too long", "unreadable"]:
    try:
        with soundfile.SoundFile(BytesIO(audio)) as file:
            if file.frames > LONGEST_SECONDS * file.samplerate:
                return "too long"
            frames = file.blocks(max(1, int(_FRAME_SECONDS * file.samplerate)), dtype="float32")
            loudness = numpy.array([frame.std() for frame in frames] or [0])
    except soundfile.SoundFileError:
        return "unreadable"
    floor = max(_AUDIBLE, _CONTRAST * float(numpy.percentile(loudness, 10)))
    return "speech" if (loudness > floor).sum() >= _SHORTEST_WORD_FRAMES else "no speech"
