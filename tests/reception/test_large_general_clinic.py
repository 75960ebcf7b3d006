"""One call to the model stays small at a large clinic that uses every key."""

import json
from itertools import product

import pytest

from scheduling import Clinic
from tests.corpus.general import FOLDER
from tests.files import yaml_data
from tests.reception.front_desk import FrontDesk

_STARTS, _ENDS = (
    ("ba", "co", "di", "fu", "ge", "lo", "mi", "nu"),
    ("ara", "ebe", "ici", "odo", "ufu", "aga", "ele", "imi"),
)
WORDS = ["".join(parts) for parts in product(_STARTS, "bcdfglmn", _ENDS)]


@pytest.fixture(scope="module")
def clinic():
    fields = [f"{word.title()}logia" for word in WORDS[-30:]]
    rules = {"follow_up": {"within_days": 30}, "remote": {"price": 90}, "series": {"max": 10}}
    exams = [
        {"name": f"Exame de {word}", "speciality": fields[n % 30], "minutes": 20, "price": 100 + n, **rules}
        for n, word in enumerate(WORDS[:500])
    ]
    doctors = [
        {
            "name": f"Dra. Ana {word.title()}son",
            "procedures": [exam["name"] for exam in exams[n % 10 :: 10]],
            "prices": {exam["name"]: 700 + n for exam in exams[n % 10 :: 10]},
            "hours": {"days": "mon-fri", "times": "08:00-12:00"},
        }
        for n, word in enumerate(WORDS[:60])
    ]
    catalogue = {
        "insurances": [{"name": "PARTICULAR"}, *({"name": f"Saúde {word.title()}med"} for word in WORDS[:60])],
        "complaints": {field: [f"dor de {word}" for word in WORDS[n::30]] for n, field in enumerate(fields)},
    }
    return Clinic.model_validate(
        yaml_data(FOLDER / "clinic.yaml") | catalogue | {"procedures": exams, "doctors": doctors}
    )


async def test_the_model_is_told_the_specialities_and_what_she_touches(agenda_database, clinic):
    desk = FrontDesk(agenda_database, clinic, with_model=True)
    answer = f"Com a Dra. Ana {WORDS[7].title()}son fica R$ 707,00."
    question = f"tenho dor de {WORDS[3]}. quanto custa o exame de {WORDS[77]}? e os outros exames?"
    assert answer in await desk.say(question, model=[answer])
    sent = json.dumps(desk.model.requests[0], ensure_ascii=False)
    assert len(sent) < 20_000
    assert all(field in sent for field in clinic.specialities) and "R$ 707,00" in sent and f"dor de {WORDS[33]}" in sent


@pytest.mark.parametrize("question", ["o que vocês atendem?", "quais médicos atendem aí?", "vocês fazem teleconsulta?"])
async def test_no_answer_lists_the_whole_catalogue(agenda_database, clinic, question):
    assert 50 < len(await FrontDesk(agenda_database, clinic).say(question)) < 800
