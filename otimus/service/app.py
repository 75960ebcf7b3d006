"""The web application."""

from importlib.metadata import version

from fastapi import FastAPI

from otimus.console.api.router import staff_router
from otimus.console.api.tools import tools_router
from otimus.console.editor import add_editor
from otimus.console.pages import add_console
from otimus.service.monitoring import monitoring_router
from otimus.wiring import Program
from webhooks import calls_router, webhook_router


def create_app(program: Program) -> FastAPI:
    # The interactive docs are left out because they load scripts from a CDN.
    app = FastAPI(title="otimus", version=version("otimus"), docs_url=None, redoc_url=None)
    app.include_router(webhook_router(program.services, program.settings.webhook_secrets, program.queue.wake))
    if token := program.settings.calls_token:
        app.include_router(calls_router(program.services, token.get_secret_value(), program.queue.wake))
    app.include_router(monitoring_router(program))
    app.include_router(tools_router(program))
    app.include_router(staff_router(program), prefix="/api")
    add_console(app, program)
    add_editor(app, program)
    return app
