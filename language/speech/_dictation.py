"""A CPF, a phone or a birth date as it is dictated: digit by digit or in groups, at once or over several utterances."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import islice, pairwise

from language._text import fold
from language.facts import NUMBERS, Asked, find_cpfs, is_valid_cpf, read_facts

_MOST_WORDS = 80
_CPF_LENGTH, _DAY_AND_MONTH = 11, 4
"""Digits."""
_DIGITS = NUMBERS | {"meia": 6, "meio": 6}
_PLURALS = {"zeros": "zero", "uns": "um", "quatros": "quatro", "cincos": "cinco", "meias": "meia", "setes": "sete"}
_PLURALS |= {"oitos": "oito", "noves": "nove"}
_BETWEEN = frozenset({",", "e", "ponto", "traco", "tracinho", "hifen", "barra", "digito", "final", "depois", "ai"})
_AROUND = re.compile(
    r"a|ah|ai|anota|bom|celular|certo|comeca|comecar|com|cpf|da|ddd|de|dela|dele|desculp[ae]|digito|do|e|eh|entao"
    r"|errei|esse|eu|fixo|hum|isso|la|meu|moca|nao|ne|novo|numero|o|ok|olha|perai|pronto|repetir|resto|seguinte|sim|so"
    r"|ta|telefone|tem|termina|ver|deixa|viu|vou|zap|whatsapp|,"
)
_STARTS_AGAIN = re.compile(r"\b(?:nao|errei|de novo|repetir|desculp[ae]|comecar)\b")
_PHONE = re.compile(r"(?:55|0|0\d\d)??([1-9][1-9](?:9\d{8}|[2-5]\d{7}))")
_WITHOUT_AREA_CODE = re.compile(r"9\d[0-8]\d{6}|[2-5]\d[0-8]\d{5}")


@dataclass(frozen=True)
class Dictated:
    value: str = ""
    """All of it, in written form, whether or not it is a valid one. Empty while more is to come."""
    so_far: str = ""
    """To be passed with her next utterance."""
    lacks: str = ""
    """What is still to come, when that is known: "year" or "area_code"."""
    before: str = ""
    after: str = ""
    """Her other words, unless they say nothing."""


@dataclass(frozen=True)
class _Run:
    """Numbers that are said one after another."""

    words: list[str]
    before: str
    after: str

    @property
    def is_alone(self) -> bool:
        return all(_AROUND.fullmatch(word) for word in _words(f"{self.before} {self.after}"))


def read_cpf(text: str, earlier: str, *, asked: bool) -> Dictated | None:
    """None when the text holds no CPF nor part of one. Check digits settle what "vinte nove" was."""
    for run in _runs(text):
        alone, joined = _readings(run.words), _readings([*earlier.split(), ",", *run.words])
        rest = {} if run.is_alone else {"before": run.before, "after": run.after}
        is_expected = (asked or bool(earlier)) and run.is_alone
        if valid := next(filter(is_valid_cpf, [*(joined if is_expected else ()), *alone]), None):
            return Dictated(valid, **rest)
        if len(alone[0]) > _CPF_LENGTH and any(map(is_valid_cpf, find_cpfs(text))):
            return None  # a whole CPF beside a date, which is read as in a chat
        is_named = re.search(r"\bcpf\b(?:\W+(?:e|eh|del[ae]|o|numero|comeca|com))*\W*$", fold(run.before))
        is_in_groups = run.is_alone and sum(100 <= _DIGITS.get(word, 0) < 1000 for word in run.words) > 1
        if is_expected or is_in_groups or (is_named and len(alone[0]) > 2):
            is_new = not is_expected or _starts_again(run, earlier) or len(alone[0]) >= _CPF_LENGTH
            words, digits = (run.words, alone[0]) if is_new else ([*earlier.split(), ",", *run.words], joined[0])
            if len(digits) >= _CPF_LENGTH:
                return Dictated(digits, **rest)
            return Dictated(so_far=" ".join(words), **rest)
    return None


def read_phone(text: str, earlier: str) -> Dictated | None:
    """A Brazilian number with its area code, in E.164. A value that does not start with "+" is no phone."""
    run = max(_runs(text), key=lambda one: len(_readings(one.words)[0]), default=None)
    if run is None or not (run.is_alone or len(_readings(run.words)[0]) > 3):
        return None
    first = [] if _starts_again(run, earlier) else earlier.split()
    joined = [*first, ",", *run.words]
    may_be_the_area_code = _readings(first)[0] if _WITHOUT_AREA_CODE.fullmatch(_readings(first)[0]) else ""
    late = [area + may_be_the_area_code for area in _readings(run.words)]
    for digits in (*_readings(run.words), *late, *_readings(joined)):
        if found := _PHONE.fullmatch(digits):
            return Dictated(f"+55{found[1]}")
    digits = _readings(joined)[0]
    if len(digits) >= _CPF_LENGTH:
        return Dictated(digits)
    return Dictated(so_far=" ".join(joined), lacks="area_code" if _WITHOUT_AREA_CODE.fullmatch(digits) else "")


def read_birth_date(text: str, earlier: str, today: date) -> Dictated | None:
    """Reads the answer to "qual é a data de nascimento?". The value is as in "17/08/1990"."""

    def read(words: str) -> date | None:
        words = re.sub(r"(?i)\b(?:meia|mês)\b", lambda word: "seis" if word[0].lower() == "meia" else "", words)
        return read_facts(words, today, Asked.IDENTITY).identity.birth_date

    text = re.sub(r"(?i)\b(?:d?es[st]e|nes[st]e) ano\b", f"de {today.year}", text)
    text = re.sub(r"(?i)\b(?:[dn]?o )?ano passado\b", f"de {today.year - 1}", text)
    digits = (one for run in _runs(f"{earlier}, {text}") if run.is_alone for one in _readings(run.words))
    year = re.sub(r"(?i)^\W*(?:(?:é|foi|em|de|do|no|o|ano)\s+)*", "", text)
    may_be_the_year = earlier and not read(f"{text.strip(' .,')} de 2000")  # or she says the day and month again
    ways = (text, re.sub(r"[.,](?!\d)", " ", text), *([f"{earlier} de {year}"] if may_be_the_year else ()))
    if born := next(filter(None, map(read, (*ways, *(one for one in digits if len(one) in (6, 8))))), None):
        return Dictated(f"{born:%d/%m/%Y}")
    if sum(len(_readings(run.words)[0]) for run in _runs(text)) > _DAY_AND_MONTH:
        return None
    lacked_the_month = earlier and not read(f"{earlier} de 2000")
    for words in (text, *([f"{earlier} de {year}"] if lacked_the_month else ())):
        if read(f"{words.strip(' .,')} de 2000"):
            return Dictated(so_far=words.strip(" .,"), lacks="year")
    is_a_day = re.fullmatch(r"(?:dia )?(\w+(?: e \w+)?)", " ".join(_words(text)).strip(" ,"))
    return Dictated(so_far=text.strip(" .,")) if is_a_day and read(f"{is_a_day[1]} de maio de 2000") else None


def _starts_again(run: _Run, earlier: str) -> bool:
    first, new = _readings(earlier.split())[0], _readings(run.words)[0]
    return bool(_STARTS_AGAIN.search(fold(run.before))) or (len(new) > 3 and len(first) > 2 and new[:3] == first[:3])


def _words(text: str) -> list[str]:
    return [word if word.isalnum() else "," for word in re.findall(r"[a-z]+|[0-9]+|[,.;/-]", fold(text))]


def _runs(text: str) -> Iterator[_Run]:
    pieces = list(islice(re.finditer(r"[^\W\d_]+|[0-9]+|[,.;/-]", text), 4 * _MOST_WORDS))
    words = [fold(piece[0]) if piece[0].isalnum() else "," for piece in pieces]
    is_number = [word.isdecimal() or word in _DIGITS or word in _PLURALS for word in words]
    at = 0
    while at < len(words):
        first = last = at
        at += 1
        if not (is_number[first] or words[first] in ("duplo", "triplo")):
            continue
        while at < len(words) and at - first < _MOST_WORDS:
            repeats = words[at] in ("vezes", "duplo", "triplo", "duzia") or words[at - 1 : at + 1] == ["vezes", "o"]
            if not (is_number[at] or repeats or words[at] in _BETWEEN):
                break
            last = at if is_number[at] or words[at] == "duzia" else last
            at += 1
        if any(is_number[first : last + 1]):
            yield _Run(_repeated(words[first : last + 1]), text[: pieces[first].start()], text[pieces[last].end() :])


def _repeated(words: list[str]) -> list[str]:
    """Spells out "três vezes o um", "dois zeros" and "duplo sete"."""
    text = " ".join(words).replace("duplo", "dois vezes").replace("triplo", "tres vezes")
    text = re.sub(rf"\b(?:{'|'.join(_PLURALS)})\b", lambda plural: f"vezes {_PLURALS[plural[0]]}", text)

    def repeat(found: re.Match[str]) -> str:
        return " , ".join([found[2]] * (NUMBERS.get(found[1]) or int(found[1])))

    return re.sub(r"\b(dois|duas|tres|quatro|cinco|[2-5]) vezes (?:o )?(\w+)", repeat, text).split()


def _readings(words: list[str]) -> list[str]:
    """The digits that the words stand for: first with "vinte nove" as 29, and then as 20 and 9."""
    return list(dict.fromkeys(_digits(words, needs_e=needs_e) for needs_e in (False, True)))


def _digits(words: list[str], *, needs_e: bool) -> str:
    digits, room = "", 0  # a number below `room` completes the last one, as 9 does 20
    for before, word in pairwise(["", *words]):
        if word not in _DIGITS:
            digits += word if word.isdecimal() else ""
            room = room if word == "e" else 0
            continue
        number = _DIGITS[word]
        if 0 < number < room and word in NUMBERS and (before in ("e", "mil") or not needs_e):
            digits = digits[: -len(str(number))] + str(number)
        else:
            digits += "000" if word == "mil" and before == "dois" else str(number)
        room = 1000 if number == 1000 else 100 if number >= 100 and word != "cem" else 10 if 20 <= number < 100 else 0
    return digits
