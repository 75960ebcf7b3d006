"""Keeps a call going: repeats, waits, says a long reply in parts, and ends."""

from reception.state import Question, Reply, Turn
from reception.state.commands import Chat, Dictating, OnTheLine
from reception.wording import in_parts, last_question, next_part, write_not_done_yet

_READ_BACKS = (Question.READ_BACK, Question.CANCEL)


def answer_on_the_line(turn: Turn, signal: OnTheLine) -> Reply | None:
    """Returns None when the flow under way must say its read-back again."""
    dialogue, call = turn.dialogue, turn.dialogue.call
    match signal.kind:
        case "goodbye":
            turn.hangs_up = True
            unreachable = dialogue.transferred and turn.lacks_a_number and not call.has_no_number
            undone = turn.text("call_no_number") if unreachable else write_what_is_undone(turn)
            return Reply(f"{undone} {turn.text('call_goodbye')}")
        case "go_on" | "skip":
            call.unsaid = call.unsaid if signal.kind == "go_on" else call.unsaid[-1:]
            turn.work.progressed = True
            return Reply(_say_next_part(turn), dialogue.question)
        case "hold_on" | "unfinished":
            set_heard(turn, heard=False)  # her next "sim" answers nothing
            call.is_on_hold = signal.kind == "hold_on"
            turn.work.listens = True
            return Reply(turn.text(f"call_{signal.kind}"), dialogue.question)
    turn.work.is_slow = signal.kind == "slower"
    opening = turn.text(f"call_{signal.kind}") if signal.kind in ("hello", "who_is_it") else ""
    if dialogue.question in _READ_BACKS and not call.unsaid:
        turn.work.preface.append(opening)
        turn.work.commands = [Chat("repeat")]
        return None
    return Reply(f"{opening} {what_was_asked(turn)}" if opening else call.last_said, dialogue.question)


def answer_dictating(turn: Turn, part: Dictating) -> Reply:
    set_heard(turn, heard=False)  # she is correcting it
    turn.dialogue.call.dictated = part.so_far
    turn.work.progressed = turn.work.listens = True
    return Reply(turn.text(f"call_ask_{part.lacks}" if part.lacks else "call_go_on"), turn.dialogue.question)


def what_was_asked(turn: Turn) -> str:
    """The last question, with the times or the read-back that it is about."""
    said = turn.dialogue.call.last_said
    return said if turn.dialogue.question in _READ_BACKS else last_question(turn, said) or turn.text("how_can_i_help")


def write_what_is_undone(turn: Turn) -> str:
    """Or she might hang up believing that it is booked."""
    draft = turn.draft
    is_under_way = draft.wanted and (draft.offers or draft.moving)
    return write_not_done_yet(turn) or (
        turn.text("not_moved_yet" if draft.moving else "not_booked_yet") if is_under_way else ""
    )


def set_heard(turn: Turn, *, heard: bool) -> None:
    proposal = turn.draft.read_back
    if proposal and turn.dialogue.question in _READ_BACKS:
        turn.draft.propose(proposal.model_copy(update={"heard": heard}))


def round_off(turn: Turn) -> None:
    """Makes a reply fit for a call: it ends in a question, so that she knows when to speak, and is not too long."""
    dialogue, call, work = turn.dialogue, turn.dialogue.call, turn.work
    signal = turn.command(OnTheLine)
    if not (signal and signal.kind in ("repeat", "slower")):
        call.news = work.news
    if turn.reply == turn.text("take_your_time"):
        call.is_on_hold = work.listens = True
    if work.listens or turn.hangs_up or turn.is_put_through:
        return
    if signal and not turn.has(Chat("repeat")) and signal.kind not in ("go_on", "skip"):
        return
    if not (signal or dialogue.is_alarmed(turn.now)):
        if dialogue.question is Question.START and "?" not in turn.reply:  # she let that offer pass
            dialogue.question = Question.NOTHING
        is_open = dialogue.question is not Question.NOTHING or turn.has(Chat("wait"), Chat("will_ask"))
        if not (is_open or turn.reply.endswith("?")):
            turn.reply = f"{turn.reply}\n\n{turn.text('call_anything_else')}".lstrip()
        call.unsaid = in_parts(turn, turn.reply, whole=work.closing if dialogue.question in _READ_BACKS else "")
        turn.reply = _say_next_part(turn)
    call.last_said = turn.reply


def _say_next_part(turn: Turn) -> str:
    call = turn.dialogue.call
    was_cut = turn.command(OnTheLine) is not None
    text, call.unsaid = next_part(turn, call.unsaid)
    if call.unsaid or was_cut:
        set_heard(turn, heard=not call.unsaid)
    return text
