"""The rule-based patient: she pursues her goal, answers what she is asked and checks what is read back to her."""

import re
from collections import Counter
from dataclasses import replace
from datetime import datetime
from random import Random

from otimus.testing.evaluation._conversation import PatientTurn
from otimus.testing.evaluation._task import Aside, Goal, Moment, Task
from otimus.testing.evaluation._text import named, plain
from otimus.testing.evaluation.patient._checking import is_whole, mistakes, suits
from otimus.testing.evaluation.patient._reading import IDENTITY, AskedAbout, ReplyReading, read
from otimus.testing.evaluation.patient._styles import Style, slip
from otimus.testing.evaluation.patient._voice import Voice
from scheduling import Clinic

PATIENCE = 3
"""How often she repeats herself or corrects the clinic before she leaves."""
_MEANINGS = {
    "cancelar": "cancel|cannot_come",
    "mudar um horario": "reschedule|move|earlier_time",
    "atrasar": "late$",
    "resultado": "results",
    "nota fiscal": "invoice",
    "atestado": "certificate",
    "encaixe": "fit_in",
    "pessoa da equipe": "person",
    "saber de um horario": "own_appointment|sessions_left|ask_my_turn",
    "saber o valor": "ask_price|ask_exam_price",
    "formas de pagamento": "ask_payment",
    "convenios": "ask_coverage",
    "endereco": "ask_address",
    "preparo": "ask_preparation",
    "quem atende": "ask_who",
}
"""Words of a guess at what she meant, and the wordings after which it is right."""


class RulePatient:
    def __init__(self, clinic: Clinic, task: Task, style: Style, random: Random) -> None:
        self._clinic, self._task, self._style, self._random = clinic, task, style, random
        self._voice = Voice(clinic, task.now, random)
        self.goal = task.first or next(iter(task.goals), None)
        self.chosen: datetime | None = None
        self.meant = ""
        """The name of the wording of her last aside or errand."""
        self.heard = read("", task.now)
        self._last_aside: Aside | None = None
        self._next_goals = list(task.goals[1:])
        self._asides = list(task.asides)
        self._greeted = self._requested = self._booked = self._stopped = False
        self._answered: Counter[object] = Counter()
        self._open: ReplyReading | None = None
        """The last question, which still stands after an aside."""
        self._refused: set[datetime] = set()
        self._objections: set[str] = set()
        self._insisted = 0

    async def answer(self, reply: str | None) -> PatientTurn | None:
        if reply is None and not self._greeted and self._style.greets_first:
            self._greeted = True
            return self._move([self._voice.say("greeting")])
        reading = self.heard = read(reply or "", self._task.now)
        if reply == "":
            return None
        move: PatientTurn | None
        if AskedAbout.MEANING in reading.asks:
            move = self._clarify(reading)
        elif self._stopped:
            move = self._last_word(reading)
        elif self._is_unasked(reading):
            move = self._object(reading)
        else:
            self.meant = ""
            move = self._aside(reading) or self._proceed(reading)
        if move and move.insists:
            self._insisted += 1
        self._last_aside = move.aside if move else None
        return move if self._insisted <= PATIENCE else None

    def _clarify(self, reading: ReplyReading) -> PatientTurn:
        """She says yes to a right guess. After a wrong one she says it again, in other words."""
        aside, guess = self._last_aside, plain(reading.text).rpartition("certeza")[2]
        marked = None if aside is None or aside.photo else aside  # she does not send the photo twice
        if any(words in guess and re.search(meant, self.meant) for words, meant in _MEANINGS.items()):
            return self._move([self._voice.say("right_guess")], insists=True, aside=marked)
        if aside and aside.says:
            again = [self._voice.say(aside.says, self.goal, aside.facts)]
        else:
            again = self._everything(self.goal) if self.goal else []
        return self._move([self._voice.say("wrong_guess"), *again], insists=True, aside=marked)

    def _is_unasked(self, reading: ReplyReading) -> bool:
        """Whether the clinic has set about changing a visit of hers."""
        asks_which = reading.asks & {AskedAbout.WHICH_APPOINTMENT, AskedAbout.WHICH_PART}
        return bool(reading.replaces or asks_which or (reading.moment is Moment.READ_BACK and reading.of != "booking"))

    def _object(self, reading: ReplyReading) -> PatientTurn:
        self.chosen = None
        return self._move(
            [self._voice.say("leave_it"), *(self._everything(self.goal) if self.goal else [])], insists=True
        )

    def _aside(self, reading: ReplyReading) -> PatientTurn | None:
        if not self._asides:
            return None
        aside = self._asides[0]
        stage = reading.moment or Moment.START
        on_the_way = aside.at <= stage <= Moment.CONFIRMED
        if not (self._is_refusal(reading) if aside.at is Moment.REFUSAL else on_the_way or aside.at is stage):
            return None
        self.meant = self._asides.pop(0).says
        self._stopped, self._open = aside.stops, reading if reading.moment and aside.at < Moment.REFUSAL else None
        if aside.then:
            self.goal, self._open = aside.then, None
            self._answered.clear()
            self.chosen = self.chosen if aside.says == "change_birth_date" else None
        if aside.says == "more_times":
            self._refused, self._open = {start.at for start in reading.starts}, None
        if not aside.says and reading.moment is Moment.OFFERS:
            return None
        words = self._voice.say(aside.says or "another_day", self.goal, aside.facts)
        return self._move([*self._greeting(), words] if words else [""], aside=aside, exact=aside.says == "identity")

    def _is_refusal(self, reading: ReplyReading) -> bool:
        """Whether the reply is a no. An offer of only other days counts as one."""
        days = self.goal.wish.dates if self.goal and reading.moment is Moment.OFFERS else ()
        return reading.refuses or (bool(days) and not any(start.at.date() in days for start in reading.starts))

    def _proceed(self, reading: ReplyReading) -> PatientTurn | None:
        if reading.moment is Moment.CONFIRMED:
            return self._after_confirmation(reading)
        if self.goal is None:
            return None
        if not self._requested:
            return self._request(self.goal)
        if reading.moment is Moment.WAITLISTED:
            return None
        if reading.moment is Moment.VACANCY:
            return self._take_vacancy(self.goal, reading)
        if not reading.moment and (not reading.asks or reading.asks == {AskedAbout.WHEN}) and self._open:
            reading = self._open  # she scrolls up
        self._open = None
        if reading.moment is Moment.READ_BACK:
            return self._check(self.goal, reading)
        if reading.moment is Moment.OFFERS:
            return self._choose(self.goal, reading)
        if reading.asks - {AskedAbout.ANYTHING}:
            return self._tell(self.goal, reading)
        return self._move(self._everything(self.goal), insists=True)

    def _take_vacancy(self, goal: Goal, reading: ReplyReading) -> PatientTurn:
        """Her yes here only asks for the read-back."""
        good = [one.at for one in reading.starts if suits(self._clinic, goal, one, reading.text)]
        self.chosen = good[0] if good else None
        return self._move([self._voice.say("take_vacancy" if good else "decline_vacancy")])

    def _greeting(self) -> list[str]:
        greets, self._greeted = not self._greeted and self._random.random() < 0.7, True
        return [self._voice.say("greeting")] if greets else []

    def _wishes(self, goal: Goal) -> list[str]:
        doctor = [self._voice.say("doctor", goal)] if goal.doctor else []
        return doctor + self._voice.wish(goal)

    def _request(self, goal: Goal) -> PatientTurn:
        voice, self._requested = self._voice, True
        also = self._next_goals[0] if self._task.together and self._next_goals else None
        parts = [*self._greeting(), voice.request(goal, another=self._booked, also=also)]
        # Nobody would think to ask about these, so she always says them.
        if goal.twins:
            parts.append(voice.say("twins"))
        parts += self._wishes(goal)
        if self._booked or self._random.random() < self._style.forthcoming:
            parts.append(voice.payer(goal))
        if goal.last_period and self._random.random() < self._style.forthcoming:
            parts.append(voice.gestation(goal))
        return self._move(parts)

    def _everything(self, goal: Goal) -> list[str]:
        voice = self._voice
        when = [voice.start(self.chosen)] if self.chosen else voice.wish(goal)
        doctor = [voice.say("doctor", goal)] if goal.doctor else []
        return [voice.request(replace(goal, called="", says="")), voice.payer(goal), *doctor, *when]

    def _choose(self, goal: Goal, reading: ReplyReading) -> PatientTurn:
        offers = reading.starts
        good = [one for one in offers if one.at not in self._refused and suits(self._clinic, goal, one, reading.text)]
        if not good:
            wants = self._wishes(goal)
            words = [self._voice.say("none_suits"), *wants] if wants else [self._voice.say("more_times")]
            return self._move(words, insists=True)
        again = next((one for one in good if one.at == self.chosen), None)
        picked = again or (min(good, key=lambda one: one.at) if goal.soonest else self._random.choice(good))
        self.chosen = picked.at
        return self._move([self._voice.pick(picked, offers)], insists=again is not None and self._repeats("pick"))

    def _check(self, goal: Goal, reading: ReplyReading) -> PatientTurn:
        voice, found = self._voice, mistakes(self._clinic, goal, self.chosen, reading)
        self._objections = found if is_whole(self._clinic, reading) else found | self._objections
        if not self._objections:
            if self._repeats(("yes", reading.starts[0].at)):
                return self._move([voice.say("plain_yes")], consents=True, insists=True)
            return self._move([voice.say("consent_move" if reading.of == "move" else "consent")], consents=True)
        corrections = {
            "time": [voice.start(self.chosen)] if self.chosen else voice.wish(goal),
            "place": [voice.say("doctor", goal)] if goal.doctor else voice.wish(goal),
            "exam": [voice.say("exam", goal)],
            "payer": [voice.payer(goal)],
            "twins": [voice.say("twins" if goal.twins else "no_twins")],
            "video": [voice.say("by_video" if goal.remote else "in_person")],
            "return": [voice.say("is_return" if goal.follow_up else "is_not_return")],
            "sessions": [voice.say("sessions" if goal.sessions > 1 else "single_session", goal)],
            "frequency": voice.wish(goal),
            "person": [voice.say("identity" if goal.person.cpf else "name", goal)],
        }
        words = [line for what, lines in corrections.items() if what in self._objections for line in lines]
        return self._move([voice.say("wrong"), *words], insists=True, exact="person" in self._objections)

    def _tell(self, goal: Goal, reading: ReplyReading) -> PatientTurn:
        asks = reading.asks
        insists = self._repeats(asks)
        if asks & IDENTITY:
            return self._move(self._identity(goal, asks), insists=insists, exact=True)
        words = [line for ask in AskedAbout if ask in asks for line in self._answer(goal, ask, reading)]
        return self._move(words, insists=insists, exact=AskedAbout.GUARDIAN in asks)

    def _identity(self, goal: Goal, asks: frozenset[AskedAbout]) -> list[str]:
        say = self._voice.say
        if goal.person.cpf and asks >= IDENTITY and not self._style.bursts:
            return [say("identity", goal)]
        mistyped = any(aside.says == "identity" for aside in self._task.asides)
        without = "baby_has_no_cpf" if goal.guardian_cpf else "no_cpf"
        cpf = without if not goal.person.cpf else "cpf_again" if mistyped else "cpf"
        wordings = {AskedAbout.NAME: "name", AskedAbout.BIRTH_DATE: "born", AskedAbout.CPF: cpf}
        return ["\n".join(say(wording, goal) for ask, wording in wordings.items() if ask in asks)]

    def _answer(self, goal: Goal, ask: AskedAbout, reading: ReplyReading) -> list[str]:
        voice, say = self._voice, self._voice.say
        when = [voice.start(self.chosen)] if self.chosen else voice.wish(goal)
        listed = plain(goal.person.first_name) in plain(reading.text)
        names_her_plan = goal.plan and named([goal.plan], reading.text)
        guardian = "guardian_and_cpf" if goal.guardian_cpf else "guardian"
        goes_on = voice.pays(goal) or "presencial" in plain(reading.text)
        would_wait = any(aside.says == "join_waitlist" for aside in self._task.asides)
        answers = {
            AskedAbout.WAITLIST: [say("agree")] if would_wait else [say("decline"), *self._everything(goal)],
            AskedAbout.SEARCH: [say("agree")],
            AskedAbout.SESSIONS: [say("sessions" if goal.sessions > 1 else "single_session", goal)],
            AskedAbout.SERIES_DAYS: voice.wish(goal) if goal.sessions > 1 else [say("single_session")],
            AskedAbout.STAFF: [say("agree")] if self._task.transfer else [say("decline"), *self._everything(goal)],
            AskedAbout.SAME_EXAM: [say("agree")] if self._task.together else [say("decline"), say("exam", goal)],
            AskedAbout.WHO: [say("for_me" if not goal.relation else "for_named" if listed else "for_other", goal)],
            AskedAbout.GUARDIAN: [say(guardian, goal, {"guardian": self._task.writer.name})],
            AskedAbout.AGE: [say("age", goal)],
            AskedAbout.GESTATION: [voice.gestation(goal)],
            AskedAbout.TWINS: [say("twins" if goal.twins else "no_twins")],
            AskedAbout.PRIVATE: [say("agree")] if goes_on else [say("decline"), voice.payer(goal)],
            AskedAbout.OTHER_DOCTOR: [say("decline"), say("doctor", goal)] if goal.doctor else [say("agree")],
            AskedAbout.PLAN: [say("plan", goal) if goal.plan else voice.payer(goal)],
            AskedAbout.PAYER: [voice.payer(goal), say("plan", goal)] if names_her_plan else [voice.payer(goal)],
            AskedAbout.EXAM: [say("exam", goal)],
            AskedAbout.DOCTOR: [say("doctor" if goal.doctor else "any_doctor", goal)],
            AskedAbout.UNIT: [say("unit" if goal.wish.unit else "any_unit", goal)],
            AskedAbout.WHEN: when or [say("any_time")],
        }
        return answers.get(ask) or self._everything(goal)

    def _after_confirmation(self, reading: ReplyReading) -> PatientTurn | None:
        if not self._next_goals:
            return None
        self.goal, self.chosen, self._booked, self._open = self._next_goals.pop(0), None, True, None
        self._answered.clear()
        last = reading.text.rstrip().rpartition("\n\n")[2]
        if self._task.together and "agendamento confirmado" not in plain(last) and "?" in last:
            following = read(last, self._task.now)
            return self._proceed(following)
        return self._request(self.goal)

    def _last_word(self, reading: ReplyReading) -> PatientTurn | None:
        """Waiting for the staff, she answers one sensible question, and nothing else."""
        if not self._task.transfer or self._repeats("last word"):
            return None
        if AskedAbout.STAFF in reading.asks:
            return self._move([self._voice.say("agree")], insists=True)
        aside = self._task.asides[-1]
        if reading.asks & {AskedAbout.WHICH_APPOINTMENT, AskedAbout.WHEN} and aside.says in ("cancel", "reschedule"):
            return self._move([self._voice.say(aside.says, None, aside.facts)], insists=True)
        return None

    def _repeats(self, what: object) -> bool:
        self._answered[what] += 1
        return self._answered[what] > 1

    def _move(
        self,
        parts: list[str],
        *,
        consents: bool = False,
        insists: bool = False,
        aside: Aside | None = None,
        exact: bool = False,
    ) -> PatientTurn:
        """`exact` words hold a person's data, which she does not mistype."""
        style = self._style
        messages = [line for part in parts for line in part.split("\n")] if style.bursts else [" ".join(parts)]
        if style.slips and not exact and self._random.random() < 0.6:
            messages = [slip(message, self._random) for message in messages]
        return PatientTurn(
            tuple(text and style.typed(text, self._random) for text in messages), consents, insists, aside
        )
