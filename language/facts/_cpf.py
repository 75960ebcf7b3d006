"""Finds CPFs among the other numbers of a message, however they are grouped or spoken."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from brutils import is_valid_cpf as has_check_digits

from language.facts._grammar import ParsedMessage
from language.facts._tokens import EDGE, Number, Token

_GLUE = frozenset({"DOT", "DASH", "/"})
_SEPARATORS = _GLUE | {"COMMA", ".", ",", "-", EDGE, "ponto", "traco", "tracinho", "hifen", "barra", "digito", "e"}
_OTHER_LABELS = frozenset({
    "telefone", "celular", "fone", "whatsapp", "contato", "rg", "cep", "cnpj", "carteirinha", "carteira", "cartao",
    "matricula", "protocolo", "guia",
})  # fmt: skip
_UNITS = frozenset({":", "h", "semana", "anos", "dias", "meses", "reais"})
_DATE_OR_TIME = re.compile(r"\d\d?/\d\d?|\d\d?[-./]\d\d?[-./](\d\d){1,2}|\d{4}-\d\d-\d\d|\d\d?\.[0-5][05]")
_PHONE = re.compile(r"(55\D{0,2})?(0?\d\d\D{1,3}(9\D?)?\d{4}(\D?| [-–] )\d{4})|55\d\d9\d{8}")


@dataclass(slots=True)
class _Group:
    """Digits written without a space, and the tokens that they cover."""

    first: int
    last: int
    digits: str


@lru_cache(maxsize=4096)  # A run of digits is tried at every place, by each reader of the message.
def is_valid_cpf(cpf: str) -> bool:
    """Whether these are eleven digits with the right check digits."""
    return cpf.isascii() and bool(has_check_digits(cpf))


def find_cpfs(text: str) -> list[str]:
    """The digits of every CPF in the text, valid or not."""
    return [token.value for token in _cpfs(text)]


def replace_cpfs(text: str, replacement: Callable[[str], str]) -> str:
    """The text with every CPF, in any spelling and also when mistyped, swapped for `replacement(its digits)`."""
    pieces, done = [], 0
    for token in _cpfs(text):
        pieces += [text[done : token.start], replacement(token.value)]
        done = token.end
    return "".join(pieces) + text[done:]


def _cpfs(text: str) -> list[Token]:
    return [token for token in _with_cpfs(text).tokens if token.word == "CPF"]


def parse_with_cpfs(text: str) -> ParsedMessage:
    """The message with each CPF folded into CPF, and each phone or card number into CODE."""
    sentence = _with_cpfs(text).copy()
    sentence.replace([Token(token.word, token.start, token.end, token.value) for token in sentence.tokens])
    return sentence


@lru_cache(maxsize=64)  # A message is masked and read, and the latest are read again to check a booking.
def _with_cpfs(text: str) -> ParsedMessage:
    sentence = ParsedMessage(text)
    _mark_cpfs(sentence)
    return sentence


def _mark_cpfs(sentence: ParsedMessage) -> None:
    if not sentence.has("NUMBER|meia"):
        return
    sentence.replace([part for token in sentence.tokens for part in _unglued(sentence, token)])
    tokens, marked, done = sentence.tokens, [], 0
    for run in _runs(sentence):
        for symbol, groups in _classify(sentence, run):
            first, last = groups[0].first, groups[-1].last
            marked += [*tokens[done:first], Token(symbol, tokens[first].start, tokens[last].end, _digits(groups))]
            done = last + 1
    if done:
        sentence.replace(marked + tokens[done:])


def _unglued(sentence: ParsedMessage, token: Token) -> list[Token]:
    """A CPF with a date typed right against it, as two numbers."""
    digits = token.value.digits if token.word == "NUMBER" else ""
    touches_slash = "/" in sentence.text[max(token.start - 1, 0) : token.end + 1]
    if len(digits) in {17, 19, 22} or (len(digits) in {13, 15} and touches_slash):
        for cut, cpf in ((11, digits[:11]), (len(digits) - 11, digits[-11:])):
            if is_valid_cpf(cpf):
                middle = token.start + cut
                return [
                    Token("NUMBER", token.start, middle, Number(digits[:cut])),
                    Token("NUMBER", middle, token.end, Number(digits[cut:])),
                ]
    return [token]


def _runs(sentence: ParsedMessage) -> Iterator[list[_Group]]:
    """Numbers with only separators between them. A date, a time or a quantity ends a run."""
    tokens = sentence.tokens
    run: list[_Group] = []
    for group in _groups(tokens):
        between = tokens[run[-1].last + 1 : group.first] if run else []
        is_other = len(group.digits) <= 8 and (
            tokens[group.last + 1].word in _UNITS
            or (tokens[group.first - 1].word == ":" and tokens[group.first - 2].word == "NUMBER")
            or _DATE_OR_TIME.fullmatch(_written(sentence, [group]))
        )
        if run and (is_other or len(between) > 3 or any(token.word not in _SEPARATORS for token in between)):
            yield run
            run = []
        if not is_other:
            run.append(group)
    if run:
        yield run


def _groups(tokens: list[Token]) -> Iterator[_Group]:
    group = None
    for at, token in enumerate(tokens):
        if token.word not in {"NUMBER", "meia"}:
            continue
        digits = "6" if token.word == "meia" else token.value.digits
        glued = group and at == group.last + 2 and tokens[at - 1].word in _GLUE
        if group and glued and _ends_a_phone(tokens, group):
            glued = False
        if group and glued and token.start == tokens[group.last].end + 1 and len(group.digits) < 11:
            group.last, group.digits = at, group.digits + digits
            continue
        if group:
            yield group
        group = _Group(at, at, digits)
    if group:
        yield group


def _ends_a_phone(tokens: list[Token], group: _Group) -> bool:
    """As in "3456-7890/11 3456-7891", where the slash parts two numbers."""
    last, following = tokens[group.last], tokens[group.last + 1]
    return following.word == "/" and len(group.digits) == 8 and last.end - last.start >= 4


def _classify(sentence: ParsedMessage, run: list[_Group]) -> Iterator[tuple[str, list[_Group]]]:
    """Right check digits settle it. What lies between such CPFs is judged by its label and shape."""
    digits, starts = _digits(run), list(accumulate((len(group.digits) for group in run), initial=0))
    places = {start: at for at, start in enumerate(starts)}
    done = at = 0
    while at < len(run):
        window = run[at : places.get(starts[at] + 11, at)]
        if window and is_valid_cpf(digits[starts[at] : starts[at] + 11]) and not _is_labelled_phone(sentence, window):
            yield from _classify_by_shape(sentence, run[done:at])
            yield "CPF", window
            done = at = at + len(window)
        else:
            at += 1
    yield from _classify_by_shape(sentence, run[done:])


def _classify_by_shape(sentence: ParsedMessage, run: list[_Group]) -> Iterator[tuple[str, list[_Group]]]:
    at = 0
    while at < len(run):
        symbol, window = _shape_at(sentence, run, at)
        if symbol:
            yield symbol, window
        at += len(window) if symbol else 1


def _shape_at(sentence: ParsedMessage, run: list[_Group], at: int) -> tuple[str, list[_Group]]:
    label = _label(sentence, run[at]) if at == 0 else ""
    rest = run[at : at + 15]
    size = len(_digits(rest))
    if len(rest) > 1 and len(rest[0].digits) == 1 and len(rest[1].digits) > 2 and not label:
        return "", []  # The option chosen, before the CPF.
    if label in _OTHER_LABELS:
        return "CODE", rest[:1] if len(rest[0].digits) > 6 else rest
    windows = [rest] if 10 <= size <= 12 else [_window(run, at, length) for length in (11, 10, 12, 13)]
    has_country_code = sentence.text.endswith("+", 0, sentence.tokens[rest[0].first].start)
    for window in filter(None, windows):
        if label != "cpf" and (label or has_country_code or _PHONE.fullmatch(_written(sentence, window))):
            return "CODE", window
        if label or _looks_like_cpf(window):
            return "CPF", window
    if label == "cpf" and len(rest[0].digits) > 8:
        return "CPF", rest[:1]
    return ("CPF" if label == "cpf" and 6 <= size <= 14 else ""), rest


def _looks_like_cpf(window: list[_Group]) -> bool:
    """Not a list of days or hours, nor a date in three pieces."""
    numbers = [int(group.digits) for group in window]
    is_list = numbers == sorted(numbers) and 9 < numbers[-1] <= 31
    has_year = any(
        1900 < number < 2100 or len(group.digits) == 8 for group, number in zip(window, numbers, strict=True)
    )
    return len(_digits(window)) <= 12 and not is_list and not has_year


def _is_labelled_phone(sentence: ParsedMessage, window: list[_Group]) -> bool:
    return _digits(window)[2] == "9" and _label(sentence, window[0]) in _OTHER_LABELS


def _label(sentence: ParsedMessage, group: _Group) -> str:
    """The nearest word before the number that says what it is."""
    for token in reversed(sentence.tokens[max(group.first - 5, 0) : group.first]):
        if token.word == "cpf" or token.word in _OTHER_LABELS:
            return token.word
        if token.word in {"NUMBER", "nasc", "nascimento", "data", "dia"}:
            break
    return ""


def _window(run: list[_Group], at: int, length: int) -> list[_Group]:
    """The groups from here on that hold exactly so many digits, if any do."""
    for count, group in enumerate(run[at : at + length], 1):
        length -= len(group.digits)
        if length <= 0:
            return run[at : at + count] if length == 0 else []
    return []


def _digits(groups: list[_Group]) -> str:
    return "".join([group.digits for group in groups])


def _written(sentence: ParsedMessage, groups: list[_Group]) -> str:
    return sentence.text[sentence.tokens[groups[0].first].start : sentence.tokens[groups[-1].last].end]
