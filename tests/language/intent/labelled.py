"""Reads a corpus file whose comment lines are the labels of the phrases under them."""

from pathlib import Path

EVERYDAY = Path(__file__).with_name("everyday.txt")


def labelled(path):
    label, found = "", []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            label = line[2:]
        elif line:
            found.append((label, line.replace("\\n", "\n")))
    return found
