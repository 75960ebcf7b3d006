"""Takes the calls that LiveKit dispatches, each in a room with one SIP participant."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import aiohttp
import httpx
from livekit import api, rtc
from livekit.agents import AgentServer, AutoSubscribe, JobContext, JobExecutorType, room_io

from calls._call import Call
from calls._service import Service
from calls._speech import Speech

logger = logging.getLogger(__name__)

AGENT_NAME = "otimus"
"""A dispatch rule names it. With a name, the worker joins no other room of the LiveKit project."""
_SERVICE_TIMEOUT = httpx.Timeout(60, connect=2)
_DRAIN_SECONDS = 600
_MOST_CALLS = 10


@dataclass(frozen=True)
class Worker:
    service_url: str
    token: str = field(repr=False)
    open_speech: Callable[[], Speech]
    transport: httpx.AsyncBaseTransport | None = None

    async def serve(self, url: str, key: str, secret: str, *, host: str, port: int) -> None:
        """Until SIGTERM or Ctrl-C, and then until the calls under way have ended.

        Raises `OSError` if the port is taken, and `RuntimeError` once LiveKit has refused it for two minutes.
        """
        # The session says this at every hang-up, of the transcript that it was never given.
        logging.getLogger("livekit.agents").addFilter(lambda record: "skipping user input" not in str(record.msg))
        # Threads share one Whisper and the process's log format. A call takes little CPU, since speech is hosted.
        server = AgentServer(
            ws_url=url,
            api_key=key,
            api_secret=secret,
            host=host,
            port=port,
            job_executor_type=JobExecutorType.THREAD,
            # By default it would turn callers away whenever the machine, which may also run the service, is busy.
            load_fnc=lambda server: len(server.active_jobs) / _MOST_CALLS,
            load_threshold=0.99,
        )
        server.rtc_session(self.answer, agent_name=AGENT_NAME)
        server.on("worker_registered", lambda *_: logger.info("Registered with LiveKit as %r", AGENT_NAME))
        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        running = asyncio.create_task(server.run())
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if not running.done():
            with suppress(TimeoutError):
                await server.drain(_DRAIN_SECONDS)
        await server.aclose()
        await running

    async def answer(self, job: JobContext) -> None:
        await job.connect(auto_subscribe=AutoSubscribe.AUDIO_ONLY)
        caller = await job.wait_for_participant(kind=rtc.ParticipantKind.PARTICIPANT_KIND_SIP)
        sip = caller.attributes  # docs.livekit.io/sip/sip-participant
        headers = {"Authorization": f"Bearer {self.token}"}
        async with httpx.AsyncClient(
            base_url=self.service_url, headers=headers, timeout=_SERVICE_TIMEOUT, transport=self.transport
        ) as http:
            # A dispatch rule that hides the caller's number leaves out both numbers.
            service = Service(http, sip["sip.callID"], sip.get("sip.trunkPhoneNumber", ""), sip.get("sip.phoneNumber"))
            call = Call(service, self.open_speech(), _SipLine(job, caller.identity))
            _follow(job.room, caller.identity, call)
            # Nothing typed in the room is taken for her words, and no transcript is published there.
            options = room_io.RoomOptions(
                participant_identity=caller.identity, text_input=False, text_output=False, close_on_disconnect=False
            )
            try:
                await call.run(room=job.room, room_options=options)
            finally:
                job.shutdown()


def _follow(room: rtc.Room, caller: str, call: Call) -> None:
    @room.on("sip_dtmf_received")
    def press(key: rtc.SipDTMF) -> None:
        if key.participant and key.participant.identity == caller:
            call.listener.press(key.digit)

    @room.on("participant_disconnected")
    def leave(participant: rtc.RemoteParticipant) -> None:
        if participant.identity == caller:
            call.caller_hung_up()

    room.on("disconnected", lambda *_: call.caller_hung_up())


@dataclass
class _SipLine:
    job: JobContext
    caller: str

    async def transfer(self, number: str) -> bool:
        request = api.TransferSIPParticipantRequest(
            room_name=self.job.room.name,
            participant_identity=self.caller,
            transfer_to=f"tel:{number}",
            play_dialtone=True,
        )
        try:
            outcome = await self.job.api.sip.transfer_sip_participant(request)
        except (api.TwirpError, aiohttp.ClientError, TimeoutError) as error:
            cause = error.code if isinstance(error, api.TwirpError) else type(error).__name__
            logger.warning("A transfer failed (%s). The trunk must allow SIP REFER.", cause)
            return False
        # Older servers tell of a failure only by an error, and answer a success with nothing.
        return outcome.status == api.SIPTransferStatus.STS_TRANSFER_SUCCESSFUL or not outcome.ListFields()

    async def drop(self) -> None:
        await self.job.delete_room()
