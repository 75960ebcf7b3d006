"""The facts in a patient's words (dates, choices, identity, gestation), and how to write them back."""

from language.facts._cpf import find_cpfs, is_valid_cpf, replace_cpfs
from language.facts._message import birth_date_was_given, read_facts
from language.facts._names import name_was_given, tidy_name
from language.facts._plain import is_plainly_worded, plain_clauses
from language.facts._pregnancy import may_date_a_pregnancy, speaks_of_a_pregnancy
from language.facts._types import (
    Alternative,
    Asked,
    DateProblem,
    Days,
    Doubt,
    Edge,
    Facts,
    ForWhom,
    Gender,
    Gestation,
    Hours,
    StatedIdentity,
    Trouble,
    When,
)
from language.facts._writing import (
    write_cpf,
    write_date,
    write_day,
    write_gestational_age,
    write_list,
    write_masked_cpf,
    write_money,
    write_start,
    write_time,
    write_weekday,
)
from language.facts.when import MOST_WISHES, Hint, read_hints, write_wish

__all__ = [
    "MOST_WISHES",
    "Alternative",
    "Asked",
    "DateProblem",
    "Days",
    "Doubt",
    "Edge",
    "Facts",
    "ForWhom",
    "Gender",
    "Gestation",
    "Hint",
    "Hours",
    "StatedIdentity",
    "Trouble",
    "When",
    "birth_date_was_given",
    "find_cpfs",
    "is_plainly_worded",
    "is_valid_cpf",
    "may_date_a_pregnancy",
    "name_was_given",
    "plain_clauses",
    "read_facts",
    "read_hints",
    "replace_cpfs",
    "speaks_of_a_pregnancy",
    "tidy_name",
    "write_cpf",
    "write_date",
    "write_day",
    "write_gestational_age",
    "write_list",
    "write_masked_cpf",
    "write_money",
    "write_start",
    "write_time",
    "write_weekday",
    "write_wish",
]
