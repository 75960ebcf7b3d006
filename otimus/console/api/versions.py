"""The clinic's published versions."""

from typing import Any
from urllib.parse import quote

from fastapi import HTTPException, Response

from otimus.console.api.routing import AtClinic, Problem, staff_routes
from otimus.console.staff import StaffContext, versions
from otimus.console.staff.paging import Page, PageNumber
from scheduling.registry import NotPublished, Version

routes = staff_routes("versions")

_REFUSED: dict[int | str, dict[str, Any]] = {409: {"model": Problem, "description": "It cannot be published now"}}


@routes.get("/versions")
async def list_versions(staff: AtClinic, page: PageNumber = 1) -> Page[Version]:
    """The newest comes first, and is the one that patients get."""
    return await versions.latest(staff, page)


@routes.get("/versions/{id}/file", response_class=Response)
async def download_version(id: int, staff: AtClinic) -> Response:
    """The version as a clinic file."""
    _, source = await versions.read(staff, id)
    return clinic_file(staff, source)


@routes.post("/versions/{id}/restore", responses=_REFUSED)
async def restore_version(id: int, staff: AtClinic) -> Version:
    """Publishes it again, as a new version. A 409 says `why`: `orphans`, `channel_taken` or `invalid`."""
    try:
        return await versions.restore(staff, id)
    except NotPublished as refusal:
        raise HTTPException(409, {"why": refusal.cause, "overridable": False}) from None


def clinic_file(staff: StaffContext, source: str) -> Response:
    """It is named as the clinic's own file, so that it can take that one's place."""
    disposition = f"attachment; filename*=UTF-8''{quote(staff.clinic.stem, safe='')}.yaml"
    return Response(source, media_type="application/yaml", headers={"Content-Disposition": disposition})
