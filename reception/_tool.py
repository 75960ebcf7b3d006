"""What the three tools have in common: they answer with a string, and never raise."""

import logging
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from reception._handover import hand_over
from reception._results import AskPatient, BadCall, Code, Refer, Result
from reception._turn import Turn
from scheduling import CalendarError, Reason

logger = logging.getLogger(__name__)

P = ParamSpec("P")


def answers_as_a_tool(
    work: Callable[Concatenate[Turn, P], Awaitable[Result]],
) -> Callable[Concatenate[Turn, P], Awaitable[str]]:
    @wraps(work)
    async def tool(turn: Turn, /, *args: Any, **kwargs: Any) -> str:
        try:
            result = await work(turn, *args, **kwargs)
        except AskPatient as question:
            result = question.result
        except BadCall as mistake:
            result = Result(Code.INVALID, str(mistake))
        except Refer as referral:
            result = await refer(turn, referral)
        except CalendarError as error:
            result = await refer(turn, Refer(Reason.FAILURE, f"A agenda não respondeu ({error})."))
        except Exception as error:
            if turn.work.writing:
                raise  # the intent is stored, and the next attempt finds out what happened
            logger.exception("A tool failed")
            result = await refer(turn, Refer(Reason.FAILURE, f"Erro interno ({type(error).__name__})."))
        if result.say:
            turn.work.result = result
        return str(result)

    return tool


async def refer(turn: Turn, referral: Refer) -> Result:
    """A failure's cause is for the staff's note alone."""
    accepted = await hand_over(turn, referral.reason, referral.detail, referral.why)
    if referral.reason is Reason.FAILURE:
        return Result(Code.FAILURE, "erro do sistema. A conversa vai para a equipe.")
    return (
        Result(Code.REFER, referral.detail)
        if accepted
        else Result(Code.FAILURE, "a transferência ainda não foi aceita.")
    )
