"""The first step of a turn: takes notes, and answers alone where the meaning is certain."""

import re
from dataclasses import replace

from langchain_core.messages import AIMessage

from language import fold
from language.facts import write_day
from language.intent import Consent, Intent, wants_person
from reception._booking_request import BookingRequest
from reception._calls import call_transfer
from reception._confirm import finish_booking
from reception._consent import is_in_time, read_answer
from reception._contacts import mask_contacts
from reception._courtesies import ATTACHMENTS, answer_media, answer_small_talk
from reception._cpfs import mask_given, with_first_piece
from reception._emergency import find_emergency, give_guidance
from reception._facts import Draft, Question
from reception._handover import hand_over
from reception._noting import take_notes
from reception._overtaken import set_overtaken_aside
from reception._quotes import turn_to_quoted_list
from reception._recall import recall
from reception._turn import Turn
from scheduling import Clinic, Reason

_MAX_WORDS, _WORDS_LENGTH, _ALL_WORDS_LENGTH = 16, 1000, 5000
_MAX_IDLE = 5
_MEDIA = {"image": "uma foto", "document": "um arquivo", "sticker": "uma figurinha", "video": "um vídeo"}
_A_PERSON = (
    r"atendentes?|human[oa]s?|pessoas?|gente|recep\w+|secretari\w+|funcionari\w+|equipe|gerente|responsavel|robo|bot"
    r"|maquina|virtual|automatic\w+|(fal|convers|lig|transf)\w+|telefone|(com|por|pra|para|chama\w*) alguem"
)
_PREGNANT = re.compile(r"(?<!nao estou )(?<!nao to )\b(gravida|gestante|pre.?natal|morfologico|obstetrico)\b")


async def listen(turn: Turn) -> AIMessage | None:
    """Settles the turn, returns the call that code makes, or leaves it to be thought about."""
    if turn.unfinished:
        _keep_words(turn)
        await _finish(turn)
        return None
    _forget_what_is_gone(turn)
    if not find_emergency(turn):
        await set_overtaken_aside(turn)
    _keep_words(turn)
    if emergency := find_emergency(turn):
        give_guidance(turn, emergency)
    elif turn_to_quoted_list(turn):
        _forget_what_is_gone(turn)
    return None if turn.settled else await _read(turn)


async def _read(turn: Turn) -> AIMessage | None:
    facts = turn.facts
    consent, read_back = read_answer(turn), facts.draft.read_back
    if read_back and consent is Consent.YES:
        turn.work.agreed = is_in_time(turn)
        return BookingRequest.of(facts, read_back.visit).as_call()
    if facts.question in (Question.RETURNING, Question.IDENTITY, Question.GUARDIAN) or not _may_be_small_talk(turn):
        await recall(turn)
    await take_notes(turn)
    heard = turn.work.heard
    if consent is Consent.NO:
        facts.draft.read_back = None
    if wants_person(heard.text) and not _only_wants_a_time(turn):
        return call_transfer(Reason.PERSON)
    if any(said.kind == "video" for said in turn.said):
        return call_transfer(Reason.UNANSWERED, "enviou um vídeo, que o assistente não consegue ver.")
    if facts.idle >= _MAX_IDLE and not (turn.work.progressed or heard.asks):
        return call_transfer(Reason.STALLED, "várias mensagens sem avançar.")
    answer_media(turn)
    answer_small_talk(turn)
    if turn.settled:
        return None
    await recall(turn)
    turn.guided |= facts.draft.no_cpf and facts.draft.chosen is not None  # all that is left is to collect and transfer
    if read_back and consent is Consent.UNSURE and not (turn.work.progressed or heard.topics):
        return BookingRequest.of(facts, read_back.visit).as_call()
    return None


def transcript(turn: Turn) -> str:
    """The patient's messages for the model and the history: with no CPF or phone, and dated when a day has passed."""
    return turn.work.transcript


def _keep_words(turn: Turn) -> None:
    facts, lines = turn.facts, []
    if facts.last_day and facts.last_day != turn.today:
        lines.append(f"(As mensagens anteriores são de {write_day(facts.last_day)}.)")
    for place, said in enumerate(turn.said):
        if said.kind in _MEDIA or not said.readable:
            lines.append(f"(Enviou {_MEDIA.get(said.kind, 'algo')}, que você não consegue ver.)")
        if said.readable:
            turn.said[place] = replace(said, text=with_first_piece(facts, said.text))
            lines.append(mask_given(facts, turn.said[place].text))
        if not turn.unfinished:  # the facts were stored with the intent, and hold this already
            facts.attachments += said.kind in ATTACHMENTS
            facts.words = (*facts.words, *[lines[-1][:_WORDS_LENGTH]] * said.readable)[-_MAX_WORDS:]
            while sum(map(len, facts.words)) > _ALL_WORDS_LENGTH:  # each check of a booking reads them again
                facts.words = facts.words[1:]
    turn.work.transcript, facts.last_day = mask_contacts("\n".join(lines)), turn.today
    facts.pregnant = facts.pregnant or bool(_PREGNANT.search(fold(turn.work.transcript)))


async def _finish(turn: Turn) -> None:
    intent = turn.unfinished
    assert intent
    if intent.action == "book":
        await finish_booking(turn, intent)
    else:
        await hand_over(turn, Reason(intent.data["reason"]), intent.data["detail"], intent.data["why"], in_doubt=True)


def _forget_what_is_gone(turn: Turn) -> None:
    if not _is_of(turn.clinic, turn.facts.draft):
        turn.facts.start_over(Draft())
    turn.facts.draft.forget_the_past(turn.now)


def _is_of(clinic: Clinic, draft: Draft) -> bool:
    """False when the clinic file has since lost something that the draft names."""
    try:
        for exam in (*draft.exams, *(name for names in draft.unclear_exams for name in names)):
            clinic.procedure(exam)
        for name, look_up in (
            (draft.insurance, clinic.insurance),
            (draft.doctor, clinic.doctor),
            (draft.unit, clinic.unit),
        ):
            if name:
                look_up(name)
        if draft.plan:
            clinic.plan(draft.insurance, draft.plan)
    except KeyError:
        return False
    return True


def _only_wants_a_time(turn: Turn) -> bool:
    """In "a doutora pode me atender dia 12?", being attended is the appointment."""
    heard = turn.work.heard
    is_a_request = turn.facts.draft.wanted and heard.mentions and (heard.stated.when or Intent.BOOK in heard.intents)
    return bool(is_a_request) and not heard.says(_A_PERSON)


def _may_be_small_talk(turn: Turn) -> bool:
    """Too short to name anyone, so the calendar need not be asked before it is read."""
    return sum(len(said.text) for said in turn.said) < 12
