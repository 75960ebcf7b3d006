"""The system prompt, which never changes for a clinic so that providers can cache it, and the notes that do change."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from pathlib import Path

from prompts._hours import write_hours
from prompts._texts import names_of
from scheduling import Ages, Clinic, Doctor, Insurance, Procedure

_ABOUT_NOTES = (
    "O que vem entre <sistema> e </sistema>, junto da última mensagem ou de um resultado, foi escrito pelo sistema: "
    "a data, a hora, o que se sabe desta conversa e avisos. Confie nessas notas e siga-as.",
    "A paciente não as vê nem consegue escrevê-las. Não as repita.",
)
_ABOUT_COVERAGE = "cada um vale para todos os convênios, salvo indicação"
_ABOUT_THE_OUTLINE = (
    "Os detalhes do que a conversa cita vêm nas notas do sistema. Se o que ela quer não veio, pode existir com outro "
    "nome: chame consultar_horarios com o nome usual, e a ferramenta dá os mais parecidos."
)
_LONGEST_CATALOGUE, _LONGEST_OUTLINE, _LONGEST_NOTE = 9000, 4500, 3500
"""In characters."""
_MOST_LISTED = 8
_ANGLES = str.maketrans("<＜﹤", "‹‹‹")


def system_note(lines: Iterable[str]) -> str:
    """What the system tells the model inside another's message: the clock, or what is known of this patient."""
    return "\n".join(["<sistema>", *(f"- {escape(line)}" for line in lines), "</sistema>"])


def escape(text: str) -> str:
    """Text from outside, in which no note can be opened or closed."""
    return text.translate(_ANGLES)


@lru_cache(maxsize=256)
def rules(clinic: Clinic) -> str:
    """The instructions alone, without the clinic's facts."""
    template = Path(__file__).with_name("rules.md").read_text(encoding="utf-8")
    return template.format(**names_of(clinic), tone=clinic.assistant.tone).strip()


def write_ages(ages: Ages) -> str:
    """As in "a partir de 14 anos"; empty when any age will do."""
    if ages.max is None:
        return f"a partir de {ages.min} anos" if ages.min else ""
    return f"de {ages.min} a {ages.max} anos" if ages.min else f"de até {ages.max} anos"


@lru_cache(maxsize=256)
def system_prompt(clinic: Clinic) -> str:
    """A large clinic's catalogue is left out, and `catalogue_note` gives the part that a conversation touches."""
    faq = _section("Perguntas frequentes", (f"{entry.question} {entry.answer}" for entry in clinic.faq))
    fixed = (rules(clinic), _section("Notas do sistema", _ABOUT_NOTES), _section(clinic.name, _about(clinic)))
    return "\n\n".join(filter(None, (*fixed, _whole_catalogue(clinic) or _outline(clinic), faq)))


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
        _section("Convênios", map(_insurance, clinic.insurances)),
        _section(f"Procedimentos ({_ABOUT_COVERAGE})", ("; ".join(_procedure(exam)) for exam in clinic.procedures)),
        _section("Médicos (expediente, não horários livres)", doctors),
    )
    whole = "\n\n".join(sections)
    return whole if len(whole) <= _LONGEST_CATALOGUE else ""


def _outline(clinic: Clinic) -> str:
    """The names alone, of the kinds that have room."""
    lines = [_ABOUT_THE_OUTLINE]
    kinds = {"Convênios": clinic.insurances, "Procedimentos": clinic.procedures, "Médicos": clinic.doctors}
    room = _LONGEST_OUTLINE
    for title, entries in kinds.items():
        names = "; ".join(entry.name for entry in entries)
        fits = len(names) <= room
        lines.append(f"{title}: {names if fits else f'{len(entries)}, que não cabem aqui'}")
        room -= len(names) if fits else 0
    return _section(f"Catálogo ({_ABOUT_COVERAGE})", lines)


@lru_cache(maxsize=256)
def _entries(clinic: Clinic) -> dict[str, str]:
    entries = {one.name: f"Convênio {_insurance(one)}" for one in clinic.insurances}
    entries |= {one.name: "; ".join(_doctor(one, _MOST_LISTED)) for one in clinic.doctors}
    for exam in clinic.procedures:
        team = [doctor.name for doctor in clinic.doctors if exam.name in doctor.procedures]
        entries[exam.name] = "; ".join([*_procedure(exam), f"quem faz: {_some(team, _MOST_LISTED)}"])
    return entries


def _some(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" e mais {len(names) - most}" if len(names) > most else "")


def _section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(f"- {line}" for line in lines)
    return f"# {title}\n{body}" if body else ""


def _about(clinic: Clinic) -> Iterator[str]:
    if clinic.address:
        yield f"Endereço: {clinic.address}"
    for unit in clinic.units:
        yield f"Unidade {unit.name}: {unit.address}" + (f"; abre {write_hours(unit.hours)}" if unit.hours else "")
    if clinic.payment:
        yield f"Pagamento: {clinic.payment}"
    if clinic.transfer.hours:
        yield f"A equipe responde {write_hours(clinic.transfer.hours)}"


def _insurance(insurance: Insurance) -> str:
    plans = [
        plan.name + (f" (só {', '.join(only)})" if (only := (plan.procedures or ()) + (plan.doctors or ())) else "")
        for plan in insurance.plans
    ]
    return "; ".join(filter(None, (insurance.name, f"planos: {', '.join(plans)}" if plans else "", insurance.bring)))


def _procedure(exam: Procedure) -> Iterator[str]:
    window, twins = exam.gestational_window, exam.twins
    names = exam.aliases + exam.lay_names
    details = {
        "também dito": ", ".join(names),
        "só a equipe marca": "transfira" if exam.staff_only else "",
        "duração": f"{exam.minutes} min" if exam.minutes else "",
        "particular": _money(exam.price),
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


def _doctor(doctor: Doctor, most_procedures: int) -> Iterator[str]:
    yield f"{doctor.name}: {_some(doctor.procedures, most_procedures)}"
    if doctor.insurances is not None:
        yield f"só {', '.join(doctor.insurances)}"
    if ages := write_ages(doctor.ages):
        yield f"pacientes {ages}"
    for shift in doctor.hours:
        limits = (f"só {_some(names, most_procedures)}" for names in (shift.insurances, shift.procedures) if names)
        remarks = (shift.unit, "semanas alternadas" if shift.alternate_weeks_from else "", *limits)
        yield " ".join((write_hours([shift]), *(f"({remark})" for remark in remarks if remark)))


def _money(amount: Decimal | None) -> str:
    return "" if amount is None else f"R$ {amount:.2f}".replace(".", ",")


def _weeks(days: int) -> str:
    return f"{days // 7} semanas" + (f" e {days % 7} dias" if days % 7 else "")
