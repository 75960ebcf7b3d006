"""Whether photos of medical orders can be read on this machine."""

from io import BytesIO
from time import monotonic

import ocr
from otimus.deployment.checks._finding import CheckResult

_PART = "order photos"
_WORDS = "Solicito ultrassom de tireoide"


async def check_orders() -> CheckResult:
    if not ocr.is_installed():
        mend = "To have them read, install otimus with its extra: pip install '.[ocr]'"
        return CheckResult("warning", _PART, "a patient who sends one is asked to type the exam's name", mend)
    started, mend = monotonic(), "Install the extra again, with pip install -c constraints.txt '.[ocr]'"
    try:
        pages = await ocr.scan(_picture())
    except ocr.Unreadable as error:
        return CheckResult("failed", _PART, f"a test picture was not read: {error}", mend)
    if [line.text for page in pages for line in page] != [_WORDS]:
        return CheckResult("failed", _PART, "a test picture was misread", mend)
    return CheckResult("ok", _PART, f"a test picture was read in {monotonic() - started:.0f} s")


def _picture() -> bytes:
    from PIL import Image, ImageDraw

    picture, file = Image.new("L", (640, 160), "white"), BytesIO()
    ImageDraw.Draw(picture).text((60, 60), _WORDS, font_size=32)
    picture.save(file, "PNG")
    return file.getvalue()
