"""One phone call with the agent. Every reply is checked to be fit for the ear."""

import re
from dataclasses import replace

import reception
from reception import Dialogue
from tests.reception.front_desk import CLINIC, FrontDesk

NOT_SPEECH = re.compile(
    r"[^a-zA-ZÀ-ÖØ-öø-ÿ .,;:!?'’-]|\b(?:Dra?|Av)\b|https?|www"
    r"|(?i:\b(?:digite|escreva|escrever|responda|clique|por aqui|me envie|a conversa|mensagem)\b)"
)
RENATA = ("Renata Alves Pires", "dezessete de agosto de mil novecentos e noventa", "529 982 247 25")
CARLOS = ("Carlos Eduardo Lima", "dois do três de setenta e cinco", "111 444 777 35")


class Phone(FrontDesk):
    """An empty `phone` is a hidden number."""

    def __init__(self, database, clinic=CLINIC, *, puts_through=True, **more):
        super().__init__(database, clinic, **more)
        self.puts_through, self.waitlist, self.reminders, self.heard = puts_through, [], [], []
        self.dial()

    def dial(self):
        self.dialogue, self.history = Dialogue(), []
        return self._without_words(reception.greet)

    def new_turn(self, *said):
        turn = super().new_turn(*said)
        self.turn = replace(turn, on_a_call=True, puts_through=self.puts_through, waitlist=list(self.waitlist))
        self.turn.reminders = list(self.reminders)
        return self.turn

    async def say_over(self, text, model=()):
        """She speaks before the last reply has ended."""
        self.model.script.extend(model)
        reception.interrupt(self.new_turn(text))
        return await self.run(self.turn)

    def stay_silent(self):
        return self._without_words(reception.answer_silence)

    def fail_to_transfer(self):
        return self._without_words(reception.answer_failed_transfer)

    async def reach_the_read_back(self, request="quero ginecologista pela Unimed", who=RENATA):
        reply = await self.talk(request, "o primeiro", *who)
        assert reply.endswith("Posso confirmar?"), reply
        return reply

    async def run(self, turn):
        await super().run(turn)
        return self._speak()

    def _without_words(self, step):
        step(self.new_turn())
        self.dialogue, self.replied_at = self.turn.dialogue, self.now
        return self._speak()

    def _speak(self):
        speech = reception.speak(self.turn, self.turn.reply)
        assert speech and not NOT_SPEECH.search(speech), speech
        self.heard.append(speech)
        return speech
