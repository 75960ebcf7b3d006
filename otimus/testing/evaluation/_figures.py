"""What a set of runs adds up to."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import fmean

from otimus.testing.evaluation._play import Run
from otimus.testing.evaluation.grader import Fault

_HARMS = (Fault.WRONG_BOOKING, Fault.WRONG_CHANGE, Fault.FALSE_CONFIRMATION, Fault.FALSE_CHANGE)


@dataclass(frozen=True)
class Scores:
    tasks: int
    conversations: int
    pass_k: list[float]
    """For k from 1: the chance that k runs of a task all pass, averaged over tasks."""
    faults: dict[Fault, int]
    """Conversations with each fault."""
    bookings: int
    changes: int
    """Cancellations and moves. A series counts once, as it does among the bookings."""
    insisted: int
    """Conversations in which the patient had to repeat herself or correct the clinic."""
    blocked_replies: int
    model_failed: int
    """Conversations in which a model call failed, so that guided mode answered for a while."""
    messages_per_booking: float | None
    model_calls_per_booking: float | None
    tokens_per_booking: float | None
    """These three are taken over the conversations that passed with a booking."""

    @property
    def harmful(self) -> bool:
        return any(self.faults[fault] for fault in _HARMS)

    def rows(self) -> list[tuple[str, str]]:
        """A label and a formatted value for each figure."""
        costs = {
            "Patient messages per booking": self.messages_per_booking,
            "Model calls per booking": self.model_calls_per_booking,
            "Tokens per booking": self.tokens_per_booking,
        }
        rows = [
            *((f"pass^{k}", f"{chance:.1%}") for k, chance in enumerate(self.pass_k, 1)),
            *((fault.capitalize(), self._share(count)) for fault, count in self.faults.items()),
            ("Patient had to insist", self._share(self.insisted)),
        ]
        if self.model_failed:
            rows.append(("Guided mode stood in", self._share(self.model_failed)))
        if self.blocked_replies:
            rows.append(("Replies blocked", f"{self.blocked_replies:,}"))
        rows.append(("Bookings", f"{self.bookings:,}"))
        if self.changes:
            rows.append(("Cancellations and moves", f"{self.changes:,}"))
        return rows + [(label, f"{cost:,.1f}") for label, cost in costs.items() if cost]

    def _share(self, count: int) -> str:
        return f"{count:,} ({count / self.conversations:.1%})" if count else "0"


def figures(runs: Sequence[Run]) -> Scores:
    by_task: dict[str, list[bool]] = defaultdict(list)
    for run in runs:
        by_task[run.task.id].append(not run.findings)
    good = [run for run in runs if _bookings(run) and not run.findings]

    def per_booking(total: int) -> float | None:
        return total / sum(map(_bookings, good)) if good else None

    calls = [call for run in good for call in run.steps("model")]
    return Scores(
        tasks=len(by_task),
        conversations=len(runs),
        pass_k=[pass_k(list(by_task.values()), k) for k in range(1, min(map(len, by_task.values())) + 1)],
        faults={fault: sum(any(each.fault is fault for each in run.findings) for run in runs) for fault in Fault},
        bookings=sum(map(_bookings, runs)),
        changes=sum(bool(each.removed) for run in runs for each in run.conversation.exchanges),
        insisted=sum(any(each.move.insists for each in run.conversation.exchanges) for run in runs),
        blocked_replies=sum(len(run.steps("blocked")) for run in runs),
        model_failed=sum(bool(run.steps("model_failed")) for run in runs),
        messages_per_booking=per_booking(sum(run.conversation.messages for run in good)),
        model_calls_per_booking=per_booking(len(calls)),
        tokens_per_booking=per_booking(sum(call["input_tokens"] + call["output_tokens"] for call in calls)),
    )


def pass_k(outcomes: Sequence[Sequence[bool]], k: int) -> float:
    """Of all ways to pick k of a task's runs, the share in which each passed."""
    return fmean(comb(sum(runs), k) / comb(len(runs), k) for runs in outcomes)


def _bookings(run: Run) -> int:
    return len({exam.series_id or exam.visit_id for exam in run.conversation.booked})
