import asyncio
import json
import os
import shlex

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from scheduling import Agenda, clinic_schema, load_clinic
from storage import Database
from tests.scheduling.setting import BETO, EXAMPLE, FILE, booking, slot


@pytest.fixture
def slots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith("OTIMUS_")]:
        monkeypatch.delenv(name)

    def run(arguments, file=EXAMPLE, exit_code=0):
        clinic = ["--clinic", str(file)] if file else []
        result = CliRunner().invoke(cli, ["slots", *shlex.split(arguments), *clinic, "--now", "2027-03-01 07:00:00"])
        assert result.exit_code == exit_code, result.exception
        return " ".join(result.output.replace("│", " ").split())

    return run


def test_a_search_is_listed_by_day_and_leaves_no_database(slots, tmp_path):
    shown = slots("transvaginal --insurance unimed", FILE)
    assert shown.startswith("Transvaginal, UNIMED Monday 01/03/2027 09:00-09:30 Dra. Ana Lins, Sala 1")
    assert "Wednesday 03/03/2027" in shown
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "because"),
    [
        ("mamas --day 02/03/2027 --at 10h", "10:00-10:30 Dra. Marina Okada, Cambuí, ultrassom 1"),
        ("mamas --day 01/03/2027 --at 8:00", "less than 2 hours away (booking.min_notice_hours)"),
        ("mamas --day 02/03/2027 --at 10:10", "no exam starts at that minute"),
        ("mamas --day 26/03/2027", "it is a holiday, Sexta-feira Santa"),
        ("mamas --day 01/07/2027", "more than 90 days away"),
        ("mamas --day 02/03/2027 --at 7:30", "works 07:30-09:30 in Cambuí, for other exams only"),
        ("gineco --day 10/03/2027 --at 14:00", "away 13:30-16:00 (absences)"),
        ("obstetrico --day 13/03/2027", "Dra. Helena Vasconcelos: off this week (alternate_weeks_from)"),
        ("obstetrico --day 06/03/2027 --insurance amil", "for other insurers only"),
        ("gineco --day 02/03/2027 --unit barao", "only in another unit"),
        ("gineco --born 01/01/2020", "is not done at this age"),
        ("3d --insurance amil", "not done under AMIL (insurances); another insurance would do: PARTICULAR."),
        ("tireoide --doctor marina", "Dra. Marina Okada has no hours for Ultrassom de tireoide (procedures); another"),
        ("tn --insurance unimed --plan basico", "another plan would do: Nacional"),
        ("tn --last-period 01/02/2027 --day 02/03/2027", "19/04/2027 to 09/05/2027. Not offered: it is outside"),
        ("amniocentese", "only the staff book Amniocentese (staff_only)"),
    ],
)
def test_the_answer_names_the_rule(slots, arguments, because):
    assert because in slots(arguments)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("'consulta de cardiologia' --day 03/03/2027", "Dr. Augusto Meireles, Centro, R$ 500,00"),
        ("'consulta de cardiologia' --day 02/03/2027", "Dra. Noemi Barcelos, Centro, R$ 350,00"),
        ("'consulta de cardiologia' --return --day 02/03/2027", "13:00-13:15 Dra. Noemi Barcelos, Centro, R$ 0,00"),
        ("'consulta de cardiologia' --return", "with the same doctor in the 30 days before (follow_up)"),
        ("'consulta de dermatologia' --video", "13:00-13:30 Dra. Íris Fontoura, R$ 240,00"),
        ("pilates", "4 of 4 places left, R$ 70,00"),
        ("pilates --video", "is not done by video (remote)"),
        ("pilates --return", "has no return (follow_up)"),
        ("pilates --sessions 25", "up to 24 sessions at a time (series.max)"),
        ("pilates --sessions 2 --weekdays ter,qui", "R$ 70,00 Thursday 04/03/2027 07:00-08:00"),
        ("coleta --sessions 2", "one visit at a time (series)"),
        ("coleta --day 02/03/2027 --at 8:40", "07:00-09:30 Posto de coleta, Centro, by order of arrival"),
        ("coleta --day 02/03/2027", "20 of 20 places left, from R$ 40,00"),
        ("coleta eletrocardiograma --day 03/03/2027", "share a visit only with others of the same doctor and period"),
        ("'sessao de fisioterapia'", "needs Avaliação de fisioterapia in the 180 days before (requires)"),
        ("'sessao de fisioterapia' --sessions 3 --day 19/03/2027", "Skipped Friday 26/03/2027 07:00: it is a holiday"),
    ],
)
def test_a_general_clinics_rules_are_shown(slots, arguments, shown):
    assert shown in slots(arguments, "general")


def test_a_taken_time_shows_what_takes_it_and_no_patient(slots, tmp_path):
    async def book():
        await database.migrate()
        await Agenda(database, load_clinic(FILE)).book(
            booking(slot("10:00", "10:30", "Transvaginal", BETO, "Sala 1", 3))
        )

    (tmp_path / "data").mkdir()
    database = Database(f"sqlite:///{tmp_path}/data/otimus.db")
    asyncio.run(book())
    database.close()
    assert slots("transvaginal --day 2027-03-03 --at 10:00", FILE) == (
        "Transvaginal, PARTICULAR Not offered: the doctor or the room is taken, or no place is left. "
        "Dra. Ana Lins: works 08:00-12:00 "
        "Dr. Beto Reis: works 10:00-12:00 and 14:00-16:00; taken 10:00-10:30 Room Sala 1: taken 10:00-10:30"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("morfologico", "may be more than one exam; choose from Morfológico do 1º trimestre, Morfológico do 2º"),
        ("mamas --doctor zeca", "no doctor is called 'zeca'; choose from Dra. Helena"),
        ("mamas --day 31/02/2027", "there is no day 31"),
        ("mamas --day 31/12/9999", "the year must be"),
        ("mamas --day 02/03/2027 --at 25h", "as a time of day"),
        ("mamas --at 8:00", "--at needs --day"),
        ("mamas --weekdays tue", "--weekdays needs --sessions"),
        ("mamas --sessions 2 --weekdays feira", "cannot read"),
        ("mamas --sessions 2 --return", "one return for each visit"),
    ],
)
def test_bad_arguments_say_what_is_wrong(slots, arguments, cause):
    assert cause in slots(arguments, exit_code=2)


def test_the_clinic_comes_from_the_settings_unless_it_is_named(slots, monkeypatch):
    assert "set OTIMUS_CLINIC" in slots("consulta", file=None, exit_code=2)
    monkeypatch.setenv("OTIMUS_CLINIC", str(FILE))
    assert slots("consulta", file=None) == slots("consulta", file="clinic") == slots("consulta", FILE)
    assert "choose from clinic" in slots("consulta", file="norte", exit_code=2)


def test_the_schema_is_printed_as_json():
    assert json.loads(CliRunner().invoke(cli, ["schema"]).output) == clinic_schema()


def test_a_plan_that_bears_its_insurers_name_is_not_named_twice(slots, tmp_path):
    file = tmp_path / "clinic.yaml"
    file.write_text(EXAMPLE.read_text(encoding="utf-8").replace("Nacional", "Unimed Nacional"), encoding="utf-8")
    assert ", Unimed Nacional " in slots("mamas --insurance unimed --plan nacional", file)
