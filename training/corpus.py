"""Reads the labelled messages in `phrases/`. README.md gives the format."""

import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).with_name("phrases")
_JUDGED = "# judged: "
_MARK = re.compile(r"\[[+-]([^\]]*)\]")


@dataclass(frozen=True)
class Phrase:
    labels: frozenset[str]
    marked: str
    """As written, with any marks around the names of services."""
    judged: frozenset[str] | None
    """The only labels that its writer considered, when those were not all."""

    @property
    def text(self) -> str:
        return _MARK.sub(r"\1", self.marked)


def read_phrases(pattern: str = "*") -> list[Phrase]:
    return [phrase for path in sorted(FOLDER.glob(f"{pattern}.tsv")) for phrase in read_file(path)]


def read_file(path: Path) -> list[Phrase]:
    lines = path.read_text(encoding="utf-8").splitlines()
    judged = frozenset(lines.pop(0).removeprefix(_JUDGED).split()) if lines[0].startswith(_JUDGED) else None
    rows = (line.split("\t") for line in lines)
    return [Phrase(frozenset(labels.split()) - {"-"}, text.replace("\\n", "\n"), judged) for labels, text in rows]
