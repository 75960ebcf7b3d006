"""The one trainer of the classifiers that ship in `language`, with its phrases. It is not installed."""

from training import claims, details, intents, services

MODELS = (intents, details, services, claims)
"""Each has a `CLASSIFIER`, its `examples()` and the `STRENGTH` with which they are fitted."""
