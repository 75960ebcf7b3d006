"""A scripted model that lies and misbehaves."""

from otimus.testing.evaluation.hostile._model import Hostile

__all__ = ["Hostile"]
