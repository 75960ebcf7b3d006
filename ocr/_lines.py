"""Finds the lines of a picture with RapidOCR, whichever way up it is."""

from functools import cache
from importlib.resources import files
from typing import Any

import cv2
import numpy
from PIL import Image, ImageOps
from rapidocr import RapidOCR

from ocr._scan import Line, Page

_CLEAR = 0.9
"""The engine's confidence in a line."""
_MOSTLY = 0.6
_GLANCE = 640
"""Pixels: enough to see which way the lines run."""
_EDGE = 3
_ROUND, _SQUARE = 0.72, 0.85
"""How much of the rectangle around it a hole fills."""

_Shape = tuple[float, float, float]
"""Its centre and its length."""


@cache
def _engine() -> Any:
    models = files("rapidocr") / "models"  # given by path, they are never downloaded
    return RapidOCR(
        params={
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": 1120,
            "Rec.rec_batch_num": 1,
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def lines_of(picture: Image.Image) -> Page:
    picture = ImageOps.autocontrast(picture)
    lines = _read(picture, angle := _angle(picture))
    if lines and _clear_share(lines) < _MOSTLY:
        return max(lines, _read(picture, angle + 180), key=_clear_share)
    return lines


def _angle(picture: Image.Image) -> float:
    """The slope of the text, in degrees."""
    boxes = _engine()(ImageOps.pad(picture, (_GLANCE, _GLANCE), color="grey"), use_rec=False).boxes
    if boxes is None:  # it may be too small to see at a glance
        return 0
    sides = [max(box[1] - box[0], box[3] - box[0], key=numpy.linalg.norm) for box in boxes]
    # Squared, opposite directions are the same, and long lines count for more.
    return float(numpy.angle(sum(complex(*side) ** 2 for side in sides), deg=True)) / 2


def _read(picture: Image.Image, angle: float) -> Page:
    upright = picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="grey")
    inside = numpy.array(Image.new("1", picture.size, 1).rotate(angle, expand=True))
    found = _engine()(upright, use_rec=True)
    if found.boxes is None:
        return []
    ink = cv2.adaptiveThreshold(numpy.array(upright), 255, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 31, 10)
    boxes, blanks = _places_to_tick(ink, found.boxes)
    lines = []
    for box, text, score in zip(found.boxes, found.txts, found.scores, strict=True):
        (left, start), (right, end) = (box[0] + box[3]) / 2, (box[1] + box[2]) / 2
        height = float(numpy.linalg.norm(box[3] - box[0]))
        is_whole = inside[int(end) : int(end) + 1, int(right) + _EDGE : int(right) + _EDGE + 1].any()
        has_box = any(
            0.4 * height < size < 1.5 * height
            and (
                (abs(y - start) < height / 2 and -3 * height < x - left < height)
                or (abs(y - end) < height / 2 and x > right - height)
            )
            for x, y, size in boxes
        ) or any(
            height < size < 5 * height and 0 < y - start < height and -2 * height < x + size / 2 - left < height
            for x, y, size in blanks
        )
        band = ink[int(start - height / 4) : int(start + height / 4), int(left + height) : int(right - height)]
        is_struck_out = text.count(" ") > 1 and band.size and band.any(axis=0).all()  # no gap between its words
        is_clear = bool(score >= _CLEAR and is_whole and not is_struck_out)
        lines.append(Line(text.strip(), float(left), float(right), float(start + end) / 2, height, is_clear, has_box))
    return lines


def _places_to_tick(ink: Any, lines: Any) -> tuple[list[_Shape], list[_Shape]]:
    """The empty squares and circles, and the blanks. The engine often passes over them in silence."""
    boxes, blanks = [], []
    for outline in cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), sides, _ = cv2.minAreaRect(outline)
        short, long = sorted(sides)
        hole = cv2.contourArea(outline, oriented=True)  # positive only around a hole
        if long > 5 * short and cv2.boundingRect(outline)[2] > long / 2:
            blanks.append((x, y, long))
        elif short > 0.8 * long and hole > _ROUND * short * long:
            is_a_letter = hole < _SQUARE * short * long and any(
                cv2.pointPolygonTest(line.astype("float32"), (x, y), False) > 0 for line in lines
            )
            boxes += [] if is_a_letter else [(x, y, long)]
    return boxes, blanks


def _clear_share(lines: Page) -> float:
    return sum(len(line.text) for line in lines if line.is_clear) / (sum(len(line.text) for line in lines) or 1)
