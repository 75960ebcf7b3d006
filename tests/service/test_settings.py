import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from otimus.settings import VARIABLES, Settings, StartError, load_settings
from otimus.wiring import wire
from tests.delivery.setting import FILE, clinic_with

ACCOUNT = {"wts_token": "pn_x", "wts_webhook_secret": "secret"}


@pytest.fixture(autouse=True)
def clean_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("OTIMUS_", "OPENAI_", "WTS_", "REDIS_"))]:
        monkeypatch.delenv(name)


def test_a_dotenv_file_as_people_save_it(monkeypatch):
    text = "OTIMUS_DEBOUNCE_SECONDS = 1,5\r\n# note\r\nexport wts_token='pn_$x'\r\nREDIS_URL=\r\nOTIMUS_MODEL=a\r\n"
    Path(".env").write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setenv("OTIMUS_MODEL", "b")
    settings = load_settings()
    assert (settings.debounce_seconds, settings.redis_url, settings.model) == (1.5, None, "b")
    assert settings.wts_token.get_secret_value() == "pn_$x"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("OTIMUS_DEBOUNCE_SECONDS", "soon", "valid number"),
        ("OTIMUS_DEBOUNCE_SECOND", "1", "did you mean OTIMUS_DEBOUNCE_SECONDS"),
        ("OTIMUS_LEASE_SECONDS", "0", "greater than"),
        ("OTIMUS_DATABASE_URL", "mysql://me:hunter2@db/x", "postgres"),
        ("REDIS_URL", "localhost:6379", "redis"),
        ("WTS_WEBHOOK_SECRET", "hunter2/x", "part of a URL"),
        ("WTS_TOKEN", "“hunter2”", "header"),
        ("OTIMUS_WTS_ACCOUNTS", '{"a": {"token": "hunter2"}}', "a.webhook_secret"),
        ("OTIMUS_TOOL_HOSTS", "https://crm.example", "no scheme"),
        ("OTIMUS_TOOL_SECRET_BINDINGS", "{", "JSON"),
    ],
)
def test_a_wrong_setting_is_named_with_its_cause(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(StartError, match=f"(?s)^{name}.*{cause}") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_variables_of_other_programs_are_left_alone(monkeypatch):
    monkeypatch.setenv("OTIMUS_PORT", "tcp://10.0.0.1:80")
    assert load_settings() == Settings()


def test_every_setting_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    assert [name for name in VARIABLES if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("accounts", "cause"),
    [
        ({"b": {"token": "t", "webhook_secret": "other", "clinics": ["ipee"]}}, "must be one of ipe"),
        ({"b": {"token": "t", "webhook_secret": "secret", "clinics": ["ipe"]}}, "its own webhook secret"),
    ],
)
async def test_accounts_that_do_not_fit_the_clinics(accounts, cause):
    with pytest.raises(StartError, match=cause):
        async with wire(Settings(wts_accounts=json.dumps(accounts), **ACCOUNT), clinics={"ipe": clinic_with()}):
            pass


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        (["serve"], {}, "OTIMUS_CLINIC is not set"),
        (["serve"], {"OTIMUS_CLINIC": str(FILE), "WTS_TOKEN": "t"}, "Set WTS_WEBHOOK_SECRET"),
        (["serve"], {"OTIMUS_CLINIC": "missing.yaml"}, "missing.yaml"),
        (["worker"], {}, "need REDIS_URL"),
    ],
)
def test_a_start_that_fails_shows_no_traceback(arguments, variables, cause):
    command = [Path(sys.executable).with_name("otimus"), *arguments]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)
    assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr
