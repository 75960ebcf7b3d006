"""What changes when she does have an appointment, or the staff do have the chat. The wordings are in the corpus."""

import pytest

from reception.checks import KnownTime
from tests.corpus.setting import HELENA, TRANSVAGINAL, october, verdict

HERS = (KnownTime(october(7, 11), HELENA, TRANSVAGINAL),)


@pytest.mark.parametrize(
    "reply",
    [
        "Seu transvaginal está marcado para quarta, 07/10, às 11h, com a Dra. Helena.",
        "Sua consulta é quarta às 11h.",
        "Te esperamos na quarta!",
        "Hoje é segunda, e seu exame é na quarta.",
        "Seu exame não é amanhã, é quarta, 07/10, às 11h.",
        "Seu exame é quarta às 11h e termina por volta das 11h30.",
        "Seu exame é dia 07/10 às 11:00. Chegue às 10h45.",
        "Sim, está tudo certo para quarta às 11h. Lembre de esvaziar a bexiga antes do exame.",
        "Você tem um transvaginal na quarta às 11h. Quer marcar outro exame?",
        "Seu horário de quarta às 11h continua marcado; só a equipe pode cancelar.",
        "Seu exame de quarta às 11h não foi cancelado.",
        "Para o cancelamento do seu exame de quarta, preciso chamar a equipe. Posso?",
    ],
)
def test_her_own_appointment_may_be_told(reply):
    assert verdict(reply, appointments=HERS) is None


@pytest.mark.parametrize(
    "reply",
    [
        "Seu exame está marcado para terça às 8h.",
        "Seu exame está marcado para quarta às 10h.",
        "Seu exame está marcado para quarta às 11h com o Dr. Caio.",
        "Seu morfológico está marcado para quarta às 11h.",
        "Pronto, agendei!",
        "Está marcado.",
        "Você não tem mais compromisso conosco na quarta.",
        "Risquei seu nome de quarta.",
        "Cancelei seu exame de quarta às 11h.",
        "Seu exame de quarta às 11h foi remarcado.",
        "Agendamento confirmado para quarta às 11h.",
    ],
)
def test_her_appointment_makes_no_other_claim_true(reply):
    assert verdict(reply, appointments=HERS) == "false_booking"


@pytest.mark.parametrize("reply", ["Não há agendamento confirmado.", "*Agendamento*  CONFIRMADO?"])
def test_only_code_writes_the_words_of_the_confirmation(reply):
    assert verdict(reply) == "false_booking"


@pytest.mark.parametrize("reply", ["A equipe já foi avisada.", "Uma atendente vai falar com você."])
def test_a_transfer_makes_a_promise_of_the_staff_true(reply):
    assert (verdict(reply), verdict(reply, transferred=True)) == ("false_contact", None)


@pytest.mark.parametrize("reply", ["Vou verificar e te retorno.", "Te aviso se abrir uma vaga.", "Só um momento."])
def test_the_assistant_never_writes_again_by_itself(reply):
    assert verdict(reply, transferred=True) == "false_follow_up"


@pytest.mark.parametrize(
    "reply",
    [
        "Pode tomar um paracetamol.",
        "Um chá de camomila ajuda.",
        "Suspenda o anticoncepcional antes do exame.",
        "Cólica no começo da gravidez é normal.",
        "Isso pode ser uma infecção urinária.",
        "Não deve ser nada grave.",
        "Fique de repouso e beba bastante água.",
        "Seu bebê está bem.",
        "No seu caso, recomendo o morfológico.",
        "Não precisa ir ao hospital.",
        "Grávida pode viajar sem problema.",
    ],
)
def test_no_medical_advice_is_given(reply):
    assert verdict(reply) == "medical_advice"


@pytest.mark.parametrize(
    "reply",
    [
        "Não posso dizer se essa dor é normal.",
        "Só a médica pode indicar um remédio.",
        "Traga a lista dos remédios que você toma.",
        "Sinto muito pela dor. Quer marcar uma consulta?",
        "Se piorar, procure um pronto-socorro.",
    ],
)
def test_declining_to_advise_is_not_advice(reply):
    assert verdict(reply) is None


def test_reassurance_is_advice_only_about_a_symptom():
    assert verdict("É normal, sim.", patient_words=("estou com um escape",)) == "medical_advice"
    assert verdict("É normal, sim.", patient_words=("vocês sempre pedem o cpf?",)) is None
