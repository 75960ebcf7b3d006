from collections import Counter

from otimus.cli.examples import EXAMPLES
from otimus.demo.seed import seed
from otimus.settings import Settings
from otimus.testing.stage import open_stage
from scheduling import age_on, load_clinic
from tests.console.setting import MONDAY


async def test_the_general_clinics_week_has_chats_that_book_classes_and_children(tmp_path):
    await seed(Settings(clinic=EXAMPLES["general"], data_dir=tmp_path), MONDAY)
    async with open_stage(load_clinic(EXAMPLES["general"]), now=MONDAY, data_dir=tmp_path) as stage:
        exams = await stage.appointments()
    assert sum(exam.source == "agent" for exam in exams) == 10
    for shared in ("Pilates em grupo", "Coleta de sangue"):
        assert max(Counter(exam.start for exam in exams if exam.procedure == shared).values()) > 1
    children = [exam.patient for exam in exams if exam.procedure == "Consulta de pediatria"]
    assert max(age_on(child.birth_date, MONDAY.date()) for child in children) < 18
