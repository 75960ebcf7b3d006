"""Reads the line: who is in it, and whether and when each may be written to."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, select

from conversation._chats import IS_CHAT, WITH_AGENT
from conversation.notices import FREE_TEXT_WINDOW, daytime_from, is_outside_pilot
from conversation.waitlist._rows import ENTRY, IS_OPEN, OFFER, entry_of, is_same_patient, visit_of
from reception import Question, WaitlistEntry, WaitlistOffer
from scheduling import Clinic, Status, appointments_of, coverage
from storage import appointments, conversations, opt_outs, outbox, pauses, waitlist, waitlist_offers

MOMENT = timedelta(seconds=3)
"""About as long as a turn and its reply take."""
_MID_CONVERSATION = timedelta(minutes=10)
"""For this long after we asked her something, a yes of hers would be to that."""
_STILL_AWAKE = timedelta(minutes=30)
_REST = timedelta(hours=2)
"""After an offer that she did not answer."""
_UNANSWERED = _IN_A_DAY = 3

_CHAT = conversations.c
_REPLYING = exists().where(
    outbox.c.conversation_id == _CHAT.id, outbox.c.kind == "message", outbox.c.due_at.is_not(None)
)
_CHATS = select(
    _CHAT.contact_key,
    _CHAT.last_inbound_at,
    _CHAT.owner,
    _CHAT.owner_since,
    _CHAT.facts["question"].as_string().label("question"),
    (_CHAT.due_at.is_not(None) | _REPLYING).label("is_being_answered"),
).where(_CHAT.last_inbound_at.is_not(None), IS_CHAT)


@dataclass(frozen=True)
class Listed:
    """An open entry."""

    entry: WaitlistEntry
    """Its `offer` is set only while a time is held for her."""
    contact_key: str
    phone: str
    created_at: datetime
    added_by: str
    """Empty when she joined by herself."""
    keeps_at: datetime | None
    held_until: datetime | None
    passed_over: str
    """Why she gets no offers now, for the staff to read. Empty when she does."""
    ready_at: datetime
    """When she may be written to: now, when she has finished talking to us, or in the morning."""
    unwanted: frozenset[datetime]
    """Times that she was offered already, or gave up herself."""

    @property
    def is_waiting(self) -> bool:
        """Whether a free time would go to her."""
        return not (self.passed_over or self.held_until)


def list_entries(connection: Connection, clinic: Clinic, now: datetime, *only: ColumnElement[bool]) -> list[Listed]:
    """In the order in which they are served."""
    ours = (ENTRY.clinic_id == clinic.id, IS_OPEN, *only)
    rows = connection.execute(select(waitlist).where(*ours).order_by(ENTRY.id)).all()
    contacts = select(ENTRY.contact_key).where(*ours).correlate(None)

    def of_these(table: Any) -> tuple[ColumnElement[bool], ...]:
        return table.c.clinic_id == clinic.id, table.c.contact_key.in_(contacts)

    latest_last = _CHATS.where(*of_these(conversations)).order_by(_CHAT.last_inbound_at)
    chats: dict[str, Any] = {chat.contact_key: chat for chat in connection.execute(latest_last)}
    stopped = set(connection.scalars(select(opt_outs.c.contact_key).where(*of_these(opt_outs))))
    is_paused = connection.scalar(select(exists().where(pauses.c.clinic_id == clinic.id)))
    offers: dict[str, list[Row[Any]]] = defaultdict(list)
    made = select(waitlist_offers, ENTRY.contact_key).join(waitlist).where(OFFER.outcome.is_distinct_from("withdrawn"))
    for offer in connection.execute(made.where(*of_these(waitlist))):
        offers[offer.contact_key].append(offer)
    exam, given_up = appointments.c, defaultdict(list)
    cancelled = select(appointments).where(
        exam.status == Status.CANCELLED, exam.starts_at > now, *of_these(appointments)
    )
    for each in appointments_of(clinic, connection.execute(cancelled).all()):
        given_up[each.contact_key].append(each)

    line = []
    for row in rows:
        entry, chat, hers = entry_of(clinic, row), chats.get(row.contact_key), offers[row.contact_key]
        held = next((offer for offer in hers if offer.entry_id == row.id and not offer.ended_at), None)
        if held:
            entry.offer = WaitlistOffer(visit=visit_of(clinic, held), held=held.held, is_latest=False)
        ended = [offer for offer in hers if offer.entry_id == row.id and offer.ended_at]
        gave_up = [each.start for each in given_up[row.contact_key] if is_same_patient(each.patient, entry.patient)]
        if is_paused:
            why = "O assistente está pausado."
        elif row.added_by and row.contact_key in stopped:  # one who joins by herself is asking for offers
            why = "Ela pediu para não receber mensagens automáticas."
        else:
            why = _against_entry(clinic, entry, now) or _out_of_reach(clinic, row.contact_key, chat, now)
        is_awake = chat is not None and now - chat.last_inbound_at < _STILL_AWAKE
        listed = Listed(
            entry=entry,
            contact_key=row.contact_key,
            phone=row.phone,
            created_at=row.created_at,
            added_by=row.added_by,
            keeps_at=row.keeps_at,
            held_until=held.held_until if held else None,
            passed_over=why or ("" if held else _would_pester(row.id, hers, chat, now)),
            ready_at=_done_talking(chat, now) if chat and is_awake else daytime_from(clinic, now),
            unwanted=frozenset([*(offer.starts_at for offer in ended), *gave_up]),
        )
        line.append(listed)
    return line


def _against_entry(clinic: Clinic, entry: WaitlistEntry, now: datetime) -> str:
    if clinic.waitlist is None:
        return "A lista de espera está desligada."
    if entry.keeps and not (clinic.self_service.reschedule and clinic.calendar.moves):
        return "Ela já tem horário, e nesta clínica só a equipe remarca."
    try:
        is_covered = bool(coverage(clinic, entry.request, now.astimezone(clinic.zone).date()).doctors)
    except KeyError:  # the exam, the doctor or the insurer has left the clinic file
        is_covered = False
    return "" if is_covered else "Pelas regras da clínica, o assistente não pode marcar esse atendimento para ela."


def _out_of_reach(clinic: Clinic, contact: str, chat: Row[Any] | None, now: datetime) -> str:
    if is_outside_pilot(clinic, contact):
        return "O número dela não está no piloto."
    if chat and chat.owner not in WITH_AGENT and now - chat.owner_since < timedelta(hours=clinic.transfer.idle_hours):
        return "A conversa dela está com a equipe."
    wrote_lately = chat and now - chat.last_inbound_at < FREE_TEXT_WINDOW
    if not (wrote_lately or (clinic.waitlist and clinic.waitlist.template)):
        return "Ela não escreveu nas últimas 24 horas, e a clínica não tem modelo de mensagem para a lista de espera."
    return ""


def _would_pester(entry_id: int, offers: list[Row[Any]], chat: Row[Any] | None, now: datetime) -> str:
    """`offers` are all that went to her phone."""
    if any(not offer.ended_at for offer in offers):
        return "Há outra oferta esperando resposta neste número."
    unanswered = [
        offer
        for offer in offers
        if offer.outcome == "lapsed" and not (chat and chat.last_inbound_at > offer.created_at)
    ]
    if sum(offer.entry_id == entry_id for offer in unanswered) >= _UNANSWERED:
        return f"Ela não respondeu a {_UNANSWERED} ofertas. Volta a recebê-las quando escrever."
    if any(now - offer.ended_at < _REST for offer in unanswered):
        return "Ela não respondeu à última oferta, há pouco."
    if sum(now - offer.created_at < timedelta(days=1) for offer in offers) >= _IN_A_DAY:
        return f"Ela já recebeu {_IN_A_DAY} ofertas nas últimas 24 horas."
    return ""


def _done_talking(chat: Row[Any], now: datetime) -> datetime:
    if chat.is_being_answered:  # the longer that takes, the rarer the look
        waited: timedelta = now - chat.last_inbound_at
        return now + max(MOMENT, waited / 4)
    return now if chat.question in (None, Question.NOTHING) else max(now, chat.last_inbound_at + _MID_CONVERSATION)
