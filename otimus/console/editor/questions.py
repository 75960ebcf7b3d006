"""What patients asked and the assistant could not answer.

They are read from the turns, so they are exported, expired and erased with their conversations.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select, true

from otimus.console.staff import StaffContext
from spelling import fold_name
from storage import turns

_LATEST = 100
_LONGEST = 300


@dataclass
class OpenQuestion:
    text: str
    at: datetime
    conversation_id: str
    """Where it was last asked."""
    turn_ids: list[int]


async def open_questions(staff: StaffContext) -> list[OpenQuestion]:
    """The latest come first. Those with the same words are one."""
    query = select(*turns.c["id", "conversation_id", "at", "trace"]).order_by(turns.c.id.desc()).limit(_LATEST)
    found: dict[str, OpenQuestion] = {}
    for row in await staff.rows(query.where(turns.c.clinic_id == staff.clinic.id, turns.c.unanswered == true())):
        text = next(step["text"] for step in row.trace if step["step"] == "unanswered")[:_LONGEST]
        question = found.setdefault(fold_name(text), OpenQuestion(text, row.at, row.conversation_id, []))
        question.turn_ids.append(row.id)
    return list(found.values())


async def find_question(staff: StaffContext, turn_id: int) -> OpenQuestion | None:
    return next((question for question in await open_questions(staff) if turn_id in question.turn_ids), None)


async def close_question(staff: StaffContext, turn_id: int) -> None:
    if question := await find_question(staff, turn_id):
        closing = turns.update().where(turns.c.id.in_(question.turn_ids)).values(unanswered=False)
        await staff.database.write(lambda connection: connection.execute(closing))
