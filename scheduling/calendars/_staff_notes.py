"""What the staff read when a booking did not end well. A patient never sees these."""

from scheduling.availability._calendar import Booking

SEVERAL_EXAMS = "Nada foi agendado: nesta agenda, a assistente não marca mais de um exame na mesma visita."


def not_booked(why: str = "") -> str:
    return "Nada foi agendado. " + (why or "A agenda está fora do ar ou recusou o pedido.")


def check(booking: Booking) -> str:
    exams = "; ".join(
        f"{s.procedure} com {s.doctor} em {s.start:%d/%m/%Y} às {s.start:%H:%M}" for s in booking.visit.slots
    )
    return (
        f"A agenda não confirmou se gravou. Antes de marcar de novo, confira se {booking.patient.name} consta em: "
        f"{exams}. Veja também se não há outra pessoa no mesmo horário."
    )
