"""What a clinic holds on one person: her own records, and where else she appears."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import Row

from scheduling import Status


class KeptBecause(StrEnum):
    GUARDIAN = auto()
    """Another person's appointment names her as the guardian."""
    SHARED_PHONE = auto()
    """Another person's appointment has her phone."""
    SHARED_CPF = auto()
    """Another person was booked under her CPF."""
    WAITLIST = auto()
    """Another person's waitlist entry has her phone, and may name her as the guardian."""
    STAFF_NOTE = auto()
    """The note of another person's appointment, or of a block, mentions her."""
    RELATIVES_CONVERSATION = auto()
    """A conversation from her phone is about someone else, and never names her."""
    MENTION = auto()
    """A conversation from another phone has her full name or her phone."""
    OTHER_PHONE = auto()
    """Her CPF was given from another phone. Anyone can type a CPF, so a search by phone does not follow it."""
    NO_CLINIC = auto()
    """A conversation from her phone belongs to no clinic."""
    OPT_OUT = auto()
    """Her phone wants no reminders."""


@dataclass(frozen=True)
class Kept:
    """Data of hers that an erasure leaves."""

    why: KeptBecause
    appointments: Sequence[Row[Any]] = ()
    conversations: Sequence[str] = ()
    phones: Sequence[str] = ()

    def __len__(self) -> int:
        return len(self.appointments) + len(self.conversations) + len(self.phones)


@dataclass(frozen=True)
class Records:
    clinic_id: str
    names: list[str]
    """Each spelling of her name."""
    phones: frozenset[str]
    shared_phones: frozenset[str]
    appointments: Sequence[Row[Any]]
    entries: Sequence[Row[Any]]
    """On the waitlist, open or closed."""
    conversations: frozenset[str]
    shared: frozenset[str]
    """Those of the conversations that may also tell of someone else. They are erased, but not exported."""
    open_requests: frozenset[str]
    """Those of the shared conversations that wait for the staff. The request may be a relative's."""
    calls: frozenset[str]
    """Function calls whose answer quotes the CPF or the phone."""
    opt_outs: frozenset[str]
    """Her phones that want no reminders."""
    elsewhere: Sequence[Kept]
    """Where she appears in records that are not hers."""
    considered: frozenset[int | str]
    """The id of every appointment, conversation and waitlist entry of her phones, whoever's it is."""

    def __bool__(self) -> bool:
        return bool(self.is_erasable or self.opt_outs or self.elsewhere)

    @property
    def is_erasable(self) -> bool:
        return bool(self.appointments or self.entries or self.conversations or self.calls)

    @property
    def appointment_ids(self) -> list[int]:
        return [exam.id for exam in self.appointments]

    @property
    def entry_ids(self) -> list[int]:
        return [entry.id for entry in self.entries]

    def upcoming(self, now: datetime) -> list[Row[Any]]:
        standing = (Status.BOOKED, Status.CONFIRMED)
        return [exam for exam in self.appointments if exam.status in standing and exam.ends_at > now]

    def kept(self, *, with_opt_out: bool = False) -> list[Kept]:
        """All that an erasure leaves. On a shared phone, the wish for no reminders may be a relative's."""
        stopped = self.opt_outs & self.shared_phones if with_opt_out else self.opt_outs
        return [each for each in (*self.elsewhere, Kept(KeptBecause.OPT_OUT, phones=sorted(stopped))) if each]
