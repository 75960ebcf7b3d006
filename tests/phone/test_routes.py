"""The routes as the worker meets them."""

import asyncio

import httpx
import pytest

from otimus.service.app import create_app
from otimus.testing.stage import ADMIN_TOKEN, open_stage
from storage import conversations, inbox, turns
from tests.delivery.setting import NOW, rows
from tests.phone.setting import BOOKING, LINE, MOBILE, clinic_with, row_of, say

START = {"id": "SCL_1", "dialled": LINE, "caller": MOBILE}
SAID = {"id": "u1", "text": "oi", "keyed": False, "heard": True}


async def test_the_routes_exist_only_with_a_token_and_take_no_other():
    async def status(token, given):
        async with open_stage(clinic_with(), now=NOW, calls_token=token) as stage:
            web = httpx.AsyncClient(transport=httpx.ASGITransport(create_app(stage.program)), base_url="http://x")
            headers = {"Authorization": f"Bearer {given}"}
            paths = ["/calls", *(f"/calls/SCL_1/{each}" for each in ("utterances", "silence", "transfer", "end"))]
            body = START | SAID | {"id": "SCL_1", "succeeded": False}
            return {(await web.post(path, json=body, headers=headers)).status_code for path in paths}

    assert await status(None, "None") == {404}
    assert await status("secret", ADMIN_TOKEN) == {401}
    assert await status("secret", "secret") == {200}


async def test_a_call_opens_by_saying_that_it_is_automated(stage):
    answer = (await stage.worker.post("/calls", json=START)).json()
    assert "automático" in answer["say"] and "Clínica Ipê" in answer["say"] and answer["then"] == "listen"
    assert "Ultrassom de mamas" in answer["vocabulary"] and "Particular" in answer["vocabulary"]


async def test_the_dialled_number_picks_the_clinic_and_a_shared_one_picks_none(stage_of):
    other = clinic_with("sul", name="Clínica Sul", channel="+551130009999", calls={"numbers": ["1140042000", LINE]})
    stage = await stage_of(clinic_with(), other)
    assert "Clínica Sul" in (await stage.call(MOBILE, "01140042000")).answers[0].say
    for dialled, cause in ((LINE, "more than one clinic"), ("+551130007777", "no clinic"), ("", "no clinic")):
        refused = await stage.worker.post("/calls", json=START | {"dialled": dialled})
        assert refused.status_code == 404 and cause in refused.text
    assert len(await rows(stage, conversations)) == 1


@pytest.mark.parametrize(
    ("given", "phone"),
    [("5511987654321", MOBILE), ("011987654321", MOBILE), ("anonymous", ""), ("0000000000", ""), (None, "")],
)
async def test_the_caller_id_is_read_as_trunks_write_it(stage, given, phone):
    row = await row_of(stage, await stage.call(given))
    assert (row.phone, row.contact_key) == (phone, phone)


async def test_bad_input_is_refused_with_its_cause_and_stores_nothing(stage):
    await stage.worker.post("/calls", json=START)
    for path, body, status, cause in [
        ("/calls", START | {"id": "a/b"}, 422, "id"),
        ("/calls", [], 422, "body"),
        ("/calls/SCL_1/utterances", SAID | {"text": "52998224725" * 400}, 422, "text"),
        ("/calls/SCL_1/utterances", SAID | {"heard": "yes"}, 422, "heard"),
        ("/calls/SCL_1/utterances", {"id": "u1", "text": "sim"}, 422, "heard"),
        ("/calls/SCL_1/utterances", SAID | {"text": "a" * 2**21}, 413, "1 MiB"),
        ("/calls/SCL_1/transfer", {}, 422, "succeeded"),
        ("/calls/SCL_2/utterances", SAID, 404, "no such call"),
        ("/calls/%00/end", {}, 404, "no such call"),
    ]:
        refused = await stage.worker.post(path, json=body)
        assert refused.status_code == status and cause in refused.text and "52998224725" not in refused.text
    assert await rows(stage, inbox) == []


@pytest.mark.parametrize("text", ['""', '"  "', r'"o\u0000i \ud83d"'])
async def test_an_utterance_with_nothing_to_read_still_gets_a_reply(stage, text):
    await stage.worker.post("/calls", json=START)
    answer = await stage.worker.post("/calls/SCL_1/utterances", content=f'{{"id":"u","heard":true,"text":{text}}}')
    assert answer.json()["say"] and "escrev" not in answer.json()["say"]


async def test_every_request_can_be_repeated_also_at_the_same_moment(stage):
    first, again = await asyncio.gather(*(stage.worker.post("/calls", json=START) for _ in range(2)))
    assert first.json() == again.json()
    caller = await stage.call(MOBILE)
    answers = await asyncio.gather(*(caller.say(BOOKING[0], id="u1") for _ in range(3)))
    await say(stage, caller, BOOKING[1])
    assert {*answers} == {await caller.say(BOOKING[0], id="u1")} and answers[0].say
    assert len(await rows(stage, turns)) == 2
    assert await caller.stay_silent("s1") == await caller.stay_silent("s1")
    assert await caller.hang_up() == await caller.hang_up()
