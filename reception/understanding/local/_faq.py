"""Finds the entry of the clinic's FAQ that a question is about, by the words that they share."""

import re
from functools import lru_cache

from language import fold
from scheduling import Clinic

_STEM = 6
_COMMON = frozenset(
    """
    que qual quais como onde quem para pra por com sem uma uns nos nas dos das meu minha seu sua ele ela voce voces
    vcs tem ter pode posso podem precisa preciso devo deve fazer faz fazem fica ficam ser sao esta estou vou vai
    quero queria gostaria saber clinica exame exames consulta ultrassom atende atendem aceita aceitam pelo pela
    levar dia bom boa tarde noite ola sim nao mais muito algum alguma isso esse essa aqui tambem favor dao
    quanto quanta ver
    """.split()  # noqa: SIM905
)
# Everyday words, under the word that a clinic would write.
_SAME = {
    "acompanhante": "marido|espos[oa]|namorad[oa]|companheir[oa]|acompanh\\w+|assistir|familia|sogra",
    "estacionamento": "carro|moto|garagem|manobrista|estacion\\w+",
    "laudo": "resultados?",
    "tempo": "prazo|demora|quando",
    "pronto": "sai|pronta",
    "cadeirantes": "cadeira|rampa|elevador|acessibilidade|escadas?",
    "filmar": "gravar|video|foto\\w*",
    "sexo": "menin[oa]|sexagem",
    "antecedencia": "cedo|antes",
    "menor": "adolescente",
}


def find_answer(clinic: Clinic, text: str, *, at_least: int = 1) -> str:
    """Returns the answer of the one FAQ entry that shares the most words with the text.

    Returns "" on a tie, or when the shared words are too few or too vague.
    """
    said = _stems(text)
    entries = _entries(clinic)
    scored = sorted(((len(said & stems), len(stems), answer) for stems, answer in entries), reverse=True)
    if not scored or (len(scored) > 1 and scored[0][0] == scored[1][0]):
        return ""
    shared, size, answer = scored[0]
    is_telling = shared > 1 or size <= 2 or bool(said & _stems(" ".join(_SAME)) - {"tempo", "pronto", "antece"})
    return answer if shared >= min(at_least, size) and shared and is_telling else ""


@lru_cache(maxsize=256)
def _entries(clinic: Clinic) -> list[tuple[frozenset[str], str]]:
    return [(_stems(entry.question), entry.answer) for entry in clinic.faq]


def _stems(text: str) -> frozenset[str]:
    words = (word for word in re.findall(r"[a-z]{3,}", fold(text)) if word not in _COMMON)
    same = (next((usual for usual, others in _SAME.items() if re.fullmatch(others, word)), word) for word in words)
    return frozenset(word[:_STEM].rstrip("s") if len(word) > 3 else word for word in same)
