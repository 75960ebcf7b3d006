import pytest

from language import Classifier
from language.intent import Intent
from training import MODELS, intents
from training.corpus import Phrase, read_phrases
from training.fit import Example, digest, fit


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_the_shipped_weights_come_from_these_examples(model):
    assert model.CLASSIFIER.digest == digest(model.examples(), model.STRENGTH), "run `python -m training`"


def test_all_the_weights_stay_under_15_megabytes():
    assert sum(model.CLASSIFIER.path.stat().st_size for model in MODELS) < 15e6


def test_every_intent_has_examples():
    labels = [label for phrase in read_phrases() for label in phrase.labels]
    assert [intent for intent in Intent if labels.count(intent) < 50] == []


def test_an_unknown_label_is_refused():
    with pytest.raises(ValueError, match="no such label: cancle"):
        intents.example(Phrase(frozenset({"cancle"}), "desmarca aí", None))


def test_an_example_teaches_nothing_of_a_label_that_it_was_not_judged_for(tmp_path):
    def example(feature, *labels, unjudged=()):
        return Example(frozenset({feature}), frozenset(labels), frozenset(unjudged))

    classifier = Classifier(tmp_path / "weights.npz")
    judged = [example("red", "warm"), example("blue", "cold")] * 5
    fit([*judged, *[example("red", unjudged=["warm"])] * 50], classifier.path, 30)
    assert classifier.chances(["red"])["warm"] > 0.9 > 0.1 > classifier.chances(["blue"])["warm"]
    assert classifier.chances(["red", "never", "seen"])["warm"] < classifier.chances(["red"])["warm"]
