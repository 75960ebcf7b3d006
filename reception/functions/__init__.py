"""The clinic's own functions on a phone call. The model may use one in a turn, and then only tell her its answer."""

from reception.functions._offer import offered, without_answers
from reception.functions._use import finish, run_calls, tell_outcome

__all__ = ["finish", "offered", "run_calls", "tell_outcome", "without_answers"]
