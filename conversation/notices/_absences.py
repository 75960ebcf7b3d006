"""Which visits lie in a period that the staff have blocked."""

from scheduling import AgendaReader, Appointment, Block, Clinic
from storage import Database


async def outside_blocks(
    database: Database, clinic: Clinic, visits: list[list[Appointment]]
) -> list[list[Appointment]]:
    """The visits that no block touches. Give them in order of time."""
    if not visits:
        return []
    blocks = await AgendaReader(database, clinic).blocks(visits[0][0].start.date(), visits[-1][-1].start.date())
    return [visit for visit in visits if not any(_covers(block, exam) for block in blocks for exam in visit)]


def _covers(block: Block, exam: Appointment) -> bool:
    has_room = bool(block.room) and (block.unit, block.room) == (exam.unit, exam.room)
    return (block.doctor == exam.doctor or has_room) and block.start < exam.end and exam.start < block.end
