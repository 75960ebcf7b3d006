"""Turns a photo or a PDF into lines of text, on this machine."""

from ocr._scan import MOST_BYTES, Line, Page, Unreadable, is_installed, scan

__all__ = ["MOST_BYTES", "Line", "Page", "Unreadable", "is_installed", "scan"]
