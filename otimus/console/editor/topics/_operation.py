"""How the clinic and its assistant work: its details, holidays, answers, reminders and rules."""

import holidays

from otimus.console.editor.fields import (
    Choice,
    Choices,
    Clock,
    Field,
    Flag,
    Lines,
    Number,
    Pairs,
    Paragraph,
    Phone,
    Phones,
    Rows,
    Switch,
)
from otimus.console.editor.topics._topic import Topic, as_options, periods, weekly_hours
from otimus.console.staff import words
from scheduling import Advance, TemplateFact

_ZONES = {
    "America/Sao_Paulo": "Brasília",
    "America/Manaus": "Amazonas, Roraima e Rondônia",
    "America/Cuiaba": "Mato Grosso e Mato Grosso do Sul",
    "America/Rio_Branco": "Acre",
    "America/Noronha": "Fernando de Noronha",
}
_REGIONS = {"national": "Só os nacionais", "none": "Nenhum"} | {
    state: f"Nacionais e de {state}" for state in holidays.country_holidays("BR").subdivisions
}
_CUSTOMS = {
    "carnival_monday": "Segunda de Carnaval",
    "carnival_tuesday": "Terça de Carnaval",
    "corpus_christi": "Corpus Christi",
}
_FACTS = {
    TemplateFact.FIRST_NAME: "Primeiro nome",
    TemplateFact.WHEN: "Dia e hora",
    TemplateFact.PROCEDURE: "Procedimento",
    TemplateFact.DOCTOR: "Profissional",
    TemplateFact.CLINIC: "Nome da clínica",
    TemplateFact.ADDRESS: "Endereço",
    TemplateFact.WEEKDAY: "Dia da semana",
    TemplateFact.DATE: "Data",
    TemplateFact.TIME: "Hora",
    TemplateFact.PREPARATION: "Preparo",
    TemplateFact.PRICE: "Preço",
    TemplateFact.CHANGE: "O que mudou",
    TemplateFact.HELD_UNTIL: "Até quando fica reservado",
}


def _template(key: str, label: str, of: str) -> Switch:
    fact = Choice("fact", "Preenchido com", options=lambda _: {str(fact): said for fact, said in _FACTS.items()})
    parameters = Pairs(
        f"{key}.parameters",
        f"Parâmetros do modelo {of}",
        fields=(Field("name", "Parâmetro"), fact),
        add="Adicionar parâmetro",
    )
    hint = "Só um modelo aprovado no WTS chega a quem não escreveu nas últimas 24 horas."
    return Switch(key, label, hint, fields=(Field(f"{key}.id", f"Id do modelo {of}"), parameters))


def _advance(advance: Advance) -> str:
    if advance.at is None:
        return f"{advance.hours:g} h antes".replace(".", ",")
    day = f"{words.count(advance.days, 'dia')} antes" if advance.days else "No mesmo dia"
    return f"{day}, às {advance.at:%H:%M}"


DETAILS = Topic(
    "dados",
    "Dados da clínica",
    "Nome, endereço, formas de pagamento e o jeito do assistente.",
    "hospital",
    {
        "A clínica": (
            Field("name", "Nome"),
            Phone("channel", "WhatsApp da clínica", "O número no WTS. Com outro número, ninguém é atendido."),
            Field("address", "Endereço", "Com unidades cadastradas, vale o de cada uma."),
            Choice("timezone", "Fuso horário", options=lambda _: _ZONES),
            Paragraph("payment", "Formas de pagamento", "Uma frase, que a paciente recebe como está."),
            Paragraph("remote_instructions", "Como chega o link do atendimento por vídeo"),
        ),
        "O assistente": (
            Field("assistant.name", "Nome do assistente", blank="Sem nome"),
            Paragraph("assistant.tone", "Tom das respostas", "Uma frase. Vale quando um modelo de IA responde."),
        ),
    },
)

HOLIDAYS = Topic(
    "feriados",
    "Feriados e recessos",
    "Os dias em que a clínica inteira fecha.",
    "calendar-days",
    {
        "Feriados": (
            Choice("closed.public_holidays", "Feriados em que fecha", options=lambda _: _REGIONS),
            Choices("closed.open_on", "Pontos facultativos em que abre", options=lambda _: _CUSTOMS),
            periods(
                "closed.dates", "Feriados da cidade e recessos", "Ninguém novo é marcado neles.", "Adicionar período"
            ),
        ),
    },
)

FAQ = Topic(
    "perguntas",
    "Perguntas frequentes",
    "O que o assistente sabe responder. O resto vai para a equipe.",
    "messages-square",
    {
        "Pergunta e resposta": (
            Field(
                "question", "Pergunta", "Fica guardada nas versões da clínica: tire nomes e dados pessoais.", wide=True
            ),
            Paragraph("answer", "Resposta", "Qualquer paciente pode receber este texto."),
        ),
    },
    key="faq",
    new="Nova pergunta",
    summary=lambda entry, _: entry.answer,
)

_ADVANCE = (Number("days", "Dias antes"), Clock("at", "Às"), Number("hours", "Ou horas antes"))

REMINDERS = Topic(
    "lembretes",
    "Lembretes e avisos",
    "Quando a paciente é lembrada, e os modelos do WhatsApp.",
    "clock",
    {
        "Lembretes": (
            Switch(
                "reminders",
                "Enviar lembretes",
                fields=(
                    Rows("reminders.before", "Quando lembrar", fields=_ADVANCE, add="Adicionar lembrete", say=_advance),
                    Field("reminders.between", "Período de envio", "Entre 07:00 e 21:00.", blank="08:00-20:00"),
                    Flag("reminders.without_lookup", "Lembrar mesmo sem poder conferir na agenda externa"),
                    _template("reminders.template", "Usar um modelo para os lembretes", "de lembrete"),
                ),
            ),
        ),
        "Avisos de mudança": (
            _template("change_template", "Usar um modelo quando a equipe marca, remarca ou cancela", "de aviso"),
        ),
    },
)

RULES = Topic(
    "regras",
    "Agendamento e lista de espera",
    "Antecedência, e o que a paciente cancela e remarca sozinha.",
    "repeat",
    {
        "Agendamento": (
            Number("booking.min_notice_hours", "Antecedência mínima, em horas", blank="2"),
            Number("booking.horizon_days", "Agenda aberta por quantos dias", blank="90"),
            Number("booking.step_minutes", "Oferecer horários a cada quantos minutos", blank="Automático"),
            Number("booking.guardian_cpf_under_years", "Aceitar o CPF do responsável abaixo de que idade", blank="0"),
            Pairs(
                "complaints",
                "Queixas de cada especialidade",
                "Quem cita uma delas ouve essa especialidade.",
                fields=(
                    Choice("speciality", "Especialidade", options=lambda clinic: as_options(clinic.specialities)),
                    Lines("complaints", "Queixas", "Uma por linha."),
                ),
                add="Adicionar especialidade",
            ),
        ),
        "Sem passar pela equipe": (
            Flag("self_service.cancel", "A paciente pode cancelar sozinha"),
            Flag("self_service.reschedule", "A paciente pode remarcar sozinha"),
            Number(
                "self_service.until_hours_before", "Até quantas horas antes", "Depois, a equipe decide.", blank="24"
            ),
        ),
        "Lista de espera": (
            Switch(
                "waitlist",
                "Oferecer lista de espera",
                fields=(
                    Number("waitlist.offer_minutes", "Reservar a vaga por quantos minutos", blank="30"),
                    Number("waitlist.expires_days", "Ficar na lista por quantos dias", blank="30"),
                    _template("waitlist.template", "Usar um modelo para oferecer a vaga", "de vaga"),
                ),
            ),
        ),
    },
)

_REASON = Choice("reason", "Motivo", options=lambda _: {str(reason): said for reason, said in words.REASON.items()})

TEAM = Topic(
    "equipe",
    "Equipe e período de teste",
    "Quem recebe as transferências e as ligações, e quem o assistente já atende.",
    "inbox",
    {
        "Transferências": (
            Field("transfer.department_id", "Id da equipe no WTS", "A que recebe as conversas transferidas."),
            Number("transfer.idle_hours", "O assistente volta após quantas horas sem atendente", blank="12"),
            Field("transfer.off_tag", "Etiqueta do WTS que desliga o assistente", blank="Nenhuma"),
            Flag("transfer.after_booking", "Transferir a conversa depois de cada agendamento"),
            weekly_hours("transfer.hours", "Horário da equipe", "Sem nenhum, a equipe responde sempre."),
            Pairs(
                "transfer.departments",
                "Outra equipe para alguns motivos",
                fields=(_REASON, Field("department", "Id da equipe")),
                add="Adicionar motivo",
            ),
        ),
        "Ligações": (
            Switch(
                "calls",
                "O assistente atende o telefone",
                "Quem instalou o sistema precisa encaminhar estes números para ele.",
                fields=(
                    Phones("calls.numbers", "Números que o assistente atende", "Um por linha, com DDD."),
                    Phone(
                        "calls.transfer_to",
                        "Número para onde transferir",
                        "Toca na recepção, no horário da equipe. Sem ele, a equipe sempre retorna a ligação.",
                    ),
                ),
            ),
        ),
        "Período de teste": (
            Switch(
                "pilot",
                "Em teste: o assistente só atende alguns",
                "Os demais ficam com a equipe.",
                fields=(
                    Phones("pilot.phones", "Telefones atendidos", "Um por linha, com DDD."),
                    Flag("pilot.outside_staff_hours", "Atender todo mundo fora do horário da equipe"),
                ),
            ),
        ),
    },
)
