"""The clinic's insurers, procedures and doctors, as the model is told of them."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from prompts._hours import write_hours
from scheduling import Ages, Clinic, Doctor, Insurance, Procedure

_ABOUT_COVERAGE = "cada um vale para todos os convênios, salvo indicação"
_ABOUT_COMPLAINTS = "Queixas que a clínica encaminha a uma especialidade (só estas; não indique nenhuma para outra)"
_ABOUT_THE_OUTLINE = (
    "Os detalhes do que a conversa cita vêm nas notas do sistema. Se o que ela quer não veio, pode existir com outro "
    "nome: chame consultar_horarios com o nome usual, e a ferramenta dá os mais parecidos."
)
_LONGEST_CATALOGUE, _LONGEST_OUTLINE, _LONGEST_NOTE = 9000, 4500, 3500
"""In characters."""
_MOST_LISTED = 8


def catalogue(clinic: Clinic) -> str:
    """A large clinic's is only outlined, and `catalogue_note` gives the part that a conversation touches."""
    return _whole_catalogue(clinic) or _outline(clinic)


def write_ages(ages: Ages) -> str:
    """As in "a partir de 14 anos"; empty when any age will do."""
    if ages.max is None:
        return f"a partir de {ages.min} anos" if ages.min else ""
    return f"de {ages.min} a {ages.max} anos" if ages.min else f"de até {ages.max} anos"


def catalogue_note(clinic: Clinic, names: Iterable[str]) -> list[str]:
    """The entries with these names, and who does each procedure. None when the system prompt has them all."""
    if _whole_catalogue(clinic):
        return []
    entries, lines, size = _entries(clinic), [], 0
    for name in dict.fromkeys(names):
        if name in entries and (size := size + len(entries[name])) <= _LONGEST_NOTE:
            lines.append(entries[name])
    return lines


@lru_cache(maxsize=256)
def _whole_catalogue(clinic: Clinic) -> str:
    """Empty when it is too long to send with every call."""
    doctors = ("; ".join(_doctor(one, len(one.procedures))) for one in clinic.doctors)
    sections = (
        section("Convênios", map(_insurance, clinic.insurances)),
        section(
            f"Procedimentos ({_ABOUT_COVERAGE})", ("; ".join(_procedure(clinic, exam)) for exam in clinic.procedures)
        ),
        section("Médicos (expediente, não horários livres)", doctors),
        section(_ABOUT_COMPLAINTS, (f"{name}: {', '.join(sent)}" for name, sent in clinic.complaints.items())),
    )
    whole = "\n\n".join(filter(None, sections))
    return whole if len(whole) <= _LONGEST_CATALOGUE else ""


def _outline(clinic: Clinic) -> str:
    """The names alone, of the kinds that have room."""
    lines = [_ABOUT_THE_OUTLINE]
    kinds = {
        "Especialidades": clinic.specialities,
        "Convênios": [one.name for one in clinic.insurances],
        "Procedimentos": [one.name for one in clinic.procedures],
        "Médicos": [one.name for one in clinic.doctors],
    }
    room = _LONGEST_OUTLINE
    for title, entries in kinds.items():
        if not (names := "; ".join(entries)):
            continue
        fits = len(names) <= room
        lines.append(f"{title}: {names if fits else f'{len(entries)}, que não cabem aqui'}")
        room -= len(names) if fits else 0
    return section(f"Catálogo ({_ABOUT_COVERAGE})", lines)


@lru_cache(maxsize=256)
def _entries(clinic: Clinic) -> dict[str, str]:
    entries = {one.name: f"Convênio {_insurance(one)}" for one in clinic.insurances}
    entries |= {one.name: "; ".join([*_doctor(one, _MOST_LISTED), *_own_prices(clinic, one)]) for one in clinic.doctors}
    for speciality, complaints in clinic.complaints.items():
        entries[speciality] = f"Queixas que a clínica encaminha a {speciality}: {', '.join(complaints)}"
    for exam in clinic.procedures:
        team = [doctor.name for doctor in clinic.doctors if exam.name in doctor.procedures]
        entry = "; ".join([*_procedure(clinic, exam), f"quem faz: {_some(team, _MOST_LISTED)}"])
        entries[exam.name] = "; ".join(filter(None, (entry, entries.get(exam.name))))  # it may bear a speciality's name
    return entries


def _some(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" e mais {len(names) - most}" if len(names) > most else "")


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(f"- {line}" for line in lines)
    return f"# {title}\n{body}" if body else ""


def _insurance(insurance: Insurance) -> str:
    plans = [
        plan.name + (f" (só {', '.join(only)})" if (only := (plan.procedures or ()) + (plan.doctors or ())) else "")
        for plan in insurance.plans
    ]
    return "; ".join(filter(None, (insurance.name, f"planos: {', '.join(plans)}" if plans else "", insurance.bring)))


def _procedure(clinic: Clinic, exam: Procedure) -> Iterator[str]:
    window, twins, back, first = exam.gestational_window, exam.twins, exam.follow_up, exam.requires
    names = exam.aliases + exam.lay_names
    details = {
        "especialidade": exam.speciality,
        "também dito": ", ".join(names),
        "só a equipe marca": "transfira" if exam.staff_only else "",
        "duração": f"{exam.minutes} min" if exam.minutes else "",
        "particular": write_prices(clinic, exam),
        "também por vídeo": (_price(exam, exam.remote.price) or "mesmo preço") if exam.remote else "",
        "um retorno, com o mesmo médico": back and f"em {back.within_days} dias, {_money(back.price)}",
        "só se marca depois de feito": first
        and first.procedure + (f" (vale {first.within_days} dias)" if first.within_days else ""),
        "série": exam.series and f"até {exam.series.max} sessões de uma vez",
        "turma": f"até {exam.capacity} pessoas" if exam.capacity > 1 else "",
        "gêmeos": f"{exam.minutes_for(True)} min {_money(exam.price_for(True))}" if twins else "",
        "só pelos convênios": ", ".join(exam.insurances or ()),
        "gestação": f"de {_weeks(window.first)} a {_weeks(window.last)}" if window else "",
        "idade": write_ages(exam.ages),
        "pedido médico": "obrigatório" if exam.medical_order else "",
        "precisa de autorização": ", ".join(exam.authorization),
        "preparo": exam.preparation,
    }
    yield exam.name
    yield from (f"{label}: {value}" for label, value in details.items() if value)


def write_prices(clinic: Clinic, exam: Procedure) -> str:
    """The procedure's own price, and after it those of the doctors who have theirs."""
    own = [(one.prices[exam.name], one.name) for one in clinic.doctors if exam.name in one.prices]
    if len(own) > _MOST_LISTED:
        prices = [price for price, _ in own] + ([] if exam.price is None else [exam.price])
        return f"de {_money(min(prices))} a {_money(max(prices))}, conforme o médico"
    return ", ".join(
        filter(None, (_price(exam, exam.price), *(f"com {name} {_price(exam, price)}" for price, name in own)))
    )


def _price(exam: Procedure, amount: Decimal | None) -> str:
    return f"a partir de {_money(amount)}" if exam.price_from and amount else _money(amount)


def _doctor(doctor: Doctor, most_procedures: int) -> Iterator[str]:
    yield f"{doctor.name}: {_some(doctor.procedures, most_procedures)}"
    if doctor.insurances is not None:
        yield f"só {', '.join(doctor.insurances)}"
    if ages := write_ages(doctor.ages):
        yield f"pacientes {ages}"
    for shift in doctor.hours:
        limits = (f"só {_some(names, most_procedures)}" for names in (shift.insurances, shift.procedures) if names)
        weeks = "semanas alternadas" if shift.alternate_weeks_from else ""
        remarks = (
            shift.unit,
            weeks,
            "por ordem de chegada, mas precisa marcar" if shift.order_of_arrival else "",
            *limits,
        )
        yield " ".join((write_hours([shift]), *(f"({remark})" for remark in remarks if remark)))


def _own_prices(clinic: Clinic, doctor: Doctor) -> Iterator[str]:
    if prices := [f"{exam} {_price(clinic.procedure(exam), price)}" for exam, price in doctor.prices.items()]:
        yield f"cobra: {_some(prices, _MOST_LISTED)}"


def _money(amount: Decimal | None) -> str:
    return "" if amount is None else f"R$ {amount:.2f}".replace(".", ",")


def _weeks(days: int) -> str:
    return f"{days // 7} semanas" + (f" e {days % 7} dias" if days % 7 else "")
