"""Any clinic's procedures are found by lay, clipped and misspelt names, with no alias."""

import pytest

from scheduling import Kind, find_mentions, has_cue, match_procedure
from scheduling.names._words import split
from scheduling.names.procedures import _terms
from scheduling.names.procedures._vocabulary import Role, vocabulary
from tests.scheduling.setting import clinic_with


def offering(*names):
    return clinic_with(
        procedures=[{"name": name, "minutes": 30} for name in names],
        doctors=[{"name": "Dra. Ana Lins", "procedures": names, "hours": [{"days": "mon", "times": "08:00-12:00"}]}],
    )


NAMES = (
    *("Consulta Cardiologia", "Retorno Cardiologia", "Consulta Dermatologia", "Nutrição", "Nutrição infantil"),
    *("USG abdome total", "USG tireoide", "USG tireoide com Doppler", "USG vias urinárias", "Ecocardiograma fetal"),
    *("Raio-X", "RM de crânio", "RM de crânio com contraste", "Biópsia de mama", "Inserção de DIU", "MAPA 24h"),
    *("Extração de siso", "Clareamento caseiro", "Clareamento em consultório", "Avaliação para cirurgia de catarata"),
    *("Vacina HPV", "Gripe tetravalente", "Hemoglobina glicada", "Toxina botulínica", "Protocolo Lumina"),
    *("Retirada de verruga", "Mapeamento de retina", "Exames de rotina", "Painel de trombofilia"),
)
CLINIC = offering(*NAMES)


def read(text, clinic=CLINIC):
    return [(one.kind, one.names) for one in find_mentions(clinic, text)]


@pytest.mark.parametrize("name", NAMES)
def test_a_procedure_is_found_by_its_own_name(name):
    assert read(f"quero marcar {name} amanhã") == [(Kind.PROCEDURE, (name,))]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("médico do coração", "Consulta Cardiologia"),
        ("cardiolojista", "Consulta Cardiologia"),
        ("retorno com o cardio", "Retorno Cardiologia"),
        ("doutora que cuida de pele", "Consulta Dermatologia"),
        ("nutri", "Nutrição"),
        ("nutri pro meu filho de 4 anos", "Nutrição infantil"),
        ("ultrason da tiroide", "USG tireoide"),
        ("tireoide com dopler", "USG tireoide com Doppler"),
        ("ecografia dos rins e da bexiga", "USG vias urinárias"),
        ("ultrassom do coração do bebê", "Ecocardiograma fetal"),
        ("tirar uma chapa do joelho esquerdo", "Raio-X"),
        ("ressonância da cabeça sem contraste", "RM de crânio"),
        ("colocar o diu", "Inserção de DIU"),
        ("o aparelho que mede a pressão", "MAPA 24h"),
        ("arrancar o dente do juízo", "Extração de siso"),
        ("clarear os dentes, aquele de fazer em casa", "Clareamento caseiro"),
        ("vacina da influenza", "Gripe tetravalente"),
        ("tirar uma verruga do pescoço", "Retirada de verruga"),
        ("biópsia de nódulo na mama", "Biópsia de mama"),
        ("qual o valor do mapeamento", "Mapeamento de retina"),
        ("hba1c", "Hemoglobina glicada"),
        ("botox na testa", "Toxina botulínica"),
        ("quanto custa o lumina", "Protocolo Lumina"),
    ],
)
def test_a_lay_clipped_or_misspelt_name_needs_no_alias(text, name):
    assert read(text) == [(Kind.PROCEDURE, (name,))]


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("ultrassom de abdome superior", ("USG abdome total",)),
        ("ultrassom do joelho", ()),
        ("ecocardiograma", ("Ecocardiograma fetal",)),
        ("tirar o diu", ("Inserção de DIU",)),
        ("biópsia de sinóvia", ("Biópsia de mama",)),
        ("cirurgia de catarata", ("Avaliação para cirurgia de catarata",)),
        ("exame de hpv", ("Vacina HPV",)),
        ("cardiologista infantil", ("Consulta Cardiologia", "Retorno Cardiologia")),
        ("urologista", ()),
        ("nasovideoscopia", ()),
    ],
)
def test_a_leftover_concept_means_that_the_list_lacks_it(text, nearest):
    assert read(text) == [(Kind.UNKNOWN_PROCEDURE, nearest)]
    assert match_procedure(CLINIC, text) == ()


def test_words_that_fit_several_give_them_all():
    assert read("clareamento") == [(Kind.PROCEDURE, ("Clareamento caseiro", "Clareamento em consultório"))]


def test_a_list_need_not_repeat_the_kind_of_exam():
    assert [names for _, names in read("usg de tireoide e de abdome")] == [("USG tireoide",), ("USG abdome total",)]


@pytest.mark.parametrize(
    ("names", "text", "found"),
    [
        (["Audiometria tonal", "Audiometria vocal"], "audiometria tonal e vocal", [[0], [1]]),
        (["PSA total", "PSA total e livre"], "psa total e livre", [[1]]),
        (["Inserção de DIU", "Retirada de DIU"], "valor do diu", [[0, 1]]),
        (["Vacina da gripe", "Vacina da dengue"], "tomar a da gripe e a da dengue", [[0], [1]]),
        (["Nasofibroscopia"], "valor da naso", [[0]]),
    ],
)
def test_the_clinics_list_decides_how_a_short_name_is_read(names, text, found):
    assert [[names.index(name) for name in some] for _, some in read(text, offering(*names))] == found


@pytest.mark.parametrize(
    ("names", "text", "found"),
    [
        (["Cistoscopia", "Endoscopia"], "aquele com uma câmera que entra na bexiga", [0]),
        (["Holter 24h", "MAPA 24h"], "o aparelhinho que fica 24 horas comigo", [0, 1]),
        (["Holter 24h", "MAPA 24h"], "não é o da pressão, é o aparelhinho dos batimentos, de 24h", [0]),
        (["Prick test", "Teste de contato"], "teste de alergia, o dos adesivos", [1]),
        (["Retirada de pontos"], "levei três pontos e preciso tirar", [0]),
        (["Eletrocardiograma", "Teste ergométrico"], "exame do coração", [0, 1]),
        (["Ecocardiograma", "Ecocardiograma com estresse"], "ecocardiograma, não sei qual", [0, 1]),
        (["Avaliação de fonoaudiologia", "Sessão de fonoaudiologia"], "fono", [0, 1]),
        (["Consulta Neuropediatria", "Consulta Gastropediatria", "Pediatria"], "neurologista", [0]),
        (["Escleroterapia de vasinhos", "Escleroterapia com espuma"], "secar vasinho", [0]),
        (["Angiotomografia de coronárias"], "angiotomo coronariana", [0]),
        (["Inserção de DIU", "Retirada de DIU"], "colocar o mirena", [0]),
        (["MAPA 24h"], "quero o M.A.P.A.", [0]),
    ],
)
def test_her_other_words_say_which_it_is(names, text, found):
    assert read(text, offering(*names)) == [(Kind.PROCEDURE, tuple(names[at] for at in found))]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Toxina botulínica para enxaqueca", "botox pra ruga"),
        ("Clareamento a laser", "laser para micose"),
        ("Extração simples", "retirada de pontos"),
        ("Sexagem fetal", "coleta de sangue"),
        ("Cirurgia de pterígio", "cirurgia pra largar os óculos"),
        ("Depilação a laser virilha", "depilação com cera na virilha"),
    ],
)
def test_our_only_one_of_a_kind_is_not_taken_for_another(name, text):
    assert [kind for kind, _ in read(text, offering(name))] == [Kind.UNKNOWN_PROCEDURE]


def test_a_complaint_does_not_choose_an_exam():
    assert read("dor no estômago, queria fazer algum exame", offering("Endoscopia")) == []


@pytest.mark.parametrize("text", ["mama e transvaginal", "transvaginal e mama juntas"])
def test_a_site_in_a_list_of_exams_is_one_of_them(text):
    assert len(read(text, offering("US de mamas", "US transvaginal"))) == 2


def test_a_no_that_ends_a_sentence_denies_nothing_in_the_next():
    assert [one.negated for one in find_mentions(CLINIC, "sábado não. cardiologista")] == [False]


def test_paying_is_read_inside_a_name():
    assert [kind for kind, _ in read("nutricionista particular para criança")] == [Kind.PROCEDURE, Kind.INSURANCE]


@pytest.mark.parametrize(
    ("text", "cue", "found"),
    [("E a de mamas", "adds", True), ("mamas e axilas", "adds", False), ("passar com dra Ana", "visit", True)],
)
def test_a_cue_is_found_in_any_of_its_wordings(text, cue, found):
    assert has_cue(text, cue) is found


def test_an_everyday_word_of_one_name_does_not_narrow_another():
    assert read("hemograma anual", offering("Hemograma", "Check-up anual")) == [(Kind.PROCEDURE, ("Hemograma",))]


def test_the_only_x_ray_is_not_taken_for_one_of_another_site():
    assert read("torci o joelho, quero raio x", offering("Raio-X de tórax"))[0][0] is Kind.UNKNOWN_PROCEDURE


@pytest.mark.parametrize(
    "text",
    ["são cinco horas", "meu menino tá com dor no joelho", "aguardo retorno", "eu tomo remédio", "manda no mapa"],
)
def test_everyday_words_name_no_service(text):
    assert read(text) == []


def test_a_mistyped_word_is_compared_only_with_those_of_its_initial(monkeypatch):
    clinic, compared, mistyped = offering("Ultrassom transvaginal"), set(), _terms.mistyped
    find_mentions(clinic, "")
    monkeypatch.setattr(_terms, "mistyped", lambda a, known, **b: compared.update(known) or mistyped(a, known, **b))
    assert read("trasvaginal", clinic) == [(Kind.PROCEDURE, ("Ultrassom transvaginal",))]
    assert {word[0] for word in compared} == {"t"}


def test_the_vocabulary_defines_every_concept_that_it_uses():
    words = vocabulary()
    used = {concept for _, concepts in words.wordings.values() for concept in concepts}
    used = used.union(*(parts | whole for parts, whole in words.combinations), words.covers, *words.covers.values())
    used = used.union(*(concepts for concepts, _ in words.descriptions))
    assert {concept for concept in used if words.role(concept.removeprefix("-")) is Role.OWN} == set()


def test_no_wording_is_hidden_by_another_that_sounds_like_it():
    read = _terms._common().meanings
    wordings = vocabulary().wordings.items()
    assert [one for one, meaning in wordings if read[tuple(map(_terms._key, one.split()))][1] != meaning[1]] == []


def test_related_concepts_are_all_defined():
    assert [one for one in vocabulary().related if vocabulary().role(one) is Role.OWN] == []


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("nerologista", "Consulta Neurologia"),
        ("eletrocargrama", "Eletrocardiograma"),
        ("quero uma infiltração", "Bloqueio facetário"),
        ("quero um proctologista", "Consulta Gastro"),
        ("endoscopia com dilatação", "Endoscopia"),
        ("glicemia pós prandial", "Glicemia"),
    ],
)
def test_what_may_be_one_of_ours_is_neither_taken_for_it_nor_flatly_denied(text, nearest):
    clinic = offering(
        "Consulta Neurologia", "Eletrocardiograma", "Bloqueio facetário", "Consulta Gastro", "Endoscopia", "Glicemia"
    )
    [(kind, names)] = read(text, clinic)
    assert (kind, names[0]) == (Kind.UNKNOWN_PROCEDURE, nearest)


@pytest.mark.parametrize(
    ("text", "offered", "meant"),
    [
        ("orologista", ["Urologia", "Sorologia"], [("Urologia",)]),
        ("custa quanto?", ["Cantoplastia"], []),
        ("tem jejum pro de carótidas?", ["Doppler de carótidas", "US renal"], [("Doppler de carótidas",)]),
        ("preparo pro de vias urinárias", ["US mamas", "US vias urinárias"], [("US vias urinárias",)]),
        ("psiquiatra, online não", ["Psiquiatria", "Teleconsulta Psiquiatria"], [("Psiquiatria",)]),
        (
            "curativo",
            ["Curativo simples", "Curativo especial (úlceras)"],
            [("Curativo simples", "Curativo especial (úlceras)")],
        ),
        ("exame de imagem da mama", ["Mamografia", "US mamas"], [("Mamografia", "US mamas")]),
        ("preciso de topo e paquimetria", ["Topografia", "Paquimetria"], [("Topografia",), ("Paquimetria",)]),
        ("pediram fezes e hemograma", ["Parasitológico", "Hemograma"], [("Parasitológico",), ("Hemograma",)]),
        ("gineco com preventivo", ["Ginecologia", "Preventivo"], [("Ginecologia",), ("Preventivo",)]),
        ("valor pra por o diu", ["Inserção de DIU", "Retirada de DIU"], [("Inserção de DIU",)]),
    ],
)
def test_the_list_decides_what_her_words_mean(text, offered, meant):
    assert read(text, offering(*offered)) == [(Kind.PROCEDURE, names) for names in meant]


def test_a_long_row_of_numbers_is_one_word_and_hides_no_name():
    text = f"{'12, 3 ' * 600}nutri"
    assert [word.text for word in split(text)] == ["0", "nutri"]
    assert read(text) == [(Kind.PROCEDURE, ("Nutrição",))]
