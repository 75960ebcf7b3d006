import sys
from types import SimpleNamespace

import httpx
import pytest

from conversation.voice import LocalWhisper, NotHeard
from otimus.providers import open_transcriber
from otimus.settings import Settings
from tests.delivery.test_voice import SYLLABLES
from tests.provider.stand_ins.transcriptions import Transcriptions


def transcriber(server, **settings):
    return open_transcriber(Settings(**{"transcriber": "openai", "openai_api_key": "right-key"} | settings), server)


async def advice(transcriber):
    with pytest.raises(NotHeard) as raised:
        await transcriber.transcribe(SYLLABLES, "exames")
    return raised.value.advice


@pytest.mark.parametrize(
    ("settings", "model", "hint", "requests"),
    [
        ({}, b"gpt-transcribe", "languages[]", 2),
        ({"transcriber_model": "whisper-1"}, b"whisper-1", "language", 2),
        ({"openai_base_url": "http://whisper.invalid/v1"}, b"whisper-1", "language", 2),
        ({"transcriber_model": "ouvido"}, b"ouvido", "languages[]", 3),
    ],
)
async def test_each_model_gets_the_language_in_its_own_form(settings, model, hint, requests):
    server = Transcriptions()
    opened = transcriber(server, **settings)
    assert [await opened.transcribe(SYLLABLES, "exames") for _ in range(2)] == ["Sim."] * 2
    assert (server.forms[-1]["model"], server.forms[-1][hint], len(server.forms)) == (model, b"pt", requests)


async def test_what_only_the_operator_can_mend_is_advised_at_once():
    server = Transcriptions()
    assert "Set OTIMUS_TRANSCRIBER_MODEL" in await advice(transcriber(server, transcriber_model="whisper-0"))
    refused = await advice(transcriber(server, openai_api_key="sk-wrong"))
    assert "OPENAI_API_KEY" in refused and "sk-wrong" not in refused
    server.script.append(httpx.Response(429, json={"error": {"code": "insufficient_quota"}}))
    assert "Add credit" in await advice(transcriber(server))


async def test_a_refused_recording_is_advised_only_when_none_gets_through():
    server = Transcriptions()
    opened = transcriber(server)
    server.script += [httpx.Response(400)]
    assert await advice(opened) == ""
    await opened.transcribe(SYLLABLES, "exames")
    server.script += [httpx.Response(400), httpx.Response(200, text="<html>"), httpx.Response(400)]
    assert [bool(await advice(opened)) for _ in range(3)] == [False, False, True]


async def test_a_local_model_is_advised_when_it_does_not_load_and_not_for_one_recording(monkeypatch):
    class WhisperModel:
        def __init__(self, name, **_):
            if name != "small":
                raise ValueError

        def transcribe(self, *_, **__):
            raise RuntimeError

    monkeypatch.setitem(sys.modules, "faster_whisper", SimpleNamespace(WhisperModel=WhisperModel))
    assert "OTIMUS_TRANSCRIBER_MODEL" in await advice(LocalWhisper("smal"))
    assert await advice(LocalWhisper("small")) == ""
