"""The sandbox on a real socket."""

import asyncio

import httpx
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from otimus.testing.sandbox._account import Sandbox
from wts_client import CALL_SECONDS


def sandbox_app(sandbox: Sandbox) -> ASGIApp:
    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        incoming = Request(scope, receive)
        try:
            body = await incoming.body()
            request = httpx.Request(incoming.method, str(incoming.url), headers=incoming.headers.raw, content=body)
            answer = await sandbox.handle_async_request(request)
        except ClientDisconnect:
            return
        except httpx.ReadTimeout:
            await asyncio.sleep(CALL_SECONDS + 1)
            answer = httpx.Response(504)
        await Response(answer.content, answer.status_code, answer.headers)(scope, receive, send)

    return app
