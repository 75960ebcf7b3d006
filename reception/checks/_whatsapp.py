"""Markdown, which models write by habit, in the formatting that WhatsApp shows."""

import re

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+-]*[ \t]*$")
_RULE = re.compile(r"^[ \t]*(?:[-*_=][ \t]*){3,}$")
_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$")
_HEADING = re.compile(r"^[ \t]*(?:#{1,6}[ \t]+)+(.*)$")
_BULLET = re.compile(r"^([ \t]*)\+[ \t]+(?=[^\W\d])")
_LINK = re.compile(r"!?\[([^\[\]\n]{0,200})\]\(([^\s()]{1,500})(?: \"[^\"\n]{0,100}\")?\)")
_INLINE = (
    (re.compile(r"<(https?://[^\s<>]{1,500})>"), r"\1"),
    (re.compile(r"<br ?/?>", re.IGNORECASE), "\n"),
    (re.compile(r"\*\*\*([^\s*.][^*\n]{0,500})\*\*\*"), r"*_\1_*"),
    (re.compile(r"\*\*([^\s*.][^*\n]{0,500}?)([ \t]?)\*\*"), r"*\1*\2"),
    (re.compile(r"(?<![*.\d-])\*\*(?![*.\d-])"), "*"),  # half a pair, but not the stars that mask a number
    (re.compile(r"(?<!\w)__([^\s_][^_\n]{0,500})__(?!\w)"), r"*\1*"),
    (re.compile(r"~~([^\s~][^~\n]{0,500})~~"), r"~\1~"),
    (re.compile(r"\\([$.()!#+-])"), r"\1"),
)


def to_whatsapp(text: str) -> str:
    """Plain text and text in WhatsApp's formatting come back unchanged, so converting twice is harmless."""
    # Nested marks come off one layer at a time.
    while (converted := _convert(text)) != text:
        text = converted
    return text


def _convert(text: str) -> str:
    lines = text.split("\n")
    kept = []
    in_table = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        is_header = "|" in line and bool(_TABLE_RULE.match(following))
        in_table = "|" in line and (in_table or is_header or line.strip()[0] == line.strip()[-1] == "|")
        if _FENCE.match(line) or _RULE.match(line) or _TABLE_RULE.match(line):
            continue
        if in_table:
            row = " – ".join(cell.strip() for cell in line.split("|") if cell.strip())
            kept.append(_bold(row) if is_header else f"- {row}")
        elif heading := _HEADING.match(line):
            kept.append(_bold(heading[1].rstrip("# \t")))
        else:
            kept.append(_BULLET.sub(r"\1- ", line))
    converted = _LINK.sub(_link, "\n".join(kept))
    for pattern, replacement in _INLINE:
        converted = pattern.sub(replacement, converted)
    return text if converted == text else re.sub(r"\n{3,}", "\n\n", converted).strip("\n")


def _bold(text: str) -> str:
    bare = text.replace("*", "").strip()
    return f"*{bare}*" if bare else ""


def _link(match: re.Match[str]) -> str:
    label, address = match.groups()
    return address if label in address else f"{label} ({address})"
