"""Reviewing and publishing the draft, and the published versions."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import Response

from otimus.console.api.versions import clinic_file
from otimus.console.editor.changes import changes, operators_changes
from otimus.console.editor.routes._shared import Editing, Editor, editor_routes
from otimus.console.pages.routing import go_to
from otimus.console.staff import drafts, versions
from otimus.console.staff.paging import PageNumber
from scheduling.registry import NotPublished, Unfit

routes = editor_routes()

_MEANWHILE = "A clínica mudou enquanto você conferia, e nada foi feito. Confira de novo."
_REFUSALS = {
    "outdated": _MEANWHILE,
    "orphans": "Nada foi publicado: há agendamentos que dependem do que sai.",
    "channel_taken": "Nada foi publicado: outra clínica usa esse número de WhatsApp ou de telefone.",
    "invalid": "Nada foi publicado: esta versão não passa nas regras de hoje.",
}
_UNFIT = {
    Unfit.REMOVED: "O profissional, procedimento, convênio, unidade ou sala sai do cadastro",
    Unfit.MERGED: "Fica no mesmo horário de outro, com o mesmo profissional ou sala",
    Unfit.CLOSED: "A clínica fecha nesse dia",
    Unfit.NOT_COVERED: "O profissional, o convênio ou a idade deixa de ser aceito",
    Unfit.OUTSIDE_HOURS: "O profissional não atende mais nesse horário",
    Unfit.OTHER_ORDER: "O turno muda entre hora marcada e ordem de chegada",
    Unfit.TOO_MANY: "Passa do limite de pacientes",
}


@routes.get("/revisar")
async def review(editor: Editor) -> Response:
    return await _review(editor)


@routes.post("/publicar")
async def publish(editor: Editor) -> Response:
    try:
        version = await drafts.publish(editor.staff, str((await editor.request.form()).get("token")))
    except drafts.DraftChanged:
        return await _review(editor, _MEANWHILE)
    except NotPublished as refusal:
        return await _review(editor, _REFUSALS[refusal.cause])
    return go_to(editor.request, f"/clinica/versoes/{version.id}?publicada=1")


@routes.post("/descartar")
async def discard(editor: Editor) -> Response:
    with suppress(drafts.DraftChanged):
        await drafts.discard(editor.staff, str((await editor.request.form()).get("token")))
        return go_to(editor.request, "/clinica")
    return await _review(editor, _MEANWHILE)


@routes.get("/versoes")
async def list_versions(editor: Editor, pagina: PageNumber = 1) -> Response:
    return await editor.page("versions", found=await versions.latest(editor.staff, pagina))


@routes.get("/versoes/{id}")
async def show_version(id: int, editor: Editor, publicada: bool = False, tudo: bool = False) -> Response:
    """What it changed, with the appointments that fitted the one before and still do not fit; or all that it holds."""
    version, source = await versions.read(editor.staff, id)
    clinic = await versions.parsed(source)
    before = None if tudo or id == 1 else await versions.parsed((await versions.read(editor.staff, id - 1))[1])
    values: dict[str, Any] = {"changes": [], "technical": [], "misfits": [], "reasons": _UNFIT}
    if clinic:
        values["changes"] = await asyncio.to_thread(changes, before, clinic)
    if clinic and before:
        values["technical"] = operators_changes(before, clinic)
        values["misfits"] = await editor.misfits(before, editor.published)
    flags = {"is_whole": before is None, "is_readable": clinic is not None, "is_news": publicada}
    return await editor.page("version", version=version, **flags, **values)


@routes.get("/versoes/{id}/arquivo")
async def download_version(id: int, editor: Editor) -> Response:
    return clinic_file(editor.staff, (await versions.read(editor.staff, id))[1])


@routes.get("/rascunho/arquivo")
async def download_draft(editor: Editor) -> Response:
    return clinic_file(editor.staff, editor.draft.source)


@routes.get("/versoes/{id}/restaurar")
async def review_restoring(id: int, editor: Editor) -> Response:
    return await _review_restoring(editor, id)


@routes.post("/versoes/{id}/restaurar")
async def restore(id: int, editor: Editor) -> Response:
    published = editor.draft.record.version
    if (await editor.request.form()).get("token") != str(published):
        return await _review_restoring(editor, id, _MEANWHILE)
    try:
        version = await versions.restore(editor.staff, id, replacing=published)
    except NotPublished as refusal:
        return await _review_restoring(editor, id, _REFUSALS[refusal.cause])
    return go_to(editor.request, f"/clinica/versoes/{version.id}?publicada=1")


async def _review(editor: Editing, problem: str = "") -> Response:
    draft = editor.draft
    unfit = await editor.misfits(editor.published, draft.clinic) if draft.editors and draft.clinic else []
    values = {"changes": editor.changes, "misfits": unfit, "reasons": _UNFIT, "problem": problem}
    return await editor.page("review", 409 if problem else 200, **values)


async def _review_restoring(editor: Editing, id: int, problem: str = "") -> Response:
    version, source = await versions.read(editor.staff, id)
    if not (clinic := await versions.parsed(source)):
        return go_to(editor.request, f"/clinica/versoes/{id}")
    values = {
        "changes": await asyncio.to_thread(changes, editor.published, clinic),
        "technical": operators_changes(editor.published, clinic),
        "misfits": await editor.misfits(editor.published, clinic),
    }
    return await editor.page(
        "restore", 409 if problem else 200, version=version, reasons=_UNFIT, problem=problem, **values
    )
