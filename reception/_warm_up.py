"""Does ahead of time what a clinic's first turns would otherwise do on the event loop."""

from datetime import datetime

import prompts
from language.intent import compile_patterns, read_consent, read_details, read_intents
from language.services import read_mentions
from reception.checks import Evidence, check_reply
from scheduling import Clinic


def warm_up(clinic: Clinic) -> None:
    """Compiles the patterns, loads the weights and indexes the clinic's names. Call it for each file that is loaded."""
    compile_patterns()
    read_consent("sim")
    read_intents("oi")
    read_details("oi")
    read_mentions(clinic, "consulta")
    prompts.system_prompt(clinic)
    any_time = datetime(2000, 1, 1, tzinfo=clinic.zone)
    check_reply("Aceitamos Pix.", Evidence(clinic, any_time, instructions=prompts.rules(clinic)))
