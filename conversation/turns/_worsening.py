"""After an emergency the agent is silent, but the staff must hear if she gets worse."""

import re
from typing import Any

from sqlalchemy import Row

import reception
from conversation._chats import Owner
from language import fold
from reception import Dialogue, Handover, Turn
from scheduling import Reason

_QUOTED = 400
_WORSE = re.compile(
    r"(?<!nao )(?<!nem )\b(pior\w*|aument\w+|agrav\w+|socorro|ajud[ae]\w*|urgente)\b"
    r"|\b(mais|muit[oa]) (forte|frac[ao]|mal|dor|sangue|tont[ao])\b"
    r"|\bnao (\w+ )?(melhor|pass[ao]|par[ao]|aguent|consig|consegu|acord|respond|reag)"
)
_SEEKS_CARE = re.compile(r"pronto.?socorro|(obrigad\w+|valeu) pela ajuda")


def is_worse(turn: Turn) -> bool:
    """Whether, after our guidance, she says that it is worse or goes on. An alert too many costs only a look."""
    if not turn.dialogue.is_alarmed(turn.now) or reception.withdraws_the_alarm(turn):
        return False
    return bool(_WORSE.search(_SEEKS_CARE.sub("", fold(" ".join(said.text for said in turn.said)))))


def was_taken(turn: Turn, chat: Row[Any]) -> bool:
    """Whether an attendant has taken the chat, or written in it, since its last emergency."""
    guidance = turn.dialogue.guidance
    return bool(guidance and chat.owner == Owner.ATTENDANT and chat.owner_since >= guidance[1])


def alert_again(turn: Turn, chat: Row[Any]) -> None:
    """Raises a new emergency if the staff have taken the last one. While that one still waits, adds a note."""
    words = reception.mask(Dialogue(), " ".join(said.text for said in turn.said))[:_QUOTED]
    note = f"🚨 URGENTE: novo relato de emergência.\nEscreveu: “{words}”"
    if not ((guidance := turn.dialogue.guidance) and was_taken(turn, chat)):
        turn.notes.append(note)
        return
    department = turn.clinic.transfer.department_for(Reason.EMERGENCY)
    turn.handover = Handover(reason=Reason.EMERGENCY, department_id=department, note=note, accepted=True)
    turn.dialogue.guidance = (guidance[0], turn.now)
