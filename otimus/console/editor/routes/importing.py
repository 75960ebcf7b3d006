"""Brings a spreadsheet into the draft. The file is sent twice, to be seen and then taken, and is never stored."""

import asyncio
from contextlib import suppress

from fastapi import Response
from starlette.datastructures import UploadFile

from otimus.clinics.files import parse_version
from otimus.clinics.importing import MAX_BYTES, SheetError, plan_import
from otimus.console.editor.changes import changes
from otimus.console.editor.routes._shared import REVIEW, Editor, editor_routes
from otimus.console.editor.topics import digest
from otimus.console.pages.rendering import fragment
from otimus.console.pages.routing import go_to
from otimus.console.staff import drafts

routes = editor_routes()


@routes.get("/planilha")
async def ask_for_sheet(editor: Editor) -> Response:
    return await editor.page("import", largest=MAX_BYTES) if editor.draft.clinic else go_to(editor.request, REVIEW)


@routes.post("/planilha")
async def import_sheet(editor: Editor) -> Response:
    request, draft, posted = editor.request, editor.draft, await editor.request.form()
    if not draft.clinic:
        return go_to(request, REVIEW)
    if not isinstance(sheet := posted.get("sheet"), UploadFile):
        return fragment(request, "editor/imported.html", 422, errors=["Escolha uma planilha."])
    try:
        plan = await asyncio.to_thread(plan_import, draft.source, await sheet.read(MAX_BYTES + 1))
    except SheetError as error:
        return fragment(request, "editor/imported.html", 422, errors=[each.in_portuguese for each in error.remarks])
    if posted.get("seen") == (seen := digest((draft.token, plan.source))):
        with suppress(drafts.DraftChanged):
            await drafts.save(editor.staff, draft, plan.source, "Planilha")
            return go_to(request, REVIEW)
    found = await asyncio.to_thread(lambda: changes(draft.clinic, parse_version(plan.source)))
    values = {"changes": found, "notes": plan.notes, "seen": seen, "is_again": "seen" in posted}
    return fragment(request, "editor/imported.html", errors=[], **values)
