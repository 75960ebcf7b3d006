"""A turn's trace and a delivery's error, which are written for a program, as the staff read them."""

import re

from reception import Code

TOOL = {
    "consultar_horarios": "Procurou horários",
    "agendar_consulta": "Pediu o agendamento",
    "transferir_atendimento": "Tratou um pedido que não é de agendamento",
}
ARGUMENT = {
    "motivo": "Motivo",
    "nome_medico": "Profissional",
    "nome_procedimento": "Atendimento",
    "nome_convenio": "Convênio",
    "data_interesse": "Dia desejado",
    "quando": "Preferência",
    "dum": "Última menstruação",
    "resposta": "Resposta à dúvida",
    "tipo": "Tipo",
    "sessoes": "Sessões",
    "nome_completo": "Paciente",
    "cpf": "CPF",
    "data_nascimento": "Nascimento",
    "data_exame": "Dia",
    "hora_exame": "Início",
    "responsavel": "Responsável",
    "proxima_pessoa": "Próxima pessoa",
}
_RESULT = {
    Code.TIMES: "Encontrou horários",
    Code.NO_TIMES: "Não encontrou horário",
    Code.INVALID: "Faltava alguma informação",
    Code.UNAVAILABLE: "O horário não estava disponível",
    Code.PENDING: "Ainda sem a confirmação da paciente",
    Code.BOOKED: "Agendou",
    Code.CHANGED: "Alterou o agendamento",
    Code.WAITLIST: "Entrou na lista de espera",
    Code.REFER: "É caso para a equipe",
    Code.TRANSFERRED: "Passou a conversa para a equipe",
    Code.ANSWER: "O outro sistema respondeu",
    Code.UNKNOWN: "Não se sabe se foi feito",
    Code.FAILURE: "Houve uma falha",
}
_ERROR = {
    "names no template": "Ela não escreveu nas últimas 24 horas, e a clínica não tem modelo de mensagem.",
    "WhatsApp did not": "O WhatsApp não entregou. O número pode estar errado ou sem WhatsApp.",
    "SMS was not delivered": "A operadora não entregou o SMS. Ele não é enviado de novo.",
    "error 21610": "Ela bloqueou os SMS da clínica.",
    "error 21614": "Esse número não recebe SMS.",
    "may or may not": "Não deu para saber se chegou.",
    "calendar": "A agenda não respondeu.",
    "HTTP 401": "A chave de acesso foi recusada. Avise quem cuida do sistema.",
    "HTTP 403": "A chave de acesso foi recusada. Avise quem cuida do sistema.",
    "HTTP 429": "Foram envios demais em pouco tempo.",
    "HTTP 4": "O envio foi recusado.",
}


def argument(value: object) -> str:
    """With its dates as Brazilians write them."""
    return re.sub(r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\3/\2/\1", str(value))


def result(text: str) -> tuple[str, str]:
    """What came of a tool, and its details."""
    code = next((code for code in _RESULT if text.startswith(code)), None)
    if code is None:
        return "Resultado", text
    # What follows a pending confirmation only instructs the model.
    return _RESULT[code], "" if code is Code.PENDING else text.removeprefix(code).strip()


def objection(text: str) -> str:
    """Why a reply was held back, less the sentences that tell the model which tool to call."""
    sentences = [each for each in re.split(r"(?<=\.) ", text) if not re.search(r"\w_\w", each)]
    return " ".join(sentences) or "Não correspondia ao que a paciente pediu ou ao que o sistema fez."


def error(text: str | None) -> str:
    return next((words for sign, words in _ERROR.items() if sign in (text or "")), "O serviço não confirmou o envio.")
