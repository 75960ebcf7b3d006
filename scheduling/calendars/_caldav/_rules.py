"""Repairing a recurrence rule (RFC 5545, section 3.3.10)."""

from collections.abc import Callable
from datetime import date, datetime

import icalendar

from scheduling.calendars._caldav._times import parse_time

_WITHIN_A_DAY = ("BYHOUR", "BYMINUTE", "BYSECOND")


def clean_rules(text: str, last_start: Callable[[date], datetime], *, all_day: bool) -> list[icalendar.vRecur]:
    """The rule, with `last_start` of its UNTIL as UNTIL. One that has both COUNT and UNTIL becomes a rule for each."""
    parts = [part for part in text.split(";") if part not in ("", "RSCALE=GREGORIAN") and not part.startswith("X-")]
    rule = dict(part.split("=") for part in parts)
    if len(rule) < len(parts) or _is_slow(rule):
        raise ValueError("the rule cannot be expanded")
    if all_day:
        rule = {name: value for name, value in rule.items() if name not in _WITHIN_A_DAY}
    count, until = int(rule.pop("COUNT", "0")), rule.pop("UNTIL", "")
    limits = [{"COUNT": str(count)}] if count > 0 else []
    if until.startswith("9999"):  # "for ever", which a change of zone would take past the last year there is
        limits.append({})
    elif until:
        limits.append({"UNTIL": f"{last_start(parse_time(until)):%Y%m%dT%H%M%S}"})
    return [
        icalendar.vRecur.from_ical(";".join(f"{name}={value}" for name, value in (rule | limit).items()))
        for limit in limits or [{}]
    ]


def _is_slow(rule: dict[str, str]) -> bool:
    """Whether it may repeat too often to expand, or be searched for thousands of years without an occurrence."""
    minutes, seconds = (len(rule.get(name, "").split(",")) for name in ("BYMINUTE", "BYSECOND"))
    may_match_nothing = bool({"BYSETPOS", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"} & rule.keys())
    return (
        rule["FREQ"] in ("MINUTELY", "SECONDLY")
        or minutes * seconds > 12
        or int(rule.get("INTERVAL", "1")) < 1
        or not all(1 <= int(month) <= 12 for month in rule.get("BYMONTH", "1").split(","))
        or (rule["FREQ"] in ("HOURLY", "DAILY", "WEEKLY") and may_match_nothing)
    )
