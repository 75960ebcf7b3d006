"""Answers from the clinic file. Each is empty when the file does not say."""

from collections.abc import Callable

from language.intent import Intent
from prompts import write_self_service
from reception.state import Turn
from reception.state.commands import Ask, Named
from reception.wording.answers import _coverage, _exams, _hours, _own_visits, _prices, _services
from reception.wording.answers._subject import exams_in_question

__all__ = ["answer", "exams_in_question"]

_ANSWERS: dict[Intent, Callable[[Turn, Named], str]] = {
    Intent.OWN_APPOINTMENT: _own_visits.appointments,
    Intent.ADDRESS: _own_visits.address,
    Intent.PRICE: _prices.price,
    Intent.BARGAIN: _prices.bargain,
    Intent.PAYMENT: lambda turn, _: turn.clinic.payment,
    Intent.COVERAGE: _coverage.coverage,
    Intent.AUTHORIZATION: _coverage.coverage,
    Intent.PREPARATION: _exams.preparation,
    Intent.DOCUMENTS: _exams.documents,
    Intent.ORDER: _exams.what_to_bring,
    Intent.DURATION: _exams.duration,
    Intent.REMOTE: _exams.video,
    Intent.RETURN_POLICY: _exams.returns,
    Intent.PREREQUISITE: _exams.prerequisites,
    Intent.CLASS_SIZE: _exams.class_size,
    Intent.EXAMS: _services.services,
    Intent.DOCTORS: _services.doctors,
    Intent.WHICH_DOCTOR: _services.referral,
    Intent.MEDICAL_ADVICE: _services.no_medical_advice,
    Intent.OPENING_HOURS: _hours.opening_hours,
    Intent.HOLIDAYS: _hours.holidays,
    Intent.WALK_IN: _hours.order_of_arrival,
    Intent.CANCEL_POLICY: lambda turn, _: write_self_service(turn.clinic, on_a_call=turn.on_a_call),
    Intent.WHY_DATA: lambda turn, _: turn.text("why_documents_are_needed"),
    Intent.IS_ROBOT: lambda turn, _: turn.text("is_robot"),
}


def answer(turn: Turn, ask: Ask) -> str:
    return _ANSWERS[ask.topic](turn, ask.named) if ask.topic in _ANSWERS else ""
