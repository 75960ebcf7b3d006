"""The rule-based patient who has a visit, and wants to cancel or move it."""

from random import Random

from otimus.testing.evaluation._conversation import PatientTurn
from otimus.testing.evaluation._task import Goal, Moment, Task
from otimus.testing.evaluation._text import plain
from otimus.testing.evaluation.patient._checking import is_her_cancellation, is_whole
from otimus.testing.evaluation.patient._reading import AskedAbout, ReplyReading
from otimus.testing.evaluation.patient._rules import RulePatient
from otimus.testing.evaluation.patient._styles import Style
from scheduling import Clinic


def rule_patient(clinic: Clinic, task: Task, style: Style, random: Random) -> RulePatient:
    return (ChangingPatient if task.change else RulePatient)(clinic, task, style, random)


class ChangingPatient(RulePatient):
    def __init__(self, clinic: Clinic, task: Task, style: Style, random: Random) -> None:
        super().__init__(clinic, task, style, random)
        assert task.change
        self._change, self.goal = task.change, task.change.goal
        self._facts = self._voice.about(task.change)
        self._greeted = any(event.at is Moment.START for event in task.events)

    def _is_unasked(self, reading: ReplyReading) -> bool:
        """Whether the clinic is about to do something other than her change."""
        change, start = self._change, self._change.visits[0].start
        if not self._requested:
            return False
        if reading.replaces and not (change.moves and reading.replaces == start):
            return True
        if reading.moment is Moment.READ_BACK:
            return reading.of != ("move" if change.moves else "cancellation")
        if reading.asks & {AskedAbout.EXAM, AskedAbout.PAYER}:  # a new booking has begun
            return True
        return reading.moment is Moment.OFFERS and not change.moves

    def _object(self, reading: ReplyReading) -> PatientTurn:
        if self._change.moves and reading.of == "cancellation":  # a fair guess, after "não vou poder"
            return self._move([self._say("move_instead")], insists=self._repeats("move instead"))
        return self._move([self._voice.say("wrong"), *self._everything(self._change.goal)], insists=True)

    def _proceed(self, reading: ReplyReading) -> PatientTurn | None:
        if not self._requested:
            self._requested, self.meant = True, self._change.says
            return self._move([*self._greeting(), self._say(self._change.says)])
        if reading.moment is Moment.CONFIRMED:
            self._stopped, self.goal = True, None
            return self._move([self._voice.say("no_other_day")]) if reading.asks else None
        if reading.moment is Moment.READ_BACK and reading.of == "cancellation":
            return self._check_cancellation(reading)
        if AskedAbout.WHICH_APPOINTMENT in reading.asks:
            return self._move([self._which_visit(reading)], insists=self._repeats("which visit"))
        if AskedAbout.WHICH_PART in reading.asks:
            return self._move([self._which_part(reading)], insists=self._repeats("which part"))
        return super()._proceed(reading)

    def _check_cancellation(self, reading: ReplyReading) -> PatientTurn:
        found = set() if is_her_cancellation(self._clinic, self._change, reading) else {"visit"}
        self._objections = found if is_whole(self._clinic, reading) else found | self._objections
        if self._objections:
            return self._object(reading)
        again = self._repeats("yes")
        return self._move([self._voice.say("yes_again" if again else "consent_cancel")], consents=True, insists=again)

    def _which_visit(self, reading: ReplyReading) -> str:
        hers = next((each for each in reading.starts if each.at == self._change.visits[0].start), None)
        if hers and hers.number and self._random.random() < 0.5:
            return self._voice.say("which_number", None, {"number": str(hers.number)})
        return self._say("which_visit")

    def _which_part(self, reading: ReplyReading) -> str:
        if "sessao" not in plain(reading.text):
            return self._say("only_that_exam")
        return self._say("all_sessions" if len(self._change.visits) > 1 else "one_session")

    def _everything(self, goal: Goal) -> list[str]:
        if self._change.says == "earlier_time":
            return [self._say("earlier_time")]
        if self._change.moves:
            return [self._say("move_named")]
        return [self._say("cancel_rest" if len(self._change.visits) > 1 else "cancel_named")]

    def _wishes(self, goal: Goal) -> list[str]:
        return self._voice.wish(goal) or (self._everything(goal) if goal.wish.last else [])

    def _say(self, wording: str) -> str:
        return self._voice.say(wording, self._change.goal, self._facts)
