"""What Whisper writes when nobody spoke: the credits and sign-offs of the videos that it learned from."""

import re

from language import fold

_STOCK = re.compile(
    r"""amara\W?org | legend(as?|ado|agem)\ (por|pela|de) | (transcricao|traducao)\ (e|por|de)\ (legend|revis)
    | (obrigad[oa]|valeu)\ por\ (assistir|ver\ (o|este|esse)\ video) | ate\ (o|a)\ proxim[oa]\ (video|aula)
    | inscrev\w+(\Wse)?\ no\ (nosso\ |meu\ )?canal | deixe?a?\ (o\ )?(seu\ )?(like|joinha) | ative?a?\ o\ sininho
    | thanks?(\ you)?\ for\ watching | subtitles\ by""",
    re.VERBOSE,
)
_SOUNDS = re.compile(r"\[[^\]]{0,40}\]|\([^)]{0,40}\)|\*[^*]{0,40}\*|[♪♫🎵🎶]")
_LOOP = re.compile(r"\b(\w+(?: \w+){0,7})(?: \1){7,}\b")


def spoken_words(transcript: str) -> str:
    """Empty when nothing in it can be trusted to be the patient's."""
    sentences = re.split(r"(?<=[.!?])\s+", _SOUNDS.sub(" ", transcript).strip())
    kept = " ".join(sentence for sentence in sentences if not _STOCK.search(fold(sentence)))
    words = re.findall(r"\w+", fold(kept))
    # An "ok" beside subtitle credits is as invented as they are.
    beside_stock = len(words) < 4 and any(_STOCK.search(fold(sentence)) for sentence in sentences)
    rest = _LOOP.sub("", " ".join(words)).split()
    return "" if beside_stock or not rest or words == ["musica"] else kept
