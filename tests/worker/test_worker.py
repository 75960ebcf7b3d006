"""From LiveKit's job to a call. The room is the SDK's but joins no server, so the tests emit its events."""

import io
import logging
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from livekit import api, rtc
from livekit.agents.testing import fake_job_context

from calls import Call, Worker, _worker
from otimus.service.logs import configure_logs
from otimus.testing.stage import CALLS_TOKEN
from tests.delivery.setting import ANA, PERSON
from tests.worker.conftest import CALLER, DESK, DIALLED
from tests.worker.phone import Phone
from tests.worker.test_call import reach_the_cpf, routes

KEY, SECRET = "APIkey", "a-secret-that-is-long-enough-for-sha256"
ATTRIBUTES = {"sip.callID": "SCL_a1b2", "sip.trunkPhoneNumber": DIALLED, "sip.phoneNumber": CALLER}
HER, SOMEONE_ELSE = SimpleNamespace(identity="sip_caller"), SimpleNamespace(identity="supervisor")
Outcome, Status = api.TransferSIPParticipantResponse, api.SIPTransferStatus


@pytest.fixture
def answer(network, monkeypatch):
    monkeypatch.setattr(rtc.Room, "local_participant", AsyncMock(sid="PA_1", identity="agent", kind=4))

    @asynccontextmanager
    async def answering(attributes=ATTRIBUTES):
        phone = Phone(network)
        monkeypatch.setattr(_worker, "Call", lambda *parts: phone.attach(Call(*parts)))
        with fake_job_context() as job:
            job.job.enable_recording = True  # as a LiveKit Cloud project may ask
            job.wait_for_participant = AsyncMock(return_value=SimpleNamespace(**vars(HER), attributes=attributes))
            job.delete_room, job.shutdown = AsyncMock(), Mock()
            worker = Worker("http://stage.invalid", CALLS_TOKEN, lambda: phone.speech, phone.transport)
            async with phone.answered_by(worker.answer(job)):
                await phone.listen()
                yield phone, job

    return answering


@pytest.mark.parametrize("caller", [CALLER, None])
async def test_the_numbers_come_from_the_sip_participant(answer, caller):
    attributes = {name: value for name, value in (ATTRIBUTES | {"sip.phoneNumber": caller}).items() if value}
    async with answer(attributes) as (phone, _):
        assert phone.requests == [("calls", {"id": "SCL_a1b2", "dialled": DIALLED, "caller": caller})]
        assert "automático" in phone.replies[0].text


async def test_only_her_keys_and_her_leaving_count(answer):
    async with answer() as (phone, job):
        await reach_the_cpf(phone)
        job.room.emit("participant_disconnected", SOMEONE_ELSE)
        for key in f"{ANA.cpf}#":
            job.room.emit("sip_dtmf_received", rtc.SipDTMF(0, "7", SOMEONE_ELSE))
            job.room.emit("sip_dtmf_received", rtc.SipDTMF(0, key, HER))
        assert ANA.name in await phone.listen()

        job.room.emit("participant_disconnected", HER)
        assert await phone.listen() == ""
    assert routes(phone)[-1] == "end"
    job.delete_room.assert_awaited_once()
    job.shutdown.assert_called_once()


async def test_the_session_records_nothing_and_is_told_nothing(answer):
    async with answer() as (phone, job):
        await reach_the_cpf(phone)
        report = job.make_session_report(phone.call.session)
        assert phone.call.session.turn_detection == "manual"
    assert not any(report.options.recording_options.values())
    assert report.audio_recording_path is None
    assert "mamas" not in str(report.to_dict())


@pytest.mark.parametrize(
    ("outcome", "succeeded"),
    [
        (Outcome(transfer_id="t", status=Status.STS_TRANSFER_SUCCESSFUL), True),
        (Outcome(), True),
        (Outcome(transfer_id="t", status=Status.STS_TRANSFER_FAILED), False),
        (Outcome(transfer_id="t", status=Status.STS_TRANSFER_ONGOING), False),
        (None, False),
    ],
)
async def test_a_transfer_goes_through_livekits_api(answer, outcome, succeeded):
    asked = []

    async def transfer(request):
        assert api.TokenVerifier(KEY, SECRET).verify(request.headers["Authorization"].split()[1]).sip.call
        asked.append(api.TransferSIPParticipantRequest.FromString(await request.read()))
        if outcome is None:
            return web.json_response({"code": "permission_denied", "msg": "603 Declined"}, status=403)
        return web.Response(body=outcome.SerializeToString())

    livekit = web.Application()
    livekit.router.add_post("/twirp/livekit.SIP/TransferSIPParticipant", transfer)
    async with (
        TestServer(livekit) as server,
        answer() as (phone, job),
        api.LiveKitAPI(str(server.make_url("")), KEY, SECRET) as job.api,
    ):
        send = job.api.sip.transfer_sip_participant

        async def holding_time(request):
            with phone.working():
                return await send(request)

        job.api.sip.transfer_sip_participant = holding_time
        await phone.say(PERSON)
        assert ("Não consegui passar" in await phone.listen()) != succeeded

    assert [(each.participant_identity, each.transfer_to) for each in asked] == [(HER.identity, f"tel:{DESK}")]
    assert ("transfer", {"succeeded": succeeded}) in phone.requests


@pytest.fixture
def log():
    root, written = logging.getLogger(), io.StringIO()
    handlers, level = root.handlers[:], root.level
    configure_logs("debug", logging.StreamHandler(written))
    yield written
    configure_logs("notset")
    root.handlers[:], root.level = handlers, level


async def test_the_log_holds_neither_her_words_nor_her_number(answer, log):
    async with answer() as (phone, _):
        await reach_the_cpf(phone)
        phone.voice.fails = True  # with an error that quotes the read-back
        await phone.press(f"{ANA.cpf}#")
        while await phone.listen():
            pass
    sdk = logging.getLogger("livekit.agents")
    sdk.warning("failed to synthesize speech: %s", ANA.name, extra={"room": f"call-_{CALLER}_x"})
    logging.getLogger("asyncio").error("Task exception was never retrieved\nfuture: <Task %s>", ANA.name)

    assert "The voice failed (status 400)" in log.getvalue() and "failed to synthesize speech" in log.getvalue()
    assert [secret for secret in ("Ana", "Confer", "mamas", CALLER[3:], ANA.cpf) if secret in log.getvalue()] == []
