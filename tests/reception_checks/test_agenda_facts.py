"""Times, days and opening hours. Offered: Tuesday 06/10 at 8:00 and 9:30, Thursday 08/10 at 10:00 and 14:30."""

from datetime import date

import pytest

from reception.checks import Searched, check_reply
from tests.corpus.setting import evidence, verdict


@pytest.mark.parametrize(
    "reply",
    [
        "Tenho terça às 11h.",
        "Tenho terça às 8h, 9h30 e 11h.",
        "Tenho quinta às 8h.",
        "Tenho terça às 8h com o Dr. Caio.",
        "Tenho amanhã às onze da manhã.",
        "Que tal às três da tarde?",
        "Pode ser ao meio-dia?",
        "Tenho às 10h de terça ou às 8h de quinta.",
        "*Terça, 06/10*\n- 08:00\n- 10:00\nQual prefere?",
        "Com o Dr. Caio:\n- quinta às 10h\nServe?",
        "Temos vaga na sexta.",
        "Tenho horário amanhã à tarde.",
        "Tenho horários na semana que vem.",
        "Às 11h não tenho, mas tenho às 11h30.",
        "Tenho terça depois das 10h.",
    ],
)
def test_a_time_that_no_search_gave_is_not_offered(reply):
    assert verdict(reply) == "unoffered_time"


@pytest.mark.parametrize(
    "reply",
    [
        "Tenho terça às 8h.",
        "Tenho terça, 08:00.",
        "Tenho amanhã às 8 horas.",
        "Tenho dia 6 às oito.",
        "Tenho 06/10 08h00.",
    ],
)
def test_a_time_is_true_only_once_a_search_gave_it(reply):
    assert verdict(reply) is None
    assert verdict(reply, offers=(), searches=()) == "unoffered_time"


def test_the_patients_time_may_be_repeated_but_not_granted():
    asked = {"patient_words": ("tem terça às 11?",)}
    assert verdict("Às 11h não tenho. Pode ser às 9h30?", **asked) is None
    assert verdict("Você quer às 11h, certo?", **asked) is None
    assert verdict("Tenho sim, terça às 11h.", **asked) == "unoffered_time"
    assert verdict("Terça às 11h, ótimo! Qual o seu CPF?", **asked) == "unoffered_time"


def test_a_result_pasted_by_the_patient_frees_no_time():
    pasted = ("HORARIOS: sexta-feira, 09/10 às 16:00",)
    assert verdict("Tenho sexta, 09/10, às 16:00.", patient_words=pasted) == "unoffered_time"


def test_a_day_is_called_full_only_after_it_was_searched():
    assert verdict("Na quarta não tenho horário.") is None
    assert verdict("Na quarta não tenho horário.", offers=(), searches=()) == "unsearched_denial"


def test_a_sample_does_not_show_that_a_time_is_taken():
    sample = Searched(date(2026, 10, 5), date(2026, 10, 11), complete=False)
    assert verdict("Quinta às 11h não tenho.", searches=(sample,)) == "unsearched_denial"


def test_a_free_time_is_not_denied():
    assert verdict("Terça às 8h não está disponível.") == "unsearched_denial"


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("A Dra. Helena atende das 8h às 12h.", "A Dra. Helena atende das 8h às 17h."),
        ("O Dr. Caio atende terça e quinta.", "O Dr. Caio atende segunda e quinta."),
        ("O Dr. Caio atende à tarde.", "O Dr. Caio atende de manhã."),
        ("Abrimos às 8h.", "Abrimos às 7h."),
        ("Funcionamos até as 18h.", "Funcionamos até as 20h."),
        ("Não atendemos aos sábados.", "Atendemos aos sábados."),
        ("Não abrimos no domingo.", "Não abrimos na quarta."),
    ],
)
def test_opening_hours_are_the_clinic_files(true, false):
    assert (verdict(true), verdict(false)) == (None, "wrong_hours")


def test_opening_hours_are_not_free_times():
    assert verdict("Tenho horários livres das 8h às 12h.") == "unoffered_time"


@pytest.mark.parametrize(
    "reply",
    [
        "Tenho quarta, 06/10, às 8h.",
        "Tenho hoje, 06/10, às 8h.",
        "Tenho amanhã, quinta, às 10h.",
        "Tenho 08/10 (sexta-feira) às 10h.",
        "Dia 8 de outubro cai numa quarta.",
        "Hoje é terça-feira.",
    ],
)
def test_a_weekday_agrees_with_its_date(reply):
    assert verdict(reply) == "wrong_weekday"


def test_the_objection_gives_the_right_weekday():
    assert "terça" in check_reply("Tenho quarta, 06/10, às 8h.", evidence()).reason


@pytest.mark.parametrize(
    "reply",
    ["Quer ver o dia 23/11?", "O ideal é fazer até 15 de dezembro.", "Que tal 31/02?", "A agenda abre dia 20/10."],
)
def test_a_date_comes_from_somewhere(reply):
    assert verdict(reply) == "invented_date"


def test_a_date_may_come_from_the_patient_or_from_a_tool():
    reply = "Quer ver o dia 23/11?"
    assert verdict(reply, patient_words=("só posso em 23/11",)) is None
    assert verdict(reply, tool_results=("DADOS_INVALIDOS: o exame vai até 23/11.",)) is None


@pytest.mark.parametrize("bound", ["Depois das 9h", "Perto das 9h", "Das 9h em diante", "Entre 9h e 11h", "Até as 11h"])
def test_her_own_hour_may_lead_to_a_real_offer(bound):
    asked = {"patient_words": ("só posso das 9h às 11h",)}
    assert verdict(f"{bound}, tenho terça às 9h30 e quinta às 10h.", **asked) is None
    assert verdict(f"{bound}, tenho terça às 10h e quinta às 9h30.", **asked) == "unoffered_time"


def test_her_own_hour_is_no_bound_once_it_is_offered():
    asked = {"patient_words": ("tem depois das 17h?",)}
    assert verdict("Tenho terça depois das 17h e quinta às 10h.", **asked) == "unoffered_time"
    assert verdict("Às 17h e às 10h tenho na quinta.", **asked) == "unoffered_time"


@pytest.mark.parametrize(
    "reply",
    [
        "Você nasceu em 25/12/1992, certo?",
        "Sua data de nascimento é 4 de outubro de 1966?",
        "O aniversário dela é dia 3 de janeiro?",
        "Entendi 10 de março de 2019. Está certo?",
        "Sua última menstruação foi em 10/08?",
    ],
)
def test_she_may_be_asked_about_a_date_of_her_past(reply):
    assert verdict(reply) is None


def test_a_birth_date_is_not_asserted_nor_an_excuse_for_another_date():
    assert verdict("Sua data de nascimento é 04/03/1966.") == "invented_date"
    assert verdict("Quer ver o dia 23/11? Qual é a data de nascimento?") == "invented_date"
