"""Updates a clinic file from a spreadsheet of procedures, prices, insurers and doctors."""

from otimus.clinics.importing._plan import ImportPlan, plan_import
from otimus.clinics.importing._remarks import Remark, SheetError
from otimus.clinics.importing._sheets import MAX_BYTES

__all__ = ["MAX_BYTES", "ImportPlan", "Remark", "SheetError", "plan_import"]
