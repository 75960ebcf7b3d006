"""Phrase patterns over tokens. Each rule folds a phrase into one symbol, so no word is ever read twice.

A pattern is a list of steps, parted by spaces:

    dia|dias    one of these words or symbols
    de?  de*    optional; up to six times
    _           one plain word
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
        if step == "_":
            return cls(frozenset())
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
        self.needs = [step.words for step in self._steps if step.least and step.words]
        self.needs += [context for context, wanted in (self._before, self._after) if wanted]
        self.needs.sort(key=lambda step: (min(map(len, step)) < 4 or "NUMBER" in step, len(step)))  # the rarest first
        first_needed = next(at for at, step in enumerate(self._steps) if step.least)
        self._openers = frozenset().union(*(step.words for step in self._steps[: first_needed + 1]))
        self._seconds = self._second_words()

    def _second_words(self) -> frozenset[str] | None:
        """The words that may stand second in a match, or None for any. They rule out most starts cheaply."""
        needed = [at for at, step in enumerate(self._steps) if step.least]
        steps = self._steps[self._steps[0].most == 1 : needed[1] + 1] if len(needed) > 1 else []
        return frozenset().union(*(step.words for step in steps)) if steps and all(s.words for s in steps) else None

    @staticmethod
    def _context(step: str) -> tuple[frozenset[str], bool]:
        return _Step.parse(step).words, step[1] != "!"

    def matches(self, tokens: list[Token]) -> Iterator[tuple[int, int, list[Any]]]:
        """Start, end and captures of every match, overlapping ones too."""
        context, wanted = self._before
        openers, seconds = self._openers, self._seconds
        for start in [at for at, token in enumerate(tokens) if token.word in openers]:
            if seconds and tokens[min(start + 1, len(tokens) - 1)].word not in seconds:
                continue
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

    def has_any(self, some: frozenset[str]) -> bool:
        return not some.isdisjoint(self._words)

    def has(self, *patterns: str) -> bool:
        return any(True for pattern in self._possible(patterns) for _ in pattern.matches(self.tokens))

    def rewrite(self, symbol: str, build: Callable[..., Any], *patterns: str) -> bool:
        """Folds each match into `symbol`, worth `build(*captures)`. Where that is None, the words stay as they are."""
        original = self.tokens
        for pattern in self._possible(patterns):
            tokens, rewritten, done = self.tokens, [], 0
            for start, end, captures in pattern.matches(tokens):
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

    def _possible(self, patterns: Iterable[str]) -> Iterator[_Pattern]:
        """Those whose every step has a word in the message, as it stands when their turn comes."""
        for pattern in map(_compile, patterns):
            for needed in pattern.needs:
                if needed.isdisjoint(self._words):
                    break
            else:
                yield pattern


def key_words(patterns: Iterable[str]) -> frozenset[str]:
    """Words of which a message must hold one to match any of the patterns: each pattern's least common."""
    return frozenset().union(*(_compile(pattern).needs[0] for pattern in patterns))


def either(*groups: Iterable[str]) -> str:
    """The step that accepts any of these words."""
    return "|".join(word for group in groups for word in group)


def words(step: str) -> frozenset[str]:
    """The words that a step accepts."""
    return frozenset(step.split("|"))
