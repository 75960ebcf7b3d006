"""Messages go only where the operator meant them to, and guided mode loads no provider's library."""

import asyncio
import os
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path

import pytest
from langchain_core.messages import HumanMessage, SystemMessage

from model_client import ModelError
from otimus.providers import open_model
from otimus.settings import StartError, load_settings
from tests.delivery.setting import NOW
from tests.provider.stand_ins import Ollama

HELLO = [SystemMessage("regras"), HumanMessage("oi")]
ELSEWHERE = "http://ana:segredo@elsewhere.invalid/v1"


@pytest.fixture
def environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.upper().startswith(("OTIMUS_", "OPENAI_")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)

    def set_(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_


@pytest.mark.parametrize("is_in_file", [False, True])
@pytest.mark.parametrize(("name", "instead"), [("OPENAI_API_BASE", "OPENAI_BASE_URL"), ("OPENAI_PROXY", "HTTPS_PROXY")])
def test_langchains_name_for_a_route_stops_the_start(environment, name, instead, is_in_file):
    if is_in_file:
        Path(".env").write_text(f"{name}={ELSEWHERE}\n")
    else:
        environment(**{name: ELSEWHERE})
    assert load_settings().openai_api_key is None, "guided mode sends nothing, so it starts"
    environment(OPENAI_API_KEY="key", OPENAI_BASE_URL="")
    with pytest.raises(StartError, match=f"{name} .* {instead}") as refusal:
        load_settings()
    assert "segredo" not in str(refusal.value)


async def test_the_base_url_wins_over_langchains_name_for_it(environment):
    provider = Ollama()
    environment(OPENAI_API_KEY=provider.key, OPENAI_BASE_URL=provider.base_url, OPENAI_API_BASE=ELSEWHERE)
    await open_model(load_settings(), lambda: NOW, provider).ask(HELLO, [], "one")
    assert provider.paths == ["chat/completions"]


@pytest.mark.parametrize(("scheme", "method"), [("https", b"CONNECT 127.0.0.1"), ("http", b"POST http://127.0.0.1")])
async def test_the_proxy_that_the_refusal_names_is_used(environment, caplog, scheme, method):
    seen = []

    async def proxy(reader, writer):
        seen.append(await reader.read(64))
        writer.close()

    async with await asyncio.start_server(proxy, "127.0.0.1", 0) as server:
        address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        environment(OPENAI_API_KEY="key", OPENAI_BASE_URL=f"{scheme}://{address}/v1", OTIMUS_MODEL_RETRIES="0")
        environment(**{f"{scheme.upper()}_PROXY": f"http://{address}"})
        async with aclosing(open_model(load_settings(), lambda: NOW)) as model:
            assert not caplog.records
            with pytest.raises(ModelError):
                await model.ask(HELLO, [], "one")
    assert [request[: len(method)] for request in seen] == [method]


def test_the_providers_libraries_are_loaded_only_with_a_model():
    code = "import sys, otimus.wiring; print({'langchain_openai', 'openai'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
