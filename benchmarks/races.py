"""Patients who cancel, move and wait for one time during chaos, and what must hold of them afterwards."""

import asyncio
import re
from collections import Counter
from datetime import datetime, timedelta
from itertools import pairwise

from benchmarks.patients import CONFIRMED, MOST_MESSAGES, OFFER, invent_cpf, replies, say
from benchmarks.world import until

MOVED, CANCELLED, LISTED, UNKNOWN = "foi remarcado", "está cancelado", "Coloquei", "não sei se"
NO = "não"
_READ_BACKS = ("Posso confirmar", "Posso remarcar", "para eu cancelar")
_OFFER_SECONDS = 180
"""A round of the waitlist that dies with its worker is run again after a minute, and the next may die too."""


class Patient:
    def __init__(self, world):
        self.world, self.chat = world, world.wts.open_chat()

    async def ask(self, text, chance):
        """She says this, gives her data and agrees to what is read back. Returns the last reply."""
        for _ in range(MOST_MESSAGES):
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            reply = await say(self.world, self.chat, text, chance)
            is_her_day = "Pode ser?" in reply and "Não tenho" not in reply  # any other belongs to another race
            if is_her_day or any(words in reply for words in _READ_BACKS):
                text = "sim"
            elif "CPF" in reply:
                text = f"Ana Ribeiro Melo, {invent_cpf(chance)}, 20/05/1990"
            else:
                break
        return reply

    def offers(self):
        return [text for text in self.chat.received if OFFER in text]

    def told(self):
        """The days of the visits that she was last told she has."""
        outcomes = [text for text in self.chat.received if any(word in text for word in (CONFIRMED, MOVED, CANCELLED))]
        return [] if not outcomes or CANCELLED in outcomes[-1] else re.findall(r"📅.*?(\d\d/\d\d)", outcomes[-1])[:1]

    def first(self, matches):
        """When WTS recorded the first such text, or else a moment after every other."""
        return next((each["createdAt"] for each in self.chat.messages if matches(each["text"] or "")), "never")


class Race:
    """Three days with one time each. The holder has the first, for which two wait, and the rival has the third.

    Then, at once, the holder cancels or moves to the second day, and the rival asks for the first or the second.
    """

    def __init__(self, world, first_day):
        self.days = [f"{first_day + timedelta(days=ahead):%d/%m}" for ahead in range(3)]
        self.patients = self.holder, self.rival, *self.waiting = [Patient(world) for _ in range(4)]
        self.in_line = set()
        """Those who were told that they are on the list, and have not had their offer."""

    async def run(self, chance):
        wanted, spare, last = self.days
        book = "quero marcar ecocardiograma particular no dia {}".format
        await asyncio.gather(self.holder.ask(book(wanted), chance), self.rival.ask(book(last), chance))
        if not (self.holder.told() and self.rival.told()):
            return
        await asyncio.gather(*(self._join(one, chance) for one in self.waiting))
        move = "quero remarcar para o dia {}".format
        await asyncio.gather(
            self.holder.ask(chance.choice(["quero cancelar meu exame", move(spare)]), chance),
            self.rival.ask(move(chance.choice([wanted, spare])), chance),
        )
        await asyncio.gather(*(self._answer_offer(one, chance) for one in self.in_line.copy()))

    async def _join(self, one, chance):
        if LISTED in await one.ask(
            f"me põe na lista de espera do ecocardiograma particular, dia {self.days[0]}", chance
        ):
            self.in_line.add(one)

    async def _answer_offer(self, one, chance):
        await until(lambda: one.offers() or self._is_taken(), _OFFER_SECONDS)
        if one.offers():
            self.in_line.remove(one)
            await asyncio.sleep(chance.uniform(0, 5))  # time for a second offer of the same time to show
            await one.ask(chance.choice(["sim", NO]), chance)

    def _is_taken(self):
        return any(self.days[0] in one.told() for one in self.patients)

    def done(self):
        texts = [text for one in self.patients for text in one.chat.received]
        words = {"moved": MOVED, "cancelled": CANCELLED, "listed": LISTED, "offers": OFFER, "unknown": UNKNOWN}
        done = Counter({name: sum(word in text for text in texts) for name, word in words.items()})
        return done + Counter(refilled=sum(bool(one.told()) for one in self.waiting))

    def problems(self, agenda):
        chats = [one.chat.lines for one in self.patients]
        visits = {one: [_day(item) for item in agenda if item["phone"] == one.chat.phone] for one in self.patients}
        taken = [day for days in visits.values() for day in days]
        offered = sorted(
            (one.first(lambda text: OFFER in text), one.first(NO.__eq__)) for one in self.waiting if one.offers()
        )
        checks = {
            "two patients have one time": len(set(taken)) < len(taken),
            "a time was offered to two at once": any(later < no for (_, no), (later, _) in pairwise(offered)),
            "a freed time was not offered": self.in_line and self.days[0] not in taken,
        }
        yield from ((name, chats) for name, failed in checks.items() if failed)
        for one, has in visits.items():
            lines, answers = one.chat.lines, replies(one.world, one.chat)
            written = [line.text for line in lines if line.who == "patient"]
            is_unknown = any(UNKNOWN in text for text in answers)
            asked_to_cancel = any("cancelar" in text for text in written)
            has_gone_wrong = is_unknown or any("problema no sistema" in text for text in answers)
            checks = {
                "a patient has two visits": len(has) > 1,
                "a patient was left with no visit": not has and one.told() and not (is_unknown and asked_to_cancel),
                "a patient's visit is not the one she was told": has and has != one.told() and not is_unknown,
                "a patient lost the time held for her": one.offers()
                and NO not in written
                and not (has or has_gone_wrong),
                "an offer was doubled": len(one.offers()) > 1,
                "a message about a change was not answered": len(answers) < len(written),
                "a reply was doubled": len(answers) > len(written),
            }
            yield from ((name, lines) for name, failed in checks.items() if failed)


def _day(item):
    return f"{datetime.fromisoformat(item['start']):%d/%m}"
