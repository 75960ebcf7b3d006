"""Prometheus metrics. Labels hold clinic ids and fixed names, never anything that a patient wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from reception import Turn


class Metrics:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.queue_age = Gauge(
            "otimus_queue_age_seconds", "How overdue the oldest job is", ["queue"], registry=self.registry
        )
        self.undelivered = Gauge("otimus_outbox_failed", "Deliveries that wait for a retry", registry=self.registry)
        self.turn_seconds = Histogram(
            "otimus_turn_seconds",
            "From a turn's start to its commit",
            ["clinic", "author"],
            buckets=(0.05, 0.25, 1, 2, 4, 8, 15, 30, 60),
            registry=self.registry,
        )
        self.model_calls = self._counter("model_calls", "Calls to the model", "outcome")
        self.tokens = self._counter("model_tokens", "Tokens that the provider reported", "direction")
        self.guard_hits = self._counter("guard_hits", "Replies of the model that were held back", "check")
        self.bookings = self._counter("bookings", "Visits booked by the agent")
        self.transfers = self._counter("transfers", "Transfers to the staff", "reason")
        self.outbox_failures = self._counter("outbox_failures", "Deliveries that were given up", "kind")
        self.alerts = self._counter("alerts", "Alerts to the operator", "alert")

    def count_model_use(self, turn: Turn) -> None:
        """Dropped turns cost tokens too."""
        clinic = turn.clinic.id
        for step in turn.trace:
            if step["step"] == "model":
                self.model_calls.labels(clinic, "answered").inc()
                self.tokens.labels(clinic, "input").inc(step["input_tokens"])
                self.tokens.labels(clinic, "output").inc(step["output_tokens"])
            elif step["step"] == "model_failed":
                self.model_calls.labels(clinic, "failed").inc()
            elif step["step"] == "blocked":
                self.guard_hits.labels(clinic, step["check"]).inc()

    def count_outcome(self, turn: Turn, seconds: float) -> None:
        clinic = turn.clinic.id
        self.turn_seconds.labels(clinic, turn.author if turn.reply else "silent").observe(seconds)
        if turn.booked:
            self.bookings.labels(clinic).inc()
        if turn.handover:
            self.transfers.labels(clinic, turn.handover.reason).inc()

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"otimus_{name}", meaning, ["clinic", *labels], registry=self.registry)
