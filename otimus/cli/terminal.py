"""Readies the terminal for a chat."""

import io
import logging
import signal
import sys


def prepare_terminal() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the data folder is removed
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
