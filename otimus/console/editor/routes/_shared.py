"""What the editor's pages have in common."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from otimus.clinics.importing import MAX_BYTES
from otimus.console.api.routing import LARGEST_BODY
from otimus.console.editor.changes import ItemChange, changes
from otimus.console.pages.access import Manager
from otimus.console.pages.rendering import page
from otimus.console.pages.routing import PageRoute
from otimus.console.staff import StaffContext, drafts
from otimus.console.staff.drafts import ClinicDraft
from otimus.console.staff.versions import parsed
from scheduling import Clinic
from scheduling.registry import Misfit, as_next_version, misfits

REVIEW = "/clinica/revisar"


class _Route(PageRoute):
    """No route here declares a form, so that a body is read only after its sender is known."""

    largest_body = MAX_BYTES + LARGEST_BODY


def editor_routes() -> APIRouter:
    return APIRouter(prefix="/clinica", route_class=_Route)


@dataclass(frozen=True)
class Editing:
    request: Request
    staff: StaffContext
    draft: ClinicDraft
    published: Clinic
    changes: list[ItemChange]
    """What the draft would change."""

    @property
    def clinic(self) -> Clinic:
        """What the forms show."""
        return self.draft.clinic or self.published

    async def misfits(self, before: Clinic, after: Clinic) -> list[Misfit]:
        record, now = self.draft.record, self.staff.now
        return await self.staff.database.read(
            lambda connection: misfits(connection, as_next_version(record, before), as_next_version(record, after), now)
        )

    async def page(self, template: str, status: int = 200, /, **values: Any) -> Response:
        shared = {"draft": self.draft, "pending": self.changes}
        response = await page(self.request, f"editor/{template}.html", **shared, **values)
        response.status_code = status
        return response


async def _editing(request: Request, staff: Manager) -> Editing:
    draft = await drafts.read(staff)
    if not (published := await parsed(draft.record.source)):
        raise HTTPException(500)  # a newer otimus published it
    pending = await asyncio.to_thread(changes, published, draft.clinic) if draft.editors and draft.clinic else []
    return Editing(request, staff, draft, published, pending)


Editor = Annotated[Editing, Depends(_editing)]
