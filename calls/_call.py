"""One call, from the greeting to the hang-up."""

import asyncio
import logging
from collections.abc import AsyncIterable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from livekit import rtc
from livekit.agents import Agent, AgentSession, ModelSettings
from livekit.agents.utils.audio import audio_frames_from_file
from livekit.agents.voice.agent_session import SessionConnectOptions

from calls._listener import Listener
from calls._service import Answer, Service, ServiceError, Utterance
from calls._speech import PATIENCE, Speech, describe

logger = logging.getLogger(__name__)

# The worker's own sentences, for when the service cannot word one. None says what was or was not done.
_EMERGENCY = "Em caso de emergência, ligue para o SAMU, um nove dois."
WAIT = "Só um momento, por favor."
REPEAT = "Desculpe, não consegui ouvir. Pode repetir?"
CANNOT_HEAR = f"Desculpe, não estou conseguindo ouvir você. Por favor, ligue de novo. {_EMERGENCY}"
UNAVAILABLE = f"Desculpe, o atendimento automático está fora do ar. Por favor, ligue mais tarde. {_EMERGENCY}"
BROKEN = (
    "Desculpe, tive um problema no sistema e não consigo continuar. "
    f"Se você estava marcando ou mudando um horário, fale com a clínica para conferir como ficou. {_EMERGENCY}"
)
_BROKEN_RECORDING = Path(__file__).with_name("broken.ogg")
"""`BROKEN` in the voice pf_dora of Kokoro (Apache-2.0), for when the voice itself fails."""

# In seconds.
_SILENCE = 8
_FIRST_WAIT = 3
_LATER_WAITS = 8
_LONGEST_ANSWER = 50
_LONGEST_VOICE_DELAY = 10
_LONGEST_CALL = 30 * 60
_MOST_REPEATS = 2


class _HungUp(Exception):
    pass


class _VoiceError(Exception):
    pass


class _Receptionist(Agent):
    def __init__(self, listener: Listener) -> None:
        super().__init__(instructions="")
        self._listener = listener
        self.voice_error: Exception | None = None

    async def stt_node(self, audio: AsyncIterable[rtc.AudioFrame], model_settings: ModelSettings) -> None:
        """The session gets no transcript, so it has none to log or upload."""
        await self._listener.listen(audio)

    async def tts_node(self, text: AsyncIterable[str], model_settings: ModelSettings) -> AsyncIterable[rtc.AudioFrame]:
        """Keeps the error, since a speech that the voice failed to say ends like any other."""
        try:
            async for frame in Agent.default.tts_node(self, text, model_settings):
                yield frame
        except Exception as error:
            self.voice_error = error


class Line(Protocol):
    async def transfer(self, number: str) -> bool:
        """Hands the caller to that number, and says whether it worked."""

    async def drop(self) -> None: ...


class Call:
    def __init__(self, service: Service, speech: Speech, line: Line) -> None:
        self._service = service
        self._speech = speech
        self._line = line
        self._changed = asyncio.Event()
        self._hung_up = False
        self._request: asyncio.Task[Answer] | None = None
        self.listener = Listener(speech, self._changed.set)
        self._agent = _Receptionist(self.listener)
        # Left unset, turn and interruption detection would send the audio to LiveKit's cloud.
        self.session: AgentSession[None] = AgentSession(
            stt=speech.transcriber,
            tts=speech.voice,
            vad=None,
            turn_handling={
                "turn_detection": "manual",
                "interruption": {"mode": "vad"},
                "preemptive_generation": {"enabled": False},
            },
            aec_warmup_duration=None,  # it would replace her first seconds with silence
            user_away_timeout=None,
            session_close_transcript_timeout=0,
            tts_text_transforms=None,
            conn_options=SessionConnectOptions(tts_conn_options=PATIENCE),
        )

    async def run(self, **room: Any) -> None:
        """`room` is for `AgentSession.start`. Without it, the session needs an audio input and output of its own."""
        # Left unset, `record` follows the LiveKit project's setting, which may upload audio, transcripts and logs.
        await self.session.start(self._agent, record=False, session_host=False, **room)
        try:
            async with asyncio.timeout(_LONGEST_CALL):
                await self._talk()
        except _HungUp:
            await self._hand_in_last_words()
        except TimeoutError:
            logger.warning("A call was ended after %d minutes", _LONGEST_CALL // 60)
        finally:
            if self._request:
                self._request.cancel()
            await self.session.aclose()
            await self._speech.aclose()
            await self._line.drop()
            with suppress(ServiceError):  # the service ends a stale call by itself
                await self._service.end()

    def caller_hung_up(self) -> None:
        self._hung_up = True
        self._changed.set()

    async def _talk(self) -> None:
        apology = UNAVAILABLE
        try:
            try:
                greeting = await self._ask(self._service.start())
                apology = BROKEN
                await self._converse(greeting)
            except ServiceError as error:
                logger.error("%s", error)
                await self._say(apology)
        except _VoiceError as error:
            logger.error("The voice failed (%s)", error)
            with suppress(_VoiceError):
                await self._say(BROKEN, audio=audio_frames_from_file(str(_BROKEN_RECORDING), sample_rate=8000))

    async def _converse(self, greeting: Answer) -> None:
        self._speech.expect(greeting.vocabulary)
        answer = greeting.model_copy(update={"interruptible": False})  # it tells her that this is a machine
        while True:
            played = await self._say(answer.say, interruptible=answer.interruptible and answer.then == "listen")
            if played:
                self.listener.reply_was_heard(answer)
            match answer.then:
                case "listen":
                    answer = await self._listen(unheard=answer if answer.say and not played else None)
                case "transfer" if answer.transfer_to and await self._line.transfer(answer.transfer_to):
                    with suppress(ServiceError):  # she is with the staff, and must not hear of it
                        await self._service.report_transfer(True)
                    return
                case "transfer":
                    answer = await self._ask(self._service.report_transfer(False))
                case "hang_up":
                    return

    async def _listen(self, unheard: Answer | None) -> Answer:
        """The answer to what she says next, or to her silence.

        Only an utterance tells the service that a reply was cut short. If none follows, that reply is played again.
        """
        for repeats in range(_MOST_REPEATS + 1):
            if repeats:
                await self._say(REPEAT, interruptible=True)
            utterance = await self._next_utterance()
            if utterance is None:
                return unheard or await self._ask(self._service.report_silence())
            if utterance.text:
                return await self._ask(self._service.answer(utterance))
        return Answer(say=CANNOT_HEAR, then="hang_up")

    async def _next_utterance(self) -> Utterance | None:
        deadline = self.listener.now + _SILENCE
        while not (utterance := self.listener.take()):
            if self.listener.is_quiet and self.listener.now >= deadline:
                return None
            await self._wait()
        return utterance

    async def _ask(self, request: Coroutine[None, None, Answer]) -> Answer:
        self.listener.expect_reply()
        self._request = asking = asyncio.create_task(request)
        asking.add_done_callback(lambda _: self._changed.set())
        asked = self.listener.now
        reassure_at = asked + _FIRST_WAIT
        while not asking.done():
            if self.listener.now - asked > _LONGEST_ANSWER:
                raise ServiceError(f"The service took more than {_LONGEST_ANSWER} seconds")
            if self.listener.now >= reassure_at and not self.listener.is_speaking:
                await self._say(WAIT)
                reassure_at = self.listener.now + _LATER_WAITS
            await self._wait()
        return asking.result()

    async def _say(self, text: str, *, interruptible: bool = False, **recording: Any) -> bool:
        """Whether it played to its end. It pauses while she speaks, and goes on if that was only a cough."""
        listener, output = self.listener, self.session.output.audio
        assert output is not None
        while interruptible and not listener.is_quiet:
            if listener.has_interrupted():
                return False
            await self._wait()
        if not text:
            return False
        self._agent.voice_error = None
        speech = self.session.say(text, add_to_chat_ctx=False, **recording)
        speech.add_done_callback(lambda _: self._changed.set())
        deadline = listener.now + _LONGEST_VOICE_DELAY
        try:
            while not speech.done():
                if listener.has_interrupted() and interruptible:
                    return False
                if listener.may_be_interrupting and interruptible:
                    output.pause()
                    deadline = listener.now + _LONGEST_VOICE_DELAY
                else:
                    output.resume()
                if self.session.agent_state == "speaking":
                    deadline = float("inf")
                if listener.now > deadline:
                    raise _VoiceError(f"no sound after {_LONGEST_VOICE_DELAY} seconds")
                await self._wait()
        finally:
            await speech.interrupt()
            output.resume()
        if self._agent.voice_error:
            raise _VoiceError(describe(self._agent.voice_error))
        return True

    async def _wait(self) -> None:
        """Until the next bit of audio, or until something that was started has finished."""
        if not self._hung_up:
            await self._changed.wait()
            self._changed.clear()
        if self._hung_up:
            raise _HungUp

    async def _hand_in_last_words(self) -> None:
        """They may tell of an emergency. They may also be half a sentence, so they agree to nothing."""
        with suppress(ServiceError):
            if self._request:
                await self._request
            if words := await self.listener.last_words():
                await self._service.answer(Utterance(words, keyed=False, heard=False))
