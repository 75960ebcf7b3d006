"""Scores folders of cases: `python -m benchmarks.understanding benchmarks/understanding/development/*`.

It shows counts alone unless asked, so that a set can be scored and still stay unseen.
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path

from benchmarks.understanding.judge import KINDS, judge
from benchmarks.understanding.play import play


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="folder")
    parser.add_argument("--kinds", nargs="+", choices=list(KINDS), default=list(KINDS))
    parser.add_argument("--show", action="store_true", help="print each case that is not right, with its reply")
    options = parser.parse_args()
    for kind in options.kinds:
        judged = [(judge(one), one) for folder in options.folders for one in await play(folder, kind)]
        counts = Counter(verdict for verdict, _ in judged)
        shares = (f"{name} {counts[name]:4} {counts[name] / len(judged):6.1%}" for name in ("right", "asked", "wrong"))
        print(f"{kind:10}{len(judged):5} cases", *shares, sep="   ")
        for verdict, one in judged if options.show else ():
            if verdict != "right":
                reply = one.reply.split("é só pedir.\n\n", 1)[-1].replace("\n", " ")
                print(f"  {verdict}: {one.case.message!r} [{one.case.expected}]\n      {one.transfers} {reply[:240]}")


asyncio.run(main())
