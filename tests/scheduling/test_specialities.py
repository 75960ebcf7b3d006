"""The phrases here were written, and labelled, by a model."""

import pytest

from scheduling import Kind, find_mentions, match_complaint, match_procedure, match_speciality
from tests.scheduling.setting import clinic_with

CARDIO, DERMATO, ORTHO = "Consulta de cardiologia", "Consulta de dermatologia", "Consulta de ortopedia"


@pytest.fixture(scope="module")
def terse():
    """Its names do not say their speciality, and it lists one return and one video visit as procedures."""
    listed = {
        "Cardiologia": ["Consulta inicial", "Holter"],
        "Fisioterapia": ["Avaliação", "Sessão", "RPG"],
        "Ginecologia e Obstetrícia": ["Consulta ginecológica", "Pré-natal"],
        "Ortopedia": [ORTHO, "Retorno de ortopedia", "Teleconsulta"],
        "Odontologia": ["Limpeza", "Clareamento"],
        "Pneumologia": ["Espirometria"],
        "Ayurveda": ["Primeira conversa"],
    }
    procedures = [{"name": name, "speciality": key, "minutes": 30} for key, names in listed.items() for name in names]
    procedures[0]["follow_up"] = {"within_days": 30}
    doctors = [{"name": "Dra. Ana", "procedures": "Holter"}]
    return clinic_with(procedures=procedures, doctors=doctors, insurances=[{"name": "PARTICULAR"}])


def found(clinic, text):
    return [one.names if one.kind is Kind.PROCEDURE else one.kind for one in find_mentions(clinic, text)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        *((text, [CARDIO]) for text in ["cardiologista", "médico do coração", "cardio", "retorno com o cardiologista"]),
        ("teleconsulta com cardiologista", [CARDIO]),
        ("Teleconsulta com dermatologista", [DERMATO]),
        ("dermato por vídeo", [DERMATO]),
        ("nutri", ["Consulta de nutrição"]),
        ("retorno com a nutri", ["Consulta de nutrição"]),
        ("teleconsulta", ["Consulta de clínica geral", DERMATO, "Consulta de nutrição", "Sessão de psicoterapia"]),
        ("meu retorno", ["Consulta de clínica geral", CARDIO, DERMATO, "Consulta de pediatria", ORTHO]),
        ("retorno por vídeo", ["Consulta de clínica geral", DERMATO]),
        ("4 sessões de psicoterapia", ["Sessão de psicoterapia"]),
        ("sessão de fisio", ["Sessão de fisioterapia"]),
        ("pilates", ["Pilates em grupo"]),
        ("coleta de sangue", ["Coleta de sangue"]),
    ],
)
def test_a_general_clinics_services_need_no_alias(general, text, names):
    assert found(general, f"oi, quero marcar {text}") == [tuple(names)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("médico do coração", ["Consulta inicial"]),
        ("retorno com o cardiologista", ["Consulta inicial"]),
        ("sessão de fisio", ["Sessão"]),
        ("fisioterapia", ["Avaliação", "Sessão"]),
        ("obstetra", ["Pré-natal"]),
        ("gineco", ["Consulta ginecológica"]),
        ("ortopedista", [ORTHO]),
        ("retorno do ortopedista", ["Retorno de ortopedia"]),
        ("ortopedista online", ["Teleconsulta"]),
        ("retorno", ["Retorno de ortopedia", "Consulta inicial"]),
        ("dentista", ["Limpeza", "Clareamento"]),
        ("ayurveda", ["Primeira conversa"]),
    ],
)
def test_the_speciality_finds_a_procedure_whose_name_lacks_it(terse, text, names):
    assert found(terse, text) == [tuple(names)] == [match_procedure(terse, text)]


@pytest.mark.parametrize("text", ["pneumologista", "teleconsulta com neurologista"])
def test_a_doctor_that_the_clinic_lacks_is_not_taken_for_something_else(terse, text):
    assert found(terse, text) == [Kind.UNKNOWN_PROCEDURE]


@pytest.mark.parametrize(
    ("text", "specialities"),
    [
        ("quem é o médico do coração aí?", ["Cardiologia"]),
        ("tem dermato e pediatra?", ["Dermatologia", "Pediatria"]),
        ("não quero ortopedista, quero fisio", ["Fisioterapia"]),
        ("que dias o clínico atende", ["Clínica geral"]),
        ("tem neurologista?", []),
        ("quero uma consulta", []),
    ],
)
def test_specialities_are_found_in_a_sentence(general, text, specialities):
    assert list(match_speciality(general, text)) == specialities


COMPLAINTS = {
    "Ortopedia": """meu joelho dói | to com uma dor forte no joelho direito | os joelhos estão doendo muito
        | dor no joelo | torci o pé ontem | minhas costas tão doloridas | dor no quadril e no joelho
        | não aguento mais de dor na coluna | DOR NO OMBRO QUE NAO PASSA | não tenho tosse, é dor nas costas
        | tô com muita dor aqui no ombro esquerdo | minha mãe reclama de dores na coluna faz meses
        | o joelho da minha filha ta doendo""",
    "Dermatologia": """meu cabelo tá caindo muito | meu cabelo não para de cair | cheio de espinhas
        | apareceram umas manchas na minha pele | o corpo todo coçando | acho q é micoze | pele manchada""",
    "Cardiologia": "minha pressão anda meio alta | o colesterol deu elevado | presão alta",
    "Clínica geral": """tô gripada | meu filho não para de tossir | garganta doendo | queria fazer um checkup
        | ando muito cansada""",
    "Psicologia": "ando muito ansiosa | crise de anciedade | tô estressado demais",
    "Nutrição": "não consigo emagrecer | queria ajuda com emagrecimento | quero ganho de massa muscular",
    "": """não tenho dor no joelho | meu joelho não dói | sem dor nas costas | dor no cotovelo | pressão baixa
        | dor de dente e bati o joelho | a dor de cabeça já passou | nunca tive pressão alta | tô cansada de esperar
        | meu nome é Ana Costa | ressonância do joelho | faço luta | tive alta ontem | dor no peito | tenho dormido mal
        | a marcha do carro | dor de barriga, a cabeça tá boa | nem febre nem tosse | manchas na roupa
        | vou torcer pra ter vaga | estou ansiosa pelo resultado | vacina da gripe | que estresse | dor na espinha""",
}


@pytest.mark.parametrize(
    ("text", "speciality"), [(text.strip(), name) for name, texts in COMPLAINTS.items() for text in texts.split("|")]
)
def test_a_complaint_goes_only_where_the_clinic_sends_it(general, text, speciality):
    assert match_complaint(general, text) == ((speciality,) if speciality else ())


def test_two_complaints_give_two_specialities_and_no_list_gives_none(general, example):
    assert match_complaint(general, "tenho acne e dor no joelho") == ("Dermatologia", "Ortopedia")
    assert match_complaint(example, "dor no joelho") == ()
