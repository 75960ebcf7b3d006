"""Appointments and blocks as the staff read them, alike on screen, on paper and in the spreadsheet."""

from collections.abc import Sequence
from datetime import time, timedelta

from language.facts import write_date, write_money, write_time, write_weekday
from otimus.console.staff.sittings import Sitting
from otimus.console.staff.words import count
from scheduling import Appointment, Block, Hold, Visit, Why

WEEKDAYS = ("Seg", "Ter", "Qua", "Qui", "Sex", "Sáb", "Dom")
DETAILS = {
    "name": "nome",
    "cpf": "CPF",
    "cpf_is_guardians": "CPF",
    "birth_date": "nascimento",
    "guardian": "responsável",
    "phone": "telefone",
    "insurance": "convênio",
    "plan": "plano",
    "note": "observação",
}
NO_TIMES = {
    Why.OUTSIDE_WINDOW: "Pela gestação informada, não resta data dentro das semanas em que o exame é feito.",
    Why.PAST: "Não resta horário dentro do prazo do exame.",
    Why.NOT_COVERED: "Ninguém faz isso com esse convênio, profissional e idade, ou dessa forma.",
    Why.NOBODY_WORKS: "Não há escala para isso nos próximos dias.",
    Why.FULL: "A agenda está cheia até onde está aberta.",
}
ABSENCE = {
    "untold": "Falta avisar",
    "no_phone": "Sem telefone",
    "sending": "Enviando o aviso",
    "undelivered": "Aviso não entregue",
    "unanswered": "Não respondeu",
    "answered": "Respondeu, sem novo horário",
    "phoned": "Equipe telefonou",
    "rebooked": "Remarcou",
    "cancelled": "Cancelou",
    "over": "Já passou",
}


def hour(visit: Appointment | Visit | Hold | Sitting) -> str:
    """As in "08:00", or the period when patients are seen as they arrive."""
    return f"{span(visit)}, por ordem de chegada" if visit.by_arrival else write_time(visit.start)


def span(entry: Appointment | Visit | Hold | Sitting) -> str:
    return f"{write_time(entry.start)} às {write_time(entry.end)}"


def kinds(exam: Appointment) -> list[str]:
    flags = {"retorno": exam.follow_up, "por vídeo": exam.remote, "gemelar": exam.twins, "série": exam.series_id}
    return [kind for kind, applies in flags.items() if applies]


def what(exam: Appointment) -> str:
    return f"{exam.procedure} ({', '.join(kinds(exam))})" if kinds(exam) else exam.procedure


def where(exam: Appointment) -> str:
    return "Por vídeo" if exam.remote else " · ".join(filter(None, [exam.unit, exam.room]))


def price(priced: Appointment | Visit) -> str:
    """Empty under an insurer, and when the clinic file has no price."""
    if isinstance(priced, Visit):
        amount, is_least = priced.total, any(slot.price_from for slot in priced.slots)
    else:
        amount, is_least = priced.price, priced.price_from
    if amount is None:
        return ""
    return f"{'a partir de ' if is_least else ''}{write_money(amount)}" if amount else "sem custo"


def grouped(visits: Sequence[Visit]) -> list[tuple[str, list[Visit]]]:
    """Free times under their doctors, place and price."""
    groups: dict[str, list[Visit]] = {}
    for visit in visits:
        shared = [" e ".join(visit.doctors), "por vídeo" if visit.remote else visit.unit, price(visit)]
        groups.setdefault(" · ".join(filter(None, shared)), []).append(visit)
    return list(groups.items())


def places_left(visit: Visit) -> str:
    seats = [slot.seat.left for slot in visit.slots if slot.seat.capacity > 1]
    return count(min(seats), "vaga") if seats else ""


def places(sitting: Sitting) -> str:
    """As in "3 de 4 · 1 vaga"."""
    offered = [f"{sitting.offered} em oferta à lista de espera"] if sitting.offered else []
    left = count(sitting.left, "vaga") if sitting.left else "sem vagas"
    return " · ".join([f"{sitting.taken} de {max(sitting.capacity, sitting.taken)}", *offered, left])


def hours_blocked(part: Block) -> str:
    to_the_end = part.end.date() > part.start.date()
    if part.start.time() == time.min and to_the_end:
        return "o dia todo"
    return f"das {write_time(part.start)} {'até o fim do dia' if to_the_end else f'às {write_time(part.end)}'}"


def period_blocked(parts: Sequence[Block]) -> str:
    """As in "quarta-feira, 03/03/2027, o dia todo" or "de 03/03/2027 a 10/03/2027 (8 dias)"."""
    start, end = parts[0].start, parts[-1].end
    last = (end - timedelta(minutes=1)).date()
    if start.date() == last:
        return f"{write_weekday(last.weekday())}, {write_date(last)}, {hours_blocked(parts[0])}"
    since, until = (f", {write_time(each)}," if each.time() != time.min else "" for each in (start, end))
    days = count(len({part.start.date() for part in parts}), "dia")
    return f"de {write_date(start)}{since} a {write_date(last)}{until.rstrip(',')} ({days})"


def whose(block: Block) -> str:
    return " · ".join(filter(None, [block.doctor, block.room, block.room and block.unit]))
