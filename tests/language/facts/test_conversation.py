"""What holds across messages, and how facts are written back."""

from datetime import UTC, date, datetime, time
from decimal import Decimal

import pytest

from language import facts, fold
from language.facts import When, find_cpfs, name_was_given, read_facts, replace_cpfs

TODAY = date(2026, 3, 4)  # a Wednesday


def wish(*messages, today=TODAY):
    when = When()
    for message in messages:
        when = when.updated(read_facts(message, today).when)
    return when


def test_a_new_day_keeps_the_hours_and_new_hours_keep_the_day():
    assert wish("sexta de manhã", "melhor dia 10") == wish("dia 10 de manhã")
    assert wish("dia 10 de manhã", "pode ser à tarde") == wish("dia 10 à tarde")


def test_a_day_stays_ruled_out_until_it_is_asked_for():
    assert not wish("dia 10 não posso", "semana que vem").allows_day(date(2026, 3, 10))
    assert wish("dia 10 não posso", "pode ser dia 10").allows_day(date(2026, 3, 10))


def test_no_preference_lifts_what_was_asked():
    assert wish("sexta de manhã", "tanto faz").allows(datetime(2026, 3, 9, 16, tzinfo=UTC))


@pytest.mark.parametrize(
    ("today", "message", "day"),
    [
        (date(2026, 12, 30), "dia 5", date(2027, 1, 5)),
        (date(2026, 12, 31), "amanhã", date(2027, 1, 1)),
        (date(2027, 1, 31), "dia 30", date(2027, 3, 30)),
        (date(2027, 12, 1), "29/02", date(2028, 2, 29)),
        (date(2026, 3, 6), "sexta que vem", date(2026, 3, 13)),
        (date(2026, 3, 8), "terça dessa semana", date(2026, 3, 10)),
    ],
)
def test_days_cross_weeks_months_and_years(today, message, day):
    assert wish(message, today=today).day == day


@pytest.mark.parametrize(
    ("messages", "given"),
    [
        (["JOÃO DA SILVA, 03/04/1991"], True),
        (["joao", "silva"], True),
        (["João Silveira"], False),
        (["João"], False),
        (["João e Gael da Silva, gêmeos"], True),
        (["João Lima e Gael da Silva"], False),
        (["quero com o dr. João da Silva"], False),
        ([], False),
    ],
)
def test_a_name_counts_only_if_the_patient_gave_it(messages, given):
    assert name_was_given("João da Silva", messages) is given


def test_a_mistyped_cpf_is_hidden_too_and_other_numbers_are_not():
    text = "cpf 529.982.247-24, cel (11) 98765-4321, cep 13025-320, dia 12/03/2026 às 10:30"
    assert replace_cpfs(text, lambda digits: f"<{digits[-2:]}>") == text.replace("529.982.247-24", "<24>")
    assert find_cpfs("a minha é 52998224725 e a dela 111.444.777-35") == ["52998224725", "11144477735"]


@pytest.mark.parametrize("cpf", ["52998224724", "11111111111", "5299822472", "٥٢٩٩٨٢٢٤٧٢٥", ""])
def test_a_wrong_cpf_is_not_valid(cpf):
    assert not facts.is_valid_cpf(cpf)


def test_facts_are_written_as_a_brazilian_reads_them():
    start = datetime(2027, 1, 2, 8, 5, tzinfo=UTC)
    assert facts.write_start(start) == "sábado, 02/01, às 08:05"
    assert facts.write_day(start.date(), TODAY) == "sábado, 02/01/2027"
    assert facts.write_time(time(0)) == "00:00"
    assert facts.write_money(Decimal("1350.5")) == "R$ 1.350,50"
    assert list(map(facts.write_gestational_age, (7, 85, 87))) == [
        "1 semana",
        "12 semanas e 1 dia",
        "12 semanas e 3 dias",
    ]
    assert [facts.write_list("abc"[:size], "ou") for size in range(4)] == ["", "a", "a ou b", "a, b ou c"]
    assert (facts.write_cpf("52998224725"), facts.write_masked_cpf("52998224725")) == (
        "529.982.247-25",
        "•••.982.247-••",
    )
    assert facts.tidy_name("  MARIA  DAS dores d'ávila ") == "Maria das Dores D'Ávila"


def test_folding_drops_case_accents_and_invisible_marks_only():
    assert fold("AMANHÃ,\u200b às 8h?\n🙂") == "amanha, as 8h?\n🙂"
