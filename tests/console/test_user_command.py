import asyncio

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.console.staff.accounts import Accounts
from otimus.settings import StartError
from storage import Database
from tests.console.setting import FILE, MONDAY, PASSWORD


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    place = {"OTIMUS_CLINIC": str(FILE), "OTIMUS_DATA_DIR": str(tmp_path), "OTIMUS_DATABASE_URL": None}

    def run(*arguments, typed=f"{PASSWORD}\n"):
        return CliRunner().invoke(cli, ["user", *arguments], input=typed, env=place, catch_exceptions=False).output

    return run


def signs_in(folder, password):
    database = Database(f"sqlite:///{folder}/otimus.db")
    try:
        return asyncio.run(Accounts(database).sign_in("joão@aurora.example", password, "", MONDAY)) is not None
    finally:
        database.close()


def test_an_account_from_adding_to_removal(user, tmp_path):
    user("add", "João@aurora.example", "--name", "João Lima", "--manager", typed=f"{PASSWORD}\r\n")
    assert user("list") == "clinic\tjoão@aurora.example\tmanager\tJoão Lima\n"
    assert signs_in(tmp_path, PASSWORD)

    user("password", "joão@aurora.example", typed="cafe\u0301 com leite\n")
    assert signs_in(tmp_path, "café com leite") and not signs_in(tmp_path, PASSWORD)

    user("remove", "joão@aurora.example")
    assert "no account yet" in user("list")


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (["add", "RITA"], PASSWORD, "is taken"),
        (["add", "gil"], "curta", "10 to 200 characters"),
        (["add", "gil souza"], PASSWORD, "no spaces"),
        (["add", "gil", "--clinic", "other"], PASSWORD, "choose from clinic"),
        (["password", "gil"], PASSWORD, "no account gil"),
        (["remove", "gil"], "", "no account gil"),
    ],
)
def test_a_mistake_is_named(user, arguments, typed, cause):
    user("add", "rita")
    with pytest.raises(StartError, match=cause):
        user(*arguments, typed=typed)
