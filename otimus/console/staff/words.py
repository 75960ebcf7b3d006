"""The program's values as the staff read them."""

import re

import phonenumbers

from conversation import DropReason
from language.facts import replace_cpfs, write_masked_cpf
from otimus.console.staff.context import Action
from scheduling import Appointment, Approval, Reason, Status, Why

_MASKED = re.compile(r"(•••\.\d{3}\.\d{3}-••)")

STATUS = {
    Status.BOOKED: "Agendado",
    Status.CONFIRMED: "Confirmado",
    Status.CANCELLED: "Cancelado",
    Status.ATTENDED: "Compareceu",
    Status.NO_SHOW: "Faltou",
}
SOURCE = {"agent": "Assistente", "staff": "Equipe"}
ROLE = {"receptionist": "Recepção", "manager": "Gerência"}

WHY = {
    Why.NOT_COVERED: "Esse profissional não faz esse exame por esse convênio, para essa idade ou dessa forma.",
    Why.PAST: "Esse horário já passou.",
    Why.TOO_SOON: "Está mais perto do que a antecedência mínima da clínica.",
    Why.BEYOND_HORIZON: "A agenda ainda não está aberta para essa data.",
    Why.OUTSIDE_WINDOW: "A data fica fora da idade gestacional indicada para o exame.",
    Why.HOLIDAY: "É feriado nesse dia.",
    Why.CLOSED: "A clínica está fechada nesse dia.",
    Why.NOBODY_WORKS: "Ninguém atende esse exame nesse dia.",
    Why.FULL: "A agenda está cheia nesse dia.",
    Why.QUOTA: "A cota diária desse convênio já foi atingida.",
    Why.PREFERENCE: "Não há horário nesse período.",
    Why.OUTSIDE_HOURS: "Está fora do horário em que o profissional atende esse exame.",
    Why.OFF_GRID: "Nenhum exame começa nesse minuto.",
    Why.TAKEN: "Esse horário já está ocupado, para o profissional ou para a sala, ou as vagas acabaram.",
    Why.PATIENT_BUSY: "Essa pessoa já tem outro atendimento nesse horário, ou logo antes ou depois em outra unidade.",
    Why.NO_RETURN: "Não consta consulta anterior com esse profissional que dê direito a esse retorno.",
    Why.NO_PREREQUISITE: "Não consta o atendimento que é exigido antes deste, dentro do prazo.",
    Why.CHANGED: "O agendamento mudou enquanto isso.",
}

REASON = {
    Reason.PERSON: "Pediu um atendente",
    Reason.CANCEL: "Cancelamento",
    Reason.RESCHEDULE: "Remarcação",
    Reason.STAFF_ONLY: "Exame que só a equipe marca",
    Reason.GESTATIONAL_WINDOW: "Fora da idade gestacional",
    Reason.EMERGENCY: "Emergência",
    Reason.RESULTS: "Resultado de exame",
    Reason.INVOICE: "Nota fiscal ou recibo",
    Reason.PAYMENT: "Comprovante de pagamento",
    Reason.EARLIER_VISIT: "Conferir atendimento anterior",
    Reason.CERTIFICATE: "Atestado ou declaração",
    Reason.LATE: "Aviso de atraso",
    Reason.NO_CPF: "Paciente sem CPF",
    Reason.FIT_IN: "Pedido de encaixe",
    Reason.AUTHORIZATION: "Autorização do convênio",
    Reason.PRIVACY: "Dados pessoais",
    Reason.UNANSWERED: "Pergunta para a equipe",
    Reason.ABUSE: "Conteúdo impróprio",
    Reason.STALLED: "A conversa não avançou",
    Reason.FAILURE: "Falha do sistema",
    Reason.AFTER_BOOKING: "Conferir agendamento",
}

ACTION = {
    Action.BOOK: "Agendou",
    Action.MOVE: "Remarcou",
    Action.CANCEL: "Cancelou",
    Action.APPROVE: "Aprovou o pedido",
    Action.REJECT: "Recusou o pedido",
    Action.MARK: "Mudou a situação",
    Action.BLOCK: "Bloqueou horário",
    Action.UNBLOCK: "Liberou horário",
    Action.CORRECT: "Corrigiu os dados",
    Action.TELL_ABSENCE: "Pediu que escolhesse outro horário",
    Action.PHONED: "Avisou por telefone",
    Action.EXPORT: "Exportou a agenda",
    Action.PRINT: "Imprimiu a agenda",
    Action.TAKE: "Assumiu a conversa",
    Action.HAND_BACK: "Devolveu a conversa",
    Action.CLOSE_TRANSFER: "Concluiu um pedido",
    Action.JOIN_WAITLIST: "Incluiu na lista de espera",
    Action.LEAVE_WAITLIST: "Tirou da lista de espera",
    Action.DOWNLOAD: "Baixou o roteiro",
    Action.PAUSE: "Pausou o assistente",
    Action.RESUME: "Religou o assistente",
    Action.RETRY: "Repetiu um envio",
    Action.EXPORT_PATIENT: "Exportou os dados de uma paciente",
    Action.ERASE_PATIENT: "Apagou os dados de uma paciente",
    Action.ADD_USER: "Criou uma conta",
    Action.SET_PASSWORD: "Trocou a senha de uma conta",
    Action.REMOVE_USER: "Removeu uma conta",
    Action.PUBLISH: "Publicou os dados da clínica",
    Action.EDIT_DRAFT: "Editou o rascunho da clínica",
    Action.DISCARD_DRAFT: "Descartou o rascunho da clínica",
}

OWNER = {
    "agent": "Com o assistente",
    "queued": "Na fila, assistente ativo",
    "waiting": "Aguardando a equipe",
    "attendant": "Com a equipe",
}
CALL = {
    "open": "Ligação em andamento",
    "transferring": "Ligação sendo transferida",
    "put_through": "Ligação transferida",
    "ended": "Ligação",
}
AUTHOR = {
    "patient": "Paciente",
    "model": "Modelo de IA",
    "guided": "Modo guiado (regras)",
    "code": "Texto fixo",
    "attendant": "Atendente",
}
OUTCOME = {
    "booked": "Agendou",
    "changed": "Cancelou ou remarcou",
    "answered": "Só tirou uma dúvida",
    "gave_up": "Parou antes de agendar",
    "staff": "Precisou da equipe",
}
GAVE_UP = {
    "asked": "Antes de ver os horários",
    "offered": "Depois de ver os horários",
    "chose": "Na hora de passar os dados",
    "read_back": "Na confirmação",
}
MEDIA = {
    "audio": "Áudio",
    "image": "Imagem",
    "video": "Vídeo",
    "document": "Documento",
    "sticker": "Figurinha",
    "location": "Localização",
    "contact": "Contato",
    "long": "Mensagem longa, cortada",
    "unsupported": "Mensagem que não pôde ser lida",
}
DELIVERY = {
    "interrupted": "Interrompida",
    "pending": "Enviando",
    "sending": "Enviando",
    "unknown": "Conferindo o envio",
    "sent": "Enviada",
    "delivered": "Entregue",
    "failed": "Não entregue",
    "dropped": "Não enviada",
}
DROP_REASON = {
    DropReason.ATTENDED: "A equipe assumiu a conversa antes",
    DropReason.CHANGED: "O agendamento mudou antes do envio",
    DropReason.PASSED: "O horário passou antes do envio",
    DropReason.SUPERSEDED: "Uma mensagem mais nova tomou o lugar",
    DropReason.LATE: "Ficou tarde demais para enviar",
    DropReason.STOPPED: "Os lembretes foram desligados",
    DropReason.NOT_MOBILE: "O telefone não é um celular brasileiro",
    DropReason.DRAFT: "O SMS está em teste, e nada é enviado",
}
NOTICE = {
    "reminder": "Lembrete",
    "booked": "Aviso de agendamento",
    "moved": "Aviso de remarcação",
    "cancelled": "Aviso de cancelamento",
    "absence": "Aviso de imprevisto",
    "kept": "Aviso de horário mantido",
    "pending": "Aviso de pedido sem resposta",
}
DELIVERY_KIND = {
    "message": "Mensagem para paciente",
    "notice": "Lembrete ou aviso",
    "sms": "SMS",
    "note": "Nota para a equipe",
    "transfer": "Transferência no WTS",
    "confirmation": "Confirmação na agenda externa",
    "email": "E-mail",
    "webhook": "Aviso a outro sistema",
    "function": "Chamada a outro sistema",
}


def status(exam: Appointment) -> str:
    if exam.is_pending:
        return "Aguarda aprovação"
    return "Recusado" if exam.approval is Approval.REJECTED else STATUS[exam.status]


def phone(e164: str) -> str:
    """A Brazilian number as (19) 99876-5432. WTS can give an id that is no phone, which stays as it is."""
    try:
        number = phonenumbers.parse(e164)
    except phonenumbers.NumberParseException:
        return e164
    style = phonenumbers.PhoneNumberFormat
    return phonenumbers.format_number(number, style.NATIONAL if number.country_code == 55 else style.INTERNATIONAL)


def mask_cpfs(text: str) -> str:
    """Masks each CPF in the text. One that does not have 11 digits is hidden whole."""

    def mask(digits: str) -> str:
        return write_masked_cpf(digits) if len(digits) == 11 else "•••"

    return "".join(part if _MASKED.fullmatch(part) else replace_cpfs(part, mask) for part in _MASKED.split(text))


def number(value: float) -> str:
    return f"{value:,.0f}".replace(",", ".")


def count(amount: int, singular: str, plural: str = "") -> str:
    return f"{number(amount)} {singular if amount == 1 else plural or singular + 's'}"
