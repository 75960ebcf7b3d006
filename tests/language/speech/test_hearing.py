import random
from datetime import date

import pytest
from brutils import generate_cpf
from num2words import num2words

from language.speech import (
    Signal,
    is_spelling,
    is_unfinished,
    read_birth_date,
    read_cpf,
    read_phone,
    read_signal,
    respell,
    with_question_mark,
)

TODAY = date(2026, 10, 5)


def dictate(read, utterances):
    earlier = ""
    for utterance in utterances.split("|"):
        dictated = read(utterance, earlier)
        earlier = dictated.so_far
    return dictated.value


def as_the_cpf(utterance, earlier):
    return read_cpf(utterance, earlier, asked=True)


@pytest.mark.parametrize(
    ("said", "cpf"),
    [
        ("5.29, 9.8.2.2.4.7.2.5.", "52998224725"),
        ("529.982.|247-25.", "52998224725"),
        ("é cinco dois nove|nove oito dois|dois quatro sete, traço, vinte e cinco", "52998224725"),
        ("quinhentos vinte nove novecentos oitenta dois duzentos quarenta sete vinte cinco", "52998224725"),
        ("cinco três oito|não, errei, cinco dois nove|982 247 25", "52998224725"),
        ("529 982|529 982 247|25", "52998224725"),
        ("529|52998224725", "52998224725"),
        ("três vezes o um, triplo quatro, três setes, trinta e cinco", "11144477735"),
        ("um meia oito nove nove cinco três cinco zero zero nove", "16899535009"),
        ("529 982|247 26", "52998224726"),
    ],
)
def test_a_cpf_is_dictated_in_any_grouping(said, cpf):
    assert dictate(as_the_cpf, said) == cpf


def test_any_cpf_is_understood_in_any_groups_and_utterances():
    random.seed(17)
    for _ in range(500):
        cpf = rest = generate_cpf()
        groups = []
        while rest:
            size = 1 if rest[0] == "0" else random.randint(1, 3)
            group, rest = rest[:size], rest[size:]
            groups.append(random.choice([group, "meia" if group == "6" else num2words(int(group), lang="pt_BR")]))
        said = "".join(group + random.choice([" ", " ", ", ", ". ", "|"]) for group in groups).rstrip("|")
        assert dictate(as_the_cpf, said) == cpf, said


@pytest.mark.parametrize("said", ["só um minuto", "prefiro às nove e meia", "não tenho", "pode ser dia 12"])
def test_other_numbers_are_no_part_of_the_cpf_that_was_asked_for(said):
    assert as_the_cpf(said, "") is None


@pytest.mark.parametrize(
    "said",
    [
        "dezessete de junho de mil novecentos e quarenta e cinco",
        "dezessete do meia de quarenta e cinco",
        "dia 17 do mês 6 de 45",
        "um sete zero meia um nove quatro cinco",
        "dezessete, zero seis, mil novecentos e quarenta e cinco",
        "17. De junho. De 1945.",
        "dezessete de junho|foi em quarenta e cinco",
        "dia dezessete|de junho|1945",
        "dezoito de maio|não, dezessete de junho de 45",
        "170645",
    ],
)
def test_a_birth_date_is_understood_as_it_is_said(said):
    assert dictate(lambda text, earlier: read_birth_date(text, earlier, TODAY), said) == "17/06/1945"


def test_other_words_do_not_complete_half_a_date():
    assert read_birth_date("ele não tem CPF", "dez de março", TODAY) is None
    assert read_birth_date("cinco dois nove nove oito dois", "", TODAY) is None


@pytest.mark.parametrize(
    "said",
    [
        "onze nove oito sete meia cinco quatro três dois um",
        "é zero onze, noventa e oito, setecentos e sessenta e cinco, quarenta e três, vinte e um",
        "DDD 11|98765|4321",
        "nove oito sete seis cinco quatro três dois um|onze",
        "pode ligar no (11) 98765-4321 de tarde",
    ],
)
def test_a_phone_is_dictated(said):
    assert dictate(read_phone, said) == "+5511987654321"


@pytest.mark.parametrize(
    ("heard", "said", "name"),
    [
        ("Ana Mello", "é Melo com um L só", "Ana Melo"),
        ("Ana Mello", "É Mello com um éle só.", "Ana Melo"),
        ("Ana Melo", "Melo com dois eles", "Ana Mello"),
        ("Rosa Sousa", "Sousa com Z", "Rosa Souza"),
        ("Rosa Sousa", "não, o sobrenome é com zê", "Rosa Souza"),
        ("Luiz Souza", "Luiz com S", "Luis Souza"),
        ("Luiz Souza", "Souza com esse", "Luiz Sousa"),
        ("Tiago Lima", "Tiago com TH", "Thiago Lima"),
        ("Helena Dias", "é Helena sem H", "Elena Dias"),
        ("Sueli Dias", "é com ípsilon no final", None),
        ("Sueli Dias", "Sueli com ípsilon no final", "Suely Dias"),
        ("Cátia Dias", "Cátia com K", "Kátia Dias"),
        ("Valter Matos", "Valter com W e Matos com dois T", "Walter Mattos"),
        ("Ana Nelo", "é M de Maria, E de escola, L de lua, O de ovo", "Ana Melo"),
        ("Ana Mello", "eme, é, ele, ó", "Ana Melo"),
        ("Ana Mello", "M-E-L-O.", "Ana Melo"),
        ("Ana Melo", "eme e dois eles o", "Ana Mello"),
        ("José Cruz", "J O S E", "José Cruz"),
        ("Ana Chimite", "o sobrenome é S C H M I D T", "Ana Schmidt"),
        ("Isa Sousa", "é com Z", None),
    ],
)
def test_a_name_is_corrected_by_a_letter_or_spelled(heard, said, name):
    mended = respell(heard, said)
    assert (mended and mended.name) == name


@pytest.mark.parametrize(
    "said",
    ["é com a doutora Ana", "pode ser com ele", "e o que é", "sim, é esse", "com o Melo", "é de tarde", "um de cada"],
)
def test_ordinary_words_are_no_letters(said):
    assert not is_spelling(said) and respell("Ana Melo", said) is None


@pytest.mark.parametrize(
    ("signal", "utterances"),
    [
        (Signal.HELLO, "Alô?|alô alô|Alô, tá me ouvindo?|oi?|tem alguém aí"),
        (Signal.WHO_IS_IT, "quem tá falando?|alô, é da clínica?|de onde fala"),
        (Signal.REPEAT, "Hã?|hein|como é que é|o quê?|repete por favor|não entendi nada, minha filha|fala mais alto"),
        (Signal.SLOWER, "fala mais devagar|não entendi, você fala muito rápido"),
        (Signal.HOLD_ON, "peraí|só um minutinho|deixa eu pegar os óculos|espera aí, vou buscar o documento"),
        (Signal.GOODBYE, "Tchau.|tá bom, obrigada, até logo|fica com Deus|eu ligo mais tarde"),
        (None, "aham|sim|não|obrigada|repete o endereço|como chego aí|oi, quero marcar|o segundo|até amanhã"),
        (None, "um pouco mais tarde|nada mais tarde?|vou procurar outro lugar|obrigada mais uma vez"),
    ],
)
def test_words_about_the_call_itself(signal, utterances):
    assert {said: read_signal(said) for said in utterances.split("|")} == dict.fromkeys(utterances.split("|"), signal)


def test_half_a_sentence_is_known_by_its_last_word():
    assert all(map(is_unfinished, ["sim, mas", "pode ser que", "Sim, só que eu.", "sim só", "Sim...", "isso, e o"]))
    assert not any(map(is_unfinished, ["sim", "pode ser", "é", "sou eu", "pode ser o da uma", "isso mesmo"]))


def test_a_question_gets_the_mark_that_the_recogniser_left_out():
    assert all(with_question_mark(said).endswith("?") for said in ["quanto custa.", "e tem de tarde", "fica onde"])
    assert not any("?" in with_question_mark(said) for said in ["qualquer um", "tem que ser cedo", "quanto antes"])
