"""Conversation scripts: a YAML file says what a patient writes and what must follow. See docs/replay.md."""

from otimus.testing.replay._export import export_conversation
from otimus.testing.replay._files import SUFFIX, clinic_of, find_scripts, read_script, write_script
from otimus.testing.replay._player import Outcome, play
from otimus.testing.replay._script import AgendaEntry, Mode, ModelAnswer, Script, Step
from otimus.testing.replay._transcript import describe_exam, describe_trace

__all__ = [
    "SUFFIX",
    "AgendaEntry",
    "Mode",
    "ModelAnswer",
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
