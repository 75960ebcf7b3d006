"""The manager's editor of the clinic, at /clinica. Its templates are in `pages/templates/editor`."""

from fastapi import Depends, FastAPI

from otimus.console.api.routing import providing
from otimus.console.editor.routes import editing, importing, publishing
from otimus.wiring import Program


def add_editor(app: FastAPI, program: Program) -> None:
    for module in (publishing, importing, editing):  # the last one's addresses would match the others'
        app.include_router(module.routes, dependencies=[Depends(providing(program))], include_in_schema=False)
