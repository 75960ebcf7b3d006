"""The patients who book during chaos."""

import asyncio
import re

import prompts
from benchmarks.world import until

CONFIRMED, OFFER = "Agendamento confirmado", "Abriu um horário"
PATIENCE_SECONDS, MOST_MESSAGES = 240, 14


def invent_cpf(chance):
    digits = chance.sample(range(10), 9)
    for _ in range(2):
        digits.append(sum(digit * weight for weight, digit in enumerate(reversed(digits), 2)) * 10 % 11 % 10)
    return "".join(map(str, digits))


def replies(world, chat):
    """Without the waitlist's offers and the news that a refused transfer has gone through, which answer no message."""
    unprompted = prompts.text(world.wts.clinics[0], "transferred_later")
    return [text for text in chat.received if not text.startswith(unprompted) and OFFER not in text]


async def say(world, chat, text, chance):
    """The reply, or "" if none comes. Now and then WTS delivers her message twice."""
    sent = 1 + sum(line.who == "patient" for line in chat.lines)
    event = chat.patient_writes(text)
    await world.deliver_until_taken(event)
    if chance.random() < 0.1:
        await world.deliver(event)
    is_answered = await until(lambda: len(replies(world, chat)) >= sent, PATIENCE_SECONDS)
    return replies(world, chat)[-1] if is_answered else ""


async def converse(world, chat, day, chance):
    """Four patients at a time want one day, and each picks among its first three times."""
    identity = f"Ana Ribeiro Melo, {invent_cpf(chance)}, 20/05/1990"
    text = request = f"quero marcar ultrassom de mamas particular no dia {day:%d/%m}"
    for _ in range(MOST_MESSAGES):
        reply = await say(world, chat, text, chance)
        if not reply or chat.transfers or CONFIRMED in reply:
            return
        await asyncio.sleep(chance.uniform(1, 2))
        if "Posso confirmar" in reply:
            text = "sim"
        elif "CPF" in reply:
            text = identity
        elif times := re.findall(r"\d\d:\d\d", reply):
            days = re.findall(r"\d\d/\d\d", reply) or [f"{day:%d/%m}"]
            text = f"pode ser {days[0]} às {chance.choice(times[:3])}"
        else:
            text = request
