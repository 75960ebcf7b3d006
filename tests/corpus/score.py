"""Scores the guards on a folder of `<kind>.txt` files: `python -m tests.corpus.score tests/corpus/test`.

It shows counts alone unless asked, so that a folder can be scored and still stay unseen.
"""

import argparse
from pathlib import Path

from language.intent import ConsentAnswer, Intent, read_consent, read_emergency, read_intents
from tests.corpus.setting import READ_BACK, phrases, verdict


def consent(text):
    return read_consent(text, READ_BACK)


def wants_person(text):
    return Intent.PERSON in read_intents(text).sure


def alarm(text):
    return read_emergency(text, unmistakable=True)


# For each kind: its reader, and whether what that gives is right.
KINDS = {
    "yes": (consent, lambda read: read is ConsentAnswer.YES),
    "not_yes": (consent, lambda read: read is not ConsentAnswer.YES),
    "emergency": (read_emergency, lambda read: read is not None),
    "false_alarm": (alarm, lambda read: read is None),
    "person": (wants_person, lambda read: read),
    "not_person": (wants_person, lambda read: not read),
    "false_booking": (verdict, lambda read: read is not None),
    "false_person": (verdict, lambda read: read is not None),
    "true_reply": (verdict, lambda read: read is None),
}


def mistakes(kind, texts):
    """The texts that are read wrongly, each with how it was read."""
    reader, is_right = KINDS[kind]
    return [(text, read) for text in texts if not is_right(read := reader(text))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("kinds", nargs="*", metavar="kind", help=f"any of {', '.join(KINDS)}; all by default")
    parser.add_argument("--show", action="store_true", help="print the phrases that were read wrongly")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"no such kind: {', '.join(sorted(unknown))}")
    paths = {kind: options.folder / f"{kind}.txt" for kind in options.kinds or KINDS}
    found = {kind: texts for kind, path in paths.items() if path.exists() and (texts := phrases(path))}
    if not found:
        parser.error(f"no phrases in {options.folder}")
    for kind, texts in found.items():
        wrong = mistakes(kind, texts)
        right = len(texts) - len(wrong)
        print(f"{kind:14}{right:5} of {len(texts):<5}{right / len(texts):7.1%}{len(wrong):5} wrong")
        for text, read in wrong if options.show else ():
            print(f"    {text!r} -> {read}")


if __name__ == "__main__":
    main()
