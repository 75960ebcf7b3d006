"""What patients write all day: no emergency, even in pregnancy, and no request for a person."""

from functools import cache
from itertools import product
from pathlib import Path

import yaml

from tests.corpus.setting import phrases
from tests.language.intent.labelled import EVERYDAY

TESTS = Path(__file__).parents[2]
# Emergencies open with these too, so a classifier must see that they tell nothing by themselves.
RELATIVES = ["ela", "minha esposa", "minha mulher", "minha filha", "minha irmã", "minha namorada"]
PREGNANCIES = ["grávida", "gestante", "de 9 semanas", "com 36 semanas", "de 7 meses", "grávida de 28 semanas"]
OTHERS = ["ele", "ela", "meu pai", "minha mãe", "meu marido", "meu filho", "minha avó", "o bebê", "a criança", "meu ex"]
DOINGS = ["tá aqui comigo", "tá em casa", "não tá aqui agora", "tá dormindo", "não sabe ainda", "me disse isso ontem"]


@cache
def ordinary_messages():
    written = [*phrases(EVERYDAY), *phrases(EVERYDAY.with_name("ordinary.txt"))]
    return list(dict.fromkeys([*written, *_introductions(), *_with_facts(), *_from_scripts()]))


def _introductions():
    subjects = ["tô", "acho que tô", "moça eu estou", *(f"{who} tá" for who in RELATIVES)]
    return map(" ".join, [*product(subjects, PREGNANCIES), *product(OTHERS, DOINGS)])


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
