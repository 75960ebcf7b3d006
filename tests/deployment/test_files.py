"""`otimus init`, `otimus backup`, `otimus patient` and the container's files."""

import asyncio
import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from dotenv import dotenv_values
from ruamel.yaml import YAML

from otimus.deployment.backup import back_up
from otimus.deployment.restore import restore_backup
from otimus.settings import VARIABLES, Settings, StartError, load_settings
from otimus.testing.stage import open_stage
from otimus.wiring import read_clinics
from tests.delivery.setting import ANA, BIA, CONFIRMED, FILE, NOW, PERSON, clinic_with, reach_read_back
from tests.privacy.setting import CLARA, PHONE, book, dump, id_of

ROOT = Path(__file__).parents[2]


def test_init_writes_files_that_load_and_never_overwrites(otimus, folder):
    otimus("init", "santa-clara")
    first = dotenv_values(".env")
    assert list(read_clinics(load_settings())) == ["santa-clara"] and (folder / ".env").stat().st_mode & 0o077 == 0
    assert set(first) - set(VARIABLES) == {"POSTGRES_PASSWORD"}

    (folder / "clinics/santa-clara.yaml").write_text("edited")
    assert otimus("init", "santa-clara", "--sandbox").output.count("Kept") == 2
    assert dotenv_values(".env") == first and (folder / "clinics/santa-clara.yaml").read_text() == "edited"

    (folder / ".env").unlink()
    otimus("init", "santa-clara")
    secrets = ("WTS_WEBHOOK_SECRET", "OTIMUS_ADMIN_TOKEN", "POSTGRES_PASSWORD")
    assert len({each[name] for each in (first, dotenv_values(".env")) for name in secrets}) == 6


def test_init_starts_from_an_example_when_asked(otimus):
    assert otimus("init", "--example", "geral").exit_code == 2
    otimus("init", "centro", "--example", "general")
    otimus("init", "curta")
    clinics = read_clinics(load_settings())
    assert "Cardiologia" in clinics["centro"].specialities and clinics["curta"].change_template


@pytest.mark.parametrize("name", ["../fora", "Clínica Ipê", ".oculta"])
def test_init_refuses_an_id_that_is_no_plain_file_name(otimus, folder, name):
    assert otimus("init", name).exit_code == 2 and not list(folder.iterdir())


def test_check_fails_until_the_token_is_filled_in(otimus):
    otimus("init")
    result = otimus("check")
    assert result.exit_code == 1 and "Set WTS_TOKEN" in result.output and "Failed: 1." in result.output


async def test_a_backup_of_a_running_service_restores_and_carries_on(tmp_path):
    restored = tmp_path / "restored"
    async with open_stage(clinic_with(), now=NOW) as stage:
        await book(stage, BIA, hour=11)
        chat = stage.wts.open_chat()
        await reach_read_back(stage, chat)
        before, settings = await dump(stage), stage.program.settings
        with closing(sqlite3.connect(settings.data_dir / "otimus.db")) as writer:
            writer.execute("DELETE FROM appointments")  # under way, and never committed
            back_up(settings, tmp_path / "copy.db")
    assert (tmp_path / "copy.db").stat().st_mode & 0o077 == 0

    await asyncio.to_thread(restore_backup, Settings(data_dir=restored), tmp_path / "copy.db", NOW)
    async with open_stage(clinic_with(), now=stage.clock(), data_dir=restored) as again:
        assert await dump(again) == before
        again.wts.chats[chat.id], chat.clock = chat, again.clock
        [reply] = await again.say(chat, "sim")
        assert CONFIRMED in reply and [exam.patient for exam in await again.appointments()] == [ANA, BIA]


def test_a_backup_that_cannot_be_made_leaves_nothing(tmp_path):
    settings, target = Settings(data_dir=tmp_path), tmp_path / "copy.db"
    with pytest.raises(StartError, match="no database here"):
        back_up(settings, target)
    (tmp_path / "otimus.db").write_text("not a database" * 100)
    with pytest.raises(StartError, match="not a database"):
        back_up(settings, target)
    with pytest.raises(StartError, match="exists already"):
        back_up(settings, tmp_path / "otimus.db")
    with pytest.raises(StartError, match="pg_dump"):
        back_up(Settings(database_url="postgresql://db.invalid/otimus"), target)
    assert [file.name for file in tmp_path.iterdir()] == ["otimus.db"]


@pytest.fixture
def patient(otimus, folder, monkeypatch):
    monkeypatch.setenv("OTIMUS_CLINIC", str(shutil.copy(FILE, folder / "ipe.yaml")))
    monkeypatch.setattr("otimus.wiring.wall_clock", lambda: NOW)
    return partial(asyncio.to_thread, otimus, "patient")


async def test_a_patient_is_exported_and_erased_from_the_terminal(patient, folder):
    async with open_stage(clinic_with(), now=NOW, data_dir=folder / "data") as stage:
        await stage.say(await book(stage, ANA), "parar")
        assert json.loads((await patient("export", "--cpf", ANA.cpf)).stdout)["appointments"][0]["phone"] == PHONE
        assert (await patient("export", "--cpf", ANA.cpf, "--phone", PHONE)).exit_code == 2
        with pytest.raises(StartError, match="--with-upcoming"):
            await patient("erase", "--cpf", ANA.cpf, "--yes")
        declined = await patient("erase", "--phone", PHONE, "--with-upcoming", input="n\n")
        assert ANA.name in declined.output and await stage.appointments()

        erased = await patient("erase", "--cpf", ANA.cpf, "--with-upcoming", input="y\n")
        assert "(11) 98765-0001, na lista de quem não quer lembretes" in erased.output.partition("Erased.")[2]
        assert b"Ribeiro" not in b"".join(file.read_bytes() for file in (folder / "data").iterdir())
        assert [row["action"] for row in (await dump(stage))["audit"]] == ["book", "export_patient", "erase_patient"]
        assert "holds nothing" in (await patient("export", "--cpf", ANA.cpf)).output


async def test_the_terminal_asks_which_relative_and_says_what_stays(patient, folder):
    erase = partial(patient, "erase", "--phone", PHONE, "--with-upcoming", "--yes")
    async with open_stage(clinic_with(transfer={"after_booking": False}), now=NOW, data_dir=folder / "data") as stage:
        await book(stage, CLARA, hour=11)
        await stage.say(chat := await book(stage, ANA), PERSON)
        unnamed = await erase()
        assert unnamed.exit_code == 2 and "--name" in unnamed.output and "Clara" in unnamed.output
        with pytest.raises(StartError, match=f"may be a relative's.*/conversas/{id_of(chat)}"):
            await erase("--name", ANA.name)

        await stage.post(chat.completes())
        said = (await erase("--name", "ana ribeiro melo")).output
        assert "O telefone, em 1 agendamento de outra pessoa" in said and "Clara Nunes Prado (05/03/2027)" in said
        assert [exam.patient for exam in await stage.appointments()] == [CLARA]


def test_the_image_gets_all_of_the_package_and_nothing_else():
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    let_in = {line[1:] for line in lines if line.startswith("!")}
    assert "*" in lines and let_in == {*wheel["only-include"], "pyproject.toml", "constraints.txt", "README.md"}


@pytest.mark.parametrize("service", ["web", "worker", "calls"])
def test_compose_names_real_commands_and_settings(otimus, service):
    described = YAML(typ="safe").load(ROOT / "compose.yaml")["services"][service]
    assert set(described["environment"]) <= {*VARIABLES, "FORWARDED_ALLOW_IPS"}
    assert otimus(*described["command"], "--help").exit_code == 0
