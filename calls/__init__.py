"""The LiveKit worker. It hears and speaks on a phone call, and the service decides what to say."""

from calls._call import Call
from calls._service import Service
from calls._speech import LocalTranscriber, Speech, hosted_speech, local_speech
from calls._worker import Worker

__all__ = ["Call", "LocalTranscriber", "Service", "Speech", "Worker", "hosted_speech", "local_speech"]
