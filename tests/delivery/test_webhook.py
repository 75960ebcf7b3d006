import asyncio
import json
from datetime import timedelta

import pytest
from sqlalchemy.exc import OperationalError

from otimus.settings import MAIN_ACCOUNT
from otimus.testing.stage import SECRET
from storage import conversations, inbox
from tests.delivery.setting import EMERGENCY, PERSON, alerts, clinic_with, heard, rows
from tests.web import web_client

URL = f"/webhooks/wts/{SECRET}"


async def test_a_message_delivered_many_times_is_answered_once(stage, chat):
    event = chat.patient_writes("oi")
    await asyncio.gather(stage.post(event), stage.post(event))
    await stage.advance(timedelta(hours=3))
    await stage.post(event)
    await stage.settle()
    assert len(chat.received) == 1


async def test_messages_are_read_in_the_order_written(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    first = chat.patient_writes("queria saber uma coisa")
    stage.clock.now += timedelta(seconds=2)
    await stage.post(chat.patient_writes("sobre o exame"))
    await stage.post(first)
    await stage.settle()
    assert "queria saber uma coisa\nsobre o exame" in heard(model.requests[0])


async def test_a_days_old_message_goes_to_the_staff(stage, chat):
    event = chat.patient_writes("quero marcar")
    stage.clock.now += timedelta(days=4)
    await stage.post(event)
    await stage.settle()
    assert len(chat.transfers) == 1 and "chegou atrasado" in "".join(chat.notes)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 400),
        (b"", 400),
        (b"7", 400),
        (b"\xff\xfe\x00", 400),
        (b"[" * 40 + b"]" * 40, 400),
        (b"[" * 200_000, 400),
        (b" " * (2**20 + 1), 413),
        (b'{"eventType": "MESSAGE_RECEIVED", "content": {"text": "oi"}}', 400),
        (b'{"eventType": "PAYMENT_NEW", "content": null}', 200),
        (b'{"eventType": ["odd"]}', 200),
        (b"{}", 200),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_bodies_that_hold_no_message(stage, body, status):
    assert (await web_client(stage).post(URL, content=body)).status_code == status
    assert await rows(stage, inbox) == []


async def test_a_wrong_secret_finds_no_route(stage, chat):
    assert (await web_client(stage).post("/webhooks/wts/çé", json=chat.patient_writes("oi"))).status_code == 404
    assert await rows(stage, inbox) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_json_in_its_other_encodings(stage, chat, encoding):
    await web_client(stage).post(
        URL, content=json.dumps(chat.patient_writes("olá"), ensure_ascii=False).encode(encoding)
    )
    assert [row.text for row in await rows(stage, inbox)] == ["olá"]


async def test_nothing_is_acknowledged_that_was_not_stored(stage, chat, monkeypatch):
    async def away(*_, **__):
        raise OperationalError("", {}, OSError())

    monkeypatch.setattr(stage.database, "receive", away)
    assert (await stage.post(chat.patient_writes("oi"))).status_code == 503


@pytest.mark.parametrize("text", [None, "", " ", "\0", "\ud83d", "x" * 100_000, "{start} %s '; --"], ids=range(7))
async def test_odd_text_is_answered(stage, chat, text):
    assert len(await stage.say(chat, text)) == 1


@pytest.mark.parametrize("kind", ["IMAGE", "AUDIO", "VIDEO", "DOCUMENT", "STICKER", "LOCATION", "CONTACT", "HOLOGRAM"])
async def test_every_kind_of_media_is_answered(stage, chat, kind):
    assert len(await stage.say(chat, None, type=kind, status="NEW_STATUS", surprise={"a": 1})) == 1


@pytest.mark.parametrize("transcription", [{"text": "tem exame amanhã?", "processing": False}, "tem exame amanhã?"])
async def test_a_transcript_is_the_patients_words(stage_of, model, transcription):
    stage = await stage_of(model=model)
    await stage.say(stage.wts.open_chat(), None, type="AUDIO", details={"transcription": transcription})
    assert "tem exame amanhã?" in heard(model.requests[0])


async def test_a_transcript_that_is_on_its_way_is_waited_for(stage, chat):
    event = chat.patient_writes(None, type="AUDIO", details={"transcription": {"processing": True}})
    await stage.post(event)
    await stage.advance(timedelta(seconds=6))
    event["content"]["details"]["transcription"] = {"text": EMERGENCY}
    await stage.post(event | {"eventType": "MESSAGE_UPDATED"})
    await stage.settle()
    [reply] = chat.received
    assert "192" in reply


async def test_a_platform_notice_is_not_the_patients_words(stage_of, model):
    stage = await stage_of(model=model)
    chat = stage.wts.open_chat()
    await stage.say(chat, "*Atenção:* este tipo de mensagem não é suportado (131051)")
    await stage.say(chat, "Atenção: meu convênio não é suportado aí?")
    [request] = model.requests
    assert "131051" not in heard(request) and "meu convênio" in heard(request)


@pytest.mark.parametrize("kind", ["TRACK", "TRANSITION", "NOTE"])
async def test_tracking_is_no_attendant(stage, chat, kind):
    await stage.post(chat.attendant_writes("", type=kind))
    assert await stage.say(chat, "oi")


async def test_a_status_update_starts_no_turn(stage, chat):
    await stage.post(chat.patient_writes("oi") | {"eventType": "MESSAGE_UPDATED"})
    await stage.settle()
    assert chat.received == []


async def test_another_channel_leaves_no_trace(stage):
    assert await stage.say(stage.wts.open_chat(channel="+551130009999"), "oi") == []
    assert await rows(stage, conversations) == []


async def test_a_group_is_neither_answered_nor_kept(stage, chat):
    chat.is_group = True
    assert await stage.say(chat, "oi") == await stage.say(chat, "alguém?") == []
    assert await rows(stage, inbox) == []


async def test_a_sender_with_no_phone_is_kept_as_an_id(stage):
    assert await stage.say(stage.wts.open_chat("BR.0000000001"), "oi")
    assert [row.contact_key for row in await rows(stage, conversations)] == ["BR.0000000001"]


async def test_an_event_without_phones_finds_its_clinic_through_the_session(stage_of):
    stage = await stage_of(clinic_with(), clinic_with("lago", name="Clínica Lago", channel="+551130002222"))
    chat = stage.wts.open_chat(channel="+551130002222")
    [reply] = await stage.say(chat, "oi", details={"from": None, "to": None})
    assert "Clínica Lago" in reply
    assert [row.phone for row in await rows(stage, conversations)] == [chat.phone]


async def test_an_event_of_no_known_clinic_is_kept_until_one_is_known(stage_of):
    stage = await stage_of(clinic_with(), clinic_with("lago", channel="+551130002222"))
    chat = stage.wts.open_chat()
    del stage.wts.chats[chat.id]
    assert await stage.say(chat, "quero marcar ultrassom de mamas particular", details={"from": None, "to": None}) == []
    assert alerts(stage, "unknown_channel", clinic="") == 1
    stage.wts.chats[chat.id] = chat
    [reply] = await stage.say(chat, "na sexta")
    assert "05/03" in reply


async def test_a_chatbot_step_and_its_event_are_one_message(stage, chat):
    event = chat.patient_writes("oi")
    step = {
        "sessionId": chat.id,
        "channel": {"key": chat.channel[1:]},
        "contact": {"phonenumber": f"+55|{chat.phone[3:]}", "tags": None},
        "lastMessage": {"id": event["content"]["id"], "type": "TEXT", "text": "oi"},
    }
    await stage.post([step])
    await stage.settle()
    assert len(chat.received) == 1
    await stage.post(event)
    await stage.post(step | {"lastMessage": None})
    await stage.settle()
    assert len(chat.received) == 1


async def test_in_a_chatbot_step_a_text_is_not_taken_for_the_voice_note_that_follows_it(stage, chat):
    voice = {"publicUrl": "https://cdn.wts.chat/a.ogg", "mimeType": "audio/ogg"}
    await stage.post(
        {
            "sessionId": chat.id,
            "channel": {"key": chat.channel[1:]},
            "contact": {"phonenumber": chat.phone},
            "lastMessage": {"id": "m1", "type": "AUDIO", "file": voice},
            "lastMessagesAggregated": {"text": "bom dia", "files": [voice]},
        }
    )
    stored = [(row.kind, row.text, row.media_url) for row in await rows(stage, inbox)]
    assert stored == [("text", "bom dia", None), ("audio", "", voice["publicUrl"])]


@pytest.mark.parametrize("kind", ["CONTACT", "LOCATION"])
async def test_in_a_chatbot_step_a_voice_note_is_kept_when_what_follows_it_has_no_file(stage, chat, kind):
    voice = {"publicUrl": "https://cdn.wts.chat/a.ogg", "mimeType": "audio/ogg"}
    last = {"id": "m1", "type": kind}
    await stage.post({"sessionId": chat.id, "lastMessage": last, "lastMessagesAggregated": {"files": [voice]}})
    assert [row.kind for row in await rows(stage, inbox)] == ["audio", kind.lower()]


async def test_a_transcript_that_comes_during_a_transfer_is_read(stage, chat, monkeypatch):
    note = chat.patient_writes(None, type="AUDIO")
    client = stage.program.services.channels[MAIN_ACCOUNT]
    transfer = client.transfer

    async def transcribed_meanwhile(*arguments):
        note["content"]["details"]["transcription"] = {"text": EMERGENCY}
        await stage.post(note | {"eventType": "MESSAGE_UPDATED"})
        await transfer(*arguments)

    monkeypatch.setattr(client, "transfer", transcribed_meanwhile)
    await stage.post(note)
    assert "192" in (await stage.say(chat, PERSON))[-1]


async def test_a_bad_event_in_a_list_costs_no_other(stage, chat):
    answer = await stage.post([{"eventType": "MESSAGE_RECEIVED", "content": {}}, chat.patient_writes("oi")])
    await stage.settle()
    assert (answer.status_code, len(chat.received)) == (400, 1)
