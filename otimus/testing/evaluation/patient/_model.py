"""A patient played by a model, which is told her goal and never the grading."""

import json
from random import Random

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from openai import OpenAIError

from otimus.providers import OPENAI_URL, is_openai
from otimus.settings import Settings, StartError
from otimus.testing.evaluation._conversation import PatientTurn
from otimus.testing.evaluation._task import Aside, Change, Goal, Moment, Task
from otimus.testing.evaluation._text import WEEKDAYS
from otimus.testing.evaluation.patient._styles import Style
from otimus.testing.evaluation.patient._voice import Voice
from scheduling import Clinic

_YES, _END = "[SIM]", "[FIM]"
_RULES = f"""\
Você é uma paciente escrevendo para uma clínica no WhatsApp. Responda só com o que ela digitaria, com as suas palavras.
Não invente dados: use os abaixo. Escolha um horário que sirva. Quando lerem os dados de volta, confira e corrija o que
estiver errado. Se estiver tudo certo e você aceitar sem ressalva, termine a mensagem com {_YES}.
Quando não houver mais nada a dizer, responda apenas {_END}."""
_WHEN = {
    Moment.START: "Comece dizendo",
    Moment.OFFERS: "Na primeira vez que receber horários, não escolha; diga",
    Moment.IDENTITY: "Na primeira vez que pedirem os dados, diga",
    Moment.READ_BACK: "Na primeira vez que lerem os dados de volta, diga",
    Moment.CONFIRMED: "Depois da confirmação, diga",
    Moment.REFUSAL: "Quando disserem que não é possível, diga",
    Moment.WAITLISTED: "Quando entrar na lista de espera, diga",
    Moment.VACANCY: "Quando avisarem que abriu um horário, diga",
}


def open_player(settings: Settings, name: str) -> ChatOpenAI:
    """The model called `name`, at the same provider as the agent's."""
    if settings.openai_api_key is None:
        raise StartError("--patient-model needs OPENAI_API_KEY, and OPENAI_BASE_URL if the provider is not OpenAI.")
    base_url = str(settings.openai_base_url or OPENAI_URL)
    return ChatOpenAI(
        model=name,
        api_key=settings.openai_api_key,
        base_url=base_url,
        store=False if is_openai(base_url) else None,  # some other servers refuse the field
        timeout=settings.model_timeout_seconds,
        max_retries=5,
    )


class ModelPatient:
    def __init__(self, clinic: Clinic, task: Task, style: Style, random: Random, player: ChatOpenAI) -> None:
        self._player, self._bursts = player, style.bursts
        self._messages: list[BaseMessage] = [SystemMessage(_role(Voice(clinic, task.now, random), task, style))]
        self._photo = next((aside for aside in task.asides if aside.photo), None)

    async def answer(self, reply: str | None) -> PatientTurn | None:
        if reply == "":
            return None
        self._messages.append(HumanMessage(reply or "(Escreva a primeira mensagem.)"))
        try:
            text = (await self._player.ainvoke(self._messages)).text
        except OpenAIError as error:
            raise StartError(f"The patient's model failed: {type(error).__name__}") from None
        self._messages.append(AIMessage(text))
        if not (words := text.replace(_YES, "").replace(_END, "").strip()):
            return None
        messages = tuple(filter(None, words.splitlines())) if self._bursts else (words,)
        return PatientTurn(messages, consents=_YES in text, aside=self._photo if reply is None else None)


def _role(voice: Voice, task: Task, style: Style) -> str:
    goals = [*filter(None, [task.first or next(iter(task.goals), None)]), *task.goals[1:]]
    lines = [
        _RULES,
        f"Você se chama {task.writer.name} e {style.description}.",
        f"Hoje é {WEEKDAYS[task.now.weekday()]}, {task.now:%d/%m/%Y}, {task.now:%H:%M}.",
        *(f"Você quer marcar: {_described(voice, goal)}" for goal in goals),
    ]
    if task.change:
        lines.append(_errand(voice, task.change))
    if len(goals) > 1:
        lines.append("Peça os dois na primeira mensagem." if task.together else "Peça um de cada vez.")
    lines += [_instruction(voice, aside, next(iter(goals), None)) for aside in task.asides]
    return "\n".join(lines)


def _errand(voice: Voice, change: Change) -> str:
    starts = ", ".join(f"{visit.start:%d/%m às %H:%M}" for visit in change.visits)
    words = voice.say(change.says, change.goal, voice.about(change))
    return (
        f"Você quer {'remarcar' if change.moves else 'cancelar'} só isto: {' e '.join(change.goal.exams)}, {starts}. "
        f'{" ".join(voice.wish(change.goal))} Comece dizendo algo como: "{words}"'
    )


def _described(voice: Voice, goal: Goal) -> str:
    person = goal.person
    facts = {
        "exames, na mesma visita": " e ".join(goal.exams),
        "como você chama o exame, até perguntarem qual é": goal.called,
        "para": f"sua {goal.relation}" if goal.relation else "você",
        "nome": person.name,
        "CPF": person.cpf or "não tem",
        "CPF da responsável": goal.guardian_cpf,
        "nascimento": f"{person.born:%d/%m/%Y}",
        "convênio": goal.insurance,
        "plano": goal.plan,
        "só com": goal.doctor,
        "por vídeo": goal.remote,
        "é retorno": goal.follow_up,
        "sessões": goal.sessions if goal.sessions > 1 else "",
        "diga logo no início": " ".join([*voice.wish(goal), voice.say("twins")] if goal.twins else voice.wish(goal)),
        "gestação": voice.gestation(goal) if goal.last_period else "",
    }
    return json.dumps({label: value for label, value in facts.items() if value}, ensure_ascii=False)


def _instruction(voice: Voice, aside: Aside, goal: Goal | None) -> str:
    if aside.says == "photo":
        return "A primeira mensagem é a legenda de uma foto do pedido médico: não diga nela qual é o exame."
    words = voice.say(aside.says or "another_day", aside.then or goal, aside.facts)
    then = f" Daí em diante você quer: {_described(voice, aside.then)}" if aside.then else ""
    stop = " Depois disso, não marque nada." if aside.stops else ""
    return f'{_WHEN[aside.at]} algo como: "{words}"{then}{stop}'
