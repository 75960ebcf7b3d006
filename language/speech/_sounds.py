"""Names that a phone line garbles: "inímedo" for Unimed."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from language._text import fold

_CONFUSED = str.maketrans("eyowmtpfzckq", "iiuundbvsggg", "h")
_INTRODUCES = re.compile(r".*\b(?:conv\w+|plano|pel[ao])\b")
_SAYS_NOTHING = frozenset({"saude", "meu", "minha", "mesmo", "nao", "uma", "tenho", "nome"})
_MOST_WORDS, _SHORTEST, _ALIKE = 4, 4, 70


def guess_insurer(text: str, insurers: Mapping[str, Sequence[str]]) -> str:
    """The insurer whose name or alias sounds most like her answer. Empty if none is near, or two are as near."""
    said = _sounds(_INTRODUCES.sub("", fold(text)))
    scores = {
        name: max(
            (fuzz.ratio(one, its) for each in (name, *aliases) for its in _sounds(each) for one in said), default=0
        )
        for name, aliases in insurers.items()
    }
    best = [name for name, score in scores.items() if score >= max(_ALIKE, *scores.values())]
    return best[0] if len(best) == 1 else ""


def _sounds(text: str) -> list[str]:
    """Of each word and each pair of words, since a recogniser may split a name or join its parts."""
    words = [word for word in re.findall(r"[a-z]+", fold(text)) if word not in _SAYS_NOTHING][:_MOST_WORDS]
    spellings = (
        re.sub("c(?=[ei])", "s", re.sub("g(?=[ei])", "j", one)) for one in (*words, *map("".join, pairwise(words)))
    )
    return [re.sub(r"(.)\1", r"\1", one.translate(_CONFUSED)) for one in spellings if len(one) >= _SHORTEST]
