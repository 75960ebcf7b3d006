import pytest

from scheduling import Kind, find_mentions, match_doctor, match_insurance, match_plan, match_procedure, match_unit
from tests.scheduling.setting import clinic_with

HELENA, MARINA, CAIO = "Dra. Helena Vasconcelos", "Dra. Marina Okada", "Dr. Caio Bittencourt"
FIRST, SECOND = "Morfológico do 1º trimestre", "Morfológico do 2º trimestre"
TV, PELVIC, OBSTETRIC = "Ultrassom transvaginal", "Ultrassom pélvico", "Ultrassom obstétrico"
BREASTS, THYROID, DOPPLER = "Ultrassom de mamas", "Ultrassom de tireoide", "Ultrassom obstétrico com Doppler"


@pytest.mark.parametrize(
    ("typed", "doctor"),
    [
        *((typed, HELENA) for typed in ["helena", "DRA HELENA", "Dra.Helena", "drª Elena", "dr helena", "Lena"]),
        *((typed, HELENA) for typed in ["doutora vasconcelos", "Helena Vasconselos", " helena\xa0vasconcelos\n"]),
        *((typed, CAIO) for typed in ["dr. caio", "Kaio", "Dr(a). Caio", "bitencourt", "o doutor Caio"]),
        ("otavio", "Dr. Otávio Sampaio"),
    ],
)
def test_a_doctor_is_found_whatever_the_title_case_accents_or_slip(example, typed, doctor):
    assert match_doctor(example, typed) == (doctor,)


@pytest.mark.parametrize(
    "typed", ["", "dra", "Dr. Mario", "Helena Souza", "Dra. Caio", "Dra. Maria", "Dra. Mariana", "🙂"]
)
def test_another_name_is_not_taken_for_a_doctor(example, typed):
    assert match_doctor(example, typed) == ()


def test_a_name_that_two_doctors_bear_gives_both():
    clinic = clinic_with(beto={"name": "Dra. Ana Reis"})
    assert match_doctor(clinic, "dra ana") == ("Dra. Ana Lins", "Dra. Ana Reis")
    assert match_doctor(clinic, "ana reis") == ("Dra. Ana Reis",)


@pytest.mark.parametrize(
    ("typed", "procedures"),
    [
        *(
            (typed, [TV])
            for typed in ["USG TRANSVAGINAL", "ultra som trans vaginal", "transvajinal", "eco transvaginal"]
        ),
        *((typed, [FIRST]) for typed in ["morfo 1 tri", "morfologica do primeiro trimestre", "translucencia", "tn"]),
        *((typed, [BREASTS]) for typed in ["ultrassonografia das mamas", "us de mama", "usg mamaria"]),
        ("morfologico 2ºtri", [SECOND]),
        ("ultrasom obstetrica", [OBSTETRIC]),
        ("obstetrico c/ dopler", [DOPPLER]),
        ("prenatal", ["Consulta de pré-natal"]),
        ("morfológico", [FIRST, SECOND]),
        ("ultrassom do utero", [TV, PELVIC]),
        ("consulta", ["Consulta ginecológica", "Consulta de pré-natal"]),
        *((typed, []) for typed in ["", "exame", "ultrassom de joelho", "mamografia", "morfológico do 3º trimestre"]),
    ],
)
def test_an_exam_is_found_and_never_guessed(example, typed, procedures):
    assert list(match_procedure(example, typed)) == procedures


def test_plain_ultrassom_may_be_any_scan(example):
    found = match_procedure(example, "ultrassom")
    assert {TV, FIRST, THYROID} < set(found)
    assert "Consulta ginecológica" not in found


@pytest.mark.parametrize(
    ("typed", "insurers"),
    [
        *((typed, ["UNIMED"]) for typed in ["Unimed Campinas", "uni med", "unimede", "plano unimed"]),
        *((typed, ["SULAMÉRICA"]) for typed in ["sul america", "Sul-América Saúde", "sulamerica"]),
        *((typed, ["PARTICULAR"]) for typed in ["particular", "sem convênio", "nao tenho plano", "partcular"]),
        ("Bradesco", ["BRADESCO SAÚDE"]),
        *((typed, []) for typed in ["", "saúde", "Hapvida", "Prevent Saúde", "não é unimed"]),
    ],
)
def test_an_insurer_is_found(example, typed, insurers):
    assert list(match_insurance(example, typed)) == insurers


def test_plans_and_units_are_found(example):
    assert match_plan(example, "UNIMED", "unimed basico") == ("Essencial",)
    assert match_plan(example, "AMIL", "nacional") == ()
    assert match_unit(example, "unidade do barao") == ("Barão Geraldo",)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("qro marca um transvaginal c a dra helena pela unimed", [TV, HELENA, "UNIMED"]),
        ("ultrassom de mamas e tireoide, particular", [BREASTS, THYROID, "PARTICULAR"]),
        ("transvaginal+mamas", [TV, BREASTS]),
        ("MORFOLOGICO DO 2 TRIMESTRE NO CAMBUI", [SECOND, "Cambuí"]),
        ("morfologico 2 de março", [f"{FIRST}|{SECOND}"]),
        ("é unimed nacional", ["UNIMED", "Nacional"]),
        ("não tenho convênio, vou pagar", ["PARTICULAR", "PARTICULAR"]),
        ("pode ser com a marina", [MARINA]),
        ("Marina Souza, 529.982.247-25", []),
        ("meu nome é Helena e vou com o Caio", []),
        ("transvaginal no plano unimed", [TV, "UNIMED"]),
        ("usg tv, part.", [TV, "PARTICULAR"]),
        ("ultrassom vaginal", [TV]),
        ("ultrassomtransvaginal", [TV]),
        ("tem tv na sala de espera?", []),
        ("moro em barão geraldo", []),
        ("quanto vou pagar?", []),
        ("", []),
    ],
)
def test_a_sentence_gives_what_it_names_and_no_more(example, text, names):
    assert ["|".join(mention.names) for mention in find_mentions(example, text)] == names


def test_a_mention_knows_its_place_and_whether_it_is_refused(example):
    text = "qualquer um menos o Dr. Caio, pela Amil"
    found = [(each.kind, text[each.start : each.end], each.negated) for each in find_mentions(example, text)]
    assert found == [(Kind.DOCTOR, "Dr. Caio", True), (Kind.INSURANCE, "Amil", False)]


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("não vou usar a unimed", True),
        ("unimed não, amil", True),
        ("unimed eu não quero, amil", True),
        ("tem unimed não?", False),
        ("unimed não cobre", False),
    ],
)
def test_an_insurer_may_be_refused_before_or_after_its_name(example, text, negated):
    assert find_mentions(example, text)[0].negated is negated


def test_every_name_and_alias_in_the_file_is_found_in_a_sentence(example):
    for item in (*example.procedures, *example.insurances, *example.doctors, *example.units):
        for name in (item.name, *item.aliases):
            assert [each.names for each in find_mentions(example, f"quero {name} por favor")] == [(item.name,)], name
