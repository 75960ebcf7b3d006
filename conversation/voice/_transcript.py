"""From a voice note's address to what the inbox stores for it."""

import asyncio
import logging
import re
from typing import NamedTuple

from conversation._limits import MESSAGE_CHARACTERS
from conversation.channels.protocol import Channel, ChannelError
from conversation.voice._transcribers import NotHeard, Transcriber
from language import fold
from scheduling import Clinic

logger = logging.getLogger(__name__)

_MOST_BYTES = 5 * 2**20
# What Whisper writes when nobody spoke: the credits and sign-offs of the videos that it learned from.
_HALLUCINATION = re.compile(
    r"""amara\W?org | legend(as?|ado|agem)\ (por|pela|de) | (transcricao|traducao)\ (e|por|de)\ (legend|revis)
    | (obrigad[oa]|valeu)\ por\ (assistir|ver\ (o|este|esse)\ video) | ate\ (o|a)\ proxim[oa]\ (video|aula)
    | inscrev\w+(\Wse)?\ no\ (nosso\ |meu\ )?canal | deixe?a?\ (o\ )?(seu\ )?(like|joinha) | ative?a?\ o\ sininho
    | thanks?(\ you)?\ for\ watching | subtitles\ by""",
    re.VERBOSE,
)
_SOUNDS = re.compile(r"\[[^\]]{0,40}\]|\([^)]{0,40}\)|\*[^*]{0,40}\*|[♪♫🎵🎶]")
_LOOP = re.compile(r"\b(\w+(?: \w+){0,7})(?: \1){7,}\b")


class Transcript(NamedTuple):
    kind: str
    """With the kind "audio" and no words, the patient is asked to write."""
    words: str = ""
    advice: str = ""
    """For the operator, when the transcriber cannot work until she acts."""


async def transcribe(channel: Channel, transcriber: Transcriber, address: str, clinic: Clinic) -> Transcript:
    from conversation.voice._sound import judge  # NumPy is loaded only by those who transcribe

    try:
        if (audio := await channel.download(address, _MOST_BYTES)) is None:
            return Transcript("long_audio")
        match await asyncio.to_thread(judge, audio):
            case "too long":
                return Transcript("long_audio")
            case "unreadable":
                raise NotHeard("it is not Ogg, MP3, WAV or FLAC")
            case "speech" if words := spoken_words(await transcriber.transcribe(audio, vocabulary(clinic))):
                return Transcript("audio", words.replace("\0", "")[:MESSAGE_CHARACTERS])
        return Transcript("unclear_audio")
    except (ChannelError, NotHeard) as error:
        logger.warning("A voice note was not transcribed: %s", error)
        return Transcript("audio", advice=error.advice if isinstance(error, NotHeard) else "")


def vocabulary(clinic: Clinic) -> str:
    """Whisper leans towards these words, so none of them may be a yes."""
    names = ", ".join(each.name for each in (*clinic.procedures, *clinic.doctors))
    payers = ", ".join(each.name.title() for each in clinic.insurances)
    return f"Queria marcar um exame: {names[:500]}. Pelo convênio: {payers[:100]}. Horário, nome, CPF, nascimento."


def spoken_words(transcript: str) -> str:
    """Empty when nothing in it can be trusted to be the patient's."""
    sentences = re.split(r"(?<=[.!?])\s+", _SOUNDS.sub(" ", transcript).strip())
    kept = " ".join(sentence for sentence in sentences if not _HALLUCINATION.search(fold(sentence)))
    words = re.findall(r"\w+", fold(kept))
    # An "ok" beside subtitle credits is as invented as they are.
    beside_hallucination = len(words) < 4 and any(_HALLUCINATION.search(fold(sentence)) for sentence in sentences)
    rest = _LOOP.sub("", " ".join(words)).split()
    return "" if beside_hallucination or not rest or words == ["musica"] else kept
