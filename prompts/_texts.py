"""The fixed texts, in the clinic's own wording where it has one."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import RootModel
from rapidfuzz import process

from scheduling import Clinic, ClinicFileError, read_yaml
from spelling import fold_name

_FACT = re.compile(r"\{(\w*)\}")
_ALWAYS_KNOWN = {"clinic", "of_clinic", "assistant"}
_MASCULINE = re.compile(
    r"(ambulatorio|centro|complexo|consultorio|doutor|dr|espaco|estudio|grupo|hospital|instituto|lab|laboratorio"
    r"|nucleo|posto|pronto|servico|studio)\b"
)
_CONFIRMED = "agendamento confirmado"
_MUST_KEEP = {
    "introduction": ["virtual|automátic|automatizad|robô"],
    "introduction_named": ["virtual|automátic|automatizad|robô"],
    "call_greeting": ["virtual|automátic|automatizad|robô"],
    "call_unserved": ["virtual|automátic|automatizad|robô"],
    "call_if_emergency": ["192"],
    "call_who_is_it": ["virtual|automátic|automatizad|robô"],
    "person_available": ["pessoa|atendente|equipe|human|recepção"],
    "confirmation": ["Agendamento confirmado"],
    "confirmation_other": ["Agendamento confirmado"],
    **{
        name: ["192"] for name in ("emergency", "emergency_pregnancy", "caution", "caution_pregnancy", "after_guidance")
    },
    **{name: ["188", "192"] for name in ("emergency_self_harm", "caution_self_harm")},
    **{name: ["190", "192"] for name in ("emergency_violence", "caution_violence")},
}
"""Words that a rewording has to hold, with alternatives separated by "|"."""


@cache
def default_texts() -> dict[str, str]:
    files = sorted(Path(__file__).with_name("texts").glob("*.yaml"))
    return {name: text for file in files for name, text in read_yaml(file, RootModel[dict[str, str]]).root.items()}


def text(clinic: Clinic, name: str, /, **facts: object) -> str:
    """The named text with its facts filled in."""
    template = clinic.texts.get(name) or default_texts()[name]
    known = names_of(clinic) | facts
    return _FACT.sub(lambda fact: str(known[fact[1]]), template).strip()


def spoken(name: str) -> str:
    """The name of the text that is said on a call in place of this one, which is itself unless it has a spoken form."""
    return f"spoken_{name}" if f"spoken_{name}" in default_texts() else name


def names_of(clinic: Clinic) -> dict[str, object]:
    """The facts that any text may use. `of_clinic` is "da Clínica Aurora" or "do Centro Médico Sul"."""
    of = "do" if _MASCULINE.match(fold_name(clinic.name)) else "da"
    assistant = clinic.assistant.name or "a assistente"
    return {"clinic": clinic.name, "of_clinic": f"{of} {clinic.name}", "assistant": assistant}


def write_self_service(clinic: Clinic, *, on_a_call: bool = False) -> str:
    """What a patient may change by herself, and until when. Empty when it is all for the staff."""
    allowed = clinic.self_service
    verbs = [verb for verb, may in (("cancelar", allowed.cancel), ("remarcar", allowed.reschedule)) if may]
    if not verbs:
        return ""
    name = spoken("self_service") if on_a_call else "self_service"
    if not (hours := allowed.until_hours_before):
        return text(clinic, f"{name}_always", changes=" ou ".join(verbs))
    notice = f"{hours:g} {'hora' if hours < 2 else 'horas'}".replace(".", ",")
    return text(clinic, name, changes=" ou ".join(verbs), notice=notice)


def check_texts(clinic: Clinic) -> None:
    """Raises `ClinicFileError` for rewordings that could not be sent, or would tell the patient less than she needs."""
    problems = [
        f"clinic {clinic.id}: texts.{name}: {problem}"
        for name, wording in clinic.texts.items()
        for problem in _problems(name, wording)
    ]
    if problems:
        raise ClinicFileError("\n".join(problems))


def _problems(name: str, wording: str) -> Iterator[str]:
    texts = default_texts()
    if name not in texts:
        nearest = process.extract(name.lower(), list(texts), limit=1)[0][0]
        yield f"unknown text; did you mean {nearest!r}?"
        return
    if not wording.strip():
        yield "the text is empty"
    required = set(_FACT.findall(texts[name])) - _ALWAYS_KNOWN
    used = set(_FACT.findall(wording))
    for fact in sorted(required - used):
        yield f"the wording drops {{{fact}}}, which the patient needs"
    for fact in sorted(used - required - _ALWAYS_KNOWN):
        valid = ", ".join(f"{{{known}}}" for known in sorted(required | _ALWAYS_KNOWN))
        yield f"unknown fact {{{fact}}}; choose from {valid}"
    for words in _MUST_KEEP.get(name.removeprefix("spoken_"), ()):
        if not any(word in wording or word in wording.lower() for word in words.split("|")):
            yield f"the wording must hold {' or '.join(map(repr, words.split('|')))}"
    if name.removeprefix("spoken_") != "confirmation" and _CONFIRMED in wording.lower():
        yield "only the confirmation may say 'Agendamento confirmado'"
