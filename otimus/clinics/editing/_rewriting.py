"""Makes a YAML text hold other values by replacing only what differs.

Loading and dumping would keep most comments, but would also move some, indent the file anew and respell its numbers.
"""

from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from otimus.clinics.editing._nodes import MERGE, Node, Value
from otimus.clinics.editing._writing import after_key, entry, fits_a_line, inline, item


class _Splice(NamedTuple):
    start: int
    end: int
    text: str


def rewrite(text: str, root: Node, wanted: Value) -> str:
    """`root` is the parsed text, which ends with a line break."""
    rewriter = _Rewriter(text)
    rewriter.change(root, wanted)
    pieces, position = [], 0
    for splice in sorted(rewriter.splices, key=lambda one: (one.start, one.end)):
        pieces += [text[position : splice.start], splice.text]
        position = splice.end
    return "".join(pieces) + text[position:]


class _Rewriter:
    def __init__(self, text: str) -> None:
        self._text = text
        self.splices: list[_Splice] = []
        self._changed_anchors: set[str] = set()
        """Their aliases are written out, so that they keep the value that they had."""

    def change(self, node: Node, wanted: Value, key: Node | None = None, *, in_brackets: bool = False) -> None:
        """`key` is the one that holds the node."""
        if wanted == node.value:
            self._keep(node)
            return
        self._changed_anchors.add(node.anchor)
        if node.is_block and isinstance(node.value, dict) and isinstance(wanted, dict) and wanted:
            self._change_mapping(node, node.value, wanted)
        elif node.is_block and isinstance(node.value, list) and isinstance(wanted, list) and wanted:
            self._change_list(node, wanted)
        elif _has_the_same_keys(node, wanted):
            assert isinstance(wanted, dict)
            for inner, held in node.pairs:
                self.change(held, wanted[str(inner.value)], inner, in_brackets=True)
        elif key and not in_brackets and not (self._ends_in_a_comment(node) and not fits_a_line(wanted)):
            self._drop(node)
            self._replace_after(key, node, after_key(wanted, self._column(key.start)))
        else:
            self._drop(node)
            text = inline(wanted, in_brackets=in_brackets)
            self.splices.append(_Splice(key.end, node.end, f": {text}") if key else _Splice(node.start, node.end, text))

    def _replace_after(self, key: Node, node: Node, text: str) -> None:
        """A comment between a key and its block stays on the key's line."""
        first_line = self._text[key.end : self._line_end(key.end) - 1]
        comment = first_line[len(first_line.partition("#")[0].rstrip()) :] if node.is_block else ""
        head, line_break, rest = text.partition("\n")
        self.splices.append(_Splice(key.end, node.end, head + comment + line_break + rest))

    def _change_mapping(self, node: Node, held: dict[str, Value], wanted: dict[str, Value]) -> None:
        column, own = self._column(node.children[0].start), {key.value for key, _ in node.pairs}
        for key, value in node.pairs:
            name = str(key.value)
            if name == MERGE or (name not in wanted and value.value is None):
                self._keep(value)
            elif name in wanted:
                self.change(value, wanted[name], key)
            elif MERGE in own or self._text[self._line_start(key.start) : key.start].strip():
                # Without its line, the key would be inherited, or the list would lose a dash.
                self._drop(value)
                self.splices.append(_Splice(key.end, value.end, ":"))
            else:
                self._remove(key.start, value)
        for name in held | wanted:
            if name not in own and held.get(name) != wanted.get(name):
                blank_line = "" if column else "\n"
                self._insert(
                    self._line_end(node.end), blank_line + " " * column + entry(name, wanted.get(name), column)
                )

    def _change_list(self, node: Node, wanted: list[Value]) -> None:
        column = self._column(self._dash(node.children[0]))
        position = self._line_start(self._dash(node.children[0]))
        old, new = [_identity(child.value) for child in node.children], [_identity(value) for value in wanted]
        for _, first, last, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            for child, value in zip_longest(node.children[first:last], wanted[start:end]):
                if child is None:
                    self._insert(position, " " * column + item(value, column))
                    continue
                position = self._line_end(child.end)
                if value is None:
                    self._remove(self._dash(child), child)
                else:
                    self.change(child, value)

    def _keep(self, node: Node) -> None:
        for inner in node.walk():
            if inner.alias and inner.alias in self._changed_anchors:
                self.splices.append(_Splice(inner.start, inner.end, inline(inner.value, in_brackets=True)))

    def _drop(self, node: Node) -> None:
        self._changed_anchors.update(inner.anchor for inner in node.walk())

    def _remove(self, start: int, node: Node) -> None:
        self._drop(node)
        self.splices.append(_Splice(self._line_start(start), self._line_end(node.end), ""))

    def _insert(self, position: int, lines: str) -> None:
        self.splices.append(_Splice(position, position, lines + "\n"))

    def _ends_in_a_comment(self, node: Node) -> bool:
        return not node.is_block and bool(self._text[node.end : self._line_end(node.end)].strip())

    def _dash(self, child: Node) -> int:
        """Where a list's item begins, which may be a line above its value."""
        start = self._line_start(child.start)
        while start and not self._text[start : self._line_end(start)].lstrip().startswith("-"):
            start = self._line_start(start - 1)
        return self._text.index("-", start)

    def _line_start(self, position: int) -> int:
        return self._text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        return self._text.index("\n", position) + 1

    def _column(self, position: int) -> int:
        return position - self._line_start(position)


def _has_the_same_keys(node: Node, wanted: Value) -> bool:
    if not (isinstance(node.value, dict) and isinstance(wanted, dict) and node.children):
        return False
    return {key.value for key, _ in node.pairs} == set(wanted)


def _identity(value: Value) -> str:
    return repr(value.get("name", value) if isinstance(value, dict) else value)
