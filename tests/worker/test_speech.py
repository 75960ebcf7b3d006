"""The speech that the settings choose: LiveKit's OpenAI plugin against a stand-in, and espeak-ng."""

import shutil

import httpx
import numpy
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from livekit import rtc
from livekit.agents import APIError, vad

from calls import local_speech
from calls._pauses import pause_after
from calls._service import Answer
from calls._speech import describe
from otimus.service.calls import choose_speech, run_calls
from otimus.settings import Settings, StartError
from tests.provider.stand_ins.transcriptions import Transcriptions

SECOND = rtc.AudioFrame(bytes(48000), 24000, 1, 24000)
LIVEKIT = {"livekit_url": "ws://livekit.invalid", "livekit_api_key": "key", "livekit_api_secret": "secret"}


@pytest.fixture
async def provider():
    transcriptions, spoken = Transcriptions(), []

    async def transcribe(request):
        sent = httpx.Request("POST", str(request.url), headers=dict(request.headers), content=await request.read())
        answer = await transcriptions.handle_async_request(sent)
        return web.json_response(answer.json(), status=answer.status_code)

    async def speak(request):
        spoken.append(await request.json())
        return web.Response(body=bytes(SECOND.data), content_type="audio/pcm")

    app = web.Application()
    app.add_routes([web.post("/v1/audio/transcriptions", transcribe), web.post("/v1/audio/speech", speak)])
    async with TestServer(app) as server:
        yield str(server.make_url("/v1")), transcriptions.forms, spoken


@pytest.mark.parametrize(("model", "hint"), [("gpt-transcribe", "languages[]"), (None, "language")])
async def test_hosted_speech_hears_and_speaks_portuguese(provider, model, hint):
    address, forms, spoken = provider
    speech = choose_speech(Settings(speech_base_url=address, speech_api_key="right-key", speech_transcriber=model))()
    speech.expect("Ultrassom de mamas")

    assert await speech.transcribe([SECOND]) == "Sim."
    assert (forms[0][hint], forms[0]["prompt"]) == (b"pt", b"Ultrassom de mamas")
    assert (await speech.voice.synthesize("Olá!").collect()).duration == pytest.approx(1, abs=0.05)
    assert spoken[0]["input"] == "Olá!" and "português do Brasil" in spoken[0]["instructions"]
    await speech.aclose()


async def test_a_refused_key_is_logged_by_its_status_alone(provider):
    speech = choose_speech(Settings(speech_base_url=provider[0], speech_api_key="wrong-key"))()
    with pytest.raises(APIError) as raised:
        await speech.transcribe([SECOND])
    assert describe(raised.value) == "status 401"
    await speech.aclose()


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
async def test_silero_finds_speech_in_the_local_voice_and_none_in_hiss():
    speech = local_speech(None)
    said = await speech.voice.synthesize("--help Bom dia, como posso ajudar?").collect()
    hiss = numpy.random.default_rng(0).normal(0, 300, said.sample_rate).astype("int16")
    hiss = rtc.AudioFrame(hiss.tobytes(), said.sample_rate, 1, len(hiss))
    stream = speech.detector.stream()
    for frame in (hiss, hiss, said, hiss):
        stream.push_frame(frame)
    stream.end_input()

    [ended] = [event async for event in stream if event.type == vad.VADEventType.END_OF_SPEECH]
    assert ended.speech_duration == pytest.approx(said.duration, abs=0.6)
    await stream.aclose()


@pytest.mark.parametrize(
    ("settings", "missing"),
    [
        (LIVEKIT, "OTIMUS_CALLS_TOKEN"),
        ({"calls_token": "a-token-of-some-length"}, "LIVEKIT_URL"),
        (LIVEKIT | {"calls_token": "a-token-of-some-length", "openai_api_key": "for-chats"}, "OTIMUS_SPEECH_API_KEY"),
    ],
)
async def test_the_worker_names_the_setting_that_it_lacks(settings, missing):
    with pytest.raises(StartError, match=missing):
        await run_calls(Settings(**settings), "127.0.0.1", 0)


@pytest.mark.parametrize(
    ("words", "reply", "seconds"),
    [
        ("Preciso de um ultrassom.", "Como posso ajudar?", 0.8),
        ("Às 10.", "Qual fica melhor?", 0.8),
        ("20 de maio de 1990.", "Qual é a data de nascimento?", 0.8),
        ("529.982.247-25.", "Qual é o CPF?", 0.8),
        ("Não tenho.", "Qual é o CPF?", 0.8),
        ("Sim, mas.", "Posso confirmar?", 3),
        ("Quero marcar com a.", "Como posso ajudar?", 3),
        ("Meu nome é", "Qual é o seu nome?", 3),
        ("Deixa eu ver.", "Qual fica melhor?", 3),
        ("Quinhentos e vinte e nove.", "Qual é o CPF?", 3),
        ("Meu CPF é 529 982.", "Qual é o seu nome?", 3),
        ("19 9987.", "Qual é o seu telefone?", 3),
    ],
)
def test_she_gets_more_time_in_mid_sentence(words, reply, seconds):
    assert pause_after(words, Answer(say=reply, then="listen")) == seconds
