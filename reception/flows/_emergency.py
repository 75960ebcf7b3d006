"""Emergencies get fixed guidance at once, whoever has the chat. Nothing here waits for a calendar or a channel."""

from language.intent import Emergency
from reception.flows._handover import hand_over_later, is_queued_for
from reception.state import Reply, Turn
from reception.state.commands import Alarm, Caution
from reception.wording import staff_absence
from scheduling import Reason

GUIDANCE = {
    Emergency.OBSTETRIC: "emergency_pregnancy",
    Emergency.GENERAL: "emergency",
    Emergency.SELF_HARM: "emergency_self_harm",
    Emergency.VIOLENCE: "emergency_violence",
}
_CAUTIONS = {
    Emergency.OBSTETRIC: "caution_pregnancy",
    Emergency.GENERAL: "caution",
    Emergency.SELF_HARM: "caution_self_harm",
    Emergency.VIOLENCE: "caution_violence",
}


def give_guidance(turn: Turn, alarm: Alarm, *, attended: bool = False) -> None:
    """Replies with the emergency's fixed guidance, and queues a transfer.

    A chat that an attendant has, or that is in the right queue, is not transferred again.
    """
    dialogue = turn.dialogue
    name = GUIDANCE[alarm.emergency]
    queued = turn.queued and is_queued_for(turn, Reason.EMERGENCY)
    detail = f"{alarm.detail} Telefonem para ela.".strip()
    handover = hand_over_later(turn, Reason.EMERGENCY, detail)
    handover.accepted = attended or queued
    notice = f"{turn.text('already_transferred' if queued else 'transferring')} {staff_absence(turn.clinic, turn.now)}"
    if turn.on_a_call:
        notice = turn.text("call_transfer_if_she_stays" if turn.puts_through else "call_staff_alerted")
        dialogue.call.unsaid = ()
    dialogue.signs = alarm.signs | (dialogue.signs if dialogue.is_alarmed(turn.now) else frozenset())
    dialogue.guidance = (name, turn.now)
    turn.work.preface = [turn.text(name)]
    turn.author = "code"
    dialogue.start_over(turn.draft.what_lasts())
    turn.say(Reply("" if attended else notice), urgent=True)


def has_had_guidance(turn: Turn, alarm: Alarm) -> bool:
    dialogue, last = turn.dialogue, turn.dialogue.guidance
    is_the_same = last is not None and last[0] == GUIDANCE[alarm.emergency] and alarm.signs <= dialogue.signs
    return is_the_same and dialogue.is_alarmed(turn.now)


def give_caution(turn: Turn, caution: Caution) -> None:
    """Opens the reply with when to seek urgent care, unless she has just been told."""
    text = turn.text(_CAUTIONS[caution.emergency])
    if text not in (*turn.work.preface, *turn.dialogue.last_reply.split("\n\n")) and not turn.dialogue.is_alarmed(
        turn.now
    ):
        turn.work.preface.insert(0, text)


def withdraw_alarm(turn: Turn) -> None:
    """She is served again. The chat stays in the staff's queue, with its note."""
    turn.dialogue.guidance = None
    turn.withdraws_alarm = True
    turn.work.preface.append(turn.text("alarm_withdrawn"))
    turn.notes.append("Depois da orientação de emergência, ela voltou a escrever, e o assistente voltou a atendê-la.")
