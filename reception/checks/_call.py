"""What a reply may not say on the phone."""

import re

from language import fold
from reception.checks._evidence import Evidence, Objection

_FOR_A_CHAT = re.compile(
    r"\b(?:digit(?:e|ar)|escrev(?:a|er)|responda|clique|por aqui|(?:nest|ness)[ae] (?:conversa|chat)|abaixo:"
    r"|(?:me )?(?:envi|mand)(?:e|a|ar)(?: \w+){0,2} (?:foto|imagem|arquivo|audio|mensagem))\b(?![^.?!]*whatsapp)"
)
_SHE_HAS_NONE = re.compile(
    r"\b(?:nao|nenhuma?|nada|sem)\b[^.?!,]{0,50}\b(?:agendamentos?|(?:marcad|agendad)[ao]s?|cadastro|seu nome)\b"
    r"|\bnao (?:encontr|ach|localiz|vej)\w+ (?:[ao] )?(?:sua|seu)\b"
)
_OF_THIS_BOOKING = re.compile(r"\bainda\b|\b(?:precis|necessari|atend|faz)\w*")


def check_call(text: str, evidence: Evidence) -> Objection | None:
    if not evidence.on_a_call:
        return None
    folded = fold(text)
    if _FOR_A_CHAT.search(folded):
        return Objection("not_spoken", 'É uma ligação: ela não digita nem envia nada. Não diga "por aqui".')
    denials = (one for one in re.split(r"[.?!]", folded) if _SHE_HAS_NONE.search(one))
    if not evidence.knows_her_visits and not all(map(_OF_THIS_BOOKING.search, denials)):
        return Objection("unknown_caller", "Não se sabe se ela tem agendamento. Siga a nota do sistema.")
    return None
