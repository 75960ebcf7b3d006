"""The switch for the whole clinic."""

from datetime import datetime
from functools import partial

from sqlalchemy import Connection, select

from conversation import Job
from conversation.operations import pause_clinic, resume_clinic
from conversation.turns import take_up_paused
from otimus.console.staff.context import Action, StaffContext
from storage import pauses


async def paused_since(staff: StaffContext) -> datetime | None:
    rows = await staff.rows(select(pauses.c.since).where(pauses.c.clinic_id == staff.clinic.id))
    return rows[0].since.astimezone(staff.clinic.zone) if rows else None


async def pause(staff: StaffContext) -> None:
    await staff.record(Action.PAUSE, work=partial(pause_clinic, clinic=staff.clinic.id, now=staff.now))


async def resume(staff: StaffContext) -> None:
    """The agent also answers those who wrote during the pause, and whom nobody has taken."""

    def work(connection: Connection) -> list[Job]:
        jobs = take_up_paused(connection, staff.clinic.id, staff.now)
        resume_clinic(connection, staff.clinic.id)
        return jobs

    await staff.record(Action.RESUME, work=work)
