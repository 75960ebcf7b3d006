"""What is done when the classifier is unsure. Its chances are given, so that retraining does not move these tests."""

import pytest

from language.intent import Intent, _emergency, _intents
from reception import Dialogue
from tests.reception.front_desk import IDENTITY

REQUEST = "quero marcar ginecologista pela unimed"
WORDS = "é sobre aquele assunto lá"
COMPLAINT = f"{REQUEST}, ando meio assim"


@pytest.fixture
def reads(monkeypatch):
    given, real = {}, _intents._unweighed
    monkeypatch.setattr(_intents, "_unweighed", lambda text: given.get(text) or real(text))

    def give(text, **chances):
        given[text] = dict.fromkeys(Intent, 0.0) | {"off_topic": 0.4} | chances

    yield give
    _intents.read_intents.cache_clear()
    _emergency._read.cache_clear()


async def test_a_doubtful_errand_is_asked_about_and_her_yes_transfers_it(guided, reads):
    reads(WORDS, results=0.3)
    assert "você quer o resultado" in await guided.say(WORDS) and not guided.transfers
    await guided.say("isso mesmo")
    assert guided.turn.handover.reason == "results" and WORDS in guided.turn.handover.note


async def test_her_no_transfers_nothing(guided, reads):
    reads(WORDS, results=0.3)
    assert "Do que você precisa?" in await guided.talk(WORDS, "não")
    assert not guided.transfers


async def test_her_no_to_a_guess_does_not_refuse_the_times_on_offer(guided, reads):
    reads(WORDS, person=0.3)
    assert "falar com uma pessoa da equipe?" in await guided.talk(REQUEST, WORDS)
    assert "08:00" in await guided.say("não")


async def test_a_yes_to_a_guess_books_nothing(guided, reads):
    reads(WORDS, address=0.2)
    assert "você quer o nosso endereço?" in await guided.talk(REQUEST, "1", IDENTITY, WORDS)
    assert "Rua das Palmeiras" in await guided.say("sim")
    assert await guided.appointments() == []


async def test_a_doubtful_question_keeps_the_exam_that_it_named(guided, reads):
    reads("e aquilo do ultrassom de mamas hein", price=0.2)
    assert "R$ 200,00" in await guided.talk("e aquilo do ultrassom de mamas hein", "sim")
    assert not guided.dialogue.draft.wanted


async def test_reminders_stop_on_a_request_that_is_not_explicit_only_once_she_confirms(guided, reads):
    reads(WORDS, stop_reminders=0.99, off_topic=0)
    assert "parar de receber" in await guided.say(WORDS) and not guided.turn.stops_reminders
    assert "não envio mais" in await guided.say("sim") and guided.turn.stops_reminders


async def test_a_doubtful_emergency_is_served_with_one_sentence_and_no_transfer(guided, reads):
    reads(COMPLAINT, book=1, emergency=0.3)
    reply = await guided.say(COMPLAINT)
    assert reply.count("192") == 1 and "08:00" in reply and not guided.turn.handover


async def test_a_doubtful_emergency_goes_to_the_model_with_a_hint(desk, reads):
    reads(COMPLAINT, book=1, emergency=0.3)
    assert "192" not in await desk.say(COMPLAINT, model=["Para que dia você prefere?"])
    assert "urgência" in desk.model.requests[0]["messages"][-1]["content"]
    assert "192" in await desk.say(COMPLAINT, model=[503])


async def test_a_named_danger_sign_gets_guidance_whatever_the_classifier_thinks(guided, reads):
    reads("acho que a bolsa estourou aqui", thanks=1)
    assert "maternidade" in await guided.say("acho que a bolsa estourou aqui")
    assert guided.turn.handover.reason == "emergency"


@pytest.mark.parametrize("words", ["quero receber sim", "ok, vou pensar", "sim, mas quero continuar recebendo"])
async def test_a_yes_that_wants_the_reminders_does_not_stop_them(guided, reads, words):
    reads(WORDS, stop_reminders=0.99, off_topic=0)
    await guided.talk(WORDS, words)
    assert not guided.turn.stops_reminders


async def test_a_request_beside_her_yes_is_served_too(guided, reads):
    reads(WORDS, stop_reminders=0.99, off_topic=0)
    await guided.talk(WORDS, "sim, e quero cancelar meu exame")
    assert guided.turn.stops_reminders and guided.turn.handover.reason == "cancel"


async def test_a_seeming_booking_is_asked_about_when_it_may_be_her_own_visit(guided, reads):
    words = "preciso de outro com a ginecologista"
    reads(words, book=0.9, reschedule=0.2)
    await guided.talk(REQUEST, "1", IDENTITY, "sim")
    guided.dialogue = Dialogue()
    assert "mudar um horário já marcado?" in await guided.say(words)
    await guided.say("é")
    assert guided.turn.handover.reason == "reschedule"
