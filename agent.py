"""The agent: three tools and a three-step graph. The model talks; code, in `reception`, decides.

    START -> listen -> think <-> act

`listen` reads the patient's words and answers alone where their meaning is certain. `think` asks the model, or guided
mode in its place, and checks what it wrote. `act` runs the tools. The graph ends at whichever step settles the reply.
"""

import operator
from contextvars import ContextVar
from dataclasses import replace
from typing import Annotated, Literal, TypedDict

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.tools import tool
from langgraph.graph import START, StateGraph
from langgraph.types import Command

import reception
from reception import Model, Turn

# Who is writing comes from the webhook and never from the model. No defaults: missing identity is an error.
session_id: ContextVar[str] = ContextVar("session_id")
phone: ContextVar[str] = ContextVar("phone")
contact_name: ContextVar[str] = ContextVar("contact_name")
# A `set()` made inside a tool is lost, so all that a turn changes lives in this one mutable object.
current_turn: ContextVar[Turn] = ContextVar("current_turn")


def _turn() -> Turn:
    """The running turn, addressed to the contact in the contextvars."""
    turn = current_turn.get()
    turn.contact = replace(turn.contact, session_id=session_id.get(), phone=phone.get(), name=contact_name.get())
    return turn


@tool
async def transferir_atendimento(motivo: str) -> str:
    """Passa a conversa para a equipe humana. O sistema avisa a paciente e encerra a sua vez: não escreva nada.

    Use quando ela pedir uma pessoa; quiser cancelar, remarcar ou um encaixe; falar de resultado, nota fiscal, atestado,
    atraso ou dos seus dados pessoais; não tiver CPF; relatar uma urgência; for ofensiva; perguntar o que os dados da
    clínica não respondem; ou quando a conversa não avançar. Só assim a equipe fica sabendo de algo.

    motivo: uma frase para a equipe, começando pelo assunto. Exemplos: "Remarcação: prefere sexta de manhã",
    "Emergência: dor forte na barriga".
    """
    return await reception.transfer(_turn(), motivo)


@tool
async def consultar_horarios(
    nome_medico: str, nome_procedimento: str, nome_convenio: str, data_interesse: str = ""
) -> str:
    """Busca horários livres. É a única fonte de horários. No máximo duas buscas a cada mensagem da paciente.

    nome_medico: o nome, ou "" se ela não citou ninguém (não pergunte).
    nome_procedimento: o nome exato da lista da clínica. Vários exames na mesma visita: "Exame A + Exame B".
    nome_convenio: o nome do convênio, ou "PARTICULAR".
    data_interesse: AAAA-MM-DD para ver um dia inteiro, ou "" para os mais próximos. Período, dias da semana, unidade,
    plano, idade gestacional, gêmeos e "tem outros?" o sistema já lê da conversa.

    HORARIOS: ofereça alguns, copiando dia da semana, data e hora. SEM_HORARIOS: diga por quê e dê as alternativas.
    DADOS_INVALIDOS: corrija a chamada, ou pergunte à paciente o que falta. ENCAMINHAR e FALHA_CONSULTA: o sistema
    transfere sozinho.
    """
    return await reception.search(_turn(), nome_medico, nome_procedimento, nome_convenio, data_interesse)


@tool
async def agendar_consulta(
    nome_completo: str,
    cpf: str,
    data_nascimento: str,
    nome_medico: str,
    data_exame: str,
    hora_exame: str,
    nome_procedimento: str,
    nome_convenio: str,
) -> str:
    """Agenda um horário que consultar_horarios ofereceu. Chame assim que tiver os dados, sem pedir confirmação: o
    sistema lê tudo de volta para a paciente, espera o sim dela e envia a confirmação. Se ela também perguntou algo,
    escreva só a resposta junto com a chamada: ela abre a mensagem.

    nome_completo, cpf, data_nascimento: de quem será atendida, como a paciente escreveu; nunca invente. cpf são os 11
    dígitos ou o marcador que aparece no lugar deles, como [CPF_1]. Para quem já tem cadastro neste telefone, passe o
    primeiro nome e "" nos outros dois.
    data_nascimento, data_exame: AAAA-MM-DD. hora_exame: HH:MM, o início da visita.
    nome_medico, nome_procedimento, nome_convenio: os nomes do horário escolhido.

    CONFIRMACAO_PENDENTE e AGENDADO: o sistema responde à paciente. HORARIO_INDISPONIVEL: ofereça as alternativas.
    DADOS_INVALIDOS: peça só o que falta ou está errado. ENCAMINHAR e FALHA_CONSULTA: o sistema transfere sozinho.
    """
    request = reception.BookingRequest(
        nome_completo, cpf, data_nascimento, nome_medico, data_exame, hora_exame, nome_procedimento, nome_convenio
    )
    return await reception.book(_turn(), request)


TOOLS = (transferir_atendimento, consultar_horarios, agendar_consulta)


class State(TypedDict):
    history: list[BaseMessage]
    messages: Annotated[list[BaseMessage], operator.add]
    """This turn's, starting with the patient's."""


Step = Command[Literal["think", "act", "__end__"]]


def _go_on(messages: list[BaseMessage]) -> Step:
    """Tool calls are run. Otherwise the turn is thought about until it is settled."""
    if messages and isinstance(messages[-1], AIMessage):
        return Command(update={"messages": messages}, goto="act")
    return Command(update={"messages": messages}, goto="__end__" if _turn().settled else "think")


class Agent:
    """Answers turns with `model`, and in guided mode when there is none or it is down."""

    def __init__(self, model: Model | None) -> None:
        self._model = model
        graph = StateGraph(State)
        graph.add_node("listen", self._listen)
        graph.add_node("think", self._think)
        graph.add_node("act", self._act)
        graph.add_edge(START, "listen")
        self._graph = graph.compile()

    async def answer(self, turn: Turn, history: list[BaseMessage]) -> list[BaseMessage]:
        """Leaves the outcome in `turn`, and returns the messages that it adds to the history."""
        tokens = (
            session_id.set(turn.contact.session_id),
            phone.set(turn.contact.phone),
            contact_name.set(turn.contact.name),
        )
        turn_token = current_turn.set(turn)
        try:
            state = await self._graph.ainvoke({"history": history, "messages": []})
        finally:
            current_turn.reset(turn_token)
            for token in tokens:
                token.var.reset(token)
        return reception.close(turn, state["messages"])

    async def _listen(self, state: State) -> Step:
        turn = _turn()
        call = await reception.listen(turn)
        return _go_on([HumanMessage(reception.transcript(turn)), *filter(None, [call])])

    async def _think(self, state: State) -> Step:
        turn = _turn()
        if self._model and self._model.is_available(turn.contact.session_id) and not turn.guided:
            calls = await reception.ask_model(turn, self._model, TOOLS, state["history"] + state["messages"])
        else:
            calls = reception.guide(turn)
        return _go_on([calls] if calls else [])

    async def _act(self, state: State) -> Step:
        return _go_on(await reception.run_calls(_turn(), TOOLS, state["messages"][-1]))
