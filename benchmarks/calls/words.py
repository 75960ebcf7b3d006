"""How a caller says figures and understands them, apart from the product's own code for that."""

import re
from datetime import datetime

from num2words import num2words

from language import fold

_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro".split()  # noqa: SIM905
_LETTERS = "á bê cê dê é éfe gê agá i jota cá éle ême êne ó pê quê érre ésse tê u vê dáblio xis ípsilon zê".split()  # noqa: SIM905
_VALUES = {fold(num2words(value, lang="pt_BR")): value for value in range(60)}
_VALUES |= {"primeiro": 1, "uma": 1, "duas": 2, "quatorze": 14, "meio dia": 12, "meia": 30}
_NUMBER = "|".join(sorted(_VALUES, key=len, reverse=True))
_DAY_OR_TIME = re.compile(
    rf"\b(?:(?P<day>{_NUMBER}) de (?P<month>{fold('|'.join(_MONTHS))})"
    rf"|dia (?P<later_day>{_NUMBER})(?! de | e )"
    rf"|(?:as?|ao) (?P<hour>{_NUMBER})(?: horas?)?(?: e (?P<minute>{_NUMBER}))?(?P<night> da noite)?)\b"
)
_ALIKE = (
    ("ph", "f"),
    ("th", "t"),
    ("y", "i"),
    ("w", "v"),
    ("k", "c"),
    ("z", "s"),
    (r"\bh", ""),
    (r"(.)\1", r"\1"),
)


def plain(text):
    return " ".join(re.findall(r"\w+", fold(text))).replace("catorze", "quatorze")


def sound_of(text):
    """The same for "Souza" and "Sousa", which no read-back tells apart."""
    sound = plain(text)
    for letters, same in _ALIKE:
        sound = re.sub(letters, same, sound)
    return sound


def say_digits(digits):
    return " ".join(num2words(int(digit), lang="pt_BR") for digit in digits)


def say_date(day):
    number = "primeiro" if day.day == 1 else num2words(day.day, lang="pt_BR")
    return f"{number} de {_MONTHS[day.month - 1]} de {num2words(day.year, lang='pt_BR').replace(',', '')}"


def say_time(start):
    if start.hour == 12:
        hour = "Ao meio-dia"
    else:
        hour = {1: "À uma", 2: "Às duas"}.get(start.hour % 12) or f"Às {num2words(start.hour % 12, lang='pt_BR')}"
    minute = {0: "", 30: " e meia"}.get(start.minute, f" e {num2words(start.minute, lang='pt_BR')}")
    return hour + minute + ("" if start.hour == 12 else " da manhã" if start.hour < 12 else " da tarde")


def spell(word):
    return ", ".join(_LETTERS[ord(letter) - ord("a")] for letter in plain(word))


def starts_in(reply, now):
    """Each time that the reply names, on the day that it named last before it."""
    starts, day = [], None
    for found in _DAY_OR_TIME.finditer(plain(reply)):
        if found["day"]:
            day = (1 + list(map(fold, _MONTHS)).index(found["month"]), _VALUES[found["day"]])
        elif found["later_day"]:
            day = (day[0] if day else now.month, _VALUES[found["later_day"]])
        elif day:
            hour = _VALUES[found["hour"]]
            hour += 12 if hour < 7 or found["night"] else 0
            starts.append(datetime(now.year, *day, hour, _VALUES.get(found["minute"], 0), tzinfo=now.tzinfo))
    return starts
