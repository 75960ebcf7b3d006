"""Templates, and the filters that write values the Brazilian way."""

import re
from datetime import date, datetime, timedelta
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from language import facts
from otimus.console.pages.access import COOKIE, csrf_token
from otimus.console.staff import StaffContext, agenda_words, controls, deliveries, explanations, transfers, words
from scheduling import write_insurance

_MONTHS = "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro".split()  # noqa: SIM905
_STYLED = re.compile(r"(?<!\w)([*_])(?=\S)([^*_\n]+)(?<=\S)\1(?!\w)")


def is_htmx(request: Request) -> bool:
    return "HX-Request" in request.headers


def fragment(request: Request, template: str, status: int = 200, /, **values: Any) -> HTMLResponse:
    staff: StaffContext | None = getattr(request.state, "staff", None)
    context: dict[str, Any] = {"path": request.url.path, "csrf": csrf_token(request.cookies.get(COOKIE, ""))}
    if staff:
        context |= {"user": request.state.user, "clinic": staff.clinic, "now": staff.now}
    return HTMLResponse(_TEMPLATES.get_template(template).render(context | values), status)


async def page(request: Request, template: str, /, **values: Any) -> HTMLResponse:
    """Renders a whole page, with the values that its surrounding frame needs."""
    staff = request.state.staff
    frame = {
        "waiting": await transfers.waiting(staff),
        "paused": await controls.paused_since(staff),
        "stuck_since": await deliveries.stuck_since(staff),
    }
    return fragment(request, template, **frame, **values)


def _long_day(day: date) -> str:
    return f"{day.day} de {_MONTHS[day.month - 1]} de {day.year}"


def _moment(at: datetime, now: datetime) -> str:
    at = at.astimezone(now.tzinfo)
    day = {0: "hoje", 1: "ontem"}.get((now.date() - at.date()).days)
    return f"{day or f'{at:%d/%m}' + ('' if at.year == now.year else f'/{at.year}')}, {at:%H:%M}"


def _duration(time: timedelta) -> str:
    hours, minutes = divmod(max(0, time // timedelta(minutes=1)), 60)
    if hours >= 24:
        return words.count(hours // 24, "dia")
    return f"{hours} h {minutes:02} min" if hours else f"{minutes} min" if minutes else "menos de 1 min"


def _as_whatsapp_shows(text: str) -> Markup:
    def style(found: re.Match[str]) -> str:
        tag = "b" if found[1] == "*" else "i"
        return f"<{tag}>{found[2]}</{tag}>"

    return Markup(_STYLED.sub(style, str(escape(text))))


_TEMPLATES = Environment(
    loader=PackageLoader(__package__ or ""),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(words=words, say=agenda_words, explanations=explanations, days=timedelta)
_TEMPLATES.filters.update(
    date=facts.write_date,
    time=facts.write_time,
    start=facts.write_start,
    when=facts.write_when,
    weekday=lambda day: facts.write_weekday(day.weekday()),
    long_day=_long_day,
    moment=_moment,
    duration=_duration,
    money=facts.write_money,
    with_plan=write_insurance,
    cpf=facts.write_cpf,
    masked_cpf=facts.write_masked_cpf,
    phone=words.phone,
    number=words.number,
    counted=words.count,
    labelled=lambda counts, labels: [(label, counts[key]) for key, label in labels.items() if key in counts],
    whatsapp=_as_whatsapp_shows,
)
