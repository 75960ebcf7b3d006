"""From a voice note's address to what the inbox stores for it."""

import asyncio
import logging
from dataclasses import dataclass

from conversation._limits import MESSAGE_CHARACTERS
from conversation.voice._inventions import spoken_words
from conversation.voice._transcribers import NotHeard, Transcriber
from scheduling import Clinic
from wts_client import Files, FileTooLarge, WtsError

logger = logging.getLogger(__name__)

_MOST_BYTES = 5 * 2**20


@dataclass(frozen=True)
class Hearing:
    files: Files
    transcriber: Transcriber

    async def hear(self, address: str, clinic: Clinic) -> tuple[str, str]:
        """The message's kind and its words. "audio" with no words has the patient asked to write."""
        from conversation.voice._sound import judge  # NumPy is loaded only by those who transcribe

        try:
            audio = await self.files.download(address, _MOST_BYTES)
            match await asyncio.to_thread(judge, audio):
                case "too long":
                    return "long_audio", ""
                case "unreadable":
                    raise NotHeard("it is not Ogg, MP3, WAV or FLAC")
                case "speech" if words := spoken_words(await self.transcriber.transcribe(audio, _vocabulary(clinic))):
                    return "audio", words.replace("\0", "")[:MESSAGE_CHARACTERS]
            return "unclear_audio", ""
        except FileTooLarge:
            return "long_audio", ""
        except (WtsError, NotHeard) as error:
            logger.warning("A voice note was not transcribed: %s", error)
            return "audio", ""


def _vocabulary(clinic: Clinic) -> str:
    """Whisper leans towards these words, so none of them may be a yes."""
    names = ", ".join(each.name for each in (*clinic.procedures, *clinic.doctors))
    return f"Queria marcar um exame, particular ou pelo convênio: {names[:500]}. Horário, nome, CPF, nascimento."
