"""The real engine, on files as people send them."""

import struct
import zlib
from random import Random

import pytest
from PIL import Image

from benchmarks.orders.pictures import draw, photograph, saved
from language.orders import read_order
from ocr import Unreadable, scan
from ocr._lines import lines_of
from ocr._pictures import pictures_of
from otimus.deployment.checks._orders import check_orders
from tests.orders.setting import CLINIC, THYROID

ORDER = draw(["Solicito:", "US de tireoide"]).crop((0, 0, 480, 240))


def pdf(text, extra=""):
    """With real text, and no picture."""
    return f"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 200]/Contents 4 0 R
  /Resources<</Font<</F <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> >> >> >> endobj
4 0 obj <</Length {len(text)}>> stream
{text}
endstream endobj
trailer <</Root 1 0 R{extra}>>""".encode()


def exams_in(content):
    return read_order(CLINIC, map(lines_of, pictures_of(content))).exams


def by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(ORDER.rotate(90, expand=True), "JPEG", exif=exif)


def transparent():
    ink = Image.new("RGBA", ORDER.size)
    ink.putalpha(ORDER.point(lambda value: 255 - value))
    return saved(ink, "PNG")


def with_a_stroke(left, top, right):
    picture = ORDER.copy()
    picture.paste(0, (left, top, right, top + 3))
    return picture


FILES = {
    "photo": lambda: photograph(ORDER, Random(1))[0],
    "exif": by_exif,
    "sideways": lambda: saved(ORDER.rotate(93, expand=True, fillcolor=255), "JPEG"),
    "upside down": lambda: saved(ORDER.rotate(180), "WEBP"),
    "dark screenshot": lambda: saved(ORDER.point(lambda value: 255 - value), "PNG"),
    "transparent": transparent,
    "scanned pdf": lambda: saved(ORDER, "PDF"),
    "hidden text": lambda: pdf("BT /F 12 Tf 16 TL 50 150 Td (Solicito:) ' (US tireoide) ' 3 Tr (US mamas) ' ET"),
}


@pytest.mark.parametrize("kind", FILES)
def test_each_kind_of_file_is_read(kind):
    assert exams_in(FILES[kind]()) == ((THYROID,),)


@pytest.mark.parametrize(
    "picture",
    [
        draw(["Solicito:", "□ US de tireoide", "⊠ US de mamas"]).crop((0, 0, 480, 240)),
        draw(["Solicito:", "US de tireoide com Doppler"]).crop((0, 0, 282, 240)),
        with_a_stroke(35, 143, 88),
        with_a_stroke(90, 132, 300),
        Image.effect_noise((300, 300), 60),
        Image.new("L", (4000, 1)),
    ],
    ids=["boxes to tick", "cut off", "a blank to tick", "struck out", "no text", "a sliver"],
)
def test_a_picture_that_does_not_show_a_whole_request_orders_nothing(picture):
    assert exams_in(saved(picture, "PNG")) == ()


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 8, 0, 0, 0, 0)
    small = saved(ORDER, "PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (huge_png(), "more than 52 million pixels"),
        (saved(ORDER, "PDF", save_all=True, append_images=[ORDER] * 4), "more than 4 pages"),
        (pdf("", f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"), "needs a password"),
        (b"%PDF-1.7 and nothing else", "broken"),
        (saved(ORDER, "JPEG")[:1500], "not a whole"),
        (b"PK\3\4 a Word file", "not a whole"),
        (b"", "empty"),
    ],
    ids=["pixels", "pages", "encrypted", "broken pdf", "cut short", "another format", "empty"],
)
async def test_a_file_that_is_too_large_or_broken_is_refused(content, why):
    with pytest.raises(Unreadable, match=why):
        await scan(content)


async def test_the_check_reads_a_picture():
    assert (await check_orders()).verdict == "ok"


async def test_the_check_says_what_to_install(monkeypatch):
    monkeypatch.setattr("ocr.is_installed", lambda: False)
    result = await check_orders()
    assert result.verdict == "warning" and "[ocr]" in result.mend
