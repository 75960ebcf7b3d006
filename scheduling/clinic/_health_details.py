"""Whether a name would tell a stranger what a patient is treated for, or by whom."""

import re

from scheduling.clinic._sections import ClinicSections
from spelling import fold_name

_TELLING = re.compile(
    r"\b(?:dra?|doutora?|\w+(?:log(?:ia|ista|ic[oa])|iatr(?:ia|a|ic[oa])|pedi(?:a|sta|c[oa])|terapia|grafia)"
    r"|(?:cardio|derma|endocrin|fertil|fisio|gastro|gineco|neuro|obstet|odonto|oftalm|onco|psic|psiq|ultrass?o)\w*)\b"
)


def tells_of_health(clinic: ClinicSections, name: str) -> bool:
    """By the usual forms of a speciality, and by the clinic's own procedures, specialities and doctors."""
    own = [each for procedure in clinic.procedures for each in (procedure.name, procedure.speciality or "")]
    own += [re.sub(r"^(dra?|doutora?) ", "", fold_name(doctor.name)) for doctor in clinic.doctors]
    folded = fold_name(name)
    return bool(_TELLING.search(folded)) or any(f" {fold_name(each)} " in f" {folded} " for each in own if each)
