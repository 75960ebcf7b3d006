"""Utterances as a recogniser writes them from a phone line."""

import pytest

from language.speech import guess_insurer, is_pronounceable
from tests.reception.calls.phone import RENATA, Phone
from tests.reception.calls.test_wording import WORDY
from tests.reception.front_desk import CONFIRMED, GENERAL, FrontDesk

REQUEST = "quero ginecologista pela Unimed"
UNINSURED = "quero ginecologista"
NOT_KNOWN = "informação eu não tenho"


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ([UNINSURED], "pelo convênio"),
        ([UNINSURED, "Unimento."], "Unimeza."),
        ([REQUEST, "o primeiro", *RENATA[:2]], "529 982 247 26"),
        ([REQUEST, "o primeiro", RENATA[0]], "dezessete de agosto"),
        ([REQUEST, "o primeiro", "Souza"], "Souza"),
        ([REQUEST, "o primeiro"], "Bom dia."),
        ([REQUEST, "o primeiro", *RENATA], "Pires, P F R T S"),
        ([REQUEST, "o primeiro", *RENATA], "Isso mesmo?"),
        ([REQUEST, "não"], "Azduz da tarde."),
    ],
)
async def test_no_question_is_asked_for_ever(phone, before, answer):
    await phone.talk(*before)
    for _ in range(3):
        if "passar a ligação" in await phone.say(answer):
            break
    assert phone.turn.handover.reason == "stalled" and not await phone.starts()


async def test_failed_answers_to_different_questions_do_not_add_up(phone):
    await phone.talk(UNINSURED, "convênio", "convênio", "Unimed", "o primeiro", *RENATA[:2])
    await phone.talk("529 982 247 26", "tem estacionamento?", "repete", "529 982 247 27")
    assert CONFIRMED in await phone.talk(RENATA[2], "sim")


@pytest.mark.parametrize(
    "said", ["Pelo convênio inímedo.", "O convênio é inimedio.", "Pelo convênio, Unimeza.", "sinimete.", "Uni médio?"]
)
async def test_a_misheard_insurer_is_guessed_and_confirmed(phone, said):
    assert await phone.talk(UNINSURED, said) == "Você disse Unimed?"
    assert not phone.dialogue.draft.insurance
    assert "Pelo convênio Unimed" in await phone.talk("hã?", "Isso.", "o primeiro", *RENATA)


async def test_a_no_to_the_guess_has_the_insurers_named_and_is_not_private(phone):
    assert "Atendemos Unimed e Amil" in await phone.talk(UNINSURED, "Unimento.", "Não.")
    assert "Pelo convênio Amil" in await phone.talk("Unimento.", "não, é Amil", "o primeiro", *RENATA)


async def test_the_insurers_are_named_at_the_second_try(phone):
    assert await phone.talk(UNINSURED, "pelo convênio") == "Qual é o convênio?"
    assert "Atendemos Unimed e Amil" in await phone.say("pelo convênio brrr")
    phone.dial()
    assert "Atendemos Unimed, Amil e particular" in await phone.talk(UNINSURED, "não sei")


@pytest.mark.parametrize(
    ("said", "insurer"),
    [("Jeape", "GEAP"), ("é a notre dami", "NOTREDAME INTERMÉDICA"), ("pelo convênio", ""), ("Bradesco Saúde", "")],
)
def test_an_insurer_is_guessed_only_if_it_sounds_alike(said, insurer):
    assert guess_insurer(said, {one.name: one.aliases for one in WORDY.insurances}) == insurer


@pytest.mark.parametrize("said", ["Isso mesmo?", "Pode confirmar?", "Sim?", "Xingo?"])
async def test_an_invented_question_mark_has_her_asked_again_and_books_nothing(phone, said):
    await phone.reach_the_read_back()
    reply = await phone.say(said)
    assert NOT_KNOWN not in reply and "Posso confirmar?" in reply and not await phone.starts()
    assert CONFIRMED in await phone.say("Pode confirmar.")


@pytest.mark.parametrize("said", ["Vocês têm aquário?", "Pode levar cachorro?"])
async def test_a_real_question_that_the_file_cannot_answer_is_still_told_so(phone, said):
    assert NOT_KNOWN in await phone.talk(REQUEST, said)


@pytest.mark.parametrize("said", ["Azduz da tarde.", "Alma da tarde.", "Azduz da tarde?", "Oprimeu."])
async def test_a_garbled_answer_keeps_the_offer(agenda_database, said):
    phone = Phone(agenda_database, WORDY)
    await phone.say("quero urologista particular de tarde")
    offered = phone.dialogue.draft.shown
    assert "o primeiro, o segundo" in await phone.say(said)
    await phone.say("o segundo")
    assert phone.dialogue.draft.chosen == offered[1]


@pytest.mark.parametrize(
    ("utterances", "name"),
    [
        (["Maria Sola"], "Maria Sola"),
        (["Maria", "Sola."], "Maria Sola"),
        (["Maria Sola", "Souza, S O U Z A"], "Maria Souza"),
        (["Maria", "Entendi.", "Souza"], "Maria Souza"),
        (["F, P, T, M", "Maria Souza"], "Maria Souza"),
        (["Maria, F P T M", "Souza"], "Maria Souza"),
        (["Maria AFPIMF", "Souza"], "Maria Souza"),
        (["Sandra Martim", "Não a Martín Fiscrawiemi, a F.P.I.M.F."], "Sandra Martim"),
        (["Sandra Chimite", "o sobrenome é S C H M I D T"], "Sandra Schmidt"),
    ],
)
async def test_a_name_is_taken_as_heard_but_never_from_garbled_letters(phone, utterances, name):
    assert f"Vou conferir. {name}. " in await phone.talk(REQUEST, "o primeiro", *utterances, *RENATA[1:])


def test_names_of_any_origin_are_pronounceable_and_garbled_letters_are_not():
    names = "Schwartz Hoffmann Wojcik Nguyen Christopher Kowalski Gonçalves Albrecht Edson Khoury Stephany Philipp Lins"
    assert [name for name in names.split() if not is_pronounceable(name)] == []
    assert not any(map(is_pronounceable, ["afpimf", "ardnf", "mfptr", "fpima", "sdtrma"]))


@pytest.mark.parametrize(
    ("said", "hour"), [("o das sete", 19), ("às 7", 19), ("sete", 19), ("às sete da manhã", None), ("07:00", None)]
)
async def test_an_hour_is_the_evenings_when_only_that_is_on_offer(agenda_database, said, hour):
    phone = Phone(agenda_database, WORDY)
    await phone.talk("quero urologista particular de noite", said)
    chosen = phone.dialogue.draft.chosen
    assert (chosen and chosen.start.hour) == hour


@pytest.mark.parametrize("channel", [Phone, FrontDesk])
async def test_after_a_booking_she_is_told_her_own_doctor(agenda_database, channel):
    desk = channel(agenda_database, GENERAL)
    who = RENATA if channel is Phone else ["Renata Alves Pires, 529.982.247-25, 17/08/1990"]
    assert CONFIRMED in await desk.talk("quero cardiologista particular", "o primeiro", *who, "sim")
    for question in ("é com quem mesmo?", "qual o nome do médico?", "quem vai me atender?"):
        reply = await desk.say(question)
        assert ("Selma Viana" in reply) != ("Otávio Leme" in reply)
        assert (await desk.appointments())[0].doctor.split(maxsplit=1)[1] in reply
    reply = await desk.say("quais médicos atendem aí?")
    assert "Selma Viana" in reply and "Otávio Leme" in reply


@pytest.mark.parametrize(
    ("given", "said"), [(1, "Nois de junho de 1955."), (1, "De junho de 1955."), (2, "Nesse 1-9-48-46-9-5.")]
)
async def test_a_garbled_date_or_cpf_changes_nothing_else(phone, given, said):
    await phone.talk(REQUEST, "o primeiro", *RENATA[:given])
    before = phone.dialogue.draft.model_copy()
    assert ("data de nascimento", "CPF não confere")[given - 1] in await phone.say(said)
    assert phone.dialogue.draft == before


async def test_corrections_that_cannot_be_read_end_with_the_staff(phone):
    await phone.reach_the_read_back()
    for _ in range(4):
        assert "não marquei nada" not in await phone.say("Não é álvice escreve a LV Agudo S.")
        if phone.turn.handover:
            break
    assert phone.turn.handover.reason == "stalled" and not await phone.starts()
