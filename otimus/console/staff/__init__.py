"""What the staff can see and do at one clinic. The console's pages and `/api/*` both call it."""

from otimus.console.staff.context import Action, StaffContext

__all__ = ["Action", "StaffContext"]
