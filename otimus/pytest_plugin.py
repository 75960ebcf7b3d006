"""Collects each `*.replay.yaml` as a test, once for each of its modes.

pytest -p otimus.pytest_plugin --clinic clinic.yaml conversations/
"""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from otimus.testing.replay import SUFFIX, Mode, Script, clinic_of, play, read_script
from scheduling import FileError

__all__ = ["pytest_addoption", "pytest_collect_file"]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--clinic", type=Path, help="The clinic file against which conversation scripts are played.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    return _ScriptFile.from_parent(parent, path=file_path) if file_path.name.endswith(SUFFIX) else None


class _ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            script = read_script(self.path)
        except FileError as error:
            raise self.CollectError(str(error)) from None
        for mode in script.played_in:
            yield _Replay.from_parent(self, name=str(mode), script=script)


class _Replay(pytest.Item):
    def __init__(self, *, script: Script, **node: Any) -> None:
        super().__init__(**node)
        self._script = script

    def runtest(self) -> None:
        try:
            clinic = clinic_of(self._script, self.path, self.config.getoption("clinic", None))
            outcome = asyncio.run(play(self._script, clinic, Mode(self.name)))
        except FileError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if outcome.differences:
            pytest.fail(str(outcome), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name} [{self.name}]"
