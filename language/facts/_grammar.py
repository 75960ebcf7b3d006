"""Phrase patterns over tokens. Each rule folds a phrase into one symbol, so no word is ever read twice.

A pattern is a list of steps, parted by spaces:

    dia|dias    one of these words or symbols
    de?  de*    optional; up to six times
    ...         up to five plain words, within the clause
    (NUMBER)    handed to the rule: the symbol's value, or else the word
    [as] [!as]  at either end: must, or must not, stand there, and is left in place
"""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import Any

from language.facts._tokens import EDGE, Token, tokenise

BREAK = f"{EDGE}|,|.|-"
SAID = "SAID"
"""What is left of a phrase that has been read."""


@dataclass(frozen=True, slots=True)
class _Step:
    words: frozenset[str]
    """Empty stands for any plain word."""
    least: int = 1
    most: int = 1
    captured: bool = False

    @classmethod
    def parse(cls, step: str) -> "_Step":
        if step == "...":
            return cls(frozenset(), 0, 5)
        least, most = {"?": (0, 1), "*": (0, 6)}.get(step[-1], (1, 1))
        return cls(words(step.strip("()[]!?*")), least, most, step[0] == "(")

    def accepts(self, token: Token) -> bool:
        return token.word in self.words if self.words else token.word.islower()


class _Pattern:
    def __init__(self, pattern: str) -> None:
        steps = pattern.split()
        self._before = self._context(steps.pop(0) if steps[0][0] == "[" else "[!]")
        self._after = self._context(steps.pop() if steps[-1][0] == "[" else "[!]")
        self._steps = [_Step.parse(step) for step in steps]
        self.needs = [step.words for step in self._steps if step.least]
        self.needs += [context for context, wanted in (self._before, self._after) if wanted]
        first_needed = next(at for at, step in enumerate(self._steps) if step.least)
        self._openers = frozenset().union(*(step.words for step in self._steps[: first_needed + 1]))

    @staticmethod
    def _context(step: str) -> tuple[frozenset[str], bool]:
        return _Step.parse(step).words, step[1] != "!"

    def matches(self, tokens: list[Token]) -> Iterator[tuple[int, int, list[Any]]]:
        """Start, end and captures of every match, overlapping ones too."""
        context, wanted = self._before
        for start in [at for at, token in enumerate(tokens) if token.word in self._openers]:
            if start and (tokens[start - 1].word in context) == wanted and (found := self._match(tokens, start, 0)):
                yield start, *found

    def _match(self, tokens: list[Token], at: int, index: int) -> tuple[int, list[Any]] | None:
        if index == len(self._steps):
            context, wanted = self._after
            return (at, []) if (tokens[at].word in context) == wanted else None
        step, most = self._steps[index], 0
        while most < step.most and at + most < len(tokens) - 1 and step.accepts(tokens[at + most]):
            most += 1
        for count in range(most, step.least - 1, -1):
            if found := self._match(tokens, at + count, index + 1):
                if step.captured:
                    found[1].insert(0, _value(tokens[at]) if count else None)
                return found
        return None


_compile = cache(_Pattern)


def _value(token: Token) -> Any:
    return token.word if token.value is None else token.value


class ParsedMessage:
    """A message, as far as it has been read."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.replace(tokenise(text))

    def replace(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self._words = {token.word for token in tokens}

    def copy(self) -> "ParsedMessage":
        """One that can be read further while this one stays as it is."""
        other = copy(self)
        other.replace(list(self.tokens))
        return other

    def raw(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def values(self, symbol: str) -> list[Any]:
        return [token.value for token in self.tokens if token.word == symbol] if symbol in self._words else []

    def has(self, *patterns: str) -> bool:
        return any(True for pattern in patterns for _ in self._matches(pattern))

    def rewrite(self, symbol: str, build: Callable[..., Any], *patterns: str) -> bool:
        """Folds each match into `symbol`, worth `build(*captures)`. Where that is None, the words stay as they are."""
        original = self.tokens
        for pattern in patterns:
            tokens, rewritten, done = self.tokens, [], 0
            for start, end, captures in self._matches(pattern):
                if start >= done and (value := build(*captures)) is not None:
                    rewritten += [*tokens[done:start], Token(symbol, tokens[start].start, tokens[end - 1].end, value)]
                    done = end
            if done:
                self.replace(rewritten + tokens[done:])
        return self.tokens is not original

    def mark(self, symbol: str, value: Any, *patterns: str) -> bool:
        """Folds each match into `symbol`, always worth the same."""
        return self.rewrite(symbol, lambda *_: value, *patterns)

    def take(self, *patterns: str) -> bool:
        """Whether any of the phrases is there. No later rule will see it."""
        return self.mark(SAID, True, *patterns)

    def _matches(self, pattern: str) -> Iterable[tuple[int, int, list[Any]]]:
        compiled = _compile(pattern)
        for needed in compiled.needs:
            if needed.isdisjoint(self._words):
                return ()
        return compiled.matches(self.tokens)


def either(*groups: Iterable[str]) -> str:
    """The step that accepts any of these words."""
    return "|".join(word for group in groups for word in group)


def words(step: str) -> frozenset[str]:
    """The words that a step accepts."""
    return frozenset(step.split("|"))
