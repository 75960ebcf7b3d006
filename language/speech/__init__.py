"""Portuguese on the phone: written text as it is said, and speech as a recogniser writes it."""

from language.speech._saying import say

__all__ = ["say"]
