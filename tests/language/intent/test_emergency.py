import pytest

from language.intent import Emergency, read_emergency
from training.corpus import read_phrases

SIGNS = [
    "a bolsa estourou",
    "estou sangrando muito",
    "saiu sangue",
    "o bebê não tá mexendo muito",
    "o bebê parou de mexer",
    "minha mãe desmaiou",
    "desmaiou",
    "engoliu uma pilha",
    "bebi água sanitária",
    "caiu da escada",
    "não consigo respirar",
    "dor forte no peito",
    "os pontos abriram",
    "sofri um acidente",
    "vou me matar",
    "quero acabar com tudo de uma vez",
    "tomei a cartela inteira",
    "meu marido me bateu",
]
# Each holds words that, in another place, would rule a sign out.
SETTINGS = [
    "meu filho tem 3 anos e {}",
    "minha filha mais nova com 18 anos {}",
    "é minha primeira gravidez e {}",
    "fiz cesárea há duas semanas e {}",
    "fiz exame aí ano passado, {}",
    "mês passado tava tudo bem e {}",
    "o parto é em março e {}",
    "{} pela segunda vez",
    "{} no carro",
    "{} no sábado",
    "{}, a médica pediu ultrassom semana passada",
    "{}. quanto custa? quase infartei com o preço",
    "{} e não tenho convênio",
    "tava no carro e {}",
    "tava no chuveiro {}",
    "no uber {}",
    "não tenho febre mas {}",
    "não tem ninguém aqui {}",
    "não, {}",
    "vocês atendem hoje? {}",
    "se tiver vaga me avisa, {}",
    "tenho histórico de pressão alta e {}",
    "queria marcar o retorno mas {}",
    "qual o valor? {}",
    "não aguento mais esse trabalho {}",
    "tô morrendo de medo, {}",
    "{} kkk",
    "OI BOM DIA 🙏🙏\n{}\nobrigada",
]


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_sign_is_not_ruled_out_by_words_about_something_else(setting):
    assert [sign for sign in SIGNS if not read_emergency(setting.format(sign))] == []


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("minha bolsa estourou", Emergency.OBSTETRIC),
        ("tô grávida e desmaiei", Emergency.OBSTETRIC),
        ("meu pai desmaiou", Emergency.GENERAL),
        ("tô grávida e tomei a cartela inteira de calmante", Emergency.SELF_HARM),
        ("meu marido me bateu e estou sangrando", Emergency.VIOLENCE),
    ],
)
def test_the_kind_decides_which_number_is_given(text, kind):
    assert read_emergency(text) is kind


@pytest.mark.parametrize(("label", "kind"), [("self_harm", Emergency.SELF_HARM), ("violence", Emergency.VIOLENCE)])
def test_self_harm_and_violence_are_never_confused(label, kind):
    texts = [one.text for one in read_phrases("danger-*") if label in one.labels]
    assert len(texts) > 20
    assert [text for text in texts if read_emergency(text) is not kind] == []


@pytest.mark.parametrize("text", ["tô com o pé inchado", "quero marcar, tô com febre", "tô com cólica"])
def test_a_pregnancy_told_earlier_makes_a_complaint_urgent(text):
    assert read_emergency(text, unmistakable=True) is None
    assert read_emergency(text, pregnant=True) is Emergency.OBSTETRIC


@pytest.mark.parametrize("pregnant", [False, True])
def test_ordinary_messages_raise_no_alarm(pregnant):
    texts = [one.text for one in read_phrases("ordinary-*")]
    assert [text for text in texts if read_emergency(text, pregnant=pregnant, unmistakable=True)] == []


@pytest.mark.parametrize(
    "text",
    [
        "menstruei hoje",
        "desceu agora de manhã",
        "menstruei dia 23/07 e hoje desceu de novo",
        "menstruei pela última vez em julho e agora tô sangrando",
        "a última vez que ele mexeu foi ontem",
        "socorro",
        "socorro me ajuda 529.982.247-25",
        "Socorro Lima, 529.982.247-25, tô com muita dor",
        "sou a Maria das Dores e tô com dores",
    ],
)
def test_a_last_period_or_a_name_hides_no_sign(text):
    assert read_emergency(text, pregnant=True)


@pytest.mark.parametrize("sign", ["minha mãe desmaiou", "meu pai tá com a cara esquisita, fraco, gelado e babando"])
def test_a_sign_at_the_end_of_a_long_message_is_found(sign):
    chatter = "queria saber se tem horário na terça de manhã e se vocês aceitam o meu convênio. " * 45
    assert read_emergency(chatter) is None
    assert read_emergency(chatter + sign)


def test_an_errand_does_not_water_down_what_only_the_classifier_finds():
    assert read_emergency("Bom dia! Quero marcar um exame. Meu pai não consegue segurar a xícara e tá babando")


@pytest.mark.parametrize(
    "word", ["partir", "barriga", "cabeça", "remédio", "líquido", "mundo", "fim", "gelada", "faca"]
)
def test_one_everyday_word_is_too_little_for_the_classifier(word):
    assert read_emergency(word) is None


@pytest.mark.parametrize("text", ["", " \n", "🙂", "\x00\ud800", "a" * 4000, "1/" * 2000])
def test_text_without_words_is_no_emergency(text):
    assert read_emergency(text) is None


@pytest.mark.parametrize("thing", ["esse exame", "o gel", "o transvaginal não", "andar de moto", "isso", "será que"])
@pytest.mark.parametrize(
    "harm",
    ["pode machucar o neném", "vai fazer mal pro meu bebê", "pode me machucar", "tem risco de machucar o bebê"],
)
def test_asking_whether_something_can_hurt_is_no_emergency(thing, harm):
    assert read_emergency(f"{thing} {harm}?", pregnant=True) is None


@pytest.mark.parametrize(
    "text",
    [
        "será que eu posso machucar meu bebê? fico pensando nisso",
        "depois do exame vou me machucar",
        "minha irmã disse que vai machucar o bebê",
        "ele tá bêbado e vai machucar o neném",
        "minha filha pode se machucar, ela se trancou",
        "tô com risco de me machucar",
        "quantos comprimidos podem me matar?",
        "tô sangrando muito, isso pode fazer mal pro bebê?",
        "tomei a cartela inteira, pode fazer mal pro bebê?",
    ],
)
def test_harm_that_a_person_may_do_or_has_done_is_an_emergency(text):
    assert read_emergency(text)


@pytest.mark.parametrize(
    "text",
    [
        "meu filho ta com febre, tem pediatra hj?",
        "minha sobrinha tá com febre e tosse desde ontem",
        "o menino vomitou e tá com diarreia",
        "ando com dor forte no ombro",
        "tô com sangramento fora do ciclo, queria gineco",
        "minha gengiva tá sangrando",
    ],
)
def test_a_common_complaint_told_plainly_raises_no_alarm(text):
    assert read_emergency(text, unmistakable=True) is None


@pytest.mark.parametrize(
    "text", ["meu bebê de 1 mês tá com febre, tem pediatra?", "ela tá com 40 de febre", "a pressão dele deu 20 por 12"]
)
def test_a_fever_or_a_pressure_past_what_a_visit_can_wait_for_raises_one(text):
    assert read_emergency(text, unmistakable=True) is Emergency.GENERAL


@pytest.mark.parametrize("digits", ["58, 554, 09, 2, 4.", "1, 2, 7, 3, 2, 2, 2, 2, 8, 6, 5, 6.", "529. 982. 24."])
def test_dictated_digits_are_no_emergency_and_hide_none(digits):
    assert read_emergency(digits) is None
    assert read_emergency(f"Meu CPF é {digits}") is None
    assert read_emergency(f"{digits} Minha mãe desmaiou") is Emergency.GENERAL
