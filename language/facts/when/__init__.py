"""When a patient wants to come, and which of the offered times she points at.

It is read in three steps. Phrases become days and hours (`_days`, `_hours`). Each clause gives those in it a stance
(`_cues`, `_mentions`). What she wants, less what she rules out, becomes her wishes (`_constraints`, `_wish`).
Where words are left unread (`_doubt`) or the reading is a guess (`_guesses`), the wish is marked unclear.
"""

from collections.abc import Sequence
from datetime import date, datetime

from language.facts._grammar import ParsedMessage
from language.facts._types import Asked
from language.facts.when._choice import choose, mark_bare_hours, mark_bare_numbers, mark_places, settle_hours_by_options
from language.facts.when._clock import mark_clock_numbers
from language.facts.when._dates import mark_dates_before_hours
from language.facts.when._days import mark_days
from language.facts.when._hints import Hint, read_hints
from language.facts.when._holidays import mark_holidays
from language.facts.when._hours import mark_hours
from language.facts.when._leaning import read_leaning
from language.facts.when._moving import parts_of_a_move
from language.facts.when._other_times import put_lookalikes_aside, put_other_times_aside
from language.facts.when._wish import MOST_WISHES, Wishes, read_wishes
from language.facts.when._writing import write_wish

__all__ = ["MOST_WISHES", "Hint", "choose", "parts_of_a_move", "read_hints", "read_when", "write_wish"]


def read_when(sentence: ParsedMessage, today: date, asked: Asked, options: Sequence[datetime]) -> Wishes:
    choosing = bool(options) and asked in {Asked.OPTION, Asked.NOTHING}
    if asked not in {Asked.IDENTITY, Asked.GUARDIAN}:  # Natal and Páscoa are names too.
        mark_holidays(sentence, today)
    put_other_times_aside(sentence)
    if not options:
        put_lookalikes_aside(sentence)
    mark_dates_before_hours(sentence)
    mark_clock_numbers(sentence)
    if options:
        mark_places(sentence, options)
    if choosing:
        mark_bare_numbers(sentence, options)
    leaning = read_leaning(sentence, has_options=bool(options))
    mark_days(sentence, today, asked)
    mark_hours(sentence, {start.time() for start in options})
    if choosing or sentence.has("DAYS|WEEKDAYS"):
        mark_bare_hours(sentence)
    if choosing:
        settle_hours_by_options(sentence, options)
    return read_wishes(sentence, today, leaning, has_options=bool(options))
