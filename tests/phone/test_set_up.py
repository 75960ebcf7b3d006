"""The clinic's keys, `otimus check` and `otimus calls --text`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from otimus.deployment.checks._calls import check_calls
from otimus.settings import Settings
from tests.delivery.setting import FILE
from tests.phone.setting import DESK, LINE, clinic_with

TOKEN = "a-token-of-its-own-and-long"


@pytest.mark.parametrize(
    ("calls", "cause"),
    [({"numbers": []}, "at least one"), ({"numbers": LINE, "transfer_to": "11 3000-2222"}, "come back")],
)
def test_keys_that_cannot_work_are_refused(calls, cause):
    with pytest.raises(ValidationError, match=cause):
        clinic_with(calls=calls)


@pytest.mark.parametrize(
    ("settings", "keys", "verdict", "words"),
    [
        ({"calls_token": None}, [{}], "failed", "no token"),
        ({"admin_token": TOKEN}, [{}], "failed", "admin token"),
        ({"calls_token": "abc"}, [{}], "warning", "short"),
        ({}, [{"calls": None}], "warning", "no clinic has a number"),
        ({}, [{}, {}], "failed", "lists one of its numbers"),
        ({}, [{}, {"calls": {"numbers": DESK, "transfer_to": "1130004444"}}], "failed", "answered by the assistant"),
        ({}, [{"calls": {"numbers": LINE}}], "warning", "call everyone back"),
        ({}, [{"transfer": {"hours": []}}], "warning", "at night"),
        ({}, [{"change_template": None}], "warning", "no confirmation"),
    ],
)
def test_the_check_says_what_is_wrong(settings, keys, verdict, words):
    results = check_calls(
        Settings.model_validate({"calls_token": TOKEN} | settings), [clinic_with(**each) for each in keys]
    )
    faults = [each for each in results if each.verdict != "ok"]
    assert faults and all(each.verdict == verdict and words in each.text and each.mend for each in faults)


def test_the_check_passes_a_whole_set_up_and_is_quiet_without_calls():
    assert [each.verdict for each in check_calls(Settings(calls_token=TOKEN), [clinic_with()])] == ["ok"]
    assert list(check_calls(Settings(), [clinic_with(calls=None)])) == []


def test_a_piped_call_books_at_a_clinic_with_no_keys_for_calls_and_leaves_nothing(tmp_path):
    """It has the real clock, so it names no date."""
    lines = "quero marcar ultrassom de mamas particular\r\no primeiro\n\n"
    lines += "Ana Melo, 529.982.247-25, 12/03/1990\n/over sim\nsim\nsim\n"
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("OTIMUS_", "OPENAI_", "WTS_"))}
    done = subprocess.run(
        [Path(sys.executable).with_name("otimus"), "calls", "--text", FILE],
        input=lines,
        cwd=tmp_path,
        env=clean | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    before, after = done.stdout.split("You: sim", 1)
    assert "automático" in before and "In the agenda" not in before and after.count("In the agenda: ") == 1
    assert done.stderr == "" and list(tmp_path.iterdir()) == []
