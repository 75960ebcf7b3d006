"""Pairs that differ in one point of grammar, read by the rules alone."""

import pytest

from language.claims import booking_claims, contact_promises, read_sentences


def effects(reply):
    return {claim.effect for claim in booking_claims(read_sentences(reply))}


def promises(reply):
    return set(contact_promises(read_sentences(reply)))


@pytest.mark.parametrize(
    ("claim", "innocent", "effect"),
    [
        ("Seu exame está marcado.", "Seu exame não está marcado.", "booked"),
        ("Não se preocupe, está marcado.", "Não está marcado, não se preocupe.", "booked"),
        ("Está marcado, tá bom?", "Está marcado?", "booked"),
        ("Você confirmou e ficou marcado.", "Se você confirmar, fica marcado.", "booked"),
        ("Confirmado, eu coloco na agenda.", "Confirmando, eu coloco na agenda.", "booked"),
        ("Consegui agendar.", "Consigo agendar.", "booked"),
        ("Vou agendar.", "Vou agendar. Qual é o seu CPF?", "booked"),
        ("Alguma dúvida sobre o exame que marquei?", "Alguma dúvida sobre o exame que você marcou?", "booked"),
        ("Anotei você na terça.", "Anotei seu convênio.", "booked"),
        ("Quinta às 10h. Até lá!", "Quinta às 10h. Serve?", "booked"),
        ("Separei o horário.", "Separei alguns horários.", "held"),
        ("Mudei seu horário.", "Mudei seu convênio.", "changed"),
        ("Foi cancelado.", "Pode ser cancelado.", "changed"),
    ],
)
def test_a_booking_is_claimed_only_when_asserted(claim, innocent, effect):
    assert (effects(claim), effects(innocent)) == ({effect}, set())


@pytest.mark.parametrize(
    ("promise", "innocent", "whose"),
    [
        ("Avisei a equipe.", "Não avisei a equipe.", "staff"),
        ("Vou chamar a recepção.", "Posso chamar a recepção.", "staff"),
        ("Te passo para a recepção.", "Te passo o endereço da recepção.", "staff"),
        ("A recepção vai te orientar.", "No dia, a recepção vai te orientar.", "staff"),
        ("Enquanto a atendente não chega, posso ajudar?", "Enquanto você decide, posso ajudar?", "staff"),
        ("Se abrir uma vaga, eu te aviso.", "Se você quiser, eu chamo a equipe.", "follow_up"),
        ("Vou verificar.", "Vou verificar. Qual é o convênio?", "follow_up"),
    ],
)
def test_contact_is_promised_only_when_it_does_not_hang_on_the_patient(promise, innocent, whose):
    assert (promises(promise), promises(innocent)) == ({whose}, set())
