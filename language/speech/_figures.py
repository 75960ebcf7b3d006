"""Dates, hours, prices, phones and other numbers, as people say them."""

import re
from datetime import date, timedelta

from num2words import num2words

from language.facts import write_weekday

_MONTHS = (
    "janeiro", "fevereiro", "março", "abril", "maio", "junho",
    "julho", "agosto", "setembro", "outubro", "novembro", "dezembro",
)  # fmt: skip
_UNITS = {
    "ml": "mililitro", "l": "litro", "mg": "miligrama", "mcg": "micrograma", "g": "grama", "kg": "quilo",
    "km": "quilômetro", "m": "metro", "cm": "centímetro", "mm": "milímetro", "min": "minuto", "h": "hora",
    "hs": "hora", "hr": "hora", "hrs": "hora", "°c": "grau", "ºc": "grau",
}  # fmt: skip
_FRACTIONS = {"1/2": "meio", "1/3": "um terço", "1/4": "um quarto", "3/4": "três quartos"}
_FEMININE = re.compile(
    r" (?!(?:dias?|para|pela|pelas|cada|ainda|agora|nessa|nesta|\w*gramas?|\w*istas?)\b)"
    r"(?:[a-zà-ú]{3,}as?|\w+(?:ç|ss)(?:ão|ões)|\w+dades?|vez|vezes|noites?|colher(?:es)?|mulher(?:es)?|doses?)\b"
)
_LONGEST_NUMBER = 6
"""Digits. A longer one is a code, and is said digit by digit."""
_DAWN = 6
"""Before it, "1h30" with no "à" is a length of time."""
_SINGULAR = {"às": "à", "as": "a", "das": "da", "pelas": "pela"}
_AT_NOON = {"às": "ao", "as": "o", "das": "do", "pelas": "pelo", "à": "ao", "da": "do", "a": "o"}

_AMOUNT = r"\d{1,3}(?:\.\d{3})+|\d{1,9}"
_MONEY = re.compile(rf"R\$ ?({_AMOUNT})(?:[,.](\d\d?)(?!\d))?(?: reais| (mil)\b)?|\b({_AMOUNT}),(\d\d) reais")
_CEP = re.compile(r"\b\d\d\.?\d{3}-\d{3}\b(?![-.]\d)|(?<=CEP )\d{8}\b")
_PHONE = re.compile(
    r"(?<![\d,])(?:0[38]00[ -]?\d{3}[ -]?\d{4}|(?:\+?55 ?)?(?:\(0?\d\d\) ?|\d\d[ -])?(?:9 ?)?[2-9]\d{3}[- ]\d{4}"
    r"|\+55\d{10,11})(?!\d)"
)
_CODE = re.compile(r"\b\d{2,3}\.\d{3}\.\d{3}(?:/\d{4})?-\d\d\b")
_HELPLINE = re.compile(r"(?i)(\b(?:samu|cvv|polícia|bombeiros|mulher|ligue|ligar|disque)\b[^.\d]{0,40})(1[89]\d)\b")
_DATE = re.compile(
    r"(?:(?P<on>\b[Nn][ao] )?\b(?P<weekday>(?:segunda|terça|quarta|quinta|sexta)-feira|sábado|domingo), "
    r"|(?P<dia>dia ))?(?<![\d/])(?P<day>0?[1-9]|[12]\d|3[01])/(?P<month>0?[1-9]|1[0-2])"
    r"(?:/(?P<year>\d{4}|\d\d))?(?![\d/])"
)
_AN_HOUR = r"(?:[01]?\d|2[0-4])"
_HOUR_RANGE = re.compile(
    rf"(?:\b[Dd](?:as|e) )?(?<![\d:/-])({_AN_HOUR}(?::[0-5]\d|h(?:[0-5]\d)?)?) ?(?:[-–]|[àa]s?(?= )) ?"
    rf"({_AN_HOUR}(?::[0-5]\d|h(?:[0-5]\d)?))\b(?! (?:antes|de jejum|úteis))"
)
_CLOCK = re.compile(
    rf"(?i)(?:\b(?P<word>às|as|das|pelas|à|da) )?(?<![\d:,])(?P<hour>{_AN_HOUR})"
    r"(?:[:h](?P<minute>[0-5]\d)(?:h|hs|min)?|(?P<bare> ?(?:h|hs|horas)))\b(?: da (?:manhã|tarde|noite))?"
)
_A_LENGTH = re.compile(r"(?i)\b(?:de|por|dura|leva|cada|em|últimas|primeiras) $")
_NEXT_IN_A_LIST = re.compile(r"(?:,| ou| e| nem)? ")


def say_figures(text: str, today: date) -> str:
    """The text with no digit left in it."""
    text = _MONEY.sub(_money, re.sub(r"\bde R\$ ?([\d.]+)(?:,00)? a (?=R\$)", r"de \1 a ", text))
    text = _CODE.sub(lambda found: _in_groups(found[0]), text)
    text = _CEP.sub(lambda found: _in_groups(found[0]), text)
    text = _PHONE.sub(_phone, text)
    text = _HELPLINE.sub(lambda found: found[1] + say_digits(found[2]), text)
    text = re.sub(r"\b(\d\d?)/\1 ?(?:h|horas)\b", r"\1 em \1 horas", text)
    text = re.sub(r"\b24/7\b", "24 horas, todos os dias", text)
    text = re.sub(r"(?<![\d/])(?:1/[234]|3/4)(?![\d/])(?= \w)(?! [àae]s? )", _fraction, text)
    text = _dates(re.sub(r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\3/\2/\1", text), today)
    text = _hours(_HOUR_RANGE.sub(_hour_range, text))
    text = re.sub(r"\b(\d{1,3})\.?([ºª°])(?![CcFf]\b)|\b(\d)(o)(?= andar)", _ordinal, text)
    text = re.sub(r"\b1(?= de (?:{})\b)".format("|".join(_MONTHS)), "primeiro", text)
    text = re.sub(r"(?<=\d) ?%", " por cento", re.sub(r"(?<=\d) ?[xX]\b", " vezes", text))
    text = re.sub(r"\b(\d{1,3})[-–](?=\d{1,3}(?![\d-]))", r"\1 a ", text)
    text = re.sub(r"(\d+(?:,\d+)?) ?((?i:[°º]c|m?l|mc?g|k[gm]|[cm]m|min|hr?s?)|[gm])\b", _measure, text)
    text = re.sub(r"(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)", " ", text)
    return re.sub(r"(\d{1,3}(?:\.\d{3})+(?!\d)|\d+)(?:[,.](\d+))?", _number, text)


def say_digits(digits: str) -> str:
    return " ".join(_cardinal(int(digit)) for digit in digits)


def _cardinal(number: int, *, feminine: bool = False) -> str:
    words = str(num2words(number, lang="pt_BR")).replace(",", "").replace("catorze", "quatorze")
    if feminine:
        words = re.sub(r"\bum$", "uma", re.sub(r"\bdois\b", "duas", words)).replace("entos", "entas")
    return words


def _is_feminine(found: re.Match[str]) -> bool:
    return bool(_FEMININE.match(found.string, found.end()))


def _number(found: re.Match[str]) -> str:
    whole, decimals = found[1].replace(".", ""), found[2]
    if (len(whole) > _LONGEST_NUMBER and "." not in found[1]) or len(whole) > 12 or re.match(r"0\d", whole):
        words = say_digits(whole)
    else:
        words = _cardinal(int(whole), feminine=_is_feminine(found))
    return f"{words} vírgula {say_digits(decimals)}" if decimals else words


def _money(found: re.Match[str]) -> str:
    reais = int((found[1] or found[4]).replace(".", "")[:12])
    cents = int((found[2] or found[5] or "").ljust(2, "0"))
    if found[3]:
        reais, cents = reais * 1000 + cents * 10, 0
    parts = [f"{_cardinal(reais)} {'real' if reais == 1 else 'reais'}"] if reais or not cents else []
    parts += [f"{_cardinal(cents)} {'centavo' if cents == 1 else 'centavos'}"] if cents else []
    return " e ".join(parts)


def _in_groups(written: str) -> str:
    return ", ".join(map(say_digits, re.findall(r"\d+", written)))


def _phone(found: re.Match[str]) -> str:
    digits = re.sub(r"\D", "", found[0])
    if re.match("0[38]00", digits):
        return f"zero {_cardinal(int(digits[1:4]))}, {_in_groups(f'{digits[4:7]} {digits[7:]}')}"
    digits = digits.removeprefix("55").removeprefix("0") if len(digits) > 11 else digits.removeprefix("0")
    area, rest = (f"{_cardinal(int(digits[:2]))}, ", digits[2:]) if len(digits) > 9 else ("", digits)
    return area + _in_groups(f"{rest[:-8]} {rest[-8:-4]} {rest[-4:]}")


def _fraction(found: re.Match[str]) -> str:
    return "meia" if found[0] == "1/2" and _is_feminine(found) else _FRACTIONS[found[0]]


def _ordinal(found: re.Match[str]) -> str:
    words = str(num2words(int(found[1] or found[3]), lang="pt_BR", to="ordinal")) or "zero"
    return re.sub(r"o\b", "a", words) if found[2] == "ª" else words


def _measure(found: re.Match[str]) -> str:
    amount, unit = found[1], _UNITS[found[2].lower()]
    if amount.endswith(",5") and unit in ("litro", "hora", "quilo"):
        whole, half = amount[:-2], "meia" if unit == "hora" else "meio"
        return f"{half} {unit}" if whole == "0" else f"{whole} {unit}{'' if whole == '1' else 's'} e {half}"
    amount = amount.lstrip("0") if re.match(r"0[1-9]", amount) else amount
    return f"{amount} {unit}{'' if amount == '1' else 's'}"


def _dates(text: str, today: date) -> str:
    """Today and tomorrow are called so, and days of the same month name it once."""
    said = [0]
    near = {
        (write_weekday(day.weekday()), day.day, day.month): word
        for day, word in ((today, "hoje"), (today + timedelta(1), "amanhã"))
    }

    def say(found: re.Match[str]) -> str:
        day, month, weekday = int(found["day"]), int(found["month"]), found["weekday"]
        number = "primeiro" if day == 1 else _cardinal(day)
        year = f" de {_cardinal(int(found['year']))}" if found["year"] else ""
        is_known = weekday and month == said[-1] and not year
        words = f"dia {number}" if is_known else f"{found['dia'] or ''}{number} de {_MONTHS[month - 1]}{year}"
        said.append(0 if year else month)
        if not weekday:
            return words
        word = "" if year else near.get((weekday, day, month), "")
        if word and word not in text[max(found.start() - 10, 0) : found.start()].lower():
            return f"{word}, {weekday}, {words}"
        return f"{found['on'] or ''}{weekday}, {words}"

    return _DATE.sub(say, text)


def _hour_range(found: re.Match[str]) -> str:
    first, last = (hour if re.search("[:h]", hour) else f"{hour}h" for hour in found.groups())
    is_a_length = "às" not in found[0] and re.search(r"(?i)jejum|prazo|leva|dura", found.string[: found.start()][-25:])
    return f"de {first.removesuffix('h')} a {last}" if is_a_length else f"das {first} às {last}"


def _hours(text: str) -> str:
    """Hours in a row say their part of the day once, at the last: "às oito ou às nove da manhã"."""

    def say(found: re.Match[str]) -> str:
        word, hour, minute = found["word"] or "", int(found["hour"]), int(found["minute"] or 0)
        is_a_length = "h" in found[0] and (hour < _DAWN or _A_LENGTH.search(text[: found.start()][-12:]))
        if not word and (found["bare"] or is_a_length) and not found[0].endswith(("manhã", "tarde", "noite")):
            return f"{hour}h e {minute}min" if minute else found[0]
        hour += 12 if hour < 12 and found[0].endswith(("tarde", "noite")) else 0
        gap = _NEXT_IN_A_LIST.match(text, found.end())
        following = gap and _CLOCK.match(text, gap.end())
        is_shared = following and following["word"] and _period(int(following["hour"])) == _period(hour)
        return _clock(word, hour, minute) + ("" if is_shared else _period(hour))

    return _CLOCK.sub(say, text)


def _clock(word: str, hour: int, minute: int) -> str:
    name = {0: "meia-noite", 12: "meio-dia"}.get(hour % 24) or _cardinal(hour % 12, feminine=True)
    if hour % 12 < 2:
        word = (_AT_NOON if hour == 12 else _SINGULAR).get(word.lower(), word)
    minutes = "" if not minute else " e meia" if minute == 30 else f" e {_cardinal(minute)}"
    return f"{word} {name}{minutes}".lstrip()


def _period(hour: int) -> str:
    return "" if hour % 12 == 0 else " da manhã" if hour < 12 else " da tarde" if hour < 19 else " da noite"
