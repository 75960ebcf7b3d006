"""The player notices every kind of difference."""

import logging
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.testing.replay._compare import holds

ROOT = Path(__file__).parents[2]
START = "now: 2027-03-01 09:00\nsteps:\n"
SEARCH = (
    "{call: consultar_horarios, result: HORARIOS,"
    " with: {nome_procedimento: Ultrassom de tireoide, nome_convenio: PARTICULAR}}"
)
READ_BACK = """\
- patient: quero marcar ultrassom de tireoide particular amanhã
- patient: "09:30"
- patient: Maria Souza, 529.982.247-25, 12/03/1990
"""


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (
            "- {patient: oi, reply: tchau, never: VIRTUAL, tools: HORARIOS, booked: {}, transfer: late, note: x}",
            [
                "Step 1: tool calls: none; expected: HORARIOS",
                "Step 1: the reply lacks 'tchau'",
                "Step 1: the reply holds 'VIRTUAL'",
                "Step 1: exams booked: 0; expected: 1",
                "Step 1: transfer: none; expected: late",
                "Step 1: the staff's note lacks 'x'",
            ],
        ),
        ("- {patient: oi, silent: true}", ["Step 1: messages to the patient: 1; expected: 0"]),
        ("- {attendant: Olá, patient: oi}", ["Step 1: messages to the patient: 0; expected: 1"]),
        ("- patient: quero falar com uma atendente", ["Step 1: transfer: person; expected: none"]),
        (READ_BACK + "- patient: sim", ["Step 4: exams booked: 1; expected: 0"]),
        (
            READ_BACK + "- {patient: sim, booked: {start: 02/03/2027 10h, cpf: 52998224725, patient: maria souza}}",
            ["Step 4: booked start: 2027-03-02 09:30:00; expected: 2027-03-02 10:00:00"],
        ),
        ("- {patient: quero marcar, model: {call: x}}", ["Step 1: calls to the model: 2; answers in the script: 1"]),
        (
            "- {patient: quero marcar, model: [{call: x, result: AGENDADO}, 'Qual exame?']}",
            ["Step 1: the result of x lacks 'AGENDADO'"],
        ),
        (
            "- agenda: {procedure: Ultrassom de tireoide, doctor: Caio Bitencourt, start: 02/03/2027 10h}",
            [
                "Step 1: entry 1 cannot be put in the agenda: "
                "doctor: unknown doctor 'Caio Bitencourt'; did you mean 'Dr. Caio Bittencourt'?"
            ],
        ),
    ],
)
async def test_a_difference_is_named(played, steps, expected):
    assert (await played(START + steps)).differences == expected


@pytest.mark.parametrize(
    "step",
    [
        "{patient: oi, model: Olá}",
        f"{{patient: oi, model: {SEARCH}}}",
        f"{{patient: tem tireoide particular, model: [{SEARCH}, Tenho amanhã.]}}",
        f"{{patient: tem tireoide particular, model: [{SEARCH}, {SEARCH}]}}",
    ],
    ids=["a text", "a call", "a text after a search", "a call after a search"],
)
async def test_answers_that_a_step_does_not_need_are_ignored(played, step):
    outcome = await played(f"{START}- {step}")
    assert not outcome.differences, outcome


async def test_an_answer_that_is_left_over_does_not_serve_the_next_step(played):
    outcome = await played(START + "- {patient: oi, model: 'Qual exame?'}\n- patient: tem fraldário?")
    assert outcome.differences == ["Step 2: calls to the model: 1; answers in the script: 0"]


@pytest.mark.parametrize(
    ("text", "part", "found"),
    [
        ("Ligue para o *SAMU,\n192*", "samu, 192", True),
        ("Não há horários", "NAO HA horario", True),
        ("SEM_HORARIOS: fechado", "HORARIOS", False),
        ("às 18:00", "8:00", False),
        ("R$ 1900,00", "R$ 190", False),
    ],
)
def test_texts_match_from_the_start_of_a_word(text, part, found):
    assert holds(text, part) is found


@pytest.mark.parametrize(
    "example", re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/replay.md").read_text("utf-8"), re.S)
)
async def test_the_manual_s_examples_pass(played, example):
    outcome = await played(example)
    assert not outcome.differences, outcome


def test_the_command_goes_on_after_a_bad_script_and_shows_the_failure(saved, tmp_path):
    saved("steps: [", "a.replay.yaml")
    saved(START + "- {patient: oi, reply: Jacarandá}", "b.replay.yaml")
    saved(START + "- patient: oi\n- {patient: bom dia, reply: tchau}\n- patient: nunca dito", "c.replay.yaml")

    clinic = ROOT / "tests/conversations/plain_clinic.yaml"
    result = CliRunner().invoke(cli, ["replay", str(tmp_path), "--clinic", str(clinic)])
    logging.disable(logging.NOTSET)  # the command silenced warnings for the whole process

    assert result.exit_code == 1
    assert "a.replay.yaml:1: not valid YAML" in result.output
    assert re.search(r"patient +oi\n.*patient +bom dia\n.*Step 2: the reply lacks 'tchau'", result.output, re.S)
    assert "nunca dito" not in result.output
    assert result.output.endswith("1 passed, 2 failed\n")


def test_an_integrator_runs_scripts_with_pytest(saved, tmp_path):
    saved("modes: [guided, model]\n" + START + "- {patient: oi, reply: Jacarandá}", "a.replay.yaml")
    saved(START + "- {patient: oi, reply: tchau}", "b.replay.yaml")
    saved((ROOT / "tests/conversations/plain_clinic.yaml").read_text("utf-8"), "clinic.yaml")

    command = [sys.executable, "-m", "pytest", "-q", "-p", "otimus.pytest_plugin", "--clinic", "clinic.yaml"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    assert "Step 1: the reply lacks 'tchau'" in output
    assert "1 failed, 2 passed" in output
