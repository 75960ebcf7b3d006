"""A caller who follows rules: she answers the question that she heard, and refuses a read-back that is wrong."""

import random
import re
from collections import Counter

from benchmarks.calls.scenarios import Plot
from benchmarks.calls.words import plain, say_date, say_digits, say_time, sound_of, spell, starts_in

PHONE = "+5519998765432"
_MOST_REPLIES = 24
_MOST_REPEATS = 4
"""Of the same words, after which she gives up."""
_YES = ("Pode confirmar.", "Sim, pode confirmar.", "Isso mesmo.", "Sim.", "Está certo, pode marcar.")


class _Leaves(Exception):
    pass


class Caller:
    """`speak(text, attempt)` plays her words down the line. She hears every reply without fault."""

    def __init__(self, scenario, phone, speak, now):
        self.chosen = None
        """The time that she believes she has picked."""
        self._scenario, self._patient, self._plot = scenario, scenario.patient, scenario.plot
        self._phone, self._speak, self._now = phone, speak, now
        self._draw = random.Random(scenario.seed)
        self._said = Counter()
        self._last = scenario.opening
        self._done = set()

    async def call(self):
        try:
            for _ in range(_MOST_REPLIES):
                if not (reply := await self._phone.reply_begins()):
                    return
                if not await self._talk_over(reply.text):
                    await self._phone.listen()
                    await self._phone.wait(0.4)
                    await self._answer(reply.text)
        except _Leaves:
            return

    def _once(self, what):
        is_new = what not in self._done
        self._done.add(what)
        return is_new

    async def _say(self, text):
        if self._said[text] == _MOST_REPEATS:
            raise _Leaves
        await self._speak(text, self._said[text])
        self._said[text] += 1
        self._last = text

    async def _talk_over(self, reply):
        heard, plot = plain(reply), self._plot
        is_read_back = "vou conferir" in heard
        if plot == Plot.LEAVES_AFTER_YES and "agendamento confirmado" in heard:
            raise _Leaves
        if plot == Plot.LEAVES_AT_READ_BACK and is_read_back:
            await self._phone.wait(3)
            raise _Leaves
        if plot == Plot.INTERRUPTS_READ_BACK and is_read_back and self._once(plot):
            words = "Pode confirmar, pode confirmar."
        elif plot == Plot.INTERRUPTS_OFFER and starts_in(reply, self._now) and self._once(plot):
            words = "Desculpa, eu só posso na semana que vem."
        else:
            return False
        await self._phone.wait(2)
        await self._say(words)
        await self._phone.listen()
        return True

    async def _answer(self, reply):
        heard = plain(reply)
        if self._plot == Plot.NEVER_SPEAKS or "vou passar a ligacao" in heard or self._phone.is_dropped:
            return
        if re.search("agendamento confirmado|esta cancelado|ligarem para voce|ligue (agora )?para o samu", heard):
            raise _Leaves
        question = plain(" ".join(re.findall(r"[^.!?]*\?", reply)))
        if "nao consegui ouvir" in heard:
            await self._say(self._last)
        elif "cpf" in question or "cpf nao confere" in heard or "faltam numeros" in heard:
            await self._give_cpf()
        elif "posso confirmar" in question:
            await self._check(reply)
        elif not (self._plot == Plot.FALLS_SILENT and "nome" in question and self._once(self._plot)):
            await self._say(self._choose(reply) or self._words_for(question or heard, heard))

    def _words_for(self, question, heard):
        scenario, name = self._scenario, self._patient.name
        number = f"dezenove, {say_digits(PHONE[5:10])}, {say_digits(PHONE[10:])}."
        is_her_number = "dezenove nove nove oito sete seis cinco quatro tres dois" in heard
        answers = {
            "quer mudar": self._last,
            "posso cancelar": "Sim, pode cancelar.",
            "esta certo": "Está certo." if is_her_number else "Não, está errado.",
            "telefone|ddd": number,
            "nascimento|o dia o mes|que ano": f"{say_date(self._patient.birth_date)}.",
            "soletrar": self._spelling(name.split()[-1]),
            "nome completo|sobrenome": f"Meu nome é {name}." if self._said[f"{name}."] % 2 else f"{name}.",
            "qual e o seu plano": "É o plano nacional.",
            "convenio|particular": "É particular." if scenario.insurance == "PARTICULAR" else "Pelo convênio Unimed.",
            "que dias?|periodo": "Pode ser qualquer dia.",
            "quer que eu veja um horario": "Quero, por favor.",
            "nossa equipe": "Não, eu quero marcar com você.",
            "qual deles|algum dest|qual exame|nome do exame|especialidade": f"É {scenario.wish}.",
        }
        if self._plot in (Plot.EMERGENCY, Plot.TRANSFER, Plot.FAILED_TRANSFER):
            return scenario.opening
        return next((words for asked, words in answers.items() if re.search(asked, question)), scenario.opening)

    def _choose(self, reply):
        starts, heard = starts_in(reply, self._now), plain(reply)
        if not starts or not re.search("qual prefere|algum serve|qual deles|pode ser$", heard):
            return None
        if heard.startswith("para ") and plain(self._scenario.procedure) not in heard:
            return f"Não, eu quero {self._scenario.wish}."
        if len(starts) == 1:
            self.chosen = starts[0]
            return "Pode ser."
        place = self._draw.randrange(2)
        self.chosen = starts[place]
        if self._draw.random() < 0.5 and [start.time() for start in starts].count(self.chosen.time()) == 1:
            return f"{say_time(self.chosen)}."
        return ("O primeiro horário.", "A segunda opção.")[place]

    async def _give_cpf(self):
        """She turns to the keypad when she has been misheard twice."""
        cpf = self._patient.cpf
        groups = [say_digits(cpf[at : at + 3]) for at in range(0, 11, 3)]
        if self._plot == Plot.PAUSES_IN_CPF and self._once("pauses"):
            await self._say(f"{groups[0]}, {groups[1]}.")
            await self._phone.wait(2)
            await self._say(f"{groups[2]}, {groups[3]}.")
        elif self._plot not in (Plot.KEYS_CPF, Plot.HIDDEN) and (self._once("says") or self._once("says again")):
            await self._say(f"{', '.join(groups)}.")
        else:
            await self._phone.press(cpf + self._draw.choice(("#", "")))

    async def _check(self, read_back):
        if correction := self._correction(read_back):
            await self._say(correction)
        elif self._plot == Plot.SECOND_THOUGHTS and self._once(self._plot):
            self.chosen = None
            await self._say("Sim, pode confirmar.")
            await self._phone.wait(1)
            await self._say("Mas espera, esse dia não dá. Tem na semana que vem?")
        else:
            await self._say("Pode confirmar." if "diga" in plain(read_back) else self._draw.choice(_YES))

    def _correction(self, read_back):
        scenario, patient, heard = self._scenario, self._patient, plain(read_back)
        is_whole = "nascimento" in heard
        if is_whole and plain(scenario.procedure) not in heard:
            return f"Não, eu quero {scenario.wish}."
        if starts_in(read_back, self._now) not in ([], [self.chosen]):
            return "Não, esse horário não. Quais são os outros horários?"
        parts = [sound_of(part).removeprefix("para ") for part in re.split(r"[.,!?]", read_back)]
        if sound_of(patient.name) not in parts:
            return self._correct_name(read_back)
        if is_whole and f"{plain(say_date(patient.birth_date))} cpf" not in heard:
            return f"Não, eu nasci em {say_date(patient.birth_date)}."
        if is_whole and f"final {plain(say_digits(patient.cpf[-2:]))}" not in heard:
            return "Não, o CPF está errado."
        if is_whole and plain(scenario.insurance) not in heard:
            return "Não, é particular." if scenario.insurance == "PARTICULAR" else "Não, é pelo convênio Unimed."
        return None

    def _correct_name(self, read_back):
        """She says it again, then spells it, and then asks for a person."""
        name = self._patient.name
        missing = [word for word in name.split() if sound_of(word) not in sound_of(read_back).split()]
        if self._once("repeats her name"):
            return f"Não, o meu nome é {name}."
        if missing and self._once("spells"):
            return f"Não. {self._spelling(missing[0])}"
        return "Não, o nome está errado. Quero falar com uma atendente."

    @staticmethod
    def _spelling(word):
        return f"É {word}, se escreve {spell(word)}."
