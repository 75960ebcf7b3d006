"""`otimus check`, against each provider."""

import pytest

import prompts
from otimus.deployment.checks import check
from otimus.settings import Settings
from scheduling import load_clinic
from tests.delivery.setting import FILE
from tests.provider.stand_ins import Azure, DeepSeek, Gemini, Mistral, Ollama, OpenAI
from tests.provider.stand_ins.base import ASKS_FOR_EXAM, receptionist
from tests.provider.stand_ins.transcriptions import Transcriptions


@pytest.fixture
def findings(tmp_path, no_test_picture):
    async def of(provider, part="model", **values):
        settings = Settings(**{"clinic": FILE, "data_dir": tmp_path} | provider.settings | values)
        found = check(settings, model_transport=provider, transcriber_transport=Transcriptions())
        return [f"{each.verdict}: {each.text} {each.mend}" async for each in found if each.part == part]

    return of


@pytest.mark.parametrize("kind", [OpenAI, Azure, Gemini, DeepSeek, Mistral, Ollama])
async def test_a_sound_model_passes(findings, kind):
    [only] = await findings(kind())
    assert only.startswith("ok")


async def test_the_clinics_own_prompt_is_sent(findings):
    provider = Gemini()
    await findings(provider)
    assert {body["messages"][0]["content"] for body in provider.accepted} == {prompts.system_prompt(load_clinic(FILE))}


async def test_the_model_is_tried_even_with_no_clinic_file(findings):
    provider = OpenAI(model="gpt-4o")
    [only] = await findings(provider, clinic=None)
    assert only.startswith("failed") and "shut it down" in only


async def test_an_announced_shutdown_is_told(findings):
    passed, warning = await findings(OpenAI(model="gpt-4.1-mini"))
    assert passed.startswith("ok") and warning.startswith("warning: gpt-4.1-mini shuts down on 2027-01-14")


@pytest.mark.parametrize(("share", "verdict"), [(0.3, "failed"), (0.6, "failed"), (0.95, "warning")])
async def test_a_context_that_silently_cuts_the_prompt_is_found(findings, share, verdict):
    """The context is a share of the longest request, whatever the prompt's length."""
    roomy = Ollama()
    await findings(roomy)
    longest = max(roomy.tokens(body["messages"], body["tools"]) for body in roomy.accepted)
    [only] = await findings(Ollama(int(longest * share)))
    assert only.startswith(verdict) and "OLLAMA_CONTEXT_LENGTH" in only


async def test_a_model_that_read_everything_and_forgot_is_only_warned_of(findings):
    provider = Ollama()
    provider.script.extend([receptionist([{"role": "user", "content": "mamas"}]), "Não há.", ASKS_FOR_EXAM])
    [only] = await findings(provider)
    assert only.startswith("warning") and "forgot" in only


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({}, ["ok: gpt-transcribe"]),
        ({"transcriber_model": "whisper-1"}, ["ok: whisper-1", "warning: whisper-1 shuts down on 2027-02-26"]),
        ({"transcriber_model": "whisper-0"}, ["failed: whisper-0 failed (HTTP 404)"]),
        ({"transcriber_api_key": "wrong"}, ["failed: gpt-transcribe failed (HTTP 401)"]),
        ({"transcriber_base_url": "http://whisper.invalid"}, ["failed: no audio could be tried"]),
    ],
)
async def test_the_transcriber_is_tried(findings, values, expected):
    found = await findings(OpenAI(), "voice notes", transcriber="openai", **values)
    assert [text[: len(start)] for text, start in zip(found, expected, strict=True)] == expected
