from datetime import datetime, timedelta
from pathlib import Path

import pytest

from otimus.testing.replay import find_scripts, read_script, write_script
from reception.state import Code
from scheduling import FileError, Reason

NOW = "now: 2027-03-01 09:00\n"
SHIPPED = [read_script(file) for file in find_scripts([Path(__file__).parents[1] / "conversations"])]


@pytest.mark.parametrize("now", ["2027-03-01 09:00", "2027-03-01T09:00:00", "01/03/2027 9h", "1/3/2027, às 09:00"])
def test_a_script_reads_as_people_type_it(saved, now):
    script = read_script(saved(f"\ufeffNow: {now}\r\nSteps:\r\n- {{Patient: 1, Wait: 2d 4H, Transfer: No CPF}}\r\n"))

    assert script.now == datetime.fromisoformat("2027-03-01 09:00")
    assert [(step.patient, step.wait, step.transfer) for step in script.steps] == [
        (("1",), timedelta(hours=52), Reason.NO_CPF)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("steps: {patient: oi}", "now: this key is required"),
        ("now: 2027-03-01\nsteps: {patient: oi}", ":1: now: .* write 2027-03-01 09:00"),
        (NOW + "steps: []", "from 1 to 200 steps"),
        (NOW + "steps:\n- patient: oi\n  replay: x", r":4: steps\[0\].replay: .* did you mean 'reply'"),
        (NOW + "steps:\n- patient: oi\n- reply: x", r":4: steps\[1\]: nothing happens"),
        (NOW + "steps:\n- {patient: oi, transfer: persn}", "did you mean 'person'"),
        (NOW + "steps:\n- patient:\n  - cpf: 123", "put quotes around"),
        (NOW + "steps:\n- {patient: oi, silent: true, reply: x}", "silent step cannot have a reply"),
        (NOW + "steps:\n- wait: 5", "write 20min"),
        (NOW + "steps:\n- wait: 91d", "at most 90 days"),
        (NOW + "steps:\n- {patient: oi, model: {call: x, fails: 503}}", "exactly one of"),
        (NOW + "steps:\n- {patient: oi, model: {text: x, result: y}}", "belong to a call"),
        (NOW + "modes: guided\nsteps:\n- {patient: oi, model: x}", "would never be used"),
    ],
)
def test_a_mistake_is_named_with_its_place(saved, text, message):
    with pytest.raises(FileError, match=message):
        read_script(saved(text))


def test_a_folder_without_scripts_is_no_success(saved, tmp_path):
    saved(NOW, "clinic.yaml")
    with pytest.raises(FileError, match=r"ends in \.replay\.yaml"):
        find_scripts([tmp_path])


def test_what_is_written_reads_back_the_same(saved):
    odd = r"""["“oi”", "a: b", "a\nb", "null", "true", "007", "1.50", "# x", "[CPF_1]", "~", "👍", "\e[0m"]"""
    model = """["", [{call: a}, {call: b, with: "{"}], {fails: 503}]"""
    script = read_script(saved(f"{NOW}steps:\n- {{wait: 1d 5min, patient: {odd}, model: {model}, tools: []}}"))

    for each in (script, *SHIPPED[::10]):
        assert read_script(saved(write_script(each))) == each


def test_the_shipped_scripts_cover_every_reason_and_result():
    steps = [step for script in SHIPPED for step in script.steps]
    calls = [call for step in steps for answer in step.model for call in answer.calls]
    results = {call.result[0] for call in calls if call.result} | {t.split()[-1] for s in steps for t in s.tools or ()}

    assert {step.transfer for step in steps} >= set(Reason)
    of_a_function = {Code.ANSWER, Code.UNKNOWN}  # only on a call, which has no scripts
    assert results >= {code.rstrip(":") for code in set(Code) - of_a_function}
