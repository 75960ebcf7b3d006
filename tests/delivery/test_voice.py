from io import BytesIO

import httpx
import numpy
import pytest
import soundfile

from conversation.voice import RemoteTranscriber
from otimus.settings import MAIN_ACCOUNT
from storage import inbox
from tests.delivery.setting import CONFIRMED, EMERGENCY, alerts, heard, reach_read_back, rows
from wts_client import FILE_ORIGINS, Files

ADDRESS = "https://cdn.wts.chat/note.ogg?Expires=1"
RATE = 8000


def recording(samples, format="OGG", subtype="OPUS"):
    file = BytesIO()
    soundfile.write(file, samples, RATE, format=format, subtype=subtype)
    return file.getvalue()


TIME = numpy.arange(2 * RATE) / RATE
SYLLABLES = recording(0.3 * numpy.sin(2 * numpy.pi * 200 * TIME) * (numpy.sin(2 * numpy.pi * 3 * TIME) > 0))
SILENCE = recording(0 * TIME)
NOISE = recording(numpy.random.default_rng(1).normal(0, 0.1, len(TIME)))


def with_transcriber(stage, transcript, audio=SYLLABLES):
    """Returns the requests that the file host and the transcriber get."""
    requests = []

    def answer(request):
        requests.append(request)
        if request.url.host == "transcriber.example":
            return (
                httpx.Response(transcript)
                if isinstance(transcript, int)
                else httpx.Response(200, json={"text": transcript})
            )
        return audio if isinstance(audio, httpx.Response) else httpx.Response(200, stream=httpx.ByteStream(audio))

    transport = httpx.MockTransport(answer)
    transcriber = RemoteTranscriber("https://transcriber.example/v1", "key", "whisper-1", transport)
    stage.program.services.transcriber = transcriber
    stage.program.services.channels[MAIN_ACCOUNT].files = Files(FILE_ORIGINS, transport)
    return requests


def voice(address=ADDRESS):
    return {"type": "AUDIO", "details": {"file": {"publicUrl": address}}}


async def test_a_voice_note_keeps_its_place_in_a_burst(stage_of, model):
    stage = await stage_of(model=model)
    chat, requests = stage.wts.open_chat(), with_transcriber(stage, "um ultrassom")
    for event in chat.patient_writes("queria"), chat.patient_writes(None, **voice()), chat.patient_writes("na sexta"):
        await stage.post(event)
    await stage.settle()
    assert "queria\num ultrassom\nna sexta" in heard(model.requests[0])
    assert "authorization" not in requests[0].headers and requests[1].url.path == "/v1/audio/transcriptions"
    assert {row.media_url for row in await rows(stage, inbox)} == {None}


async def test_a_spoken_yes_books(stage, chat):
    await reach_read_back(stage, chat)
    with_transcriber(stage, "Sim, pode confirmar.")
    assert CONFIRMED in (await stage.say(chat, None, **voice()))[0]


@pytest.mark.parametrize(
    ("transcript", "audio"),
    [
        ("Sim.", SILENCE),
        ("Sim.", NOISE),
        ("Legendas pela comunidade Amara.org", SYLLABLES),
        ("Ok. Obrigado por assistir!", SYLLABLES),
        ("[Música] ♪", SYLLABLES),
        ("sim, " * 30, SYLLABLES),
    ],
    ids=["silence", "noise", "credits", "sign-off", "music", "loop"],
)
async def test_what_nobody_said_is_no_yes(stage, chat, transcript, audio):
    await reach_read_back(stage, chat)
    with_transcriber(stage, transcript, audio)
    [reply] = await stage.say(chat, None, **voice())
    assert "áudio" in reply and await stage.appointments() == []
    assert (await rows(stage, inbox))[-1].kind == "unclear_audio"


async def test_a_stock_invention_in_wtss_own_transcript_is_dropped_too(stage, chat):
    await stage.say(chat, None, type="AUDIO", details={"transcription": "Legendas pela comunidade Amara.org"})
    assert [(row.kind, row.text) for row in await rows(stage, inbox)] == [("unclear_audio", "")]


async def test_a_spoken_emergency_is_heard_while_an_attendant_has_the_chat(stage, chat):
    await stage.post(chat.attendant_writes("Oi!"))
    with_transcriber(stage, EMERGENCY)
    assert "192" in (await stage.say(chat, None, **voice()))[0]


@pytest.mark.parametrize(
    "address",
    [
        "https://cdn.wts.chat.example/a",
        "http://cdn.wts.chat/a",
        "https://cdn.wts.chat:8443/a",
        "https://cdn.wts.chat@x.example/",
        "http://[",
        "a",
    ],
)
async def test_only_wtss_file_hosts_are_asked(stage, chat, address):
    requests = with_transcriber(stage, "oi")
    assert "escrever" in (await stage.say(chat, None, **voice(address)))[0]
    assert requests == []


@pytest.mark.parametrize(
    ("audio", "kind"),
    [
        (b"OggS" + bytes(6 * 2**20), "long_audio"),
        (recording(numpy.zeros(181 * RATE), "FLAC", "PCM_16"), "long_audio"),
        (b"<html>", "audio"),
        (httpx.Response(302, headers={"Location": "https://x.example/"}), "audio"),
    ],
    ids=["large", "long", "no audio", "redirect"],
)
async def test_what_is_past_the_limits_is_not_transcribed(stage, chat, audio, kind):
    requests = with_transcriber(stage, "oi", audio)
    assert "áudio" in (await stage.say(chat, None, **voice()))[0]
    assert len(requests) == 1 and [row.kind for row in await rows(stage, inbox)] == [kind]


async def test_a_transcriber_that_is_gone_raises_one_alert(stage, chat):
    with_transcriber(stage, 404)
    for _ in range(2):
        await stage.say(chat, None, **voice())
    assert alerts(stage, "transcriber") == 1


async def test_a_transcriber_that_fails_has_her_asked_to_write(stage, chat):
    with_transcriber(stage, 500)
    assert "escrever" in (await stage.say(chat, None, **voice()))[0]
