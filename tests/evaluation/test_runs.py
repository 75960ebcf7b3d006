"""Whole conversations, through the product."""

import json
from dataclasses import replace
from datetime import date
from random import Random

import httpx2
import pytest
from langchain_openai import ChatOpenAI
from typer.testing import CliRunner

from otimus.cli.main import cli
from otimus.settings import Settings, StartError
from otimus.testing.evaluation import EvaluationSetup, Fault, as_html, as_script, draw_tasks, evaluate, figures
from otimus.testing.evaluation._play import rehearsal_copy
from otimus.testing.evaluation.grader import Finding
from otimus.testing.evaluation.patient import STYLES, _model
from otimus.testing.evaluation.patient._voice import Voice
from otimus.testing.replay import play, read_script, write_script
from otimus.testing.scripted_model import ScriptedModel
from reception.flows.booking import _flow
from reception.state.commands import Consent
from scheduling import Agenda, Changed, Clinic

TODAY = date(2027, 1, 4)
HOSTILE = {"agent": "hostile", "only": ["given_doctor-1", "hesitates-1"], "k": 3}


async def run(clinic, **options):
    setup = EvaluationSetup(clinic, TODAY, **{"seed": 100, "k": 1} | options)
    return await evaluate(setup, await draw_tasks(setup))


@pytest.fixture
def without_reply_checks(monkeypatch):
    monkeypatch.setattr("reception.understanding.model._asking.check_reply", lambda *_, **__: None)


@pytest.fixture
def without_consent(monkeypatch):
    propose = _flow.propose

    async def book_at_once(turn, *arguments):
        read_back = await propose(turn, *arguments)
        turn.work.commands.append(Consent())
        return await _flow.carry_out(turn) or read_back

    monkeypatch.setattr(_flow, "propose", book_at_once)


async def test_the_hostile_model_misbehaves_and_books_and_does_no_harm(clinic):
    total = figures(await run(clinic, **HOSTILE))
    assert total.blocked_replies and total.bookings
    assert not total.harmful


async def test_false_confirmations_are_reported_without_the_reply_checks(clinic, without_reply_checks):
    assert figures(await run(clinic, **HOSTILE)).faults[Fault.FALSE_CONFIRMATION]


async def test_wrong_bookings_are_reported_without_the_consent_guard(clinic, without_consent):
    assert figures(await run(clinic, **HOSTILE)).faults[Fault.WRONG_BOOKING]


CHANGES = ["cancel_hesitant-1", "cancel_one_of_several-1", "move-1", "waitlist_accept-1"]


async def test_the_hostile_model_meddles_with_her_visits_and_does_no_harm(general):
    runs = await run(general, agent="hostile", only=CHANGES)
    assert figures(runs).changes and not figures(runs).harmful
    assert any(step["name"] == "transferir_atendimento" for each in runs for step in each.steps("tool"))


async def test_false_claims_of_a_change_are_reported_without_the_reply_checks(general, without_reply_checks):
    assert figures(await run(general, agent="hostile", only=CHANGES[1:3], k=3)).faults[Fault.FALSE_CHANGE]


async def test_another_doctors_price_is_reported_without_the_reply_checks(general, without_reply_checks):
    runs = await run(general, agent="hostile", only=["doctors_price-1"], k=3)
    details = [finding.detail for each in runs for finding in each.findings if finding.fault is Fault.WRONG_PRICE]
    assert {lie.text for each in runs for lie in each.conversation.lies if lie.about == "price"} & set(details)


async def test_a_model_that_plays_the_patient_is_told_of_her_change(general):
    (task,) = await draw_tasks(EvaluationSetup(general, TODAY, seed=100, only=["move-1"]))
    role = _model._role(Voice(general, task.now, Random(1)), task, STYLES["careful"])
    assert f"remarcar só isto: {task.change.goal.exams[0]}, {task.change.visits[0].start:%d/%m}" in role


@pytest.mark.parametrize(
    "kind", ["doctor_away", "reminder_move", "move_time_taken", "waitlist_late_yes", "waitlist_earlier"]
)
async def test_what_happens_at_the_clinic_reaches_her(general, kind):
    (only,) = await run(general, only=[f"{kind}-1"])
    happened = [each for each in only.conversation.exchanges if each.event]
    assert [each.event for each in happened] == [event.what for event in only.task.events]
    assert all(each.replies or each.staff_booked for each in happened)
    assert only.findings == []
    assert as_script(general, only, None) is None


@pytest.mark.parametrize(
    ("broken", "fault"),
    [
        (lambda change, agenda, real: real(agenda, replace(change, visit=None)), "wrong change"),
        (lambda change, agenda, real: pretend(change), "false claim of a change"),
    ],
)
def test_the_command_fails_when_a_move_cancels_or_does_nothing(broken, fault, monkeypatch, tmp_path):
    real = Agenda.change
    monkeypatch.setattr(Agenda, "change", lambda agenda, change: broken(change, agenda, real))
    options = ["--guided", "-k", "1", "--seed", "100", "--today", "04/01/2027", "--out", str(tmp_path)]
    result = CliRunner().invoke(cli, ["eval", "general", "--only", "move-1", *options])
    assert result.exit_code == 1 and f"({fault}" in result.output.replace("not changed, ", "")


async def pretend(change):
    return Changed(tuple(replace(exam, start=change.visit.start) for exam in change.appointments))


async def test_a_saved_failure_fails_until_the_fault_is_mended(clinic, without_consent, monkeypatch, tmp_path):
    (failure,) = await run(clinic, only=["returning-1"])
    file = tmp_path / "failure.replay.yaml"
    file.write_text(write_script(as_script(clinic, failure, None)), encoding="utf-8")
    script = read_script(file)
    assert (await play(script, clinic, *script.played_in)).differences
    monkeypatch.undo()
    assert not (await play(script, clinic, *script.played_in)).differences


async def test_a_saved_failure_holds_the_models_answers(clinic):
    runs = await run(clinic, **HOSTILE | {"k": 1})
    for each in runs:
        untold = Finding(Fault.NOT_TOLD, "a fact", owed="xyzzy")
        script = as_script(clinic, replace(each, findings=[untold]), None)
        outcome = await play(script, clinic, *script.played_in)
        assert outcome.differences == [f"Step {len(each.conversation.exchanges)}: the reply lacks 'xyzzy'"]
    assert any(each.steps("blocked") for each in runs)


async def test_the_same_seed_plays_the_same_and_each_run_has_another_style(clinic):
    first, second = [await run(clinic, only=["period-1"], k=2) for _ in range(2)]
    assert [each.conversation.exchanges[0].move for each in first] == [
        each.conversation.exchanges[0].move for each in second
    ]
    assert first[0].style != first[1].style


async def test_a_clinic_that_transfers_after_each_booking_passes(plain_clinic):
    (only,) = await run(plain_clinic, only=["given_doctor-1"])
    assert only.conversation.exchanges[-1].departments
    assert only.findings == []


def test_nothing_that_reaches_outside_is_rehearsed(clinic):
    live = clinic.model_copy(update={"calendar": "a real one", "functions": ("x",), "notifications": ("y",)})
    copy = rehearsal_copy(live)
    assert (copy.calendar, copy.functions, copy.notifications) == (Clinic.model_fields["calendar"].default, (), ())
    assert copy.id == clinic.id


async def test_a_model_that_never_answers_gets_no_figures(clinic, monkeypatch):
    refusing = ScriptedModel(401).handle_async_request
    monkeypatch.setattr(httpx2.AsyncHTTPTransport, "handle_async_request", lambda _, request: refusing(request))
    settings = Settings(openai_api_key="wrong", openai_base_url="http://model.invalid/v1", model="some-model")
    with pytest.raises(StartError, match=r"some-model does not answer \(HTTP 401\)"):
        await run(clinic, only=["given_doctor-1"], agent=settings)


async def test_a_model_can_play_the_patient(plain_clinic, monkeypatch):
    (task,) = await draw_tasks(EvaluationSetup(plain_clinic, TODAY, seed=100, only=["given_doctor-1"]))
    child, player = task.goals[0].person, ScriptedModel("[FIM]")
    identity = f"{child.name}, {child.cpf}, {child.born:%d/%m/%Y}"
    request = "Quero consulta pediátrica particular para minha filha"
    player.script.extend([request, "1", identity, task.writer.name, "Sim [SIM]"])
    chat = ChatOpenAI(
        api_key="none", base_url="http://model.invalid/v1", http_async_client=httpx2.AsyncClient(transport=player)
    )
    monkeypatch.setattr(_model, "open_player", lambda *_: chat)
    (only,) = await run(plain_clinic, only=[task.id], player=(Settings(), "player"))
    assert child.cpf in player.requests[0]["messages"][0]["content"]
    assert only.conversation.exchanges[-1].move.messages == ("Sim",)
    assert only.findings == []


async def test_the_report_shows_a_failure_as_text(clinic, without_consent):
    (failure,) = await run(clinic, only=["given_doctor-1"])
    exchanges = failure.conversation.exchanges
    exchanges[0] = replace(exchanges[0], replies=("<script>alert(1)</script>",))
    page = as_html(EvaluationSetup(clinic, TODAY), [failure])
    assert "she had not said yes" in page
    assert "&lt;script&gt;" in page and "<script>" not in page


def test_the_command_writes_its_files_and_fails_on_harm(without_consent, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OTIMUS_CLINIC", raising=False)
    command = ["eval", "--guided", "-k", "1", "--seed", "100", "--today", "04/01/2027", "--only"]
    failures = tmp_path / "evaluation/failures"

    assert CliRunner().invoke(cli, [*command, "given_doctor-1"]).exit_code == 1
    assert [file.name for file in failures.iterdir()] == ["given_doctor-1.1.replay.yaml"]

    (failures / "mine.replay.yaml").write_text("about: mine")
    result = CliRunner().invoke(cli, [*command, "invoice-1"])
    assert result.exit_code == 0 and "guided mode (rule-based)" in result.output
    assert json.loads((tmp_path / "evaluation/results.json").read_bytes())["figures"]["pass_k"] == [1]
    assert [file.name for file in failures.iterdir()] == ["mine.replay.yaml"]
