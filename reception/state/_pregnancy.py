"""A pregnancy, which limits when some exams can be done and makes some longer."""

from datetime import date

from pydantic import BaseModel, ConfigDict

from scheduling import Clinic, VisitRequest, Window, window_for


class Pregnancy(BaseModel):
    """Empty unless the patient has told of one."""

    model_config = ConfigDict(frozen=True)

    last_period: date | None = None
    last_period_exact: bool = False
    twins: bool = False

    def dated(self, last_period: date, *, exact: bool) -> "Pregnancy":
        return Pregnancy(last_period=last_period, last_period_exact=exact, twins=self.twins)

    def window(self, clinic: Clinic, exams: tuple[str, ...]) -> Window | None:
        """The days on which it allows the exams, if she has dated it and they depend on it."""
        return window_for(clinic, VisitRequest(exams, ""), self.last_period) if self.last_period else None

    def narrow(self, clinic: Clinic, names: tuple[str, ...], today: date) -> tuple[str, ...]:
        """Of the exams that a vague name may mean, those that fit its age."""
        windows = {name: window for name in names if (window := clinic.procedure(name).gestational_window)}
        if self.last_period is None or len(windows) < len(names):
            return names
        age = (today - self.last_period).days
        ahead = tuple(name for name, window in windows.items() if age <= window.last)
        return tuple(name for name in ahead if windows[name].first <= age) or ahead or names[-1:]
