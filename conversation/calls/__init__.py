"""The service's side of a phone call: what the worker reports, and what it is answered."""

from conversation.calls._call import (
    UnknownCall,
    call_conversation,
    end_call,
    end_stale_calls,
    hear_silence,
    settle_transfer,
)
from conversation.calls._start import UnknownNumber, start_call, tenant_dialled
from conversation.calls._utterances import UTTERANCE_CHARACTERS, StillAnswering, Utterance, hear

__all__ = [
    "UTTERANCE_CHARACTERS",
    "StillAnswering",
    "UnknownCall",
    "UnknownNumber",
    "Utterance",
    "call_conversation",
    "end_call",
    "end_stale_calls",
    "hear",
    "hear_silence",
    "settle_transfer",
    "start_call",
    "tenant_dialled",
]
