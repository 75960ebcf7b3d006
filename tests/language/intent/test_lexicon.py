import re
from importlib.resources import files

from language.intent._lexicon import pattern

NAMES = [
    name
    for file in files("language.intent").joinpath("lexicon").iterdir()
    for name in re.findall(r"(?m)^\[(\w+)\]$", file.read_text(encoding="utf-8"))
]


def test_no_pattern_hides_another_of_the_same_name():
    assert sorted(NAMES) == sorted(set(NAMES))


def test_every_pattern_compiles_and_only_a_lookbehind_matches_an_empty_text():
    assert [name for name in NAMES if pattern(name).search("")] == ["itself"]
