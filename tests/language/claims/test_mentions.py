from decimal import Decimal

import pytest

from language.claims import find_amounts, find_days, find_lengths, find_times, respell


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("às 8h, 9h30 ou 14:30", ["08:00", "09:30", "14:30"]),
        ("às nove e meia", ["09:30"]),
        ("às 3 da tarde", ["15:00"]),
        ("ao meio-dia", ["12:00"]),
        ("às 10 horas", ["10:00"]),
        ("8h de jejum", []),
        ("dura 1h30", []),
        ("as duas opções", []),
        ("das 11 semanas em diante", []),
        ("dia 06/10", []),
    ],
)
def test_times_of_day_are_told_from_lengths_and_counts(text, times):
    assert [f"{time.minute // 60:02}:{time.minute % 60:02}" for time in find_times(respell(text))] == times


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("das 8h às 12h", ("range", 480, 720)),
        ("entre 8h e 12h", ("between", 480, 720)),
        ("a partir das 14h", ("after", 840, 0)),
        ("antes das 10h", ("before", 600, 0)),
    ],
)
def test_a_stretch_of_time_is_one_mention(text, read):
    assert [(time.kind, time.minute, time.until) for time in find_times(respell(text))] == [read]


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("amanhã, terça-feira (06/10)", [(1, 1, 6, 10)]),
        ("qui. 8/10", [(None, 3, 8, 10)]),
        ("1º de março", [(None, None, 1, 3)]),
        ("2026-10-06", [(None, None, 6, 10)]),
        ("amanhã, quinta ou sexta", [(1, None, None, None), (None, 3, None, None), (None, 4, None, None)]),
        ("a segunda opção", []),
        ("1/2 litro", []),
    ],
)
def test_all_that_is_said_of_one_day_is_kept_together(text, days):
    assert [(day.offset, day.weekday, day.day, day.month) for day in find_days(respell(text))] == days


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("R$ 1.050,50", ["1050.50"]),
        ("R$200 ou 300 reais", ["200", "300"]),
        ("mil e duzentos reais", ["1200"]),
        ("sai por 180", ["180"]),
        ("fica 30 minutos", []),
    ],
)
def test_amounts(text, amounts):
    assert [amount.value for amount in find_amounts(respell(text))] == list(map(Decimal, amounts))


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("meia hora", [30]), ("uma hora e meia", [90]), ("1h15", [75]), ("de 20 a 30 minutos", [20, 30])],
)
def test_lengths(text, minutes):
    assert find_lengths(respell(text)) == minutes
