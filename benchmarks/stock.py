"""The yardstick: FastAPI and `create_agent` with the same prompt, tools and search, and no database or checks."""

import asyncio
import os
import sys
from datetime import datetime

import httpx
import uvicorn
from fastapi import FastAPI, Request
from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver

import agent
import prompts
import scheduling

clinic = scheduling.load_clinic(os.environ["OTIMUS_CLINIC"])
wts = httpx.AsyncClient(
    base_url=os.environ["WTS_BASE_URL"], headers={"Authorization": f"Bearer {os.environ['WTS_TOKEN']}"}, timeout=120
)


class EmptyCalendar:
    async def availability(self, *_):
        return scheduling.Availability()


async def transfer(motivo):
    return "Atendimento transferido com sucesso."


async def search(nome_medico, nome_procedimento, nome_convenio, data_interesse="", **_):
    request = scheduling.VisitRequest((nome_procedimento,), nome_convenio, doctor=nome_medico)
    offers = await scheduling.search(clinic, EmptyCalendar(), request, datetime.now(clinic.zone))
    return "HORARIOS:\n" + "\n".join(f"{visit.start:%d/%m às %H:%M}, {visit.doctors[0]}" for visit in offers.visits)


async def book(**_):
    return "AGENDADO"


graph = create_agent(
    ChatOpenAI(model="scripted"),
    [
        StructuredTool(name=tool.name, description=tool.description, args_schema=tool.args_schema, coroutine=body)
        for tool, body in zip(agent.TOOLS, (transfer, search, book), strict=True)
    ],
    system_prompt=f"{prompts.system_prompt(clinic)}\n\nPeça confirmação antes de agendar.",
    checkpointer=InMemorySaver(),
)
app = FastAPI()
running = set()


async def reply(session, text):
    state = await graph.ainvoke({"messages": [("user", text)]}, {"configurable": {"thread_id": session}})
    await wts.post(f"/chat/v1/session/{session}/message", json={"text": state["messages"][-1].content})


@app.post("/webhooks/wts/{secret}")
async def webhook(request: Request):
    event = await request.json()
    if event["eventType"] == "MESSAGE_RECEIVED":
        task = asyncio.create_task(reply(event["content"]["sessionId"], event["content"]["text"]))
        running.add(task)
        task.add_done_callback(running.discard)


@app.get("/healthz")
async def health():
    return "ok"


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[-1]), access_log=False)
