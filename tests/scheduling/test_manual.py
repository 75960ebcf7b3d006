import re
import shlex
from typing import get_args

from pydantic import BaseModel
from typer.testing import CliRunner

from otimus.cli.main import cli
from scheduling import Clinic, Reason, TemplateFact, load_clinic
from tests.scheduling.setting import EXAMPLE

ROOT = EXAMPLE.parents[1]
PAGE = (ROOT / "docs" / "clinic-file.md").read_text(encoding="utf-8")
ELSEWHERE = {"calendar", "functions", "notifications", "sms"}


def block(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def keys(kind):
    """Every key of the file, as a path."""
    for inner in get_args(kind):
        yield from keys(inner)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        for name, field in kind.model_fields.items():
            yield (field.alias or name,)
            if name not in ELSEWHERE:
                yield from ((field.alias or name, *path) for path in keys(field.annotation))


def written(value):
    if isinstance(value, tuple):
        yield from (key for item in value for key in written(item))
    elif isinstance(value, BaseModel):
        for name in value.model_fields_set:
            yield type(value).model_fields[name].alias or name
            yield from written(getattr(value, name))


def test_the_page_names_every_key_reason_and_fact():
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", PAGE))))
    assert {path[-1] for path in keys(Clinic)} | {*Reason, *TemplateFact} <= named


def test_the_examples_use_every_key_that_needs_nothing_outside(example, general):
    wanted = {path[-1] for path in keys(Clinic) if path[0] not in {"pilot", "calls", *ELSEWHERE}}
    assert {"daily_quota", "alternate_weeks_from"} < wanted <= {*written(example), *written(general)}


def test_the_pages_file_loads(tmp_path):
    (tmp_path / "clinic.yaml").write_text(block("yaml"), encoding="utf-8")
    assert load_clinic(tmp_path / "clinic.yaml").doctors[0].name == "Dra. Ana Lins"


def test_the_pages_command_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command, _, shown = block("console").partition("\n")
    arguments = [str(EXAMPLE) if word.endswith(".yaml") else word for word in shlex.split(command)[2:]]
    assert CliRunner().invoke(cli, arguments).output == shown
