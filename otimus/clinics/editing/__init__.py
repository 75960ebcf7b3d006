"""Changes a clinic file's text with its comments and layout intact, and says how two clinics differ."""

from otimus.clinics.editing._changes import edit, written
from otimus.clinics.editing._differences import Difference, differences

__all__ = ["Difference", "differences", "edit", "written"]
