"""The waitlist."""

from otimus.console.api.routing import AtClinic, staff_routes
from otimus.console.staff import waitlist
from otimus.console.staff.paging import Page, PageNumber
from otimus.console.staff.waitlist import Entry, NewEntry

routes = staff_routes("waitlist")


@routes.get("/waitlist")
async def list_waitlist(staff: AtClinic, page: PageNumber = 1) -> Page[Entry]:
    """In the order in which they are served."""
    return await waitlist.entries(staff, page)


@routes.post("/waitlist", status_code=201)
async def add_to_waitlist(entry: NewEntry, staff: AtClinic) -> Entry:
    """It replaces the same patient's entry for the same exams, and keeps its place."""
    return await waitlist.add(staff, entry)


@routes.delete("/waitlist/{id}", status_code=204)
async def remove_from_waitlist(id: int, staff: AtClinic) -> None:
    """She is not told. A time that was held for her goes to the next in line."""
    await waitlist.remove(staff, id)
