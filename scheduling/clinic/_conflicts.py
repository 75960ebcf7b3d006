"""Keys of a clinic file that are valid by themselves, and make no sense together."""

from collections.abc import Iterator

from scheduling.clinic._catalogue import Doctor, Procedure, allows
from scheduling.clinic._health_details import tells_of_health
from scheduling.clinic._hours import WeeklyShift
from scheduling.clinic._operation import TemplateFact
from scheduling.clinic._problems import KeyPath, Misplaced
from scheduling.clinic._references import shifts_of
from scheduling.clinic._sections import ClinicSections
from spelling import suggest


def conflicts(clinic: ClinicSections) -> Iterator[Misplaced]:
    """The clinic has been linked, and may still hold references that are wrong."""
    procedures = {procedure.name: procedure for procedure in clinic.procedures}
    for index, procedure in enumerate(clinic.procedures):
        if circle := _circle(procedure, procedures):
            cause = f"nobody could book these: {' requires '.join(circle)}"
            said = f"Ninguém conseguiria marcar: {' exige '.join(circle)}."
            yield Misplaced(("procedures", index, "requires"), cause, said)
        is_priced = procedure.price is not None or any(procedure.name in doctor.prices for doctor in clinic.doctors)
        if procedure.price_from and not is_priced:
            yield Misplaced(("procedures", index, "price"), "required with price_from", "Informe o preço mínimo.")
    for index, doctor in enumerate(clinic.doctors):
        yield from _not_hers(doctor, ("doctors", index), procedures)
        yield from _of_shifts(clinic, doctor, ("doctors", index), procedures)
    if clinic.pilot and clinic.pilot.outside_staff_hours and not clinic.transfer.hours:
        cause = "needs transfer.hours, or the staff are never away"
        yield Misplaced(("pilot", "outside_staff_hours"), cause, "Informe antes o horário da equipe.")
    if clinic.sms and tells_of_health(clinic, clinic.sms.name):
        cause = "an SMS holds no health details; write a name with no speciality, procedure or doctor in it"
        yield Misplaced(
            ("sms", "name"), cause, "O nome da clínica no SMS não pode revelar especialidade, exame ou médico."
        )
    yield from _of_templates(clinic)


def _circle(procedure: Procedure, procedures: dict[str, Procedure]) -> list[str]:
    """The prerequisites that lead back to it, if they do."""
    chain, link = [procedure.name], procedure.requires
    while link and link.procedure in procedures and link.procedure not in chain:
        chain.append(link.procedure)
        link = procedures[link.procedure].requires
    return [*chain, procedure.name] if link and link.procedure == procedure.name else []


def _not_hers(doctor: Doctor, path: KeyPath, procedures: dict[str, Procedure]) -> Iterator[Misplaced]:
    if not doctor.procedures or not set(doctor.procedures) <= set(procedures):  # her list has a mistake of its own
        return
    named: list[tuple[KeyPath, str]] = [((*path, "prices", name), name) for name in doctor.prices]
    named += [((*at, "procedures"), name) for at, shift in shifts_of(doctor, path) for name in shift.procedures or ()]
    for place, name in named:
        if name in procedures and name not in doctor.procedures:
            cause = f"unknown procedure for this doctor {name!r}; {suggest(name, doctor.procedures)}"
            yield Misplaced(place, cause, f"“{name}” não está entre os procedimentos de {doctor.name}.")


def _of_shifts(
    clinic: ClinicSections, doctor: Doctor, path: KeyPath, procedures: dict[str, Procedure]
) -> Iterator[Misplaced]:
    classes = [name for name in doctor.procedures if name in procedures and procedures[name].capacity > 1]
    for place, shift in shifts_of(doctor, path):
        if not shift.unit and clinic.units:
            cause = f"say which unit: {', '.join(unit.name for unit in clinic.units)}"
            yield Misplaced((*place, "unit"), cause, "Escolha a unidade.")
        if not shift.order_of_arrival:
            continue
        if name := next((name for name in classes if allows(shift.procedures, name)), ""):
            cause = f"{name!r} has a capacity, so it needs times of its own; leave it out of this shift's procedures"
            said = f"“{name}” é em grupo e tem hora marcada: tire-o deste turno por ordem de chegada."
            yield Misplaced((*place, "order_of_arrival"), cause, said)
        if isinstance(shift, WeeklyShift) and any(
            _meet(shift, one) for one in doctor.hours if not one.order_of_arrival
        ):
            cause = "overlaps a shift in which this doctor's patients have times of their own"
            yield Misplaced((*place, "order_of_arrival"), cause, "Este turno coincide com outro de hora marcada.")


def _meet(one: WeeklyShift, other: WeeklyShift) -> bool:
    if one.alternate_weeks_from and other.alternate_weeks_from and not other.is_in_week(one.alternate_weeks_from):
        return False
    overlap = any(a.start < b.end and b.start < a.end for a in one.times for b in other.times)
    return overlap and not set(one.days).isdisjoint(other.days)


def _of_templates(clinic: ClinicSections) -> Iterator[Misplaced]:
    templates = {
        "reminders.template": clinic.reminders.template if clinic.reminders else None,
        "change_template": clinic.change_template,
        "waitlist.template": clinic.waitlist.template if clinic.waitlist else None,
    }
    only_for = {TemplateFact.CHANGE: "change_template", TemplateFact.HELD_UNTIL: "waitlist.template"}
    for key, template in templates.items():
        if template is None:
            continue
        path, facts = (*key.split("."), "parameters"), set(template.parameters.values())
        for fact, owner in only_for.items():
            if fact in facts and key != owner:
                yield Misplaced(path, f"the fact {fact} is only for {owner}", f"Este modelo não pode usar {fact}.")
        if key == "change_template" and TemplateFact.CHANGE not in facts:
            cause = "fill one with change, to say what happened"
            yield Misplaced(path, cause, "Um dos parâmetros precisa dizer o que mudou (change).")
