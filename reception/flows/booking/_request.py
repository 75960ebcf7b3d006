"""The steps that settle what she wants, before any search. Each returns what she must be asked, or None."""

from dataclasses import replace

from language import fold
from language.facts import ForWhom, read_remote, write_list, write_when
from language.intent import Intent
from language.speech import guess_insurer
from reception.flows.booking import _questions
from reception.state import Draft, Person, Question, Reply, Turn
from reception.state.commands import (
    Ask,
    Clarify,
    SetExams,
    Unknown,
)
from reception.wording import write_doctors, write_insurances
from scheduling import coverage


def check_the_move(turn: Turn) -> Reply | None:
    """Ends a move whose visit is gone, and makes a booking of one that she has turned into another visit."""
    draft, moving = turn.draft, turn.moving
    if len(moving) < len(draft.moving):
        turn.dialogue.start_over(draft.what_lasts())
        return Reply(turn.text("changed_meanwhile" if turn.work.appointments is not None else "calendar_is_down"))
    if moving and not draft.series and set(draft.exams) != {one.procedure for one in moving}:
        visit = (one for one in turn.work.appointments or () if one.visit_id == moving[0].visit_id)
        wanted = [one for one in visit if one.procedure in draft.exams]
        if len(wanted) == len(draft.exams) > 0:  # "a audiometria também"
            draft.set({"moving": tuple(one.id for one in wanted)})
    if moving := turn.moving:
        same = Draft.like(moving, draft.pregnancy)
        if _is_her_fuller_name(draft.patient, same.patient):
            draft.set({"patient": same.patient})
        is_the_same = set(draft.exams) == set(same.exams) and draft.follow_up == same.follow_up
        if not is_the_same or draft.patient.name != same.patient.name:
            turn.work.preface.append(turn.text("moving_dropped", start=write_when(moving[0])))
            draft.set({"moving": (), "doctor": "" if draft.doctor == same.doctor else draft.doctor})
    return None


def _is_her_fuller_name(given: Person, booked: Person) -> bool:
    """The staff often book under a short name, and she may give the whole of it while she moves the visit."""
    whole, short = (fold(each.name).split() for each in (given, booked))
    is_a_namesake = bool({"filho", "filha", "junior", "neto", "neta"} & set(whole) - set(short))
    agrees = booked.birth_date in (None, given.birth_date) or given.birth_date is None
    agrees = agrees and (not (given.cpf and booked.cpf) or given.cpf == booked.cpf)
    return whole[:1] == short[:1] and set(short) < set(whole) and agrees and not is_a_namesake


def settle_exam(turn: Turn) -> Reply | None:
    dialogue, draft = turn.dialogue, turn.draft
    if lacking := _questions.unknown_exam(turn, has_others=bool(draft.exams or draft.unclear_exams)):
        return lacking
    if not (draft.exams or draft.unclear_exams) and (implied := _implied_exams(turn)):
        turn.fill(SetExams((implied,)))
    if draft.unclear_exams:
        return _questions.which_exam(turn)
    if draft.exams:
        return None
    if dialogue.question is Question.EXAM and dialogue.misses:
        return _questions.among_all_exams(turn)
    someone_else = draft.for_whom is ForWhom.OTHER or draft.besides
    if dialogue.last_exams and someone_else and dialogue.question not in (Question.SAME_EXAM, Question.EXAM):
        return _questions.same_exam(turn)
    return Reply(turn.text("ask_exam_on_order" if dialogue.attachments else "ask_exam"), Question.EXAM)


def _implied_exams(turn: Turn) -> tuple[str, ...]:
    """What she may mean without naming it: those with a series or a return, or the only one that her doctor does."""
    clinic, draft = turn.clinic, turn.draft
    hers = clinic.doctor(draft.doctor).procedures if draft.doctor else ()
    if draft.series and draft.series.is_explicit:
        return tuple(one.name for one in clinic.procedures if one.series and (one.name in hers or not hers))
    if draft.follow_up:
        return tuple(one.name for one in clinic.procedures if one.follow_up and (one.name in hers or not hers))
    return hers if len(hers) == 1 and turn.dialogue.question is not Question.EXAM else ()


def settle_video(turn: Turn) -> Reply | None:
    draft = turn.draft
    lacking = [name for name in draft.exams if draft.remote and not turn.clinic.procedure(name).remote]
    if lacking:
        draft.set({"remote": False})
    if in_person := [name for name in lacking if not read_remote(name)]:  # a clinic may list a "Teleconsulta" apart
        return Reply(turn.text("only_in_person", exams=write_list(in_person)), Question.INSTEAD)
    return None


def settle_doctor(turn: Turn) -> Reply | None:
    draft = turn.draft
    if draft.unclear_doctors:
        return Reply(turn.text("ask_which_doctor", doctors=write_doctors(draft.unclear_doctors, "ou")), Question.DOCTOR)
    if not turn.has(Unknown("doctor")):
        return None
    team = [one.name for one in turn.clinic.doctors if set(draft.exams) & set(one.procedures)]
    return Reply(turn.text("doctor_unknown", doctors=write_doctors(team, "ou")), Question.DOCTOR) if team else None


def settle_insurance(turn: Turn) -> Reply | None:
    clinic, draft = turn.clinic, turn.draft
    is_unknown, is_insured = turn.has(Unknown("insurance")), turn.has(Clarify("insurance"))
    topics = [each.topic for each in turn.work.commands if isinstance(each, Ask)]
    if len(clinic.insurances) == 1 and not is_unknown:
        draft.set({"insurance": clinic.insurances[0].name})
    elif not (draft.insurance or is_unknown) and clinic.private and _is_only_private(turn):
        draft.set({"insurance": clinic.private.name})
        turn.work.preface.append(_questions.only_private(turn))
    if draft.insurance and (topics or not is_unknown):
        return None
    if turn.on_a_call and (is_unknown or is_insured) and not topics and (guess := _ask_by_sound(turn)):
        return guess
    everyone = write_insurances(clinic, [one.name for one in clinic.insurances])
    if is_unknown:
        offer = _questions.private_instead(turn) if clinic.private else Reply(turn.text("offer_staff"), Question.STAFF)
        problem = "" if Intent.COVERAGE in topics else turn.text("insurance_unknown", insurances=everyone)
        return Reply(f"{problem} {offer.text}", offer.question)
    if draft.uninsured and clinic.private and not is_insured:
        return _questions.private_instead(turn)
    if (is_insured and not topics) or not clinic.private:
        insurers = write_insurances(clinic, [one.name for one in clinic.insurances if not one.private])
        name = "call_name_insurers" if turn.on_a_call and _was_asked_which(turn) else "ask_which_insurance"
        return Reply(turn.text(name, insurances=insurers or everyone), Question.INSURANCE)
    if turn.on_a_call and turn.dialogue.question is Question.INSURANCE and turn.dialogue.misses:
        return Reply(turn.text("call_name_insurers", insurances=everyone), Question.INSURANCE)
    return Reply(turn.text("ask_insurance"), Question.INSURANCE)


def _ask_by_sound(turn: Turn) -> Reply | None:
    insurers = {one.name: one.aliases for one in turn.clinic.insurances}
    if not (name := guess_insurer(" ".join(said.text for said in turn.said), insurers)):
        return None
    turn.dialogue.call.guessed_insurer, turn.dialogue.misses = name, 0
    return Reply(turn.text("call_guess_insurer", insurance=write_insurances(turn.clinic, [name])), Question.INSURANCE)


def _was_asked_which(turn: Turn) -> bool:
    return turn.dialogue.question is Question.INSURANCE and turn.text("ask_insurance") not in turn.dialogue.last_reply


def _is_only_private(turn: Turn) -> bool:
    requests = (replace(turn.request, insurance=one.name, doctor="") for one in turn.clinic.insurances)
    taken = [one.insurance for one in requests if not coverage(turn.clinic, one, turn.today).gap]
    return len(taken) == 1 and turn.clinic.insurance(taken[0]).private
