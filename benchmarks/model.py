"""A scripted model that books one exam, changes it and waits for it. It keeps no state."""

import re
from datetime import date

from otimus.testing.scripted_model import Call, without_notes

EXAM, SCARCE_EXAM = "Ultrassom de mamas", "Ecocardiograma"
SLOT = re.compile(r"(\d\d)/(\d\d)\D[^\n]*?(\d\d:\d\d)")
IDENTITY = re.compile(r"([^,\n]+), (\[CPF_\d+\]|\d{11}), (\d\d)/(\d\d)/(\d{4})")
_SUBJECTS = {"cancelar": "Cancelamento", "remarcar": "Remarcação", "lista de espera": "Lista de espera"}


def answer(request):
    """Where no code reads the booking back, the prompt has the model do it, and so it does."""
    messages = without_notes(request["messages"])
    last = messages[-1]["content"]
    said = "\n".join(message["content"] for message in messages if message["role"] == "user")
    if messages[-1]["role"] == "tool":
        if last.startswith("AGENDADO"):
            return "Agendamento confirmado!"
        offers = [f"{day}/{month} às {time}" for day, month, time in SLOT.findall(last.partition("\n")[2])[:3]]
        return f"Tenho {' ou '.join(offers)}. Qual prefere?" if offers else "Que outro dia fica bom?"
    wanted = _next(*named.groups()) if (named := re.search(r"(\d\d)/(\d\d)", last)) else ""
    if subject := next((subject for word, subject in _SUBJECTS.items() if word in last), None):
        return Call("transferir_atendimento", {"motivo": f"{subject}: {SCARCE_EXAM}", "quando": wanted})
    if IDENTITY.search(last) and "Peça confirmação" in messages[0]["content"]:
        return "Posso confirmar?"
    if SLOT.search(said) and (identity := IDENTITY.findall(said)):
        name, cpf, *born = identity[-1]
        day, month, time = SLOT.findall(said)[-1]
        patient = {"nome_completo": name, "cpf": cpf, "data_nascimento": "-".join(reversed(born))}
        visit = {"data_exame": _next(day, month), "hora_exame": time}
        return Call("agendar_consulta", patient | visit | _request(said))
    if SLOT.search(last):
        return "Me passe o nome completo, o CPF e a data de nascimento, por favor?"
    if "marcar" in last:
        return Call("consultar_horarios", _request(said) | {"data_interesse": wanted})
    return "Olá! Como posso ajudar?"


def _request(said):
    exam = SCARCE_EXAM if SCARCE_EXAM.lower() in said else EXAM
    return {"nome_medico": "", "nome_procedimento": exam, "nome_convenio": "PARTICULAR"}


def _next(day, month):
    today = date.today()  # noqa: DTZ011
    return f"{today.year + (int(month) + 6 < today.month)}-{month}-{day}"
