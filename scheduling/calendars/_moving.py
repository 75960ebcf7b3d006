"""Moving held exams in an outside calendar, so that the patient ends with one visit: the old or the new.

The new exams are written first. Until all of them are hers, a failure undoes them. Once the mirror has recorded that
they are, the old ones are cancelled, and a failure leaves the move to be finished later.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from scheduling.availability._calendar import Appointment, BookingFailed, CalendarError, Changed, Refused
from scheduling.availability._visits import Why
from scheduling.calendars import _staff_notes
from scheduling.calendars._mirror import Mirror, Move
from scheduling.calendars._remote import IN_FLIGHT, Rejected, Remote, Rescheduler, Taken, Uncertain
from scheduling.calendars._writing import Writer


class Mover:
    def __init__(self, remote: Remote, mirror: Mirror, writer: Writer, clock: Callable[[], datetime]) -> None:
        self._remote = remote
        self._mirror = mirror
        self._writer = writer
        self._clock = clock

    async def finish(self, moves: Sequence[Move], *, again: bool = False) -> Changed | Refused | BookingFailed:
        """`again` says that an earlier attempt may have done any part. An error leaves the outcome unknown."""
        new = [move.new for move in moves]
        written: list[Appointment] = []
        try:
            if rescheduler := self._rescheduler(moves):
                if not again:
                    await rescheduler.reschedule(*moves[0])
            else:
                if not moves[0].is_decided:
                    await self._write_new(moves, written, again=again)
                    await self._mirror.decide(moves)
                elif len(await self._writer.found(new)) < len(new):
                    raise Uncertain("the new time is no longer in the calendar")
                await self._cancel_old(moves, again=again)
        except (Taken, Rejected) as refusal:
            for exam in new if again and self._remote.repeats_safely else written:
                await self._writer.withdraw(exam)
            await self._mirror.settle_moves(moves, [], self._clock())
            if isinstance(refusal, Taken):
                return Refused(Why.TAKEN)
            return BookingFailed(str(refusal), _staff_notes.not_changed(refusal.advice))
        if len(found := await self._writer.found(written or new)) < len(new):
            raise Uncertain("the calendar does not show the new time")
        await self._mirror.settle_moves(moves, found, self._clock())
        return Changed(tuple(await self._mirror.exams([move.old.id for move in moves])))

    async def unfinished(self, ids: Collection[int]) -> list[Move]:
        """The moves of these exams that are still under way."""
        await self.close_abandoned()
        return [move for move in await self._mirror.moves() if move.old.id in ids]

    async def close_abandoned(self) -> None:
        abandoned: dict[str, list[Move]] = defaultdict(list)
        for move in await self._mirror.moves():
            if move.new.created_at and self._clock() - move.new.created_at > IN_FLIGHT:
                abandoned[move.new.series_id].append(move)
        for moves in abandoned.values():
            with suppress(CalendarError, Rejected, Uncertain):  # both times stay taken, which is the safe side
                await self._close(moves)

    async def _write_new(self, moves: Sequence[Move], written: list[Appointment], *, again: bool) -> None:
        """Adds each exam to `written` as it goes, so that the caller can undo them."""
        old = [move.old for move in moves]
        if again and len(await self._writer.found(old)) < len(old):
            raise Uncertain("the visit was changed in the calendar during the move")
        for before, new in moves:
            if again and (found := await self._writer.found([new])):
                written += found
            elif again and not self._remote.repeats_safely:
                raise Uncertain("an earlier attempt is still unsettled")
            else:
                written.append(await self._writer.create(new, again=again))
            if await self._remote.has_overlap(written[-1], but=old):
                raise Taken
            # She would give up a time that is hers for one that may be refused.
            if written[-1].is_pending and not before.is_pending:
                raise Rejected("the new time needs the host's approval", _staff_notes.NEEDS_APPROVAL)

    async def _cancel_old(self, moves: Sequence[Move], *, again: bool) -> None:
        """Raises `Rejected` only while she is sure to have the whole of her old visit."""
        for move in moves:
            try:
                await self._writer.withdraw(move.old)
            except Rejected as refusal:
                if again or move is not moves[0] or not await self._writer.found([move.old]):
                    raise Uncertain(str(refusal)) from None
                raise

    async def _close(self, moves: Sequence[Move]) -> None:
        """End an old move. The staff were asked to check it, so where they left one time, that is the right one."""
        found = {new.id: entry for _, new in moves if (entry := await self._remote.look_up(new))}
        doubled = []
        if not self._rescheduler(moves):
            doubled = [
                (old, new, entry)
                for old, new in moves
                if new.id in found and (entry := await self._remote.look_up(old))
            ]
        goes_on = moves[0].is_decided and len(found) == len(moves)
        for old, new, entry in doubled:
            # Of two times, one that the staff have changed since is the one that they mean.
            if entry.is_at(old) and (goes_on or not found[new.id].is_at(new)):
                await self._writer.withdraw(old)
            else:
                await self._writer.withdraw(replace(new, external_id=found.pop(new.id).id))
        written = [found[new.id].applied_to(new) for _, new in moves if new.id in found]
        await self._mirror.settle_moves(moves, written, self._clock())

    def _rescheduler(self, moves: Sequence[Move]) -> Rescheduler | None:
        """The calendar, if it can make the whole move in one call."""
        remote = self._remote
        return remote if isinstance(remote, Rescheduler) and len(moves) == 1 and remote.reschedules(*moves[0]) else None
