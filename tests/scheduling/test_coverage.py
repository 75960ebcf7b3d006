from datetime import date

import pytest

from scheduling import Gap, Reason, coverage, window_for
from tests.scheduling.setting import ANA, BETO, ask, clinic_with, day

PLANS = {"plans": [{"name": "Ouro"}, {"name": "Prata", "procedures": ["Consulta", "Transvaginal"], "doctors": ANA}]}


def cover(clinic, *procedures, **more):
    return coverage(clinic, ask(*procedures, **more), day(1))


def test_a_covered_exam_lists_its_doctors(clinic):
    assert cover(clinic, "Transvaginal").doctors == (ANA, BETO)
    assert cover(clinic, "Transvaginal", doctor=BETO).doctors == (BETO,)


def test_an_insurer_that_does_not_cover_one_exam_gives_those_that_cover_all(clinic):
    found = cover(clinic, "Consulta", "Transvaginal", insurance="PORTO SAÚDE")
    assert (found.gap, found.procedure, found.doctors) == (Gap.INSURANCE, "Transvaginal", ())
    assert found.other_insurances == ("PARTICULAR", "UNIMED")


@pytest.mark.parametrize(
    ("beto", "gap"),
    [
        ({"procedures": "Consulta"}, Gap.DOCTOR),
        ({"hours": []}, Gap.DOCTOR),
        ({"insurances": "PARTICULAR"}, Gap.DOCTOR_INSURANCE),
        ({"daily_quota": {"UNIMED": 0}}, Gap.DOCTOR_INSURANCE),
        ({"hours": {"days": "mon", "times": "8-12", "insurances": "PARTICULAR"}}, Gap.DOCTOR_INSURANCE),
        ({"ages": {"max": 17}}, Gap.DOCTOR_AGE),
    ],
)
def test_when_the_chosen_doctor_cannot_another_is_named(beto, gap):
    found = cover(clinic_with(beto=beto), "Transvaginal", insurance="UNIMED", doctor=BETO, birth_date=date(1990, 1, 1))
    assert (found.gap, found.other_doctors) == (gap, (ANA,))


def test_the_plan_is_asked_only_where_it_matters():
    clinic = clinic_with(unimed=PLANS)
    matters = [
        cover(clinic, name, insurance="UNIMED").plan_matters for name in ("Consulta", "Transvaginal", "Morfológico")
    ]
    assert matters == [False, True, True]
    assert not cover(clinic, "Transvaginal", insurance="UNIMED", doctor=ANA).plan_matters


def test_a_plan_limits_exams_and_doctors():
    clinic = clinic_with(unimed=PLANS)
    found = cover(clinic, "Morfológico", insurance="UNIMED", plan="Prata")
    assert (found.gap, found.other_plans) == (Gap.PLAN, ("Ouro",))
    assert "PARTICULAR" in found.other_insurances
    assert "UNIMED" not in found.other_insurances
    assert cover(clinic, "Transvaginal", insurance="UNIMED", plan="Prata", doctor=BETO).gap is Gap.DOCTOR_PLAN


def test_an_age_limit_turns_on_the_birthday():
    clinic = clinic_with(consulta={"ages": {"min": 18}})
    assert cover(clinic, birth_date=date(2009, 3, 1)).doctors == (ANA,)
    assert cover(clinic, birth_date=date(2009, 3, 2)).gap is Gap.AGE


def test_some_exams_are_for_the_staff_and_some_need_papers():
    papers = {"medical_order": True, "authorization": {"unimed": "staff", "porto": "bring"}}
    clinic = clinic_with(consulta=papers)
    assert cover(clinic, "Consulta", "Amniocentese").staff is Reason.STAFF_ONLY
    assert cover(clinic, insurance="UNIMED").staff is Reason.AUTHORIZATION
    found = cover(clinic, insurance="PORTO SAÚDE")
    assert (found.medical_order, found.authorization) == (("Consulta",), ("Consulta",))
    assert cover(clinic).authorization == ()


def test_the_gestational_window_is_the_days_that_all_exams_share():
    clinic = clinic_with(transvaginal={"gestational_window": {"from": "5w", "to": "12w0d"}})
    assert window_for(clinic, ask(), day(1, 1)) is None
    assert window_for(clinic, ask("Morfológico"), day(1, 1)) == (day(19), day(8, 4))
    assert window_for(clinic, ask("Morfológico", "Transvaginal"), day(1, 1)) == (day(19), day(26))
