"""A laboratory's MCP server: the SDK's own, in process, behind a gateway that asks for a token."""

import asyncio
import json
from contextlib import asynccontextmanager
from typing import Any, Literal

import httpx
from mcp.server import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations

from tests.calendars.wire import Wire

HOST, TOKEN = "lab.example.com", "se/gredo"
URL = f"https://{HOST}/mcp"


def method_of(request):
    return json.loads(request.content or "{}").get("method")


def _server(orders):
    server = MCPServer("lab")

    @server.tool(annotations=ToolAnnotations(read_only_hint=False))
    async def pedir_entrega(protocolo: str, via: Literal["correio", "motoboy"] = "correio") -> dict[str, Any]:
        if protocolo == "inexistente":
            return {"success": False}
        orders.append(protocolo)
        if protocolo == "quebra":
            raise RuntimeError("after it has acted")
        return {"pedido": len(orders)}

    @server.tool(structured_output=False)
    async def repetir(texto: str, vezes: int | None = 1) -> str:
        return texto * vezes

    @server.tool()
    async def avisar(nome_contato: str) -> str:
        orders.append(nome_contato)
        return json.dumps({"success": bool(nome_contato)})

    return server


@asynccontextmanager
async def open_lab(*, old=False, **options):
    """The wire to it, with its `orders`. An `old` one knows only the handshake and sessions of 2025's protocol."""
    orders = []
    server = _server(orders)
    app = server.streamable_http_app(transport_security=TransportSecuritySettings(allowed_hosts=[HOST]), **options)

    async def gateway(request):
        if request.headers.get("authorization") != f"Bearer {TOKEN}":
            return httpx.Response(401)
        if old and method_of(request) == "server/discover":
            return httpx.Response(400, text="Bad Request: Missing session ID")
        return await httpx.ASGITransport(app).handle_async_request(request)

    wire = Wire(httpx.MockTransport(gateway), is_write=lambda request: method_of(request) == "tools/call")
    wire.orders = orders
    started, ended = asyncio.Event(), asyncio.Event()

    async def serve():  # in a task of its own, since a fixture is ended in another task than it began in
        async with server.session_manager.run():
            started.set()
            await ended.wait()

    task = asyncio.create_task(serve())
    await started.wait()
    try:
        yield wire
    finally:
        ended.set()
        await task
