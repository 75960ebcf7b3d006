"""What the clinic offers: doctors, procedures, insurers and units."""

from language.facts import write_money
from otimus.console.editor.fields import (
    Choice,
    Choices,
    Day,
    Field,
    Flag,
    Lines,
    Money,
    Number,
    Pairs,
    Paragraph,
    Rows,
    Switch,
    Weeks,
)
from otimus.console.editor.topics._topic import DAYS, TIMES, Topic, aliases, as_options, named, periods, weekly_hours
from otimus.console.staff.words import count
from scheduling import Clinic, Doctor, Procedure

_PROCEDURE = Choice("procedure", "Procedimento", options=named("procedures"))
_INSURER = Choice("insurance", "Convênio", options=named("insurances"))
_INSURERS = Choices("insurances", "Convênios aceitos", blank="Todos", options=named("insurances"))
_AGES = (Number("ages.min", "Idade mínima", blank="0"), Number("ages.max", "Idade máxima", blank="Sem limite"))
_SHIFT = (
    TIMES,
    Choice("unit", "Unidade", options=named("units")),
    Choices("procedures", "Procedimentos", blank="Todos", options=named("procedures"), rare=True),
    Choices("insurances", "Convênios", blank="Todos", options=named("insurances"), rare=True),
    Number("order_of_arrival", "Vagas por ordem de chegada", "Em branco, o turno é com hora marcada.", rare=True),
)
_ALTERNATE = Day(
    "alternate_weeks_from", "Semana sim, semana não, desde", "Um dia de uma semana em que atende.", rare=True
)


def _week(doctor: Doctor, clinic: Clinic) -> str:
    days = DAYS.lines(sorted({day for shift in doctor.hours for day in shift.days}), clinic)
    return " · ".join([*days, count(len(doctor.procedures), "procedimento")])


def _idle(doctor: Doctor, clinic: Clinic) -> str:
    return "" if doctor.hours or doctor.extra_days else "Sem horários"


def _terms(procedure: Procedure, clinic: Clinic) -> str:
    price = "" if procedure.price is None else write_money(procedure.price)
    terms = (
        procedure.speciality,
        f"{procedure.minutes} min" if procedure.minutes else "",
        f"a partir de {price}" if price and procedure.price_from else price,
        "só a equipe marca" if procedure.staff_only else "",
    )
    return " · ".join(filter(None, terms))


def _undone(procedure: Procedure, clinic: Clinic) -> str:
    is_done = procedure.staff_only or any(procedure.name in doctor.procedures for doctor in clinic.doctors)
    return "" if is_done else "Nenhum profissional faz"


DOCTORS = Topic(
    "profissionais",
    "Profissionais",
    "Quem atende, o que faz, horários, férias e ausências.",
    "users-round",
    {
        "Quem é": (
            Field("name", "Nome", "Com Dra. ou Dr., se for o caso. Para outra pessoa, faça um novo cadastro."),
            Choice(
                "gender",
                "Gênero",
                "Para quem pede “uma médica”.",
                blank="Pelo título",
                options=lambda _: {"female": "Feminino", "male": "Masculino"},
            ),
            aliases("um apelido"),
        ),
        "Quando atende": (
            Rows("hours", "Horários da semana", fields=(DAYS, *_SHIFT, _ALTERNATE), add="Adicionar turno"),
            periods("absences", "Férias e ausências", "Ninguém novo é marcado nesses dias.", "Adicionar ausência"),
            Rows("extra_days", "Dias extras", fields=(Day("date", "Dia"), *_SHIFT), add="Adicionar dia extra"),
        ),
        "O que faz": (
            Choices("procedures", "Procedimentos", options=named("procedures")),
            Pairs(
                "prices",
                "Preços próprios",
                "No lugar do preço do procedimento.",
                fields=(_PROCEDURE, Money("price", "Preço")),
                add="Adicionar preço",
            ),
        ),
        "Convênios e idades": (
            _INSURERS,
            Pairs(
                "daily_quota",
                "Limite diário por convênio",
                fields=(_INSURER, Number("most", "Atendimentos por dia")),
                add="Adicionar limite",
            ),
            *_AGES,
        ),
    },
    key="doctors",
    new="Novo profissional",
    summary=_week,
    warning=_idle,
)

_AUTHORIZATIONS = {"bring": "A paciente traz a guia autorizada", "staff": "Só a equipe marca"}

PROCEDURES = Topic(
    "procedimentos",
    "Procedimentos e preços",
    "Consultas, exames e sessões, com preparo e regras.",
    "scroll-text",
    {
        "O que é": (
            Field("name", "Nome"),
            Field("speciality", "Especialidade", "Como Cardiologia.", options=lambda one: as_options(one.specialities)),
            aliases("“eco”"),
            Lines(
                "lay_names",
                "Nomes populares",
                "Os que servem a mais de um, como “ultrassom”. O assistente pergunta qual.",
            ),
            Paragraph("preparation", "Preparo", "A paciente recebe este texto como está."),
        ),
        "Preço e convênios": (
            Money("price", "Preço particular", blank="Não informado"),
            Flag("price_from", "O preço é “a partir de”"),
            _INSURERS,
            Pairs(
                "authorization",
                "Convênios que exigem autorização",
                fields=(_INSURER, Choice("how", "Como fica", options=lambda _: _AUTHORIZATIONS)),
                add="Adicionar convênio",
            ),
        ),
        "Na agenda": (
            Number("minutes", "Duração, em minutos", blank="0"),
            Number("gap_minutes", "Intervalo depois, em minutos", blank="0"),
            Number("capacity", "Pacientes no mesmo horário", "Mais de 1 para turmas.", blank="1"),
            Lines("room", "Salas", "Uma por linha; qualquer delas serve. Em branco, não ocupa sala."),
            *_AGES,
        ),
        "Regras": (
            Flag("medical_order", "Exige pedido médico"),
            Flag("staff_only", "Só a equipe marca"),
            Switch(
                "follow_up",
                "Dá direito a retorno",
                fields=(
                    Number("follow_up.within_days", "Prazo do retorno, em dias"),
                    Number("follow_up.minutes", "Duração do retorno, em minutos", blank="A mesma"),
                    Money("follow_up.price", "Preço do retorno", blank="Grátis"),
                ),
            ),
            Switch("remote", "Também por vídeo", fields=(Money("remote.price", "Preço por vídeo", blank="O mesmo"),)),
            Switch(
                "requires",
                "Exige outro atendimento antes",
                fields=(
                    Choice("requires.procedure", "Atendimento exigido", options=named("procedures")),
                    Number("requires.within_days", "Validade dele, em dias", blank="Sem prazo"),
                ),
            ),
            Switch("series", "Pode ser marcado em série", fields=(Number("series.max", "Máximo de sessões"),)),
            Switch(
                "gestational_window",
                "Só em certas semanas da gestação",
                fields=(
                    Weeks("gestational_window.from", "Primeira semana", "Como 11s0d"),
                    Weeks("gestational_window.to", "Última semana", "Como 13s6d"),
                ),
            ),
            Switch(
                "twins",
                "Muda para gêmeos",
                fields=(
                    Number("twins.minutes", "Duração para gêmeos, em minutos", blank="A mesma"),
                    Money("twins.price", "Preço para gêmeos", blank="O mesmo"),
                ),
            ),
        ),
    },
    key="procedures",
    new="Novo procedimento",
    summary=_terms,
    warning=_undone,
)

_PLAN = (
    Field("name", "Nome do plano"),
    Lines("aliases", "Outros nomes", "Um por linha. Ao mudar o nome, ponha o antigo aqui.", rare=True),
    Choices("procedures", "Procedimentos", blank="Todos", options=named("procedures"), rare=True),
    Choices("doctors", "Profissionais", blank="Todos", options=named("doctors"), rare=True),
)

INSURERS = Topic(
    "convenios",
    "Convênios e planos",
    "Os que a clínica aceita, e o que cada plano cobre.",
    "shield",
    {
        "Convênio": (
            Field("name", "Nome", "PARTICULAR é quem paga o preço do procedimento."),
            aliases("uma sigla"),
            Paragraph("bring", "O que levar", "Uma frase, como “Traga a carteirinha e um documento com foto.”"),
            Rows("plans", "Planos", "Só se a cobertura muda de um para outro.", fields=_PLAN, add="Adicionar plano"),
        ),
    },
    key="insurances",
    new="Novo convênio",
    summary=lambda insurer, _: ", ".join(plan.name for plan in insurer.plans),
)

UNITS = Topic(
    "unidades",
    "Unidades",
    "Para quem atende em mais de um endereço. Comece pelo atual.",
    "hospital",
    {
        "Unidade": (
            Field("name", "Nome"),
            Field("address", "Endereço"),
            aliases("o bairro"),
            Lines("rooms", "Salas", "Uma por linha. Em branco, tem todas."),
            weekly_hours("hours", "Horário de funcionamento", "Sem nenhum, vale o de cada profissional."),
            periods("closed", "Dias em que fecha", "Só esta unidade.", "Adicionar período"),
        ),
    },
    key="units",
    new="Nova unidade",
    summary=lambda unit, _: unit.address,
)
