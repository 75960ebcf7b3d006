"""Runs a search or a booking the way a tool does: it always has a result, which is recorded for the trace."""

import logging
from collections.abc import Awaitable
from dataclasses import replace

from reception.flows._handover import hand_over
from reception.state import AskPatient, Code, Refer, Reply, Turn
from reception.state.commands import HandOver
from scheduling import CalendarError, Reason

logger = logging.getLogger(__name__)


async def as_tool(turn: Turn, name: str, arguments: dict[str, str], effect: Awaitable[Reply]) -> Reply:
    """Awaits `effect` and records it as a call of the tool `name`. An exception becomes a question or a transfer."""
    try:
        reply = await effect
    except AskPatient as question:
        reply = question.reply
    except Refer as referral:
        reply = await _refer(turn, referral)
    except CalendarError as error:
        reply = await _refer(turn, Refer(Reason.FAILURE, f"A agenda não respondeu ({error})."))
    except Exception as error:
        if turn.work.writing:
            raise  # it is written ahead, and the next attempt finds out what happened
        logger.exception("A tool failed")
        reply = await _refer(turn, Refer(Reason.FAILURE, f"Erro interno ({type(error).__name__})."))
    if reply.code in (Code.BOOKED, Code.CHANGED, Code.WAITLIST):
        turn.work.news = reply.text.partition("\n")[0]
    turn.work.effects.append({"step": "tool", "name": name, "arguments": arguments, "result": reply.result})
    return reply


async def _refer(turn: Turn, referral: Refer) -> Reply:
    """Transfers the chat for a referral. A failure's cause goes in the staff's note, and is kept from the model."""
    reply = await hand_over(turn, HandOver(referral.reason, referral.detail, referral.about, why=referral.why))
    if referral.reason is Reason.FAILURE:
        return replace(reply, code=Code.FAILURE, report="erro do sistema. A conversa vai para a equipe.")
    return replace(reply, code=Code.REFER, report=referral.detail) if reply.code is Code.TRANSFERRED else reply
