"""Leaving the waitlist, and answering its offer. Joining it is a step of the booking."""

from language.facts import write_list
from reception.flows import booking
from reception.state import Code, Draft, Person, Pregnancy, Question, Reply, Turn, WaitlistEntry
from reception.state.commands import SetWish, Waitlist


async def run_waitlist(turn: Turn, command: Waitlist) -> Reply:
    if command.action == "join":
        if turn.clinic.waitlist is None:
            return Reply(f"{turn.text('no_waitlist')} {turn.text('offer_fit_in')}", Question.FIT_IN)
        turn.draft.start()
        wish, chosen = turn.command(SetWish), turn.draft.chosen
        is_free = wish and chosen and any(one.times and one.allows(chosen.start) for one in wish.wishes)
        if is_free:
            turn.work.preface.append(turn.text("no_need_to_wait"))
        turn.draft.set({"waits": not is_free})
        return await booking.run(turn)
    if command.action == "take" and not command.entries and turn.offer_withdrawn:
        return Reply(turn.text("offer_withdrawn"), code=Code.WAITLIST)
    entries = [one for one in turn.waitlist if one.id in command.entries] or turn.waitlist
    if not entries:
        return Reply(turn.text("not_on_waitlist"))
    turn.work.progressed = True
    if command.action == "take":
        return await _take(turn, entries[0])
    if turn.offered_entry in entries:
        turn.dialogue.start_over(turn.draft.what_lasts())
    if command.action == "decline":
        turn.declines_offers = [one.id for one in entries if one.offer]
        return Reply(turn.text("offer_declined"), code=Code.WAITLIST)
    turn.leaves_waitlist = [one.id for one in entries]
    exams = write_list(dict.fromkeys(exam for one in entries for exam in one.request.procedures))
    return Reply(turn.text("waitlist_left", exams=exams), code=Code.WAITLIST)


async def _take(turn: Turn, entry: WaitlistEntry) -> Reply:
    """Reads the offered time back. After its hold has lapsed she may still have it, if nobody else does."""
    assert entry.offer
    visit = entry.offer.visit
    draft = Draft(patient=Person.on_record(entry.patient), moving=entry.keeps)
    draft.set({"pregnancy": Pregnancy(last_period=entry.last_period)})
    draft.go_back_to((visit,))
    draft.take(visit)
    turn.dialogue.start_over(draft)
    if not draft.is_in(turn.clinic) or (not entry.offer.held and not await booking.still_free(turn, visit)):
        turn.dialogue.start_over(Draft())
        return Reply(turn.text("offer_lapsed"), code=Code.WAITLIST)
    return await booking.run(turn)
