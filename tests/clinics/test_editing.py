import random
from datetime import date
from decimal import Decimal
from difflib import ndiff
from pathlib import Path

import pytest

from otimus.cli.examples import EXAMPLES
from otimus.clinics.editing import Difference, differences, edit, written
from scheduling import parse_clinic

FETAL, GENERAL = (file.read_text(encoding="utf-8") for file in EXAMPLES.values())
SMALL = """\
# Ours.
Name: Clínica A   # as on the door
channel: +551130000000
base: &base {minutes: 30, price: 100}
Procedures:  # all of them
- name: Consulta
  <<: *base
  room: &rooms [a, b]
-
  name: Exame
  room: *rooms
  price:

# Who works here.
doctors:
    name: Dra. Ana
    hours: {days: mon, times: 08:00-12:00}
payment: |
  Pix.

faq: []"""


def changed_lines(before, after):
    return [line for line in ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def load(source):
    return parse_clinic(source, Path("clinic.yaml"))


@pytest.mark.parametrize("source", [FETAL, GENERAL, GENERAL.replace("\n", "\r\n")], ids=["fetal", "general", "crlf"])
def test_no_change_leaves_every_byte(source):
    assert edit(source, {("name",): written(source)["name"], ("pilot", "phones"): None}) == source


@pytest.mark.parametrize("line_break", ["\r\n", "\r"])
def test_a_file_keeps_its_line_breaks(line_break):
    change = {("procedures", 99): {"name": "Holter", "minutes": 30}}
    assert edit(GENERAL.replace("\n", line_break), change) == edit(GENERAL, change).replace("\n", line_break)


def test_only_the_changed_values_are_written():
    changes = {
        ("procedures", 0, "remote", "price"): Decimal("199.90"),
        ("procedures", 11, "capacity"): 6,
        ("procedures", 4, "price_from"): None,
        ("closed", "dates", 2): date(2028, 1, 2),
    }
    assert changed_lines(GENERAL, edit(GENERAL, changes)) == [
        "-   dates: [2027-12-24, 2027-12-31]  # city holidays and breaks",
        "+   dates: [2027-12-24, 2027-12-31, 2028-01-02]  # city holidays and breaks",
        "-     remote: {price: 180}  # also by video, when the patient asks",
        "+     remote: {price: 199.90}  # also by video, when the patient asks",
        '-     price_from: true  # "a partir de R$ 160,00"',
        "-     capacity: 4  # pupils in one class",
        "+     capacity: 6  # pupils in one class",
    ]


def test_a_new_item_goes_before_the_next_sections_comment_in_the_files_own_indentation():
    edited = edit(SMALL, {("procedures", 2): {"name": "Holter", "price": "R$ 1.350,00"}})
    assert '  price:\n- name: Holter\n  price: "R$ 1.350,00"\n\n# Who works here.\n' in edited


def test_changing_an_anchored_value_leaves_its_aliases_as_they_were():
    edited = written(edit(SMALL, {("procedures", 0, "room"): ["c"], ("base", "price"): 5}))
    assert [(each["room"], each.get("price")) for each in edited["Procedures"]] == [(["c"], "100"), (["a", "b"], None)]


@pytest.mark.parametrize(
    "text", ["a: b", "# x", "null", "1,5", "dois\nparágrafos", '"', "*a", " a ", "\x85😀", "a, b?"]
)
def test_a_text_stays_that_text(text):
    edited = written(edit(SMALL, {("payment",): text, ("doctors", 0, "hours", 0, "days"): text}))
    assert edited["payment"] == edited["doctors"]["hours"]["days"] == text


def paths(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, held in inner:
        yield (*path, step)
        yield from paths(held, (*path, step))
    if isinstance(value, dict | list):
        yield (*path, "new" if isinstance(value, dict) else len(value))


def with_change(value, path, new):
    if not path:
        return new
    if isinstance(value, dict):
        changed = value | {path[0]: with_change(value.get(path[0]), path[1:], new)}
        return {key: held for key, held in changed.items() if held is not None}
    items = [*value, None]
    items[path[0]] = with_change(items[path[0]], path[1:], new)
    return [item for item in items if item is not None]


def test_any_change_anywhere_gives_those_values_and_no_others():
    chance = random.Random(1)
    values = [None, "x, y", [], {}, ["a"], {"k": "v"}, [{"name": "N", "hours": [{"days": "mon"}]}]]
    for path in paths(written(SMALL)):
        for value in [None, *chance.sample(values[1:], 3)]:
            assert written(edit(SMALL, {path: value})) == with_change(written(SMALL), path, value), (path, value)


def test_differences_go_by_name_and_follow_a_rename():
    changes = {
        ("booking", "horizon_days"): 60,
        ("insurances", 3): None,
        ("insurances", 4): {"name": "CASSI"},
        ("doctors", 1, "name"): "Dr. Augusto Lima",
        ("doctors", 1, "aliases"): ["Dr. Augusto Meireles"],
        ("doctors", 1, "prices", "Consulta de cardiologia"): 550,
    }
    before, after = load(GENERAL), load(edit(GENERAL, changes))
    assert differences(before, after) == [
        Difference(("booking", "horizon_days"), 90, 60),
        Difference(("insurances", "CASSI"), None, after.insurance("CASSI")),
        Difference(("insurances", "AMIL"), before.insurance("AMIL"), None),
        Difference(("doctors", "Dr. Augusto Lima", "name"), "Dr. Augusto Meireles", "Dr. Augusto Lima"),
        Difference(("doctors", "Dr. Augusto Lima", "aliases"), (), ("Dr. Augusto Meireles",)),
        Difference(("doctors", "Dr. Augusto Lima", "prices", "Consulta de cardiologia"), 500, 550),
    ]
