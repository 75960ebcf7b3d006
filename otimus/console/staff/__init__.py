"""What the staff can see and do at one clinic. The console's pages and `/api/*` are two doors to it."""

from otimus.console.staff.context import Action, StaffContext

__all__ = ["Action", "StaffContext"]
