"""Reads each file in a process of its own, so that one that hangs or crashes a decoder takes nothing else with it."""

import json
import os
import sys
from importlib.util import find_spec
from typing import NamedTuple

import anyio

MOST_BYTES = 10 * 2**20
_ONE_CORE = {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}


class Unreadable(Exception):
    """Its text says why, and holds nothing of the file."""


class Line(NamedTuple):
    """A run of words, and its place on the upright page, in pixels."""

    text: str
    left: float
    right: float
    middle: float
    height: float
    is_clear: bool = True
    """False when it is hard to read, is struck out, or runs off the picture."""
    has_box: bool = False
    """A box, a circle or a blank to tick is drawn beside it."""


Page = list[Line]


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime", "pypdfium2")))


async def scan(content: bytes) -> list[Page]:
    """Raises `Unreadable`. Cancelling it ends the process."""
    if not content:
        raise Unreadable("it is empty")
    command = [sys.executable, "-P", "-m", "ocr"]
    process = await anyio.run_process(command, input=content, env=os.environ | _ONE_CORE, check=False)
    if process.returncode:
        raise Unreadable(f"the reader ended with status {process.returncode}")
    answer = json.loads(process.stdout)
    if "refused" in answer:
        raise Unreadable(answer["refused"])
    return [[Line(*line) for line in page] for page in answer["pages"]]
