"""Draws a document, and spoils it as a phone's camera and WhatsApp do."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import Random

import numpy
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FONTS = ("LiberationSans-Regular", "LiberationSerif-Regular", "LiberationMono-Regular", "LiberationSerif-Italic",
         "LiberationSans-Bold", "DejaVuSans", "DejaVuSerif")  # fmt: skip
_WIDTH, _HEIGHT, _MARGIN = 1240, 1500, 100


def draw(rows: Sequence[str], font: str = "", size: int = 28, sidebar: Sequence[str] = ()) -> Image.Image:
    """A row that opens with "^" is centred, a tab starts a column, and "□" or "⊠" is a drawn box."""
    page = Image.new("L", (_WIDTH, _HEIGHT), "white")
    pen, face = ImageDraw.Draw(page), _face(font, size)
    left = _MARGIN + 260 * bool(sidebar)
    for place, row in enumerate(sidebar):
        pen.text((40, 200 + 40 * place), row, font=_face(font, 21), fill=70)
    y = 70.0
    for row in rows:
        for part in _wrapped(row, face, _WIDTH - left - _MARGIN):
            if part.startswith("^"):
                pen.text(((left + _WIDTH - _MARGIN) / 2, y), part[1:], font=face, anchor="ma")
            else:
                _columns(pen, part.split("\t"), face, left, y)
            y += 1.6 * size
    return page


def _face(font: str, size: int) -> ImageFont.FreeTypeFont:
    if not font:
        return ImageFont.load_default(size)
    path = next(Path("/usr/share/fonts").rglob(f"{font}.[to]tf"), None)
    if path is None:
        raise SystemExit(f"The font {font} is missing: install fonts-liberation and fonts-dejavu-core.")
    return ImageFont.truetype(path, size)


def _wrapped(row: str, face: ImageFont.FreeTypeFont, width: int) -> list[str]:
    parts = [""]
    for word in row.split(" "):
        if face.getlength(f"{parts[-1]} {word}") > width:
            parts.append("^" * row.startswith("^") + word)
        else:
            parts[-1] = f"{parts[-1]} {word}".lstrip(" ")
    return parts


def _columns(pen: ImageDraw.ImageDraw, cells: list[str], face: ImageFont.FreeTypeFont, x: float, y: float) -> None:
    for cell in cells:
        end, side = x + face.getlength(cell), face.size * 0.85
        if cell.startswith(("□", "⊠")):
            pen.rectangle((x, y + 3, x + side, y + 3 + side), outline=0, width=2)
            if cell.startswith("⊠"):
                pen.line((x - 3, y + side / 2, x + side / 2, y + side + 3, x + side + 8, y - 5), fill=40, width=3)
            x, cell = x + 1.6 * side, cell[1:].lstrip()
        pen.text((x, y), cell, font=face)
        x = (end + 60) // 180 * 180 + 200


def photograph(page: Image.Image, random: Random) -> tuple[bytes, str]:
    """Tilted, and also dim, blurred or sideways. Returns the JPEG, and what was done to it."""
    fault = random.choice(["tilted", "dim", "blurred", "dim and blurred", "sideways"])
    width, height = page.size
    corners = [(-60, -60), (-60, height + 60), (width + 60, height + 60), (width + 60, -60)]
    askew = [value + random.uniform(-45, 45) for corner in corners for value in corner]
    photo = page.transform(page.size, Image.Transform.QUAD, askew, Image.Resampling.BICUBIC, fillcolor=90)
    angle = random.choice([-1, 1]) * random.uniform(2, 14 if fault == "tilted" else 6)
    angle += random.choice([90, 180, 270]) if fault == "sideways" else 0
    photo = photo.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=90)
    photo = photo.filter(ImageFilter.GaussianBlur(random.uniform(1.4, 2.2) if "blurred" in fault else 0.7))
    photo.thumbnail((1280, 1280))
    light = random.uniform(0.25, 0.45) if "dim" in fault else random.uniform(0.8, 0.95)
    shadow = numpy.linspace(*random.sample([1, random.uniform(0.55, 0.9)], 2), photo.width)
    noise = numpy.random.default_rng(random.getrandbits(32)).normal(0, 3, photo.size[::-1])
    photo = Image.fromarray((numpy.array(photo) * light * shadow + 12 + noise).clip(0, 255).astype("uint8"))
    return saved(photo, "JPEG", quality=random.randint(50, 80)), fault


def saved(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
