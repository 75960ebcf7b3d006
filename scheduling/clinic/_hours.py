"""When things happen in a clinic file: weekly hours, shifts, closures and absences."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any, Self

from pydantic import Field, model_validator

from scheduling.clinic._problems import Invalid
from scheduling.clinic._values import Count, Day, Many, Name, Span, Spans, Weekdays, parse_day
from scheduling.clinic._yaml import Section

WHOLE_DAY = Span(0, 24 * 60)


class WeeklyHours(Section):
    days: Weekdays
    """Monday is 0."""
    times: Spans


class Period(Section):
    """One day, or a range with both ends included."""

    first: Day = Field(alias="from")
    last: Day = Field(alias="to")
    times: Spans = ()
    """Only these hours of each day."""

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        if isinstance(data, dict | Period):
            return data
        ends = re.split(r" (?:a|até|to|-|–) ", str(data), maxsplit=1)
        return {"from": parse_day(ends[0]), "to": parse_day(ends[-1])}

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.first > self.last:
            raise Invalid("the period ends before it starts", "O período termina antes de começar.")
        return self

    @classmethod
    def __get_pydantic_json_schema__(cls, source: Any, handler: Any) -> dict[str, Any]:
        schema: dict[str, Any] = handler(source)
        handler.resolve_ref_schema(schema)["type"] = ["object", "string"]
        return schema


class Shift(Section):
    times: Spans
    unit: Name = ""
    """Required when the clinic has several units."""
    procedures: Many[Name] | None = None
    """Only these exams."""
    insurances: Many[Name] | None = None
    """Only these insurers."""
    order_of_arrival: Count | None = Field(None, ge=1, le=500)
    """So many patients for each period of `times`, with no time of their own."""


class WeeklyShift(Shift):
    days: Weekdays
    alternate_weeks_from: Day | None = None
    """Every other week: any date in one of the weeks, Monday to Sunday, that are worked."""

    def falls_on(self, day: date) -> bool:
        return day.weekday() in self.days and self.is_in_week(day)

    def is_in_week(self, day: date) -> bool:
        """Whether it is worked in that day's week."""
        anchor = self.alternate_weeks_from
        return anchor is None or (_week(day) - _week(anchor)) % 2 == 0


class ExtraDay(Shift):
    date: Day


def _week(day: date) -> int:
    return (day.toordinal() - 1) // 7  # day 1 was a Monday


def spans_on(hours: Iterable[WeeklyHours], day: date) -> list[Span]:
    """That day's hours in order, with those that touch joined."""
    joined: list[Span] = []
    for span in sorted(span for entry in hours if day.weekday() in entry.days for span in entry.times):
        if joined and span.start <= joined[-1].end:
            joined[-1] = Span(joined[-1].start, max(joined[-1].end, span.end))
        else:
            joined.append(span)
    return joined


def spans_off(periods: Iterable[Period], day: date) -> list[Span]:
    return [span for off in periods if off.first <= day <= off.last for span in off.times or [WHOLE_DAY]]


def without(spans: Iterable[Span], holes: Iterable[Span]) -> list[Span]:
    left = list(spans)
    for hole in holes:
        sides = [((span.start, min(span.end, hole.start)), (max(span.start, hole.end), span.end)) for span in left]
        left = [Span(start, end) for pair in sides for start, end in pair if start < end]
    return left
