import pytest

from tests.reception.calls.phone import CARLOS, RENATA, Phone
from tests.reception.front_desk import CONFIRMED, CPF, GENERAL

REQUEST = "quero ginecologista pela Unimed"


async def test_a_booking_asks_one_detail_at_a_time_and_reads_all_of_it_back(phone):
    assert "automático" in phone.heard[0]
    assert "seis de outubro, às oito ou às dez da manhã. Qual prefere?" in await phone.say(REQUEST)
    asked = [await phone.say(said) for said in ("o das dez", *RENATA)]
    for reply, detail in zip(asked, ("nome", "nascimento", "CPF"), strict=False):
        assert [one for one in ("nome", "nascimento", "CPF") if one in reply] == [detail]
    assert asked[-1] == (
        "Vou conferir. Renata Alves Pires. Nascimento em dezessete de agosto de mil novecentos e noventa, CPF final "
        "dois cinco. Consulta ginecológica, com a doutora Lívia Rocha. Amanhã, terça-feira, seis de outubro, às dez da "
        "manhã. Pelo convênio Unimed. Posso confirmar?"
    )
    assert CONFIRMED in await phone.say("Sim, pode confirmar.")
    assert await phone.starts() == ["06/10 10:00"]


async def test_a_series_is_read_back_by_its_pattern_with_its_price_and_what_it_skips(agenda_database):
    phone = Phone(agenda_database, GENERAL)
    reply = await phone.reach_the_read_back("quero 4 sessões de psicoterapia particular, toda segunda, de 19/10")
    assert "quatro sessões: segunda-feira, às oito da manhã, de dezenove de outubro até dezesseis de novembro" in reply
    assert "setecentos e vinte reais" in reply and "Pulei segunda-feira, dia dois" in reply


async def test_a_cpf_in_three_utterances_reaches_neither_the_history_nor_the_staff_quotes(phone):
    await phone.talk(REQUEST, "o primeiro", *RENATA[:2], "quinhentos e vinte e nove", "nove oito dois")
    assert "faltam números" in phone.stay_silent()
    await phone.talk("duzentos e quarenta e sete, vinte e cinco", "sim")
    assert [one.patient.cpf for one in await phone.appointments()] == [CPF]
    kept = " ".join([*(one.text for one in phone.history if one.type == "human"), *phone.dialogue.words])
    assert not any(part in kept for part in ("quinhentos", "nove oito", "quarenta e sete", "529", "982", "247"))


async def test_a_misheard_cpf_is_asked_for_again_and_may_be_keyed_in(phone):
    assert "teclado" in await phone.talk(REQUEST, "o primeiro", *RENATA[:2], "529 982", "247 26")
    assert CONFIRMED in await phone.talk(CPF, "sim")


@pytest.mark.parametrize(
    "utterances",
    [
        ["Ana Mello", *RENATA[1:], "não, é Mello com um L só"],
        ["Ana Mello", "eme, é, ele, ó", *RENATA[1:]],
        ["Ana Mello, Mello com um éle só", *RENATA[1:]],
        ["A N A", "M de Maria, E, L, O", *RENATA[1:]],
        ["Meu nome é Anna, com um N só, Melo.", *RENATA[1:]],
        ["Ana. Melo.", *RENATA[1:]],
        ["Ana Nero", *RENATA[1:], "o nome está errado", "Ana Melo"],
    ],
)
async def test_a_misheard_name_is_corrected_or_spelled(phone, utterances):
    assert "Ana Melo." in await phone.talk(REQUEST, "o primeiro", *utterances)
    await phone.say("sim")
    assert [one.patient.name for one in await phone.appointments()] == ["Ana Melo"]


async def test_a_correction_that_sounds_the_same_is_spelled_back(phone):
    await phone.reach_the_read_back(who=("Rosa Sousa", *RENATA[1:]))
    assert (await phone.say("Sousa com Z")).startswith("Anotei Souza: ésse, ó, u, zê, á.")


async def test_a_yes_over_the_read_back_gets_all_of_it_again(phone):
    read_back = await phone.reach_the_read_back()
    for _ in range(2):
        assert (await phone.say_over("sim, pode confirmar")).endswith(read_back)
    assert not await phone.starts()
    assert CONFIRMED in await phone.say("sim")


@pytest.mark.parametrize("interruption", ["peraí", "tem estacionamento?", "alô?", "vou pensar", "blablá"])
async def test_after_any_interruption_she_hears_the_whole_read_back_before_a_yes_books(phone, interruption):
    await phone.reach_the_read_back()
    phone.heard.clear()
    await phone.say_over(interruption)
    while not await phone.starts():
        await phone.say("sim")
    assert any("Nascimento em" in reply and "Unimed" in reply for reply in phone.heard[:-1])


@pytest.mark.parametrize(
    "half", ["sim, mas", "pode ser que", "sim, só que eu", "Sim, eu.", "sim só", "pode confirmar o", "Sim...", "tá, e"]
)
async def test_half_a_sentence_never_books_nor_does_the_yes_that_follows_it(phone, half):
    await phone.reach_the_read_back()
    assert "Ainda não confirmei" in await phone.say(half)
    assert "Posso confirmar?" in await phone.say("sim")
    assert not await phone.starts()


async def test_the_rest_of_half_a_sentence_is_heard(phone):
    await phone.reach_the_read_back()
    assert "quinta-feira" in await phone.talk("sim, só que", "tem que ser na quinta")
    assert not await phone.starts()


async def test_a_yes_misheard_as_blood_is_no_alarm(phone):
    await phone.reach_the_read_back()
    assert "pode confirmar" in await phone.say("Sangue.") and not phone.turn.handover
    await phone.say("tô perdendo muito sangue")
    assert phone.turn.handover.reason == "emergency"


async def test_a_confirmation_that_she_talked_over_is_said_again(phone):
    await phone.reach_the_read_back()
    await phone.say("sim")
    reply = await phone.say_over("e tem estacionamento")
    assert CONFIRMED in reply and "subsolo" in reply
    assert CONFIRMED not in await phone.say_over("qual o endereço")


async def test_a_patient_on_file_needs_no_cpf(patient):
    reply = await patient.talk("quero dermatologista pela Unimed", "o primeiro", "Renata Souza", RENATA[1])
    assert "CPF" in reply  # too unlike the name on file
    patient.dial()
    assert "Renata Alves Pires." in await patient.talk(
        "quero dermatologista pela Unimed", "o primeiro", "Renata Alvez", RENATA[1]
    )
    await patient.say("sim")
    assert [one.patient.cpf for one in await patient.appointments()] == [CPF, CPF]


async def test_a_hidden_caller_is_booked_under_the_number_that_she_confirms(agenda_database):
    hidden = Phone(agenda_database, phone="")
    assert "telefone" in await hidden.talk(REQUEST, "o primeiro", *CARLOS)
    await hidden.talk("onze nove oito sete meia cinco quatro três dois dois", "não", "nove oito sete meia cinco")
    assert "DDD" in await hidden.say("quatro três dois um")
    assert CONFIRMED in await hidden.talk("onze", "isso", "sim")
    assert len(await hidden.calendar.upcoming("+5511987654321", hidden.now)) == 1
    assert "Carlos tem Consulta ginecológica" in await hidden.say("quando é a minha consulta mesmo?")


async def test_a_hidden_caller_with_no_number_is_told_that_nothing_was_booked(agenda_database):
    hidden = Phone(agenda_database, phone="", puts_through=False)
    reply = await hidden.talk(REQUEST, "o primeiro", *CARLOS, "não tenho")
    assert "Não marquei" in reply and "não consegue retornar" in reply


async def test_a_yes_does_not_book_while_she_is_correcting_the_cpf(phone):
    await phone.reach_the_read_back()
    await phone.talk("o CPF é cento e onze", "isso")
    assert not await phone.starts()


async def test_part_of_a_cpf_that_nobody_asked_for_is_kept_from_the_model(agenda_database):
    phone = Phone(agenda_database, with_model=True)
    await phone.say("quinhentos e vinte e nove novecentos e oitenta e dois")
    assert not phone.model.requests and "quinhentos" not in str(phone.history)


@pytest.mark.parametrize("said", ["tenho não", "Ih, não sei de cor.", "não tô com ele aqui", "não tenho CPF"])
async def test_without_a_cpf_the_staff_finish_the_booking(phone, said):
    assert "não fica reservado" in await phone.talk(REQUEST, "o primeiro", *RENATA[:2], said)
    assert phone.turn.handover.reason == "no_cpf" and "Disse: " in phone.turn.handover.note
