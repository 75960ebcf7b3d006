import ast
import asyncio
from pathlib import Path

import pytest

import agent
from tests.reception.front_desk import IDENTITY, FrontDesk, books, searches


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/otimus.db"


def test_the_agent_imports_only_downwards():
    tree = ast.parse(Path(agent.__file__).read_text(encoding="utf-8"))
    modules = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    modules += [name.name for node in ast.walk(tree) if isinstance(node, ast.Import) for name in node.names]
    assert not {module.split(".")[0] for module in modules} & {"otimus", "webhooks", "conversation"}


async def test_missing_identity_is_an_error():
    with pytest.raises(LookupError):
        await agent.transferir_atendimento.ainvoke({"motivo": "teste"})


async def test_the_schemas_are_strict_and_nobody_is_named_to_the_model(database):
    desk = FrontDesk(database, with_model=True)
    await desk.say("quero ginecologista pela unimed amanhã", model=[searches()])
    for tool in (offered["function"] for offered in desk.model.requests[0]["tools"]):
        assert tool["strict"] and tool["parameters"]["required"] == list(tool["parameters"]["properties"])
    assert not any(secret in str(desk.model.requests) for secret in ("900000001", "Rê"))


async def test_concurrent_turns_keep_their_own_identity(database):
    desks = {hour: FrontDesk(database, with_model=True, phone=f"+55119000000{hour}") for hour in ("08", "09", "10")}

    async def book(hour, desk):
        await desk.say("quero ginecologista pela unimed amanhã", model=[[searches(), searches()]])
        await desk.say(f"às {hour}h, logo que eu saio do plantão. {IDENTITY}", model=[books(hora_exame=f"{hour}:00")])
        assert desk.turn.author == "model"
        await desk.say("sim")
        return [(f"{one.start:%H}", one.phone) for one in await desk.appointments()]

    made = await asyncio.gather(*(book(hour, desk) for hour, desk in desks.items()))
    assert made == [[(hour, desk.contact.phone)] for hour, desk in desks.items()]
