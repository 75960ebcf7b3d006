"""Conversation scripts: a YAML file says what a patient writes and what must follow. See docs/replay.md."""

from otimus._replay._export import export_conversation
from otimus._replay._files import SUFFIX, clinic_of, find_scripts, read_script, write_script
from otimus._replay._player import Outcome, play
from otimus._replay._script import Answer, Entry, Mode, Script, Step
from otimus._replay._transcript import describe_exam, describe_trace

__all__ = [
    "SUFFIX",
    "Answer",
    "Entry",
    "Mode",
    "Outcome",
    "Script",
    "Step",
    "clinic_of",
    "describe_exam",
    "describe_trace",
    "export_conversation",
    "find_scripts",
    "play",
    "read_script",
    "write_script",
]
