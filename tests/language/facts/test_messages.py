"""Messy messages and all that must be read from them. A fact that a row does not list must not be found.

In `messages/`, a row is `message => fact; fact`, `\\n` is a line break, and `[asked]` says what the rows below answer.
Alternatives are one fact, sorted and parted by ` | `. Every message and person is invented.
"""

from datetime import UTC, date, datetime, time
from pathlib import Path

import pytest

from language.facts import Asked, read_facts

TODAY = date(2026, 3, 4)  # a Wednesday
OPTIONS = (
    datetime(2026, 3, 5, 8, 0, tzinfo=UTC),
    datetime(2026, 3, 5, 9, 30, tzinfo=UTC),
    datetime(2026, 3, 6, 14, 0, tzinfo=UTC),
    datetime(2026, 3, 9, 10, 0, tzinfo=UTC),
    datetime(2026, 3, 10, 16, 30, tzinfo=UTC),
)
WEEKDAYS = ("seg", "ter", "qua", "qui", "sex", "sab", "dom")
PERIODS = {"-11:59": "morning", "12:00-17:59": "afternoon"}


def rows():
    for path in sorted(Path(__file__).with_name("messages").glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if line.startswith("["):
                asked = Asked(line.strip("[]"))
            elif line:
                message, _, facts = line.rpartition(" =>")
                expected = {fact.strip() for fact in facts.split(";")} - {""}
                yield pytest.param(message.replace("\\n", "\n"), asked, expected, id=f"{path.stem}:{number}")


def read(message, asked):
    facts = read_facts(message, TODAY, asked, OPTIONS if asked is Asked.OPTION else ())
    who, gestation = facts.identity, facts.gestation
    values = {
        "name": who.name,
        "first": who.first_name,
        "cpf": who.cpf,
        "bad cpf": who.invalid_cpf,
        "born": who.birth_date and f"{who.birth_date:%d/%m/%Y}",
        "guardian": who.guardian,
        "dum" if gestation.exact else "about": gestation.dum and day(gestation.dum),
        "doubt": gestation.doubt,
        "twins": facts.twins,
        "doctor": facts.doctor_gender,
        "for": facts.for_whom and f"{facts.for_whom} {facts.relative or ''}".strip(),
        "age": facts.age,
        "move": facts.when.move,
    }
    found = {f"{key} {value}" for key, value in values.items() if value is not None}
    flags = {"no cpf": who.no_cpf, "bad birth": who.invalid_birth_date, "doubtful": who.name_is_doubtful}
    found |= {flag for flag, on in flags.items() if on}
    if facts.chosen:
        return found | {f"#{OPTIONS.index(start) + 1}" for start in facts.chosen}
    if facts.when_is_unclear:
        return found | {"unclear"}
    if facts.or_when:
        return found | {" | ".join(sorted(" ".join(wish(one)) for one in (facts.when, *facts.or_when)))}
    return found | set(wish(facts.when))


def wish(when):
    yield from map(days, when.days)
    yield from (f"not {days(one)}" for one in when.not_days)
    yield from (f"{at:%H:%M}" for at in when.times)
    for hours in when.hours:
        written = "-".join("" if at in {time.min, time.max} else f"{at:%H:%M}" for at in hours)
        yield PERIODS.get(written, written)
    if len(when.weekdays) > 4:
        yield "not " + " ".join(name for number, name in enumerate(WEEKDAYS) if number not in when.weekdays)
    elif when.weekdays:
        yield " ".join(WEEKDAYS[number] for number in sorted(when.weekdays))
    yield from (flag for flag, on in (("soonest", when.soonest), ("any", when.no_preference)) if on)
    if when.edge:
        yield when.edge
    if when.odd_days is not None:
        yield "odd" if when.odd_days else "even"
    if when.problem:
        yield when.problem.trouble


def days(span):
    return day(span.first) if span.first == span.last else f"{day(span.first)}..{day(span.last)}"


def day(one):
    return "" if one == date.max else f"{one:%d/%m}" if one.year == TODAY.year else f"{one:%d/%m/%Y}"


@pytest.mark.parametrize(("message", "asked", "expected"), list(rows()))
def test_a_message_gives_its_facts_and_no_others(message, asked, expected):
    assert read(message, asked) == expected, message
