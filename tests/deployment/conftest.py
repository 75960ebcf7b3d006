import os
import socket

import pytest
from typer.testing import CliRunner

from otimus.cli.main import cli


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("OTIMUS_", "WTS_", "OPENAI_", "REDIS_"))]:
        monkeypatch.delenv(name)
    return tmp_path


@pytest.fixture
def otimus(folder):
    return lambda *arguments, **options: CliRunner().invoke(cli, arguments, catch_exceptions=False, **options)


@pytest.fixture
def dead_port():
    """Ours, with nothing listening."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
