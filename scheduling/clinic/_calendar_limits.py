"""Rules of a clinic file that its outside calendar cannot honour."""

from collections.abc import Iterator

from scheduling.clinic._calendar_settings import CalComSettings, FeegowSettings, HttpSettings
from scheduling.clinic._problems import KeyPath, Misplaced
from scheduling.clinic._references import shifts_of
from scheduling.clinic._sections import ClinicSections

_Reason = tuple[str, str]
"""In English and in Portuguese."""

_NO_SEATS = (
    "it says only that a time is taken, and not by how many patients",
    "ela só informa que o horário está ocupado, e não por quantas pessoas",
)
_NO_LOOK_UP = (
    "without calendar.look_up it cannot tell whether the earlier visit was cancelled",
    "ela não informa se o atendimento anterior foi cancelado",
)


def beyond_the_calendar(clinic: ClinicSections) -> Iterator[Misplaced]:
    """The clinic has been linked, and may still hold references that are wrong."""
    if not clinic.calendar.outside:
        return
    reasons = _reasons(clinic)
    for path in _rules_in_use(clinic):
        if reason := reasons.get(str(path[-1])):
            cause = f"the {clinic.calendar.kind} calendar cannot honour this: {reason[0]}"
            yield Misplaced(path, cause, f"A agenda externa não permite esta regra: {reason[1]}.")


def _rules_in_use(clinic: ClinicSections) -> Iterator[KeyPath]:
    for index, procedure in enumerate(clinic.procedures):
        if procedure.staff_only:
            continue
        if procedure.capacity > 1:
            yield "procedures", index, "capacity"
        for key in ("follow_up", "remote", "requires", "series"):
            if getattr(procedure, key):
                yield "procedures", index, key
    for index, doctor in enumerate(clinic.doctors):
        for path, shift in shifts_of(doctor, ("doctors", index)):
            if shift.order_of_arrival:
                yield *path, "order_of_arrival"
    if clinic.booking.guardian_cpf_under_years:
        yield "booking", "guardian_cpf_under_years"


def _reasons(clinic: ClinicSections) -> dict[str, _Reason]:
    """Why not, for each key that this calendar cannot honour."""
    calendar = clinic.calendar
    reasons = {"capacity": _NO_SEATS, "order_of_arrival": _NO_SEATS}
    if isinstance(calendar, CalComSettings):
        reasons["capacity"] = (
            "the seats of an event type share one booking, so otimus could not follow each patient's",
            "no Cal.com, as vagas de uma turma dividem um só agendamento",
        )
        reasons["order_of_arrival"] = (
            "each of its bookings has a time of its own",
            "no Cal.com, todo agendamento tem hora marcada",
        )
    if isinstance(calendar, FeegowSettings):
        reasons["series"] = (
            "it refuses a patient's second appointment with the same professional",
            "o Feegow recusa um segundo agendamento com o mesmo profissional",
        )
        reasons["guardian_cpf_under_years"] = (
            "it finds a patient's record by her CPF, so the child would be booked as her guardian",
            "o Feegow acha o cadastro pelo CPF, e marcaria a criança no nome do responsável",
        )
    if isinstance(calendar, HttpSettings):
        if not calendar.books_several:
            reasons["series"] = (
                "booking a series whole or not at all needs calendar.cancel and several_exams",
                "ela não consegue marcar todas as sessões ou nenhuma",
            )
        book = next((function for function in clinic.functions if function.name == calendar.book), None)
        fields = {"remote": "teleconsulta", "follow_up": "retorno", "guardian_cpf_under_years": "cpf_responsavel"}
        for key, field in fields.items():
            if book and not book.pick({field: ""}):
                reasons[key] = f"add {field} to the schema of {book.name}", f"a função {book.name} não recebe {field}"
        if not calendar.has_look_up:
            reasons |= {"follow_up": _NO_LOOK_UP, "requires": _NO_LOOK_UP}
    return reasons
