"""Reads a patient's words as an answer to a reminder, when that is what they are."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from conversation._outbox import Post
from conversation.notices._open import Open, open_reminders, sent_notices
from conversation.notices._stopping import split_stop
from conversation.notices._wording import describe
from language import fold
from language.intent import Consent, Intent, Proposal, read_consent, read_intents, wants_person
from reception import Handover, Said, Turn
from scheduling import Appointment, CalendarError, Reason, Status, staff_present
from storage import Database, appointments, insert_new, notices, opt_outs, write_audit

_ASIDES = {Intent.PRICE, Intent.PAYMENT, Intent.ADDRESS, Intent.PREPARATION, Intent.DURATION}
_NO_REQUEST = {Intent.GREETING, Intent.THANKS, Intent.QUESTION, Intent.GIVE_UP}
_ALL = re.compile(r"\b(tod[oa]s|tudo|amb[oa]s|(os|as) (dois|duas|tres|\d))\b")
_NUMBERS = ("1|primeir[oa]", "2|segundo", "3|terceir[oa]", *"456789")  # "segunda" is also Monday


@dataclass
class Answer:
    kind: Literal["yes", "no", "which", "unclear"] | None
    """None when she only wants no more reminders."""
    visits: list[list[Appointment]] = field(default_factory=list)
    rest: list[Said] = field(default_factory=list)
    """What else she said or sent, for the agent to answer."""
    wants_another_time: bool = False
    stops: bool = False

    def lines(self, turn: Turn) -> list[str]:
        return [describe(turn.clinic, visit) for visit in self.visits]

    def reply(self, turn: Turn) -> str:
        stopped = turn.text("reminders_stopped") if self.stops else ""
        return f"{self._about_the_visits(turn)}\n\n{stopped}".strip()

    def _about_the_visits(self, turn: Turn) -> str:
        if self.kind == "which":
            options = "\n".join(f"{number}. {line}" for number, line in enumerate(self.lines(turn), 1))
            return turn.text("reminder_which", visits=options)
        return turn.text(f"reminder_{self.kind}", visits="\n".join(self.lines(turn))) if self.kind else ""

    @property
    def confirmed(self) -> list[Appointment]:
        return [exam for visit in self.visits for exam in visit] if self.kind == "yes" else []

    def handover(self, turn: Turn) -> Handover | None:
        if self.kind != "no":
            return None
        reason = Reason.RESCHEDULE if self.wants_another_time else Reason.CANCEL
        words = " / ".join(said.text for said in turn.said)[:500]
        note = "\n".join(
            ["A paciente respondeu ao lembrete que não virá:", *self.lines(turn), f"Ela escreveu: {words}"]
        )
        if len(self.visits) > 1:
            note += "\nHá mais de um horário neste número: confirmem com ela qual é."
        return Handover(
            reason=reason,
            department_id=turn.clinic.transfer.department_for(reason),
            note=note,
            keep_serving=not staff_present(turn.clinic, turn.now),
            appointment_id=self.visits[0][0].id,
        )

    def record(self, connection: Connection, post: Post, turn: Turn, now: datetime) -> bool:
        """False, with nothing written, if the staff have changed one of the visits since it was read."""
        exams = {exam.id: exam.start for visit in self.visits for exam in visit}
        hers = appointments.c.id.in_(exams) & appointments.c.status.in_([Status.BOOKED, Status.CONFIRMED])
        standing = connection.execute(select(appointments.c.id, appointments.c.starts_at).where(hers).with_for_update())
        if {row.id: row.starts_at for row in standing} != exams:
            return False
        if self.stops:
            contact = {"clinic_id": turn.clinic.id, "contact_key": turn.contact.key}
            insert_new(connection, opt_outs, contact | {"since": now})
        if self.kind == "yes":
            connection.execute(appointments.update().where(hers).values(status=Status.CONFIRMED.value))
        for exam in self.confirmed:
            if exam.status is not Status.CONFIRMED:
                write_audit(connection, turn.clinic.id, "Paciente", "mark", now, f"appointment:{exam.id}", "Confirmado")
            if exam.external_id:
                agreed = {"appointment": exam.id, "start": exam.start.isoformat(), "contact_key": exam.contact_key}
                post.put("confirmation", agreed)
        for first, *_ in self.visits:
            told = (notices.c.appointment_id == first.id) & (notices.c.starts_at == first.start)
            change = {"answer": self.kind} if self.kind in ("yes", "no") else {"asked_at": now}
            connection.execute(notices.update().where(told, notices.c.kind == "reminder"), change)
        return True


async def read_answer(database: Database, turn: Turn, *, noticed: bool) -> Answer | None:
    """Also voids the last reply as the thing answered, if a notice has followed it. `noticed`: she may have had one."""
    sent, other_at = await database.read(sent_notices, turn) if noticed else ([], None)
    if turn.previous_reply_at and any(row.sent_at >= turn.previous_reply_at for row in sent):
        turn.previous_reply_at = None
    stops, burst = split_stop(turn.said)
    text = "\n".join(said.text for said in burst)
    try:
        answer = _read_about(turn, text, await open_reminders(turn, sent, other_at)) if burst else None
    except CalendarError:
        answer = None  # the agent meets the same failure, and transfers
    if stops:
        turn.previous_reply_at = None  # a yes beside it is not all that she said
        asks_more = set(read_intents(text)) - _NO_REQUEST or wants_person(text)
        answer = replace(answer or Answer(None, rest=burst if asks_more else []), stops=True)
    if answer and answer.kind in ("yes", None):
        unread = [said for said in burst if not said.text and said.kind != "sticker" and said not in answer.rest]
        answer.rest = [*answer.rest, *unread]
    return answer


def _read_about(turn: Turn, text: str, waiting: list[Open]) -> Answer | None:
    if quotes := [said.quote for said in turn.said if said.quote]:
        if quoted := [each for each in waiting if each.visit[0].id in {quote.reminded for quote in quotes}]:
            return _read_quoting(turn, text, quoted)
        if not any(quote.is_latest for quote in quotes) and "confirm" not in fold(text):
            return None
    if latest := [each for each in waiting if each.is_latest]:
        return _read(turn, text, latest)
    # After other talk, only a word that can mean nothing else confirms.
    if waiting and not turn.facts.draft.wanted and not turn.facts.draft.read_back and "confirm" in fold(text):
        return _read_yes(turn, text, waiting)
    return None


def _read_quoting(turn: Turn, text: str, quoted: list[Open]) -> Answer | None:
    """A reaction can confirm. For anything else she is asked to write."""
    answer = _read(turn, text, [each._replace(was_asked=len(quoted) > 1) for each in quoted])
    if all(said.kind == "reaction" for said in turn.said) and not (answer and answer.kind == "yes"):
        return Answer("unclear", [each.visit for each in quoted])
    return answer


def _read(turn: Turn, text: str, waiting: list[Open]) -> Answer | None:
    visits, intents = [each.visit for each in waiting], read_intents(text)
    refuses = bool({Intent.CANNOT_ATTEND, Intent.CANCEL, Intent.RESCHEDULE} & intents)
    if refuses or (read_consent(text) is Consent.NO and "?" not in text):
        return Answer("no", _named(text, visits) or visits, wants_another_time=Intent.RESCHEDULE in intents)
    if all(each.was_asked for each in waiting) and (chosen := _chosen(text, visits)):
        return Answer("yes", chosen)
    if answer := _read_yes(turn, text, waiting):
        return answer
    opening, *rest = re.split(r"(?<=[.!,\n])\s*", text.strip(), maxsplit=1)
    asides = set(read_intents(rest[0])) - {Intent.QUESTION} if rest else set()
    if asides and asides <= _ASIDES and not re.search(r"\b(mas|se|so)\b", fold(rest[0])):
        answer = _read_yes(turn, opening, waiting)
        return answer and replace(answer, rest=[replace(turn.said[-1], text=rest[0])])
    return None


def _read_yes(turn: Turn, text: str, waiting: list[Open]) -> Answer | None:
    agreed = [each.visit for each in waiting if read_consent(text, _proposal(turn, each.visit)) is Consent.YES]
    everything = _ALL.search(fold(text)) and read_consent(_ALL.sub("", fold(text))) is Consent.YES
    if everything or (len(agreed) > 1 and all(each.was_asked for each in waiting)):
        return Answer("yes", [each.visit for each in waiting])
    return Answer("yes" if len(agreed) == 1 else "which", agreed) if agreed else None


def _chosen(text: str, visits: list[list[Appointment]]) -> list[list[Appointment]]:
    """From a numbered list. Anything more than a choice is left to the agent."""
    words = fold(text)
    if len(words.split()) > 6 or re.search(r"\?|\b(nao|nem|menos|mas)\b", f"{words} {text}"):
        return []
    if _ALL.search(words):
        return visits
    numbered = [visit for visit, way in zip(visits, _NUMBERS, strict=False) if re.search(rf"\b({way})\b", words)]
    return numbered or _named(text, visits)


def _named(text: str, visits: list[list[Appointment]]) -> list[list[Appointment]]:
    words = re.findall(r"\w+", fold(text))
    return [visit for visit in visits if fold(visit[0].patient.name).partition(" ")[0] in words]


def _proposal(turn: Turn, visit: list[Appointment]) -> Proposal:
    names = (name for exam in visit for name in (exam.patient.name, exam.doctor, exam.procedure))
    return Proposal(visit[0].start, tuple(names), turn.today)
