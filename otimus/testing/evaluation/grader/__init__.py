"""The grader, which knows the clinic file's values and none of the code that applies them."""

from otimus.testing.evaluation.grader._findings import Fault, Finding
from otimus.testing.evaluation.grader._grade import grade, is_routine
from otimus.testing.evaluation.grader._rulebook import is_holiday, price

__all__ = ["Fault", "Finding", "grade", "is_holiday", "is_routine", "price"]
