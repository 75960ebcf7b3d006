"""Trains each classifier whose examples have changed: `python -m training`."""

from training import MODELS
from training.fit import digest, fit

for model in MODELS:
    examples, classifier = model.examples(), model.CLASSIFIER
    if not classifier.path.exists() or classifier.digest != digest(examples, model.STRENGTH):
        fit(examples, classifier.path, model.STRENGTH)
    print(f"{model.__name__}: {len(examples)} examples, {classifier.path.stat().st_size / 1e6:.1f} MB")
