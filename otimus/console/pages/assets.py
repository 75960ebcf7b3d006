"""Styles, scripts, the font and the icons."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

routes = APIRouter()

_FILES = StaticFiles(directory=Path(__file__).with_name("static"))


@routes.get("/static/{path:path}")
async def asset(request: Request) -> Response:
    response = await _FILES.get_response(request.path_params["path"], request.scope)
    # Asked for again with its ETag, so that an upgrade never meets an old script.
    response.headers.update({"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"})
    return response
