"""A file's pages as grey pictures. A PDF is drawn, so that only what a person would see in it is read."""

from io import BytesIO

import pypdfium2
from PIL import Image, ImageOps

from ocr._scan import Unreadable

_MOST_PIXELS = 52_000_000
_MOST_PAGES = 4
_SIDE = 1600
"""Pixels, to which the longer side is reduced."""
_PDF_HEADER_WITHIN = 1024


def pictures_of(content: bytes) -> list[Image.Image]:
    return _pages(content) if b"%PDF-" in content[:_PDF_HEADER_WITHIN] else [_photo(content)]


def _photo(content: bytes) -> Image.Image:
    Image.MAX_IMAGE_PIXELS = None  # ours is checked before anything is decoded
    try:
        with Image.open(BytesIO(content), formats=("JPEG", "PNG", "WEBP")) as photo:
            if photo.width * photo.height > _MOST_PIXELS:
                raise Unreadable(f"it has more than {_MOST_PIXELS // 10**6} million pixels")
            photo.draft("L", (_SIDE, _SIDE))
            upright = ImageOps.exif_transpose(photo).convert("LA")
    except (OSError, ValueError, SyntaxError):
        raise Unreadable("it is not a whole JPEG, PNG, WebP or PDF") from None
    upright.thumbnail((_SIDE, _SIDE))
    paper = Image.new("L", upright.size, "white")
    paper.paste(upright, mask=upright)
    return paper


def _pages(content: bytes) -> list[Image.Image]:
    try:
        document = pypdfium2.PdfDocument(content)
        if len(document) > _MOST_PAGES:
            raise Unreadable(f"it has more than {_MOST_PAGES} pages")
        document.init_forms()
        return [page.render(scale=_SIDE / max(page.get_size())).to_pil().convert("L") for page in document]
    except pypdfium2.PdfiumError:
        raise Unreadable("it is a PDF that is broken or needs a password") from None
