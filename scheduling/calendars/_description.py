"""An exam as the staff read it in a calendar that takes free text. It has no CPF."""

from scheduling.availability._calendar import Appointment
from scheduling.clinic._catalogue import write_insurance


def title_of(exam: Appointment) -> str:
    marks = [mark for mark, applies in (("retorno", exam.follow_up), ("por vídeo", exam.remote)) if applies]
    what = f"{exam.procedure} ({', '.join(marks)})" if marks else exam.procedure
    return f"{what}: {exam.patient.name}"


def details_of(exam: Appointment) -> str:
    details = {
        "Profissional": exam.doctor,
        "Convênio": write_insurance(exam.insurance, exam.plan),
        "Valor": _price(exam),
        "Telefone": exam.phone,
        "Responsável": exam.patient.guardian,
        "Unidade": exam.unit,
        "Sala": exam.room,
        "Gestação": "gemelar" if exam.twins else "",
    }
    return "\n".join(f"{label}: {value}" for label, value in details.items() if value)


def _price(exam: Appointment) -> str:
    if exam.price is None:
        return ""
    amount = f"R$ {exam.price:.2f}".replace(".", ",")
    return f"a partir de {amount}" if exam.price_from else amount
