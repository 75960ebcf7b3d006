"""Draws orders, photographs them badly, and reads them as the service does. Fails under 90%, or on a wrong exam."""

import argparse
import asyncio
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.orders.documents import LAYOUTS, SERVICES, other_documents
from benchmarks.orders.pictures import FONTS, draw, photograph
from language.orders import Order, read_order
from ocr import scan
from scheduling import Clinic, load_clinic

HERE = Path(__file__).parent
RIGHT, WRONG = "right", "WRONG EXAM"


class Case(NamedTuple):
    clinic: Clinic
    label: str
    photo: bytes
    wordings: dict[str, str]
    """Each with the clinic's name for it, or "" if the clinic lacks it. Empty for a document that is no order."""


def cases(wordings: str, count: int, seed: int) -> Iterator[Case]:
    random, by_clinic = Random(seed), defaultdict(dict)
    with (HERE / f"{wordings}.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", restval=""):
            by_clinic[row["clinic"]][row["wording"]] = row["procedure"]
    clinics = {name: load_clinic(HERE.parent / "understanding" / name / "clinic.yaml") for name in by_clinic}

    def case(name: str, label: str, rows: list[str], written: list[str], sidebar: bool = False) -> Case:
        rows = [row.upper() for row in rows] if random.random() < 0.25 else rows
        font = random.choice(FONTS)
        photo, fault = photograph(draw(rows, font, random.randint(24, 31), SERVICES * 3 * sidebar), random)
        return Case(clinics[name], f"{label}, {font}, {fault}", photo, {one: by_clinic[name][one] for one in written})

    for number in range(count):
        name, layout = list(clinics)[number % len(clinics)], LAYOUTS[number % len(LAYOUTS)]
        written = random.sample(list(by_clinic[name]), random.choice([1, 1, 2, 2, 3]))
        yield case(name, layout.__name__.strip("_"), layout(written, random), written, sidebar=random.random() < 0.15)
    for name in list(clinics)[:2]:
        listed = [wording for wording, procedure in by_clinic[name].items() if procedure]
        for label, rows in other_documents(random.sample(listed, 5), random).items():
            yield case(name, label, rows, [])


def judge(case: Case, order: Order) -> str:
    expected, lacking = {name for name in case.wordings.values() if name}, list(case.wordings.values()).count("")
    found = {name for names in order.exams for name in names}
    if found - expected:
        return WRONG
    if len(order.missing) > lacking:
        return "called a listed exam missing"
    if found == expected and len(order.missing) == lacking:
        return RIGHT
    if not order:
        return "asked her to type"
    return "read a part, and said so" if order.is_partial else "read a part, and did not say so"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordings", choices=["development", "test"], default="test")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=47)
    arguments = parser.parse_args()
    orders, others = Counter[str](), Counter[str]()
    for case in cases(arguments.wordings, arguments.count, arguments.seed):
        order = read_order(case.clinic, await scan(case.photo))
        verdict = judge(case, order)
        (orders if case.wordings else others)[verdict] += 1
        if verdict != RIGHT:
            print(f"{verdict}: {case.label}: {list(case.wordings)} gave {order!r}", flush=True)
    print(f"{orders.total()} orders: {dict(orders)}\n{others.total()} other documents: {dict(others)}")
    raise SystemExit(orders[RIGHT] < 0.9 * orders.total() or WRONG in orders + others)


if __name__ == "__main__":
    asyncio.run(main())
