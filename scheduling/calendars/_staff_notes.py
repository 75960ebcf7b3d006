"""What the staff read when a booking or a change did not end well. A patient never sees these."""

from collections.abc import Iterable

from scheduling.availability._calendar import Appointment, Booking, Change
from scheduling.availability._visits import Slot

SEVERAL_EXAMS = "Nada foi agendado: nesta agenda, a assistente não marca mais de um exame na mesma visita."
ONLY_THE_STAFF = "Nesta agenda, só a equipe faz essa alteração."
BOOKED_BEFORE = "O agendamento foi feito antes de a clínica usar esta agenda."
NEEDS_APPROVAL = "O novo horário precisa de aprovação, então o pedido foi retirado. Se aprovarem, remarquem na agenda."
_DOWN = "A agenda está fora do ar ou recusou o pedido."


def not_booked(why: str = "") -> str:
    return "Nada foi agendado. " + (why or _DOWN)


def not_changed(why: str = "") -> str:
    return "Nada foi alterado. " + (why or _DOWN)


def check(booking: Booking) -> str:
    exams = _listed(slot for visit in booking.sessions.values() for slot in visit.slots)
    return (
        f"A agenda não confirmou se gravou. Antes de marcar de novo, confira se {booking.patient.name} consta em: "
        f"{exams}. Veja também se não há outra pessoa no mesmo horário."
    )


def check_change(change: Change) -> str:
    name, old = change.appointments[0].patient.name, _listed(change.appointments)
    if change.visit is None:
        return f"A agenda não confirmou o cancelamento. Confira se {name} ainda consta, e cancele: {old}."
    new = _listed(slot for visit in (change.visit, *change.later) for slot in visit.slots)
    return (
        f"A agenda não confirmou a remarcação. Confira onde {name} consta, deixe só um dos horários e avise qual. "
        f"Antigo: {old}. Novo: {new}."
    )


def _listed(exams: Iterable[Slot | Appointment]) -> str:
    return "; ".join(f"{e.procedure} com {e.doctor} em {e.start:%d/%m/%Y} às {e.start:%H:%M}" for e in exams)
