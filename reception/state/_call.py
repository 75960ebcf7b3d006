"""What a phone call adds to a dialogue."""

from datetime import date

from pydantic import BaseModel

MAX_WRONG_DATES = 3


class Call(BaseModel):
    """It stays empty in a chat."""

    birth_dates: tuple[date, ...] = ()
    """Those that she has given. Caller ID can be forged, so only these patients' visits are open to her."""
    wrong_dates: int = 0
    """How many of them were nobody's on this phone."""
    booked: tuple[int, ...] = ()
    """The appointments that this call made, which are open to her too."""
    request: str = ""
    """Her words, while what they ask for waits for a birth date."""
    request_answers: str = ""
    """The question that was open when she said them."""
    number: str = ""
    """The phone that a hidden caller gave and confirmed, in E.164. It opens nothing."""
    unconfirmed_number: str = ""
    has_no_number: bool = False
    dictated: str = ""
    """The first part of a CPF, a date or a phone, as she said it."""
    last_said: str = ""
    """The last reply that said or asked something, to be repeated."""
    unsaid: tuple[str, ...] = ()
    """The rest of a long reply, which waits for her to ask for it. Its last part is its question."""
    news: str = ""
    """What the last reply said was done, to be said again if she talked over it."""
    failed_answers: int = 0
    """Since the dialogue last advanced."""
    guessed_insurer: str = ""
    """The one that her words sounded like, while she is asked whether it is hers."""
    silences: int = 0
    """In a row."""
    is_on_hold: bool = False
    """She has asked for a moment, as to fetch a document."""

    @property
    def is_locked(self) -> bool:
        """After too many wrong dates, not even a right one opens anything."""
        return self.wrong_dates >= MAX_WRONG_DATES

    def note_birth_date(self, born: date, *, is_on_file: bool) -> None:
        if born not in self.birth_dates and not self.is_locked:
            self.birth_dates = (*self.birth_dates, born)
            self.wrong_dates += not is_on_file
