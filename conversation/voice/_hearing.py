"""From a voice note's address to what the inbox stores for it."""

import asyncio
import logging
from dataclasses import dataclass
from typing import NamedTuple

from conversation._limits import MESSAGE_CHARACTERS
from conversation.voice._inventions import spoken_words
from conversation.voice._transcribers import NotHeard, Transcriber
from scheduling import Clinic
from wts_client import Files, FileTooLarge, WtsError

logger = logging.getLogger(__name__)

_MOST_BYTES = 5 * 2**20


class Transcript(NamedTuple):
    kind: str
    """With the kind "audio" and no words, the patient is asked to write."""
    words: str = ""
    advice: str = ""
    """For the operator, when the transcriber cannot work until she acts."""


@dataclass(frozen=True)
class Hearing:
    files: Files
    transcriber: Transcriber

    async def hear(self, address: str, clinic: Clinic) -> Transcript:
        from conversation.voice._sound import judge  # NumPy is loaded only by those who transcribe

        try:
            audio = await self.files.download(address, _MOST_BYTES)
            match await asyncio.to_thread(judge, audio):
                case "too long":
                    return Transcript("long_audio")
                case "unreadable":
                    raise NotHeard("it is not Ogg, MP3, WAV or FLAC")
                case "speech" if words := spoken_words(await self.transcriber.transcribe(audio, _vocabulary(clinic))):
                    return Transcript("audio", words.replace("\0", "")[:MESSAGE_CHARACTERS])
            return Transcript("unclear_audio")
        except FileTooLarge:
            return Transcript("long_audio")
        except (WtsError, NotHeard) as error:
            logger.warning("A voice note was not transcribed: %s", error)
            return Transcript("audio", advice=error.advice if isinstance(error, NotHeard) else "")


def _vocabulary(clinic: Clinic) -> str:
    """Whisper leans towards these words, so none of them may be a yes."""
    names = ", ".join(each.name for each in (*clinic.procedures, *clinic.doctors))
    return f"Queria marcar um exame, particular ou pelo convênio: {names[:500]}. Horário, nome, CPF, nascimento."
