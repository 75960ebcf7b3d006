"""What is laid out differently for the ear: a choice, a few times, a series, and a long reply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from language.facts import write_day, write_hour, write_list, write_weekday, write_when
from language.speech import say
from reception.state import Question, Turn
from scheduling import Appointment, Visit

_AT_ONCE, _A_PART, _TOO_LITTLE = 48, 38, 12
"""Spoken words: the most in a reply that is not cut, the most in a part of one, and too few to stop after."""
_SESSIONS_NAMED = 2
_BY_ARRIVAL = ", por ordem de chegada"
_NO_SHORT_FORM = r"(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)(?<!\b[DS]ra\.)(?<!Prof\.)(?<!^\d\.)(?<!: 1\.)"
_SENTENCE_END = re.compile(rf"(?m)\n+|(?<=[.!?]){_NO_SHORT_FORM} +(?=[^a-zà-ú\d])")


def write_choices(turn: Turn, options: Iterable[str]) -> str:
    """A numbered list, or on a call "a, b ou c"."""
    if not turn.on_a_call:
        return "\n".join(f"{number}. {option}" for number, option in enumerate(options, 1))
    options = list(options)
    return "; ou ".join(options) if any("," in one for one in options) else write_list(options, "ou")


def write_spoken_times(visits: Sequence[Visit], remarks: Sequence[str]) -> str:
    """Says each day once: "terça-feira, 06/10, às 08:00 ou às 09:00". `remarks` tell each visit from the others."""
    days = []
    for (day, remark), same in groupby(zip(visits, remarks, strict=True), lambda one: (one[0].start.date(), one[1])):
        days.append(f"{write_day(day)}, {write_list((write_hour(visit) for visit, _ in same), 'ou')}{remark}")
    text = "; ou ".join(days)
    return text.replace(_BY_ARRIVAL, "") + _BY_ARRIVAL if all(one.by_arrival for one in visits) else text


def write_spoken_sessions(sessions: Sequence[Visit | Appointment]) -> str:
    """As in "toda terça-feira e quinta-feira, às 08:00, de 06/10 a 05/11"."""
    if len(sessions) <= _SESSIONS_NAMED:
        return "; e ".join(map(write_when, sessions))
    weekdays: dict[str, list[int]] = {}
    for one in sorted(sessions, key=lambda one: one.start.weekday()):
        weekdays.setdefault(write_hour(one), []).append(one.start.weekday())
    pattern = ", e ".join(
        f"{write_list(map(write_weekday, dict.fromkeys(days)))}, {hour}" for hour, days in weekdays.items()
    )
    weeks = sorted({(one.start.toordinal() - 1) // 7 for one in sessions})
    apart = min((later - earlier for earlier, later in pairwise(weeks)), default=1)
    rhythm = f"a cada {apart} semanas, " if apart > 1 else ""
    return f"{rhythm}{pattern}, de {sessions[0].start:%d/%m} até {sessions[-1].start:%d/%m}"


def last_question(turn: Turn, text: str) -> str:
    """The text from its last question on, with the times that it asks her to choose from. Empty if it asks nothing."""
    sentences = _sentences(text)
    asking = [at for at, one in enumerate(sentences) if "?" in one]
    before = 1 if turn.dialogue.question in (Question.OPTION, Question.NEAREST) else 0
    return " ".join(sentences[max(asking[-1] - before, 0) :]) if asking else ""


def in_parts(turn: Turn, text: str, *, whole: str) -> tuple[str, ...]:
    """The pieces between which a reply may be cut. `whole` is an ending that may not be, such as a read-back."""
    if _length(turn, text) <= _AT_ONCE:
        return (text,)
    whole = whole if whole and text.endswith(whole) else last_question(turn, text)
    sentences = _sentences(text)
    opening = sentences[: len(sentences) - len(_sentences(whole))]
    return (*(piece for sentence in opening for piece in _pieces(turn, sentence)), *filter(None, [whole]))


def next_part(turn: Turn, pieces: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    """Returns what to say now, and the pieces that are left."""
    lengths = [_length(turn, piece) for piece in pieces]
    count = 1
    while count < len(pieces) and (sum(lengths[: count + 1]) <= _A_PART or sum(lengths[:count]) < _TOO_LITTLE):
        count += 1
    if sum(lengths) <= _AT_ONCE or sum(lengths[count:]) < _TOO_LITTLE:
        return "\n".join(pieces), ()
    part = "\n".join(pieces[:count]).rstrip(",;")
    return f"{part}\n{turn.text('call_may_i_go_on')}", pieces[count:]


def _sentences(text: str) -> list[str]:
    return [one.strip() for one in _SENTENCE_END.split(text) if one.strip()]


def _pieces(turn: Turn, sentence: str) -> Iterator[str]:
    """A sentence that is too long by itself, such as a list of names, is cut at its commas."""
    piece = ""
    for clause in re.split(r"(?<=[,;]) (?!\d|às )", sentence) if _length(turn, sentence) > _A_PART else [sentence]:
        if piece and _length(turn, f"{piece} {clause}") > _A_PART - _TOO_LITTLE:
            yield piece
            piece = ""
        piece = f"{piece} {clause}".lstrip()
    yield piece


def _length(turn: Turn, text: str) -> int:
    return len(say(text, turn.today).split())


def write_offer_again(turn: Turn) -> str:
    """Only the times, and their places, which are heard better than hours."""
    shown = turn.draft.shown
    places = ", ".join(("o primeiro", "o segundo", "o terceiro")[: len(shown)])
    return turn.text("call_say_which", options=write_spoken_times(shown, [""] * len(shown)), places=places)
