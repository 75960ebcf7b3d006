"""Free times from an older endpoint's prose.

A time read wrongly is offered to a patient, so only plain lists are taken: a date, then its times. A sentence that
holds a time may have no word whose meaning is not known here.
"""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date, datetime, time
from typing import NoReturn

from scheduling.availability._calendar import CalendarError
from scheduling.calendars._remote import WantedExam
from scheduling.clinic._clinic import Clinic
from spelling import fold_name

_MAX_CHARACTERS = 20_000
_MONTHS = [
    "janeiro",
    "fevereiro",
    "marco",
    "abril",
    "maio",
    "junho",
    "julho",
    "agosto",
    "setembro",
    "outubro",
    "novembro",
    "dezembro",
]
_DAYS = ["segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo"]
_WEEKDAYS = {name: number for number, day in enumerate(_DAYS) for name in (day, day[:3])}
_HARMLESS = frozenset(
    """a as o os e ou em no na nos nas de do da dos com para pelo pela dia data datas feira hora horas horario horarios
    vaga vagas opcao opcoes livre livres disponivel disponiveis disponibilidade encontrado encontrados encontrei
    encontramos temos tenho ha sao estao estes esses seguintes proximo proximos proxima proximas manha tarde noite
    medico medica dr dra profissional exame procedimento convenio agenda agendamento""".split()  # noqa: SIM905
)
_TOKEN = re.compile(
    r"(?P<iso>(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)t?)"
    r"|(?P<date>(?<!\d)(\d\d?)/(\d\d?)(?:/(\d{4}|\d\d))?(?![\d/]))"
    rf"|(?P<named>(?<!\d)(\d\d?) de ({'|'.join(_MONTHS)})(?: de (\d{{4}}))?)"
    r"|(?P<time>(?<!\d)(\d\d?)(?::(\d\d)(?::00)?(?:hs?)?|h(\d\d)?(?:s|min)?)(?![\w:]))"
    r"|(?P<word>[^\W_]+)"
)
_SENTENCE_END = re.compile(r"[\n!?]|(?<!\bdr)(?<!\bdra)\.(?=\s|$)")
_ITEM_NUMBER = re.compile(r"^[ *]{0,8}\d\d?(?:[.)]|\ufe0f?\u20e3| -) ", re.MULTILINE)
_RANGE = re.compile(r"\d(?::\d\d|h)\w{0,5} {0,3}(?:[-–—~]|as?\b|ate\b) {0,3}\d\d?(?::\d|h)")
_TROUBLE = re.compile(
    r"\b(?:erro|falh|indisponi|ocupad|bloquead|reservad|agendados|marcados|cancelad|exceto|invalid|timeout"
    r"|nao (?:foi possivel|conseg)|tente novamente|lotad|preenchid|esgotad)"
)
_NONE = re.compile(
    r"\b(?:nenhuma?|sem|nao (?:ha|existem?|temos|tem|possui|encontr\w{1,6}|foram encontrad\w\w))"
    r" (?:mais )?(?:horarios?|vagas?|disponibilidade)\b"
)


def read_times(text: str, clinic: Clinic, wanted: WantedExam, asked: date) -> list[datetime]:
    """The times that a text offers with one doctor. Empty only if it says that there are none."""
    if len(text) > _MAX_CHARACTERS:
        _fail(f"it is longer than {_MAX_CHARACTERS} characters")
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", _ITEM_NUMBER.sub("", text)) if not unicodedata.combining(c)
    )
    plain, words = plain.casefold(), fold_name(text)
    if _TROUBLE.search(words):
        _fail("it speaks of an error or of times that are not free")
    if _RANGE.search(plain):
        _fail("it gives a range of hours")
    known = _HARMLESS | _WEEKDAYS.keys() | _own_words(clinic, wanted)
    others = {word for doctor in clinic.doctors for word in fold_name(doctor.name).split()} - known
    if others & set(words.split()):
        _fail("it names another doctor")
    starts = [datetime.combine(day, clock, clinic.zone) for day, clock in _pairs(plain, known, asked)]
    if not starts and not _NONE.search(words):
        _fail("it neither lists times nor says that there are none")
    return starts


def _pairs(text: str, known: frozenset[str], asked: date) -> Iterator[tuple[date, time]]:
    day: date | None = None
    for sentence in _SENTENCE_END.split(text):
        tokens = list(_TOKEN.finditer(sentence))
        kinds = [token.lastgroup for token in tokens if token.lastgroup != "word"]
        words = {token[0] for token in tokens if token.lastgroup == "word"}
        if "time" in kinds and (words - known or kinds[-1] != "time"):
            _fail("a time stands beside words that may change its meaning, or before its date")
        days = []
        for token in tokens:
            numbers = [group for group in token.groups() if group is not None][1:]
            if token.lastgroup == "time":
                yield day or _fail("a time has no date before it"), _clock(numbers)
            elif token.lastgroup != "word":
                days.append(day := _day(str(token.lastgroup), numbers, asked))
        weekdays = {_WEEKDAYS[word] for word in words & _WEEKDAYS.keys()}
        if (days or "time" in kinds) and not weekdays <= {each.weekday() for each in [*days, day] if each}:
            _fail("a weekday and its date disagree")
        # Times on later lines belong to this one's date only if it is a plain heading.
        if "time" not in kinds and words | set(days) and (len(days) != 1 or words - known):
            day = day if not days and not weekdays and not words - known else None


def _day(form: str, numbers: list[str], asked: date) -> date:
    day, month, *year = reversed(numbers) if form == "iso" else numbers
    number = _MONTHS.index(month) + 1 if form == "named" else int(month)
    # Without a year, it is the one that puts the month nearest to the day asked for.
    whole_year = 2000 + int(year[0]) % 2000 if year else asked.year + round((asked.month - number) / 12)
    try:
        return date(whole_year, number, int(day))
    except ValueError:
        _fail("a date does not exist")


def _clock(numbers: list[str]) -> time:
    try:
        return time(int(numbers[0]), int(numbers[1]) if numbers[1:] else 0)
    except ValueError:
        _fail("a time does not exist")


def _own_words(clinic: Clinic, wanted: WantedExam) -> set[str]:
    named = (clinic.doctor(wanted.doctor), clinic.procedure(wanted.procedure), clinic.insurance(wanted.insurance))
    return {word for each in named for name in (each.name, *each.aliases) for word in fold_name(name).split()}


def _fail(why: str) -> NoReturn:
    raise CalendarError(f"cannot read the free times from the text: {why}")
