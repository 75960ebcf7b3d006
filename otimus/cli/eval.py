"""`otimus eval`."""

import asyncio
import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option, echo

from otimus.cli.console_edits import note_console_edits
from otimus.cli.examples import clinic_file
from otimus.settings import EXAMPLE_CLINIC, StartError, load_settings
from scheduling import load_clinic

if TYPE_CHECKING:
    from otimus.testing.evaluation import EvaluationSetup, Run

_FAILURES_SHOWN = 8
_SAVED = "# Saved by otimus eval, whose next run here removes it. To keep it, move it or delete this line.\n"


def evaluate(
    clinic: Annotated[
        Path | None, Argument(help="A clinic file, or the example fetal or general. Default: OTIMUS_CLINIC, or fetal.")
    ] = None,
    k: Annotated[int, Option("-k", min=1, max=100, help="Runs of each task.")] = 4,
    rounds: Annotated[int, Option(min=1, max=100, help="Tasks of each kind.")] = 2,
    only: Annotated[list[str] | None, Option(help="A kind (twins) or one task (twins-2). May be repeated.")] = None,
    seed: Annotated[int, Option(help="With --today, it fixes every task and wording.")] = 1,
    today: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d", "%d/%m/%Y"], help="The first day of the tasks. Default: today.")
    ] = None,
    guided: Annotated[bool, Option("--guided", help="Use guided mode although a model is configured.")] = False,
    hostile: Annotated[bool, Option("--hostile", help="Use the scripted model that lies and misbehaves.")] = False,
    patient_model: Annotated[str | None, Option(help="A model of the same provider, to play the patient.")] = None,
    parallel: Annotated[int, Option(min=1, max=64, help="Conversations at once.")] = 4,
    out: Annotated[Path, Option(help="The folder for the report, the JSON and the failures.")] = Path("evaluation"),
    list_tasks: Annotated[bool, Option("--list", help="Show the tasks and play none.")] = False,
) -> None:
    """Play simulated patients against the configured model, or guided mode, and grade how each conversation ends.

    Exits with 1 after any wrong booking, wrong change or false confirmation of either.
    No real agenda, calendar or WTS account is touched.
    """
    from otimus.testing.evaluation import EvaluationSetup, draw_tasks, expected, figures

    if hostile and (guided or patient_model):
        raise BadParameter("--hostile goes with neither --guided nor --patient-model")
    settings = load_settings()
    file = clinic_file(clinic) if clinic else settings.clinic or EXAMPLE_CLINIC
    if file.is_dir():
        raise StartError(f"{file} is a folder. Name the clinic to evaluate: otimus eval {file / 'NAME.yaml'}")
    loaded = load_clinic(file)
    note_console_edits(settings, file)
    setup = EvaluationSetup(
        loaded,
        (today or datetime.now(loaded.zone)).date(),
        seed=seed,
        rounds=rounds,
        k=k,
        only=only or (),
        agent="hostile" if hostile else "guided" if guided or not settings.openai_api_key else settings,
        player=(settings, patient_model) if patient_model else None,
    )
    if list_tasks:
        for task in asyncio.run(draw_tasks(setup)):
            echo(f"{task.id}\t{expected(task)}")
        return
    logging.getLogger("reception").setLevel(logging.ERROR)  # what it would warn of is in the report
    with _writing(out):  # first, so that a folder that cannot be written is not found out in an hour
        out.mkdir(parents=True, exist_ok=True)
    runs = asyncio.run(_play(setup, parallel))
    _show(setup, runs)
    _save(setup, runs, out, file)
    raise Exit(1 if figures(runs).harmful else 0)


async def _play(setup: "EvaluationSetup", parallel: int) -> list["Run"]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    from otimus.testing import evaluation

    tasks, failed = await evaluation.draw_tasks(setup), []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[failed]} failed"))
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bar = progress.add_task("Conversations", total=len(tasks) * setup.k, failed=0)

        def done(run: "Run") -> None:
            failed.append(bool(run.findings))
            progress.update(bar, advance=1, failed=sum(failed))

        return await evaluation.evaluate(setup, tasks, parallel=parallel, done=done)


def _show(setup: "EvaluationSetup", runs: Sequence["Run"]) -> None:
    from otimus.testing.evaluation import figures

    method, total = setup.method, figures(runs)
    echo(f"{method['clinic']}: {total.tasks} tasks × {setup.k} runs, seed {setup.seed}, from {setup.today}")
    echo(f"Agent: {method['agent']}. Patient: {method['patient']}.\n")
    for label, value in total.rows():
        echo(f"  {label:<30}{value}")
    failures = [run for run in runs if run.findings]
    echo()
    for run in failures[:_FAILURES_SHOWN]:
        echo(f"Failed: {run.name} ({', '.join(dict.fromkeys(finding.fault for finding in run.findings))})")
    if len(failures) > _FAILURES_SHOWN:
        echo(f"... and {len(failures) - _FAILURES_SHOWN} more.")


def _save(setup: "EvaluationSetup", runs: Sequence["Run"], out: Path, file: Path) -> None:
    from otimus.testing.evaluation import as_html, as_json, as_script
    from otimus.testing.replay import SUFFIX, write_script

    _write(out / "results.json", json.dumps(as_json(setup, runs), ensure_ascii=False, indent=1))
    _write(out / "report.html", as_html(setup, runs))
    echo(f"Report: {out / 'report.html'}")
    folder, clinic = out / "failures", None if file == EXAMPLE_CLINIC else str(file.resolve())
    for stale in folder.glob(f"*{SUFFIX}"):
        if stale.read_text(encoding="utf-8", errors="replace").startswith(_SAVED):
            stale.unlink()
    scripts = {run.name: script for run in runs if run.findings and (script := as_script(setup.clinic, run, clinic))}
    for name, script in scripts.items():
        _write(folder / f"{name}{SUFFIX}", _SAVED + write_script(script))
    if scripts:
        echo(f"Play the failures again: otimus replay {folder}")


def _write(file: Path, text: str) -> None:
    with _writing(file):
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")


@contextmanager
def _writing(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StartError(f"{place} cannot be written: {error.strerror}") from None
