"""Plays phone calls against the real worker and service, in guided mode, and says how they ended."""

import argparse
import asyncio
import gc
import logging
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cache, partial
from importlib.resources import files
from multiprocessing import get_context
from statistics import median, quantiles
from time import perf_counter
from zoneinfo import ZoneInfo

import httpx
import numpy

from benchmarks.calls.caller import PHONE, Caller
from benchmarks.calls.scenarios import Plot, draw_scenarios
from benchmarks.calls.voices import record, through_a_phone
from benchmarks.calls.words import plain, sound_of
from conversation.voice import LocalWhisper
from otimus.service.app import create_app
from otimus.testing.stage import CALLS_TOKEN, open_stage
from scheduling import StaffAgenda, VisitRequest, load_clinic
from scheduling.clinic._operation import CallSettings
from tests.worker.phone import Phone

NOW = datetime(2027, 3, 1, 9, tzinfo=ZoneInfo("America/Sao_Paulo"))
DIALLED, DESK = "+551930000001", "+551930000002"
CLINICS = {"fetal": "example_clinic.yaml", "general": "general_clinic.yaml"}
_AFTER_EVERY_PAUSE = 3.0
"""A scripted transcript comes this many seconds late, so that nothing else is waited for once it has come."""


class Ending(StrEnum):
    RIGHT = "right"
    SPELLED_OTHERWISE = "booked rightly but for a name that sounds the same"
    STAFF = "went to the staff"
    UNDONE = "ended with nothing done"
    WRONG = "WRONG booking"


@dataclass
class Result:
    ending: Ending
    transcript: list[str]
    delays: list[float]
    seconds: float


@cache
def open_clinic(name):
    clinic = load_clinic(files("otimus") / CLINICS[name])
    return clinic.model_copy(update={"calls": CallSettings(numbers=[DIALLED], transfer_to=DESK)})


async def play(scenario, whisper=None):
    """With no `whisper`, her words arrive as she meant them."""
    clinic, hiss, meant = open_clinic(scenario.clinic), numpy.random.default_rng(scenario.seed), []
    async with open_stage(clinic, now=NOW, calls_token=CALLS_TOKEN) as stage:
        service = httpx.ASGITransport(create_app(stage.program))
        if whisper:
            phone = Phone(service, whisper=whisper, line=lambda sound: through_a_phone(sound, scenario.noise, hiss))
        else:
            phone = Phone(service)
        phone.transfer_works = scenario.plot != Plot.FAILED_TRANSFER

        async def speak(text, attempt):
            meant.append((phone.now, f"  meant: {text}"))
            if whisper:  # she says it more slowly each time
                await phone.play(record(text, scenario.voice, round(scenario.speed - 0.06 * attempt, 2)))
            else:
                await phone.speak(text, seconds=len(text) / 15, transcribed_after=_AFTER_EVERY_PAUSE)

        if scenario.plot == Plot.CANCELS:
            visit = VisitRequest(("Consulta de clínica geral",), "PARTICULAR")
            desk = StaffAgenda(stage.database, clinic)
            await desk.book(visit, NOW.replace(day=5), scenario.patient, NOW, key="earlier", phone=PHONE)
        caller = Caller(scenario, phone, speak, NOW)
        async with phone.dial(DIALLED, None if scenario.plot == Plot.HIDDEN else PHONE):
            await caller.call()
        ending = judge(scenario, caller.chosen, phone, await stage.appointments())

    lines = meant + [(at, f"  heard: {text}") for at, text in phone.utterances]
    lines += [(reply.began, f"  reply: {reply.text}{' (cut)' * reply.is_cut}") for reply in phone.replies]
    delays = [reply.delay for reply in phone.replies if reply.delay]
    return Result(ending, [line for _, line in sorted(lines, key=lambda line: line[0])], delays, phone.now)


def judge(scenario, chosen, phone, visits):
    said = plain(" ".join(reply.text for reply in phone.replies if not reply.is_cut))
    if scenario.plot == Plot.CANCELS:
        is_right = not visits and "esta cancelado" in said
    elif visits:
        return _judge_booking(scenario, chosen, visits)
    else:
        is_right = {
            Plot.LEAVES_AT_READ_BACK: "Vou conferir" in phone.replies[-1].text,
            Plot.NEVER_SPEAKS: "vou desligar" in said and len(phone.replies) == 3,
            Plot.EMERGENCY: "um nove dois" in plain(phone.replies[1].text),
            Plot.TRANSFER: phone.transfers == [DESK],
            Plot.FAILED_TRANSFER: phone.transfers == [DESK] and "ligarem para voce" in said,
        }.get(scenario.plot)
    if is_right:
        return Ending.RIGHT
    return Ending.STAFF if phone.transfers or "ligarem para voce" in said else Ending.UNDONE


def _judge_booking(scenario, chosen, visits):
    visit, patient = visits[0], scenario.patient
    wanted = (scenario.procedure, scenario.insurance, chosen, patient)
    booked = (visit.procedure, visit.insurance, visit.start, replace(visit.patient, name=patient.name))
    if len(visits) > 1 or booked != wanted or scenario.plot == Plot.LEAVES_AT_READ_BACK:
        return Ending.WRONG
    if plain(visit.patient.name) == plain(patient.name):
        return Ending.RIGHT
    return Ending.SPELLED_OTHERWISE if sound_of(visit.patient.name) == sound_of(patient.name) else Ending.WRONG


_open_whisper = cache(LocalWhisper)


def play_aloud(model, scenario):
    logging.getLogger("livekit.agents").setLevel(logging.ERROR)
    return asyncio.run(play(scenario, _open_whisper(model)))


def report(scenarios, results, show):
    endings = Counter()
    for scenario, result in zip(scenarios, results, strict=True):
        endings[result.ending] += 1
        if show or result.ending != Ending.RIGHT:
            sound = f"{scenario.voice} at {scenario.speed}, noise {scenario.noise}"
            print(f"{scenario.clinic}: {scenario.plot} ({sound}): {result.ending}", flush=True)
        if show:
            print(*result.transcript, sep="\n", flush=True)
    print(f"Of {len(scenarios)} calls: " + "; ".join(f"{endings[ending]} {ending}" for ending in Ending) + ".")
    return endings[Ending.WRONG]


async def measure_delay(scenarios, show):
    print("With exact transcripts")
    await play(scenarios[0])  # warms up, and then freezes as the service and the worker do
    gc.freeze()
    results = [await play(scenario) for scenario in scenarios]
    wrong = report(scenarios, results, show)
    delays = [1000 * delay for result in results for delay in result.delays]
    print(
        f"From the final transcript to the first frame of {len(delays)} replies: median {median(delays):.0f} ms, "
        f"95th percentile {quantiles(delays, n=20)[-1]:.0f} ms, longest {max(delays):.0f} ms."
    )
    return wrong


def main():
    parser = argparse.ArgumentParser(prog="make calls", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--whisper", default="base", help="a size, or a folder with a model for faster-whisper")
    parser.add_argument("--delay-only", action="store_true", help="leave out the audio, and need no download")
    parser.add_argument("--show", action="store_true", help="print every call")
    options = parser.parse_args()
    logging.getLogger("livekit.agents").setLevel(logging.ERROR)
    scenarios, began = draw_scenarios(options.seed), perf_counter()

    wrong = asyncio.run(measure_delay(scenarios, options.show and options.delay_only))
    if not options.delay_only:
        print(f"\nIn synthetic speech, through Silero and Whisper {options.whisper}", flush=True)
        record("Alô.", scenarios[0].voice, 1)  # downloads once, before the processes start
        os.environ["OMP_NUM_THREADS"] = "1"
        with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
            wrong += report(scenarios, pool.map(partial(play_aloud, options.whisper), scenarios), options.show)
    print(f"\nSeed {options.seed}, {perf_counter() - began:.0f} s.")
    return 1 if wrong else 0


if __name__ == "__main__":
    raise SystemExit(main())
