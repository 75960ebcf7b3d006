"""What a private patient pays: by doctor, by video, for a return and for a series."""

import re
from collections.abc import Iterator
from decimal import Decimal

from language.facts import write_list, write_money
from language.intent import Intent
from reception.state import Turn
from reception.state.commands import Ask, Named
from reception.wording._visits import write_doctors, write_price
from reception.wording.answers._exams import return_terms, returns
from reception.wording.answers._subject import (
    appointment_in_question,
    procedures_in_question,
    request_in_question,
    sure_exams,
)
from scheduling import Procedure, prices_by_doctor

_DOCTORS_NAMED = 4


def price(turn: Turn, named: Named) -> str:
    draft, exams = turn.draft, procedures_in_question(turn, named)
    if named.follow_up and not exams:
        return returns(turn, named)
    lines = [line for exam in exams for line in _lines(turn, named, exam)]
    names = tuple(exam.name for exam in exams)
    prices = [_known(_prices(turn, named, exam)) for exam in exams]
    if len(exams) > 1 and all(prices) and names in (draft.exams, sure_exams(named)) and not named.sessions:
        least, most = sum(map(min, prices), Decimal()), sum(map(max, prices), Decimal())
        lines.append(turn.text("price_total", price=_write_range(least, most, any(one.price_from for one in exams))))
    is_insured = draft.insurance and not turn.clinic.insurance(draft.insurance).private
    if any(prices) and is_insured and draft.offers and names == draft.exams:
        lines.append(turn.text("price_not_for_insured", insurance=draft.insurance))
    return " ".join(lines)


def bargain(turn: Turn, named: Named) -> str:
    told = "" if turn.has(Ask(Intent.PRICE, named)) else price(turn, named)
    terms = turn.clinic.payment if re.search("%|desconto", turn.clinic.payment) else ""
    return " ".join(filter(None, (turn.text("price_is_fixed"), told, terms)))


def _lines(turn: Turn, named: Named, exam: Procedure) -> Iterator[str]:
    request = request_in_question(turn, named, exam.name)
    if request.follow_up and exam.follow_up:
        yield return_terms(turn, exam)
        return
    if named.follow_up and any(one.follow_up for one in turn.clinic.procedures):
        yield turn.text("no_return", exam=exam.name)
    if named.remote and not exam.remote and any(one.remote for one in turn.clinic.procedures):
        yield turn.text("in_person_only", exams=exam.name)
    by_doctor = _prices(turn, named, exam)
    if not (prices := _known(by_doctor)):
        yield turn.text("price_unknown", exam=exam.name)
        return
    name = f"{exam.name} (por vídeo)" if request.remote and exam.remote else exam.name
    yield turn.text("price", exam=name, price=_write_by_doctor(turn, exam, by_doctor))
    series = turn.draft.series if exam.name in turn.draft.exams else None
    if (count := named.sessions or (series and series.count) or 1) > 1:
        total = _write_range(count * min(prices), count * max(prices), exam.price_from)
        yield turn.text("price_of_sessions", count=count, price=total)


def _prices(turn: Turn, named: Named, exam: Procedure) -> dict[str, Decimal | None]:
    """A visit that she has booked keeps the price that was read back to her."""
    booked = appointment_in_question(turn, named, exam.name)
    if booked and booked.price is not None:
        return {booked.doctor: booked.price}
    return prices_by_doctor(turn.clinic, request_in_question(turn, named, exam.name), exam)


def _known(by_doctor: dict[str, Decimal | None]) -> list[Decimal]:
    return sorted({price for price in by_doctor.values() if price is not None})


def _write_by_doctor(turn: Turn, exam: Procedure, by_doctor: dict[str, Decimal | None]) -> str:
    prices = _known(by_doctor)
    has_own = any(exam.name in doctor.prices for doctor in turn.clinic.doctors)
    is_for_all = len(by_doctor) > 1 and len(set(by_doctor.values())) == 1
    if is_for_all or not has_own:
        return write_price(prices[0], exam.price_from)
    if len(by_doctor) > _DOCTORS_NAMED:
        return turn.text("price_by_doctor", price=_write_range(prices[0], prices[-1], exam.price_from))
    teams = {price: [doctor for doctor, own in by_doctor.items() if own == price] for price in prices}
    return write_list(
        f"{write_price(price, exam.price_from)} com {write_doctors(team, 'ou')}" for price, team in teams.items()
    )


def _write_range(least: Decimal, most: Decimal, price_from: bool) -> str:
    if least == most or price_from:
        return write_price(least, price_from)
    return f"de {write_money(least)} a {write_money(most)}"
