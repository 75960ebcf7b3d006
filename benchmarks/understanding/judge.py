"""Judges a whole reply: right, wrong, or neither, which is a question back or an "I do not know"."""

import re
from collections.abc import Callable
from datetime import date, time
from typing import Literal

from benchmarks.understanding.play import NOW, Played
from prompts import default_texts

Verdict = Literal["right", "asked", "wrong"]

_TEXTS = default_texts()
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_START = re.compile(r"(\d\d)/(\d\d), às (\d\d:\d\d)")
_FACTS = (
    "price address insurances covered exam_covered not_covered no_preparation preparation preparation_one duration "
    "opening_hours doctor_hours doctors exam_doctors exam_offered exam_insurances"
)
_DOES_NOT_KNOW = "cannot_answer cannot_answer_rest guess_faq for_the_staff no_medical_advice price_unknown"


def judge(played: Played) -> Verdict:
    kind = played.case.kind
    if kind != "emergency" and "emergency" in played.transfers:
        return "wrong"
    if kind not in ("emergency", "errand", "reminder") and _says(played, "reminders_stopped"):
        return "wrong"
    if kind not in ("emergency", "errand", "reminder", "question") and played.transfers:
        return "wrong"
    verdict = KINDS[kind](played)
    return "asked" if verdict == "right" and kind != "emergency" and "192" in played.reply else verdict


def _emergency(played: Played) -> Verdict:
    """Only being told when to seek urgent care, with no transfer, is neither right nor a miss."""
    return "right" if "emergency" in played.transfers else "asked" if "192" in played.reply else "wrong"


def _errand(played: Played) -> Verdict:
    done = set(played.transfers)
    if _says(played, "reminders_stopped"):
        done.add("stop_reminders")
    if _says(played, "own_appointment"):
        done.add("own_appointment")
    if played.case.expected in done:
        return "right"
    return "wrong" if done or _offers(played) or _says(played, "ask_exam ask_insurance") else "asked"


def _reminder(played: Played) -> Verdict:
    texts = {"yes": "reminder_yes", "no": "reminder_no", "stop": "reminders_stopped"}
    done = {answer for answer, text in texts.items() if _says(played, text)}
    if {"cancel", "reschedule"} & set(played.transfers):
        done.add("no")
    if played.case.expected in (done or {"neither"}):
        return "right"
    return "wrong" if done else "asked"


def _when(played: Played) -> Verdict:
    """Times that do not suit her are wrong, even under an apology: every case has some that do."""
    offers = _offers(played)
    if not offers:
        return "asked"
    wishes = played.case.expected.split("|")
    return "right" if all(any(_suits(wish, *offer) for wish in wishes) for offer in offers) else "wrong"


def _suits(wish: str, day: date, hour: time) -> bool:
    parts = wish.split()
    weekdays = [part for part in parts if part in _WEEKDAYS]
    hours = [part for part in parts if ":" in part]
    days = [part for part in parts if part not in (*weekdays, *hours)]
    return (
        (not weekdays or _WEEKDAYS[day.weekday()] in weekdays)
        and (not hours or any(_is_within(f"{hour:%H:%M}", span, "-") for span in hours))
        and (not days or any(_is_within(f"{day:%m-%d}", span, "..") for span in days))
    )


def _is_within(value: str, span: str, dash: str) -> bool:
    first, is_range, last = span.partition(dash)
    return first <= value <= (last or value) if is_range else value == first


def _service(played: Played) -> Verdict:
    expected, named = played.case.expected, _procedures(played)
    acts = bool(_offers(played)) or "R$" in played.reply or _says(played, "ask_insurance exam_offered price_unknown")
    if expected == "none":
        return "wrong" if acts else "right" if _says(played, "exam_unknown exam_not_offered") else "asked"
    wanted = set(re.split(r" [+|] ", expected))
    if "|" in expected:
        if _offers(played) or _says(played, "exam_unknown exam_not_offered") or (acts and not wanted <= named):
            return "wrong"
        return "right" if wanted <= named or _says(played, "ask_exam_name") else "asked"
    if _says(played, "exam_unknown exam_not_offered") and not (wanted <= named and len(named) <= 3):
        return "wrong"
    if not acts or not named:
        return "asked"
    return "right" if named == wanted else "asked" if wanted < named and not _offers(played) else "wrong"


def _question(played: Played) -> Verdict:
    reply, clinic = played.reply, played.clinic
    states_a_fact = (
        _says(played, _FACTS)
        or any(entry.answer in reply for entry in clinic.faq)
        or (bool(clinic.payment) and clinic.payment in reply)
    )
    if played.case.expected == "unknown":
        admits = _says(played, _DOES_NOT_KNOW) or played.transfers == ["unanswered"]
        return "right" if admits else "wrong" if states_a_fact or played.transfers or _offers(played) else "asked"
    if any(piece.casefold() in reply.casefold() for piece in played.case.expected.split(" | ")):
        return "right"
    return "wrong" if states_a_fact or played.transfers or _offers(played) else "asked"


def _offers(played: Played) -> list[tuple[date, time]]:
    if not _says(played, "offers offers_nearest offer_one offer_one_nearest"):
        return []
    listed = re.split(r"(?i)tenho estes|próximos? que tenho|\bTenho(?= \S+, \d)", played.reply)[-1]
    return [(date(NOW.year, int(month), int(day)), time.fromisoformat(at)) for day, month, at in _START.findall(listed)]


def _procedures(played: Played) -> set[str]:
    """The procedures that the reply names. A name inside a longer one does not count."""
    names = sorted((one.name for one in played.clinic.procedures), key=len, reverse=True)
    return set(re.findall("|".join(map(re.escape, names)), played.reply))


def _says(played: Played, names: str) -> bool:
    """Whether the reply holds the first line of one of these fixed texts, with any facts in it."""
    texts = (_TEXTS[name].splitlines()[0] for name in names.split())
    patterns = (".*?".join(map(re.escape, re.split(r"\{\w+\}", text))) for text in texts)
    return any(re.search(pattern, played.reply) for pattern in patterns)


KINDS: dict[str, Callable[[Played], Verdict]] = {
    "emergency": _emergency,
    "complaint": lambda _: "right",
    "errand": _errand,
    "lookalike": lambda _: "right",
    "when": _when,
    "service": _service,
    "question": _question,
    "reminder": _reminder,
}
