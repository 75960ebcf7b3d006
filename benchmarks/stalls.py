"""The longest that one patient can hold the event loop: `python -m benchmarks.stalls [input ...]`.

Each input fills a burst. It is sent at each stage of a booking and in answer to a reminder, to two clinics, in guided
mode and with a scripted model, and an ordinary message follows it. The figure is the loop's longest step, in CPU time.
"""

import asyncio
import gc
import logging
import random
import string
import sys
from collections import deque
from datetime import datetime, timedelta
from importlib.resources import files
from itertools import product
from time import thread_time

import yaml

from otimus.testing.scripted_model import Call, ScriptedModel
from otimus.testing.stage import open_stage
from reception import warm_up
from scheduling import Clinic

MESSAGE, BURST = 4000, 5000
ORDINARY = "Bom dia! Queria marcar um ultrassom de mamas pela Unimed, de preferência na quinta de manhã."
BOOKING = ["oi", "quero marcar ultrassom de mamas", "particular", "1", "Rita Alves, 529.982.247-25, 17/08/1990", "sim"]
REPLY = "Com a Dra. Helena, o ultrassom de mamas custa R$ 210,00 no particular. Prefere terça ou quinta de manhã?"
EXAM = {"nome_medico": "", "nome_procedimento": "Ultrassom de mamas", "nome_convenio": "AMIL"}
PATIENT = {"nome_completo": "Rita Alves", "cpf": "[CPF_1]", "data_nascimento": "1980-01-01"}
VISIT = {"nome_convenio": "PARTICULAR", "data_exame": "2027-03-08", "hora_exame": "08:00"}
SCRIPT = [
    Call("agendar_consulta", EXAM | PATIENT | VISIT),
    Call("consultar_horarios", EXAM),
    "Sim, fica R$ 411 no total.",
]
"""The calls hold a birth date and an insurer that she never gave, so that code reads all her messages again."""
PARTS = "joelho ombro punho quadril coluna mama pelve abdome tireoide pescoço crânio tórax fígado bexiga próstata"
KINDS = ["Ultrassom de", "Ultrassom com Doppler de", "Ressonância de", "Tomografia de", "Raio-X de", "Biópsia de"]
chance = random.Random(1)


def word(length=9):
    return "".join(chance.choices(string.ascii_lowercase, k=length))


def any_of(choices):
    return lambda: chance.choice(choices.split("|"))


INPUTS = {
    "prose": any_of(f"{ORDINARY} |Minha médica pediu o exame faz tempo, mas eu estava viajando. |Qual é o valor? "),
    "emoji": any_of("😀|👍🏽|❤️|🙏|👩‍👩‍👧"),
    "punctuation": any_of("?|!|, |. |-|\n|/|(|*"),
    "one word": lambda: word(1),
    "unknown words": lambda: f"{word(chance.randint(2, 40))} ",
    "letters": lambda: f"{word(1)} ",
    "digits": lambda: f"{chance.randrange(10)} ",
    "dates": lambda: f"{chance.randint(1, 28)}/{chance.randint(1, 12)} {chance.randint(7, 18)}h ",
    "days": any_of("1,|2,|3,|dia 5,|seg,|8h,"),
    "names": any_of("Ana |Maria |de |Souza |com Dra. Helena |Dr. Caiu |Lima, "),
    "exams": any_of("us |ultrassom de |doppler |raio-x |e |mama, |unimed |plano |valor? "),
    "catalogue": lambda: f"aceita {chance.choice(LARGE.insurances).name} para {chance.choice(LARGE.procedures).name}? ",
    "denied signs": any_of("sem dor |sem sangramento |não desmaiei |sem febre "),
    "trigger words": any_of("não |quero |falar |com |a |dor |estou |muito |cancelar |minha |de |que "),
    "coverage": any_of("quais convênios cobrem o ultrassom 3D? "),
    "stop": any_of("parar. |não quero mais lembretes, |sim e |ok. "),
    "combining marks": any_of("\u0301|\u0316|\u0327|\u0345"),
    "ligatures": any_of("\ufdfa|㎯|⑽|½|…|ﬃ"),
}


def burst(piece, messages):
    """Made anew each time, so that a cache has seldom seen it."""
    texts = []
    for size in [MESSAGE, BURST - MESSAGE] if messages == 2 else [BURST // messages] * messages:
        texts.append("")
        while len(longer := texts[-1] + piece()) <= size:
            texts[-1] = longer
    return texts


def clinics():
    """The example, and the same with 60 doctors, 500 procedures and 60 insurers."""
    file = yaml.safe_load(files("otimus").joinpath("example_clinic.yaml").read_text(encoding="utf-8"))
    example = Clinic.model_validate(file)
    while len(file["procedures"]) < 500:
        name = f"{chance.choice(KINDS)} {chance.choice(PARTS.split())} {word()}"
        file["procedures"].append({"name": name, "minutes": 30, "price": chance.randrange(80, 2000)})
    while len(file["insurances"]) < 60:
        file["insurances"].append({"name": f"{word()} Saúde", "plans": [{"name": word()}, {"name": word()}]})
    while len(file["doctors"]) < 60:
        exams = ["Ultrassom de mamas", *(exam["name"] for exam in chance.sample(file["procedures"][15:], 60))]
        hours = [{"days": "mon-fri", "times": "08:00-18:00", "unit": "Cambuí"}]
        file["doctors"].append({"name": f"Dra. {word()} {word()}".title(), "procedures": exams, "hours": hours})
    return example, Clinic.model_validate(file | {"channel": "+55 19 3000-0101"})


EXAMPLE, LARGE = clinics()


async def longest_step(work):
    """In CPU milliseconds. Every step of the loop is one call of a handle."""
    run, steps = asyncio.Handle._run, []

    def timed(handle):
        started = thread_time()
        run(handle)
        steps.append(thread_time() - started)

    asyncio.Handle._run = timed
    try:
        await asyncio.create_task(work)
    finally:
        asyncio.Handle._run = run
    return max(steps) * 1000


async def play(clinic, with_model, texts_for):
    """Yields the longest step at each stage. The model is down, and guided mode answers, until the burst comes."""
    model = ScriptedModel() if with_model else None
    async with open_stage(clinic, now=datetime(2027, 3, 5, 19, tzinfo=clinic.zone), model=model) as stage:
        gc.freeze()  # as the service does
        gc.set_threshold(10_000)
        for done in range(len(BOOKING) + 1):
            chat, name = stage.wts.open_chat(), f"after {BOOKING[done - 1][:12]!r}" if done else "first message"
            if model:
                model.script, model.otherwise = deque(), 503
            for text in BOOKING[:done]:
                await stage.say(chat, text)
            await stage.advance(timedelta(minutes=1))
            if done == len(BOOKING):
                [visit], name, received = await stage.appointments(), "reminder", len(chat.received)
                stage.clock.now = visit.start - timedelta(hours=20)
                await stage.advance(timedelta(minutes=1))
                assert len(chat.received) > received
            for texts in texts_for(), [ORDINARY]:
                if model:
                    model.script, model.otherwise = deque(SCRIPT), REPLY
                yield await longest_step(stage.say(chat, *texts)), name


async def main(names):
    rows = {"ordinary": lambda: [f"{ORDINARY} {word()}"]}
    for name, messages in product(names or INPUTS, (2, 29)):
        rows[f"{name}, {messages} messages"] = lambda name=name, messages=messages: burst(INPUTS[name], messages)
    both, ordinary = {"example": EXAMPLE, "large": LARGE}, None
    for clinic in both.values():
        warm_up(clinic)
    for row, texts_for in rows.items():
        steps = [
            (step, f"{size}, {'model' if with_model else 'guided'}, {where}")
            for (size, clinic), with_model in product(both.items(), (False, True))
            async for step, where in play(clinic, with_model, texts_for)
        ]
        step, where = max(steps)
        ordinary = ordinary or step
        print(f"{row:30} {step:6.0f} ms {step / ordinary:6.1f}x   {where}", flush=True)


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # the model is down on purpose
    asyncio.run(main(sys.argv[1:]))
