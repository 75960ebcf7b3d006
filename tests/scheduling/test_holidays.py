from datetime import date

import pytest

from scheduling import Obstacle, Why, closed_days, closure, staff_present
from tests.scheduling.setting import ANA, BETO, ask, at, clinic_with, clocks, offers_on

MONDAY, TUESDAY, ASH_WEDNESDAY, CORPUS_CHRISTI = (
    date(2027, 2, 8),
    date(2027, 2, 9),
    date(2027, 2, 10),
    date(2027, 5, 27),
)
BEFORE = at(1, "05:00", month=2)
STAFF = {"department_id": "recepcao", "hours": {"days": "mon-fri", "times": "08:00-18:00"}}


def closed_feasts(**closed):
    clinic = clinic_with(closed=closed)
    return [day for day in (MONDAY, TUESDAY, ASH_WEDNESDAY, CORPUS_CHRISTI) if closure(clinic, day)]


@pytest.mark.parametrize(
    ("day", "name"),
    [
        (MONDAY, "Carnaval"),
        (TUESDAY, "Carnaval"),
        (CORPUS_CHRISTI, "Corpus Christi"),
        (date(2028, 2, 28), "Carnaval"),
        (date(2028, 2, 29), "Carnaval"),
        (date(2028, 6, 15), "Corpus Christi"),
    ],
)
async def test_carnival_and_corpus_christi_are_closed_by_default(day, name):
    clinic = clinic_with(closed={}, booking={"horizon_days": 730})
    assert (await offers_on(clinic, ask(), day, now=BEFORE)).obstacle == Obstacle(Why.HOLIDAY, name)


@pytest.mark.parametrize(
    ("closed", "days"),
    [
        ({"public_holidays": "SP"}, [MONDAY, TUESDAY, CORPUS_CHRISTI]),
        ({"public_holidays": "none"}, []),
        ({"open_on": "Carnival Monday"}, [TUESDAY, CORPUS_CHRISTI]),
        ({"public_holidays": "RJ", "open_on": ["carnival_monday", "carnival_tuesday", "corpus_christi"]}, []),
        ({"open_on": "corpus_christi", "dates": "27/05/2027"}, [MONDAY, TUESDAY, CORPUS_CHRISTI]),
        ({"dates": {"from": "01/01/2027", "to": "31/12/2027", "times": "12-13"}}, [MONDAY, TUESDAY, CORPUS_CHRISTI]),
    ],
)
def test_the_file_opens_them(closed, days):
    assert closed_feasts(**closed) == days


async def test_a_file_that_closes_part_of_such_a_day_works_the_rest():
    clinic = clinic_with(closed={"dates": {"from": "08/02/2027", "to": "08/02/2027", "times": "09:00-18:00"}})
    assert clocks(await offers_on(clinic, ask(), MONDAY, now=BEFORE)) == "08:00 08:30"


async def test_an_extra_day_on_carnival_opens_that_shift_alone():
    clinic = clinic_with(beto={"extra_days": {"date": "08/02/2027", "times": "17:00-18:00"}}, transfer=STAFF)
    assert clocks(await offers_on(clinic, ask("Transvaginal", doctor=BETO), MONDAY, now=BEFORE)) == "17:00 17:30"
    assert clocks(await offers_on(clinic, ask("Transvaginal", doctor=ANA), MONDAY, now=BEFORE)) == ""
    assert not staff_present(clinic, at(8, "10:00", month=2)) and staff_present(clinic, at(10, "10:00", month=2))


def test_the_closed_days_of_a_period_come_in_order_with_their_names():
    clinic = clinic_with(closed={"dates": ["10/02/2027", {"from": "05/02/2027", "to": "05/02/2027", "times": "12-13"}]})
    assert closed_days(clinic, date(2027, 2, 1), ASH_WEDNESDAY) == [
        (MONDAY, "Carnaval"),
        (TUESDAY, "Carnaval"),
        (ASH_WEDNESDAY, ""),
    ]
    assert closed_days(clinic, date(2026, 12, 25), date(2026, 12, 25)) == [(date(2026, 12, 25), "Natal")]
