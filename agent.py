"""The agent: three tools and a small graph. The model or the local reader understands; code, in `reception`, decides.

    START -> think <-> act

The local reader listens first, and the graph runs only if that leaves the meaning uncertain. `think` asks the model, or
guided mode in its place. `act` runs the tools, whose calls become commands for the flows. The graph ends at whichever
step settles the reply. On a phone call, the model may also use the clinic's own functions.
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
from model_client import Model, Tool
from reception import Turn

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
async def transferir_atendimento(motivo: str, quando: str = "", resposta: str = "") -> str:
    """Passa a conversa para a equipe. O sistema avisa a paciente.

    Use quando ela pedir uma pessoa; quiser cancelar, remarcar ou um encaixe; falar de resultado, nota fiscal, atestado,
    atraso ou dos seus dados pessoais; relatar uma urgência; for ofensiva; aceitar perguntar à equipe; ou quando a
    conversa não avançar. Só assim a equipe fica sabendo de algo.

    motivo: uma frase para a equipe, começando pelo assunto: "Remarcação: prefere sexta de manhã", "Emergência: dor
    forte na barriga". Num cancelamento ou remarcação, diga o dia do agendamento, "todas" ou "só essa" se ela o disse,
    e o médico, o convênio ou a unidade, se mudam.
    quando: numa remarcação ou lista de espera, os dias e horas que ela quer, no formato de consultar_horarios.
    resposta: se ela também perguntou outra coisa, só a resposta.
    """
    turn = _turn()
    return await reception.use_tool(turn, lambda: reception.read_transfer(turn, motivo, quando), resposta)


@tool
async def consultar_horarios(
    nome_medico: str,
    nome_procedimento: str,
    nome_convenio: str,
    data_interesse: str = "",
    quando: str = "",
    dum: str = "",
    resposta: str = "",
    tipo: str = "",
    sessoes: str = "",
    unidade: str = "",
) -> str:
    """Busca horários livres. O sistema os envia à paciente, ou pergunta o que faltar.

    nome_medico: o nome, ou "" se ela não citou ninguém.
    nome_procedimento: o nome na lista da clínica. Vários na mesma visita: "Exame A + Exame B".
    nome_convenio: o convênio, com o plano se ela o disse; "PARTICULAR"; ou "" se ela não disse.
    data_interesse: AAAA-MM-DD, se ela quer um dia certo.
    quando: tudo o que ela já disse de dias e horas, repetido a cada busca. Datas (2027-03-16, 2027-03-16..2027-03-20,
    2027-03-16..), dias (seg ter qua qui sex sab dom) e horas (08:00, 13:00-18:00, 17:00-, -11:00, manha, tarde, noite),
    com "|" entre alternativas: "17:00- | sab". "outros" pula os já mostrados; "qualquer" tira a preferência;
    "menos" exclui as datas que o seguem.
    dum: numa gestação, o dia da última menstruação, dito ou calculado, AAAA-MM-DD.
    resposta: se ela também perguntou outra coisa, só a resposta.
    tipo: só se ela disse: "video" ou "presencial", e "retorno" ou "nova". O sistema confere se ela tem direito.
    sessoes: numa série, como "10 sessões, 2 por semana" ou "6 sessões quinzenais". Os dias da semana vão em quando, e
    uma data à parte acrescenta uma sessão: "sex 09:00 menos 2027-03-19 | 2027-03-17 09:00".
    unidade: a que ela quer, ou "qualquer".
    """
    turn, exam = _turn(), (nome_medico, nome_procedimento, nome_convenio)
    call = reception.SearchCall(*exam, data_interesse, quando, dum, tipo, sessoes, unidade)
    return await reception.use_tool(turn, lambda: reception.read_search(turn, call), resposta)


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
    responsavel: str = "",
    resposta: str = "",
    proxima_pessoa: str = "",
) -> str:
    """Chame assim que ela escolher um horário oferecido, e a cada dado ou correção. O sistema pede o que faltar, lê
    tudo de volta, espera o sim e confirma.

    nome_completo, cpf, data_nascimento: de quem será atendida, como ela disse, ou "". cpf é o marcador, como [CPF_1].
    Para quem tem cadastro neste telefone, só o primeiro nome.
    data_nascimento, data_exame: AAAA-MM-DD. hora_exame: HH:MM.
    nome_medico, nome_procedimento, nome_convenio: os do horário escolhido.
    responsavel: para menor de idade, o nome completo do responsável, se ela o disse. Se a criança não tem CPF, junte
    o marcador do CPF dele, se houver, e passe cpf "não tem".
    resposta: se ela também perguntou outra coisa, só a resposta.
    proxima_pessoa: outra visita a marcar depois desta, como "ela mesma: procedimento" ou, com os dados que houver,
    "Pedro Lima [CPF_2] 1980-05-20: procedimento, convênio, 2027-03-16 10:30".
    """
    turn, visit = _turn(), (nome_medico, data_exame, hora_exame, nome_procedimento, nome_convenio)
    call = reception.BookingCall(nome_completo, cpf, data_nascimento, *visit, responsavel, proxima_pessoa)
    return await reception.use_tool(turn, lambda: reception.read_booking(turn, call), resposta)


TOOLS = (transferir_atendimento, consultar_horarios, agendar_consulta)


class State(TypedDict):
    history: list[BaseMessage]
    messages: Annotated[list[BaseMessage], operator.add]
    """This turn's, starting with the patient's."""


Step = Command[Literal["think", "act", "__end__"]]


def _go_on(messages: list[BaseMessage]) -> Step:
    return Command(update={"messages": messages}, goto="__end__" if _turn().settled else "think")


class Agent:
    """Answers turns with `model`, and in guided mode when there is none or it is down."""

    def __init__(self, model: Model | None) -> None:
        self._model = model
        graph = StateGraph(State)
        graph.add_node("think", self._think)
        graph.add_node("act", self._act)
        graph.add_edge(START, "think")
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
            await reception.listen(turn)
            messages: list[BaseMessage] = [HumanMessage(turn.work.transcript)]
            if not turn.settled:
                messages = (await self._graph.ainvoke({"history": history, "messages": messages}))["messages"]
        finally:
            current_turn.reset(turn_token)
            for token in tokens:
                token.var.reset(token)
        return reception.close(turn, messages)

    async def _think(self, state: State) -> Step:
        turn, answer = _turn(), None
        if self._model and self._model.is_available(turn.contact.session_id):
            tools: list[Tool] = [*TOOLS, *reception.offered(turn)]  # only a call adds any
            answer = await reception.ask_model(turn, self._model, tools, state["history"] + state["messages"])
        if isinstance(answer, AIMessage):
            return Command(update={"messages": [answer]}, goto="act")
        await (reception.send_reply(turn, answer) if answer else reception.answer_by_rules(turn))
        return _go_on([])

    async def _act(self, state: State) -> Step:
        return _go_on(await reception.run_calls(_turn(), TOOLS, state["messages"][-1]))
