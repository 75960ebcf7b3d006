"""After the yes: the one place where a calendar is written, and the confirmation that follows."""

from contextlib import suppress

from language.facts import ForWhom, write_list
from reception._facts import Question, ReadBack
from reception._handover import hand_over_later
from reception._recall import recall
from reception._results import Code, Refer, Result
from reception._staff_note import describe_appointment, staff_note
from reception._tool import answers_as_a_tool
from reception._turn import Intent, Turn
from reception._vacancy import alternatives, is_same_visit, still_free
from reception._wording import write_confirmation
from scheduling import Appointment, Booked, Booking, CalendarError, Failed, Outcome, Reason, Refused, Unknown, Why


async def confirm(turn: Turn, read_back: ReadBack) -> Result | None:
    """None when the visit is no longer exactly what was read back."""
    visit = await still_free(turn, read_back.visit)
    if visit is None:
        made = await turn.calendar.find(_booking(turn, read_back))
        return await _announce(turn, read_back, Booked(made, repeated=True) if made else Refused(Why.TAKEN))
    if not is_same_visit(visit, read_back.visit):
        return None
    read_back = read_back.model_copy(update={"visit": visit})
    turn.facts.draft.read_back = None  # the yes is used up
    if not await turn.ledger(Intent(action="book", data=read_back.model_dump(mode="json"))):
        turn.settle()
        return Result(Code.PENDING, "a paciente escreveu de novo. Nada foi marcado.")
    return await _write(turn, read_back)


@answers_as_a_tool
async def finish_booking(turn: Turn, intent: Intent) -> Result:
    """After a crash. The same key books once, so writing again is safe, as long as what she agreed to still holds."""
    read_back, turn.work.writing = ReadBack.model_validate(intent.data), True
    with suppress(CalendarError):
        if made := await turn.calendar.find(_booking(turn, read_back)):
            if not _is_as_read_back(made, read_back):
                raise Refer(Reason.FAILURE, "O agendamento foi feito, e mudou antes da confirmação.", "why_changed")
            return await _announce(turn, read_back, Booked(made, repeated=True))
        # An outside calendar may be showing the interrupted write itself as busy, and checks the time by itself.
        if turn.clinic.calendar.kind == "builtin":
            visit = await still_free(turn, read_back.visit)
            if visit is None or not is_same_visit(visit, read_back.visit):
                return await _announce(turn, read_back, Refused(Why.TAKEN))
    return await _write(turn, read_back)


def _is_as_read_back(made: tuple[Appointment, ...], read_back: ReadBack) -> bool:
    agreed = [(slot.doctor, slot.start) for slot in read_back.visit.slots]
    return [(exam.doctor, exam.start) for exam in made] == agreed


async def _write(turn: Turn, read_back: ReadBack) -> Result:
    turn.work.writing, booking = True, _booking(turn, read_back)
    is_ahead = read_back.visit.start > turn.now
    outcome = await turn.calendar.book(booking) if is_ahead else Unknown("o horário passou antes da confirmação")
    if isinstance(outcome, Unknown):
        with suppress(CalendarError):
            if made := await turn.calendar.find(booking):
                outcome = Booked(made)
    return await _announce(turn, read_back, outcome)


def _booking(turn: Turn, read_back: ReadBack) -> Booking:
    contact = turn.contact
    return Booking(
        read_back.id, read_back.visit, read_back.patient, contact.key, contact.phone, turn.now, contact.conversation_id
    )


async def _announce(turn: Turn, read_back: ReadBack, outcome: Outcome) -> Result:
    match outcome:
        case Booked():
            await _tell_everyone(turn, read_back, outcome.appointments)
            return Result(Code.BOOKED, "o sistema enviou a confirmação à paciente.")
        case Refused():
            result = await alternatives(turn, turn.text("time_taken"), taken=read_back.visit)
            turn.tell(result)
            return result
        case Failed():
            raise Refer(Reason.FAILURE, f"A agenda recusou o agendamento ({outcome.cause}). {outcome.advice}")
        case Unknown():
            detail = (
                f"Não se sabe se o agendamento foi feito ({outcome.cause}). {outcome.advice or 'Confiram na agenda.'}"
            )
            raise Refer(Reason.FAILURE, detail, "why_unknown_outcome")


async def _tell_everyone(turn: Turn, read_back: ReadBack, made: tuple[Appointment, ...]) -> None:
    facts, draft = turn.facts, turn.facts.draft
    turn.booked = [str(one.id) for one in made]
    paragraphs, question = [write_confirmation(turn, read_back)], Question.NOTHING
    elsewhere = await _from_other_phones(turn, read_back)
    facts.last_exams, draft.choice = read_back.visit.procedures, None
    if turn.clinic.transfer.after_booking:
        await recall(turn)
        hand_over_later(turn, Reason.AFTER_BOOKING, elsewhere, made)
        paragraphs.append("" if draft.for_whom is ForWhom.TWO_PEOPLE else turn.text("after_booking"))
    elif elsewhere or facts.attachments:
        turn.notes.append(staff_note(turn, Reason.AFTER_BOOKING, elsewhere, list(made)))
    following = draft.what_lasts()
    if draft.for_whom is ForWhom.TWO_PEOPLE:
        following = draft.for_the_second_person(read_back)
        paragraphs.append(turn.text("ask_same_exam", exams=write_list(facts.last_exams)))
        question = Question.SAME_EXAM
    facts.start_over(following)
    facts.attachments, facts.searched = 0, ()
    turn.settle(*paragraphs, question=question, author="code")


async def _from_other_phones(turn: Turn, read_back: ReadBack) -> str:
    """For the staff alone: anyone can type a CPF."""
    try:
        same_cpf = await turn.calendar.upcoming_by_cpf(read_back.patient.cpf, turn.now)
    except CalendarError:
        return ""
    others = "; ".join(describe_appointment(one) for one in same_cpf if one.contact_key != turn.contact.key)
    return others and f"Atenção: este CPF também tem agendamento por outro telefone: {others}."
