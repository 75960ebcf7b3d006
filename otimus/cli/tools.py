"""`otimus tools`."""

import asyncio
import json
from contextlib import aclosing
from inspect import cleandoc
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option, Typer, echo

from integrations import MANUAL, Forbidden, Functions, InvalidInput, Outbound, Result, preview
from otimus.settings import Settings, StartError, load_settings
from scheduling import Clinic, Function, UnknownFunction, find_function

tools = Typer(help="Work with a clinic's own systems, and export the agent's tools.", no_args_is_help=True)


@tools.command()
def run(
    function_id: Annotated[str, Argument(metavar="CLINIC.FUNCTION")],
    given: Annotated[str, Option("--input", metavar="JSON|@FILE", help="The function's input.")] = "{}",
    live: Annotated[bool, Option("--live", help="Send the request, instead of showing it.")] = False,
    conversation: Annotated[str, Option(help="An identical write under the same label is not sent again.")] = MANUAL,
) -> None:
    """Show the request that a function would send, or send it."""
    from otimus.clinics.naming import policy_by_id, with_clinic_id
    from otimus.deployment.known_clinics import look_up_clinics

    settings, values = load_settings(), _read_input(given)
    known = asyncio.run(look_up_clinics(settings, register=live))
    settings = settings.model_copy(update={"tools": policy_by_id(settings.tools, known.clinics)})
    known.check_accepted(function_id.rpartition(".")[0])
    clinics = {each.id: each for each in known.clinics}
    try:
        clinic, function = find_function(clinics, with_clinic_id(known.clinics, function_id))
        if not live:
            echo(preview(Outbound(settings.tools), clinic, function, values, conversation).model_dump_json(indent=2))
            return
        result = asyncio.run(_call(settings, clinic, function, values, conversation))
    except (UnknownFunction, InvalidInput, Forbidden) as error:
        raise StartError(str(error)) from None
    echo(result.model_dump_json(indent=2))
    raise Exit(result.outcome != "succeeded")


@tools.command()
def export(flat: Annotated[bool, Option("--flat", help="As the Responses API takes them.")] = False) -> None:
    """Print the agent's three tools as strict OpenAI functions."""
    from langchain_core.utils.function_calling import convert_to_openai_tool

    from agent import TOOLS

    functions = []
    for tool in TOOLS:
        function = convert_to_openai_tool(tool, strict=True)["function"] | {"description": cleandoc(tool.description)}
        for field in function["parameters"]["properties"].values():
            field.pop("default", None)  # every field is required, and some platforms refuse the keyword
        functions.append({"type": "function"} | (function if flat else {"function": function}))
    echo(json.dumps(functions, indent=2, ensure_ascii=False))


@tools.command()
def example_calendar(
    port: Annotated[int, Option(min=1, max=65535)] = 8100,
    token: Annotated[str, Option(help="The Bearer token that it asks for.")] = "exemplo",
) -> None:
    """Serve an HTTP calendar on 127.0.0.1, for a trial. It keeps its bookings in memory."""
    import uvicorn

    from otimus.testing.example_calendar import example_calendar

    uvicorn.run(example_calendar(token), host="127.0.0.1", port=port)


async def _call(settings: Settings, clinic: Clinic, function: Function, values: dict[str, Any], label: str) -> Result:
    from otimus.wiring import open_database, wall_clock

    async with open_database(settings) as database, aclosing(Outbound(settings.tools)) as outbound:
        return await Functions(database, outbound, wall_clock).call(clinic, function, values, label)


def _read_input(given: str) -> dict[str, Any]:
    try:
        values = json.loads(Path(given[1:]).read_bytes() if given.startswith("@") else given)
    except OSError as error:
        raise BadParameter(f"cannot read {given[1:]}: {error.strerror}", param_hint="--input") from None
    except (ValueError, RecursionError) as error:
        raise BadParameter(f"not valid JSON: {error}", param_hint="--input") from None
    if not isinstance(values, dict):
        raise BadParameter('write a JSON object, such as {"nome": "Maria"}', param_hint="--input")
    return values
