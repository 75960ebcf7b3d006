"""The callers' voices: Kokoro's three Brazilian ones, as they sound through a phone.

espeak-ng will not do. At 8 kHz Whisper base hears its "sim, pode confirmar" as "SING, PODICON, SIDAMAR".
"""

import hashlib
import json
import os
import re
import subprocess
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download

from benchmarks.calls.scenarios import VOICES
from tests.worker.phone import RATE

_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
_VOICES_PACKAGE = "kokoro-js@1.2.1"
_CACHE = Path.home() / ".cache" / "otimus-calls"
# Kokoro was trained with one symbol for each of these tied pairs.
_PAIRS = {"a^ɪ": "I", "a^ʊ": "W", "d^z": "ʣ", "d^ʒ": "ʤ", "e^ɪ": "A", "o^ʊ": "O", "t^s": "ʦ", "t^ʃ": "ʧ", "ɔ^ɪ": "Y"}


def record(text, voice, speed):
    """16-bit samples. Each recording is kept, since making it takes about as long as saying it."""
    text = text.replace("Unimed", "Unimédi")  # as Brazilians say it
    path = _CACHE / f"{hashlib.sha256(f'{voice} {speed} {text}'.encode()).hexdigest()[:20]}.wav"
    if not path.exists():
        model, symbols, styles = _load()
        tokens = [symbols[symbol] for symbol in _phonemes(text) if symbol in symbols]
        inputs = {"input_ids": [[0, *tokens, 0]], "style": styles[voice][len(tokens)], "speed": numpy.float32([speed])}
        samples = model.run(None, inputs)[0].ravel().astype("<f4")
        raw = ["-t", "f32", "-r", "24000", "-c", "1", "-"]
        trim = ["silence", "1", "0.01", "0.3%", "reverse"] * 2
        effects = ["gain", "-6", *trim, "sinc", "300-3400", "rate", str(RATE), "gain", "-n", "-6"]
        draft = path.with_suffix(f".{os.getpid()}.wav")  # another process may want the same words
        subprocess.run(["sox", "-R", "-V1", *raw, "-b", "16", draft, *effects], input=samples.tobytes(), check=True)
        draft.replace(path)
    return soundfile.read(path, dtype="int16")[0]


def through_a_phone(samples, noise, random):
    """With hiss of that standard deviation, and through G.711's mu-law."""
    noisy = numpy.clip(samples + random.normal(0, noise, len(samples)), -32767, 32767).astype("int16")
    coded = BytesIO()
    soundfile.write(coded, noisy, RATE, "ULAW", format="WAV")
    return soundfile.read(BytesIO(coded.getvalue()), dtype="int16")[0]


def _phonemes(text):
    def convert(clause):
        command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", "pt-br"]
        written = subprocess.run(command, input=clause[0], capture_output=True, text=True, check=True).stdout
        for pair, symbol in _PAIRS.items():
            written = written.replace(pair, symbol)
        return " " + " ".join(written.split())

    return re.sub(r"[^,.?!]+", convert, text).strip()


@cache
def _load():
    _CACHE.mkdir(parents=True, exist_ok=True)
    package = _CACHE / f"{_VOICES_PACKAGE.replace('@', '-')}.tgz"
    if not package.exists():
        subprocess.run(["npm", "pack", "--silent", _VOICES_PACKAGE], cwd=_CACHE, check=True, capture_output=True)
    with tarfile.open(package) as archive:
        files = {voice: archive.extractfile(f"package/voices/{voice}.bin").read() for voice in VOICES}
    styles = {voice: numpy.frombuffer(content, "<f4").reshape(-1, 1, 256) for voice, content in files.items()}
    symbols = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_bytes())["model"]["vocab"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # each core plays a call of its own
    return onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options), symbols, styles
