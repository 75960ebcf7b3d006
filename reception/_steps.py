"""The steps of a turn, in order: listen, ask the model if need be, run the flows, and close."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from language import fold
from reception import flows, functions
from reception._transcript import keep_words
from reception.state import Code, Draft, Question, Reply, Turn, mask, mask_contacts
from reception.state.commands import (
    Alarm,
    Ask,
    Caution,
    Chat,
    Command,
    Filling,
    HandOver,
    NotUnderstood,
    OnTheLine,
    Propose,
    Search,
    SetWish,
    StopReminders,
    Tell,
)
from reception.understanding import local, model, spoken
from scheduling import Clinic, Reason

logger = logging.getLogger(__name__)

_MAX_SEARCHES = 2
_DOES_NOT_KNOW = re.compile(
    r"\bnao (sei (te |lhe )?(informar|dizer|se)"
    r"|tenho (aqui )?(ess[ae]|a|ness[ae]) (informacao|dado)|consta aqui)|informacao eu nao tenho"
)
_PARTLY_SHOWN_CPF = re.compile(r"•+\.\d{3}\.\d{3}-•+")


async def listen(turn: Turn) -> None:
    """Reads the turn's messages by rules, and settles the turn if their meaning is certain.

    Otherwise it leaves the local reader's commands in `turn.work.local`, for the model's step or guided mode.
    """
    if turn.unfinished:
        keep_words(turn, list(turn.said))
        await (functions.finish if turn.unfinished.action == "function" else flows.finish)(turn, turn.unfinished)
        return
    _take_up_a_rejected_request(turn)
    _forget_what_is_gone(turn)
    written = list(turn.said)
    if alarm := local.find_emergency(turn):
        keep_words(turn, written)
        flows.give_guidance(turn, alarm)
        return
    caution = local.find_doubtful_emergency(turn)
    if local.withdraws_the_alarm(turn):
        flows.withdraw_alarm(turn)
    if turn.on_a_call:
        commands = await _hear_the_caller(turn)
        written = list(turn.said)
        if commands:
            keep_words(turn, written)
            await _decide(turn, [*commands, *filter(None, [caution])])
            return
    else:
        turn.said = [said for said in turn.said if not local.is_an_away_message(said.text)]
    if change := await _answer_reminders(turn, serves=True):
        keep_words(turn, written)
        turn.work.local = [change, *filter(None, [caution])]
        if not (change.wishes or caution):  # the model reads her days better
            await _decide(turn, turn.work.local)
        return
    await _drop_reactions_and_late_messages(turn)
    keep_words(turn, turn.said or written)
    if not turn.said:
        if caution:
            flows.give_caution(turn, caution)
        turn.say(Reply(question=turn.dialogue.question), introduce=False)
        return
    _go_back_to_a_quoted_list(turn)
    if caution and not any(said.readable for said in turn.said):  # in a text too long to answer
        flows.give_caution(turn, caution)
    flows.acknowledge_media(turn)
    if not turn.settled:
        await _read(turn, caution)


async def _hear_the_caller(turn: Turn) -> list[Command]:
    call = turn.dialogue.call
    call.silences, call.is_on_hold = 0, False
    commands = await spoken.read(turn)
    turn.hide_what_is_not_hers()
    if turn.work.missed_news and commands not in ([OnTheLine("repeat")], [OnTheLine("slower")]):
        turn.work.preface.append(turn.work.missed_news)
    return commands


async def _read(turn: Turn, caution: Caution | None) -> None:
    reading = await local.read(turn)
    if turn.on_a_call:
        reading = spoken.amend(turn, reading)
    turn.work.local = [*reading.commands, caution] if caution else reading.commands
    turn.work.is_plain = reading.is_plain
    if not caution and (reading.is_certain or flows.needs_a_birth_date(turn, reading.commands)):
        await _decide(turn, reading.commands)


async def answer_by_rules(turn: Turn) -> None:
    """Settles the turn with the local reader's commands, when there is no model or it has failed."""
    if turn.work.use:
        await functions.tell_outcome(turn)
        return
    turn.author = "guided"
    await _decide(turn, turn.work.local)


async def send_reply(turn: Turn, commands: Sequence[Command]) -> None:
    """Settles the turn with the commands made from a model's answer that called no tool."""
    await _decide(turn, commands)


async def use_tool(turn: Turn, read: Callable[[], list[Command]], answer: str = "") -> str:
    """Runs the commands of one tool call, and returns its result. Only a bad call leaves the turn open."""
    if turn.settled and (turn.handover or turn.booked or turn.changed):
        return f"{Code.INVALID} não executada: a sua vez já terminou."
    try:
        commands = read()
    except model.BadCall as mistake:
        return f"{Code.INVALID} {mistake}"
    except Exception:
        logger.exception("A tool failed")
        commands = [HandOver(Reason.FAILURE, "Erro interno ao ler o pedido.")]
    if turn.settled:
        return await _use_a_second_tool(turn, commands)
    turn.author = "model"
    await flows.decide(turn, [*commands, *model.answer_beside(_after(turn, commands), answer)])
    return _result(turn)


async def _use_a_second_tool(turn: Turn, commands: list[Command]) -> str:
    """Handles a further call in the same model message, and returns its result.

    A second booking is queued behind the first, and a second search adds its wish to the first's. A transfer waits for
    the booking that was read back, and otherwise takes the first call's place. Others are refused.
    """
    first, second = turn.draft, _after(turn, commands).draft
    if isinstance(commands[-1], HandOver) and first.read_back and not first.read_back.change:
        first.set({"for_the_staff": commands[-1].detail or "-"})
        turn.reply = f"{turn.text('staff_after_booking')}\n\n{turn.reply}"
        return f"{Code.PENDING} o sistema passa isso à equipe logo depois de marcar."
    if isinstance(commands[-1], Alarm | HandOver):
        await flows.decide(turn, commands[-1:])
        return _result(turn)
    if turn.command(Propose) and isinstance(commands[-1], Propose):
        queued = [first, *turn.dialogue.waiting]
        if second.patient.name and all(
            (each.patient.name, each.exams) != (second.patient.name, second.exams) for each in queued
        ):
            second.choose(commands[-1].start)
            second.propose(None)
            turn.dialogue.waiting = (*turn.dialogue.waiting, second)[:3]
        return f"{Code.PENDING} o sistema lê este de volta logo depois de marcar o anterior."
    is_the_same_request = replace(second.request(turn.today), doctor=second.doctor or first.doctor) == first.request(
        turn.today
    )
    if not (0 < turn.work.searches < _MAX_SEARCHES and is_the_same_request and commands[-1] == Search()):
        return f"{Code.INVALID} não executada: a sua vez já terminou."
    wishes = tuple(dict.fromkeys(filter(None, (*first.wishes, *second.wishes)))) or first.wishes
    await flows.decide(turn, [SetWish(wishes), Search()])
    return _result(turn)


def _after(turn: Turn, commands: Sequence[Command]) -> Turn:
    """A copy of the turn, whose draft has been filled by these commands."""
    dialogue = turn.dialogue.model_copy(update={"draft": turn.draft.model_copy()})
    trial = replace(turn, dialogue=dialogue, work=replace(turn.work))
    for command in commands:
        if isinstance(command, Filling):
            trial.fill(command)
    return trial


async def answer_for_the_staff(
    turn: Turn, *, attended: bool, obstacle: HandOver | None, answers_reminders: bool
) -> None:
    """Handles messages that the agent does not serve: only an emergency, a reminder's answer and "parar" get a reply.

    `attended` means that an attendant has the chat. `obstacle` is a transfer to make if nothing else was answered.
    """
    if alarm := local.find_emergency(turn):
        if not (attended and flows.has_had_guidance(turn, alarm)):
            flows.give_guidance(turn, alarm, attended=attended)
        return
    if caution := local.find_doubtful_emergency(turn):
        flows.give_caution(turn, caution)
    if answers_reminders and not turn.on_a_call:  # nobody has checked who is calling
        await _answer_reminders(turn, serves=False)
    if obstacle and not (turn.reminder_answer or turn.stops_reminders):
        turn.say(await flows.run_handover(turn, obstacle))
        turn.trace += turn.work.effects
    elif turn.work.preface:
        turn.say(Reply(question=turn.dialogue.question), introduce=False)


async def label_request(turn: Turn, obstacle: HandOver) -> HandOver:
    """The transfer that an obstacle forces, named after what she asks for. The dialogue is left as it is."""
    commands = (await local.read(turn)).commands
    if errand := next((each for each in commands if isinstance(each, HandOver)), None):
        return replace(errand, detail=obstacle.detail, may_ask_which=False)
    books = any(isinstance(each, Filling) for each in commands)
    return replace(obstacle, detail=f"Ela quer agendar. {obstacle.detail}") if books else obstacle


def would_serve(clinic: Clinic, reason: Reason) -> bool:
    """Whether a request that `label_request` named so needs no staff once the obstacle is gone."""
    return reason is Reason.UNANSWERED or flows.is_self_service(clinic, reason)


def close(turn: Turn, messages: list[BaseMessage]) -> list[BaseMessage]:
    """Ends the turn, and returns its messages for the history: the valid calls and the reply that the patient got.

    It also counts the turns in a row that advanced nothing.
    """
    dialogue, work = turn.dialogue, turn.work
    if turn.on_a_call:
        flows.round_off(turn)
    has_attachment = any(said.kind in flows.ATTACHMENTS for said in turn.said)
    if work.progressed or work.searches or turn.booked or turn.changed or turn.handover:
        dialogue.idle = 0
    elif not (has_attachment or any(map(_is_sociable, work.local or work.commands))):
        dialogue.idle += 1
    kept = functions.without_answers(_without_malformed_calls(messages))
    if not turn.reply:
        return kept
    if _was_left_unanswered(turn):
        turn.trace.append({"step": "unanswered", "text": mask_contacts(dialogue.words[-1])})
    dialogue.last_reply = _PARTLY_SHOWN_CPF.sub("informado", turn.reply)
    if any(isinstance(each, Tell) and each.by_model for each in work.commands):
        dialogue.last_reply = mask(dialogue, dialogue.last_reply)
    return [*kept, AIMessage(dialogue.last_reply)]


async def _decide(turn: Turn, commands: Sequence[Command]) -> None:
    await flows.decide(turn, commands)
    turn.trace += turn.work.effects


def _result(turn: Turn) -> str:
    """Returns the tool result of the first thing that the flows did, and clears `turn.work.effects`.

    They are not added to the trace, because the model's call is already in it.
    """
    effects = turn.work.effects
    turn.work.effects = []
    if effects:
        return str(effects[-1 if turn.joins_waitlist else 0]["result"])
    return Code.TRANSFERRED if turn.handover else Reply(turn.reply.rpartition("\n\n")[2]).result


async def _answer_reminders(turn: Turn, *, serves: bool) -> HandOver | None:
    """Acts on an answer to a reminder. Returns the change that a no asks for, if the agent can make it."""
    if turn.reminders:
        await turn.recall()  # she may be writing of another visit
    commands, rest = local.read_reminder_answer(turn)
    if turn.on_a_call and StopReminders() in commands:  # anyone may be calling
        return HandOver(Reason.PRIVACY, "não quer mais lembretes.") if spoken.speaks_of_reminders(turn) else None
    if not commands:
        return None
    change = flows.answer_reminder(turn, commands, serves=serves)
    turn.said = rest
    turn.previous_reply_at = None  # a yes beside it is not all that she said
    turn.draft.propose(None)
    return change


async def _drop_reactions_and_late_messages(turn: Turn) -> None:
    local.drop_idle_reactions(turn)
    if words := await local.set_overtaken_aside(turn):
        turn.work.preface.append(turn.text("overtaken", words=words))
        if not turn.said:
            turn.dialogue.question = turn.dialogue.standing_question


def _go_back_to_a_quoted_list(turn: Turn) -> None:
    if options := local.quoted_list(turn):
        turn.draft.go_back_to(options)
        turn.dialogue.question = Question.OPTION
        turn.dialogue.model_asked = False
        _forget_what_is_gone(turn)


def _take_up_a_rejected_request(turn: Turn) -> None:
    """She was asked to choose a new time for it, as she is after a cancellation."""
    if turn.rejected and not turn.draft.wanted:
        turn.dialogue.start_over(Draft.like(turn.rejected, turn.draft.pregnancy))
        turn.dialogue.question = Question.ANOTHER_DAY


def _forget_what_is_gone(turn: Turn) -> None:
    if not turn.draft.is_in(turn.clinic):
        turn.dialogue.start_over(Draft())
    turn.draft.forget_the_past(turn.now)


def _was_left_unanswered(turn: Turn) -> bool:
    """Whether she asked something that the clinic file lacks, and was told so by code or by the model."""
    asked = any(isinstance(each, Ask) or each == NotUnderstood(is_a_question=True) for each in turn.work.local)
    is_for_the_staff = turn.handover is not None and turn.handover.reason == Reason.UNANSWERED
    return asked and bool(turn.dialogue.words) and (is_for_the_staff or bool(_DOES_NOT_KNOW.search(fold(turn.reply))))


def _is_sociable(command: Command) -> bool:
    """Whether the command is a question or a courtesy, which is no sign of a stuck conversation."""
    courtesies = (Chat("greeting"), Chat("thanks"), Chat("goodbye"), NotUnderstood(is_a_question=True))
    return isinstance(command, Ask | Tell) or command in courtesies


def _without_malformed_calls(messages: list[BaseMessage]) -> list[BaseMessage]:
    kept: list[BaseMessage] = []
    for place, message in enumerate(messages):
        if isinstance(message, AIMessage):
            results = messages[place + 1 : place + 1 + len(message.tool_calls)]
            pairs = zip(message.tool_calls, results, strict=True)
            if ran := [(made, result) for made, result in pairs if getattr(result, "status", "") != "error"]:
                kept += [AIMessage("", tool_calls=[made for made, _ in ran]), *(result for _, result in ran)]
        elif not isinstance(message, ToolMessage):
            kept.append(message)
    return kept
