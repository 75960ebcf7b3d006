"""The reading process: a file on standard input, and its lines as JSON on standard output."""

import json
import sys

from ocr._pictures import pictures_of
from ocr._scan import Unreadable

_MOST_MEMORY = 2 * 2**30


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the picture
    try:
        pictures = pictures_of(sys.stdin.buffer.read())
    except Unreadable as error:
        json.dump({"refused": str(error)}, sys.stdout)
        return
    from ocr._lines import lines_of  # slow to import, and a refusal must be quick

    json.dump({"pages": [lines_of(picture) for picture in pictures]}, sys.stdout)


if __name__ == "__main__":
    main()
