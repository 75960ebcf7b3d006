"""Whether a turn is a yes to the read-back."""

from language.intent import ConsentAnswer, ReadBackFacts, read_consent
from reception.state import READ_BACK_LASTS, Question, Turn


def read_answer(turn: Turn) -> ConsentAnswer:
    """Reads the turn's messages as an answer to the read-back.

    A yes is only `UNSURE` if it is a reaction, which may mean "seen", if it quotes another message, or if it comes with
    something unreadable, which may be a "mas...".
    """
    read_back = turn.draft.read_back
    if read_back is None or turn.dialogue.question is not (
        Question.CANCEL if read_back.cancels else Question.READ_BACK
    ):
        return ConsentAnswer.OTHER
    visit = read_back.visit
    names = (read_back.patient.name, *visit.doctors, *visit.procedures, visit.insurance, visit.unit)
    text = "\n".join(said.text for said in turn.said if said.readable)
    consent = read_consent(text, ReadBackFacts(visit.start, names, turn.today, read_back.change))
    is_whole = all(
        said.kind == "sticker" or (said.readable and said.kind in ("text", "audio", "reaction")) for said in turn.said
    )
    is_about_it = all(said.quote is None or said.quote.is_latest for said in turn.said)
    if all(said.kind == "reaction" for said in turn.said):
        return ConsentAnswer.UNSURE
    return ConsentAnswer.UNSURE if consent is ConsentAnswer.YES and not (is_whole and is_about_it) else consent


def is_in_time(turn: Turn) -> bool:
    """Whether the read-back is our latest message, was heard and sent before the patient wrote, and has not expired.

    WTS stamps messages in whole seconds.
    """
    read_back, sent = turn.draft.read_back, turn.previous_reply_at
    return (
        read_back is not None
        and read_back.heard
        and sent is not None
        and all(said.written_at >= sent.replace(microsecond=0) for said in turn.said)
        and turn.now - read_back.at < READ_BACK_LASTS
    )
