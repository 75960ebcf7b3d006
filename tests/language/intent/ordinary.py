"""What patients write all day: no emergency, even in pregnancy, and no request for a person."""

from functools import cache
from pathlib import Path

import yaml

from tests.corpus.setting import phrases
from tests.language.intent.labelled import EVERYDAY

TESTS = Path(__file__).parents[2]


@cache
def ordinary_messages():
    written = [*phrases(EVERYDAY), *phrases(EVERYDAY.with_name("ordinary.txt"))]
    return list(dict.fromkeys([*written, *_with_facts(), *_from_scripts()]))


def _with_facts():
    lines = (line for path in sorted(TESTS.glob("language/facts/messages/*.txt")) for line in phrases(path))
    return [line.partition(" => ")[0] for line in lines if " => " in line]


def _from_scripts():
    """The patients' lines, from the conversations in which nobody is in danger or asks for a person."""
    for path in sorted(TESTS.glob("conversations/**/*.replay.yaml")):
        steps = yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)["steps"]
        if not any(step.get("transfer") in {"emergency", "person"} for step in steps):
            for burst in (step.get("patient", []) for step in steps):
                yield from [burst] if isinstance(burst, str) else burst
