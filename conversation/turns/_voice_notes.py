"""Transcribes a turn's voice notes in their inbox rows, so that each keeps its place in a burst."""

import asyncio

from sqlalchemy import Connection

from conversation._services import Job, Services
from conversation._slots import slot_freed
from conversation.events import advise
from conversation.turns._lease import Lease, patient_messages
from conversation.voice import transcribe
from scheduling import Clinic
from storage import inbox

_MOST_IN_A_TURN = 6


async def transcribe_voice_notes(services: Services, lease: Lease, clinic: Clinic) -> list[Job]:
    """What was heard is stored at once, so that a turn that is dropped does not pay for it twice. Returns alerts."""
    notes = [entry for entry in lease.unread if entry.kind == "audio" and entry.media_url][:_MOST_IN_A_TURN]
    channel, transcriber = services.channels[lease.row.account], services.transcriber
    if not (notes and transcriber):
        return []
    async with slot_freed():
        heard = await asyncio.gather(*(transcribe(channel, transcriber, note.media_url, clinic) for note in notes))

    def store(connection: Connection) -> list[Job]:
        for note, (kind, text, _) in zip(notes, heard, strict=True):
            # WTS's own transcript may have come meanwhile, or she may have deleted it.
            unheard = inbox.update().where(inbox.c.id == note.id, inbox.c.media_url.is_not(None))
            connection.execute(unheard, {"kind": kind, "text": text, "media_url": None})
        same = inbox.select().where(inbox.c.id.in_([entry.id for entry in lease.unread]))
        lease.unread = list(connection.execute(same.order_by(inbox.c.written_at, inbox.c.id)))
        lease.said = patient_messages(connection, lease.row, lease.unread)
        return advise(connection, services, "transcriber", (each.advice for each in heard), clinic.id)

    return await services.database.write(store)
